// Writing in the cell under the cursor, with the keys or with the pad.

import { advice } from "./advice.js";
import { board, spotAt } from "./board.js";
import { eraseAt } from "./clicks.js";
import { button, row, say } from "./dom.js";
import { PENCIL } from "./game.js";
import { inksOf, isTyped, placeAt, symbolsOf, takesSizes } from "./hand.js";
import { forgetTyped, pad, typedAt, typedSymbol } from "./pad.js";
import { hand, isPencilling, leavesSolution, makeMove, session } from "./session.js";

/** @typedef {import("./board.js").Spot} Spot */

/** @param {Spot | undefined} cursor */
const placeUnder = (cursor) =>
  placeAt(hand(), cursor && spotAt(cursor.row, cursor.column, "cells"));

/**
 * Writes at the cursor. In pencil, symbols that are all there already are rubbed out.
 * @param {string[]} symbols Only in pencil can there be several. With none, it erases.
 */
export function write(...symbols) {
  const [{ cells, entries }, place] = [hand(), placeUnder(board.cursor)];
  if (leavesSolution()) return;
  if (!board.cursor) return say("Pick a cell first.");
  if (symbols.length === 0) {
    forgetTyped();
    makeMove(eraseAt(hand(), board.cursor, advice()?.wrong ?? []));
  } else if (place && isPencilling() && place in entries) {
    say("Pencil marks go in an empty cell.");
  } else if (place && cells && isPencilling()) {
    const old = entries[PENCIL + place]?.split(" ") ?? [];
    const areThere = symbols.every((symbol) => old.includes(symbol));
    const marks = symbolsOf(cells).filter((it) =>
      symbols.includes(it) ? !areThere : old.includes(it),
    );
    makeMove({ changes: { [PENCIL + place]: marks.join(" ") || undefined } });
  } else if (place) {
    makeMove({ changes: { [place]: symbols[0] } });
  }
}

/** Digits that follow each other make one size, for as long as an area could be so large. @param {string} digit */
function writeSize(digit) {
  const place = placeUnder(board.cursor) ?? "";
  let size = Number(typedAt(place, digit));
  if (size > session.view.outline.rows * session.view.outline.columns) {
    forgetTyped();
    size = Number(typedAt(place, digit));
  }
  if (size > 0 && size <= session.view.outline.rows * session.view.outline.columns)
    write(String(size));
}

/** @type {(cells: import("./view.js").Layer) => import("./pad.js").Alphabet} */
const alphabetOf = (cells) => ({
  symbols: cells.symbols,
  attributes: cells.is_first ? session.view.outline.attributes : [],
});

/** A key that is no symbol itself may still rule out, or count off a symbol that has no key. @param {string} key */
export function type(key) {
  const { cells } = hand();
  if (takesSizes(hand()) && /^\d$/.test(key)) return writeSize(key);
  if (!cells) return;
  const counted = cells.looks.includes("text") ? undefined : inksOf(cells)[Number(key) - 1];
  const nothing = /^[x.0]$/i.test(key) ? cells.nothing : undefined;
  const symbol =
    typedSymbol(alphabetOf(cells), placeUnder(board.cursor) ?? "", key) ?? counted ?? nothing;
  if (!symbol) return;
  // The first key of 12 has pencilled a 1, which was not meant.
  const begun = symbol.slice(0, -1);
  if (isPencilling() && symbolsOf(cells).includes(begun)) write(begun);
  write(symbol);
}

export function keypad() {
  const own = hand();
  if (takesSizes(own)) {
    const symbols = [..."1234567890"].map((digit) => /** @type {[string, null]} */ ([digit, null]));
    return [pad({ symbols, attributes: [] }, (digit) => (digit ? writeSize(digit) : write()))];
  }
  if (!own.cells || !isTyped(own)) return [];
  const alphabet = alphabetOf(own.cells);
  const keys = pad(alphabet, (symbol) => (symbol ? write(symbol) : write()));
  keys.classList.toggle("pencilling", isPencilling());
  // That a cell is round, say, is pencilled as all the round symbols.
  const symbols = symbolsOf(own.cells);
  const traits = alphabet.attributes.flatMap((values, at) =>
    values.map(([letter, word]) =>
      button(`any ${word}`, () => write(...symbols.filter((it) => it[at] === letter))),
    ),
  );
  return [keys, isPencilling() && traits.length > 0 && row(...traits)];
}
