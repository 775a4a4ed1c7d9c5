// What Set knows of the puzzle in the picture: its clues, where they are, and its walls.

import { CELL, spotOf } from "./board.js";
import { picture } from "./dom.js";
import { distance, readBox } from "./shapes.js";

/**
 * @typedef {{number: number, rows: string[], is_forbidden: boolean}} Card
 * @typedef {{kind: string, places: string[], text: string | null, card: Card | null}} Located
 * @typedef {{form: string, tag: string, signs: string, length: number}} Spelling
 * @typedef {object} Walls
 * @property {string[]} standing
 * @property {boolean} make_rooms
 * @property {string[]} loose Those that close no room.
 * @property {Record<string, string>} rooms The first cell of each room, by its label.
 * @property {string[][]} misfits The rooms that cannot have each symbol once.
 * @typedef {{clues: Located[], spellings: Record<string, Spelling>, walls: Walls | null}} Inventory
 * @typedef {Located & {index: number, words: string}} Clue A card's place is its box in the picture.
 * @typedef {import("./api.js").FullView} View
 */

export const shown = {
  /** It is set before any tool is made. */
  view: /** @type {View} */ ({}),
  /** @type {Clue[]} */
  clues: [],
};

/** The frames of the cards, which are the rounded rectangles beside the board. @param {View} view */
function cardBoxes({ svg, outline }) {
  const measures = (/** @type {Element} */ frame) =>
    ["x", "y", "width", "height"].map((name) => Number(frame.getAttribute(name)));
  const frames = [...picture(svg).querySelectorAll('rect[rx="5"]')].map(measures);
  return frames.filter(([x]) => x > outline.columns * CELL).map((box) => `box ${box.join(" ")}`);
}

/** @type {(view: View) => Clue[]} */
export function cluesOf(view) {
  const { clues } = view.inventory;
  const boxes = clues.some(({ card }) => card) ? cardBoxes(view) : [];
  return clues.map((clue, index) => ({
    ...clue,
    index,
    words: view.outline.clues[index],
    places: clue.card ? boxes.slice(clue.card.number - 1, clue.card.number) : clue.places,
  }));
}

/** @param {View} view */
export function takeStock(view) {
  shown.view = view;
  shown.clues = cluesOf(view);
}

/** @param {string} place */
export const cluesAt = (place) => shown.clues.filter(({ places }) => places.includes(place));

/** @param {Clue} clue */
export const isMark = ({ kind }) => Object.hasOwn(shown.view.inventory.spellings, kind);

/** @param {import("./board.js").Point} point */
export function cardAt({ x, y }) {
  const covers = (/** @type {string} */ box) => {
    const [left, top, width, height] = readBox(box);
    return x >= left && x <= left + width && y >= top && y <= top + height;
  };
  return shown.clues.find(({ card, places }) => card && places.some(covers));
}

/** The mark or the given that is printed right under a point. @param {import("./board.js").Point} point */
export function printedAt(point) {
  const isUnder = (/** @type {string} */ place) => {
    const spot = spotOf(place);
    return spot && distance(spot, point) < CELL / 4;
  };
  const printed = shown.clues.filter((clue) => isMark(clue) || clue.kind === "given");
  return printed.find(({ places }) => places.some(isUnder));
}

/**
 * The place outside the board that a point is in line with, however far out, since a list of numbers
 * takes several cells' room.
 * @param {import("./board.js").Point} point
 */
export function outsideAt({ x, y }) {
  const { rows, columns } = shown.view.outline;
  const [row, column] = [Math.floor(y / CELL), Math.floor(x / CELL)];
  const isInRow = row >= 0 && row < rows;
  const isInColumn = column >= 0 && column < columns;
  if (isInRow === isInColumn) return undefined;
  if (isInRow) return spotOf(`${column < 0 ? "left" : "right"} ${row + 1}`);
  return spotOf(`${row < 0 ? "top" : "bottom"} ${column + 1}`);
}
