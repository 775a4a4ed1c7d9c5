// Study: the size of each rule in both encodings, and the clauses of a rule or about a cell.

import { ask } from "./api.js";
import { board, cellsIn, draw, paint } from "./board.js";
import { button, heading, help, make, row, say, showPanel } from "./dom.js";
import { puzzle } from "./draft.js";

const MOST_RULES = 1000;
const question = { choice: "", simplified: false };

/** @param {Partial<typeof question>} changes */
async function load(changes = {}) {
  Object.assign(question, changes);
  const reply = await ask("study", { ...puzzle(), ...question }, ({ error }) => say(error, "bad"));
  if (!reply) return;
  const { rules, clauses, total } = reply;
  const sum = (/** @type {number} */ column) =>
    rules.reduce((all, [, sizes]) => all + sizes[column], 0).toLocaleString("en");
  say(`${sum(0)} clauses in the plain encoding, and ${sum(1)} after deduction.`);
  board.lights = { about: clauses.flatMap(([, clause]) => cellsIn(clause)) };
  paint();

  const cells = (/** @type {(string | number)[]} */ texts) =>
    texts.map((text) => make("span", {}, `${text}`));
  const ruleRow = (/** @type {[string, number[]]} */ [name, sizes]) => {
    const line = button("", () => load({ choice: name }), name === question.choice);
    line.append(...cells([name, ...sizes]));
    return line;
  };
  const lines = clauses.flatMap(([rule, clause], at) => [
    rule !== clauses[at - 1]?.[0] && make("b", {}, rule),
    make("p", {}, clause),
  ]);
  const shown =
    clauses.length < total ? `The first ${clauses.length} of ${total}.` : `${total} in all.`;
  showPanel(
    heading("Clauses by rule"),
    make("div", { className: "heads" }, ...cells(["", "plain", "simplified"])),
    make("div", { className: "list" }, ...rules.slice(0, MOST_RULES).map(ruleRow)),
    rules.length > MOST_RULES &&
      help(
        `These are the first ${MOST_RULES} of ${rules.length} rules. A cell leads to the others.`,
      ),
    heading("As logic"),
    row(
      button("plain", () => load({ simplified: false }), !question.simplified),
      button("simplified", () => load({ simplified: true }), question.simplified),
    ),
    help(
      question.choice
        ? `${shown} A variable such as h7 is a helper.`
        : "Pick a rule, or a cell on the board.",
    ),
    make("div", { className: "list clauses" }, ...lines),
  );
}

/** @type {import("./board.js").Mode} */
export const study = {
  show(view) {
    board.places = "cells";
    draw(view.svg);
    showPanel();
    load({ choice: "" });
  },

  click(spot) {
    load({ choice: spot?.name ?? "" });
  },
};
