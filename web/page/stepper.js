// Moving through the puzzles of a text: a step at a time, or straight to a number.

import { byId } from "./dom.js";
import { state, turnTo } from "./draft.js";

const position = byId("position");
const jump = /** @type {HTMLInputElement} */ (byId("jump"));

/** @param {import("./api.js").Place} place */
export function showStepper({ count, index }) {
  byId("stepper").hidden = count < 2;
  position.textContent = `${index + 1} of ${count}`;
  jump.max = `${count}`;
  byId("previous").toggleAttribute("disabled", index === 0);
  byId("next").toggleAttribute("disabled", index + 1 === count);
}

/** @param {boolean} isTyping */
function swap(isTyping) {
  [position.hidden, jump.hidden] = [isTyping, !isTyping];
  (isTyping ? jump : position).focus();
}

/** @param {boolean} goes */
function finish(goes) {
  if (jump.hidden) return;
  const index = Math.min(Math.round(jump.valueAsNumber), Number(jump.max)) - 1;
  swap(false);
  if (goes && !Number.isNaN(index) && index !== state.draft.index) turnTo(index);
}

byId("previous").onclick = () => turnTo(state.draft.index - 1);
byId("next").onclick = () => turnTo(state.draft.index + 1);
position.onclick = () => {
  jump.value = `${state.draft.index + 1}`;
  swap(true);
  jump.select();
};
jump.onblur = () => finish(true);
jump.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== "Escape") return;
  // The same Enter would otherwise press the button that gets the focus back.
  event.preventDefault();
  finish(event.key === "Enter");
});
