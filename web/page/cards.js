// Window cards: their editor, in which each cell has some attributes or none, and how they are listed.

import { button, make, picture, row } from "./dom.js";
import { adding, remove, send } from "./edits.js";
import { shown } from "./inventory.js";
import { inWords } from "./pad.js";
import { readBox } from "./shapes.js";
import { isErasing } from "./tool.js";

/** @typedef {import("./inventory.js").Clue} Clue */

/** The card in the editor: its size, the cell that is chosen, and the codes of those that have one. */
const card = {
  rows: 2,
  columns: 2,
  chosen: "0 0",
  codes: /** @type {Record<string, string>} */ ({}),
};
/** The clue that it came from. @type {Clue | undefined} */
let picked;

/** Puts a card of the puzzle in the editor, or else empties that. @param {Clue} [clue] */
export function pickCard(clue) {
  picked = clue;
  Object.assign(card, { chosen: "0 0", codes: {} });
  for (const [row, line] of (clue?.card?.rows ?? []).entries()) {
    const codes = line.split(" ");
    Object.assign(card, { rows: row + 1, columns: codes.length });
    for (const [column, code] of codes.entries()) card.codes[`${row} ${column}`] = code;
  }
}

/** Lets go of a picked card, since an edit may have moved it in the list. A new one stays. */
export function dropPickedCard() {
  if (picked) pickCard();
}

/** "card 2: round vanilla, any / any, chocolate". @param {import("./inventory.js").Card} card */
export function cardInWords({ number, rows, is_forbidden }) {
  const cell = (/** @type {string} */ code) =>
    /^_+$/.test(code) ? "any" : inWords(shown.view.outline, code) || code;
  const lines = rows.map((line) => line.split(" ").map(cell).join(", "));
  return `${is_forbidden ? "crossed card" : "card"} ${number}: ${lines.join(" / ")}`;
}

/** The part of the puzzle's picture that has a card. @param {Clue} clue */
export function cardPicture({ places: [box] }) {
  const svg = picture(shown.view.svg);
  const [x, y, width, height] = readBox(box);
  svg.setAttribute("viewBox", `${x - 1} ${y - 1} ${width + 2} ${height + 2}`);
  svg.setAttribute("width", `${width / 2.4}`);
  svg.setAttribute("height", `${height / 2.4}`);
  return svg;
}

const range = (/** @type {number} */ length) => [...Array(length).keys()];
const places = () =>
  range(card.rows).map((row) => range(card.columns).map((column) => `${row} ${column}`));
const blank = () => "_".repeat(shown.view.outline.attributes.length);
const code = (/** @type {string} */ place) => card.codes[place] ?? blank();

function store() {
  const pattern = places().map((cells) => cells.map(code).join(" "));
  const forbidden = picked?.card?.is_forbidden ? { forbidden: true } : {};
  const edit = adding({ rule: "window", pattern, ...forbidden });
  if (picked) remove(picked.index, edit);
  else send([edit]);
  pickCard();
}

function discard() {
  if (picked) remove(picked.index);
  pickCard();
}

/** @param {() => void} redraw */
function editor(redraw) {
  const { outline } = shown.view;
  /** @type {(label: string, act: () => void, pressed?: boolean) => HTMLButtonElement} */
  const control = (label, act, pressed) => {
    const press = () => {
      act();
      redraw();
    };
    return button(label, press, pressed);
  };
  const others = picked
    ? [control("Remove card", discard), control("New card", () => pickCard())]
    : [];
  if (outline.attributes.length === 0) return [row(...others)];

  const cell = (/** @type {string} */ place) => {
    const choose = () => Object.assign(card, { chosen: place });
    const own = control(inWords(outline, code(place)), choose, card.chosen === place);
    return Object.assign(own, { ariaLabel: `card cell ${place}` });
  };
  const face = make("div", { className: "card" }, ...places().flat().map(cell));
  face.style.gridTemplateColumns = `repeat(${card.columns}, auto)`;

  const letters = [...code(card.chosen)];
  const values = outline.attributes.map((own, at) => {
    const value = (/** @type {[string, string]} */ [letter, word]) => {
      const toggled = letters.with(at, letters[at] === letter ? "_" : letter).join("");
      const toggle = () => Object.assign(card.codes, { [card.chosen]: toggled });
      return control(word, toggle, letters[at] === letter);
    };
    return row(...own.map(value));
  });
  const sizes = /** @type {const} */ (["rows", "columns"]).map((way) => {
    const options = range(outline[way]).map((n) =>
      make("option", { selected: n + 1 === card[way] }, `${n + 1}`),
    );
    const select = make("select", { ariaLabel: `The card's ${way}` }, ...options);
    select.onchange = () => {
      Object.assign(card, { [way]: Number(select.value), chosen: "0 0" });
      redraw();
    };
    return make("label", {}, select, ` ${way} `);
  });
  const done = control(picked ? "Change card" : "Add card", store);
  done.disabled = places().every((cells) => cells.every((place) => code(place) === blank()));
  done.className = "primary";
  return [row(...sizes), face, ...values, row(done, ...others)];
}

/** @type {(redraw: () => void) => import("./tool.js").Tool} */
export const cardTool = (redraw) => ({
  name: "card",
  places: "cells",
  advice: "A card matches somewhere on the board. Make one here, or pick one to change it.",
  controls: () => editor(redraw),
  key(key) {
    if (isErasing(key) && picked) discard();
  },
  reset: dropPickedCard,
});
