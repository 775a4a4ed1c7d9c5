// What a click does, and what Delete does.

import { spotAt, spotNear } from "./board.js";
import { JUST_ONE, PENCIL } from "./game.js";
import {
  canDouble,
  edgesOf,
  hasAreas,
  hasRectangles,
  inksOf,
  isTyped,
  piecesOn,
  placeAt,
  sidesOf,
  takesSizes,
} from "./hand.js";
import { placeIn } from "./places.js";
import { CELL, distance, midpoint } from "./shapes.js";
import { domino, enclose } from "./strokes.js";
import { wayOf } from "./trail.js";

/**
 * @typedef {import("./hand.js").Hand} Hand
 * @typedef {import("./hand.js").Edge} Edge
 * @typedef {import("./view.js").Layer} Layer
 * @typedef {import("./board.js").Spot} Spot
 * @typedef {import("./shapes.js").Point} Point
 * @typedef {import("./strokes.js").Move} Move
 */

/** Where a cell can be meant too, a click must be so near a side to mean that. */
const NEAR_SIDE = 0.2 * CELL;
/** A click so near the middle of a cell, or a corner, is no nearer to one line than to another. */
const MIDDLE = 0.12 * CELL;
/** The radius of a mark in a circle, such as an island. */
const MARK = 0.42 * CELL;

/** After the last value comes none. @type {(values: string[], value: string | undefined) => string | undefined} */
const after = (values, value) => values[values.indexOf(value ?? "") + 1];

/** @type {(edge: Edge, point: Point) => number} */
function distanceTo({ from, to }, { x, y }) {
  return Math.hypot(Math.max(from.x - x, 0, x - to.x), Math.max(from.y - y, 0, y - to.y));
}

/** @type {(edges: Edge[], away: (edge: Edge) => number, reach: number) => Edge | undefined} */
function nearest(edges, away, reach) {
  let found;
  for (const edge of edges) {
    if (away(edge) < reach) [found, reach] = [edge, away(edge)];
  }
  return found;
}

/** The place for a line that a click means, if it means one. @type {(hand: Hand, lines: Layer, point: Point, isOther: boolean) => Edge | undefined} */
function edgeAt(hand, lines, point, isOther) {
  const edges = [...edgesOf(lines).values()];
  const toLine = (/** @type {Edge} */ edge) => distanceTo(edge, point);
  const isOnEnd = (/** @type {number} */ radius) =>
    edges.some(({ from, to }) => Math.min(distance(from, point), distance(to, point)) < radius);
  if (lines.lines === "marks") {
    // Where two places cross, a line that is there already is the one to change.
    const bias = (/** @type {Edge} */ { place }) =>
      (hand.entries[place] ?? "0") === "0" ? 0 : NEAR_SIDE;
    return isOnEnd(MARK)
      ? undefined
      : nearest(edges, (edge) => toLine(edge) - bias(edge), CELL / 2);
  }
  if (hand.cells) {
    // Lines are drawn by strokes here, so a plain click only changes one that is there.
    const own = edges.filter(({ place }) => isOther || place in hand.entries);
    return nearest(own, ({ from, to }) => distance(midpoint(from, to), point), NEAR_SIDE);
  }
  if (isOnEnd(MIDDLE)) return undefined;
  return nearest(edges, toLine, takesSizes(hand) ? NEAR_SIDE : CELL / 2 - MIDDLE);
}

/** @type {(hand: Hand, edge: Edge, isOther: boolean) => Move} */
function onEdge(hand, { place, isFixed }, isOther) {
  const entry = hand.entries[place];
  if (isFixed) return { changes: {} };
  if (!isOther) {
    const values = canDouble(hand) ? ["1", "2"] : ["1", "0"];
    const isMarked = entry !== undefined && !values.includes(entry);
    return { changes: { [place]: isMarked ? undefined : after(values, entry) } };
  }
  // On one line of two, it is the second that is ruled out.
  if (canDouble(hand) && entry === "1") return { changes: { [place]: JUST_ONE } };
  if (entry === JUST_ONE) return { changes: { [place]: "1" } };
  return { changes: { [place]: entry === "0" ? undefined : "0" } };
}

/** The symbols that plain clicks at a point go through. @type {(cells: Layer, spot: Spot, point: Point) => string[]} */
function cycleAt(cells, spot, point) {
  if (cells.lines === "diagonals") return ["\\", "/"];
  const corner = `${point.y < spot.y ? "upper" : "lower"} ${point.x < spot.x ? "left" : "right"}`;
  const half = distance(spot, point) > MIDDLE && cells.symbols[cells.looks.indexOf(corner)]?.[0];
  const inks = half ? [half] : inksOf(cells);
  return cells.nothing === null ? inks : [...inks, cells.nothing];
}

/** @type {(hand: Hand, cells: Layer, spot: Spot, point: Point, isOther: boolean) => Move} */
function inCell(hand, cells, spot, point, isOther) {
  const place = placeAt(hand, spot);
  if (!place) return { changes: {} };
  const entry = hand.entries[place];
  if (isOther && cells.nothing !== null)
    return { changes: { [place]: entry === cells.nothing ? undefined : cells.nothing } };
  if (isTyped(hand)) return { changes: {} };
  const values = cycleAt(cells, spot, point);
  return { changes: { [place]: after(isOther ? values.toReversed() : values, entry) } };
}

/**
 * @param {Hand} hand
 * @param {Point} point
 * @param {boolean} isOther Whether it rules out.
 * @returns {Move}
 */
export function clickAt(hand, point, isOther) {
  const { cells, lines, outline } = hand;
  const spot = spotNear(point, "cells");
  const edge = lines && edgeAt(hand, lines, point, isOther);
  if (edge) return onEdge(hand, edge, isOther);
  if (!spot) return { changes: {} };
  if (outline.has_dominoes && (isOther || !cells)) {
    const { down, right, length } = wayOf(spot, point);
    const other = spotAt(spot.row + down, spot.column + right, "cells");
    if (other && length > (cells ? CELL / 2 - NEAR_SIDE : MIDDLE))
      return domino(hand, spot, other, isOther);
  }
  if (lines && hasRectangles(hand) && !isOther && wayOf(spot, point).length <= MIDDLE)
    return enclose(hand, lines, [spot]);
  return cells ? inCell(hand, cells, spot, point, isOther) : { changes: {} };
}

/**
 * Erases one sort of thing at the cursor: what is known to be `wrong`, or else the first that there
 * is of a cell's entry, its piece and its lines.
 * @param {Hand} hand
 * @param {Spot} spot A cell or a corner.
 * @param {string[]} wrong
 * @returns {Move}
 */
export function eraseAt(hand, spot, wrong) {
  const { cells, lines, entries } = hand;
  // Even a cell that takes no entry may have one, from a game that is older than that rule.
  const own = cells ? placeIn(cells, spot.name) : `size(${spot.name})`;
  const ending = [...(lines ? edgesOf(lines).values() : [])].filter(
    ({ from, to }) => from.name === spot.name || to.name === spot.name,
  );
  const isCell = !spot.name.startsWith("corner");
  const edges =
    lines && hasAreas(hand) && isCell ? sidesOf(lines, spot).map(([edge]) => edge) : ending;
  const sorts = [[own, PENCIL + own], piecesOn(hand, spot), edges.map(({ place }) => place)];
  const filled = [sorts.flat().filter((place) => wrong.includes(place)), ...sorts]
    .map((places) => places.filter((place) => place in entries))
    .find((places) => places.length > 0);
  return { changes: Object.fromEntries((filled ?? []).map((place) => [place, undefined])) };
}
