// Every function blocks until it is done. To keep a page alive, call them in a worker, which
// `terminate` stops at once. Keys are named as in the commands' JSON.

/** Plain data that holds all of a puzzle, so it can be stored or posted to a worker. */
export interface Puzzle {
  readonly text: string;
  readonly format: string;
  /** Its place in its file or its batch, counting from 1. */
  readonly number: number;
}

export interface Options {
  /** The seconds allowed. */
  timeout?: number;
  /** The same as an amount of work, which unlike time is the same on every machine. */
  work?: number;
  /** Whether deduction comes before the formula is written. */
  encoding?: "plain" | "simplified";
  at_most_one?: "auto" | "pairwise" | "sequential";
  /** How DIMACS lists the answer's variables. */
  projection?: "show" | "ind";
  /** Whether layouts of the same symbols count as different solutions. */
  tilings?: boolean;
}

/** What every function throws. */
export class PuzzleError extends Error {
  kind: "input" | "timeout" | "gave-up" | "solver";
  /** Where in the text, counting from 1. */
  line: number | null;
}

export type Status = "unique" | "multiple" | "none";
export type Level = "easy" | "medium" | "hard" | "expert";
/** Rows of symbols, marks or labels, with `.` for none. */
export type Grid = string[][];
/** A player's grid: a text or rows with `.` for a blank, or a list of facts such as `A1=5`. */
export type Progress = string | (string | (string | number | null)[])[];
/** In a text with fenced blocks, the last block that is an answer counts. */
export type Attempt = Progress | Partial<Solution>;

/** The keys of a puzzle file, with each grid as a list of rows. */
export interface Sheet {
  extends?: string;
  size: [rows: number, columns: number];
  givens?: Grid;
  marks?: Grid;
  corners?: Grid;
  between?: Grid;
  regions?: Grid;
  [key: string]: unknown;
}

/** One layer of an answer. A place, `=` and a symbol make a fact. */
export interface Layer {
  name: string;
  /** In the words of a puzzle file. A tiling is on dominoes. */
  on: "cells" | "links" | "sides" | "borders" | "spans" | "diagonals" | "dominoes";
  /** Dominoes have none: a place is itself a fact. */
  symbols: string[];
  /** Those that are to be filled, such as `A1` or `line(A1,A2)`. */
  places: string[];
}

export interface Description {
  title: string | null;
  /** The shipped family that it builds on. */
  family: string | null;
  /** Its task and its rules as sentences. */
  rules: string[];
  sheet: Sheet;
  layers: Layer[];
}

/** A line of `generate --json`. */
export interface PuzzleRecord extends Pick<Description, "family" | "rules" | "sheet"> {
  text: string;
  format: string;
  status: Status;
  grade: Level | null;
  score: number | null;
  solutions: Omit<Solution, "facts" | "text">[];
}

export interface Solution {
  /** The first layer. A hole is `.`. */
  grid: Grid;
  /** A double line is listed twice. */
  lines?: [string, string][];
  dominoes?: [string, string][];
  /** The areas of the first borders. */
  regions?: Grid;
  /** If there are further layers, each by its name: a grid, or a list of lines. */
  layers?: Record<string, string[][]>;
  facts: string[];
  /** As `puzzlec solve` prints it. */
  text: string;
}

export interface Verdict {
  status: Status;
  /** Up to two. */
  solutions: Solution[];
}

export interface Assessment {
  status: "correct" | "wrong";
  reason?: string;
  /** Each given and each instance of a rule that fails, up to 1,000. */
  broken: string[];
  /** 1 if it is correct, and else the share of places that agree with a solution, if one is found. */
  score: number | null;
}

export interface Clue {
  clue: string;
  /** In the puzzle's `text`. */
  line?: number;
}

/** Places, and what each can hold. */
export type Open = Record<string, string[]>;

export interface Explanation {
  status: Status;
  /** With no solution: clues that cannot hold together, and the rules that they break. */
  conflict: Clue[];
  rules: string[];
  minimal?: boolean;
  /** With one: the clues that could each be erased alone. */
  redundant: Clue[];
  /** With several: clues that together would leave one, and what is open. */
  add: Clue[];
  open: Open;
  open_pieces?: Open;
  open_lines?: Open;
  open_layers?: Record<string, Open>;
  /** All that in words. */
  text: string;
}

export interface Step {
  conclusion: string;
  reason: string;
  /** In full, the chains that the reason cuts short. */
  details: string[];
  /** The facts that it shows to be true, those that it shows to be false, and those that it rests on. */
  places: string[];
  removes: string[];
  premises: string[];
  rules: string[];
  /** The cells to look at. */
  cells: string[];
}

export interface Hints {
  status: "hint" | "solved" | "mistake" | "none";
  steps: Step[];
  /** The cells and lines that the player has wrong. */
  mistakes: string[];
  /** All that in words. */
  text: string;
}

export interface Grade {
  level: Level;
  /** It orders the puzzles of one family. */
  score: number;
  hardest: Step | null;
}

/** The size of the first formula, the calls to a solver, and the milliseconds of each stage. */
export type Stats = Record<
  "variables" | "clauses" | "literals" | "solves" | `${"narrow" | "lower" | "solve" | "check"}_ms`,
  number
>;

export interface Family {
  name: string;
  title: string;
  task: string;
  group: string;
  other_names: string[];
  /** Its puzzle file. */
  text: string;
}

export interface Reading {
  /** A format or one of Tatham's games, if it is not to be recognised. */
  format?: string;
  /** What plain grids are the marks or givens of, if they are no Sudokus. */
  family?: string | Puzzle;
  /** Whether a contest file must have the contest's exact layout and bounds. */
  strict?: boolean;
  /** Told what is odd about a puzzle, though not wrong. By default it is `console.warn`. */
  on_warning?: (warning: string) => void;
}

export interface Recipe extends Options {
  /** The side of the board, or its rows and columns. */
  size?: number | [number, number];
  /** The same seed and number give the same puzzle. By default it is random. */
  seed?: number;
  number?: number;
  difficulty?: Level;
  /** How many, or the least and the most. By default none is spare. */
  clues?: number | [number, number];
  symmetry?: "half-turn" | "quarter-turn" | "mirror" | "diagonal";
  /** The text of the solution that it is to have. */
  answer?: string;
  /** The format that it is meant for, if not the family's own. */
  to?: string;
}

export interface Picture {
  solution?: Solution | null;
  /** Whether to draw the board alone. */
  bare?: boolean;
}

/** The kinds of puzzle that ship with puzzlec. */
export function families(): Family[];
/** All the puzzles in a text of any format. */
export function read(text: string, reading?: Reading): Puzzle[];
/** The puzzle that a sheet describes. */
export function fromSheet(sheet: Partial<Sheet>): Puzzle;
/** A puzzle that has exactly one solution: of a family, or a puzzle with further clues. */
export function generate(family: string | Puzzle, recipe?: Recipe): Puzzle;
/** All that is known of a puzzle without solving it. */
export function describe(puzzle: Puzzle): Description;
/** Its text, rules, sheet, grade and solutions. As a line of JSON, `read` takes it back. */
export function record(puzzle: Puzzle, options?: Options): PuzzleRecord;
/** A solution, if there is one. */
export function solve(puzzle: Puzzle, options?: Options): Solution | null;
/** Each solution once, up to a limit of 100,000 by default. */
export function solutions(puzzle: Puzzle, options?: Options & { limit?: number }): Solution[];
/** Whether there is one solution, several or none. */
export function check(puzzle: Puzzle, options?: Options): Verdict;
/** The number of solutions. A count of `limit` means at least so many. */
export function count(puzzle: Puzzle, options?: Options & { limit?: number }): number;
/** Judges and scores an answer. One that cannot be read is wrong, but a text of over 1 MB throws. */
export function verify(
  puzzle: Puzzle,
  answer: Attempt,
  options?: Options & { strict?: boolean },
): Assessment;
/** Why it has no solution, which clues are spare, or what it leaves open. */
export function explain(puzzle: Puzzle, options?: Options): Explanation;
/** The easiest next deduction, or `all` those that lead to the solution. */
export function hint(
  puzzle: Puzzle,
  options?: Options & { progress?: Progress; all?: boolean },
): Hints;
/** How hard it is, if it has exactly one solution. */
export function grade(puzzle: Puzzle, options?: Options): Grade | null;
/** One file of a format such as "toml" or "puzz.link". It throws what that cannot hold. */
export function convert(puzzles: Puzzle | Puzzle[], to: string): string;
/** A picture in text. */
export function draw(puzzle: Puzzle, picture?: Picture): string;
/** A picture as SVG. */
export function svg(puzzle: Puzzle, picture?: Picture): string;
/** The bare board as SVG, with a player's grid on it. */
export function svgOfProgress(puzzle: Puzzle, progress: Progress): string;
/** One page of HTML to print. */
export function booklet(
  puzzles: Puzzle[],
  options?: Options & { per_page?: number; answers?: boolean },
): string;
/** Its formula as DIMACS, or `readable` as logic. */
export function dimacs(puzzle: Puzzle, options?: Options & { readable?: boolean }): string;
/** Checks what a solver printed for that formula, and gives the solution if it found one. */
export function decode(dimacs: string, model: string): Solution | null;
/** `check`, with a formula and its DRAT refutation unless there are several solutions. */
export function prove(
  puzzle: Puzzle,
  options?: Options,
): Verdict & { dimacs: string; drat: string };
/** `check`, and what it took. */
export function stats(puzzle: Puzzle, options?: Options): Stats;
