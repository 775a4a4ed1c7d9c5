// The sample of every family in the gallery is solved twice: by the pointer, and by hints.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ask, cornerOf, middleOf, newPlayer } from "./player.js";

/** The most that the pointer misses by, in cells: the middle of a cell, and a line of the grid. */
const [OFF_CELL, OFF_GRID] = [0.28, 0.17];
/** A tab waits for frames and for the server, so two together take hardly longer than one. */
const TABS = 2;

/** Moves each point that it is given off in another direction. */
function unsteadyHand() {
  const ways = [
    [1, 1],
    [-1, 0.5],
    [0.5, -1],
    [-1, -1],
    [0, 1],
    [1, -0.5],
    [-0.5, 1],
  ];
  let count = 0;
  return (point, by) => {
    const way = ways[count++ % ways.length];
    return point.map((length, axis) => length + by * way[axis]);
  };
}

/** The facts of one layer, each as the names of its place and its symbol. */
function factsOf(layer, facts) {
  return facts.flatMap((fact) => {
    const [, word = "", list, cell, symbol] = fact.match(/^(?:(\w+)\((.*?)\)|(\w+))=?(.*)$/);
    const isOwn = word === (layer.is_first ? "" : layer.name);
    return isOwn ? [{ names: (list ?? cell).split(","), symbol }] : [];
  });
}

/** Strokes that go once along each of some lines, which are given by their ends. */
function trails(lines) {
  const [left, found] = [new Set(lines), []];
  for (const first of left) {
    const trail = [first[0]];
    for (let next = first; next; next = [...left].find((ends) => ends.includes(trail.at(-1)))) {
      trail.push(next.find((end) => end !== trail.at(-1)));
      left.delete(next);
    }
    found.push(trail);
  }
  return found;
}

/** A trail without the points at which it goes straight on. */
const turns = (points) =>
  points.filter((_, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });

/** The areas that some borders leave, each as the rows and columns of its cells in reading order. */
function areas({ rows, columns, holes }, borders) {
  const walls = new Set(borders.map((ends) => ends.flatMap(cornerOf).join()));
  const seen = new Set(holes.map((hole) => cornerOf(hole).join()));
  const grow = (row, column) => {
    if (row < 0 || row === rows || column < 0 || column === columns || seen.has(`${row},${column}`))
      return [];
    seen.add(`${row},${column}`);
    const beyond = (wall, ...cell) => (walls.has(wall.join()) ? [] : grow(...cell));
    return [
      [row, column],
      ...beyond([row, column, row, column + 1], row - 1, column),
      ...beyond([row, column, row + 1, column], row, column - 1),
      ...beyond([row + 1, column, row + 1, column + 1], row + 1, column),
      ...beyond([row, column + 1, row + 1, column + 1], row, column + 1),
    ];
  };
  const all = Array.from({ length: rows * columns }, (_, at) =>
    grow(Math.floor(at / columns), at % columns),
  );
  return all
    .filter((area) => area.length > 0)
    .map((area) => area.sort((a, b) => a[0] - b[0] || a[1] - b[1]));
}

/** Enters a solution with the gestures that a player of its sort of puzzle would use. */
async function solveByPointer(player, outline, facts) {
  const [screen, off] = [await player.screen(), unsteadyHand()];
  const click = (point, by = OFF_CELL) => player.page.mouse.click(...screen(off(point, by)));
  const drag = (points, by = OFF_CELL) =>
    player.stroke(points.map((point) => screen(off(point, by))));
  const keys = await player.page.$$eval(".pad button", (buttons) =>
    buttons
      .map((button) => button.getBoundingClientRect())
      .map(({ x, y }) => [x + 12, y + 12].map(Math.round)),
  );
  const pressKey = (index) => player.page.mouse.click(...keys[index]);
  const inCell = (cell) => cell.map((index) => index + 0.5);

  async function fillCells(layer) {
    const symbols = layer.symbols.map(([name]) => name);
    for (const { names, symbol } of factsOf(layer, facts)) {
      const [[row, column], look] = [middleOf(names[0]), layer.looks[symbols.indexOf(symbol)]];
      if (layer.lines === "diagonals") {
        const fall = symbol === "/" ? -0.4 : 0.4;
        await drag(
          [
            [row - fall, column - 0.4],
            [row + fall, column + 0.4],
          ],
          0.1,
        );
      } else if (look === "blank") {
        // A player need not mark it.
      } else if (keys.length > 0) {
        await click([row, column]);
        await pressKey(symbols.indexOf(symbol));
      } else if (/^(upper|lower) /.test(look)) {
        const [down, right] = [/lower/, /right/].map((side) => (side.test(look) ? 0.27 : -0.27));
        await click([row + down, column + right], 0.12);
      } else {
        const order = [...symbols.filter((it) => it !== layer.nothing), layer.nothing];
        for (let count = 0; count <= order.indexOf(symbol); count++) await click([row, column]);
      }
    }
  }

  async function typeSizes(borders) {
    const given = new Set(Object.keys(outline.sizes).map((name) => cornerOf(name).join()));
    for (const area of areas(outline, borders)) {
      for (const cell of area.filter((cell) => !given.has(cell.join()))) {
        await click(inCell(cell), 0.25);
        for (const digit of String(area.length)) await pressKey("1234567890".indexOf(digit));
      }
    }
  }

  async function dragRectangles(borders) {
    for (const area of areas(outline, borders)) {
      if (area.length === 1) await click(inCell(area[0]), 0.08);
      else await drag([area[0], area.at(-1)].map(inCell), 0.25);
    }
  }

  async function drawLines(layer) {
    const drawn = factsOf(layer, facts).filter(({ symbol }) => symbol !== "0");
    const lines = drawn.map(({ names }) => names);
    if (outline.sizes) return typeSizes(lines);
    if (outline.has_rectangles) return dragRectangles(lines);
    if (layer.lines === "marks") {
      for (const { names, symbol } of drawn) {
        for (let count = 0; count < Number(symbol); count++) await drag(names.map(middleOf));
      }
      return;
    }
    const [pointOf, by] = layer.joins === "cells" ? [middleOf, OFF_CELL] : [cornerOf, OFF_GRID];
    for (const trail of trails(lines)) await drag(turns(trail.map(pointOf)), by);
  }

  for (const { names } of factsOf({ name: "domino" }, facts)) {
    if (!outline.laid.includes(names[0])) await drag(names.map(middleOf));
  }
  for (const layer of outline.layers) await (layer.joins ? drawLines(layer) : fillCells(layer));
}

/** It runs in the page, since thousands of hints are too many to ask for from outside. */
async function takeHints() {
  const byId = (id) => document.getElementById(id);
  const button = (label) =>
    [...byId("panel").querySelectorAll("button")].find((it) => it.textContent === label);
  const until = (holds) =>
    new Promise((resume) => {
      const observer = new MutationObserver(() => holds() && [observer.disconnect(), resume()]);
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  for (let count = 0; ; count++) {
    button("Hint").click();
    await until(() => byId("message").textContent !== "");
    if (button("Fill in")?.disabled !== false)
      return { count, message: byId("message").textContent };
    if (!document.querySelector("#board .found")) return { message: "A conclusion is not lit." };
    button("Fill in").click();
    if (byId("board").ariaBusy !== "true")
      return { message: `No progress: ${byId("message").textContent}` };
    await until(() => byId("board").ariaBusy === "false");
  }
}

const { items } = await ask("gallery");
const idle = [];
for (let count = 0; count < TABS; count++) idle.push(await newPlayer());

/** A test that has a tab to itself, with a puzzle open. */
function playing(name, text, job) {
  test(name, { timeout: 180_000 }, async (t) => {
    const player = idle.pop();
    t.after(() => idle.push(player));
    await player.open(text);
    await job(player);
    assert.deepEqual(player.errors.splice(0), []);
  });
}

describe("every family", { concurrency: TABS }, () => {
  test("is in the gallery", () => assert.ok(items.length >= 99));

  for (const { title, text } of items) {
    playing(`${title} is solved by a pointer that is off centre`, text, async (player) => {
      const [{ outline }, { facts }] = await Promise.all([
        ask("view", { text }),
        ask("solution", { text }),
      ]);
      await solveByPointer(player, outline, facts);
      const progress = await player.entries();
      assert.equal((await ask("standing", { text, progress })).standing, "solved", progress);
      await player.sees("Solved");
    });

    playing(`${title} is solved by Hint and Fill in`, text, async (player) => {
      const { count, message } = await player.page.evaluate(takeHints);
      assert.match(message, /^Solved/);
      assert.ok(count > 0);
    });
  }
});
