// Getting puzzles in and out: the gallery, long files, texts that do not say what they are, and Save.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./user.js";

const [ONE, TWO] = ["1.....2..3.....4\n", "..1.4......2.3..\n"];

/** The name and the text of the file that a button of Save gives. */
async function saved(user, label) {
  await user.press("Save");
  await user.button("DIMACS").waitFor();
  const [file] = await Promise.all([user.page.waitForEvent("download"), user.press(label)]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

visit(
  "the gallery needs no pictures to appear, and takes pastes and files",
  "Sudoku",
  async (user) => {
    await user.stall("preview");
    await user.page.reload();
    await user.pick("Masyu");
    await user.sees("Masyu", "#title");

    await user.press("Gallery");
    await user.page.evaluate((text) => navigator.clipboard.writeText(text), ONE);
    await user.press("Paste");
    await user.hasText(ONE);
    await user.press("Gallery");
    await user.page.evaluate((text) => navigator.clipboard.writeText(text), TWO);
    await user.page.focus("#search");
    await user.keys("Control+v");
    await user.hasText(TWO);

    await user.press("Gallery");
    const [chooser] = await Promise.all([
      user.page.waitForEvent("filechooser"),
      user.press("Open a file"),
    ]);
    await chooser.setFiles("../data/killer.toml");
    await user.sees("Killer", "#title");
    await user.page.locator("#gallery").waitFor({ state: "hidden" });
  },
);

visit("drafts of one kind differ by picture, size and comment", "Sudoku", async (user) => {
  await user.paste(`# For <Monday>\n${ONE}${TWO}`);
  await user.paste(`1${".".repeat(35)}`);
  await user.press("Gallery");
  await user.sees("4×4, 4 clues, one of 2", "#drafts");
  await user.sees("For <Monday>", "#drafts");
  await user.sees("6×6, 1 clue", "#drafts");
  assert.equal(await user.page.locator("#drafts svg").count(), 2);
});

visit("a number leads to any puzzle of a long file", "Sudoku", async (user) => {
  await user.paste(ONE.repeat(1000));
  for (const [from, typed, to] of [
    [1, "750", 750],
    [750, "5000", 1000],
    [1000, "0", 1],
  ]) {
    await user.press(`${from} of 1000`);
    await user.keys(...typed, "Enter");
    await user.sees(new RegExp(`^${to} of 1000`), "#stepper");
  }
});

visit(
  "the user says which game an ID is for, or which kind a grid is of",
  "Sudoku",
  async (user) => {
    await user.paste("3:_aba_3a,s1m3a7m3");
    await user.sees("does not say which game");
    assert.doesNotMatch(await user.page.textContent("#mistake"), /--\w/);
    await user.shot("game-id");
    await user.press("Keen");
    await user.sees("Keen", "#title");
    await user.page.locator("#reading").waitFor({ state: "hidden" });

    await user.paste(". w . . .\n. . . b .\n. . . . .");
    await user.page.getByLabel("Kind of puzzle").selectOption("masyu");
    assert.doesNotMatch(await user.page.textContent("#mistake"), /--\w|`puzzlec/);
    await user.press("Read");
    await user.sees("Masyu", "#title");
  },
);

visit("a setter's words are shown as words, and not as a fault", "Sudoku", async (user) => {
  await user.paste('extends = "sudoku"\nsize = 4\nprose = "<b>Normal</b> rules apply."');
  await user.sees("<b>Normal</b> rules apply.", "#own-words");
  assert.doesNotMatch(await user.page.textContent("#words"), /not enforced/i);
});

visit(
  "Save names its files, and a picture can have entries or the solution",
  "Sudoku",
  async (user) => {
    await user.paste(
      `title = "../Für <Sie>"\nextends = "sudoku"\ngivens = """\n1...\n..2.\n.3..\n...4"""`,
    );
    await user.click("A2");
    await user.keys("2");
    await user.waits();
    const digits = (svg) => svg.match(/>\s*[1-4]\s*</g).length;
    const [name, bare] = await saved(user, "The puzzle");
    assert.match(name, /^für-sie-4x4-[0-9a-f]{4}\.svg$/);
    const [solvedName, solved] = await saved(user, "With its solution");
    assert.deepEqual(
      [solvedName, digits(solved)],
      [name.replace(".", "-solution."), digits(bare) + 12],
    );
    assert.equal(digits((await saved(user, "With my entries"))[1]), 5);
    assert.deepEqual(await saved(user, "Plain grid"), [name.replace("svg", "txt"), ONE]);
    assert.match((await saved(user, "DIMACS"))[1], /^c puzzlec/);
    assert.deepEqual(await saved(user, "The text as it is"), [
      name.replace("svg", "toml"),
      await user.text(),
    ]);
  },
);

visit(
  "Save offers what can hold the puzzle, and says why the rest cannot",
  "Su-domino-ku",
  async (user) => {
    let downloads = 0;
    user.page.on("download", () => downloads++);
    await user.button("Save").focus();
    await user.keys("ArrowDown", "ArrowDown", "ArrowUp");
    const [name, text] = await saved(user, "Contest file");
    assert.match(name, /^su-domino-ku-9x9-....\.in$/);
    assert.match(text, /^10\n7 A3 5 B3\n.*\n0\n$/s);
    assert.equal(downloads, 1);
    await user.press("Save");
    await user.sees("cannot hold dominoes", "#saving");
    await user.shot("save");
    await user.keys("Escape");

    await user.paste(ONE, "Sudoku");
    await user.press("Save");
    const link = user.page.getByLabel("Link to SudokuPad", { exact: true });
    assert.match(await link.inputValue(), /^https:..sudokupad.app.fpuzzles/);
    assert.equal(await user.button("Contest file").count(), 0);
  },
);
