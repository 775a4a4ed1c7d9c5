// The tool for a kind of mark: in a cell, on a corner, between cells or outside.

import { board, paint } from "./board.js";
import { make } from "./dom.js";
import { expected, refuse, send } from "./edits.js";
import { cluesAt, isMark, shown } from "./inventory.js";
import * as spell from "./spelling.js";
import { keyButton, withKeys } from "./tool.js";

/**
 * @typedef {import("./api.js").Kind} Kind
 * @typedef {import("./board.js").Spot} Spot
 */

/** So many milliseconds after a digit, the next begins another number. Marks of several parts wait. */
const PAUSE = 1200;

/** @type {Record<string, string>} */
const LABELS = { "^": "↑", ">": "→", v: "↓", "<": "←" };

/** @type {Record<string, string>} */
const HOW = {
  number: "give its number",
  numbers: "give its numbers, with a comma between them",
  tuple: "give its numbers, with a comma between them and ? for any that is left out",
  split: "give the sum down, then /, then the sum across",
  arrow: "give its number and its direction, or drag from it that way",
  letter: "give its letter",
  way: "give its direction, or drag from it that way",
  ways: "switch each of its directions, or drag from it that way",
};

/** The mark that is being typed. @type {{place: string, kind: Kind, figures: string, time: number} | undefined} */
let typing;
/** The drag that is under way. @type {{start: Spot, isErasing: boolean} | undefined} */
let stroke;

/** @param {Kind} kind */
const spellingOf = ({ name }) => shown.view.inventory.spellings[name];

/** @param {string} place */
function markAt(place) {
  if (expected.has(place)) return expected.get(place) ?? "";
  return cluesAt(place).find(isMark)?.text ?? "";
}

/** Prints a mark, or erases it if it is empty. @type {(place: string, mark: string, gesture?: object) => void} */
function print(place, mark, gesture) {
  expected.set(place, mark || null);
  send([mark ? { mark: [place, mark] } : { erase: [place, "mark"] }], { gesture });
}

/** @param {Spot} spot */
function erase({ name }) {
  typing = undefined;
  print(name, "");
}

/** @type {(now: NonNullable<typeof typing>, figures: string) => void} */
function showFigures(now, figures) {
  Object.assign(now, { figures, time: Date.now() });
  print(now.place, spell.withFigures(spellingOf(now.kind), figures, markAt(now.place)), now);
}

/** @param {Spot} spot */
function takeBack(spot) {
  if (typing?.place !== spot.name || typing.figures.length < 2) erase(spot);
  else showFigures(typing, typing.figures.slice(0, -1));
}

/**
 * A key that the tool's own kind does not take goes to another kind that stands in such places.
 * @type {(own: Kind, key: string, spot: Spot) => void}
 */
function type(own, key, { name: place }) {
  if (typing?.place !== place) typing = undefined;
  const others = shown.view.outline.kinds.filter((kind) => kind.place === own.place);
  const kind = [typing?.kind ?? own, own, ...others].find((it) => spell.takes(spellingOf(it), key));
  if (!kind) {
    const examples = others.map((it) => `${it.name} (${it.word ?? it.example})`);
    return refuse(`no mark here has “${key}” in it. This place takes: ${examples.join(", ")}`);
  }
  const spelling = spellingOf(kind);
  const isFigure = spell.isFigure(spelling, key);
  const hasOneNumber = spelling.form === "number" || spelling.form === "arrow";
  const isLate = isFigure && hasOneNumber && Date.now() - (typing?.time ?? 0) > PAUSE;
  if (typing?.kind.name !== kind.name || isLate)
    typing = { place, kind, figures: "", time: Date.now() };
  if (isFigure) {
    showFigures(typing, spell.extended(typing.figures, key));
  } else {
    typing.figures = "";
    print(place, spell.withSign(spelling, key, markAt(place)), typing);
  }
}

/** The direction of one step, unless it is diagonal. @type {(from: Spot, to: Spot) => string | undefined} */
function wayOf(from, to) {
  if (from.column === to.column) return to.row < from.row ? "^" : "v";
  if (from.row === to.row) return to.column < from.column ? "<" : ">";
  return undefined;
}

/** Whether a drag paints it, or turns it. @param {Kind} kind */
const isDragged = (kind) => (kind.word ? kind.place === "marks" : spell.hasWays(spellingOf(kind)));

/** @param {Kind} kind */
function controls(kind) {
  const spelling = spellingOf(kind);
  const label = (/** @type {string} */ key) => (spell.hasWays(spelling) && LABELS[key]) || key;
  const key = (/** @type {string} */ key) => keyButton(label(key), (spot) => type(kind, key, spot));
  const pad = (/** @type {HTMLElement[]} */ ...keys) =>
    keys.length > 0 && make("div", { className: "row pad" }, ...keys);
  const keys = spell.keysOf(spelling);
  const isDigit = (/** @type {string} */ key) => /\d/.test(key);
  const signs = keys.filter((key) => !isDigit(key));
  return [pad(...keys.filter(isDigit).map(key)), pad(...signs.map(key), keyButton("Erase", erase))];
}

/** @param {Kind} kind */
function advice(kind) {
  const how = kind.word
    ? "Pick a place to put one there, and again to erase it."
    : `Pick a place, and ${HOW[spellingOf(kind).form]}.`;
  const rule = kind.says ? `${kind.says}.` : "";
  return `${rule} ${how} ${withKeys("Delete or a right click erases.")}`;
}

/** @type {(kind: Kind) => import("./tool.js").Tool} */
export const markTool = (kind) => ({
  name: kind.name,
  places: kind.place === "marks" ? "cells" : /** @type {"corners"} */ (kind.place),
  swipe: isDragged(kind) ? "either" : "scrolls",
  advice: advice(kind),
  controls: () => controls(kind),

  click(spot, point, isOther) {
    // Space is a click on the very spot. Amid a list of numbers it is meant as a comma.
    const isAmidList = typing?.figures && spell.isFigure(spellingOf(typing.kind), ",");
    if (spot && point === spot && spot.name === typing?.place && isAmidList)
      return type(kind, ",", spot);
    typing = undefined;
    if (!spot) return;
    if (isOther) erase(spot);
    else if (kind.word) print(spot.name, markAt(spot.name) === kind.word ? "" : kind.word);
  },

  drag(from, to, isFirst) {
    typing = undefined;
    if (isFirst || !stroke) stroke = { start: from, isErasing: markAt(from.name) === kind.word };
    const way = wayOf(from, to);
    if (isFirst && way && spell.hasWays(spellingOf(kind))) type(kind, way, from);
    if (!kind.word || kind.place !== "marks") return;
    for (const { name } of isFirst ? [from, to] : [to]) {
      // A stroke stays on the board, and one that erases leaves other kinds alone.
      if (!name.includes(" ") && stroke.isErasing === (markAt(name) === kind.word))
        print(name, stroke.isErasing ? "" : kind.word, stroke);
    }
  },

  // The number that is given next is for the arrow that was just turned.
  release() {
    if (stroke && spell.hasWays(spellingOf(kind))) board.cursor = stroke.start;
    stroke = undefined;
    paint();
  },

  key(key, spot) {
    if (key === "Delete" || key === ".") erase(spot);
    else if (key === "Backspace") takeBack(spot);
    else if (key.length > 1) typing = undefined;
    else type(kind, key === "\\" ? "/" : key, spot);
  },

  reset() {
    typing = undefined;
  },
});
