// Answers the page's questions, one at a time. After `null`, it can answer no more.

import { ask, initSync } from "./core.js";

self.onmessage = ({ data: { module, name, body } }) => {
  try {
    // Only the first time does this do anything.
    initSync({ module });
    postMessage(ask(name, body));
  } catch {
    postMessage(null);
  }
};
