// puzzlec as a module, for browsers, workers and Node.js. puzzlec.d.ts documents it.

import init, { call as callCore } from "./core.js";

/**
 * @typedef {typeof import("./puzzlec.js")} Api
 * @typedef {import("./puzzlec.js").Options} Options
 * @typedef {import("./puzzlec.js").Puzzle} Puzzle
 */

const file = new URL("core_bg.wasm", import.meta.url);
// Node.js cannot fetch a file. The name is in a variable, so that a bundler does not look for it.
const FILES = "node:fs/promises";
await init({
  module_or_path: await (file.protocol === "file:"
    ? (await import(FILES)).readFile(file)
    : (await fetch(file)).arrayBuffer()),
});

export class PuzzleError extends Error {
  /** @param {Pick<import("./puzzlec.js").PuzzleError, "kind" | "message" | "line">} failure */
  constructor({ kind, message, line }) {
    super(message);
    this.name = "PuzzleError";
    this.kind = kind;
    this.line = line;
  }
}

/** @type {(name: string, values: object, options?: Options) => any} */
function call(name, values, options = {}) {
  // JSON would turn NaN into null, which means the default.
  const exact = (/** @type {string} */ _, /** @type {unknown} */ it) =>
    Number.isNaN(it) ? "NaN" : it;
  const request = JSON.stringify({ call: { [name]: values }, options }, exact);
  const reply = JSON.parse(callCore(request));
  if (reply.error) throw new PuzzleError(reply.error);
  return reply.value;
}

/** @type {(puzzle: Puzzle, name: string, values: object, options?: Options) => any} */
const about = (puzzle, name, values, options) =>
  call("about", { puzzle, query: { [name]: values } }, options);

/** @type {(value: number | [number, number] | undefined) => [number, number] | undefined} */
const pair = (value) => (typeof value === "number" ? [value, value] : value);

/** @type {(progress: import("./puzzlec.js").Progress) => string} */
function grid(progress) {
  if (typeof progress === "string") return progress;
  const line = (/** @type {(typeof progress)[number]} */ row) =>
    typeof row === "string" ? row : row.map((cell) => cell ?? ".").join(" ");
  return progress.map(line).join("\n");
}

/** @type {(answer: import("./puzzlec.js").Attempt) => string} */
function written(answer) {
  if (typeof answer === "string") return answer;
  const isLines = Array.isArray(answer) && answer.every((item) => typeof item === "string");
  return isLines ? grid(answer) : JSON.stringify(answer);
}

/** @type {Api["families"]} */
export const families = () => call("families", {});

/** @type {Api["read"]} */
export function read(source, { strict = false, on_warning = console.warn, ...rest } = {}) {
  const { puzzles, warnings } = call("read", { ...rest, source, strict, is_path: false });
  for (const warning of new Set(warnings)) on_warning(warning);
  return puzzles;
}

/** @type {Api["fromSheet"]} */
export const fromSheet = (sheet) => read(JSON.stringify({ sheet }))[0];

/** @type {Api["generate"]} */
export function generate(family, recipe = {}) {
  const { seed = Math.floor(Math.random() * 2 ** 32), number = 1, size, clues, ...rest } = recipe;
  const { difficulty, symmetry, answer, to, ...options } = rest;
  const order = { family, seed, number, difficulty, symmetry, answer, to };
  return call("generate", { ...order, size: pair(size), clues: pair(clues) }, options);
}

/** @type {Api["describe"]} */
export const describe = (puzzle) => about(puzzle, "describe", {});

/** @type {Api["record"]} */
export const record = (puzzle, options) => about(puzzle, "record", {}, options);

/** @type {Api["solve"]} */
export const solve = (puzzle, options) => solutions(puzzle, { ...options, limit: 1 })[0] ?? null;

/** @type {Api["solutions"]} */
export const solutions = (puzzle, { limit = 100_000, ...options } = {}) =>
  about(puzzle, "solutions", { limit }, options);

/** @type {Api["check"]} */
export const check = (puzzle, options) => about(puzzle, "check", {}, options);

/** @type {Api["count"]} */
export const count = (puzzle, { limit = 100_000, ...options } = {}) =>
  about(puzzle, "count", { limit }, options);

/** @type {Api["verify"]} */
export const verify = (puzzle, answer, { strict = false, ...options } = {}) =>
  about(puzzle, "verify", { answer: written(answer), strict }, options);

/** @type {Api["explain"]} */
export const explain = (puzzle, options) => about(puzzle, "explain", {}, options);

/** @type {Api["hint"]} */
export const hint = (puzzle, { progress = "", all = false, ...options } = {}) =>
  about(puzzle, "hint", { progress: grid(progress), all }, options);

/** @type {Api["grade"]} */
export function grade(puzzle, options) {
  const found = about(puzzle, "grade", {}, options);
  return found && { level: found.grade, score: found.score, hardest: found.hardest };
}

/** @type {Api["convert"]} */
export const convert = (puzzles, to) => call("convert", { puzzles: [puzzles].flat(), to });

/** @type {(svg: boolean) => Api["svg"]} */
const drawing =
  (svg) =>
  (puzzle, { solution, bare = false } = {}) =>
    about(puzzle, "draw", { svg, bare, solution: solution ? written(solution) : null });

export const draw = drawing(false);
export const svg = drawing(true);

/** @type {Api["svgOfProgress"]} */
export const svgOfProgress = (puzzle, progress) =>
  about(puzzle, "progress", { progress: grid(progress) });

/** @type {Api["booklet"]} */
export const booklet = (puzzles, { per_page = 4, answers = false, ...options } = {}) =>
  call("booklet", { puzzles, per_page, answers }, options);

/** @type {Api["dimacs"]} */
export const dimacs = (puzzle, { readable = false, ...options } = {}) =>
  about(puzzle, "dimacs", { readable }, options);

/** @type {Api["decode"]} */
export const decode = (dimacs, model) => call("decode", { dimacs, model }).solution;

/** @type {Api["prove"]} */
export const prove = (puzzle, options) => about(puzzle, "prove", {}, options);

/** @type {Api["stats"]} */
export const stats = (puzzle, options) => about(puzzle, "stats", {}, options);
