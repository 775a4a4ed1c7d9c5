// The workbench in Chromium, as a player meets it.

import assert from "node:assert/strict";
import { PHONE, visit } from "./user.js";

visit("a solver pencils, errs, takes hints and finishes, by keyboard", "Sudoku", async (user) => {
  await user.paste("1.4334.1..122134", "Sudoku");
  await user.page.locator("#board .label").nth(8).waitFor({ state: "detached" });
  await user.page.focus("#board");
  await user.keys("ArrowRight", "ArrowRight", "Enter", "2", "4", "Enter");
  await user.sees("2 4", "#board");
  await user.keys("4");
  await user.press("Right so far?");
  await user.page.locator("#board .wrong").waitFor();
  await user.page.focus("#board");
  await user.keys("2");
  await user.press("Right so far?");
  await user.sees("All right so far.");
  for (let left = 3; left > 0; left--) {
    await user.press("Hint");
    await user.page.locator(".found").first().waitFor();
    await user.press("Fill in");
    await user.page.locator(".found").first().waitFor({ state: "detached" });
  }
  await user.sees("Solved.");
});

visit("a solver draws a loop, and shades", "Slitherlink", async (user) => {
  await user.press("Hint");
  await user.page.locator(".found").first().waitFor();
  await user.shot("play-slitherlink");
  await user.paste('title = "Ring"\nextends = "slitherlink"\nmarks = "3 3"', "Ring");
  await user.drag([0, 0], [0, 2], [1, 2], [1, 0]);
  await user.click([0.5, 0]);
  await user.sees("Solved.");
  await user.paste('extends = "nurikabe"\nmarks = "1 . ."', "Nurikabe");
  await user.drag("A2", "A3");
  await user.sees("Solved.");
});

visit(
  "a solver lays dominoes, and a reload or a second tab loses nothing",
  "Su-domino-ku",
  async (user) => {
    await user.drag("A1", "B1");
    await user.click("A1");
    await user.keys("6");
    await user.press("Hint");
    await user.page.locator(".found").first().waitFor();
    await user.shot("play-sudominoku");
    const [text, second] = [await user.text(), await user.newTab()];
    await second.page.fill("#text", "extends = 'latin'");
    await user.page.reload();
    await user.page.locator('#board rect[fill="#f4f8fe"]').waitFor();
    assert.equal(await user.text(), text);
  },
);

visit(
  "a solver plays Chocolate Fix on a phone",
  "Chocolate Fix",
  async (user) => {
    await user.click("A1");
    await user.press("square chocolate");
    await user.press("Right so far?");
    await user.sees("All right so far.");
    await user.press("Hint");
    await user.page.locator(".found").first().waitFor();
    await user.page.evaluate(() => scrollTo(0, 0));
    await user.shot("phone-play");
    await user.press("Set");
    await user.sees("One solution.");
    await user.shot("phone-set");
    await user.press("Study");
    await user.sees("clauses in the plain");
    await user.shot("phone-study");
  },
  PHONE,
);

const LAYERS = `format = 2
title = "Layers"
size = [2, 3]
givens = """
1 2 3
2 . ."""
rules = [{ rule = "distinct", each = "row" }, { rule = "distinct", each = "column" }]
[layers]
digit = { on = "cells", values = "1..3" }
shaded = { on = "cells" }
line = { on = "links" }
border = { on = "borders" }
owner = { on = "cells", values = "1..4", hidden = true }`;

visit("a solver fills each layer with its own tool", "Sudoku", async (user) => {
  const drawn = (selector) =>
    user.page.locator(`#board svg ${selector}`).waitFor({ state: "attached" });
  await user.paste(LAYERS, "Layers");
  await user.press("Set");
  await user.sees("6 places of shaded");
  assert.equal(await user.entries(), "31");
  await user.press("Play");
  assert.equal(await user.button("owner").count(), 0);
  await user.press("shaded");
  await user.click("A1");
  await drawn('rect[fill="#c3ccde"]');
  await user.press("line");
  await user.drag("A1", "A2");
  await drawn('path[d="M24 24L72 24"]');
  await user.press("border");
  await user.drag([0, 1], [2, 1]);
  await drawn('path[d="M48 0L48 48M48 48L48 96"]');
  await user.press("digit");
  await user.click("B2");
  await user.keys("1");
  await user.press("Right so far?");
  await user.page.locator('#board .wrong[x="48"][y="48"]').waitFor();
  await user.click("B2");
  await user.keys("3");
  await user.waits();
  await user.press("Hint");
  await user.page.locator('#board .found[x="96"][y="48"]').waitFor();
  await user.shot("play-layers");
  await user.press("Fill in");
  await user.sees("Solved.");
});

visit(
  "in the dark the paper is dark and ink light, but pearls keep their colours, and so does print",
  "Masyu",
  async (user) => {
    /** The red of a fill, from 0 to 1. */
    const red = (selector) =>
      user.page
        .locator(`#board ${selector}`)
        .first()
        .evaluate((shape) => {
          const { fill } = getComputedStyle(shape);
          return Number(fill.match(/[\d.]+/)[0]) / (fill.startsWith("rgb") ? 255 : 1);
        });
    assert.ok((await red("rect")) < 0.25);
    assert.equal(await red('circle[fill="white"]'), 1);
    assert.ok((await red('circle:not([fill="white"])')) < 0.1);
    await user.paste("1.....2..3.....4", "Sudoku");
    assert.ok((await red("text")) > 0.75);
    await user.page.emulateMedia({ media: "print" });
    assert.equal(await red("rect"), 1);
  },
  PHONE,
);

visit(
  "a swipe up the board scrolls the page, and edits nothing",
  "Nonogram",
  async (user) => {
    const { x, y, width, height } = await user.page.locator("#board").boundingBox();
    const session = await user.page.context().newCDPSession(user.page);
    const start = Date.now() / 1000;
    const types = ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"];
    for (const [step, type] of types.entries()) {
      const point = { x: x + 0.7 * width, y: y + (0.9 - step / 10) * height };
      // The times are given, so that a slow machine cannot turn the swipe into a rest.
      const [touchPoints, timestamp] = [type === "touchEnd" ? [] : [point], start + step / 50];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
    await user.sees("turn on Draw");
    await user.page.waitForFunction(() => scrollY > 0);
    assert.equal(await user.page.locator('#board rect[fill="#93a3c2"], #board .chosen').count(), 0);
  },
  PHONE,
);
