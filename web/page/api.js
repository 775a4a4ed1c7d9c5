// Questions to puzzlec. In each lane, a new question ends the one before, so no reply is stale.

import { byId } from "./dom.js";
import { post } from "./transport.js";

/**
 * @typedef {{name: string, says: string | null, place: string, word: string | null, example: string | null}} Kind
 * @typedef {{count: number, index: number}} Place
 * @typedef {{text: string, index: number, is_rewritten: boolean}} Changed
 * @typedef {{clues: string[], rules: string[], places: string[], reason: string | null}} Clash
 * @typedef {{label: string, extension: string, is_link: boolean, text?: string, refusal?: string}} Offer
 * @typedef {{inventory: import("./inventory.js").Inventory, prose: string | null, asks: Failure["asks"]}} About
 * @typedef {import("./view.js").View & About} FullView
 * @typedef {{family: string, title: string, names: string[], group: string, task: string, text: string}} Sample
 * @typedef {OwnReplies & import("./view.js").Replies} Replies
 * @typedef {object} OwnReplies
 * @property {Changed} edit
 * @property {Changed} complete
 * @property {{text: string}} blank
 * @property {{text: string}} generate
 * @property {{text: string}} export
 * @property {{items: Sample[]}} gallery
 * @property {{status: string, svg: string | null}} check
 * @property {{clash: Clash | null}} clash
 * @property {{clues: string[]}} spare
 * @property {{backbone: object, svg: string, open: string[] | null}} forced
 * @property {{offers: Offer[], extension: string | null}} formats
 * @property {{games: {game: string, title: string | null}[]}} games
 * @property {{text: string}} reread
 * @property {{svg: string, rows: number, columns: number, clues: number, puzzles: number}} preview
 * @property {{grade: {grade: string} | null}} grade
 * @property {{rules: [string, [number, number]][], clauses: [string, string][], total: number}} study
 * @typedef {{error: string, line?: number | null, report?: string, place?: Place, asks?: "game" | "family" | null}} Failure
 */

/** @type {Map<string, AbortController>} */
const lanes = new Map();
/** @type {Set<AbortController>} */
const slow = new Set();
/** The milliseconds until a question counts as slow. */
const PATIENCE = 300;
/** The bytes in a question: a puzzle's text, escaped, and a player's grid. */
const LONGEST = 3 << 20;

/**
 * Gives nothing if the question was ended or failed.
 * @template {keyof Replies} K
 * @param {K} name
 * @param {object} question
 * @param {(failure: Failure) => void} fail
 * @param {string} lane
 * @returns {Promise<Replies[K] | undefined>}
 */
export async function ask(name, question, fail, lane = name) {
  end(lane);
  const control = new AbortController();
  lanes.set(lane, control);
  const timer = setTimeout(() => {
    slow.add(control);
    byId("busy").hidden = false;
  }, PATIENCE);
  const body = JSON.stringify(question);
  const reply =
    new Blob([body]).size > LONGEST
      ? { error: "this text is past the limit of 3 MB" }
      : await post(name, body, control.signal);
  clearTimeout(timer);
  slow.delete(control);
  byId("busy").hidden = slow.size === 0;
  if (control.signal.aborted) return undefined;
  if (!("error" in reply)) return reply;
  fail(reply);
  return undefined;
}

/** @param {string[]} names */
export function end(...names) {
  for (const name of names) lanes.get(name)?.abort();
}

export function endSlow() {
  for (const control of slow) control.abort();
}
