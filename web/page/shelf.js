// The gallery's list of all that is stored, from which any of it can be opened or deleted.

import { button, byId, fill, make } from "./dom.js";
import { state } from "./draft.js";
import { DRAFT, GAME, list, read, remove } from "./store.js";

/** @typedef {import("./store.js").Kept & {key: string}} Item */

/** Every draft, and every game that no draft is at. */
function items() {
  const drafts = list(DRAFT);
  const games = list(GAME).filter(({ key }) => !drafts.some(({ game }) => game === key));
  return [...drafts, ...games].sort((a, b) => b.time - a.time);
}

/** @param {(item: Item) => void} open */
export function showShelf(open) {
  const chip = (/** @type {Item} */ item) => {
    const when = new Date(item.time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    const entries = Object.keys(read(item.game ?? item.key)?.entries ?? {}).length;
    const name = `${item.title || "Draft"}, ${when}${entries > 0 ? `, ${entries} entered` : ""}`;
    const discard = button("×", () => {
      if (!confirm(`Delete ${name}?`)) return;
      const isShared = list(DRAFT).some(({ key, game }) => key !== item.key && game === item.game);
      if (item.game && !isShared) remove(item.game);
      remove(item.key);
      showShelf(open);
      state.changed();
    });
    discard.ariaLabel = `Delete ${name}`;
    return make(
      "span",
      {},
      button(name, () => open(item)),
      discard,
    );
  };
  fill(byId("drafts"), ...items().map(chip));
  byId("address").textContent = location.host;
}
