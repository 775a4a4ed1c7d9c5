// The list of a puzzle's clues. One that is picked or pointed at is lit in the picture.

import { board, paint } from "./board.js";
import { cardInWords, cardPicture } from "./cards.js";
import { button, heading, help, make, oneTabStop } from "./dom.js";
import { remove } from "./edits.js";
import { shown } from "./inventory.js";
import { isErasing } from "./tool.js";
import { findings } from "./verdict.js";

/** @typedef {import("./inventory.js").Clue} Clue */

const MOST_LISTED = 500;
/** Each small picture is a copy of the whole one. */
const MOST_PICTURED = 30;

/** @type {Clue[]} */
let picked = [];
/** The button of each clue that is listed. @type {Map<Clue, HTMLElement>} */
let buttons = new Map();

/** @param {Clue[]} clues */
function light(clues) {
  board.lights.picked = clues.flatMap(({ places }) => places);
  paint();
}

/** Marks some clues in the picture and in the list, which scrolls to the first. @param {Clue[]} clues */
export function pickClues(clues) {
  picked = clues;
  light(clues);
  for (const [clue, own] of buttons) own.ariaPressed = String(clues.includes(clue));
  const line = buttons.get(clues[0])?.parentElement;
  const list = line?.parentElement;
  if (!line || !list) return;
  const lowest = line.offsetTop + line.offsetHeight - list.clientHeight;
  list.scrollTop = Math.max(lowest, Math.min(list.scrollTop, line.offsetTop));
}

/** @type {(clue: Clue, pick: (clue: Clue) => void) => HTMLElement} */
function clueRow(clue, pick) {
  const { card, index, places } = clue;
  const words = card ? cardInWords(card) : clue.words;
  const own = button(words, () => pick(clue), picked.includes(clue));
  if (card && card.number <= MOST_PICTURED && places.length > 0) {
    own.replaceChildren(`card ${card.number}`, cardPicture(clue));
    Object.assign(own, { ariaLabel: words, title: words });
  }
  own.onkeydown = ({ key, repeat }) => {
    if (isErasing(key) && !repeat) remove(index);
  };
  buttons.set(clue, own);

  const discard = button("×", ({ detail: clicks }) => {
    // By the second click of a double click, another clue may have moved under the pointer.
    if (clicks < 2) remove(index);
  });
  Object.assign(discard, { ariaLabel: `Remove ${words}`, tabIndex: -1 });
  const badge = findings.badges.get(clue.words);
  const tag = badge && make("span", { className: badge === "spare" ? "warn" : "bad" }, badge);
  const [enter, leave] = [() => light([clue]), () => light(picked)];
  Object.assign(own, { onfocus: enter, onblur: leave });
  return make("div", { onpointerenter: enter, onpointerleave: leave }, own, tag, discard);
}

/** Those that clash or are spare come first. @param {(clue: Clue) => void} pick */
export function clueList(pick) {
  const isFlagged = (/** @type {Clue} */ { words }) => Number(findings.badges.has(words));
  const listed = shown.clues.toSorted((a, b) => isFlagged(b) - isFlagged(a)).slice(0, MOST_LISTED);
  buttons = new Map();
  const list = make("div", { className: "list clues" }, ...listed.map((it) => clueRow(it, pick)));
  oneTabStop(list, [...buttons.values()]);
  return [
    heading(`Clues (${shown.clues.length})`),
    list,
    listed.length < shown.clues.length && help(`These are the first ${MOST_LISTED}.`),
  ];
}
