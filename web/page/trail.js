// The geometry of a stroke, which is given as the points that the pointer has passed.

import { spotAt } from "./board.js";
import { CELL, distance } from "./shapes.js";

/** @typedef {import("./shapes.js").Point} Point */

/** So far from a spot, a stroke has left it for the next. Being past half way, it lets a hand waver. */
export const LEAVING = 0.65 * CELL;

/** The same stroke in small steps, since a quick pointer leaps over whole cells. @param {Point[]} points */
export function finely(points) {
  const fine = [points[0]];
  for (const [at, to] of points.slice(1).entries()) {
    const from = points[at];
    const steps = Math.ceil(distance(from, to) / (CELL / 12));
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      fine.push({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    }
  }
  return fine;
}

/** One step along a row or a column, whichever is nearer to the way. @type {(from: Point, to: Point) => {down: number, right: number, length: number}} */
export function wayOf(from, to) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Math.abs(x) > Math.abs(y)) return { down: 0, right: Math.sign(x), length: Math.abs(x) };
  return { down: Math.sign(y), right: 0, length: Math.abs(y) };
}

/**
 * The cells or corners that a stroke passes, each beside the one before. Off the board they are missing.
 * @param {Point[]} points
 * @param {"cells" | "corners"} places
 * @param {boolean} canRetreat Whether going back takes back the last step.
 */
export function spotsAlong(points, places, canRetreat = true) {
  const offset = places === "cells" ? CELL / 2 : 0;
  const snap = (/** @type {number} */ length) =>
    Math.round((length - offset) / CELL) * CELL + offset;
  const fine = finely(points);
  let start = fine[0];
  const later = fine.find((point) => distance(start, point) > CELL / 4);
  if (places === "corners" && later) {
    // A stroke that starts about the middle of a side means that side too.
    const { down, right } = wayOf(start, later);
    start = { x: start.x - right * 0.15 * CELL, y: start.y - down * 0.15 * CELL };
  }
  const trail = [{ x: snap(start.x), y: snap(start.y) }];
  for (const point of fine) {
    const at = trail[trail.length - 1];
    const { down, right, length } = wayOf(at, point);
    if (length < LEAVING) continue;
    const [next, before] = [{ x: at.x + right * CELL, y: at.y + down * CELL }, trail.at(-2)];
    if (canRetreat && before && distance(before, next) === 0) trail.pop();
    else trail.push(next);
  }
  return trail.map(({ x, y }) => spotAt((y - offset) / CELL, (x - offset) / CELL, places));
}

/** How far a stroke keeps on average from the grid lines that run its way. @param {Point[]} points */
export function distanceFromGrid(points) {
  const off = (/** @type {number} */ length) => Math.abs(length - Math.round(length / CELL) * CELL);
  const fine = finely(points);
  let [sum, length] = [0, 0];
  for (const [at, to] of fine.slice(1).entries()) {
    const [across, down] = [Math.abs(to.x - fine[at].x), Math.abs(to.y - fine[at].y)];
    sum += across * off(to.y) + down * off(to.x);
    length += across + down;
  }
  return length > 0 ? sum / length : 0;
}

/** Whether a stroke is about straight, and goes both down and across. @param {Point[]} points */
export function isAslant(points) {
  const [from, to] = [points[0], points[points.length - 1]];
  const [x, y] = [to.x - from.x, to.y - from.y];
  const aside = (/** @type {Point} */ point) =>
    Math.abs((point.x - from.x) * y - (point.y - from.y) * x) / distance(from, to);
  const isWide = Math.min(Math.abs(x), Math.abs(y)) > CELL / 2;
  return isWide && points.every((point) => aside(point) < CELL / 2);
}
