// From keys to marks. Each key gives a whole mark, so the board shows what is typed so far.

/** @typedef {import("./inventory.js").Spelling} Spelling */

/** Clockwise from the top, as a spelling's signs are. */
export const WAYS = "^>v<";
const DIGITS = "1234567890";

/** The keys other than signs that each form takes. @type {Record<string, string>} */
const FIGURES = {
  number: `${DIGITS}?`,
  numbers: `${DIGITS},?`,
  tuple: `${DIGITS},?`,
  split: `${DIGITS}/`,
  arrow: `${DIGITS}?`,
};

/** @param {Spelling} spelling */
export const hasWays = ({ form }) => ["arrow", "way", "ways"].includes(form);

/** The keys of its pad. @param {Spelling} spelling */
export function keysOf(spelling) {
  if (spelling.form === "word") return [];
  return [...(FIGURES[spelling.form] ?? ""), ...(hasWays(spelling) ? WAYS : spelling.signs)];
}

/** The sign that a key stands for, in any letter case. @type {(spelling: Spelling, key: string) => string | undefined} */
function signOf(spelling, key) {
  const signs = spelling.form === "word" ? [spelling.signs] : [...spelling.signs];
  if (hasWays(spelling) && WAYS.includes(key)) return signs[WAYS.indexOf(key)];
  return signs.find((sign) => sign.toLowerCase() === key.toLowerCase());
}

/** @type {(spelling: Spelling, key: string) => boolean} */
export const isFigure = ({ form }, key) => FIGURES[form]?.includes(key) ?? false;

/** @type {(spelling: Spelling, key: string) => boolean} */
export const takes = (spelling, key) =>
  isFigure(spelling, key) ||
  signOf(spelling, key) !== undefined ||
  spelling.tag.toLowerCase() === key.toLowerCase();

/** The figures so far, and one more. A `?` is a number by itself. @type {(figures: string, key: string) => string} */
export function extended(figures, key) {
  if (key === "?") return `${figures.replace(/[\d?]+$/, "")}?`;
  return (DIGITS.includes(key) ? figures.replace(/\?$/, "") : figures) + key;
}

/** @param {string} mark */
const numberIn = (mark) => mark.match(/\d+/)?.[0];

/**
 * The mark that some figures make, in the place of an `old` one. An arrow keeps its direction.
 * @type {(spelling: Spelling, figures: string, old: string) => string}
 */
export function withFigures({ form, tag, length }, figures, old) {
  const numbers = figures.split(",");
  if (form === "tuple") return Array.from({ length }, (_, at) => numbers[at] || "?").join(",");
  if (form === "split") return figures.includes("/") ? figures : `${figures}/`;
  if (form === "arrow") return tag + figures + (old.match(/[\^>v<]$/)?.[0] ?? ">");
  return tag + numbers.filter(Boolean).join(",");
}

/**
 * The mark that a sign or a tag makes of an `old` one, which keeps its number. A direction of several
 * is switched, and with the last the mark goes.
 * @type {(spelling: Spelling, key: string, old: string) => string}
 */
export function withSign(spelling, key, old) {
  const { form, tag, signs } = spelling;
  const sign = signOf(spelling, key);
  const number = numberIn(old);
  if (sign === undefined) return number ? withFigures(spelling, number, old) : tag;
  if (form === "arrow") return tag + (number ?? "?") + sign;
  if (form !== "ways") return sign;
  return [...signs].filter((own) => old.includes(own) !== (own === sign)).join("");
}
