// The page as a whole: the text and the picture follow each other, and one mode has the board.

import { ask, end, endSlow } from "./api.js";
import { board } from "./board.js";
import { suggestFamily } from "./create.js";
import { byId, fill, make, say } from "./dom.js";
import { begin, keep, puzzle, state, travel } from "./draft.js";
import { loadGallery, open, showGallery } from "./gallery.js";
import { adopt, entriesOf, gameOn, progress } from "./game.js";
import { play } from "./play.js";
import { offerReadings } from "./reading.js";
import { showSave } from "./save.js";
import { set } from "./set.js";
import { linkedText } from "./share.js";
import { showStepper } from "./stepper.js";
import { study } from "./study.js";
import { showMistake, showText } from "./text.js";

/** @type {Record<string, import("./board.js").Mode>} */
const MODES = { play, set, study };

const modes = [...byId("modes").querySelectorAll("button")];
/** @type {(id: string, isDisabled: boolean) => void} */
const disable = (id, isDisabled) => void byId(id).toggleAttribute("disabled", isDisabled);

/** The view of the text, once it has come. @type {import("./view.js").View | undefined} */
let current;

/** @param {import("./api.js").Place} place */
function showPlace(place) {
  state.draft.index = place.index;
  showStepper(place);
  byId("board").ariaBusy = "false";
}

/**
 * Without a mode, neither the board nor the panel does anything.
 * @param {import("./board.js").Mode | undefined} mode
 */
function handTo(mode) {
  board.mode = mode;
  byId("panel").inert = !mode;
}

/** The last good picture stays. @param {import("./api.js").Failure} failure */
function showFailure(failure) {
  const { error, line, place } = failure;
  handTo(undefined);
  byId("board").classList.add("stale");
  say(line ? `Line ${line}: ${error}.` : `${error}.`, "bad");
  showMistake(failure);
  offerReadings(failure.asks);
  showPlace(place ?? { count: 1, index: state.draft.index });
}

function refresh() {
  end("verdict", "forced", "hint", "study", "create", "reading", "view");
  current = undefined;
  keep();
  showText();
  if (board.mode !== MODES[state.mode]) handTo(undefined);
  disable("undo", !state.past.some(({ draft }) => draft.text));
  disable("redo", state.future.length === 0);
  showMode();
  byId("board").ariaBusy = "true";
  if (state.draft.text.trim()) load(progressShown(state.game));
  else showFailure({ error: "Paste a puzzle, or pick one from the gallery" });
}

function showMode() {
  for (const mode of modes) mode.ariaPressed = String(mode.dataset.mode === state.mode);
}

/** @param {import("./game.js").Game | undefined} game */
const progressShown = (game) => (state.mode === "play" ? progress(game) : "");

/**
 * Only the reply tells which puzzle the text is. If its entries are other ones, it is drawn again.
 * @param {string} facts
 */
async function load(facts) {
  const view = await ask("view", { ...puzzle(), progress: facts }, showFailure);
  if (!view) return;
  const game = gameOn(view, state.draft.text);
  if (state.isArriving || state.game?.key !== game.key)
    adopt(game, state.draft.text, view.place.index);
  // A game goes on, since Set would give its solution away.
  if (state.isArriving && Object.keys(entriesOf(game)).length > 0) state.mode = "play";
  if (progressShown(game) !== facts) return load(progressShown(game));
  if (state.game?.title !== game.title) suggestFamily(game.title);
  Object.assign(state, { game, isArriving: false });
  Object.assign(state.draft, { title: game.title, game: game.key });
  showPlace(view.place);
  keep();
  current = view;
  show(/** @type {import("./api.js").FullView} */ (view));
}

/** @param {import("./api.js").FullView} view */
function show(view) {
  const { outline, title, mistake } = view;
  byId("title").textContent = title || "Puzzle";
  document.title = `${title || "Puzzle"} · puzzlec`;
  byId("board").classList.remove("stale");
  showMode();
  showMistake(mistake);
  offerReadings(view.asks);
  const notes = [...view.notes, state.note]
    .filter(Boolean)
    .map((note) => make("li", { className: "warn" }, note));
  state.note = "";
  byId("task").textContent = outline.task;
  byId("prose").textContent = view.prose;
  byId("own-words").hidden = !view.prose;
  fill(byId("rules"), ...notes, ...outline.rules.slice(0, 60).map((rule) => make("li", {}, rule)));
  Object.assign(board, { rows: outline.rows, columns: outline.columns, lights: {}, pencilled: [] });
  say("");
  handTo(MODES[state.mode]);
  board.mode?.show(view);
}

for (const mode of modes) {
  mode.onclick = () => {
    Object.assign(state, { mode: mode.dataset.mode, isArriving: false });
    refresh();
  };
}
byId("save").onclick = () => showSave(current);
byId("undo").onclick = () => travel(true);
byId("redo").onclick = () => travel(false);
byId("stop").onclick = () => {
  endSlow();
  if (!byId("message").textContent) say("Stopped.", "warn");
};
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    travel(key === "z" && !event.shiftKey);
  }
});
byId("board").onpaste = (event) => {
  const pasted = event.clipboardData?.getData("text");
  if (pasted?.trim()) begin(pasted);
};
addEventListener("storage", ({ key }) => {
  if (key === state.game?.key && state.mode === "play") refresh();
});

/** A shared puzzle opens in Play, since Set would give its solution away. Says whether one did. */
async function followLink() {
  const notice = byId("broken-link");
  const text = await linkedText().catch(() => {
    notice.hidden = false;
    addEventListener("click", () => notice.toggleAttribute("hidden", true), { once: true });
  });
  if (!text) return false;
  notice.hidden = true;
  state.mode = "play";
  open(text);
  return true;
}

addEventListener("hashchange", followLink);
state.changed = refresh;
if (!(await followLink())) {
  if (state.draft.text) refresh();
  else if (byId("broken-link").hidden) showGallery();
}
loadGallery();
