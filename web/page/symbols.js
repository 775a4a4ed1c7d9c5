// The tools that put symbols in cells: givens, singles and dominoes.

import { board } from "./board.js";
import { adding, refuse, send } from "./edits.js";
import { shown } from "./inventory.js";
import { forgetTyped, pad, typedSymbol } from "./pad.js";
import { choose, chosen, isErasing, withKeys } from "./tool.js";
import { notify } from "./verdict.js";

/** @typedef {import("./tool.js").Tool} Tool */

/** The symbols so far for the halves of a domino. @type {string[]} */
let halves = [];

/** @param {string[]} cells */
function chooseAfresh(cells) {
  halves = [];
  choose(cells);
}

/**
 * @param {string} name
 * @param {string} how
 * @param {"given" | "piece"} sort
 * @param {(cell: string, symbol: string) => void} give
 * @returns {Tool}
 */
function symbolTool(name, how, sort, give) {
  const { outline } = shown.view;
  /** It first takes back a half that has been given. @param {string} cell */
  const erase = (cell) => {
    forgetTyped();
    if (halves.pop()) return;
    if (chosen.cells.length < 2) send([{ erase: [cell, sort] }]);
    chooseAfresh([]);
  };
  /** @param {string | undefined} symbol */
  const press = (symbol) => {
    const cell = board.cursor?.name;
    notify("");
    if (!cell || cell.includes(" ")) notify("Pick a cell first.");
    else if (symbol === undefined) erase(cell);
    else give(cell, symbol);
  };
  return {
    name,
    places: "cells",
    advice: `${how} ${withKeys("Delete or a right click erases.")}`,
    controls: () => [pad(outline, press)],
    click(spot, _, isOther) {
      if (spot && isOther) send([{ erase: [spot.name, sort] }]);
    },
    key(key, spot) {
      if (isErasing(key)) return erase(spot.name);
      if (key.length > 1) return;
      const symbol = typedSymbol(outline, `${spot.name} ${halves.length}`, key);
      const names = outline.symbols.map(([name]) => name);
      if (symbol) give(spot.name, symbol);
      else if (!names.join("").toLowerCase().includes(key.toLowerCase()))
        refuse(`“${key}” is no symbol. A cell takes: ${names.join(" ")}`);
    },
    reset: () => chooseAfresh([]),
  };
}

export const givenTool = () =>
  symbolTool("given", "Pick a cell, and give its symbol.", "given", (cell, symbol) =>
    send([{ given: [cell, symbol] }]),
  );

/** @param {string} cell */
const lifting = (cell) => ({ erase: [cell, "piece"] });

/** A set has one single for each symbol, so one that is on the board moves. */
export const singleTool = () =>
  symbolTool("single", "Pick a cell, and give its symbol.", "piece", (cell, symbol) => {
    const old = shown.clues.find(({ kind, text }) => kind === "single" && text === symbol);
    const single = adding({ rule: "single", cells: cell, holds: [symbol] });
    send([...(old?.places ?? []).map(lifting), lifting(cell), single]);
  });

/** @type {(cell: string, symbol: string) => void} */
function giveHalf(_, symbol) {
  const { cells } = chosen;
  if (cells.length !== 2) return notify("Drag over the domino's two cells first.");
  halves.push(symbol);
  if (halves.length < 2) return notify(`${cells[0]} is ${symbol}. And ${cells[1]}?`);
  send([...cells.map(lifting), adding({ rule: "domino", cells: cells.join(" "), holds: halves })]);
  chooseAfresh([]);
}

/** The first half of the domino that is being placed. */
let first = { row: 0, column: 0 };

/** @param {import("./tool.js").Spot} spot */
function begin(spot) {
  first = spot;
  chooseAfresh([spot.name]);
}

/** @returns {Tool} */
export function dominoTool() {
  const how = "Drag over two cells, or pick one and then the other. Then give the symbol of each.";
  const tool = symbolTool("domino", how, "piece", giveHalf);
  /** Whether a cell shares a side with the one that is chosen. @param {import("./tool.js").Spot} spot */
  const completes = ({ row, column }) =>
    chosen.cells.length === 1 && Math.abs(row - first.row) + Math.abs(column - first.column) === 1;
  return {
    ...tool,
    swipe: "draws",
    click(spot, point, isOther) {
      if (!spot || isOther) {
        chooseAfresh([]);
        tool.click?.(spot, point, isOther);
      } else if (completes(spot)) {
        chooseAfresh([...chosen.cells, spot.name]);
      } else {
        begin(spot);
      }
    },
    drag(from, to, isFirst) {
      if (isFirst) begin(from);
      if (completes(to)) chooseAfresh([...chosen.cells, to.name]);
    },
  };
}
