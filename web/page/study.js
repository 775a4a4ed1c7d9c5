// Study: the size of each rule in both encodings, and the clauses of a rule or about a cell.

import { ask } from "./api.js";
import { board, cellsIn, draw, paint } from "./board.js";
import { button, heading, help, make, oneTabStop, row, say, showPanel } from "./dom.js";
import { puzzle } from "./draft.js";

const MOST_RULES = 1000;
const question = { choice: "", simplified: false };

/**
 * What stands over the clauses, or in their place.
 * @param {import("./api.js").Replies["study"]} reply
 * @param {boolean} isSolved Whether deduction leaves no clause at all.
 */
function caption({ clauses, total }, isSolved) {
  if (question.simplified && isSolved)
    return "The simplified formula is empty. Deduction alone settles all that the rules ask, and a clause that is already true is left out. The plain formula has them all.";
  if (!question.choice) return "Pick a rule, or a cell on the board.";
  if (total === 0 && question.simplified)
    return `No clause is left for ${question.choice}. Deduction has made each one true.`;
  if (total === 0) return `No clause is about ${question.choice}.`;
  const count =
    clauses.length < total ? `The first ${clauses.length} of ${total}.` : `${total} in all.`;
  return `${count} A variable such as h7 is a helper.`;
}

/** @param {Partial<typeof question>} changes */
async function load(changes = {}) {
  Object.assign(question, changes);
  const reply = await ask("study", { ...puzzle(), ...question }, ({ error }) => say(error, "bad"));
  if (!reply) return;
  const { rules, clauses } = reply;
  const sum = (/** @type {number} */ column) =>
    rules.reduce((all, [, sizes]) => all + sizes[column], 0).toLocaleString("en");
  const isSolved = sum(1) === "0";
  const after = isSolved
    ? "none after deduction, which leaves nothing to search"
    : `${sum(1)} after deduction`;
  say(`${sum(0)} clauses in the plain encoding, and ${after}.`);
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
  const rows = rules.slice(0, MOST_RULES).map(ruleRow);
  const list = make("div", { className: "list" }, ...rows);
  oneTabStop(list, rows);
  showPanel(
    heading("Clauses by rule"),
    make("div", { className: "heads" }, ...cells(["", "plain", "simplified"])),
    list,
    rules.length > MOST_RULES &&
      help(
        `These are the first ${MOST_RULES} of ${rules.length} rules. A cell leads to the others.`,
      ),
    heading("As logic"),
    row(
      button("plain", () => load({ simplified: false }), !question.simplified),
      button("simplified", () => load({ simplified: true }), question.simplified),
    ),
    help(caption(reply, isSolved)),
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
