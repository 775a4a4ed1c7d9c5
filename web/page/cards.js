// The editor of a window card: a few cells, each with some attributes or none.

import { button, make, row } from "./dom.js";
import { inWords } from "./pad.js";

/** @type {Record<string, string>} */
let codes = {};
const card = { rows: 2, columns: 2, chosen: "0 0" };

/**
 * @param {import("./view.js").Outline} outline
 * @param {(pattern: string[]) => void} add
 * @param {() => void} redraw
 */
export function cardEditor(outline, add, redraw) {
  const blank = "_".repeat(outline.attributes.length);
  const range = (/** @type {number} */ length) => [...Array(length).keys()];
  const places = range(card.rows).map((row) =>
    range(card.columns).map((column) => `${row} ${column}`),
  );
  const code = (/** @type {string} */ place) => codes[place] ?? blank;
  /** @type {(label: string, act: () => void, pressed?: boolean) => HTMLButtonElement} */
  const control = (label, act, pressed) =>
    button(
      label,
      () => {
        act();
        redraw();
      },
      pressed,
    );

  const cells = places.flat().map((place) => {
    const cell = control(
      inWords(outline, code(place)),
      () => Object.assign(card, { chosen: place }),
      card.chosen === place,
    );
    cell.ariaLabel = `card cell ${place}`;
    return cell;
  });
  const face = make("div", { className: "card" }, ...cells);
  face.style.gridTemplateColumns = `repeat(${card.columns}, auto)`;

  const values = outline.attributes.map((own, at) =>
    row(
      ...own.map(([letter, word]) => {
        const letters = [...code(card.chosen)];
        const toggled = letters.with(at, letters[at] === letter ? "_" : letter).join("");
        return control(
          word,
          () => Object.assign(codes, { [card.chosen]: toggled }),
          letters[at] === letter,
        );
      }),
    ),
  );
  const sizes = /** @type {const} */ (["rows", "columns"]).map((way) => {
    const options = range(outline[way]).map((n) =>
      make("option", { selected: n + 1 === card[way] }, `${n + 1}`),
    );
    const select = make("select", {}, ...options);
    select.onchange = () => {
      Object.assign(card, { [way]: Number(select.value), chosen: "0 0" });
      redraw();
    };
    return make("label", {}, select, ` ${way} `);
  });
  const done = control("Add card", () => {
    add(places.map((cells) => cells.map(code).join(" ")));
    codes = {};
  });
  done.disabled = places.flat().every((place) => code(place) === blank);
  done.className = "primary";
  return make("div", {}, row(...sizes), face, ...values, row(done));
}
