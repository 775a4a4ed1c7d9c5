// Set: placing and removing clues. The tools come from the puzzle's outline, so no family is known here.

import { ask } from "./api.js";
import { board, cellsIn, draw, paint } from "./board.js";
import { cardEditor } from "./cards.js";
import { button, byId, heading, help, make, row, say, showPanel } from "./dom.js";
import { accept, puzzle, state } from "./draft.js";
import { newPuzzle } from "./gallery.js";
import { forgetTyped, pad, typedAt, typedSymbol, untypedAt } from "./pad.js";
import { findings, judge } from "./verdict.js";

/** @typedef {import("./api.js").Kind} Tool */

/** @type {import("./view.js").View} */
let view;
/** The puzzle in the picture, and the same after the edits that have been made since. */
let [shown, edited] = [puzzle(), puzzle()];
/** @type {Tool} */
let tool;
/** The cells of the clue that is being placed, and the symbols for a domino's halves. @type {string[]} */
let chosen = [];
/** @type {string[]} */
let halves = [];
const value = make("input", { className: "short", ariaLabel: "Value" });
value.addEventListener("keydown", (event) => {
  if (event.key === "Enter") place();
});
let queue = Promise.resolve();

const BUTTONS = 5;

/** @type {(name: string, place: string, says: string) => Tool} */
const builtIn = (name, place, says) => ({ name, place, says, word: null, example: null });

function tools() {
  const { has_dominoes, has_regions, attributes, symbols, kinds } = view.outline;
  const isMark = (/** @type {Tool} */ kind) => kind.place !== "cells" && kind.place !== "board";
  const all = [
    has_dominoes &&
      builtIn("domino", "domino", "drag over two cells, and then give the symbol of each"),
    has_dominoes && builtIn("single", "single", "pick a cell, and give its symbol"),
    attributes.length > 0 && builtIn("card", "card", "a card matches somewhere on the board"),
    ...kinds.filter(isMark),
    has_regions && builtIn("region", "region", "drag over the cells of a region"),
    symbols.length > 1 && builtIn("given", "given", "pick a cell, and give its symbol"),
    ...kinds.filter((kind) => !isMark(kind)),
  ];
  return all.flatMap((tool) => tool || []);
}

/** @param {ReturnType<typeof puzzle>} other */
const isAt = ({ text, index }) => text === state.draft.text && index === state.draft.index;

/**
 * Edits wait for each other, since each starts from the text that the last one left. They lapse if
 * the text is changed in any other way.
 * @param {object[]} edits
 * @param {{isQuiet?: boolean, base?: typeof shown}} options
 */
function edit(edits, { isQuiet = false, base = edited } = {}) {
  const fail = (/** @type {{error: string}} */ { error }) =>
    isQuiet || say(`Not placed: ${error}.`, "bad");
  queue = queue.then(async () => {
    const changed = isAt(base) && (await ask("edit", { ...base, edits }, fail));
    if (!isAt(base)) return say("Not placed: the puzzle changed meanwhile.", "bad");
    if (!changed) return;
    accept(changed);
    Object.assign(base, puzzle());
  });
}

/** The clues that the tool places, which are the only ones that it erases. */
function sort() {
  if (tool.place === "given") return "given";
  if (tool.place === "domino" || tool.place === "single") return "piece";
  if (tool.place === "cells") return { named: tool.name };
  return ["marks", "corners", "between", "outside"].includes(tool.place) ? "mark" : undefined;
}

/** @type {(spot: string) => object} */
const erasure = (spot) => ({ erase: [spot, sort()] });

/** Takes back what is typed or chosen for the next clue or, if there is none, erases at the cursor. */
function erase() {
  forgetTyped();
  if (tool.place === "cells" && value.value) {
    value.value = value.value.slice(0, -1);
  } else if (halves.length > 0) {
    halves.pop();
    say("");
  } else {
    if (chosen.length < 2 && board.cursor && sort()) edit([erasure(board.cursor.name)]);
    value.value = "";
    choose([]);
  }
}

/** @param {string[]} cells */
function choose(cells) {
  chosen = cells;
  halves = [];
  board.lights.chosen = cells;
  paint();
}

/** @param {Record<string, unknown>} keys An item of `clues`. */
function item(keys) {
  return {
    add: `{ ${Object.entries(keys)
      .map(([key, value]) => `${key} = ${JSON.stringify(value)}`)
      .join(", ")} }`,
  };
}

function place() {
  const text = value.value.trim();
  if (tool.place === "board") edit([{ add: JSON.stringify(tool.name) }]);
  else if (tool.place === "region" && chosen.length > 0) edit([{ region: chosen }]);
  else if (tool.place === "cells" && chosen.length > 0) {
    const number = text && tool.example ? { value: /^\d+$/.test(text) ? Number(text) : text } : {};
    edit([item({ clue: tool.name, cells: chosen.join(" "), ...number })]);
    value.value = "";
  } else if (board.cursor && text) edit([{ mark: [board.cursor.name, text] }]);
  choose([]);
}

/** @param {string | undefined} symbol */
function give(symbol) {
  const cell = board.cursor?.name;
  if (!cell) return say("Pick a cell first.");
  if (symbol === undefined) return erase();
  if (tool.place === "given") return edit([{ given: [cell, symbol] }]);
  if (tool.place === "single")
    return edit([erasure(cell), item({ rule: "single", cells: cell, holds: [symbol] })]);
  if (chosen.length !== 2) return say("Drag over the domino's two cells first.");
  halves.push(symbol);
  if (halves.length < 2) return say(`${chosen[0]} is ${symbol}. And ${chosen[1]}?`);
  edit([...chosen.map(erasure), item({ rule: "domino", cells: chosen.join(" "), holds: halves })]);
  choose([]);
}

/** A mark such as 16/7 is refused until it is whole. @type {(spot: string, text: string) => void} */
function typeMark(spot, text) {
  value.value = text;
  edit([{ mark: [spot, text] }], { isQuiet: true });
}

/** @param {Tool} next */
function pick(next) {
  tool = next;
  value.value = "";
  choose([]);
  redraw();
  byId("board").focus({ preventScroll: true });
}

const takesSymbols = () => ["given", "single", "domino"].includes(tool.place);
const takesCells = () => ["cells", "region", "domino"].includes(tool.place);

function advice() {
  if (tool.word) return "Click to place one. Delete or a right click removes it.";
  if (tool.place === "cells")
    return "Drag over its cells, or click them in order. Then Enter places it.";
  return tool.example
    ? `Pick a place, and type a mark such as ${tool.example}. Delete removes it.`
    : "";
}

function toolbox() {
  const all = tools();
  const more = make(
    "select",
    { ariaLabel: "More clues" },
    make("option", { value: "" }, "More clues"),
  );
  const buttons =
    all.length > BUTTONS + 2
      ? Math.min(BUTTONS, all.findIndex((own) => own.name === "given") + 1 || BUTTONS)
      : all.length;
  more.append(
    ...all.slice(buttons).map(({ name }) => make("option", { selected: name === tool.name }, name)),
  );
  more.onchange = () => pick(all.find(({ name }) => name === more.value) ?? all[0]);
  value.placeholder = tool.example ?? "";
  const addCard = (/** @type {string[]} */ pattern) => edit([item({ rule: "window", pattern })]);
  const isPlaced = !takesSymbols() && tool.place !== "card";
  return [
    row(
      ...all
        .slice(0, buttons)
        .map((own) => button(own.name, () => pick(own), own.name === tool.name)),
      buttons < all.length && more,
    ),
    help(`${tool.says ?? tool.name}. ${advice()}`),
    takesSymbols() && pad(view.outline, give),
    tool.place === "card" && cardEditor(view.outline, addCard, panel),
    isPlaced &&
      row(
        tool.example && value,
        !tool.word && button("Place", place),
        sort() && button("Erase", () => give(undefined)),
      ),
  ];
}

/** @type {(words: string, at: number) => HTMLElement} */
function clueRow(words, at) {
  const badge = findings.badges.get(words);
  const remove = button("×", ({ detail: clicks }) => {
    // By the second click of a double click, another clue may have moved under the pointer.
    if (clicks < 2) edit([{ remove: at }], { base: { ...shown } });
  });
  remove.ariaLabel = `Remove ${words}`;
  const light = (/** @type {string[]} */ cells) => () => {
    board.lights.about = cells;
    paint();
  };
  const tag = badge && make("span", { className: badge === "spare" ? "warn" : "bad" }, badge);
  return make(
    "div",
    { onpointerenter: light(cellsIn(words)), onpointerleave: light([]) },
    make("span", {}, words),
    tag,
    remove,
  );
}

function panel() {
  const forced = make("input", { type: "checkbox", checked: findings.showsForced });
  forced.onchange = () => {
    findings.showsForced = forced.checked;
    redraw();
  };
  const rows = view.outline.clues.map((words, at) => ({
    words,
    at,
    isFlagged: findings.badges.has(words),
  }));
  const listed = rows.sort((a, b) => Number(b.isFlagged) - Number(a.isFlagged)).slice(0, 500);
  showPanel(
    heading("Place"),
    ...toolbox(),
    make("label", {}, forced, " Show what is forced"),
    heading(`Clues (${rows.length})`),
    make("div", { className: "list" }, ...listed.map(({ words, at }) => clueRow(words, at))),
    heading("New puzzle"),
    newPuzzle,
  );
}

function redraw() {
  const { place } = tool;
  board.places =
    place === "corners" || place === "between" || place === "outside" ? place : "cells";
  draw((findings.showsForced && findings.forced) || view.svg);
  panel();
}

/** @type {import("./board.js").Mode} */
export const set = {
  show(next) {
    const isSameFamily = view?.title === next.title;
    [view, shown] = [next, puzzle()];
    if (!isAt(edited)) [edited, chosen, halves, value.value] = [puzzle(), [], [], ""];
    const same = isSameFamily ? tools().find(({ name }) => name === tool.name) : undefined;
    tool = same ?? tools()[0] ?? builtIn("given", "given", "this family has nothing to place");
    board.lights.chosen = chosen;
    judge(panel);
    redraw();
  },

  click(spot, _, isOther) {
    if (!spot) return choose([]);
    if (isOther) return sort() && edit([erasure(spot.name)]);
    if (tool.word) {
      const isThere = view.outline.clues.includes(`${tool.name} at ${spot.name}`);
      return edit([isThere ? erasure(spot.name) : { mark: [spot.name, tool.word] }]);
    }
    if (!takesCells()) return;
    const kept = tool.place === "domino" && chosen.length > 1 ? [] : chosen;
    choose(kept.at(-1) === spot.name ? kept.slice(0, -1) : [...kept, spot.name]);
  },

  drag(from, to, isFirst) {
    if (!takesCells()) return;
    const cells = isFirst ? [from.name] : chosen;
    const next = cells.includes(to.name) ? cells : [...cells, to.name];
    choose(tool.place === "domino" ? next.slice(0, 2) : next);
  },

  release() {
    if (takesCells() && tool.place !== "domino" && !tool.example) place();
  },

  key(key, spot) {
    if (key === "Enter") return place();
    if (key === "Escape") return choose([]);
    const rest = key === "Backspace" && sort() === "mark" && untypedAt(spot.name);
    if (rest) return typeMark(spot.name, rest);
    if (key === "Backspace" || key === "Delete") return erase();
    if (takesSymbols()) {
      const symbol = typedSymbol(view.outline, `${spot.name} ${halves.length}`, key);
      if (symbol) give(symbol);
    } else if (tool.place === "cells") {
      value.value += key;
    } else {
      typeMark(spot.name, typedAt(spot.name, key));
    }
  },
};
