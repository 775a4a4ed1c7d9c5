// How to play with a hand, in words.

import {
  canDouble,
  canRuleOut,
  hasAreas,
  hasRectangles,
  inksOf,
  isTyped,
  shadingOf,
  takesSizes,
} from "./hand.js";

/** @type {(hand: import("./hand.js").Hand) => string | undefined} */
function aboutCells(hand) {
  const { cells, lines } = hand;
  if (takesSizes(hand)) return "Pick a cell and then a size, or drag a number on to other cells.";
  if (!cells) return undefined;
  if (isTyped(hand)) return "Pick a cell, and then its symbol.";
  if (cells.lines === "diagonals") return "Stroke a diagonal, click a cell, or type / or \\.";
  if (cells.looks.includes("upper left"))
    return "Click near a corner of a cell for the triangle there.";
  if (lines) return "Click a cell to mark it, and again for the opposite.";
  const drag =
    cells.nothing === null || shadingOf(cells) !== undefined
      ? "Drag to do several."
      : "Drag to rule several out.";
  if (inksOf(cells).length > 1) return `Click a cell for one symbol after another. ${drag}`;
  return `Click a cell to fill it, and again to rule that out. ${drag}`;
}

/** @type {(hand: import("./hand.js").Hand) => string | undefined} */
function aboutLines(hand) {
  const { lines, outline } = hand;
  if (outline.has_dominoes) return "Drag over two cells to lay a domino, and again to lift it.";
  if (!lines) return undefined;
  if (takesSizes(hand)) return "Drag along the grid to draw borders.";
  if (hasRectangles(hand))
    return "Drag from corner to corner of a rectangle, or along the grid to draw borders.";
  if (hasAreas(hand))
    return "Drag along the grid to draw borders, or over the cells of an area to outline it.";
  if (canDouble(hand))
    return "Drag from one end towards the other for a line, and again for two. Ruling out on one line says that it stays one.";
  return "Drag to draw a line, and over it again to erase it.";
}

/**
 * @param {import("./hand.js").Hand} hand
 * @param {boolean} hasStrokes
 * @param {boolean} isTouch
 */
export function guideTo(hand, hasStrokes, isTouch) {
  const sentences = [aboutCells(hand), aboutLines(hand)];
  if (isTouch) {
    if (canRuleOut(hand)) sentences.push("A long tap rules out.");
    if (hasStrokes)
      sentences.push("A swipe up or down scrolls, unless Draw is on or your finger rests first.");
    sentences.push("Two fingers zoom.");
  } else {
    if (canRuleOut(hand)) sentences.push("The right button rules out.");
    const keys = [
      isTyped(hand) ? "Enter switches pencil marks" : canRuleOut(hand) && "Enter switches Rule out",
      !isTyped(hand) && "Space clicks",
      hasStrokes && "Shift and the arrows drag",
      hasAreas(hand) && "C moves between cells and corners",
    ];
    sentences.push(`Keys: ${keys.filter(Boolean).join(", ")}, and Delete erases.`);
  }
  const all = sentences.flatMap((sentence) => sentence ?? []);
  return isTouch ? all.map((it) => it.replace("Click", "Tap").replace("click", "tap")) : all;
}
