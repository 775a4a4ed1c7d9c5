// What a setter is told after each edit: first the verdict, and then why.

import { ask } from "./api.js";
import { board, cellsIn, draw, paint } from "./board.js";
import { say } from "./dom.js";
import { puzzle } from "./draft.js";

export const findings = {
  /** For each clue that is spare or clashes, which. @type {Map<string, string>} */
  badges: new Map(),
  /** The picture of what is forced. */
  forced: "",
  showsForced: true,
};

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {() => void} redraw */
export async function judge(redraw) {
  /** @type {<K extends "check" | "explain" | "grade">(name: K, fail: (failure: {error: string}) => void) => Promise<import("./api.js").Replies[K] | undefined>} */
  const inquire = (name, fail) => ask(name, puzzle(), fail, "verdict");
  const show = (/** @type {string | null | undefined} */ svg) => {
    findings.forced = svg ?? findings.forced;
    if (svg && findings.showsForced) draw(svg);
  };
  Object.assign(findings, { badges: new Map(), forced: "" });
  const verdict = await inquire("check", ({ error }) => say(`No verdict: ${error}.`, "warn"));
  if (!verdict) return;
  show(verdict.svg);
  const [words, tone] =
    verdict.status === "unique"
      ? ["One solution.", "good"]
      : verdict.status === "none"
        ? ["No solution.", "bad"]
        : ["Several solutions.", "warn"];
  const tell = (/** @type {string} */ more) =>
    say(`${words} ${more}`.trim(), /** @type {"good" | "bad" | "warn"} */ (tone));
  tell("");

  const why = await inquire("explain", () => {});
  if (!why) return;
  show(why.svg);
  for (const { clue } of why.redundant) findings.badges.set(clue, "spare");
  for (const { clue } of why.conflict) findings.badges.set(clue, "clashes");
  board.lights.wrong = why.conflict.flatMap(({ clue }) => cellsIn(clue));
  paint();
  redraw();
  if (verdict.status === "none") {
    const blamed = why.rules.length > 0 ? `, by ${why.rules.join("; ")}` : "";
    const clues = why.conflict.length;
    tell(
      clues > 0
        ? `${counted(clues, "clue")} cannot hold${blamed}.`
        : "The rules cannot hold on this board.",
    );
  } else if (verdict.status === "multiple") {
    const open = [
      [why.open, "cell"],
      [why.open_lines ?? {}, "line"],
    ].flatMap(([places, noun]) => {
      const count = Object.keys(places).length;
      return count > 0 ? counted(count, String(noun)) : [];
    });
    for (const [layer, places] of Object.entries(why.open_layers ?? {}))
      open.push(`${counted(Object.keys(places).length, "place")} of ${layer}`);
    tell(open.length > 0 ? `Still open: ${open.join(" and ")}.` : "");
  } else {
    const spare =
      why.redundant.length > 0
        ? `${counted(why.redundant.length, "clue")} could each go.`
        : "No clue is spare.";
    tell(spare);
    const graded = await inquire("grade", () => {});
    if (graded?.grade) tell(`${spare} Grade: ${graded.grade.grade}.`);
  }
}
