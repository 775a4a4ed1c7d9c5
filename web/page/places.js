// The places in which a player's entries stand. They are named as facts are: A1, or line(A1,A2).

import { spotOf } from "./board.js";

/**
 * @typedef {import("./view.js").Layer} Layer
 * @typedef {import("./view.js").Outline} Outline
 * @typedef {object} Place
 * @property {string} word What stands before its brackets: the name of a layer, domino, single or size.
 * @property {string[]} names Its cell, or its two ends.
 * @property {Layer | undefined} layer
 * @property {import("./board.js").Spot[]} spots
 */

/** @type {(layer: Layer, ...names: string[]) => string} */
export const placeIn = (layer, ...names) =>
  layer.is_first ? names[0] : `${layer.name}(${names.join()})`;

/** @type {(outline: Outline, place: string) => Place} */
export function readPlace(outline, place) {
  const [, word = "", list = place] = place.match(/^(.*)\((.*)\)$/) ?? [];
  const layer = outline.layers.find((own) => (own.is_first ? "" : own.name) === word);
  const names = list.split(",");
  const spots = names.flatMap((name) => spotOf(name, layer?.joins ?? "cells") ?? []);
  return { word, names, layer, spots };
}

/** A fact's place and its symbol. A domino has none. @type {(fact: string) => [string, string]} */
export function readFact(fact) {
  const at = fact.indexOf("=");
  return at < 0 ? [fact, ""] : [fact.slice(0, at), fact.slice(at + 1)];
}

/** @type {(outline: Outline, place: string) => boolean} */
export function isFixed(outline, place) {
  const { word, names, layer } = readPlace(outline, place);
  if (layer) return layer.fixed.includes(names.join());
  if (word === "size") return names[0] in (outline.sizes ?? {});
  return names.some((name) => outline.laid.includes(name));
}

/** What `board.lights` calls a place. @type {(outline: Outline, place: string) => string[]} */
export function lightsOf(outline, place) {
  const { names, layer } = readPlace(outline, place);
  if (!layer?.joins) return names;
  return [`${layer.joins === "corners" ? "corner " : ""}${names.join("-")}`];
}
