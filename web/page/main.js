// The page as a whole: the text and the picture follow each other, and one mode has the board.

import { ask, end, endSlow } from "./api.js";
import { board } from "./board.js";
import { byId, fill, make, say } from "./dom.js";
import { begin, change, puzzle, state, store, travel } from "./draft.js";
import { loadGallery, showGallery, suggestFamily } from "./gallery.js";
import { play, progress } from "./play.js";
import { set } from "./set.js";
import { study } from "./study.js";

/** @type {Record<string, import("./board.js").Mode>} */
const MODES = { play, set, study };
/** Keys that are typed within so many milliseconds are undone together. */
const PAUSE = 1000;

const text = /** @type {HTMLTextAreaElement} */ (byId("text"));
const modes = [...byId("modes").querySelectorAll("button")];
/** @type {(id: string, isDisabled: boolean) => void} */
const disable = (id, isDisabled) => void byId(id).toggleAttribute("disabled", isDisabled);

/** The last good picture stays. @param {import("./api.js").Failure} failure */
function showMistake({ error, line, report }) {
  board.mode = undefined;
  byId("board").classList.add("stale");
  say(line ? `Line ${line}: ${error}.` : `${error}.`, "bad");
  Object.assign(byId("mistake"), { hidden: !line, textContent: report });
  byId("mistake").onclick = () => {
    const lines = text.value.split("\n").slice(0, line ?? 1);
    const stop = lines.join("\n").length;
    text.focus();
    text.setSelectionRange(stop - lines[lines.length - 1].length, stop);
  };
}

async function refresh() {
  end("verdict", "hint", "study", "create", "view");
  store();
  if (text.value !== state.draft.text) text.value = state.draft.text;
  disable("undo", !state.past.some((draft) => draft.text));
  disable("redo", state.future.length === 0);
  for (const mode of modes) mode.ariaPressed = String(mode.dataset.mode === state.mode);
  if (!state.draft.text.trim())
    return showMistake({ error: "Paste a puzzle, or pick one from the gallery" });

  const view = await ask(
    "view",
    { ...puzzle(), progress: state.mode === "play" ? progress() : "" },
    showMistake,
  );
  if (!view) return;
  const { outline, count, index } = view;
  state.draft.index = index;
  if (state.title !== (view.title ?? "")) suggestFamily(view.title ?? "");
  state.title = view.title ?? "";
  store();
  byId("title").textContent = state.title || "Puzzle";
  document.title = `${state.title || "Puzzle"} · puzzlec`;
  byId("mistake").hidden = true;
  byId("board").classList.remove("stale");
  byId("stepper").hidden = count < 2;
  byId("position").textContent = `${index + 1} of ${count}`;
  disable("previous", index === 0);
  disable("next", index + 1 === count);
  const notes = [...view.notes, state.note]
    .filter(Boolean)
    .map((note) => make("li", { className: "warn" }, note));
  state.note = "";
  fill(byId("rules"), ...notes, ...outline.rules.slice(0, 60).map((rule) => make("li", {}, rule)));
  Object.assign(board, { rows: outline.rows, columns: outline.columns, lights: {}, pencilled: [] });
  say("");
  board.mode = MODES[state.mode];
  board.mode.show(view);
}

/** @param {string} choice */
async function save(choice) {
  const fail = (/** @type {{error: string}} */ { error }) => say(`Not saved: ${error}.`, "bad");
  const made = choice === "text" ? state.draft : await ask("export", { ...puzzle(), choice }, fail);
  if (!made) return;
  if (choice === "link") {
    const href = made.text.trim();
    const field = make("input", { value: href, readOnly: true, ariaLabel: "Link" });
    say("Copy it, or ");
    byId("message").append(
      make("a", { href, target: "_blank", rel: "noreferrer" }, "open it"),
      ": ",
      field,
    );
    return field.select();
  }
  const href = URL.createObjectURL(new Blob([made.text]));
  make("a", { href, download: `puzzle.${choice === "text" ? "txt" : choice}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let typedAt = 0;
text.oninput = () => {
  change({ text: text.value }, Date.now() - typedAt < PAUSE);
  typedAt = Date.now();
};
for (const mode of modes) {
  mode.onclick = () => {
    state.mode = mode.dataset.mode ?? "play";
    refresh();
  };
}
const [file, saving] = /** @type {HTMLInputElement[]} */ ([byId("file"), byId("save")]);
file.onchange = async () => {
  const [opened] = file.files ?? [];
  const reader = Object.assign(new FileReader(), {
    onload: () => begin({ text: String(reader.result) }),
  });
  if (opened) reader.readAsText(opened);
  file.value = "";
};
saving.onchange = () => {
  save(saving.value);
  saving.value = "";
};
byId("open").onclick = () => file.click();
byId("show-gallery").onclick = showGallery;
byId("close-gallery").onclick = () => /** @type {HTMLDialogElement} */ (byId("gallery")).close();
byId("previous").onclick = () => change({ index: state.draft.index - 1 });
byId("next").onclick = () => change({ index: state.draft.index + 1 });
byId("undo").onclick = () => travel(true);
byId("redo").onclick = () => travel(false);
byId("stop").onclick = () => {
  endSlow();
  if (!byId("message").textContent) say("Stopped.", "warn");
};
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y") && event.target !== text) {
    event.preventDefault();
    travel(key === "z" && !event.shiftKey);
  }
});
byId("board").onpaste = (event) => begin({ text: event.clipboardData?.getData("text") ?? "" });

state.changed = refresh;
if (state.draft.text) refresh();
else showGallery();
loadGallery();
