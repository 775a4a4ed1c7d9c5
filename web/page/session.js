// What the parts of Play share: the puzzle in the picture, the player's switches, and making a move.

import { advice, dropAdvice } from "./advice.js";
import { say } from "./dom.js";
import { enter, state } from "./draft.js";
import { entriesOf } from "./game.js";
import { canRuleOut, isTyped, layersUnder } from "./hand.js";
import { gestureOf } from "./strokes.js";

/** @typedef {import("./strokes.js").Move} Move */

export const session = {
  /** Play is given one before anything else is asked of it. */
  view: /** @type {import("./view.js").View} */ ({}),
  /** The name of the layer whose tool was chosen last. */
  tool: "",
  /** Told of each change that is no move. */
  changed: () => {},
};

export const switches = {
  pencil: false,
  /** The two buttons of the pointer change places. */
  ruleOut: false,
  /** Every swipe draws. */
  draw: false,
  /** The cursor is on corners if it is usually on cells, and the other way round. */
  otherPlaces: false,
};

/** @returns {import("./hand.js").Hand} */
export const hand = () => ({
  outline: session.view.outline,
  ...layersUnder(session.view.outline, session.tool),
  entries: entriesOf(state.game),
});
export const hasStrokes = () => gestureOf(hand(), false) !== undefined;
export const isPencilling = () => switches.pencil && isTyped(hand());
export const isRulingOut = () => switches.ruleOut && canRuleOut(hand());

/** While the solution is shown, the first thing that a player does only puts it away. */
export function leavesSolution() {
  if (!advice()?.solution) return false;
  dropAdvice();
  session.changed();
  return true;
}

/** Says whether the move came to anything. @param {Move} move */
export function makeMove(move) {
  const entries = entriesOf(state.game);
  const changes = Object.entries(move.changes).filter(([place, value]) => entries[place] !== value);
  if (move.refusal) say(move.refusal, "warn");
  if (changes.length > 0) enter(Object.fromEntries(changes));
  return changes.length > 0 || move.refusal !== undefined;
}

/** @param {string[]} places */
export const erase = (places) =>
  makeMove({ changes: Object.fromEntries(places.map((place) => [place, undefined])) });

/** @param {keyof typeof switches} name */
export function flip(name) {
  switches[name] = !switches[name];
  session.changed();
}

/** @param {Promise<boolean>} question It says whether there is new advice. */
export async function awaitAdvice(question) {
  if ((await question) && state.mode === "play") session.changed();
}
