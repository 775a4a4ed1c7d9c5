// Where puzzles come from: the samples, earlier drafts, a blank board and the generator.

import { ask } from "./api.js";
import { button, byId, fill, make, picture, row, say } from "./dom.js";
import { begin, puzzle, state, stored } from "./draft.js";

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

/**
 * @param {"blank" | "generate"} name
 * @param {boolean} isOwn Whether it adds to the puzzle that is shown.
 */
async function create(name, isOwn = false) {
  const [rows, columns] = sides.map((side) => Math.max(0, Math.round(Number(side.value))));
  const size = rows || columns ? [rows || columns, columns || rows] : null;
  const base = isOwn ? puzzle() : { family: family.value, size };
  const seed = Math.floor(Math.random() * 2 ** 32);
  const made = await ask(name, { ...base, choice: level.value, seed }, fail, "create");
  if (made) begin({ text: made.text });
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
    button("Complete this one", () => create("generate", true)),
  ),
);

/** @param {Partial<import("./draft.js").Draft>} draft */
function open(draft) {
  dialog.close();
  begin(draft);
  byId("board").focus({ preventScroll: true });
}

export function showGallery() {
  const others = stored().filter(({ draft }) => draft.text !== state.draft.text);
  const chip = (/** @type {import("./draft.js").Stored} */ { title, time, draft }) =>
    button(
      `${title || "Draft"}, ${new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" })}`,
      () => open(draft),
    );
  fill(byId("drafts"), others.length > 0 && "Earlier:", ...others.map(chip));
  dialog.showModal();
}

/** The family of a title becomes the one that a new puzzle starts from. */
export function suggestFamily(title = state.title) {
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
      { type: "button", ariaLabel: title, onclick: () => open({ text }) },
      picture(svg),
      title,
    );
  fill(byId("samples"), ...items.map(sample));
  if (!state.draft.text && state.past.length === 0 && items.length > 0)
    begin({ text: items[0].text });
}
