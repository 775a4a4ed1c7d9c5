// The workbench in Chromium, as setters, students and those who open files meet it.

import assert from "node:assert/strict";
import { visit } from "./user.js";

const SLOW = `size = [13, 12]
symbols = [0, 1]
rules = [{ rule = "count", each = "row", of = 1, min = 1 }, { rule = "count", each = "column", of = 1, max = 1 }]`;

visit("anyone steps through a file, opens one, and pastes a link", "Su-domino-ku", async (user) => {
  await user.sees("1 of 2", "#stepper");
  await user.press("Next puzzle");
  await user.sees("2 of 2", "#stepper");
  await user.page.setInputFiles("#file", "../data/killer.toml");
  await user.sees("Killer", "#title");
  await user.paste("https://puzz.link/p?slither/5/5/g222j13g2h3l3320", "Slitherlink");
  await user.press("Gallery");
  await user.sees("Killer", "#drafts");
  const first = await user.page
    .locator("#samples button")
    .evaluateAll((all) => all.slice(0, 2).map((one) => one.ariaLabel));
  assert.deepEqual(first, ["Su-domino-ku", "Chocolate Fix"]);
});

visit(
  "a mistake is shown at its line, the picture stays, and text stays text",
  "Sudoku",
  async (user) => {
    await user.paste('title = "<img src=x>"\nextends = "latin"\nsize = 3', "<img src=x>");
    await user.page.fill("#text", 'extends = "latin"\nsise = 3');
    await user.sees("Line 2: unknown key");
    assert.equal(await user.page.locator("#board svg").count(), 1);
    await user.shot("mistake");
    await user.page.click("#mistake");
    assert.equal(await user.page.locator("#text").evaluate((text) => text.selectionStart), 18);
  },
);

visit(
  "a setter lays a domino, is told what clashes or is spare, and undoes it",
  "Su-domino-ku",
  async (user) => {
    await user.press("Set");
    await user.sees("One solution.");
    await user.drag("A1", "A2");
    await user.keys("7", "3");
    await user.hasText("7 A1 3 A2");
    await user.sees("No solution.");
    await user.sees("clashes", "#panel");
    await user.shot("set-sudominoku");
    await user.keys("Control+z");
    await user.sees("One solution.");
    for (const cell of ["A3", "D7", "E2", "E5", "E8", "F6", "G3"]) {
      await user.click(cell);
      await user.keys("Delete");
    }
    await user.sees("Several solutions. Still open");
    await user.press("Complete this one");
    await user.sees("One solution.");
    assert.match(await user.text(), /^\d\d\n/);
  },
);

visit("a setter makes a card", "Chocolate Fix", async (user) => {
  await user.press("Set");
  await user.press("Blank board");
  await user.sees("Several solutions.");
  for (const label of ["round", "chocolate", "card cell 1 1", "vanilla"]) await user.press(label);
  await user.shot("set-card");
  await user.press("Add card");
  await user.button("card 1: round chocolate, any / any, vanilla").waitFor();
  assert.equal(await user.text(), "1\n1\n2 2\nRC __\n__ _V\n");
  await user.press("Complete this one");
  await user.sees("One solution.");
  await user.shot("set-chocolate");
});

visit("a setter places givens and named clues", "Sudoku", async (user) => {
  await user.press("Set");
  await user.page.getByLabel("Rows").fill("4");
  await user.press("Blank board");
  await user.sees("16 cells");
  await user.click("A1");
  await user.keys("1");
  await user.page.getByLabel("More clues").selectOption("thermometer");
  await user.drag("D2", "C3", "C4");
  await user.page.getByLabel("More clues").selectOption("cage");
  await user.drag("A3", "A4");
  await user.keys("7", "Enter");
  await user.hasText('{ clue = "cage", cells = "A3 A4", value = 7 }');
  await user.sees("thermometer in D2 C3 C4", "#panel");
  await user.sees("solution");
  await user.shot("set-variant");
});

visit("a setter draws a room, and types marks in cells and outside", "Heyawake", async (user) => {
  await user.press("Set");
  await user.press("Blank board");
  await user.sees("Clues (0)", "#panel");
  await user.press("wall");
  await user.drag([0, 2], [2, 2], [2, 0]);
  await user.hasText("1 1 2 2 2 2");
  await user.press("number");
  await user.click("A1");
  await user.keys("2");
  await user.sees("number 2 at A1", "#panel");
  await user.paste('extends = "nonogram"\nsize = 5', "Nonogram");
  await user.click([0.5, -0.5]);
  await user.keys("2", ",", "2");
  await user.hasText("left = [[2, 2],");
  await user.sees("Still open: 20 cells");
  await user.shot("set-nonogram");
  await user.page.getByLabel("Family").selectOption("masyu");
  await user.press("Generate");
  await user.sees("One solution.");
});

visit("a student reads the clauses of a rule and of a cell", "Sudoku", async (user) => {
  await user.press("Study");
  await user.page.getByRole("button", { name: /^row A/ }).click();
  await user.sees("A1=1 ∨ A2=1", ".clauses");
  await user.click("A1");
  await user.sees("¬A1=1 ∨ ¬A1=2", ".clauses");
  await user.shot("study");
  await user.press("simplified");
  await user.sees("The simplified formula is empty.", "#panel");
  await user.sees("none after deduction");

  await user.page.getByRole("button", { name: /^row A/ }).focus();
  await user.keys("ArrowDown", "Enter");
  await user.page.getByRole("button", { name: /^row B/, pressed: true }).waitFor();
  await user.keys("Tab");
  assert.equal(await user.page.locator(":focus").textContent(), "plain");
});

visit(
  "a slow puzzle shows that it is working, can be stopped, and holds up no edit",
  "Sudoku",
  async (user) => {
    await user.press("Set");
    await user.paste(SLOW, "Puzzle");
    await user.press("Stop");
    await user.sees("Stopped.");
    await user.page.fill("#text", `${SLOW}\n`);
    await user.sees("Working", "#status");
    await user.paste("1.....2..3.....4", "Sudoku");
    await user.sees("One solution.");
  },
);

visit("a setter finds a kind by another name, and marks between cells", "Sudoku", async (user) => {
  await user.press("Gallery");
  await user.shot("gallery-groups");
  await user.page.fill("#search", "tentai");
  assert.deepEqual(await user.page.locator("#samples h2").allTextContents(), ["Areas"]);
  assert.equal(await user.page.locator("#samples button").count(), 1);
  await user.press("Galaxies");
  await user.sees("Divide the grid", "#task");
  await user.paste('extends = "galaxies"\nsize = [1, 2]', "Galaxies");
  await user.press("Set");
  await user.sees("No solution.");
  await user.press("dot");
  await user.click([0.5, 1]);
  await user.hasText(". o .");
  await user.sees("One solution.");
  await user.shot("set-between");
});
