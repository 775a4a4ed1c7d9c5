// Play: filling the board, with pencil marks, hints and checks.

import { ask, end } from "./api.js";
import { board, CELL, cellsIn, draw, paint, spotAt, spotOf } from "./board.js";
import { button, heading, help, make, row, say, showPanel } from "./dom.js";
import { enter, puzzle, state } from "./draft.js";
import { entriesOf, PENCIL, progress } from "./game.js";
import { forgetTyped, pad, typedSymbol } from "./pad.js";

/**
 * @typedef {import("./board.js").Spot} Spot
 * @typedef {import("./board.js").Point} Point
 */

/** @type {import("./api.js").Outline} */
let outline;
let isPencil = false;
/** @type {import("./api.js").Step[]} */
let steps = [];
/** What a stroke paints, and the place that it was last in. */
let stroke = { value: /** @type {string | undefined} */ (undefined), place: "" };

const grid = () => entriesOf(state.game);

/** @type {(values: string[], value: string | undefined) => string | undefined} */
const after = (values, value) => values[values.indexOf(value ?? "") + 1];

const names = () => outline.symbols.map(([name]) => name);
const isOpen = (/** @type {Spot} */ spot) =>
  !outline.fixed.includes(spot.name) && !spot.name.includes(" ");

/**
 * @param {Spot | undefined} spot
 * @param {string | undefined} symbol
 */
function write(spot, symbol) {
  if (!spot) return say("Pick a cell first.");
  const marks = PENCIL + spot.name;
  if (symbol === undefined) {
    forgetTyped();
    const dominoes = spot.name in grid() ? [] : dominoesAt([spot]);
    enter({ [spot.name]: undefined, [marks]: undefined, ...Object.fromEntries(dominoes) });
  } else if (isOpen(spot) && isPencil) {
    const old = (grid()[marks] ?? "").split(" ");
    enter({
      [marks]: names()
        .filter((name) => old.includes(name) !== (name === symbol))
        .join(" "),
    });
  } else if (isOpen(spot)) {
    enter({ [spot.name]: symbol });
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
  let nearest;
  for (const [ends, most] of outline.edges) {
    const [a, b] = ends.map((end) => spotOf(end, board.places));
    if (!a || !b) continue;
    const isBeside = a.x === b.x ? a.y < y && y < b.y : a.x < x && x < b.x;
    const distance = Math.abs(a.x === b.x ? x - a.x : y - a.y);
    if (isBeside && distance < reach) {
      reach = distance;
      nearest = { place: `line(${ends})`, values: most > 1 ? ["1", "2", "0"] : ["1", "0"] };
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
    board.lights = { wrong: hints.mistakes };
    say(`Look again at ${hints.mistakes.join(", ")}.`, "bad");
  } else if (purpose === "check") {
    say("All right so far.", "good");
  } else if (hints.steps.length === 0) {
    say("Nothing more follows: the puzzle has several solutions.", "warn");
  } else {
    steps = hints.steps;
    const last = steps[steps.length - 1];
    const found = last.conclusion.match(/\b[A-Z]+\d+(-[A-Z]+\d+)?\b/g) ?? [];
    board.lights = { about: last.cells, found: [...found] };
    say(`${last.conclusion} ${last.reason}`);
    panel();
  }
  paint();
}

function takeHint() {
  const { places, removes } = steps[steps.length - 1];
  const facts = [
    ...places,
    ...removes.filter((fact) => fact.startsWith("line(")).map((fact) => fact.replace(/1$/, "0")),
  ];
  enter(
    Object.fromEntries(
      facts.map((fact) => [fact.split("=")[0], fact.split("=").slice(1).join("=")]),
    ),
  );
}

function panel() {
  const hasChoice =
    outline.symbols.length > 2 && outline.fixed.length < outline.rows * outline.columns;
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
    hasChoice && pad(outline, (symbol) => write(board.cursor, symbol)),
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
    outline.symbols.length === 2 &&
      help("Click a cell to fill it, and again to rule that out. Drag to do several."),
    outline.edges.length > 0 &&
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
    board.places = outline.lines === "corners" || outline.lines === "borders" ? "corners" : "cells";
    const entries = grid();
    const marks = Object.entries(entries).filter(([place]) => place.startsWith(PENCIL));
    board.pencilled = marks.map(([place, text]) => [place.slice(PENCIL.length), text]);
    board.pencilled = board.pencilled.filter(([cell]) => !(cell in entries));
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
    const edge = isCentral && outline.symbols.length > 1 ? undefined : edgeAt(point, CELL / 3);
    const [place, values] = edge ? [edge.place, edge.values] : [spot?.name ?? "", names()];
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
    } else if (outline.symbols.length === 2 && outline.edges.length === 0) {
      if (isFirst) stroke.value = after(names(), grid()[from.name]);
      enter(
        Object.fromEntries([from, to].filter(isOpen).map((spot) => [spot.name, stroke.value])),
        !isFirst,
      );
    }
  },

  key(key, { row, column }) {
    const spot = spotAt(row, column, "cells");
    const symbol = key.length === 1 ? typedSymbol(outline, spot?.name ?? "", key) : undefined;
    if (key === "Enter") {
      isPencil = !isPencil;
      panel();
    } else if (key === "Delete" || key === "Backspace" || (symbol && outline.symbols.length > 1)) {
      write(spot, symbol);
    }
  },
};
