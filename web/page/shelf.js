// The gallery's list of all that is stored, from which any of it can be opened or deleted.

import { button, byId, counted, fill, make } from "./dom.js";
import { state } from "./draft.js";
import { progress } from "./game.js";
import { preview } from "./previews.js";
import { DRAFT, GAME, list, read, remove } from "./store.js";

/** @typedef {import("./store.js").Kept & {key: string}} Item */

/** Every draft, and every game that no draft is at. */
function items() {
  const drafts = list(DRAFT);
  const games = list(GAME).filter(({ key }) => !drafts.some(({ game }) => game === key));
  return [...drafts, ...games].sort((a, b) => b.time - a.time);
}

/** @param {import("./api.js").Replies["preview"]} preview */
function summary({ rows, columns, clues, puzzles }) {
  const size = `${rows}×${columns}, ${counted(clues, "clue")}`;
  return puzzles > 1 ? `${size}, one of ${puzzles}` : size;
}

/** Its picture and its size come later. Until then, and if it has neither, its first line stands there. @param {Item} item */
function face({ text, index, title, game, key }) {
  const [first] = text.match(/\S.{0,80}/) ?? [""];
  const about = make("small", {}, first);
  const facts = progress({ key: game ?? key, text, title });
  const frame = preview({ text, index, progress: facts }, (found) => {
    about.textContent = summary(found);
    if (first.startsWith("#")) about.after(make("small", {}, first.replace(/^#+/, "")));
  });
  return [frame, make("b", {}, title || "Draft"), about];
}

/** @param {(item: Item) => void} open */
export function showShelf(open) {
  const chip = (/** @type {Item} */ item) => {
    const when = new Date(item.time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    const entries = Object.keys(read(item.game ?? item.key)?.entries ?? {}).length;
    const history = entries > 0 ? `${when}, ${entries} entered` : when;
    const name = `${item.title || "Draft"}, ${history}`;
    const opener = button("", () => open(item));
    opener.append(...face(item), make("small", {}, history));
    const discard = button("×", () => {
      if (!confirm(`Delete ${name}?`)) return;
      const isShared = list(DRAFT).some(({ key, game }) => key !== item.key && game === item.game);
      if (item.game && !isShared) remove(item.game);
      remove(item.key);
      showShelf(open);
      state.changed();
    });
    discard.ariaLabel = `Delete ${name}`;
    return make("span", {}, opener, discard);
  };
  fill(byId("drafts"), ...items().map(chip));
  byId("shelf").hidden = byId("drafts").childElementCount === 0;
  byId("address").textContent = location.host;
}
