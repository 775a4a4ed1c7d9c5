// Play: filling the board, with pencil marks, hints and checks.

import { ask, end } from "./api.js";
import { board, CELL, cellsIn, draw, paint, spotAt, spotOf } from "./board.js";
import { button, byId, heading, help, make, row, say, showPanel } from "./dom.js";
import { enter, puzzle, state } from "./draft.js";
import { entriesOf, PENCIL, progress } from "./game.js";
import { forgetTyped, pad, typedSymbol } from "./pad.js";

/**
 * @typedef {import("./view.js").Layer} Layer
 * @typedef {import("./board.js").Spot} Spot
 * @typedef {import("./board.js").Point} Point
 */

/** @type {import("./view.js").Outline} */
let outline;
/** The name of the layer whose tool was chosen last. */
let tool = "";
/** The layers that the pointer and the keys act on. @type {{cells?: Layer, lines?: Layer}} */
let active = {};
let isPencil = false;
/** @type {import("./view.js").Step[]} */
let steps = [];
/** What a stroke paints, and the place that it was last in. */
let stroke = { value: /** @type {string | undefined} */ (undefined), place: "" };

const grid = () => entriesOf(state.game);

/** @type {(values: string[], value: string | undefined) => string | undefined} */
const after = (values, value) => values[values.indexOf(value ?? "") + 1];

const layers = () => outline.layers.filter((layer) => layer.symbols.length > 1);

/** Cells and the lines between them need no tools, since a click tells which is meant. */
function tools() {
  const [first, second, third] = layers();
  return !second || (!third && !first.joins && second.joins === "cells") ? [] : layers();
}

/** Takes up the tool of a layer, or else the first. @param {string} name */
function choose(name) {
  const chosen = tools().find((layer) => layer.name === name) ?? tools()[0];
  const own = chosen ? [chosen] : layers();
  tool = chosen?.name ?? "";
  active = { cells: own.find((layer) => !layer.joins), lines: own.find((layer) => layer.joins) };
  board.places = active.lines?.joins ?? "cells";
  const entries = grid();
  board.pencilled = Object.entries(entries).flatMap(([marks, text]) => {
    const [place, cell] = [marks.slice(PENCIL.length), cellsIn(marks).at(-1) ?? ""];
    const isShown = marks.startsWith(PENCIL) && place === siteIn(cell) && !(place in entries);
    return isShown ? [[cell, text]] : [];
  });
}

/** How facts name the site of a layer at a cell, or at the ends of a line. @type {(layer: Layer, place: string) => string} */
const siteOf = (layer, place) => (layer.is_first ? place : `${layer.name}(${place})`);
const siteIn = (/** @type {string} */ cell) => (active.cells ? siteOf(active.cells, cell) : cell);

/** @param {string} fact */
const layerOf = (fact) =>
  layers().find((layer) => fact.startsWith(`${layer.name}(`)) ??
  layers().find((layer) => layer.is_first && !fact.split("=")[0].includes("("));

/** What to light for a cell or a line, such as A1-A2, if some facts are about it. @type {(place: string, facts: string[]) => string[]} */
function lightsOf(place, facts) {
  const own = facts.filter((fact) => fact.includes(`(${place.replace("-", ",")})`));
  const light = (/** @type {string} */ fact) =>
    layerOf(fact)?.joins === "corners" ? `corner ${place}` : place;
  return own.length > 0 ? own.map(light) : [place];
}

const alphabet = () => ({
  symbols: active.cells?.symbols ?? [],
  attributes: active.cells?.is_first ? outline.attributes : [],
});
const names = () => alphabet().symbols.map(([name]) => name);
const isOpen = (/** @type {Spot} */ spot) =>
  active.cells !== undefined && !active.cells.fixed.includes(spot.name);

/**
 * @param {Spot | undefined} spot
 * @param {string | undefined} symbol
 */
function write(spot, symbol) {
  if (!spot) return say("Pick a cell first.");
  const site = siteIn(spot.name);
  const marks = PENCIL + site;
  if (symbol === undefined) {
    forgetTyped();
    const dominoes = site in grid() ? [] : dominoesAt([spot]);
    enter({ [site]: undefined, [marks]: undefined, ...Object.fromEntries(dominoes) });
  } else if (isOpen(spot) && isPencil) {
    const old = (grid()[marks] ?? "").split(" ");
    enter({
      [marks]: names()
        .filter((name) => old.includes(name) !== (name === symbol))
        .join(" "),
    });
  } else if (isOpen(spot)) {
    enter({ [site]: symbol });
  }
}

/** @type {(spots: Spot[]) => [string, undefined][]} */
function dominoesAt(spots) {
  const covers = (/** @type {string} */ place) =>
    spots.some((spot) => cellsIn(place).includes(spot.name));
  return Object.keys(grid())
    .filter((place) => place.startsWith("domino(") && covers(place))
    .map((place) => [place, undefined]);
}

/**
 * The place for a line that is nearest to a point, and what it can hold in turn.
 * @param {Point} point
 * @param {number} reach
 */
function edgeAt({ x, y }, reach) {
  const { lines } = active;
  if (!lines) return undefined;
  const values = lines.symbols.length > 2 ? ["1", "2", "0"] : ["1", "0"];
  let nearest;
  for (const ends of lines.edges) {
    const [a, b] = ends.map((end) => spotOf(end, board.places));
    if (!a || !b) continue;
    const isBeside = a.x === b.x ? a.y < y && y < b.y : a.x < x && x < b.x;
    const distance = Math.abs(a.x === b.x ? x - a.x : y - a.y);
    if (isBeside && distance < reach) {
      reach = distance;
      nearest = { place: siteOf(lines, ends.join()), values };
    }
  }
  return nearest;
}

/** @param {"hint" | "check" | "watch"} purpose */
async function consult(purpose) {
  const fail = (/** @type {{error: string}} */ { error }) =>
    purpose !== "watch" && say(error, "bad");
  const hints = await ask("hint", { ...puzzle(), progress: progress(state.game) }, fail);
  if (!hints) return;
  if (hints.status === "solved") return say("Solved. Well done!", "good");
  if (purpose === "watch") return;
  if (hints.status === "none") return say("This puzzle has no solution.", "bad");
  if (hints.status === "mistake") {
    board.lights = {
      wrong: hints.mistakes.flatMap((place) => lightsOf(place, Object.keys(grid()))),
    };
    say(`Look again at ${hints.mistakes.join(", ")}.`, "bad");
  } else if (purpose === "check") {
    say("All right so far.", "good");
  } else if (hints.steps.length === 0) {
    say("Nothing more follows: the puzzle has several solutions.", "warn");
  } else {
    steps = hints.steps;
    const last = steps[steps.length - 1];
    const found = last.conclusion.match(/\b[A-Z]+\d+(-[A-Z]+\d+)?\b/g) ?? [];
    const facts = [...last.places, ...last.removes];
    board.lights = { about: last.cells, found: found.flatMap((place) => lightsOf(place, facts)) };
    say(`${last.conclusion} ${last.reason}`);
    panel();
  }
  paint();
}

function takeHint() {
  const { places, removes } = steps[steps.length - 1];
  const facts = [
    ...places,
    ...removes.filter((fact) => layerOf(fact)?.joins).map((fact) => fact.replace(/1$/, "0")),
  ];
  enter(
    Object.fromEntries(
      facts.map((fact) => [fact.split("=")[0], fact.split("=").slice(1).join("=")]),
    ),
  );
}

function panel() {
  const hasChoice =
    names().length > 2 && active.cells?.fixed.length !== outline.rows * outline.columns;
  const toolButton = (/** @type {Layer} */ { name }) => {
    const take = () => {
      choose(name);
      panel();
      paint();
      byId("board").focus({ preventScroll: true });
    };
    return button(name, take, name === tool);
  };
  const togglePencil = () => {
    isPencil = !isPencil;
    panel();
  };
  const hint = button("Hint", () => consult("hint"));
  hint.className = "primary";
  const clear = () =>
    confirm("Clear all your entries?") &&
    enter(Object.fromEntries(Object.keys(grid()).map((place) => [place, undefined])));
  showPanel(
    tools().length > 0 && row(...tools().map(toolButton)),
    hasChoice && pad(alphabet(), (symbol) => write(board.cursor, symbol)),
    hasChoice && row(button("Pencil marks", togglePencil, isPencil)),
    row(
      hint,
      button("Right so far?", () => consult("check")),
      button("Clear", clear),
    ),
    steps.length > 0 && row(button("Fill that in", takeHint)),
    steps.length > 1 && heading("The steps to it"),
    steps.length > 1 &&
      make(
        "ol",
        { className: "steps" },
        ...steps.map((step) => make("li", {}, `${step.conclusion} ${step.reason}`)),
      ),
    hasChoice &&
      help(
        "Pick a cell, and type its symbol. Delete erases, and Enter switches to pencil marks and back.",
      ),
    names().length === 2 &&
      help("Click a cell to fill it, and again to rule that out. Drag to do several."),
    active.lines !== undefined &&
      help("Drag to draw, or use Shift and the arrow keys. Click a line for a cross."),
    outline.has_dominoes &&
      help("Drag over two cells, or use Shift and an arrow key, to lay a domino."),
  );
}

/** @type {import("./board.js").Mode} */
export const play = {
  show(view) {
    outline = view.outline;
    end("hint");
    steps = [];
    choose(tool);
    draw(view.svg);
    panel();
    say(
      view.fits ? "" : "Your entries are for another board. Clear them to play this one.",
      "warn",
    );
    if (view.fits && progress(state.game)) consult("watch");
  },

  click(spot, point, isOther) {
    const isCentral = spot && Math.hypot(point.x - spot.x, point.y - spot.y) < CELL / 4;
    const edge = isCentral && active.cells ? undefined : edgeAt(point, CELL / 3);
    const [place, values] = edge ? [edge.place, edge.values] : [siteIn(spot?.name ?? ""), names()];
    if (edge || (spot && isOpen(spot) && values.length === 2)) {
      enter({ [place]: after(isOther ? values.toReversed() : values, grid()[place]) });
    }
  },

  drag(from, to, isFirst) {
    const isStraight = from.row === to.row || from.column === to.column;
    const edge = isStraight && edgeAt({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 1);
    if (isFirst) stroke = { value: undefined, place: "" };
    if (edge && edge.place !== stroke.place) {
      const next = after(edge.values.slice(0, -1), grid()[edge.place]);
      const isStart = !stroke.place;
      stroke = {
        place: edge.place,
        value: isStart || edge.values.length > 2 ? next : stroke.value,
      };
      enter({ [edge.place]: stroke.value }, !isStart);
    } else if (outline.has_dominoes && isStraight && isFirst) {
      const [first, second] = from.x + from.y < to.x + to.y ? [from, to] : [to, from];
      const domino = `domino(${first.name},${second.name})`;
      enter({
        ...Object.fromEntries(dominoesAt([from, to])),
        [domino]: domino in grid() ? undefined : "",
      });
    } else if (names().length === 2 && !active.lines) {
      if (isFirst) stroke.value = after(names(), grid()[siteIn(from.name)]);
      enter(
        Object.fromEntries(
          [from, to].filter(isOpen).map((spot) => [siteIn(spot.name), stroke.value]),
        ),
        !isFirst,
      );
    }
  },

  key(key, { row, column }) {
    const spot = spotAt(row, column, "cells");
    const symbol =
      key.length === 1 ? typedSymbol(alphabet(), siteIn(spot?.name ?? ""), key) : undefined;
    if (key === "Enter") {
      isPencil = !isPencil;
      panel();
    } else if (symbol || ((key === "Delete" || key === "Backspace") && (active.cells || !tool))) {
      write(spot, symbol);
    }
  },
};
