// Marks are typed, dragged, picked and lit on the board, and a refusal says why.

import assert from "node:assert/strict";
import { lists, lit, setUp } from "./setter.js";
import { PHONE, visit } from "./user.js";

visit(
  "a mark of several parts is whole after each key, and is undone at once",
  "Sudoku",
  async (user) => {
    await setUp(user, 'extends = "castle-wall"\nsize = 4');
    await user.click("B2");
    await user.keys("1");
    await lists(user, "white clue 1> at B2");
    await user.keys("v");
    await lists(user, "white clue 1v at B2");
    await user.keys("Control+z");
    await lists(user);
    await user.drag("C3", "B3");
    await lists(user, "white clue ?^ at C3");
    await user.keys("2", "b");
    await lists(user, "black clue 2^ at C3");

    await setUp(user, 'extends = "pipelink"\nsize = 3');
    await user.drag("B2", "B3");
    await user.drag("B2", "C2");
    await lists(user, "pipe ES at B2");
  },
);

visit(
  "marks are typed on a pad on a phone, and blocks are tapped",
  "Sudoku",
  async (user) => {
    await setUp(user, 'extends = "kakuro"\nsize = 3');
    await user.click("A1");
    await user.press("sums");
    await user.click("B1");
    for (const key of "/12") await user.press(key);
    await lists(user, "block at A1", "sums /12 at B1");
    await user.press("Erase");
    await lists(user, "block at A1", "block at B1");
  },
  PHONE,
);

visit("a refused mark says why, and the verdict does not hide that", "Sudoku", async (user) => {
  await setUp(user, 'extends = "nurikabe"\nmarks = "1 . ."');
  await user.click("A3");
  await user.keys("0");
  await user.sees("Not placed: an area has at least one cell.");
  await user.keys("x");
  await user.sees("no mark here has “x” in it");
  await user.sees("One solution.");
  await user.keys("1");
  await lists(user, "number 1 at A1", "number 1 at A3");
  assert.equal(await user.page.locator(".notice").count(), 0);
});

visit("marks outside, on corners and between are lit when they clash", "Sudoku", async (user) => {
  await setUp(user, 'extends = "skyscrapers"\nsize = 3\ntop = "3 . ."\nleft = "3 . 3"');
  assert.deepEqual((await lit(user, "wrong")).at(-1), [2.5, -0.5]);
  await setUp(user, 'extends = "creek"\ncorners = """\n1 0 .\n. . .\n. . ."""');
  assert.deepEqual(await lit(user, "wrong"), [
    [0, 0],
    [0, 1],
  ]);
  await setUp(user, 'extends = "galaxies"\nbetween = ". o . . o"');
  await user.button("dot in A1 A2").hover();
  assert.deepEqual(await lit(user, "picked"), [[0.5, 1]]);
  await setUp(user, 'extends = "nonogram"\ntop = [1]\nleft = [1]');
  assert.deepEqual(await lit(user, "spare"), [
    [-0.5, 0.5],
    [0.5, -0.5],
  ]);
});

visit("a click on a mark takes its tool, and picks it in the list", "Sudoku", async (user) => {
  const pressed = (name) => user.page.getByRole("button", { name, pressed: true }).waitFor();
  await setUp(user, 'extends = "skyscrapers"\nsize = 3\ntop = "3 . ."');
  await user.click("B2");
  await user.keys("3");
  await lists(user, "number 3 above column 1", "given 3 at B2");
  await user.click([-0.5, 0.5]);
  await pressed("number 3 above column 1");
  await user.keys("Delete");
  await lists(user, "given 3 at B2");

  await setUp(user, 'extends = "creek"\ncorners = """\n. . .\n. 1 .\n. . ."""');
  await user.press("given");
  await user.click([1, 1]);
  await user.keys("2");
  await lists(user, "number 2 at corner B2");
  await user.press("number 2 at corner B2");
  await user.keys("Delete");
  await lists(user);
});

visit("what deduction forces shows before there is a verdict", "Sudoku", async (user) => {
  await user.press("Set");
  await user.stall("check");
  await user.paste("123.............");
  await user.page.locator("#board svg text:not(.label)", { hasText: "4" }).waitFor();
  assert.doesNotMatch(await user.page.textContent("#message"), /solution/);
});
