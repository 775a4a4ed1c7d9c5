// Setting the contests' puzzles by hand.

import assert from "node:assert/strict";
import { lists, lit, setUp } from "./setter.js";
import { visit } from "./user.js";

async function laySingles(user, cells) {
  await user.press("Set");
  await user.press("Blank board");
  await user.sees("Clues (0)", "#panel");
  await user.press("single");
  for (const [at, cell] of cells.split(" ").entries()) {
    await user.click(cell);
    await user.keys(`${at + 1}`);
  }
  await user.sees("Clues (9)", "#panel");
}

visit(
  "singles are explained by the chessboard, and end as a contest file",
  "Su-domino-ku",
  async (user) => {
    await laySingles(user, "A2 B3 C6 E4 G8 A5 D4 F6 I9");
    await user.sees("the colour of A2 has room for 4 of the 9 singles, and it has 5");
    assert.equal((await lit(user, "wrong")).length, 5);
    await user.click("A1");
    await user.keys("1");
    await user.press("domino");
    await user.click("I1");
    await user.click("I2");
    await user.keys("1", "2");
    await user.hasText("1\n1 I1 2 I2\nA1 B3 C6 E4 G8 A5 D4 F6 I9\n0\n");
    assert.equal((await user.kept()).length, 1);
  },
);

visit(
  "cards are lit, picked in the picture, changed and removed",
  "Chocolate Fix",
  async (user) => {
    const whole = (first) => `3 3\n${first} __ __\n__ __ __\n__ __ __\n`;
    const rest = ", any, any / any, any, any / any, any, any";
    await setUp(user, `1\n3\n1 1\n_V\n${whole("S_")}${whole("R_")}`);
    await user.sees("2 clues cannot hold together.");
    const [second, third] = await lit(user, "wrong");
    assert.ok(second[1] > 3 && third[1] > 3);
    await user.shot("set-clashing-cards");
    await user.click(third);
    await user.press("square");
    await user.press("Change card");
    await lists(user, "card 1: vanilla", `card 2: square${rest}`, `card 3: square${rest}`);
    await user.click(second);
    await user.keys("Delete");
    await lists(user, "card 1: vanilla", `card 2: square${rest}`);
    assert.match(await user.text(), /^1\n2\n1 1\n/);
  },
);
