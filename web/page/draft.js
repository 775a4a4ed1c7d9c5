// What the user has made: the text and the players' grids, with undo. Each tab stores its own.

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {number} index The puzzle of the text that is shown.
 * @property {Record<number, Record<string, string>>} grids For each puzzle, what stands in each place.
 * @typedef {{draft: Draft, mode: string, title: string, time: number}} Stored
 */

const PREFIX = "puzzlec ";
const KEPT = 12;
const HISTORY = 200;

/** The drafts of all tabs, the latest first. */
export function stored() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const all = keys.map((key) => ({
    key,
    .../** @type {Stored} */ (JSON.parse(localStorage[key])),
  }));
  return all.sort((a, b) => b.time - a.time);
}

/** @type {Stored | undefined} */
const start = JSON.parse(sessionStorage.getItem("draft") ?? "null") ?? stored()[0];
// Each visit has a key of its own, even in a tab that was duplicated.
let key = PREFIX + crypto.randomUUID();

export const state = {
  /** @type {Draft} */
  draft: start?.draft ?? { text: "", index: 0, grids: {} },
  mode: start?.mode ?? "play",
  title: start?.title ?? "",
  /** @type {Draft[]} */
  past: [],
  /** @type {Draft[]} */
  future: [],
  /** What to tell the user with the next picture. */
  note: "",
  /** Told of each change. */
  changed: () => {},
};

export function store() {
  const { draft, mode, title } = state;
  const text = JSON.stringify({ draft, mode, title, time: Date.now() });
  const others = stored().filter((other) => other.key !== key);
  const copies = others.filter((other) => JSON.stringify(other.draft) === JSON.stringify(draft));
  for (const old of [...copies, ...others.slice(KEPT)]) localStorage.removeItem(old.key);
  try {
    sessionStorage.setItem("draft", text);
    if (draft.text.trim()) localStorage.setItem(key, text);
  } catch {
    // The browser's store is full, so leaving the page would lose the text.
    addEventListener("beforeunload", (event) => event.preventDefault());
  }
}

/**
 * @param {Partial<Draft>} changes
 * @param {boolean} isSameStep Whether one undo takes back the change before it too.
 */
export function change(changes, isSameStep = false) {
  if (!isSameStep) state.past = [...state.past.slice(-HISTORY), state.draft];
  state.future = [];
  // What a player has entered belongs to the text as it was.
  const { [state.draft.index]: _, ...others } = state.draft.grids;
  const grids = "text" in changes ? others : state.draft.grids;
  state.draft = { ...state.draft, grids, ...changes };
  state.changed();
}

/**
 * Another puzzle. The one before stays among the stored drafts.
 * @param {Partial<Draft>} draft
 */
export function begin(draft) {
  key = PREFIX + crypto.randomUUID();
  change({ index: 0, grids: {}, ...draft });
}

/** @param {boolean} isBack */
export function travel(isBack) {
  const [from, to] = isBack ? [state.past, state.future] : [state.future, state.past];
  const draft = from.pop();
  if (!draft) return;
  to.push(state.draft);
  state.draft = draft;
  state.changed();
}

export const grid = () => state.draft.grids[state.draft.index] ?? {};

/** The puzzle that a question is about. */
export const puzzle = () => ({ text: state.draft.text, index: state.draft.index });
