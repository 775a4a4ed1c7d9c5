// What Play draws over the server's picture: a stroke while it is being made, and notes about dominoes.

import { PENCIL } from "./game.js";
import { readPlace } from "./places.js";
import { bar, CELL, midpoint, shape, square } from "./shapes.js";

/** @typedef {import("./view.js").Outline} Outline */

/** The side between two cells. @type {(spots: import("./shapes.js").Point[], kind: string) => Element} */
function wall([one, other], kind) {
  const { x, y } = midpoint(one, other);
  const [across, down] = one.y === other.y ? [0, 0.4 * CELL] : [0.4 * CELL, 0];
  return bar({ x: x - across, y: y - down }, { x: x + across, y: y + down }, kind, 3);
}

/** @type {(outline: Outline, place: string, value: string | undefined) => Element | undefined} */
function change(outline, place, value) {
  const { layer, spots, word } = readPlace(outline, place.replace(PENCIL, ""));
  const [from, to = from] = spots;
  if (!from) return undefined;
  const kind = value === undefined ? "erased" : "sketch";
  if (place.startsWith(PENCIL)) return word === "domino" ? wall(spots, kind) : undefined;
  if (value === layer?.nothing) return square(midpoint(from, to), kind, 8);
  if (layer?.joins) return bar(from, to, kind, value === "1" ? 4 : 12);
  if (layer?.lines === "diagonals" && value) {
    const [half, rise] = [CELL / 2, value === "/" ? CELL : -CELL];
    return shape("path", {
      class: "sketch",
      d: `M${from.x - half} ${from.y + rise / 2}l${CELL} ${-rise}`,
    });
  }
  return bar(from, to, value === undefined ? kind : "chosen", CELL - 4);
}

/** @type {(outline: Outline, move: import("./strokes.js").Move) => Element[]} */
export function sketchOf(outline, { changes, area = [] }) {
  const shapes = area.map((cell) => square(cell, "chosen"));
  for (const [place, value] of Object.entries(changes)) {
    const drawn = change(outline, place, value);
    if (drawn) shapes.push(drawn);
  }
  // The count stands in the first cell, where the hand is least likely to hide it.
  if (area.length > 1) {
    const at = { x: area[0].x - 13, y: area[0].y - 9 };
    shapes.push(shape("text", { class: "pencil", "font-size": 14, ...at }, String(area.length)));
  }
  return shapes;
}

/** The walls that rule dominoes out. @type {(outline: Outline, entries: Record<string, string>) => Element[]} */
export function wallsOf(outline, entries) {
  const notes = Object.keys(entries).filter((place) => place.startsWith(`${PENCIL}domino(`));
  const ends = notes.map((note) => readPlace(outline, note.slice(PENCIL.length)).spots);
  return ends.filter((spots) => spots.length === 2).map((spots) => wall(spots, "noted"));
}

/** A folded corner, which says that what is typed in a cell is pencilled. @param {import("./shapes.js").Point} cell */
export const pencilSign = ({ x, y }) =>
  shape("path", { class: "noted pencilling", d: `M${x + 22} ${y + 22}h-14l14 -14z` });
