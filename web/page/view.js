// The types of what the server tells a player.

/**
 * @typedef {object} Layer
 * @property {string} name
 * @property {boolean} is_first
 * @property {[string, string | null][]} symbols
 * @property {string[]} looks How each symbol is drawn, if it is on cells.
 * @property {string | null} nothing The symbol of an empty place.
 * @property {string[]} fixed The places that a player cannot fill: A1, or A1,A2.
 * @property {string | null} lines Which lines it has. Diagonals are the symbols of cells.
 * @property {"cells" | "corners" | null} joins What its lines join, unless it is on cells.
 * @property {[string, string][]} edges
 * @typedef {object} Outline
 * @property {number} rows
 * @property {number} columns
 * @property {[string, string | null][]} symbols
 * @property {[string, string][][]} attributes
 * @property {Layer[]} layers
 * @property {string[]} holes
 * @property {boolean} has_dominoes
 * @property {string[]} laid The cells under the pieces that the clues lay.
 * @property {boolean} has_rectangles Whether its borders must make rectangles.
 * @property {Record<string, number> | null} sizes Those that are given, if cells show the sizes of their areas.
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
 * @typedef {{places: string[], removes: string[], conclusion: string, reason: string, cells: string[], premises: string[], details: string[], clues: number[]}} Step
 * @typedef {object} Replies
 * @property {View} view
 * @property {{status: string, mistakes: string[], look_again?: string, steps: Step[]}} hint
 * @property {{standing: "unfinished" | "wrong" | "solved"}} standing
 * @property {{svg: string, facts: string[]}} solution
 */

export {};
