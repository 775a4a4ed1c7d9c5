// Choosing a symbol, by a button or by typing its name.

import { button, byId, make } from "./dom.js";

/** @typedef {Pick<import("./view.js").Outline, "symbols" | "attributes">} Alphabet */

/** So many milliseconds apart, two keys are no longer one word. */
const PAUSE = 1200;
let typed = { place: "", text: "", time: 0 };

/**
 * What has been typed at a place without a pause, ending in this key.
 * @param {string} place
 * @param {string} key
 */
export function typedAt(place, key) {
  const isSameWord = typed.place === place && Date.now() - typed.time < PAUSE;
  typed = { place, text: (isSameWord ? typed.text : "") + key, time: Date.now() };
  return typed.text;
}

/** Takes back the last key at a place, and gives what is left of its word. @param {string} place */
export function untypedAt(place) {
  const word = typedAt(place, "");
  typed.text = word.slice(0, -1);
  return typed.text;
}

/** The next key begins a word. */
export function forgetTyped() {
  typed.text = "";
}

/**
 * The longest symbol that the latest keys spell, such as 12 or SC.
 * @param {Alphabet} alphabet
 * @param {string} place
 * @param {string} key
 */
export function typedSymbol(alphabet, place, key) {
  const text = typedAt(place, key).toLowerCase();
  const names = alphabet.symbols.map(([name]) => name).sort((a, b) => b.length - a.length);
  return names.find((name) => text.endsWith(name.toLowerCase()));
}

/**
 * "round vanilla", for a code such as RV.
 * @param {Alphabet} alphabet
 * @param {string} code
 */
export function inWords(alphabet, code) {
  const word = (/** @type {[string, string][]} */ values, /** @type {number} */ at) =>
    values.find(([letter]) => letter === code[at])?.[1] ?? [];
  return alphabet.attributes.flatMap(word).join(" ");
}

/**
 * A button for each symbol, and one that erases.
 * @param {Alphabet} alphabet
 * @param {(symbol: string | undefined) => void} choose
 */
export function pad(alphabet, choose) {
  const key = (/** @type {string} */ label, /** @type {string | undefined} */ symbol) =>
    button(label, () => {
      choose(symbol);
      byId("board").focus({ preventScroll: true });
    });
  const keys = alphabet.symbols.map(([name, noun]) =>
    key(noun ?? (inWords(alphabet, name) || name), name),
  );
  const className = alphabet.attributes.length > 0 ? "row pad words" : "row pad";
  return make("div", { className }, ...keys, key("Erase", undefined));
}
