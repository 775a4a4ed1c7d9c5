// The types of what the server tells a player.

/**
 * @typedef {object} Layer
 * @property {string} name
 * @property {boolean} is_first
 * @property {[string, string | null][]} symbols
 * @property {string[]} fixed
 * @property {"cells" | "corners" | null} joins What its lines join, unless it is on cells.
 * @property {[string, string][]} edges
 * @typedef {object} Outline
 * @property {number} rows
 * @property {number} columns
 * @property {[string, string | null][]} symbols
 * @property {[string, string][][]} attributes
 * @property {string | null} lines
 * @property {Layer[]} layers
 * @property {boolean} has_dominoes
 * @property {boolean} has_regions
 * @property {import("./api.js").Kind[]} kinds
 * @property {string | null} task
 * @property {string[]} rules
 * @property {string[]} clues
 * @typedef {object} View
 * @property {import("./api.js").Place} place
 * @property {string} identity What the game on this puzzle is kept under.
 * @property {string | null} alone The puzzle as a text of its own, if the text has others too.
 * @property {import("./api.js").Failure | null} mistake The first in any of those.
 * @property {string | null} title
 * @property {string} svg
 * @property {boolean} fits Whether the player's entries could be drawn.
 * @property {Outline} outline
 * @property {string[]} notes
 * @typedef {{places: string[], removes: string[], conclusion: string, reason: string, cells: string[]}} Step
 * @typedef {object} Replies
 * @property {View} view
 * @property {{status: string, mistakes: string[], steps: Step[]}} hint
 */

export {};
