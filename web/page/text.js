// The text box: what is typed or pasted in it, and the mistake that is shown under it.

import { byId } from "./dom.js";
import { begin, edit, state, travel } from "./draft.js";

/** Keys that are typed within so many milliseconds are undone together. */
const PAUSE = 1000;

const box = /** @type {HTMLTextAreaElement} */ (byId("text"));

/** After an undo, the caret is at the end of what has changed. */
export function showText() {
  const [old, { text }] = [box.value, state.draft];
  if (old === text) return;
  let end = text.length;
  while (end > 0 && text[end - 1] === old[end - 1 + old.length - text.length]) end--;
  box.value = text;
  if (document.activeElement === box) box.setSelectionRange(end, end);
}

/** @param {import("./api.js").Failure | null} failure */
export function showMistake(failure) {
  Object.assign(byId("mistake"), { hidden: !failure?.line, textContent: failure?.report });
  byId("mistake").onclick = () => {
    const lines = box.value.split("\n").slice(0, failure?.line ?? 1);
    const stop = lines.join("\n").length;
    box.focus();
    box.setSelectionRange(stop - lines[lines.length - 1].length, stop);
  };
}

let selected = 0;
/** When the latest key was typed, and the step that undoes it. */
let typed = { time: 0, step: state.past.at(-1) };

// The browser's own undo knows nothing of drafts.
box.addEventListener("beforeinput", (event) => {
  selected = box.selectionEnd - box.selectionStart;
  if (!event.inputType.startsWith("history")) return;
  event.preventDefault();
  travel(event.inputType === "historyUndo");
});

box.addEventListener("input", (event) => {
  const old = state.draft.text;
  const isPaste = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
  const isMostSelected = selected > 1 && selected > old.length / 2;
  const isSameStep =
    !isPaste && typed.step === state.past.at(-1) && Date.now() - typed.time < PAUSE;
  if (!old.trim() || isMostSelected || (isPaste && selected > 0)) begin(box.value);
  else edit(box.value, isSameStep);
  typed = { time: isPaste ? 0 : Date.now(), step: state.past.at(-1) };
});
