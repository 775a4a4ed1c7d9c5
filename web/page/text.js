// The text box: what is typed or pasted in it, and the mistake that is shown under it.

import { byId } from "./dom.js";
import { begin, edit, state } from "./draft.js";

/** Keys that are typed within so many milliseconds are undone together. */
const PAUSE = 1000;

export const box = /** @type {HTMLTextAreaElement} */ (byId("text"));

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

let [selected, typedAt] = [0, 0];
box.addEventListener("beforeinput", () => {
  selected = box.selectionEnd - box.selectionStart;
});

// To paste over any of the text, or to type over most of it, is to replace it.
box.addEventListener("input", (event) => {
  const isPaste = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
  const kept = isPaste ? 0 : Math.max(1, state.draft.text.length / 2);
  if (selected > kept) begin(box.value);
  else edit(box.value, Date.now() - typedAt < PAUSE);
  typedAt = Date.now();
});
