// Save: the text, the puzzle in each format that can hold it, its pictures, and its formula.

import { ask, end } from "./api.js";
import { button, byId, fill, heading, help, make, row } from "./dom.js";
import { puzzle, state } from "./draft.js";
import { progress } from "./game.js";
import { linkTo } from "./share.js";

/** @typedef {import("./view.js").View} View */

const LONGEST_TITLE = 50;

const dialog = /** @type {HTMLDialogElement} */ (byId("saving"));
dialog.onclose = () => end("formats", "export");
byId("close-saving").onclick = () => dialog.close();

/** Only letters and digits of a title get into the name of a file. @param {string | null} title */
function slug(title) {
  const words = (title ?? "").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  return [...words.join("-")].slice(0, LONGEST_TITLE).join("");
}

/** The start of its identity tells a puzzle from others of its kind and size. @param {View} view */
const nameOf = ({ title, outline, identity }) =>
  `${slug(title)}-${outline.rows}x${outline.columns}-${identity.slice(0, 4)}`;

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  dialog.close();
}

/** @param {string} text */
function tell(text) {
  byId("saving-note").textContent = text;
}

/** @param {{error: string}} failure */
const fail = ({ error }) => tell(`Not saved: ${error}.`);

/** A button for a file that has yet to be made. @type {(label: string, choice: string, name: string) => HTMLElement} */
const exporter = (label, choice, name) =>
  button(label, async () => {
    tell("Working…");
    const made = await ask("export", { ...puzzle(), choice, progress: progress(state.game) }, fail);
    if (made) download(name, made.text);
  });

/** @param {{label: string, text?: string}} offer */
function link({ label, text = "" }) {
  const href = text.trim();
  const field = make("input", { value: href, readOnly: true, ariaLabel: `Link to ${label}` });
  field.onfocus = () => field.select();
  const copy = button("Copy", async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(href);
      tell(`The link to ${label} is copied.`);
    } catch {
      tell("The browser would not copy it, so it is selected.");
    }
  });
  copy.ariaLabel = `Copy the link to ${label}`;
  const site = make("a", { href, target: "_blank", rel: "noreferrer" }, label);
  return make("div", { className: "row link" }, site, field, copy);
}

/** @type {(view: View, formats: import("./api.js").Replies["formats"], own: string) => import("./dom.js").Child[]} */
function choices(view, { offers, extension }, own) {
  const [name, { count }] = [nameOf(view), view.place];
  const whole = count > 1 ? `${slug(view.title)}-${count}-puzzles` : name;
  const [links, files] = [true, false].map((is) => offers.filter((it) => it.is_link === is));
  const held = (/** @type {typeof offers} */ all) => all.filter(({ text }) => text);
  const refusals = (/** @type {typeof offers} */ all) =>
    all.flatMap(({ refusal }) => (refusal ? help(`${refusal}.`) : []));
  return [
    heading("File"),
    row(
      button(count > 1 ? `The text, with all ${count} puzzles` : "The text as it is", () =>
        download(`${whole}.${extension ?? "txt"}`, state.draft.text),
      ),
      ...held(files).map(({ label, extension, text = "" }) =>
        button(label, () => download(`${name}.${extension}`, text)),
      ),
      exporter("DIMACS", "formula", `${name}.cnf`),
    ),
    ...refusals(files),
    heading("Picture (SVG)"),
    row(
      exporter("The puzzle", "picture", `${name}.svg`),
      exporter("With its solution", "solution", `${name}-solution.svg`),
      progress(state.game) && exporter("With my entries", "entries", `${name}-entries.svg`),
    ),
    heading("Link"),
    link({ label: "this page", text: own }),
    ...held(links).map(link),
    ...refusals(links),
  ];
}

/** A text that cannot be read has no view, and can still be saved. @param {View | undefined} view */
export async function showSave(view) {
  const text = button("The text as it is", () => download("puzzle.txt", state.draft.text));
  fill(byId("saving-choices"), row(text));
  tell("");
  dialog.showModal();
  if (!view) return;
  const own = await linkTo(view.alone ?? state.draft.text);
  const formats = await ask("formats", puzzle(), fail);
  if (formats) fill(byId("saving-choices"), ...choices(view, formats, own));
}
