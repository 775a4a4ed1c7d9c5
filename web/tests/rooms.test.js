// Rooms are drawn by their walls.

import assert from "node:assert/strict";
import { lit, setUp, stroke } from "./setter.js";
import { PHONE, visit } from "./user.js";

const ONE_ROOM = `extends = "heyawake"\nregions = """\n1 1 1\n1 1 1\n1 1 1\n"""`;

visit(
  "a wall stays until it closes a room, and an opening merges two",
  "Heyawake",
  async (user) => {
    await setUp(user, ONE_ROOM);
    await user.sees("The board is still one room.");
    await user.drag([0, 1], [2, 1]);
    await user.sees("which close no room: 2");
    assert.deepEqual(await lit(user, "loose"), [
      [0.5, 1],
      [1.5, 1],
    ]);
    await user.page.reload();
    await user.sees("which close no room: 2");
    await user.click([2.6, 1.15]);
    await user.hasText("1 2 2\n1 2 2\n1 2 2");
    // This outline starts along a wall that stands, and a diagonal step draws nothing.
    await user.drag([0, 1], [1, 1], [1, 3], [2, 2]);
    await user.hasText("1 2 2\n1 3 3\n1 3 3");
    await user.waits();
    await user.drag([1, 1], [1, 3]);
    await user.hasText("1 2 2\n1 2 2\n1 2 2");
    await user.waits();
    await user.click([1.5, 1]);
    await user.hasText("1 1 1\n1 1 1\n1 1 1");
    await user.press("Erase loose walls");
    await user.sees("The board is still one room.");
    assert.doesNotMatch(await user.text(), /walls/);
  },
);

visit("walls are drawn by keyboard, and a stroke is undone at once", "Heyawake", async (user) => {
  await setUp(user, ONE_ROOM);
  await user.page.focus("#board");
  await user.keys("ArrowRight", "ArrowRight");
  await user.page.keyboard.down("Shift");
  await user.keys("ArrowDown", "ArrowLeft");
  await user.page.keyboard.up("Shift");
  await user.hasText("1 2 2\n2 2 2");
  await user.keys("Control+z");
  await user.sees("The board is still one room.");
});

visit(
  "walls are tapped and drawn by a finger",
  "Heyawake",
  async (user) => {
    await setUp(user, ONE_ROOM);
    await user.click([0.4, 1.2]);
    await user.click([0.85, 0.5]);
    await user.hasText("1 2 2\n2 2 2");
    await user.waits();
    await stroke(user, [3, 2], [2, 2], [2, 3]);
    await user.hasText("1 2 2\n2 2 2\n2 2 3");
  },
  PHONE,
);

visit("a jigsaw names its rooms of the wrong size, and lights them", "Sudoku", async (user) => {
  await setUp(user, `extends = "jigsaw"\nregions = """\na a a b\na a b b\nc c d d\nc c d d\n"""`);
  await user.sees("There are 4 symbols, but the room at A1 has 5 cells and the room at A4 has 3");
  assert.equal((await lit(user, "misfit")).length, 8);
  await user.drag([0, 2], [1, 2]);
  await user.drag([1, 2], [1, 3], [0, 3]);
  await user.sees("Several solutions. Still open: 16 cells.");
  await user.press("given");
  await user.click("C3");
  await user.keys("1");
  await user.click("D4");
  await user.keys("1");
  await user.sees("The rule to blame: the room at C3.");
});
