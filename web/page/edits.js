// A setter's edits on their way to the server. Each starts from the text that the last one left.

import { ask } from "./api.js";
import { accept, puzzle, state } from "./draft.js";
import { notify } from "./verdict.js";

/** The puzzle in the picture, and the same after the edits that have been made since. */
let [pictured, edited] = [puzzle(), puzzle()];
let queue = Promise.resolve();
let waiting = 0;
/** The gesture that made the latest change. @type {object | undefined} */
let latestGesture;

/**
 * What those edits put at each place: a mark or a wall, or `null` for none. A quick hand acts on this
 * before the picture has caught up.
 * @type {Map<string, string | null>}
 */
export const expected = new Map();

/** @param {ReturnType<typeof puzzle>} other */
const isAt = ({ text, index }) => text === state.draft.text && index === state.draft.index;

/** Notes that the picture is of the text. Tells whether anything but these edits has changed that. */
export function catchUp() {
  const isOther = !isAt(edited);
  pictured = puzzle();
  if (isOther) [edited, latestGesture] = [puzzle(), undefined];
  if (isOther || waiting === 0) expected.clear();
  return isOther;
}

/** @param {string} why */
export function refuse(why) {
  expected.clear();
  notify(`Not placed: ${why}.`, "bad");
}

/**
 * Edits lapse if the text is changed in any other way. One undo takes back all those of one gesture.
 * @param {object[]} edits
 * @param {{gesture?: object, base?: typeof edited}} options
 */
export function send(edits, { gesture = {}, base = edited } = {}) {
  const apply = async () => {
    const changed =
      isAt(base) && (await ask("edit", { ...base, edits }, ({ error }) => refuse(error)));
    if (!isAt(base)) return refuse("the puzzle changed meanwhile");
    if (!changed || changed.text === base.text) return;
    accept(changed, gesture === latestGesture);
    latestGesture = gesture;
    Object.assign(base, puzzle());
  };
  waiting++;
  queue = queue.then(apply).finally(() => waiting--);
}

/**
 * Removes a clue by its place in the list, which holds only for the puzzle in the picture.
 * @param {number} index
 * @param {object[]} more Edits to make after that.
 */
export const remove = (index, ...more) =>
  send([{ remove: index }, ...more], { base: { ...pictured } });

/** The edit that adds an item to `clues`. @param {Record<string, unknown>} keys */
export function adding(keys) {
  const fields = Object.entries(keys).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  return { add: `{ ${fields.join(", ")} }` };
}
