// Questions to the server. In each lane, a new question ends the one before, so no reply is stale.

import { byId } from "./dom.js";

/**
 * @typedef {{name: string, says: string | null, place: string, word: string | null, example: string | null}} Kind
 * @typedef {object} Outline
 * @property {number} rows
 * @property {number} columns
 * @property {string[]} fixed
 * @property {[string, string | null][]} symbols
 * @property {[string, string][][]} attributes
 * @property {string | null} lines
 * @property {[[string, string], number][]} edges
 * @property {boolean} has_dominoes
 * @property {boolean} has_regions
 * @property {Kind[]} kinds
 * @property {string[]} rules
 * @property {string[]} clues
 * @typedef {{count: number, index: number, title: string | null, svg: string, fits: boolean, outline: Outline, notes: string[]}} View
 * @typedef {{text: string, index: number, is_apart?: boolean}} Text
 * @typedef {{clue: string}} Clue
 * @typedef {{places: string[], removes: string[], conclusion: string, reason: string, cells: string[]}} Step
 * @typedef {{family: string, title: string, text: string, svg: string}} Sample
 * @typedef {object} Replies
 * @property {View} view
 * @property {Text} edit
 * @property {Text} blank
 * @property {Text} generate
 * @property {{text: string}} export
 * @property {{items: Sample[]}} gallery
 * @property {{status: string, svg: string | null}} check
 * @property {{conflict: Clue[], redundant: Clue[], rules: string[], open: object, open_lines?: object, svg?: string}} explain
 * @property {{grade: {grade: string} | null}} grade
 * @property {{status: string, mistakes: string[], steps: Step[]}} hint
 * @property {{rules: [string, [number, number]][], clauses: [string, string][], total: number}} study
 * @typedef {{error: string, line?: number | null, report?: string}} Failure
 */

/** @type {Map<string, AbortController>} */
const lanes = new Map();
/** @type {Set<AbortController>} */
const slow = new Set();
const PATIENCE = 300;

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
  let reply;
  try {
    const headers = { "Content-Type": "application/json" };
    const request = {
      method: "POST",
      headers,
      body: JSON.stringify(question),
      signal: control.signal,
    };
    const response = await fetch(`api/${name}`, request);
    const error =
      response.status === 413 ? "this text is past the limit of 1 MB" : "the server refused that";
    reply = response.ok ? await response.json() : { error };
  } catch {
    reply = { error: "puzzlec is not running; your text is safe here" };
  }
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
