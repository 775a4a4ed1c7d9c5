// Seeded random sequences of actions in two tabs. Whatever was made must be in the gallery at the end.
// With SEEDS=N, it tries so many.

import assert from "node:assert/strict";
import { visit } from "./user.js";

const [SEEDS, ACTIONS] = [Number(process.env.SEEDS ?? 4), 60];
const SAMPLES = ["Sudoku", "Masyu", "Su-domino-ku"];
const OPEN_CELLS = ["C1", "C2", "C3", "C4", "D1", "D2", "D3", "D4"];

/** Gives numbers below a bound, by Park and Miller's method. */
function randoms(seed) {
  let value = seed * 7919;
  return (bound) => {
    value = (value * 48271) % 2147483647;
    return value % bound;
  };
}

/** A 4×4 Sudoku of its own for each number, with its lower half empty. */
function sudoku(number) {
  const givens = [..."12343412"].map((symbol, at) => ((number >> at) & 1 ? symbol : "."));
  return `${givens.join("")}........`;
}

/** What has been made, and the actions that make more or might lose it. */
function model(random) {
  const [notes, games] = [[], new Map()];
  const pick = (items) => items[random(items.length)];
  const note = () => {
    notes.push(`# note ${notes.length + 1}.`);
    return notes.at(-1);
  };
  const file = () => [note(), ...[0, 1].slice(random(2)).map(() => sudoku(1 + random(6))), ""];
  /** The puzzle in the picture, if it is one of the small ones. */
  const shown = async (user) => {
    const lines = (await user.text()).match(/^[.1-4]{16}$/gm) ?? [];
    const position = await user.page.textContent("#position");
    return lines[Number.parseInt(position, 10) - 1];
  };
  const entries = (puzzle) => OPEN_CELLS.map((cell) => games.get(puzzle)?.[cell] ?? "").join("");
  const type = async (user, text) => {
    await user.page.focus("#text");
    await user.keys("Control+Home");
    await user.page.keyboard.insertText(text);
  };
  const pressIfOn = async (user, label) => {
    const button = user.button(label);
    const isOn = (await button.isVisible()) && (await button.isEnabled());
    if (isOn) await button.click();
    return isOn;
  };
  const play = async (user) => {
    await user.press("Play");
    const [puzzle, cell, symbol] = [await shown(user), pick(OPEN_CELLS), `${1 + random(4)}`];
    if (!puzzle) return;
    assert.equal(await user.entries(), entries(puzzle), `the entries of ${puzzle}`);
    await user.click(cell);
    await user.keys(symbol);
    games.set(puzzle, { ...games.get(puzzle), [cell]: symbol });
  };
  const actions = {
    play,
    playAgain: play,
    pasteOver: (user) => user.paste(file().join("\n")),
    pasteOnBoard: (user) => user.paste(file().join("\n"), undefined, "#board"),
    open: async (user) => {
      const [text, chooser] = [file().join("\r\n"), "#file"];
      const buffer = Buffer.from(text);
      await user.page.setInputFiles(chooser, { name: "a.txt", mimeType: "text/plain", buffer });
      await user.hasText(notes.at(-1));
    },
    typeNote: (user) => type(user, `${note()}\n`),
    typeInBoth: async (user, other) => {
      await type(user, `${note()}\n`);
      await other.paste(await user.text());
      for (const tab of [user, other]) await type(tab, `${note()}\n`);
      await other.waits();
    },
    strayKey: async (user) => {
      await type(user, "=");
      await user.keys("Backspace");
    },
    typeOver: async (user) => {
      await user.page.focus("#text");
      await user.keys("Control+a", "Delete");
      await type(user, file().join("\n"));
    },
    sample: (user) => user.pick(pick(SAMPLES)),
    draft: async (user) => {
      await user.press("Gallery");
      const chips = await user.page.locator("#drafts button:first-child").all();
      await (chips.length > 0 ? pick(chips) : user.button("Close")).click();
    },
    step: (user) => pressIfOn(user, pick(["Next puzzle", "Previous puzzle"])),
    mode: (user) => user.press(pick(["Play", "Set", "Study"])),
    // A given in the top row, or a cage, which a line of symbols cannot hold.
    set: async (user) => {
      await user.press("Set");
      const before = await user.text();
      if (!(await shown(user))) return;
      if (random(2)) {
        await user.press("given");
        await user.click("A4");
        await user.keys(/^...4/.test(await shown(user)) ? "Delete" : "4");
      } else {
        await user.page.getByLabel("More clues").selectOption("cage");
        await user.drag("A1", "A2");
        await user.keys("3", "Enter");
      }
      await user.seesOtherText(before);
    },
    undoAndRedo: async (user) => {
      let undone = 0;
      while (undone <= random(8) && (await pressIfOn(user, "Undo"))) undone++;
      for (; undone > 0; undone--) await user.press("Redo");
    },
    // It undoes its own note alone, since a move that is undone is gone.
    undoAndLeave: async (user) => {
      await type(user, `${note()}\n`);
      await user.keys("Control+z");
      await user.pick(pick(SAMPLES));
    },
    reload: (user) => user.page.reload(),
  };
  return { notes, games, entries, actions: Object.entries(actions) };
}

for (let seed = 1; seed <= SEEDS; seed++) {
  visit(`random actions lose nothing, with seed ${seed}`, "Sudoku", async (first) => {
    const random = randoms(seed);
    const { notes, games, entries, actions } = model(random);
    await first.paste(`${sudoku(1)}\n`);
    const [tabs, log] = [[first, await first.newTab()], []];
    for (let count = 0; count < ACTIONS; count++) {
      const [at, [name, act]] = [random(2), actions[random(actions.length)]];
      log.push(`${name} in tab ${at}`);
      if (random(20) === 0) {
        await tabs[at].page.close();
        tabs[at] = await first.newTab();
      }
      await tabs[at].page.bringToFront();
      const fail = (cause) => assert.fail(`${cause.stack}\nafter ${log.join(", ")}`);
      await act(tabs[at], tabs[1 - at]).catch(fail);
      await tabs[at].waits();
    }
    for (const tab of tabs) await tab.page.close();

    const kept = await first.kept();
    assert.ok(notes.length > 0 && games.size > 0);
    const lost = [
      ...notes.filter((note) => !kept.some(({ text }) => text.includes(note))),
      ...[...games.keys()].filter(
        (puzzle) =>
          !kept.some((one) => one.text.includes(puzzle) && one.entries === entries(puzzle)),
      ),
    ];
    assert.deepEqual(lost, [], log.join(", "));
  });
}
