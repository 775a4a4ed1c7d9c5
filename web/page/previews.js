// Small pictures of samples and drafts. Only those in sight are fetched, and one at a time, so that the
// puzzle that is picked never waits for them.

import { ask } from "./api.js";
import { make, picture } from "./dom.js";

/**
 * @typedef {import("./api.js").Replies["preview"]} Preview
 * @type {WeakMap<Element, {question: object, describe?: (preview: Preview) => void}>}
 */
const orders = new WeakMap();
/** @type {Set<Element>} */
const inSight = new Set();
let isFetching = false;

const observer = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    if (isIntersecting) inSight.add(target);
    else inSight.delete(target);
  }
  if (!isFetching) fetchAll();
});

async function fetchAll() {
  isFetching = true;
  // A set's iterator also meets what is added meanwhile.
  for (const frame of inSight) {
    const order = orders.get(frame);
    inSight.delete(frame);
    observer.unobserve(frame);
    const reply = order && (await ask("preview", order.question, () => {}));
    if (!reply) continue;
    frame.replaceChildren(picture(reply.svg));
    order.describe?.(reply);
  }
  isFetching = false;
}

/**
 * A frame that gets its picture once it is in sight.
 * @param {{text: string, index?: number, progress?: string}} question
 * @param {(preview: Preview) => void} [describe]
 */
export function preview(question, describe) {
  const frame = make("i", { className: "preview", ariaHidden: "true" });
  orders.set(frame, { question, describe });
  observer.observe(frame);
  return frame;
}
