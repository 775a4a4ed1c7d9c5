// What this tab shows, and its undo.
//
// A draft is a text. It is stored as soon as a person has had a hand in it, and only they delete it.
// Whatever would replace a text, and not edit it, begins another draft.

import { patch } from "./game.js";
import { DRAFT, list, read, remove, write } from "./store.js";

/**
 * @typedef {object} Home Where a draft is stored. All its versions in this tab share one.
 * @property {string} key
 * @property {string} [seen] The text as this tab last stored it, or found it in the gallery.
 * @property {{key: string, text: string}} [undone] A copy of the draft from before an undo.
 * @typedef {{home: Home, text: string, index: number, title: string, game?: string}} Draft
 * @typedef {object} Step What an undo or a redo brings back.
 * @property {Draft} draft
 * @property {string} mode
 * @property {{game: import("./game.js").Game, changes: import("./game.js").Changes}} [move]
 */

const HISTORY = 200;

// `randomUUID` is only for https and localhost, and a site may be on neither.
const newKey = () => DRAFT + crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @type {(kept: {key: string, text: string, index: number, title: string}) => Draft} */
const taken = ({ key, text, index, title }) => ({ home: { key, seen: text }, text, index, title });

/** @type {Step | null} */
const reloaded = JSON.parse(sessionStorage.getItem("tab") ?? "null");
const latest = reloaded ? undefined : list(DRAFT)[0];

export const state = {
  /** @type {Draft} */
  draft: reloaded?.draft ?? taken(latest ?? { key: newKey(), text: "", index: 0, title: "" }),
  mode: reloaded?.mode ?? latest?.mode ?? "play",
  /** The game on the puzzle in the picture. @type {import("./game.js").Game | undefined} */
  game: undefined,
  /** Whether a draft has been opened and not yet shown. */
  isArriving: !reloaded,
  /** @type {Step[]} */
  past: [],
  /** @type {Step[]} */
  future: [],
  /** What to tell the user with the next picture. */
  note: "",
  /** Told of each change. */
  changed: () => {},
};

/** The puzzle that a question is about. */
export const puzzle = () => ({ text: state.draft.text, index: state.draft.index });

/** A tab writes only over what it has seen. If another has changed the draft, both versions stay. */
export function keep() {
  const { draft, mode } = state;
  const { home, ...fields } = draft;
  const stored = read(home.key)?.text;
  const isEdited = draft.text !== home.seen && draft.text.trim() !== "";
  if (isEdited && stored !== undefined && ![home.seen, draft.text].includes(stored))
    home.key = newKey();
  if (isEdited || stored === draft.text) {
    write(home.key, { ...fields, mode, time: Date.now() });
    home.seen = draft.text;
  }
  try {
    sessionStorage.setItem("tab", JSON.stringify({ draft, mode }));
  } catch {
    // A reload then shows the latest draft.
    sessionStorage.removeItem("tab");
  }
}

/** Until it is redone or edited over, what is undone stays as a draft of its own. */
function keepUndone() {
  const { home, ...fields } = state.draft;
  if (home.undone) return;
  home.undone = { key: newKey(), text: fields.text };
  write(home.undone.key, { ...fields, title: `${fields.title} before Undo`, time: Date.now() });
}

function dropUndone() {
  const { home } = state.draft;
  if (home.undone && read(home.undone.key)?.text === home.undone.text) remove(home.undone.key);
  home.undone = undefined;
}

/** @param {Step["move"]} [move] */
function remember(move) {
  state.past = [...state.past.slice(-HISTORY), { draft: state.draft, mode: state.mode, move }];
}

/** @param {Draft} draft */
function advance(draft) {
  Object.assign(state, { draft, future: [] });
  state.changed();
}

/**
 * @param {string} text
 * @param {boolean} isSameStep Whether one undo takes back the edit before it too.
 */
export function edit(text, isSameStep = false) {
  if (text === state.draft.text) return;
  if (!isSameStep) remember();
  // With nothing to redo, the copy is of a history that was left, and it stays.
  if (state.future.length > 0) dropUndone();
  state.draft.home.undone = undefined;
  advance({ ...state.draft, text, game: undefined });
}

/**
 * Turns to another text, or to the draft that already has it.
 * @param {string} typed
 * @param {{index?: number, isSample?: boolean}} options A sample is no draft until it is changed or played.
 */
export function begin(typed, { index, isSample = false } = {}) {
  // These are the line ends that the text box gives back.
  const text = typed.replace(/\r\n?/g, "\n");
  const stored = list(DRAFT).find((draft) => draft.text === text);
  const home = { key: newKey(), seen: isSample ? text : undefined };
  const draft = stored ? taken(stored) : { home, text, index: 0, title: "" };
  remember();
  state.isArriving = true;
  advance({ ...draft, index: index ?? draft.index });
}

/**
 * Takes the text that the server has changed. If that may have cost a comment, the old one stays too.
 * @param {import("./api.js").Changed} changed
 */
export function accept({ text, index, is_rewritten }, isSameStep = false) {
  if (!is_rewritten) return edit(text, isSameStep);
  if (read(state.draft.home.key))
    state.note = "The text had to be written anew. The earlier one is in the gallery.";
  begin(text, { index });
  state.isArriving = false;
}

/** Moves through the puzzles of a text. @param {number} index */
export function turnTo(index) {
  state.draft = { ...state.draft, index: Math.max(index, 0), game: undefined };
  state.isArriving = true;
  state.changed();
}

/**
 * Makes a move in the game that is shown.
 * @param {import("./game.js").Changes} changes
 * @param {boolean} isSameStep
 */
export function enter(changes, isSameStep = false) {
  const [{ game, draft }, last] = [state, state.past.at(-1)?.move];
  if (!game) return;
  const back = patch(game, changes);
  if (isSameStep && last?.game.key === game.key) last.changes = { ...back, ...last.changes };
  else remember({ game, changes: back });
  // A sample that is played becomes a draft.
  if (!read(draft.home.key)) draft.home.seen = undefined;
  advance(draft);
}

/** @param {boolean} isBack */
export function travel(isBack) {
  const [from, to] = isBack ? [state.past, state.future] : [state.future, state.past];
  const step = from.pop();
  if (!step) return;
  const { draft, mode, move } = step;
  if (move) to.push({ ...step, move: { ...move, changes: patch(move.game, move.changes) } });
  else to.push({ draft: state.draft, mode: state.mode });
  const isEdit = draft.home === state.draft.home && draft.text !== state.draft.text;
  if (isEdit && isBack && state.draft.text.trim()) keepUndone();
  if (isEdit && draft.text === draft.home.undone?.text) dropUndone();
  Object.assign(state, { draft, mode });
  state.changed();
}
