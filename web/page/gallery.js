// Where puzzles come from: the samples, earlier drafts, a blank board and the generator.

import { ask } from "./api.js";
import { button, byId, fill, make, picture, row, say } from "./dom.js";
import { accept, begin, puzzle, state } from "./draft.js";
import { showShelf } from "./shelf.js";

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

export async function loadGallery() {
  const items = (await ask("gallery", {}, fail))?.items ?? [];
  fill(family, ...items.map((item) => make("option", { value: item.family }, item.title)));
  suggestFamily();
  const sample = (/** @type {import("./api.js").Sample} */ { title, text, svg }) =>
    make(
      "button",
      { type: "button", ariaLabel: title, onclick: () => open(text, { isSample: true }) },
      picture(svg),
      title,
    );
  fill(byId("samples"), ...items.map(sample));
  if (!state.draft.text && state.past.length === 0 && items.length > 0)
    begin(items[0].text, { isSample: true });
}
