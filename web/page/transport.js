// How a question reaches `puzzlec serve`. The static site has its own file in place of this one.

import { byId } from "./dom.js";

/** The milliseconds until a server that is gone is tried again. */
const RETRY = 1000;

byId("ports").hidden = false;

/**
 * Waits for the server for as long as the question stands.
 * @param {string} name
 * @param {string} body
 * @param {AbortSignal} signal
 */
export async function post(name, body, signal) {
  const headers = { "Content-Type": "application/json" };
  while (!signal.aborted) {
    try {
      const response = await fetch(`api/${name}`, { method: "POST", headers, body, signal });
      byId("offline").hidden = true;
      return response.ok ? await response.json() : { error: "the server refused that" };
    } catch {
      if (signal.aborted) break;
      byId("offline").hidden = false;
      await new Promise((resume) => setTimeout(resume, RETRY));
    }
  }
  return undefined;
}
