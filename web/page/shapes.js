// The SVG elements that the page lays over a picture.

/** @typedef {{x: number, y: number}} Point */

/** The side of a cell, in the units of a picture. */
export const CELL = 48;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

/**
 * A rounded box that has two points in it, and half its `thickness` to spare on every side.
 * @type {(from: Point, to: Point, kind: string, thickness: number) => Element}
 */
export const bar = (from, to, kind, thickness) =>
  shape("rect", {
    class: kind,
    x: Math.min(from.x, to.x) - thickness / 2,
    y: Math.min(from.y, to.y) - thickness / 2,
    width: Math.abs(from.x - to.x) + thickness,
    height: Math.abs(from.y - to.y) + thickness,
    rx: 5,
  });

/** @type {(at: Point, kind: string, side?: number) => Element} */
export const square = (at, kind, side = CELL) => bar(at, at, kind, side);

/** The x, y, width and height in a name such as box 0 0 96 48. @param {string} name */
export const readBox = (name) => name.split(" ").slice(1).map(Number);

/** @type {(from: Point, to: Point) => Point} */
export const midpoint = (from, to) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(from.x - to.x, from.y - to.y);

/**
 * Words in a cell, in rows that let them be as large as can be.
 * @param {Point} at
 * @param {string[]} words
 */
export function pencilMarks(at, words) {
  const [ROOM, LARGEST, LETTER_WIDTH] = [CELL - 8, 13, 0.62];
  let best = { size: 0, lines: [""] };
  for (let inLine = 1; inLine <= words.length; inLine++) {
    const lines = [];
    for (let first = 0; first < words.length; first += inLine)
      lines.push(words.slice(first, first + inLine).join(" "));
    const letters = Math.max(...lines.map((line) => line.length));
    const size = Math.min(LARGEST, ROOM / lines.length, ROOM / letters / LETTER_WIDTH);
    if (size >= best.size) best = { size, lines };
  }
  const { size, lines } = best;
  return lines.map((line, row) => {
    const y = at.y + size * (row - (lines.length - 1) / 2 + 0.35);
    return shape("text", { class: "pencil", x: at.x, y, "font-size": size }, line);
  });
}
