// Play: filling the board, with pencil marks, hints and checks.

import { advice, dropAdvice, showAdvice, watch } from "./advice.js";
import { board, draw, paint } from "./board.js";
import { clickAt } from "./clicks.js";
import { hasPanel, showControls } from "./controls.js";
import { say } from "./dom.js";
import { state } from "./draft.js";
import { entriesOf, PENCIL, progress } from "./game.js";
import { hasAreas, hasRectangles, isTyped, takesSizes } from "./hand.js";
import { forgetTyped } from "./pad.js";
import { readPlace } from "./places.js";
import {
  awaitAdvice,
  flip,
  hand,
  hasStrokes,
  isPencilling,
  isRulingOut,
  leavesSolution,
  makeMove,
  session,
  switches,
} from "./session.js";
import { pencilSign, sketchOf, wallsOf } from "./sketch.js";
import { gestureOf } from "./strokes.js";
import { type, write } from "./typing.js";

/** @typedef {import("./strokes.js").Move} Move */

/** The stroke that is being made, and the last one until the picture has it. @type {{live?: Move, made?: Move}} */
const sketches = {};

/** Where the cursor goes. @type {(own: import("./hand.js").Hand) => import("./board.js").Places} */
function placesOf(own) {
  if (!hasAreas(own)) return own.lines?.joins ?? "cells";
  const isUsuallyOnCells = hasRectangles(own) || takesSizes(own);
  return isUsuallyOnCells !== switches.otherPlaces ? "cells" : "corners";
}

/** Brings the board, the message and the panel up to date. */
function refresh() {
  const own = hand();
  const { entries, cells, outline } = own;
  board.places = placesOf(own);
  board.pencilled = [];
  for (const [note, marks] of Object.entries(entries)) {
    if (!note.startsWith(PENCIL) || advice()?.solution) continue;
    const place = note.slice(PENCIL.length);
    const { layer, names } = readPlace(outline, place);
    if (cells && layer === cells && !(place in entries)) board.pencilled.push([names[0], marks]);
  }
  showAdvice(session.view);
  if (!session.view.fits)
    say("Your entries are for another board. Clear them to play this one.", "warn");
  showControls();
}
session.changed = refresh;

/** @type {import("./board.js").Mode} */
export const play = {
  show(next) {
    // What was switched on for one puzzle would be a surprise in the next.
    if (session.view.identity !== next.identity) {
      Object.assign(switches, { pencil: false, ruleOut: false, otherPlaces: false });
      board.cursor = undefined;
    }
    // Another mode has had the panel, or a move has been undone since the advice.
    if (!hasPanel() || !advice()) dropAdvice();
    session.view = next;
    sketches.made = undefined;
    board.places = placesOf(hand());
    draw(advice()?.solution ?? session.view.svg);
    refresh();
    if (session.view.fits && progress(state.game)) awaitAdvice(watch());
  },

  click(_, point, isOther) {
    if (leavesSolution()) return;
    forgetTyped();
    const isMade = makeMove(clickAt(hand(), point, isOther !== isRulingOut()));
    if (!isMade && isOther && isTyped(hand())) flip("pencil");
  },

  begin(start, isOther) {
    const gesture = leavesSolution() ? undefined : gestureOf(hand(), isOther !== isRulingOut());
    if (!gesture) return undefined;
    const [points, game] = [[start], state.game?.key];
    const sketch = (/** @type {Move | undefined} */ move) => {
      sketches.live = move;
      paint();
    };
    return {
      move(point) {
        points.push(point);
        sketch(gesture(points));
      },
      end() {
        const move = gesture(points);
        const isMade = board.mode === play && state.game?.key === game && makeMove(move);
        if (isMade) sketches.made = { changes: move.changes };
        sketch(undefined);
        return isMade;
      },
      cancel: () => sketch(undefined),
    };
  },

  key(key) {
    if (leavesSolution()) return;
    if (key === "Enter") flip(isTyped(hand()) ? "pencil" : "ruleOut");
    else if (key === "Delete" || key === "Backspace") write();
    else if (key.toLowerCase() === "c" && hasAreas(hand())) flip("otherPlaces");
    else if (key.length === 1) type(key);
  },

  swipe() {
    if (!hasStrokes()) return "scrolls";
    return switches.draw ? "draws" : "either";
  },

  scrolled() {
    if (!advice()) say("To draw, rest your finger first, or turn on Draw.");
  },

  overlay() {
    if (advice()?.solution) return [];
    const moves = [sketches.made, sketches.live].flatMap((move) => move ?? []);
    const shapes = [
      ...wallsOf(session.view.outline, entriesOf(state.game)),
      ...moves.flatMap((move) => sketchOf(session.view.outline, move)),
    ];
    if (board.cursor && isPencilling()) shapes.push(pencilSign(board.cursor));
    return shapes;
  },

  hidesCursor: () => !isTyped(hand()) && !takesSizes(hand()),
};
