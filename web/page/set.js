// Set: placing and removing clues. The tools come from the puzzle's outline, so no family is known here.

import { board, draw, spotOf } from "./board.js";
import { cardTool, dropPickedCard, pickCard } from "./cards.js";
import { clueList, pickClues } from "./clues.js";
import { newPuzzle } from "./create.js";
import { button, byId, heading, help, make, row, showPanel } from "./dom.js";
import { catchUp } from "./edits.js";
import { cardAt, cluesAt, isMark, outsideAt, printedAt, shown, takeStock } from "./inventory.js";
import { markTool } from "./marks.js";
import { namedTool, ruleTool } from "./named.js";
import { dominoTool, givenTool, singleTool } from "./symbols.js";
import { chosen } from "./tool.js";
import { findings, judge, notify } from "./verdict.js";
import { wallTool } from "./walls.js";

/**
 * @typedef {import("./tool.js").Tool} Tool
 * @typedef {import("./inventory.js").Clue} Clue
 */

/** The tools that have buttons, and the named clues that are in a menu. */
let [main, more] = [/** @type {Tool[]} */ ([]), /** @type {Tool[]} */ ([])];
/** @type {Tool} */
let tool;
/** The name of the tool that was last used on the board, and of the one that was used outside it. */
const lastUsed = { inside: "", outside: "" };

/** So many named clues get buttons too, if there are no more. */
const FEW = 3;

/** @type {Tool} */
const NO_TOOL = {
  name: "",
  places: "cells",
  advice: "This family has nothing to place.",
  controls: () => [],
};

function makeTools() {
  const { outline, inventory } = shown.view;
  const { has_dominoes, attributes, symbols, kinds } = outline;
  const isNamed = (/** @type {{place: string}} */ { place }) => ["cells", "board"].includes(place);
  const hasCards = attributes.length > 0 || shown.clues.some(({ card }) => card);
  main = [
    has_dominoes && dominoTool(),
    has_dominoes && singleTool(),
    hasCards && cardTool(panel),
    ...kinds.filter((kind) => !isNamed(kind)).map(markTool),
    symbols.length > 1 && givenTool(),
    inventory.walls && wallTool(inventory.walls),
  ].flatMap((tool) => tool || []);
  more = kinds.filter(isNamed).map((it) => (it.place === "board" ? ruleTool(it) : namedTool(it)));
  if (more.length <= FEW) [main, more] = [[...main, ...more], []];
}

/** @param {string} name */
const toolNamed = (name) => [...main, ...more].find((tool) => tool.name === name);

/**
 * The tool stays while the family does, but a blank board of rooms begins with its walls.
 * @type {(isSameFamily: boolean, isOther: boolean) => Tool}
 */
function toolToShow(isSameFamily, isOther) {
  const { walls } = shown.view.inventory;
  const isOneRoom = walls?.make_rooms && walls.standing.length === 0;
  const isBare = walls?.make_rooms && shown.clues.length === 0;
  const candidates = [
    isOther && isOneRoom && isBare && toolNamed("wall"),
    isSameFamily && toolNamed(tool.name),
    isBare && toolNamed("wall"),
    ...main,
    ...more,
  ];
  return candidates.find(Boolean) || NO_TOOL;
}

/** @param {Tool | undefined} next */
function take(next) {
  if (!next || next === tool) return;
  lastUsed[tool.places === "outside" ? "outside" : "inside"] = tool.name;
  tool.reset?.();
  tool = next;
  redraw();
}

/** A tool for cells and one for outside share the board, and the place decides. @param {string} place */
function takeToolFor(place) {
  const isOutside = /^(top|bottom|left|right) /.test(place);
  if (board.places !== "outside" || isOutside === (tool.places === "outside")) return;
  const suits = (/** @type {Tool | undefined} */ own) =>
    own?.places === (isOutside ? "outside" : "cells");
  const candidates = [
    toolNamed(cluesAt(place).find(isMark)?.kind ?? ""),
    toolNamed(lastUsed[isOutside ? "outside" : "inside"]),
    ...main,
  ];
  take(candidates.find(suits));
}

/** Turns to a clue's own tool, with the cursor on it. @param {Clue} clue */
function pick(clue) {
  take(toolNamed(clue.card ? "card" : clue.kind));
  board.cursor = clue.card ? undefined : spotOf(clue.places[0] ?? "");
  if (clue.card) {
    pickCard(clue);
    panel();
  }
  pickClues([clue]);
}

function toolbox() {
  const choose = (/** @type {Tool | undefined} */ next) => {
    notify("");
    take(next);
    byId("board").focus({ preventScroll: true });
  };
  const menu = make(
    "select",
    { ariaLabel: "More clues", onchange: () => choose(more[menu.selectedIndex - 1] ?? main[0]) },
    make("option", { value: "" }, "More clues"),
    ...more.map((own) => make("option", { selected: own === tool }, own.name)),
  );
  const buttons = main.map((own) => button(own.name, () => choose(own), own === tool));
  const tools = row(...buttons, more.length > 0 && menu);
  // On a phone, actions come above the message, so that a longer verdict moves no key under a finger.
  return make("div", { className: "actions tools" }, heading("Place"), tools, ...tool.controls());
}

function panel() {
  const forced = make("input", { type: "checkbox", checked: findings.showsForced });
  forced.onchange = () => {
    findings.showsForced = forced.checked;
    redraw();
  };
  showPanel(
    toolbox(),
    help(tool.advice.trim()),
    make("label", {}, forced, " Show what is forced"),
    ...clueList(pick),
    heading("New puzzle"),
    newPuzzle,
  );
}

function redraw() {
  const hasOutside = main.some(({ places }) => places === "outside");
  const places = tool.places === "cells" && hasOutside ? "outside" : tool.places;
  if (places !== board.places) board.cursor = undefined;
  board.places = places;
  draw((findings.showsForced && findings.forced) || shown.view.svg);
  panel();
}

/**
 * The clue under a point, if the tool could do nothing with it: a card, or a mark in another sort of place.
 * @param {import("./board.js").Point} point
 */
function foreignClueAt(point) {
  const printed = printedAt(point);
  const own = toolNamed(printed?.kind ?? "");
  return cardAt(point) ?? (own && own.places !== tool.places ? printed : undefined);
}

/** @type {import("./board.js").Mode} */
export const set = {
  show(next) {
    const isSameFamily = shown.view.title === next.title;
    takeStock(/** @type {import("./api.js").FullView} */ (next));
    const isOther = catchUp();
    if (isOther) tool?.reset?.();
    dropPickedCard();
    pickClues([]);
    makeTools();
    tool = toolToShow(isSameFamily, isOther);
    board.lights.chosen = chosen.cells;
    judge(panel, isOther);
    redraw();
  },

  click(at, point, isOther) {
    notify("");
    const foreign = foreignClueAt(point);
    if (foreign) {
      pick(foreign);
      if (isOther) tool.key?.("Delete", board.cursor ?? { ...point, name: "", row: 0, column: 0 });
      return;
    }
    const spot = at ?? (board.places === "outside" ? outsideAt(point) : undefined);
    if (spot) takeToolFor(spot.name);
    board.cursor = spot;
    tool.click?.(spot, point, isOther);
    pickClues(spot && chosen.cells.length < 2 ? cluesAt(spot.name) : []);
  },

  drag(from, to, isFirst) {
    if (isFirst) {
      notify("");
      pickClues([]);
      takeToolFor(from.name);
    }
    tool.drag?.(from, to, isFirst);
  },

  release: () => tool.release?.(),

  swipe: () => tool.swipe ?? "scrolls",

  key(key, spot) {
    notify("");
    takeToolFor(spot.name);
    if (key !== "Escape") return tool.key?.(key, spot);
    tool.reset?.();
    pickClues([]);
    panel();
  },
};
