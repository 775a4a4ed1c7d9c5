// How large the board is shown, and which part of it. At a zoom of 1, all of it fits.

import { button, byId, make } from "./dom.js";
import { CELL } from "./shapes.js";

/** @typedef {import("./shapes.js").Point} Point */

/** In pixels: cells that are small enough to call for the buttons, and the largest that zooming makes. */
const [SMALL_CELL, LARGEST_CELL] = [32, 80];
const STEP = 1.6;

const frame = byId("board");
let zoom = 1;
/** The rows and columns of the board that the zoom was chosen for. */
let size = "";

/** @type {(sign: string, label: string, factor: number) => HTMLButtonElement} */
const control = (sign, label, factor) =>
  Object.assign(
    button(sign, () => zoomBy(factor)),
    { ariaLabel: label, title: label },
  );
const [smaller, larger] = [control("−", "Zoom out", 1 / STEP), control("+", "Zoom in", STEP)];
const controls = make("span", { id: "zoom", hidden: true }, smaller, larger);
byId("undo").before(controls);

const cellWidth = () => CELL * (frame.querySelector("svg")?.getScreenCTM()?.a ?? 1);

function showControls() {
  controls.hidden = zoom === 1 && cellWidth() >= SMALL_CELL;
  smaller.disabled = zoom === 1;
}
new ResizeObserver(showControls).observe(frame);

/**
 * Takes in a new picture. The zoom stays while the board has the same size.
 * @param {number} aspect Its width over its height.
 * @param {string} boardSize
 */
export function fit(aspect, boardSize) {
  if (boardSize !== size) [size, zoom] = [boardSize, 1];
  frame.style.setProperty("--aspect", String(aspect));
  frame.style.setProperty("--zoom", String(zoom));
  showControls();
}

/**
 * Takes hold of the picture at a point on the screen. What it gives back zooms by a factor, and
 * brings the part that is held to another point, as far as the board can be panned.
 * @param {Point} at
 * @returns {(factor: number, to: Point) => void}
 */
export function grip(at) {
  const measure = () => (frame.querySelector("svg") ?? frame).getBoundingClientRect();
  const before = measure();
  const [across, down] = [(at.x - before.x) / before.width, (at.y - before.y) / before.height];
  return (factor, to) => {
    zoom = Math.max(1, zoom * Math.min(factor, Math.max(1, LARGEST_CELL / cellWidth())));
    // Steps in and out again leave a rounding error, which would bring scroll bars.
    if (zoom < 1.001) zoom = 1;
    frame.style.setProperty("--zoom", String(zoom));
    const { x, y, width, height } = measure();
    frame.scrollBy(x + across * width - to.x, y + down * height - to.y);
    showControls();
  };
}

/**
 * @param {number} factor
 * @param {Point} [about] The point on the screen that stays where it is.
 */
function zoomBy(factor, about) {
  const { x, y, width, height } = frame.getBoundingClientRect();
  const at = about ?? { x: x + width / 2, y: y + height / 2 };
  grip(at)(factor, at);
}

/** Pans no further than it takes to see a part of the picture. @param {Element | null} part */
export function reveal(part) {
  if (!part || zoom === 1) return;
  const [view, box] = [frame.getBoundingClientRect(), part.getBoundingClientRect()];
  const margin = cellWidth();
  frame.scrollBy(
    Math.min(0, box.left - margin - view.left) || Math.max(0, box.right + margin - view.right),
    Math.min(0, box.top - margin - view.top) || Math.max(0, box.bottom + margin - view.bottom),
  );
}

// A pinch on a touchpad comes as the wheel with Ctrl.
frame.addEventListener(
  "wheel",
  (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const turn = Math.max(-30, Math.min(30, event.deltaY));
    zoomBy(Math.exp(-turn / 100), { x: event.clientX, y: event.clientY });
  },
  { passive: false },
);
