// The panel of Play.

import { advice, changesOf, consult, fetchSolution } from "./advice.js";
import { button, byId, heading, help, make, row, showPanel } from "./dom.js";
import { guideTo } from "./guide.js";
import { canRuleOut, isTyped, toolsOf } from "./hand.js";
import {
  awaitAdvice,
  erase,
  flip,
  hand,
  hasStrokes,
  leavesSolution,
  makeMove,
  session,
  switches,
} from "./session.js";
import { keypad } from "./typing.js";

/** A screen may take a finger or a pen without saying so beforehand. */
let isTouched = matchMedia("(pointer: coarse)").matches;
byId("board").addEventListener("pointerdown", ({ pointerType }) => {
  if (pointerType === "mouse" || isTouched) return;
  isTouched = true;
  if (hasPanel()) showControls();
});

// After a click in the panel the keys still act on the board. A key on a button keeps its place.
byId("panel").addEventListener("click", ({ detail: clicks }) => {
  if (hasPanel() && clicks > 0) byId("board").focus({ preventScroll: true });
});

/** @param {number} picked */
function pickStep(picked) {
  Object.assign(advice() ?? {}, { picked });
  session.changed();
}

/** Asked again, a hint goes on to its next step. */
async function hint() {
  const { steps, picked = 0 } = advice() ?? {};
  if (steps) pickStep((picked + 1) % steps.length);
  else await awaitAdvice(consult(session.view.outline, "hint"));
  // On a phone, a long hint may reach below the screen.
  if (advice()) byId("status").scrollIntoView({ block: "nearest" });
}

/** @type {(label: string, name: keyof typeof switches) => HTMLElement} */
const switchButton = (label, name) => button(label, () => flip(name), switches[name]);

/** What is needed at every move. On a phone it stands right under the board. */
function actions() {
  const { steps, wrong } = advice() ?? {};
  const take = wrong
    ? button("Take out", () => erase(wrong))
    : button("Fill in", () => makeMove({ changes: changesOf(session.view.outline, steps ?? []) }));
  take.disabled = !steps && !wrong;
  const ask = Object.assign(button("Hint", hint), { className: "primary" });
  // It is about to be disabled, and could not keep the focus.
  take.addEventListener("click", () => ask.focus({ preventScroll: true }));
  return make(
    "div",
    { className: "row actions" },
    ask,
    take,
    button("Right so far?", () => awaitAdvice(consult(session.view.outline, "check"))),
    isTouched && hasStrokes() && switchButton("Draw", "draw"),
  );
}

function stepList() {
  const { steps = [], picked = 0 } = advice() ?? {};
  if (steps.length < 2) return [];
  const items = steps.map(({ conclusion, reason }, at) => {
    const item = button(`${conclusion} ${reason}`, () => pickStep(at));
    item.ariaCurrent = at === picked ? "step" : null;
    return make("li", {}, item);
  });
  return [heading("The steps"), make("ol", { className: "steps" }, ...items)];
}

/** The chains that the reason of the lit step cuts short. */
function details() {
  const { steps = [], picked = 0 } = advice() ?? {};
  const chains = (steps[picked]?.details ?? []).map((chain) => make("li", {}, chain));
  return chains.length > 0
    ? [heading("In full"), make("ul", { className: "chains" }, ...chains)]
    : [];
}

/** The panel that is shown, and all that it depends on. */
let shown = { marker: make("div"), looks: "" };

/** Whether no other mode has taken the panel since. */
export const hasPanel = () => shown.marker.isConnected;

export function showControls() {
  const own = hand();
  const { steps, picked, wrong, solution } = advice() ?? {};
  // A button that is replaced while it is pressed loses its click.
  const looks = JSON.stringify([
    session.view.identity,
    session.tool,
    switches,
    isTouched,
    steps,
    picked,
    wrong,
    !solution,
  ]);
  if (hasPanel() && shown.looks === looks) return;
  shown = { marker: actions(), looks };

  const toolButton = (/** @type {import("./view.js").Layer} */ layer) => {
    const take = () => {
      session.tool = layer.name;
      session.changed();
    };
    return button(layer.name, take, layer === (own.cells ?? own.lines));
  };
  const clear = () => confirm("Clear all your entries?") && erase(Object.keys(hand().entries));
  showPanel(
    shown.marker,
    toolsOf(session.view.outline).length > 0 &&
      row(...toolsOf(session.view.outline).map(toolButton)),
    ...keypad(),
    row(
      isTyped(own) && switchButton("Pencil marks", "pencil"),
      !isTyped(own) && canRuleOut(own) && switchButton("Rule out", "ruleOut"),
      button(
        "Solution",
        () => leavesSolution() || awaitAdvice(fetchSolution()),
        solution !== undefined,
      ),
      button("Clear", clear),
    ),
    ...stepList(),
    ...details(),
    ...guideTo(own, hasStrokes(), isTouched).map(help),
  );
}
