// What outlives a tab: drafts and games, in the browser's store, which all tabs share.

import { byId } from "./dom.js";

/**
 * @typedef {object} Kept A draft or a game.
 * @property {string} text
 * @property {number} index The puzzle of the text that it is at.
 * @property {string} title
 * @property {number} time
 * @property {string} [mode] What was last done with a draft.
 * @property {string} [game] The key of the game on a draft's puzzle, whether or not it has begun.
 * @property {Record<string, string>} [entries] What stands in each place of a game.
 */

export const DRAFT = "puzzlec/draft/";
export const GAME = "puzzlec/game/";

/** What the browser had no room for. @type {Map<string, Kept>} */
const unsaved = new Map();
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/** @type {(key: string) => Kept | undefined} */
export const read = (key) =>
  unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;

/**
 * @param {string} key
 * @param {Kept} kept
 */
export function write(key, kept) {
  try {
    localStorage.setItem(key, JSON.stringify(kept));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, kept);
  }
  byId("full").hidden = unsaved.size === 0;
}

/** @param {string} key */
export function remove(key) {
  localStorage.removeItem(key);
  unsaved.delete(key);
  for (const [waiting, kept] of unsaved) write(waiting, kept);
  byId("full").hidden = unsaved.size === 0;
}

/** The latest comes first. @param {string} prefix */
export function list(prefix) {
  const keys = [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  const all = keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({ key, .../** @type {Kept} */ (read(key)) }));
  return all.sort((a, b) => b.time - a.time);
}

// An older puzzlec keeps a text and the entries of its puzzles together, under "puzzlec UUID".
for (const key of Object.keys(localStorage).filter((key) => key.startsWith("puzzlec "))) {
  const { draft, mode, title, time } = JSON.parse(localStorage[key]);
  const { text, index, grids } = draft;
  localStorage.removeItem(key);
  write(DRAFT + key, { text, index, title, time, mode });
  for (const [at, entries] of Object.entries(grids)) {
    if (Object.keys(entries).length > 0)
      write(`${GAME}${key} ${at}`, { text, index: Number(at), title, time, entries });
  }
}
