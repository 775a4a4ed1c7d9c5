// What a setter is told after each edit: first the verdict, and then why.

import { ask, end } from "./api.js";
import { board, draw, paint } from "./board.js";
import { byId, counted, make, say } from "./dom.js";
import { puzzle } from "./draft.js";
import { shown } from "./inventory.js";

/** @typedef {"" | "good" | "warn" | "bad"} Tone */

export const findings = {
  /** For each clue that is spare or clashes, which. @type {Map<string, string>} */
  badges: new Map(),
  /** The picture of what is forced. */
  forced: "",
  showsForced: true,
};

/** @type {Record<string, [string, Tone]>} */
const VERDICTS = {
  unique: ["One solution.", "good"],
  none: ["No solution.", "bad"],
  multiple: ["Several solutions.", "warn"],
};

/** The rooms of the wrong size that are named. */
const FEW_ROOMS = 3;

/** @type {Record<"notice" | "verdict", [string, Tone]>} */
const said = { notice: ["", ""], verdict: ["", ""] };

function speak() {
  const [notice, tone] = said.notice;
  say(...said.verdict);
  if (notice) byId("message").prepend(make("span", { className: `notice ${tone}` }, notice));
}

/**
 * Answers the setter's last action. It stands above the verdict, which may come later, until the next.
 * @param {string} text
 * @param {Tone} tone
 */
export function notify(text, tone = "") {
  if (!text && !said.notice[0]) return;
  said.notice = [text, tone];
  speak();
}

/** @param {string} svg Empty if nothing is forced. */
function showForced(svg) {
  findings.forced = svg;
  if (findings.showsForced) draw(svg || shown.view.svg);
}

/** @type {(clues: string[], badge: string, light: string) => void} */
function flag(clues, badge, light) {
  for (const words of clues) findings.badges.set(words, badge);
  const flagged = shown.clues.filter(({ words }) => findings.badges.has(words));
  board.lights[light] = flagged.flatMap(({ places }) => places);
  paint();
}

/** What is unfinished about the rooms, which is lit too. */
function remarksOnRooms() {
  const { inventory, outline } = shown.view;
  if (!inventory.walls?.make_rooms) return [];
  const { standing, loose, misfits } = inventory.walls;
  if (standing.length === 0) return ["The board is still one room."];
  Object.assign(board.lights, { misfit: misfits.flat(), loose });
  const remarks = [];
  if (misfits.length > 0) {
    const size = (/** @type {string[]} */ cells) =>
      `the room at ${cells[0]} has ${counted(cells.length, "cell")}`;
    const sizes = misfits.slice(0, FEW_ROOMS).map(size);
    if (misfits.length > FEW_ROOMS) sizes.push("others are of the wrong size too");
    const all = new Intl.ListFormat("en").format(sizes);
    remarks.push(`There are ${outline.symbols.length} symbols, but ${all}.`);
  }
  if (loose.length > 0) remarks.push(`Loose walls, which close no room: ${loose.length}.`);
  return remarks;
}

/** The picture shows no labels, so a room goes by its first cell. @param {string} rule */
function findable(rule) {
  const rooms = shown.view.inventory.walls?.rooms ?? {};
  return rule.replace(/\bregion ([^\s)]+)/, (words, label) =>
    Object.hasOwn(rooms, label) ? `the room at ${rooms[label]}` : words,
  );
}

/** @param {import("./api.js").Clash} clash */
function clashInWords({ clues, rules, reason }) {
  const count = counted(clues.length, "clue");
  const what = clues.length > 1 ? `${count} cannot hold together` : `${count} cannot hold`;
  if (reason) return `${what}: ${reason}.`;
  const lead = clues.length > 0 ? what : "The rules cannot hold on the board as it is";
  const blamed = `The rule${rules.length > 1 ? "s" : ""} to blame: ${rules.map(findable).join("; ")}.`;
  return rules.length > 0 ? `${lead}. ${blamed}` : `${lead}.`;
}

/** What is found out after a verdict is a bonus, so a failure to find it goes unsaid. */
const ignore = () => {};

/** @typedef {{tell: (more: string) => void, redraw: () => void}} Report */

/** @param {Report} report */
async function explainNone({ tell, redraw }) {
  const { inventory, outline } = shown.view;
  const isTooLarge = (/** @type {string[]} */ cells) => cells.length > outline.symbols.length;
  const isUndrawn = inventory.walls?.make_rooms && inventory.walls.standing.length === 0;
  // The remarks on the rooms have said why.
  if (inventory.walls?.misfits.some(isTooLarge) || (isUndrawn && shown.clues.length === 0)) return;
  const clash = (await ask("clash", puzzle(), ignore, "verdict"))?.clash;
  if (!clash) return;
  board.lights.about = clash.places;
  flag(clash.clues, "clashes", "wrong");
  redraw();
  tell(clashInWords(clash));
}

/** @param {Report} report */
async function explainUnique({ tell, redraw }) {
  const clues = (await ask("spare", puzzle(), ignore, "verdict"))?.clues;
  if (!clues) return;
  flag(clues, "spare", "spare");
  redraw();
  const spare =
    clues.length > 0 ? `${counted(clues.length, "clue")} could each go.` : "No clue is spare.";
  tell(spare);
  const graded = await ask("grade", puzzle(), ignore, "verdict");
  if (graded?.grade) tell(`${spare} Grade: ${graded.grade.grade}.`);
}

/** One more round of the search for what is forced. @param {object} [backbone] */
async function findForced(backbone) {
  const round = await ask("forced", { ...puzzle(), backbone }, ignore);
  if (round) showForced(round.svg);
  return round;
}

/** @type {(report: Report, first: ReturnType<typeof findForced>) => Promise<void>} */
async function explainSeveral({ tell }, first) {
  let round = await first;
  while (round && !round.open) round = await findForced(round.backbone);
  if (round?.open?.length) tell(`Still open: ${round.open.join(" and ")}.`);
}

/**
 * @param {() => void} redraw Brings the list of clues up to date.
 * @param {boolean} isOther Whether it is not just the puzzle that the last action left.
 */
export async function judge(redraw, isOther) {
  Object.assign(findings, { badges: new Map(), forced: "" });
  const remarks = remarksOnRooms();
  if (isOther) said.notice = ["", ""];
  /** @type {(text: string, tone: Tone) => void} */
  const announce = (text, tone) => {
    said.verdict = [[text, ...remarks].join(" ").trim(), tone];
    speak();
  };
  announce("", "");

  // Deduction does not wait for the verdict, which may take long.
  const deduced = findForced();
  const fail = (/** @type {{error: string}} */ { error }) =>
    announce(`No verdict: ${error}.`, "warn");
  const verdict = await ask("check", puzzle(), fail, "verdict");
  if (!verdict) return;
  if (verdict.status !== "multiple") {
    end("forced");
    showForced(verdict.svg ?? "");
  }
  if (verdict.status === "multiple" && shown.view.prose)
    remarks.push("The setter's own words may state a further rule.");
  const [words, tone] = VERDICTS[verdict.status];
  const report = {
    tell: (/** @type {string} */ more) => announce(`${words} ${more}`, tone),
    redraw,
  };
  announce(words, tone);
  if (verdict.status === "none") explainNone(report);
  else if (verdict.status === "unique") explainUnique(report);
  else explainSeveral(report, deduced);
}
