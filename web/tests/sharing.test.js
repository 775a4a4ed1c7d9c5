// Links that hold a puzzle.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { visit } from "./user.js";

const OWN = `title = "Größe <b>4</b> 数独"\nextends = "sudoku"\ngivens = "1...\\n..2.\\n.3..\\n...4"\n`;

async function ownLink(user) {
  await user.press("Save");
  const link = await user.page.getByLabel("Link to this page", { exact: true }).inputValue();
  await user.shot("share");
  await user.press("Close");
  return link;
}

visit("a link opens its puzzle in Play, and the draft before it stays", "Sudoku", async (user) => {
  await user.paste(OWN, "Größe <b>4</b> 数独");
  await user.press("Set");
  const link = await ownLink(user);
  await user.paste("1..4..1..14....1", "Sudoku");

  const friend = await user.newTab(link);
  assert.equal(await friend.text(), OWN);
  assert.equal(await friend.button("Play").getAttribute("aria-pressed"), "true");
  assert.equal(new URL(friend.page.url()).hash, "");
  assert.ok((await friend.kept()).some(({ text }) => text === "1..4..1..14....1"));

  // In a tab that is open already, only the part after the # changes.
  await user.page.goto(link);
  await user.hasText("Größe");
  assert.equal(await user.button("Play").getAttribute("aria-pressed"), "true");
});

visit("a link holds only the puzzle that is shown", "Su-domino-ku", async (user) => {
  await user.paste("1.....2..3.....4\n1..4..1..14....1\n", "Sudoku");
  await user.press("Next puzzle");
  await user.sees("2 of 2", "#stepper");
  const friend = await user.newTab(await ownLink(user));
  assert.equal(await friend.text(), "1..4..1..14....1\n");
});

visit("a link that is cut short or unpacks to too much says so", "Sudoku", async (user) => {
  await user.paste(OWN);
  const huge = `${user.page.url()}#puzzle=${deflateSync("#".repeat(2 << 20)).toString("base64url")}`;
  for (const link of [(await ownLink(user)).slice(0, -8), huge]) {
    const friend = await user.newTab(link);
    await friend.page.locator("#broken-link").waitFor();
    await friend.shot("broken-link");
    assert.equal(await friend.text(), OWN);
    await friend.press("Set");
    assert.ok(await friend.page.locator("#broken-link").isHidden());
  }
});
