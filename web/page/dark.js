// The colours of a picture on dark paper.
//
// Ink turns light and paper dark. But a black stone must stay black and a white pearl white, so things
// that lie on the paper keep their colours, and so does all that is written on them.

import { CELL } from "./shapes.js";

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

const [PAPER, INK, BLACK] = ["#30343c", "#e8e8e6", "#08090b"];
const ENTERED = "#1f5fbf";

/** What stands for each colour that the server draws with. Greys are worked out. @type {Record<string, string>} */
const ON_DARK = {
  // What is entered, in each layer of lines.
  [ENTERED]: "#8ab8ff",
  "#d9640f": "#f5a05c",
  "#23854a": "#6fd097",
  "#8e3fb8": "#cf93f0",
  // Shading, first as it is entered and then as it is given.
  "#93a3c2": "#6479a6",
  "#c3ccde": "#566688",
  "#f9e29a": "#7a6a2c",
  "#f7c6dc": "#80506a",
  "#bfe3bd": "#47704a",
  "#e0b93c": "#967a1c",
  "#e388b1": "#a5507a",
  "#7fbf7c": "#3f8a45",
  // Dominoes, given and entered.
  "#f1e4c3": "#57503c",
  "#f4f8fe": "#364560",
  // The tints of regions.
  "#e3eefb": "#33435a",
  "#fdeedd": "#54452f",
  "#e4f4e2": "#364d38",
  "#f6e4f1": "#503a4c",
  "#fbf7d9": "#4d4b2e",
  "#e6e4f8": "#403d5e",
};

/** From 0 for black to 255 for white, if a colour is a grey. @param {string} colour */
function greyOf(colour) {
  if (colour === "white") return 255;
  const [, channel] = colour.match(/^#(..)\1\1$/) ?? [];
  return channel ? Number.parseInt(channel, 16) : undefined;
}

/** @param {string} colour */
function onDark(colour) {
  const grey = greyOf(colour);
  if (grey === undefined) return ON_DARK[colour];
  return `color-mix(in srgb, ${PAPER} ${Math.round((100 * grey) / 255)}%, ${INK})`;
}

/** @type {(colour: string) => boolean} */
const isBlack = (colour) => (greyOf(colour) ?? 255) < 48;

/** Whether a shape is a stone, a block or the like, rather than ink or paper. @param {Element} shape */
function isThing(shape) {
  const [fill, stroke] = ["fill", "stroke"].map((name) => shape.getAttribute(name) ?? "none");
  if (shape.tagName === "text" || fill === "none") return false;
  // A stone that a player has put down is outlined in the player's colour.
  if (stroke === ENTERED) return true;
  if (fill in ON_DARK) return false;
  if (greyOf(fill) === undefined) return true;
  // Dots, and the small squares of a fleet, would be lost if they stayed black.
  if (isBlack(fill))
    return Number(shape.getAttribute("r")) > 3 || Number(shape.getAttribute("width")) > CELL / 4;
  // The bulb of an arrow has a grey outline, and a shape of any colour a dashed one.
  return greyOf(fill) === 255 && isBlack(stroke) && !shape.hasAttribute("stroke-dasharray");
}

/** @type {(outer: DOMRect, inner: DOMRect) => boolean} */
function holds(outer, inner) {
  const [x, y] = [inner.x + inner.width / 2, inner.y + inner.height / 2];
  const isSmaller = inner.width <= outer.width + 1 && inner.height <= outer.height + CELL / 4;
  return (
    isSmaller &&
    outer.x < x &&
    x < outer.x + outer.width &&
    outer.y < y &&
    y < outer.y + outer.height
  );
}

/**
 * The cells under a box. A mark on a corner is in four, and its text may be in any of them.
 * @param {DOMRect} box
 */
function cellsUnder({ x, y, width, height }) {
  const span = (/** @type {number} */ from, /** @type {number} */ length) => {
    const [first, last] = [from, from + length].map((end) => Math.floor(end / CELL));
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  };
  return span(x, width).flatMap((column) => span(y, height).map((row) => `${column},${row}`));
}

/** @type {(box: DOMRect) => string} */
const cellOf = ({ x, y, width, height }) =>
  [x + width / 2, y + height / 2].map((middle) => Math.floor(middle / CELL)).join();

/**
 * Gives each shape a second colour, which a light scheme and a printer pass over.
 * @param {SVGSVGElement} svg It must be on the page, so that it can be measured.
 */
export function darken(svg) {
  const shapes = /** @type {SVGGraphicsElement[]} */ ([...svg.querySelectorAll("[fill]")]);
  // All are measured before any is changed, since each change would lay the picture out anew.
  const boxes = shapes.map((shape) => shape.getBBox());
  /** @type {Map<string, DOMRect[]>} */
  const things = new Map();
  for (const [at, shape] of shapes.entries()) {
    const [fill, stroke] = ["fill", "stroke"].map((name) => shape.getAttribute(name) ?? "none");
    const below = things.get(cellOf(boxes[at])) ?? [];
    const isOnThing = below.some((thing) => holds(thing, boxes[at]));
    /** @type {(name: string, light: string, dark: string | undefined) => void} */
    const recolour = (name, light, dark) => {
      if (dark) shape.style.setProperty(name, `light-dark(${light}, ${dark})`);
    };
    if (isThing(shape)) {
      // The small figures of further layers are measured from their own middle.
      for (const cell of shape.closest("[transform]") ? [] : cellsUnder(boxes[at]))
        things.set(cell, [...(things.get(cell) ?? []), boxes[at]]);
      if (isBlack(fill)) recolour("fill", fill, BLACK);
      if (isBlack(fill) && shape.tagName === "circle") recolour("stroke", stroke, "#9da2ab");
      if (stroke === ENTERED) recolour("stroke", stroke, onDark(stroke));
    } else if (!isOnThing) {
      recolour("fill", fill, onDark(fill));
      recolour("stroke", stroke, onDark(stroke));
    }
  }
}
