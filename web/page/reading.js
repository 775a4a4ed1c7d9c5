// A text that does not say what it is: the user says which game an ID is for, or which family a grid is of.

import { ask } from "./api.js";
import { family } from "./create.js";
import { button, byId, fill, make, say } from "./dom.js";
import { begin, edit, puzzle } from "./draft.js";

/** @param {{error: string}} failure */
const fail = ({ error }) => say(`It cannot be read so: ${error}.`, "bad");

/** @param {string} choice */
async function readAsGame(choice) {
  const named = await ask("reread", { ...puzzle(), choice }, fail, "reading");
  if (named) edit(named.text);
}

/** @param {string} family */
async function readAsFamily(family) {
  const file = await ask("reread", { ...puzzle(), family }, fail, "reading");
  if (file) begin(file.text);
}

/** @type {(options: Node[], read: (choice: string) => void) => HTMLElement[]} */
function menu(options, read) {
  const select = make("select", { ariaLabel: "Kind of puzzle" }, ...options);
  return [select, button("Read", () => read(select.value))];
}

/** The games whose ID the text can be. If there is none, any game can be asked what is wrong. */
async function games() {
  const all = (await ask("games", puzzle(), fail, "reading"))?.games;
  if (!all) return [];
  const choices = all.flatMap(({ game, title }) => {
    const label = title?.toLowerCase() === game ? title : `${title} (${game})`;
    return title ? button(label, () => readAsGame(game)) : [];
  });
  const options = all.map(({ game }) => make("option", {}, game));
  return choices.length > 0 ? choices : menu(options, readAsGame);
}

const families = () =>
  menu(
    [...family.children].map((group) => group.cloneNode(true)),
    readAsFamily,
  );

/** @param {import("./api.js").Failure["asks"]} asks */
export async function offerReadings(asks) {
  byId("reading").hidden = true;
  if (!asks) return;
  const choices = asks === "game" ? await games() : families();
  const lead = asks === "game" ? "Which game is this ID for?" : "Read it as";
  fill(byId("reading"), make("b", {}, lead), ...choices);
  byId("reading").hidden = choices.length === 0;
}
