// Where puzzles come from: the samples, earlier drafts, a blank board and the generator.

import { ask } from "./api.js";
import { button, byId, fill, heading, help, make, picture, row, say } from "./dom.js";
import { accept, begin, puzzle, state } from "./draft.js";
import { showShelf } from "./shelf.js";

/** @typedef {import("./api.js").Sample} Sample */

const dialog = /** @type {HTMLDialogElement} */ (byId("gallery"));
const family = make("select", { ariaLabel: "Family" });
const sides = ["Rows", "Columns"].map((ariaLabel) =>
  make("input", { type: "number", min: "1", max: "100", ariaLabel, placeholder: "auto" }),
);
const levels = ["easy", "medium", "hard", "expert"].map((name) => make("option", {}, name));
const level = make(
  "select",
  { ariaLabel: "Difficulty" },
  make("option", { value: "" }, "any grade"),
  ...levels,
);

/** @param {{error: string}} failure */
const fail = ({ error }) => say(`That did not work: ${error}.`, "bad");

const order = () => ({ choice: level.value, seed: Math.floor(Math.random() * 2 ** 32) });

/** @param {"blank" | "generate"} name */
async function create(name) {
  const [rows, columns] = sides.map((side) => Math.max(0, Math.round(Number(side.value))));
  const size = rows || columns ? [rows || columns, columns || rows] : null;
  const made = await ask(name, { family: family.value, size, ...order() }, fail, "create");
  if (made) begin(made.text, { isSample: name === "blank" });
}

async function complete() {
  const changed = await ask("complete", { ...puzzle(), ...order() }, fail, "create");
  if (changed) accept(changed);
}

export const newPuzzle = make(
  "div",
  {},
  row(family, level),
  row(
    sides[0],
    "×",
    sides[1],
    button("Blank board", () => create("blank")),
  ),
  row(
    button("Generate", () => create("generate")),
    button("Complete this one", complete),
  ),
);

/** @type {typeof begin} */
function open(text, options) {
  dialog.close();
  begin(text, options);
  byId("board").focus({ preventScroll: true });
}

export function showGallery() {
  showShelf(({ text, index }) => open(text, { index }));
  dialog.showModal();
}

/** The family of a title becomes the one that a new puzzle starts from. */
export function suggestFamily(title = state.draft.title) {
  const option = [...family.options].find(({ text }) => text === title);
  if (option) family.value = option.value;
}

/** @param {Sample} sample */
const card = ({ title, names, task, text, svg }) =>
  make(
    "button",
    {
      type: "button",
      ariaLabel: title,
      title: task,
      onclick: () => open(text, { isSample: true }),
    },
    picture(svg),
    title,
    make("small", {}, names.join(", ")),
  );

/** Letter case, spaces and hyphens do not count. @param {string} text */
const letters = (text) => text.toLowerCase().replace(/[\s-]/g, "");

/** @type {(sample: Sample, words: string[]) => boolean} */
function hasWords({ family, title, names, group, task }, words) {
  const text = letters([family, title, ...names, group, task].join("|"));
  return words.every((word) => text.includes(letters(word)));
}

export async function loadGallery() {
  const items = (await ask("gallery", {}, fail))?.items ?? [];
  const groups = [...new Set(items.map((item) => item.group))];
  const inGroup = (/** @type {string} */ name) => items.filter((item) => item.group === name);
  const option = (/** @type {Sample} */ item) => make("option", { value: item.family }, item.title);
  fill(
    family,
    ...groups.map((label) => make("optgroup", { label }, ...inGroup(label).map(option))),
  );
  suggestFamily();

  const cards = new Map(items.map((item) => [item, card(item)]));
  const search = /** @type {HTMLInputElement} */ (byId("search"));
  const show = () => {
    const section = (/** @type {string} */ name) => {
      const found = inGroup(name).filter((item) => hasWords(item, search.value.split(" ")));
      return found.length > 0 ? [heading(name), ...found.flatMap((it) => cards.get(it) ?? [])] : [];
    };
    const shown = groups.flatMap(section);
    fill(byId("samples"), ...(shown.length > 0 ? shown : [help("No family has those words.")]));
  };
  search.oninput = show;
  show();
  if (!state.draft.text && state.past.length === 0 && items.length > 0)
    begin(items[0].text, { isSample: true });
}
