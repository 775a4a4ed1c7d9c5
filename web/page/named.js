// The tool for a named clue: one on some cells, such as a cage, or one for the whole board.

import { button, make, row } from "./dom.js";
import { adding, remove, send } from "./edits.js";
import { shown } from "./inventory.js";
import { choose, chosen, isErasing, keyButton, withKeys } from "./tool.js";
import { notify } from "./verdict.js";

/**
 * @typedef {import("./api.js").Kind} Kind
 * @typedef {import("./tool.js").Tool} Tool
 */

const value = make("input", { className: "short", ariaLabel: "Value", placeholder: "value" });

function reset() {
  value.value = "";
  choose([]);
}

/** @param {Kind} kind */
function place({ name, example }) {
  if (chosen.cells.length === 0) return notify("Pick its cells first.");
  const text = example ? value.value.trim() : "";
  const number = text ? { value: /^\d+$/.test(text) ? Number(text) : text } : {};
  notify("");
  send([adding({ clue: name, cells: chosen.cells.join(" "), ...number })]);
  reset();
}

/** @type {(kind: Kind, cell: string) => void} */
const eraseAt = ({ name }, cell) => send([{ erase: [cell, { named: name }] }]);

/**
 * Takes back what is typed or chosen for the next clue or, if there is none, erases at a cell.
 * @type {(kind: Kind, cell: string) => void}
 */
function erase(kind, cell) {
  if (value.value) {
    value.value = value.value.slice(0, -1);
    return;
  }
  if (chosen.cells.length < 2) eraseAt(kind, cell);
  reset();
}

/** @type {(kind: Kind) => Tool} */
export const namedTool = (kind) => ({
  name: kind.name,
  places: "cells",
  swipe: "draws",
  advice: [
    `${kind.says ?? kind.name}. Drag over its cells, or pick them in order.`,
    kind.example ? "Give its value, if it has one, and place it." : "",
    withKeys("Enter places it."),
  ].join(" "),

  controls() {
    value.onkeydown = ({ key }) => {
      if (key === "Enter") place(kind);
    };
    const eraser = keyButton("Erase", ({ name }) => erase(kind, name));
    return [
      row(
        kind.example && value,
        button("Place", () => place(kind)),
        eraser,
      ),
    ];
  },

  click(spot, _, isOther) {
    const { cells } = chosen;
    if (!spot) choose([]);
    else if (isOther) eraseAt(kind, spot.name);
    else choose(cells.at(-1) === spot.name ? cells.slice(0, -1) : [...cells, spot.name]);
  },

  drag(from, to, isFirst) {
    const cells = isFirst ? [from.name] : chosen.cells;
    const next = cells.includes(to.name) ? cells : [...cells, to.name];
    choose(next.filter((name) => !name.includes(" ")));
  },

  release() {
    if (!kind.example && chosen.cells.length > 0) place(kind);
  },

  key(key, spot) {
    if (key === "Enter") place(kind);
    else if (isErasing(key)) erase(kind, spot.name);
    else if (kind.example) value.value += key;
  },

  reset,
});

/** @type {(kind: Kind) => Tool} */
export const ruleTool = ({ name, says }) => ({
  name,
  places: "cells",
  advice: `${says ?? name}. It is about the whole board.`,
  controls() {
    const placed = shown.clues.find(({ kind }) => kind === name);
    const add = () => send([{ add: JSON.stringify(name) }]);
    return [row(placed ? button("Erase", () => remove(placed.index)) : button("Place", add))];
  },
});
