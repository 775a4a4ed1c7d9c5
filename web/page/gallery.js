// The gallery, where puzzles come from: the samples, earlier drafts, the clipboard and files.

import { ask } from "./api.js";
import { family, suggestFamily } from "./create.js";
import { byId, fill, heading, help, isTouched, make, say } from "./dom.js";
import { begin, state } from "./draft.js";
import { preview } from "./previews.js";
import { showShelf } from "./shelf.js";

/** @typedef {import("./api.js").Sample} Sample */

/** What is pasted in the search is a puzzle if it is so long, or has a digit. */
const LONGEST_SEARCH = 40;

const dialog = /** @type {HTMLDialogElement} */ (byId("gallery"));
const [search, file] = /** @type {HTMLInputElement[]} */ ([byId("search"), byId("file")]);

/** @type {typeof begin} */
export function open(text, options) {
  dialog.close();
  byId("paste-here").hidden = true;
  begin(text, options);
  byId("board").focus({ preventScroll: true });
}

export function showGallery() {
  showShelf(({ text, index }) => open(text, { index }));
  dialog.showModal();
  // On a phone, the keyboard would cover the pictures.
  if (!isTouched()) search.focus();
}

/** Where the browser does not let a page read the clipboard, it gets a field to paste in. */
async function paste() {
  const text = await navigator.clipboard?.readText().catch(() => "");
  if (text?.trim()) return open(text);
  byId("paste-here").hidden = false;
  byId("paste-here").focus();
}

/** @param {Sample} sample */
const card = ({ title, names, task, text }) =>
  make(
    "button",
    {
      type: "button",
      ariaLabel: title,
      title: task,
      onclick: () => open(text, { isSample: true }),
    },
    preview({ text }),
    title,
    make("small", {}, names.join(", ")),
  );

/** Letter case, spaces and hyphens do not count. @param {string} text */
const letters = (text) => text.toLowerCase().replace(/[\s-]/g, "");

/** @type {(sample: Sample, words: string[]) => boolean} */
function hasWords({ family, title, names, group, task }, words) {
  const text = letters([family, title, ...names, group, task].join("|"));
  return words.every((word) => text.includes(letters(word)));
}

export async function loadGallery() {
  const fail = (/** @type {{error: string}} */ { error }) => say(`No gallery: ${error}.`, "bad");
  const items = (await ask("gallery", {}, fail))?.items ?? [];
  const groups = [...new Set(items.map((item) => item.group))];
  const inGroup = (/** @type {string} */ name) => items.filter((item) => item.group === name);
  const option = (/** @type {Sample} */ item) => make("option", { value: item.family }, item.title);
  fill(
    family,
    ...groups.map((label) => make("optgroup", { label }, ...inGroup(label).map(option))),
  );
  suggestFamily();

  const cards = new Map(items.map((item) => [item, card(item)]));
  const show = () => {
    const section = (/** @type {string} */ name) => {
      const found = inGroup(name).filter((item) => hasWords(item, search.value.split(" ")));
      return found.length > 0 ? [heading(name), ...found.flatMap((it) => cards.get(it) ?? [])] : [];
    };
    const shown = groups.flatMap(section);
    fill(byId("samples"), ...(shown.length > 0 ? shown : [help("No family has those words.")]));
  };
  search.oninput = show;
  show();
  if (!state.draft.text && state.past.length === 0 && items.length > 0)
    begin(items[0].text, { isSample: true });
}

dialog.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  const isSearch = event.target === search && text.length < LONGEST_SEARCH && !/\d/.test(text);
  if (isSearch || !text.trim()) return;
  event.preventDefault();
  open(text);
});
file.onchange = async () => {
  const [opened] = file.files ?? [];
  const reader = Object.assign(new FileReader(), { onload: () => open(String(reader.result)) });
  if (opened) reader.readAsText(opened);
  file.value = "";
};
byId("paste").onclick = paste;
byId("open").onclick = () => file.click();
byId("open-file").onclick = () => file.click();
byId("show-gallery").onclick = showGallery;
byId("close-gallery").onclick = () => dialog.close();
