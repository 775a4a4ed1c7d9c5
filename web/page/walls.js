// The tool that draws walls along the grid's lines. The server works out which rooms they make.

import { CELL, spotAt } from "./board.js";
import { button, byId, row } from "./dom.js";
import { expected, send } from "./edits.js";
import { shown } from "./inventory.js";
import { choose, withKeys } from "./tool.js";

/** @typedef {import("./board.js").Spot} Spot */

/** So near a corner, a click could be meant for any of four walls. */
const AT_CORNER = CELL / 10;

/** The corners that the stroke has been through. @type {Spot[]} */
let path = [];

/**
 * The name of the wall between two corners, unless they are no neighbours or it is part of the rim.
 * @type {(a: Spot | undefined, b: Spot | undefined) => string | undefined}
 */
function wallBetween(a, b) {
  if (!a || !b || Math.abs(a.row - b.row) + Math.abs(a.column - b.column) !== 1) return undefined;
  const { rows, columns } = shown.view.outline;
  const isRim = a.row === b.row ? a.row % rows === 0 : a.column % columns === 0;
  const [first, second] = a.row + a.column < b.row + b.column ? [a, b] : [b, a];
  return isRim ? undefined : `${first.name}-${second.name.replace("corner ", "")}`;
}

/** The side of a cell that is nearest to a point. @param {import("./board.js").Point} point */
function wallNear({ x, y }) {
  const [row, column] = [y / CELL, x / CELL];
  const [down, across] = [row, column].map((at) => CELL * Math.abs(at - Math.round(at)));
  if (Math.max(down, across) < AT_CORNER) return undefined;
  const corner = (/** @type {number} */ row, /** @type {number} */ column) =>
    spotAt(row, column, "corners");
  if (across < down) {
    const [top, line] = [Math.floor(row), Math.round(column)];
    return wallBetween(corner(top, line), corner(top + 1, line));
  }
  const [line, left] = [Math.round(row), Math.floor(column)];
  return wallBetween(corner(line, left), corner(line, left + 1));
}

const wallsOnPath = () => path.flatMap((corner, at) => wallBetween(path[at - 1], corner) ?? []);

/** @param {string} wall */
const stands = (wall) =>
  expected.has(wall) ? expected.get(wall) : shown.view.inventory.walls?.standing.includes(wall);

/** @type {(walls: string[], areBuilt: boolean) => void} */
function change(walls, areBuilt) {
  for (const wall of walls) expected.set(wall, areBuilt ? "wall" : null);
  if (walls.length > 0) send([{ walls: [walls, areBuilt] }]);
}

function reset() {
  path = [];
  choose([]);
}

/** A stroke erases only if it runs along walls all the way, so an outline may share some with others. */
function finish() {
  const walls = wallsOnPath();
  change(walls, !walls.every(stands));
  reset();
}

// The arrow keys make one stroke for as long as Shift is down.
byId("board").addEventListener(
  "keyup",
  ({ key }) => key === "Shift" && path.length > 0 && finish(),
);

/** @type {(walls: import("./inventory.js").Walls) => import("./tool.js").Tool} */
export const wallTool = ({ make_rooms, loose }) => ({
  name: "wall",
  places: "corners",
  swipe: "draws",
  advice: [
    make_rooms ? "Walls that close make a room." : "",
    "Drag along the grid's lines, or pick one side of a cell. Do so again to erase.",
    withKeys("Shift and the arrows draw too."),
  ].join(" "),
  controls: () => [
    make_rooms && loose.length > 0 && row(button("Erase loose walls", () => change(loose, false))),
  ],
  click(_, point, isOther) {
    const wall = wallNear(point);
    reset();
    if (wall) change([wall], !isOther && !stands(wall));
  },
  drag(from, to, isFirst) {
    if (isFirst && path.at(-1)?.name !== from.name) path = [from];
    if (path.at(-2)?.name === to.name) path.pop();
    else path.push(to);
    choose(wallsOnPath());
  },
  release: finish,
  reset,
});
