// The server's picture, with a cursor, highlights, and the pointer and keys that act on it.

import { byId, picture } from "./dom.js";

export const CELL = 48;

/**
 * @typedef {"cells" | "corners" | "between" | "outside"} Places
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {name: string, row: number, column: number}} Spot
 * @typedef {object} Mode What one of Play, Set and Study does.
 * @property {(view: import("./view.js").View) => void} show
 * @property {(spot: Spot | undefined, point: Point, isOther: boolean) => void} [click]
 * @property {(from: Spot, to: Spot, isFirst: boolean) => void} [drag]
 * @property {() => void} [release]
 * @property {(key: string, spot: Spot) => void} [key]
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

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/** @type {(at: Point, kind: string, side?: number) => Element} */
const square = ({ x, y }, kind, side = CELL) =>
  shape("rect", {
    class: kind,
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
    rx: 5,
  });

/** The highlight of one name in `board.lights`. @type {(name: string, kind: string) => Element | undefined} */
function light(name, kind) {
  if (name.startsWith("box ")) {
    const [x, y, width, height] = name.split(" ").slice(1).map(Number);
    return shape("rect", { class: kind, x, y, width, height, rx: 5 });
  }
  const isOnGrid = /^(corner|between) /.test(name);
  const [from, to] = name.split("-").map((end) => spotOf(end, isOnGrid ? "corners" : "cells"));
  if (!from) return undefined;
  if (!to) return square(from, kind, isOnGrid ? 34 : CELL);
  return square({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, kind, 30);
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
  svg.setAttribute("viewBox", `${left - 16} ${top - 14} ${right - left + 16} ${bottom - top + 14}`);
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
  paint();
}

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
    const lines = text.match(/\S.{0,4}(?= |$)/g) ?? [];
    for (const [at, line] of lines.entries()) {
      const y = (spot?.y ?? 0) + 13 * (at - (lines.length - 1) / 2) + 4;
      if (spot) shapes.push(shape("text", { class: "pencil", x: spot.x, y }, line));
    }
  }
  const cursor = board.cursor && spotAt(board.cursor.row, board.cursor.column);
  const isSmall = board.places === "corners" || board.places === "between";
  if (cursor) shapes.push(square(cursor, "cursor", isSmall ? 18 : CELL - 4));
  board.cursor = cursor;
  document.getElementById("overlay")?.replaceChildren(...shapes);
}

/** @param {Spot | undefined} spot */
function moveTo(spot) {
  board.cursor = spot;
  byId("spoken").textContent = spot?.name ?? "";
  paint();
}

/** @param {PointerEvent} event */
function locate(event) {
  const matrix = byId("board").querySelector("svg")?.getScreenCTM()?.inverse();
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
  const index = (/** @type {number} */ length) => {
    if (board.places === "between") return Math.round((2 * length) / CELL) - 1;
    return board.places === "corners" ? Math.round(length / CELL) : Math.floor(length / CELL);
  };
  return { point, spot: spotAt(index(point.y), index(point.x)) };
}

/** The stroke of the pointer that is down. @type {{at: Spot | undefined, steps: number} | undefined} */
let stroke;
const element = byId("board");
element.addEventListener("contextmenu", (event) => event.preventDefault());

element.addEventListener("pointerdown", (event) => {
  element.setPointerCapture(event.pointerId);
  stroke = { at: locate(event).spot, steps: 0 };
});

element.addEventListener("pointermove", (event) => {
  if (!stroke?.at) return;
  const { point, spot } = locate(event);
  // A cell is entered only near its middle, so that a stroke can run diagonally.
  if (
    !spot ||
    spot.name === stroke.at.name ||
    Math.hypot(point.x - spot.x, point.y - spot.y) > 0.42 * CELL
  )
    return;
  while (stroke.at && stroke.at.name !== spot.name) {
    /** @type {Spot} */
    const from = stroke.at;
    stroke.at = spotAt(
      from.row + Math.sign(spot.row - from.row),
      from.column + Math.sign(spot.column - from.column),
    );
    moveTo(stroke.at);
    if (stroke.at) board.mode?.drag?.(from, stroke.at, stroke.steps++ === 0);
  }
});

element.addEventListener("pointerup", (event) => {
  if (stroke?.steps === 0) {
    const { point, spot } = locate(event);
    moveTo(spot);
    board.mode?.click?.(spot, point, event.button === 2);
  } else if (stroke) {
    board.mode?.release?.();
  }
  stroke = undefined;
});

element.addEventListener("pointercancel", () => {
  stroke = undefined;
});

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

// With Shift, an arrow key is a short stroke. Space is a click.
element.addEventListener("keydown", (event) => {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  const isOurs =
    event.key.length === 1 || /^(Arrow.*|Enter|Escape|Delete|Backspace)$/.test(event.key);
  const from = board.cursor ?? spotAt(0, 0);
  if (!isPlain || !isOurs || !from) return;
  event.preventDefault();
  const [down, right] = ARROWS[event.key] ?? [0, 0];
  const to = (board.cursor && spotAt(from.row + down, from.column + right)) ?? from;
  moveTo(to);
  if (event.key === " ") board.mode?.click?.(to, to, event.shiftKey);
  else if (!(event.key in ARROWS)) board.mode?.key?.(event.key, to);
  else if (event.shiftKey && to !== from)
    board.mode?.drag?.(from, to, !board.lights.chosen?.includes(from.name));
});
