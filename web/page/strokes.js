// What a stroke does. Each gesture is worked out from all the points so far, so it can be shown as it grows.

import { spotAt, spotNear } from "./board.js";
import { JUST_ONE } from "./game.js";
import {
  canDouble,
  dominoOn,
  edgeJoining,
  edgesOf,
  hasAreas,
  hasRectangles,
  inksOf,
  isTyped,
  piecesOn,
  placeAt,
  shadingOf,
  sidesOf,
  takesSizes,
  wallAcross,
} from "./hand.js";
import { CELL, distance } from "./shapes.js";
import { distanceFromGrid, finely, isAslant, LEAVING, spotsAlong, wayOf } from "./trail.js";

/**
 * @typedef {import("./hand.js").Hand} Hand
 * @typedef {import("./hand.js").Edge} Edge
 * @typedef {import("./view.js").Layer} Layer
 * @typedef {import("./board.js").Spot} Spot
 * @typedef {import("./shapes.js").Point} Point
 * @typedef {object} Move
 * @property {import("./game.js").Changes} changes
 * @property {Spot[]} [area] The cells that it goes round.
 * @property {string} [refusal] Why it does nothing.
 * @typedef {(points: Point[]) => Move} Gesture
 */

/**
 * Puts a value in those places that are empty. If there are none, it takes that value out.
 * @param {Hand} hand
 * @param {(string | undefined)[]} passed
 * @param {string} value
 * @returns {Move}
 */
function spread({ entries }, passed, value) {
  const places = passed.flatMap((place) => place ?? []);
  const empty = places.filter((place) => !(place in entries));
  if (empty.length > 0) return { changes: Object.fromEntries(empty.map((it) => [it, value])) };
  const own = places.filter((place) => entries[place] === value);
  // A stroke that also meets other entries was meant to draw, and found no room.
  if (own.length < places.length) return { changes: {} };
  return { changes: Object.fromEntries(own.map((place) => [place, undefined])) };
}

/** @type {<T>(items: T[]) => [T, T][]} */
const pairsOf = (items) => items.slice(1).map((item, at) => [items[at], item]);

/** @type {(edge: Edge | undefined) => string | undefined} */
const openPlace = (edge) => (edge?.isFixed ? undefined : edge?.place);

/**
 * A run of cells. Lamps, stars and their like do not come in runs, so there a stroke rules out.
 * @type {(hand: Hand, cells: Layer, isOther: boolean) => Gesture}
 */
const run = (hand, cells, isOther) => (points) => {
  const places = spotsAlong(points, "cells").map((spot) => placeAt(hand, spot));
  if (places.length < 2) return { changes: {} };
  const [first, second = first] = inksOf(cells);
  if (cells.nothing === null) {
    return spread(hand, places, isOther ? second : (hand.entries[places[0] ?? ""] ?? first));
  }
  return spread(hand, places, isOther ? cells.nothing : (shadingOf(cells) ?? cells.nothing));
};

/** Each cell that a stroke crosses aslant gets that diagonal. @type {(hand: Hand) => Gesture} */
const diagonals = (hand) => (points) => {
  /** @type {Map<string, Point>} */
  const ways = new Map();
  for (const [from, to] of pairsOf(finely(points))) {
    const place = placeAt(hand, spotNear(to, "cells"));
    if (!place) continue;
    const { x, y } = ways.get(place) ?? { x: 0, y: 0 };
    ways.set(place, { x: x + to.x - from.x, y: y + to.y - from.y });
  }
  // A stroke that is a little off also clips the corners of other cells.
  const reach = (/** @type {Point} */ { x, y }) => Math.min(Math.abs(x), Math.abs(y));
  const least = Math.max(0.25 * CELL, 0.55 * Math.max(0, ...[...ways.values()].map(reach)));
  const crossed = [...ways].filter(([, way]) => reach(way) >= Math.min(least, 0.42 * CELL));
  return {
    changes: Object.fromEntries(
      crossed.map(([place, { x, y }]) => [place, x * y > 0 ? "\\" : "/"]),
    ),
  };
};

/** Each pass adds a line where lines can be doubled. @type {(hand: Hand, places: (string | undefined)[], isOther: boolean) => Move} */
function overEdges(hand, places, isOther) {
  if (isOther || !canDouble(hand)) return spread(hand, places, isOther ? "0" : "1");
  /** @type {Move["changes"]} */
  const changes = {};
  for (const place of places.flatMap((place) => place ?? [])) {
    const entry = hand.entries[place];
    if (entry === undefined) changes[place] = "1";
    else if (entry !== "0" && entry !== JUST_ONE) changes[place] = entry === "1" ? "2" : undefined;
  }
  return { changes };
}

/** @type {(hand: Hand, lines: Layer, isOther: boolean) => Gesture} */
const line = (hand, lines, isOther) => (points) => {
  const steps = pairsOf(spotsAlong(points, lines.joins ?? "cells"));
  return overEdges(
    hand,
    steps.map((ends) => openPlace(edgeJoining(lines, ...ends))),
    isOther,
  );
};

/**
 * From mark to mark. It is enough to set out towards the next.
 * @type {(hand: Hand, lines: Layer, isOther: boolean) => Gesture}
 */
const spans = (hand, lines, isOther) => (points) => {
  const edges = [...edgesOf(lines).values()];
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  let at =
    ends.find(
      (end) =>
        distance(end, points[0]) < 0.75 * CELL && end.name === spotNear(points[0], "cells")?.name,
    ) ?? ends.find((end) => distance(end, points[0]) < 0.75 * CELL);
  /** @type {Edge[]} */
  const passed = [];
  /** @type {Edge | undefined} */
  let begun;
  for (const point of finely(points)) {
    if (!at) break;
    const [here, way] = [at, wayOf(at, point)];
    const farEnd = (/** @type {Edge} */ { from, to }) => (from.name === here.name ? to : from);
    const leadsThere = (/** @type {Edge} */ edge) => {
      if (edge.from.name !== here.name && edge.to.name !== here.name) return false;
      const { down, right } = wayOf(here, farEnd(edge));
      return down === way.down && right === way.right;
    };
    begun = way.length >= LEAVING ? edges.find(leadsThere) : undefined;
    if (begun && distance(point, farEnd(begun)) < CELL / 2) {
      passed.push(begun);
      [at, begun] = [farEnd(begun), undefined];
    }
  }
  return overEdges(hand, [...passed, begun].map(openPlace), isOther);
};

/** Borders round some cells, and none between them. @type {(hand: Hand, lines: Layer, area: Spot[]) => Move} */
export function enclose({ entries }, lines, area) {
  const inside = new Set(area.map(({ row, column }) => `${row} ${column}`));
  /** @type {Move["changes"]} */
  const changes = {};
  for (const [edge, row, column] of area.flatMap((cell) => sidesOf(lines, cell))) {
    const wanted = inside.has(`${row} ${column}`) ? undefined : "1";
    const entry = entries[edge.place];
    if (!edge.isFixed && entry !== "0" && entry !== wanted) changes[edge.place] = wanted;
  }
  return { changes, area };
}

/** The cells of the rectangle that has the ends of a stroke in opposite corners. @param {Point[]} points */
function rectangle(points) {
  const [from, to] = [points[0], points[points.length - 1]];
  // A stroke from corner to corner of the grid means the cells between those.
  const inset = isAslant(points) ? 0.15 * CELL : 0;
  /** @type {(a: number, b: number) => number[]} */
  const span = (a, b) =>
    [Math.min(a, b) + inset, Math.max(a, b) - inset].map((end) => Math.floor(end / CELL));
  const [[top, bottom], [left, right]] = [span(from.y, to.y), span(from.x, to.x)];
  const cells = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) cells.push(spotAt(row, column, "cells"));
  }
  return cells.flatMap((cell) => cell ?? []);
}

/**
 * A stroke along the grid draws borders, and one through cells makes an area of them.
 * @type {(hand: Hand, lines: Layer, isOther: boolean) => Gesture}
 */
const borders = (hand, lines, isOther) => (points) => {
  const isRectangle = hasRectangles(hand) && !isOther;
  if (isRectangle && isAslant(points)) return enclose(hand, lines, rectangle(points));
  const near = (isRectangle || takesSizes(hand) ? 0.2 : 0.25) * CELL;
  if (distanceFromGrid(points) < near) return line(hand, lines, isOther)(points);
  const spots = spotsAlong(points, "cells", isOther);
  if (spots.length < 2) return { changes: {} };
  if (isRectangle) return enclose(hand, lines, rectangle(points));
  if (isOther) {
    const between = (/** @type {[Spot | undefined, Spot | undefined]} */ [from, to]) =>
      from &&
      sidesOf(lines, from).find(([, row, column]) => row === to?.row && column === to?.column)?.[0];
    return spread(hand, pairsOf(spots).map(between).map(openPlace), "0");
  }
  const first = spots[0]?.name ?? "";
  const size = takesSizes(hand) && (hand.outline.sizes?.[first] ?? hand.entries[`size(${first})`]);
  if (size)
    return spread(
      hand,
      spots
        .slice(1)
        .filter((spot) => spot?.name !== first)
        .map((spot) => placeAt(hand, spot)),
      String(size),
    );
  const cells = new Map(spots.flatMap((spot) => (spot ? [[spot.name, spot]] : [])));
  return enclose(hand, lines, [...cells.values()]);
};

/** Lays a domino or lifts it, or else notes that none lies there. @type {(hand: Hand, one: Spot, other: Spot, isOther: boolean) => Move} */
export function domino(hand, one, other, isOther) {
  const { entries, outline } = hand;
  const place = dominoOn(one, other);
  const wall = wallAcross(place);
  if (place in entries) return { changes: { [place]: undefined } };
  const taken = [one, other].find(({ name }) => outline.laid.includes(name));
  if (taken) return { changes: {}, refusal: `${taken.name} has its piece already.` };
  if ([one, other].some(({ name }) => outline.holes.includes(name))) return { changes: {} };
  if (isOther) return { changes: { [wall]: wall in entries ? undefined : "" } };
  if (wall in entries) return { changes: {}, refusal: "You have ruled that domino out." };
  const lifted = piecesOn(hand, one, other).map((piece) => [piece, undefined]);
  return { changes: { ...Object.fromEntries(lifted), [place]: "" } };
}

/**
 * The gesture that a stroke makes with a hand, if it makes any.
 * @param {Hand} hand
 * @param {boolean} isOther Whether it rules out.
 * @returns {Gesture | undefined}
 */
export function gestureOf(hand, isOther) {
  const { cells, lines, outline } = hand;
  if (lines && hasAreas(hand)) return borders(hand, lines, isOther);
  if (lines) return (lines.lines === "marks" ? spans : line)(hand, lines, isOther);
  if (outline.has_dominoes) {
    return (points) => {
      const [one, other] = spotsAlong(points, "cells");
      return one && other ? domino(hand, one, other, isOther) : { changes: {} };
    };
  }
  if (cells?.lines === "diagonals") return diagonals(hand);
  if (!cells || (isTyped(hand) && cells.nothing === null)) return undefined;
  return run(hand, cells, isOther);
}
