// What a player's pointer and keys act on. It follows from the puzzle's layers, so no family is known here.

import { spotAt, spotOf } from "./board.js";
import { PENCIL } from "./game.js";
import { placeIn } from "./places.js";

/**
 * @typedef {import("./view.js").Layer} Layer
 * @typedef {import("./board.js").Spot} Spot
 * @typedef {object} Hand
 * @property {import("./view.js").Outline} outline
 * @property {Layer} [cells]
 * @property {Layer} [lines]
 * @property {Record<string, string>} entries
 * @typedef {{place: string, from: Spot, to: Spot, isFixed: boolean}} Edge
 */

/** @type {(outline: import("./view.js").Outline) => Layer[]} */
const layersOf = (outline) => outline.layers.filter((layer) => layer.symbols.length > 1);

/**
 * The layers that need a tool each. Cells and the lines between them need none, since a click is
 * for the one and a stroke for the other.
 * @param {import("./view.js").Outline} outline
 */
export function toolsOf(outline) {
  const [first, second, third] = layersOf(outline);
  return !second || (!third && !first.joins && second.joins === "cells") ? [] : layersOf(outline);
}

/**
 * The layers that a tool acts on. Without one of that name, it is the first.
 * @param {import("./view.js").Outline} outline
 * @param {string} tool
 */
export function layersUnder(outline, tool) {
  const chosen = toolsOf(outline).find(({ name }) => name === tool) ?? toolsOf(outline)[0];
  const own = chosen ? [chosen] : layersOf(outline);
  const hasCells = (/** @type {Layer} */ layer) =>
    !layer.joins && (layer.fixed.length < outline.rows * outline.columns || !outline.has_dominoes);
  return { cells: own.find(hasCells), lines: own.find((layer) => layer.joins) };
}

/** @type {(layer: Layer) => string[]} */
export const symbolsOf = (layer) => layer.symbols.map(([name]) => name);

/** The symbols that put something in a cell. @type {(layer: Layer) => string[]} */
export const inksOf = (layer) => symbolsOf(layer).filter((symbol) => symbol !== layer.nothing);

/** The symbol that a stroke paints, if one comes in runs. @type {(layer: Layer) => string | undefined} */
export const shadingOf = (layer) =>
  symbolsOf(layer).find((_, at) => ["shade", "ship", "mercury"].includes(layer.looks[at]));

/** Whether symbols are typed, since there are too many to click through. @type {(hand: Hand) => boolean} */
export const isTyped = ({ cells }) =>
  cells !== undefined && cells.symbols.length > 2 && cells.looks.includes("text");

/** @type {(hand: Hand) => boolean} */
export const takesSizes = ({ outline, lines }) =>
  outline.sizes !== null && lines?.lines === "borders";

/** Whether a stroke can go through cells to make an area. @type {(hand: Hand) => boolean} */
export const hasAreas = ({ lines }) => lines?.lines === "borders";

/** @type {(hand: Hand) => boolean} */
export const hasRectangles = (hand) => hasAreas(hand) && hand.outline.has_rectangles;

/** @type {(hand: Hand) => boolean} */
export const canDouble = ({ lines }) => lines !== undefined && lines.symbols.length > 2;

/** Whether the other button has anything to rule out. @type {(hand: Hand) => boolean} */
export const canRuleOut = ({ outline, cells, lines }) =>
  lines !== undefined || outline.has_dominoes || typeof cells?.nothing === "string";

/** The place of a cell's entry, unless it takes none. @type {(hand: Hand, spot: Spot | undefined) => string | undefined} */
export function placeAt(hand, spot) {
  if (!spot) return undefined;
  if (takesSizes(hand)) {
    const isBlank =
      !(spot.name in (hand.outline.sizes ?? {})) && !hand.outline.holes.includes(spot.name);
    return isBlank ? `size(${spot.name})` : undefined;
  }
  const { cells } = hand;
  return cells && !cells.fixed.includes(spot.name) ? placeIn(cells, spot.name) : undefined;
}

/** @type {WeakMap<Layer, Map<string, Edge>>} */
const known = new WeakMap();

/** The places for the lines of a layer, by the names of their ends. @param {Layer} lines */
export function edgesOf(lines) {
  let edges = known.get(lines);
  if (edges) return edges;
  edges = new Map();
  const fixed = new Set(lines.fixed);
  for (const ends of lines.edges) {
    const [from, to] = ends.map((end) => spotOf(end, lines.joins ?? "cells"));
    const [place, isFixed] = [placeIn(lines, ...ends), fixed.has(ends.join())];
    if (from && to) edges.set(ends.join(), { place, from, to, isFixed });
  }
  known.set(lines, edges);
  return edges;
}

/** In reading order. @type {(one: Spot, other: Spot) => string} */
function namesOf(one, other) {
  const ends = one.x + one.y < other.x + other.y ? [one, other] : [other, one];
  return ends.map(({ name }) => name.replace("corner ", "")).join();
}

/** @type {(lines: Layer, one: Spot | undefined, other: Spot | undefined) => Edge | undefined} */
export const edgeJoining = (lines, one, other) =>
  one && other && edgesOf(lines).get(namesOf(one, other));

/** The edges along the sides of a cell, each with the row and column beyond it. @type {(lines: Layer, cell: Spot) => [Edge, number, number][]} */
export function sidesOf(lines, { row, column }) {
  const corner = (down = 0, right = 0) => spotAt(row + down, column + right, "corners");
  /** @type {[Edge | undefined, number, number][]} */
  const sides = [
    [edgeJoining(lines, corner(), corner(0, 1)), row - 1, column],
    [edgeJoining(lines, corner(), corner(1, 0)), row, column - 1],
    [edgeJoining(lines, corner(1, 0), corner(1, 1)), row + 1, column],
    [edgeJoining(lines, corner(0, 1), corner(1, 1)), row, column + 1],
  ];
  return sides.flatMap(([edge, ...beyond]) => (edge ? [[edge, ...beyond]] : []));
}

/** @type {(one: Spot, other: Spot) => string} */
export const dominoOn = (one, other) => `domino(${namesOf(one, other)})`;

/** The note that no domino lies in a place. @type {(domino: string) => string} */
export const wallAcross = (domino) => PENCIL + domino;

/** The player's dominoes and singles that cover any of some cells. @type {(hand: Hand, ...cells: Spot[]) => string[]} */
export function piecesOn({ entries }, ...cells) {
  return Object.keys(entries).filter((place) => {
    const names = place.match(/^(?:domino|single)\((.*)\)$/)?.[1].split(",") ?? [];
    return cells.some((cell) => names.includes(cell.name));
  });
}
