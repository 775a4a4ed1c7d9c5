// What the tools of Set have in common.

import { board, paint } from "./board.js";
import { button, byId, isTouched } from "./dom.js";
import { notify } from "./verdict.js";

/**
 * @typedef {import("./board.js").Spot} Spot
 * @typedef {object} Tool It places one sort of clue, and erases only that.
 * @property {string} name
 * @property {import("./board.js").Places} places
 * @property {string} advice
 * @property {() => import("./dom.js").Child[]} controls
 * @property {(spot: Spot | undefined, point: import("./board.js").Point, isOther: boolean) => void} [click]
 * @property {(from: Spot, to: Spot, isFirst: boolean) => void} [drag]
 * @property {() => void} [release]
 * @property {(key: string, spot: Spot) => void} [key]
 * @property {import("./pointer.js").Swipe} [swipe] Without it, a finger scrolls.
 * @property {() => void} [reset] Forgets a clue that is half made.
 */

/** Advice names keys and buttons of the mouse only where there are any. @param {string} words */
export const withKeys = (words) => (isTouched() ? "" : words);

/** @param {string} key */
export const isErasing = (key) => key === "Delete" || key === "Backspace";

/** The cells of the clue that is being placed. */
export const chosen = {
  /** @type {string[]} */
  cells: [],
};

/** @param {string[]} cells */
export function choose(cells) {
  chosen.cells = cells;
  board.lights.chosen = cells;
  paint();
}

/**
 * A button that acts at the cursor, and leaves the keyboard with the board.
 * @param {string} label
 * @param {(spot: Spot) => void} act
 */
export function keyButton(label, act) {
  return button(label, () => {
    notify(board.cursor ? "" : "Pick a place on the board first.");
    if (board.cursor) act(board.cursor);
    byId("board").focus({ preventScroll: true });
  });
}
