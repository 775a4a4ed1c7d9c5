// New puzzles in Set: a blank board, a generated puzzle, or further clues for the one that is shown.

import { ask } from "./api.js";
import { button, make, row } from "./dom.js";
import { accept, begin, puzzle, state } from "./draft.js";

export const family = make("select", { ariaLabel: "Family" });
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
/** It stands by the buttons, since on a phone the board is far from them. */
const trouble = make("p", { className: "bad", role: "alert" });

/** @param {string} lead */
function failing(lead) {
  trouble.textContent = "";
  return (/** @type {{error: string}} */ { error }) => {
    trouble.textContent = `${lead}: ${error}.`;
  };
}

const order = () => ({ choice: level.value, seed: Math.floor(Math.random() * 2 ** 32) });

/** @param {"blank" | "generate"} name */
async function create(name) {
  const [rows, columns] = sides.map((side) => Math.max(0, Math.round(Number(side.value))));
  const size = rows || columns ? [rows || columns, columns || rows] : null;
  const what = [size?.join("×"), family.selectedOptions[0]?.text].filter(Boolean).join(" ");
  const fail = failing(name === "blank" ? `There is no ${what}` : `No ${what} was generated`);
  const made = await ask(name, { family: family.value, size, ...order() }, fail, "create");
  if (made) begin(made.text, { isSample: name === "blank" });
}

async function complete() {
  const fail = failing("It was not completed");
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
  trouble,
);

/** The family of a title becomes the one that a new puzzle starts from. */
export function suggestFamily(title = state.draft.title) {
  const option = [...family.options].find(({ text }) => text === title);
  if (option) family.value = option.value;
  trouble.textContent = "";
}
