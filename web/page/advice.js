// What a player is told about a game: hints, mistakes, the solution, and how the grid stands.

import { ask } from "./api.js";
import { board, draw, paint } from "./board.js";
import { byId, say } from "./dom.js";
import { puzzle, state } from "./draft.js";
import { entriesOf, JUST_ONE, PENCIL, progress } from "./game.js";
import { symbolsOf, wallAcross } from "./hand.js";
import { cluesOf } from "./inventory.js";
import { isFixed, lightsOf, readFact, readPlace } from "./places.js";
import { reveal } from "./zoom.js";

/**
 * @typedef {import("./view.js").Outline} Outline
 * @typedef {import("./view.js").Step} Step
 * @typedef {object} Advice
 * @property {string} about The game and the entries that it was given for.
 * @property {string} words
 * @property {Parameters<typeof say>[1]} [tone]
 * @property {Step[]} [steps] Those of a hint.
 * @property {number} [picked] The step that is lit.
 * @property {string[]} [wrong] The places of the entries that are mistakes.
 * @property {string} [solution] Its picture, while that is shown in place of the game.
 */

/** @type {Advice | undefined} */
let given;

const position = () => `${state.game?.key} ${progress(state.game)}`;

/** Advice lapses with the next move. */
export const advice = () => (given?.about === position() ? given : undefined);

export function dropAdvice() {
  given = undefined;
}

/** @type {(outline: Outline, facts: string[]) => string[]} */
const lightsOfFacts = (outline, facts) =>
  facts.flatMap((fact) => lightsOf(outline, readFact(fact)[0]));

/** Lights the board and words the message. @param {import("./view.js").View} view */
export function showAdvice(view) {
  const { outline, svg } = view;
  const { words = "", tone, steps = [], picked = 0, wrong = [], solution } = advice() ?? {};
  const step = steps[picked];
  board.lights = { wrong: wrong.flatMap((place) => lightsOf(outline, place)) };
  if (step) {
    const found = lightsOfFacts(outline, [...step.places, ...step.removes]);
    const clues = cluesOf(/** @type {import("./api.js").FullView} */ (view));
    const marks = step.clues.flatMap((index) => clues[index]?.places ?? []);
    const premises = [...step.cells, ...marks, ...lightsOfFacts(outline, step.premises)];
    board.lights = { about: premises.filter((name) => !found.includes(name)), found };
    const number = steps.length > 1 ? `Step ${picked + 1} of ${steps.length}: ` : "";
    say(`${number}${step.conclusion} ${step.reason}`);
  } else {
    say(words, tone);
  }
  if (board.svg === (solution ?? svg)) paint();
  else draw(solution ?? svg);
  reveal(byId("board").querySelector(".found, .wrong"));
}

/**
 * Gives nothing if a move, another puzzle or another question has come first.
 * @template {"hint" | "standing" | "solution"} K
 * @param {K} name
 */
async function inquire(name) {
  const [asked, question] = [position(), { ...puzzle(), progress: progress(state.game) }];
  const reply = await ask(
    name,
    question,
    ({ error }) => say(`No answer: ${error}.`, "bad"),
    "hint",
  );
  return asked === position() ? reply : undefined;
}

/** Says that there is news. @param {Omit<Advice, "about">} news */
function give(news) {
  given = { ...news, about: position() };
  return true;
}

/** @type {Omit<Advice, "about">} */
const SOLVED = { words: "Solved. Well done!", tone: "good" };

/** Asks how the grid stands, and says whether there is anything to tell. */
export async function watch() {
  // It has a lane of its own, since it must not end a hint that was asked for meanwhile.
  const question = { ...puzzle(), progress: progress(state.game) };
  const reply = await ask("standing", question, () => {}, "verdict");
  if (!reply || reply.standing === "unfinished" || advice()) return false;
  if (reply.standing === "solved") return give(SOLVED);
  return give({
    words: "This is not the solution. “Right so far?” shows what is wrong.",
    tone: "warn",
  });
}

/**
 * The places of the wrong entries. A name such as A1 does not say whether it is the digit or the domino.
 * @param {Outline} outline
 * @param {string[]} mistakes
 * @param {string[]} solution
 */
function wrongPlaces(outline, mistakes, solution) {
  const right = new Map(solution.map(readFact));
  const named = Object.entries(entriesOf(state.game)).filter(([place]) => {
    const { names, word } = readPlace(outline, place);
    return (
      !place.startsWith(PENCIL) && mistakes.includes(word === "domino" ? names[0] : names.join("-"))
    );
  });
  const wrong = named.filter(([place, value]) => right.get(place) !== value);
  return (wrong.length > 0 ? wrong : named).map(([place]) => place);
}

/** Hints pass over what the clues state outright, so that may be all that is left. @param {Outline} outline */
async function adviseOnRest(outline) {
  const reply = await inquire("standing");
  if (reply?.standing === "solved") return give(SOLVED);
  const solution = reply && (await inquire("solution"));
  if (!solution) return false;
  const entries = entriesOf(state.game);
  const places = solution.facts.filter((fact) => {
    const [place, value] = readFact(fact);
    return entries[place] !== value && value !== readPlace(outline, place).layer?.nothing;
  });
  if (places.length === 0) return give(SOLVED);
  const [conclusion, reason] = [
    "Only the lit places are left.",
    "The clues say outright what they hold.",
  ];
  return give({
    words: "",
    steps: [
      { places, removes: [], conclusion, reason, cells: [], premises: [], details: [], clues: [] },
    ],
  });
}

/**
 * Asks for a hint, or only whether there is a mistake. Says whether there is anything to tell.
 * @param {Outline} outline
 * @param {"hint" | "check"} purpose
 */
export async function consult(outline, purpose) {
  const hints = await inquire("hint");
  if (!hints) return false;
  if (hints.status === "none") return give({ words: "This puzzle has no solution.", tone: "bad" });
  if (hints.status === "mistake") {
    const solution = await inquire("solution");
    if (!solution) return false;
    const words = hints.look_again ?? "";
    return give({
      words,
      tone: "bad",
      wrong: wrongPlaces(outline, hints.mistakes, solution.facts),
    });
  }
  if (purpose === "check") {
    const reply = await inquire("standing");
    if (!reply) return false;
    return give(
      reply.standing === "solved" ? SOLVED : { words: "All right so far.", tone: "good" },
    );
  }
  if (hints.status === "solved") return adviseOnRest(outline);
  if (hints.steps.length > 0) return give({ words: "", steps: hints.steps });
  return give({ words: "Nothing more follows: the puzzle has several solutions.", tone: "warn" });
}

/** Says whether there is a solution to show. */
export async function fetchSolution() {
  const reply = await inquire("solution");
  return (
    reply !== undefined &&
    give({ words: "This is a solution. Your entries are kept.", solution: reply.svg })
  );
}

/**
 * The entries that say all that some steps have found, and what they rest on.
 * @param {Outline} outline
 * @param {Step[]} steps
 */
export function changesOf(outline, steps) {
  const entries = entriesOf(state.game);
  /** @type {import("./game.js").Changes} */
  const changes = {};
  const now = (/** @type {string} */ place) => (place in changes ? changes[place] : entries[place]);
  for (const step of steps) {
    for (const [place, value] of step.premises.map(readFact)) {
      if (now(place) === undefined && !isFixed(outline, place)) changes[place] = value;
    }
    for (const [place, value] of step.removes.map(readFact)) {
      const { layer, word } = readPlace(outline, place);
      const others = layer ? symbolsOf(layer).filter((symbol) => symbol !== value) : [];
      const marks = now(PENCIL + place)?.split(" ");
      if (word === "domino") changes[wallAcross(place)] = "";
      else if (others.length === 1) changes[place] = others[0];
      else if (layer?.joins && value === "0") changes[place] = now(place) ?? "1";
      else if (marks)
        changes[PENCIL + place] = marks.filter((mark) => mark !== value).join(" ") || undefined;
    }
    for (const [place, value] of step.places.map(readFact)) {
      const { layer } = readPlace(outline, place);
      const isOneOfTwo = layer?.joins && layer.symbols.length > 2 && value === "1";
      changes[place] = isOneOfTwo ? JUST_ONE : value;
    }
  }
  return changes;
}
