// A player's entries. They belong to a puzzle, and not to the text or the tab that shows it.

import { GAME, list, read, remove, write } from "./store.js";

/**
 * @typedef {{key: string, text: string, title: string}} Game It has a text of its own, so it outlasts any draft.
 * @typedef {Record<string, string | undefined>} Changes For each place, what is to stand there.
 */

/** What a place starts with if it holds only a note, which the server is not told. */
export const PENCIL = "pencil ";
/** Where a line can be doubled, "1" says at least one, and this says just one. */
export const JUST_ONE = "=1";

/** @type {(game: Game | undefined) => Record<string, string>} */
export const entriesOf = (game) => (game && read(game.key)?.entries) ?? {};

/** The player's facts, named as in DIMACS. @param {Game | undefined} game */
export function progress(game) {
  const facts = Object.entries(entriesOf(game)).filter(([place]) => !place.startsWith(PENCIL));
  return facts.map(([place, value]) => (value ? `${place}=${value}` : place)).join(" ");
}

/**
 * Changes only the places that are named, so two tabs can play one game. Gives what takes that back.
 * @param {Game} game
 * @param {Changes} changes
 * @returns {Changes}
 */
export function patch(game, changes) {
  const [{ key, text, title }, old] = [game, entriesOf(game)];
  const all = Object.entries({ ...old, ...changes }).filter(([, value]) => value !== undefined);
  const entries = /** @type {Record<string, string>} */ (Object.fromEntries(all));
  if (all.length > 0) write(key, { text, index: 0, title, time: Date.now(), entries });
  else remove(key);
  return Object.fromEntries(Object.keys(changes).map((place) => [place, old[place]]));
}

/** @type {(view: import("./view.js").View, text: string) => Game} */
export const gameOn = (view, text) => ({
  key: GAME + view.identity,
  text: view.alone ?? text,
  title: view.title ?? "",
});

/**
 * Takes over the entries that another version has kept for a puzzle under another key. It reads
 * every game.
 * @param {Game} game
 * @param {string} text
 * @param {number} index
 */
export function adopt(game, text, index) {
  for (const other of list(GAME)) {
    if (other.key === game.key || other.text !== text || other.index !== index) continue;
    patch(game, { ...other.entries, ...entriesOf(game) });
    remove(other.key);
  }
}
