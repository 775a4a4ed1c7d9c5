// The server's picture, with a cursor, highlights, and the pointer and keys that act on it.

import { darken, darkScheme } from "./dark.js";
import { byId, picture } from "./dom.js";
import { listen } from "./pointer.js";
import { bar, CELL, distance, pencilMarks, readBox, shape, square } from "./shapes.js";
import { fit, reveal } from "./zoom.js";

export { CELL };

/**
 * @typedef {"cells" | "corners" | "between" | "outside"} Places
 * @typedef {import("./shapes.js").Point} Point
 * @typedef {import("./pointer.js").Stroke} Stroke
 * @typedef {Point & {name: string, row: number, column: number}} Spot
 * @typedef {object} Mode What one of Play, Set and Study does.
 * @property {(view: import("./view.js").View) => void} show
 * @property {(spot: Spot | undefined, point: Point, isOther: boolean) => void} [click]
 * @property {(from: Spot, to: Spot, isFirst: boolean) => void} [drag]
 * @property {() => void} [release]
 * @property {(key: string, spot: Spot) => void} [key]
 * @property {(point: Point, isOther: boolean) => Stroke | undefined} [begin] In place of `drag` and
 *   `release`, it follows a whole stroke. A long tap, or a click with Ctrl, is then one of the other button.
 * @property {() => import("./pointer.js").Swipe} [swipe] Without it, a finger draws if there is `drag`.
 * @property {() => void} [scrolled]
 * @property {() => Element[]} [overlay] What it draws on the picture itself.
 * @property {() => boolean} [hidesCursor] Whether the cursor is shown only while the keys move it.
 */

export const board = {
  rows: 1,
  columns: 1,
  /** @type {Places} */
  places: "cells",
  /** @type {Spot | undefined} */
  cursor: undefined,
  /** @type {Mode | undefined} */
  mode: undefined,
  /**
   * For each class of highlight, what it lights: any spot by its name, a line such as C4-C5 or
   * corner C4-C5, or a part of the picture as box X Y WIDTH HEIGHT.
   * @type {Record<string, string[]>}
   */
  lights: {},
  /** Small text in cells. @type {[string, string][]} */
  pencilled: [],
  svg: "",
};

/** @type {(row: number) => string} */
const rowName = (row) =>
  (row < 26 ? "" : rowName(Math.floor(row / 26) - 1)) + String.fromCharCode(65 + (row % 26));

/** A place in the grid of half cells. @type {(row: number, column: number) => Spot | undefined} */
function between(row, column) {
  if (row < 0 || row > 2 * board.rows - 2 || column < 0 || column > 2 * board.columns - 2) return;
  const [x, y] = [column, row].map((place) => ((place + 1) * CELL) / 2);
  return { row, column, x, y, name: `between ${rowName(row)}${column + 1}` };
}

/**
 * @param {number} row
 * @param {number} column
 * @returns {Spot | undefined}
 */
export function spotAt(row, column, places = board.places) {
  if (places === "between") return between(row, column);
  const [half, extra] = places === "corners" ? [0, 1] : [CELL / 2, 0];
  const isRow = row >= 0 && row < board.rows + extra;
  const isColumn = column >= 0 && column < board.columns + extra;
  const at = { row, column, x: column * CELL + half, y: row * CELL + half };
  if (isRow && isColumn)
    return { ...at, name: `${extra ? "corner " : ""}${rowName(row)}${column + 1}` };
  if (places !== "outside") return undefined;
  if (isColumn && (row === -1 || row === board.rows))
    return { ...at, name: `${row < 0 ? "top" : "bottom"} ${column + 1}` };
  if (isRow && (column === -1 || column === board.columns))
    return { ...at, name: `${column < 0 ? "left" : "right"} ${row + 1}` };
  return undefined;
}

/**
 * @param {string} name Such as C4, corner C4, between C4 or top 3.
 * @param {Places} places What a bare name such as C4 is one of.
 */
export function spotOf(name, places = "cells") {
  const [, word = "", letters = "", digits = "0"] = name.match(/^(?:(\w+) )?([A-Z]*)(\d+)$/) ?? [];
  const row = [...letters].reduce((row, letter) => 26 * row + letter.charCodeAt(0) - 64, 0) - 1;
  const index = Number(digits) - 1;
  if (word === "top") return spotAt(-1, index, "outside");
  if (word === "bottom") return spotAt(board.rows, index, "outside");
  if (word === "left") return spotAt(index, -1, "outside");
  if (word === "right") return spotAt(index, board.columns, "outside");
  if (word === "corner") return spotAt(row, index, "corners");
  return spotAt(row, index, word === "between" ? word : places);
}

/** @param {string} words */
export const cellsIn = (words) => [...(words.match(/\b[A-Z]{1,3}\d+\b/g) ?? [])];

/** The highlight of one name in `board.lights`. @type {(name: string, kind: string) => Element | undefined} */
function light(name, kind) {
  if (name.startsWith("box ")) {
    const [x, y, width, height] = readBox(name);
    return shape("rect", { class: `${kind} frame`, x, y, width, height, rx: 5 });
  }
  const isOnGrid = /^(corner|between) /.test(name);
  const [from, to] = name.split("-").map((end) => spotOf(end, isOnGrid ? "corners" : "cells"));
  if (!from) return undefined;
  if (!to) return square(from, kind, isOnGrid ? 34 : CELL);
  if (distance(from, to) <= CELL) return bar(from, to, kind, 16);
  // A longer line joins two marks, which must stay readable.
  const [x, y] = [to.x - from.x, to.y - from.y].map((way) => (Math.sign(way) * CELL) / 2);
  return bar({ x: from.x + x, y: from.y + y }, { x: to.x - x, y: to.y - y }, kind, 16);
}

/** Shows a picture, with room round it for the names of rows and columns, and for marks outside. */
export function draw(text = board.svg) {
  board.svg = text;
  const svg = picture(text);
  const [x, y, width, height] = (svg.getAttribute("viewBox") ?? "").split(" ").map(Number);
  const room = board.places === "outside" ? CELL : 14;
  const [left, top] = [Math.min(x, -room), Math.min(y, -room)];
  const right = Math.max(x + width, board.columns * CELL + room, 5 * CELL);
  const bottom = Math.max(y + height, board.rows * CELL + room);
  const [wide, tall] = [right - left + 16, bottom - top + 14];
  svg.setAttribute("viewBox", `${left - 16} ${top - 14} ${wide} ${tall}`);
  for (let row = 0; row < board.rows; row++) {
    svg.append(
      shape("text", { class: "label", x: left - 5, y: (row + 0.5) * CELL + 4 }, rowName(row)),
    );
  }
  for (let column = 0; column < board.columns; column++) {
    svg.append(
      shape("text", { class: "label", x: (column + 0.5) * CELL, y: top - 1 }, `${column + 1}`),
    );
  }
  svg.append(shape("g", { id: "overlay" }));
  byId("board").replaceChildren(svg);
  fit(wide / tall, `${board.rows} ${board.columns}`);
  if (darkScheme.matches) darken(svg);
  paint();
}
darkScheme.addEventListener("change", () => {
  const svg = byId("board").querySelector("svg");
  if (svg && darkScheme.matches) darken(svg);
});

/** Whether a key has been pressed on the board since the pointer last was. */
let isKeyed = false;

/** Brings the highlights and the cursor up to date. */
export function paint() {
  const shapes = [];
  for (let row = -1; row <= board.rows && board.places === "outside"; row++) {
    for (let column = -1; column <= board.columns; column++) {
      const spot = spotAt(row, column);
      if (spot?.name.includes(" ")) shapes.push(square(spot, "slot", CELL - 12));
    }
  }
  for (const [kind, names] of Object.entries(board.lights)) {
    shapes.push(...[...new Set(names)].flatMap((name) => light(name, kind) ?? []));
  }
  for (const [name, text] of board.pencilled) {
    const spot = spotOf(name);
    if (spot && text) shapes.push(...pencilMarks(spot, text.split(" ")));
  }
  shapes.push(...(board.mode?.overlay?.() ?? []));
  const cursor = board.cursor && spotAt(board.cursor.row, board.cursor.column);
  const isSmall = board.places === "corners" || board.places === "between";
  const isHidden = !isKeyed && board.mode?.hidesCursor?.();
  if (cursor && !isHidden) shapes.push(square(cursor, "cursor", isSmall ? 18 : CELL - 4));
  board.cursor = cursor;
  document.getElementById("overlay")?.replaceChildren(...shapes);
}

/** @param {Spot | undefined} spot */
function moveTo(spot) {
  board.cursor = spot;
  byId("spoken").textContent = spot?.name ?? "";
  paint();
}

/** The spot that is nearest to a point, unless that is off the board. @param {Point} point */
export function spotNear({ x, y }, places = board.places) {
  const index = (/** @type {number} */ length) => {
    if (places === "between") return Math.round((2 * length) / CELL) - 1;
    return places === "corners" ? Math.round(length / CELL) : Math.floor(length / CELL);
  };
  return spotAt(index(y), index(x), places);
}

/** A stroke that tells the mode of each step from spot to spot. @type {(start: Point) => Stroke} */
function inSteps(start) {
  let [at, steps] = [spotNear(start), 0];
  return {
    move(point) {
      const spot = spotNear(point);
      // A cell is entered only near its middle, so that a stroke can run diagonally.
      if (!spot || distance(point, spot) > 0.42 * CELL) return;
      while (at && at.name !== spot.name) {
        /** @type {Spot} */
        const from = at;
        at = spotAt(
          from.row + Math.sign(spot.row - from.row),
          from.column + Math.sign(spot.column - from.column),
        );
        moveTo(at);
        if (at) board.mode?.drag?.(from, at, steps++ === 0);
      }
    },
    end() {
      if (steps > 0) board.mode?.release?.();
      return steps > 0;
    },
    cancel() {},
  };
}

const element = byId("board");

listen(element, {
  click(point, isOther, isStandIn) {
    const spot = spotNear(point);
    isKeyed = false;
    moveTo(spot);
    board.mode?.click?.(spot, point, isOther || (isStandIn && board.mode.begin !== undefined));
  },
  begin(point, isOther) {
    if (!board.mode?.begin) return inSteps(point);
    isKeyed = false;
    moveTo(spotNear(point) ?? board.cursor);
    return board.mode.begin(point, isOther);
  },
  swipe: () => board.mode?.swipe?.() ?? (board.mode?.drag ? "draws" : "scrolls"),
  scrolled: () => board.mode?.scrolled?.(),
});

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The stroke that the arrow keys make for as long as Shift is down. @type {{stroke?: Stroke} | undefined} */
let shifted;

function endShifted() {
  const stroke = shifted?.stroke;
  shifted = undefined;
  stroke?.end();
}

/** @type {(from: Spot, to: Spot) => void} */
function stepShifted(from, to) {
  const isFirst = !shifted && !board.lights.chosen?.includes(from.name);
  shifted ??= { stroke: board.mode?.begin?.(from, false) };
  shifted.stroke?.move(to);
  board.mode?.drag?.(from, to, isFirst);
}

// With Shift, the arrow keys make a stroke. Space is a click.
element.addEventListener("keydown", (event) => {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  const isOurs =
    event.key.length === 1 || /^(Arrow.*|Enter|Escape|Delete|Backspace)$/.test(event.key);
  const from = board.cursor ?? spotAt(0, 0);
  if (!isPlain || !isOurs || !from) return;
  event.preventDefault();
  const isStep = event.shiftKey && event.key in ARROWS;
  if (!isStep) endShifted();
  const [down, right] = ARROWS[event.key] ?? [0, 0];
  // The first arrow only brings the cursor out.
  const to = ((board.cursor || isStep) && spotAt(from.row + down, from.column + right)) || from;
  isKeyed = true;
  moveTo(to);
  reveal(element.querySelector(".cursor"));
  if (event.key === " ") board.mode?.click?.(to, to, event.shiftKey);
  else if (!(event.key in ARROWS)) board.mode?.key?.(event.key, to);
  else if (isStep && to !== from) stepShifted(from, to);
});
element.addEventListener("keyup", (event) => event.key === "Shift" && endShifted());
element.addEventListener("blur", endShifted);
