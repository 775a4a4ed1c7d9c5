// Each way in which a page could lose what a person has made.

import assert from "node:assert/strict";
import { SITE, serve } from "./server.js";
import { visit } from "./user.js";

const [ONE, TWO] = ["1.....2..3.....4\n", "..1.4......2.3..\n"];
const LINK = "https://puzz.link/p?slither/5/5/g222j13g2h3l3320";
const OWN = 'title = "Mine"\nextends = "sudoku"\nsize = 4\n';

async function play(user, cell, symbol) {
  await user.click(cell);
  await user.keys(symbol);
  await user.waits();
}

const keptTexts = async (user) => (await user.kept()).map(({ text }) => text);

const clues = async (user) => {
  await user.waits();
  return user.page.locator(".clues button:first-child").allTextContents();
};

visit("entries stay while the puzzle is the same", "Sudoku", async (user) => {
  await user.paste(ONE);
  await play(user, "A2", "2");
  await user.page.focus("#text");
  await user.keys("Control+Home", "5");
  await user.sees("Line 1");
  await user.keys("Backspace");
  assert.equal(await user.entries(), "2");
  await user.page.keyboard.type("# A note\n");
  assert.equal(await user.entries(), "2");
  await user.keys("Delete", ".");
  assert.equal(await user.entries(), "");
  await user.keys("Backspace", "1");
  assert.equal(await user.entries(), "2");
});

visit("two tabs keep both their texts, and share a game", "Sudoku", async (user) => {
  await user.paste(ONE);
  await play(user, "A2", "2");
  const second = await user.newTab();
  await play(second, "A3", "4");
  await play(user, "A4", "3");
  assert.equal(await user.entries(), "243");
  for (const [tab, note] of [
    [user, "# left"],
    [second, "# right"],
  ]) {
    await tab.page.focus("#text");
    await tab.keys("Control+End");
    await tab.page.keyboard.type(note);
  }
  await second.paste(LINK, "Slitherlink");
  await user.page.close();
  await second.page.close();
  assert.deepEqual(await user.kept(), [
    { text: LINK, entries: "" },
    { text: `${ONE}# right`, entries: "243" },
    { text: `${ONE}# left`, entries: "243" },
  ]);
});

visit("a puzzle outlasts pastes, samples, new puzzles and undo", "Sudoku", async (user) => {
  await user.paste(OWN, "Mine");
  await user.paste(LINK, "Slitherlink");
  await user.press("Undo");
  await user.press("Redo");
  await user.paste(" ", "Slitherlink", "#board");
  for (const sample of (await user.page.locator("#samples button").all()).slice(0, 14))
    await user.pick(await sample.getAttribute("aria-label"));
  assert.deepEqual(await keptTexts(user), [LINK, OWN]);
  await user.press("Set");
  await user.page.getByLabel("Family").selectOption("sudoku");
  await user.page.getByLabel("Rows").fill("6");
  const made = [];
  for (let count = 0; count < 14; count++) {
    const before = await user.text();
    await user.press("Generate");
    await user.seesOtherText(before);
    await user.sees("Grade");
    made.push(await user.text());
  }
  assert.deepEqual((await keptTexts(user)).sort(), [...made, LINK, OWN].sort());
  await user.press("Gallery");
  await user.shot("drafts");
});

visit("what is undone stays until it is redone or edited over", "Sudoku", async (user) => {
  const texts = async () => (await keptTexts(user)).sort();
  await user.paste(OWN, "Mine");
  await user.paste(ONE, "Sudoku");
  await user.keys("Control+z");
  await user.sees("Mine", "#title");
  assert.deepEqual(await texts(), [ONE, OWN]);

  await user.keys("Control+y");
  await user.press("Set");
  const give = async (cell, symbol, text) => {
    await play(user, cell, symbol);
    await user.hasText(text);
    await user.waits();
  };
  await give("A2", "2", "12..");
  await give("A3", "4", "124.");
  await user.keys("Control+z", "Control+y");
  assert.deepEqual(await texts(), [`124${ONE.slice(3)}`, OWN]);
  await user.keys("Control+z");
  await user.waits();
  await give("A4", "3", "12.3");
  await user.keys("Control+z", "Control+z", "Control+z");
  await user.sees("Mine", "#title");
  await user.pick("Masyu");
  assert.deepEqual(await texts(), [ONE, `12.3${ONE.slice(4)}`, OWN]);
});

visit("an empty box begins another draft", "Sudoku", async (user) => {
  await user.page.focus("#text");
  await user.keys("Control+a", "Delete");
  await user.page.keyboard.type(OWN);
  await user.keys("Control+z");
  await user.paste(LINK, "Slitherlink");
  const texts = await keptTexts(user);
  assert.ok(texts.includes(OWN) && texts.includes(LINK), texts.join());
});

visit("Clear asks first", "Sudoku", async (user) => {
  await play(user, "A1", "9");
  await user.press("Clear");
  assert.equal(await user.entries(), "9");
  user.page.once("dialog", (dialog) => dialog.accept());
  await user.press("Clear");
  assert.equal(await user.entries(), "");
});

visit("half a clue does not move to the next puzzle", "Su-domino-ku", async (user) => {
  await user.press("Set");
  await user.drag("A1", "A2");
  await user.keys("1");
  await user.press("Next puzzle");
  await user.sees("Grade");
  await user.page.focus("#board");
  await user.keys("2");
  await user.sees("Drag over the domino's two cells first.");
});

visit("a played sample goes on, even if it is opened in Set", "Sudoku", async (user) => {
  await user.press("Next puzzle");
  await user.waits();
  await play(user, "A1", "9");
  await user.pick("Masyu");
  await user.press("Set");
  await user.pick("Sudoku");
  assert.equal(await user.entries(), "9");
  assert.equal(await user.button("Play").getAttribute("aria-pressed"), "true");
  await user.sees("2 of 3", "#stepper");
  await user.press("Next puzzle");
  await user.press("Set");
  await user.press("Previous puzzle");
  assert.equal(await user.entries(), "9");
});

visit("entries keep to their own puzzle of a file", "Sudoku", async (user) => {
  await user.paste(ONE + TWO);
  await play(user, "A2", "2");
  await user.press("Next puzzle");
  assert.equal(await user.entries(), "");
  await play(user, "A1", "3");
  await user.paste(`.${ONE.slice(1)}${TWO.replace("1", ".")}`);
  assert.equal(await user.entries(), "");
  await user.press("Next puzzle");
  assert.equal(await user.entries(), "");
  const games = (await user.kept()).filter(({ entries }) => entries);
  assert.deepEqual(games, [
    { text: ONE + TWO, entries: "3" },
    { text: ONE, entries: "2" },
  ]);
});

visit("the gallery says where drafts are, and deletes only when asked", "Sudoku", async (user) => {
  await user.paste(OWN, "Mine");
  await play(user, "A1", "1");
  await user.press("Gallery");
  await user.sees(`for ${new URL(user.page.url()).host} alone.`, "#gallery");
  assert.equal(await user.page.getByText("Any from another port").isVisible(), !SITE);
  const discard = user.page.getByRole("button", { name: /^Delete Mine.*1 entered/ });
  user.page.once("dialog", (dialog) => dialog.dismiss());
  await discard.click();
  user.page.once("dialog", (dialog) => dialog.accept());
  await discard.click();
  assert.equal(await user.entries(), "");
  assert.equal(await user.page.locator("#drafts button").count(), 0);
});

visit("Backspace takes back a key, and an eraser only its own clue", "Sudoku", async (user) => {
  await user.paste(OWN, "Mine");
  await user.press("Set");
  await user.sees("Clues (0)", "#panel");
  await play(user, "A2", "3");
  await user.page.getByLabel("More clues").selectOption("thermometer");
  await user.drag("A1", "A2");
  await user.sees("Clues (2)", "#panel");
  await user.page.getByLabel("More clues").selectOption("cage");
  await user.drag("B2", "A2");
  await user.keys("8", "Backspace", "7", "Enter");
  await user.sees("Clues (3)", "#panel");
  const [given, thermometer, cage] = ["given 3 at A2", "thermometer in A1 A2", "cage 7 in B2 A2"];
  assert.deepEqual((await clues(user)).sort(), [cage, given, thermometer]);
  await user.press("given");
  await user.click("A2");
  await user.keys("Delete", "Delete");
  await user.sees("Clues (2)", "#panel");
  await user.sees("Still open");
  await user.button(`Remove ${thermometer}`).dblclick({ delay: 150 });
  await user.sees("Still open");
  assert.deepEqual(await clues(user), [cage]);

  await user.paste("https://puzz.link/p?akari/3/1/g6", "Akari");
  await user.page.getByRole("button", { name: /^Remove/ }).click();
  await user.hasText("akari/3/1/g.g");
  await user.paste('extends = "nurikabe"\nsize = 5', "Nurikabe");
  await user.click("A1");
  await user.keys("8", "Backspace", "1", "2", "Backspace", "3");
  await user.sees("number 13 at A1", "#panel");
});

visit("a change to one puzzle leaves the others and the comments", "Sudoku", async (user) => {
  await user.paste(`# Top\n1${".".repeat(15)}\n# Next\n${TWO}`);
  await user.press("Set");
  await user.press("Complete this one");
  await user.sees("One solution.");
  assert.match(await user.text(), new RegExp(`^# Top\n1.{15}\n# Next\n${TWO}$`));

  await user.paste(`${OWN}givens = """\n1...\n....\n....\n...."""  # to do\n`, "Mine");
  await play(user, "A2", "2");
  await user.sees("The earlier one is in the gallery", "#rules");
  assert.ok((await user.kept()).some(({ text }) => text.includes("# to do")));
});

visit("a double click steps no further than the first puzzle", "Su-domino-ku", async (user) => {
  await user.press("Next puzzle");
  await user.sees("2 of 2", "#stepper");
  await user.button("Previous puzzle").evaluate((button) => [button.click(), button.click()]);
  await user.sees("1 of 2", "#stepper");
  await user.page.reload();
  await user.sees("1 of 2", "#stepper");
});

visit("the page goes on once a server is back", "Sudoku", async (user) => {
  let server = await serve();
  try {
    const other = await user.newTab(server.address);
    await other.press("Close");
    await server.stop();
    await other.page.fill("#text", OWN);
    await other.page.locator("#offline").waitFor();
    await other.shot("offline");
    server = await serve(new URL(server.address).port);
    await other.sees("Mine", "#title");
    await other.page.locator("#offline").waitFor({ state: "hidden" });
    await play(other, "A1", "4");
    assert.equal(await other.entries(), "4");

    // The picture is still of the first puzzle, so a given is not for the second.
    await other.paste(ONE + TWO, "Sudoku");
    await other.press("Set");
    await server.stop();
    await other.press("Next puzzle");
    await other.page.locator("#offline").waitFor();
    await other.click("A2");
    await other.keys("2");
    await other.sees("Not placed");
    server = await serve(new URL(server.address).port);
    await other.sees("2 of 2", "#stepper");
    assert.equal(await other.text(), ONE + TWO);
  } finally {
    await server.stop();
  }
});

visit("a bad line hides no other puzzle", "Sudoku", async (user) => {
  await user.paste(ONE + ONE.slice(1) + TWO);
  await user.sees("1 of 3", "#stepper");
  await user.sees("text:2:", "#words");
  await user.shot("bad-line");
  await user.press("Next puzzle");
  await user.sees("Line 2");
  await user.page.locator("#panel[inert]").waitFor();
  await user.press("Next puzzle");
  await user.sees("3 of 3", "#stepper");
  await play(user, "A1", "3");
  assert.equal(await user.entries(), "3");
});

visit("a full store drops nothing, and says so", "Sudoku", async (user) => {
  await user.paste(OWN, "Mine");
  await user.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await user.paste(ONE, "Sudoku");
  await user.page.locator("#full").waitFor();
  await user.press("Gallery");
  assert.equal(await user.page.locator("#drafts span").count(), 2);
  user.page.once("dialog", (dialog) => dialog.accept());
  await user.page.getByRole("button", { name: /^Delete Mine/ }).click();
  await user.page.locator("#full").waitFor({ state: "hidden" });
  assert.deepEqual(await user.kept(), [{ text: ONE, entries: "" }]);
});

visit("what an older version stored is all still there", "Sudoku", async (user) => {
  const draft = { text: ONE + TWO, index: 1, grids: { 0: { A2: "2" }, 1: { A1: "3" } } };
  const old = JSON.stringify({ draft, mode: "set", title: "Sudoku", time: 1 });
  await user.page.evaluate((old) => localStorage.setItem("puzzlec 0a-1b", old), old);
  const other = await user.newTab();
  assert.equal(await other.text(), ONE + TWO);
  assert.equal(await other.entries(), "3");
  await other.press("Previous puzzle");
  assert.equal(await other.entries(), "2");
});
