// What Play tells a player, and how it shows that.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, cornerOf, newPlayer, PHONE } from "./player.js";

const { items } = await ask("gallery");
const sample = (family) => items.find((item) => item.family === family).text;
const player = await newPlayer();

const playing = (name, text, job) =>
  test(name, async () => {
    await player.open(text);
    await job(text);
    assert.deepEqual(player.errors.splice(0), []);
  });

/** The rows and columns of the middles of all highlights of one class. */
const lit = (kind) =>
  player.page.$$eval(`#board .${kind}`, (all) =>
    all
      .map((shape) => shape.getBBox())
      .map(({ x, y, width, height }) => [y + height / 2, x + width / 2].map((it) => it / 48).join())
      .sort(),
  );
const middles = (cells) =>
  [...new Set(cells)]
    .map((cell) =>
      cornerOf(cell)
        .map((it) => it + 0.5)
        .join(),
    )
    .sort();
const cellsOf = (facts) => facts.map((fact) => fact.split("=")[0]);

/** Puts facts in the game, as another tab would. */
async function enter(text, facts) {
  const { identity } = await ask("view", { text });
  const entries = Object.fromEntries(facts.map((fact) => [...fact.split("="), ""].slice(0, 2)));
  await player.page.evaluate(
    (key, game) => {
      localStorage.setItem(key, JSON.stringify(game));
      dispatchEvent(new StorageEvent("storage", { key }));
    },
    `puzzlec/game/${identity}`,
    { text, index: 0, title: "", time: 0, entries },
  );
  await player.waits();
}

/** Follows a puzzle's hints up to one that is `wanted`, and gives the steps of that. */
async function playUntil(text, wanted) {
  const facts = [];
  for (;;) {
    const { status, steps } = await ask("hint", { text, progress: facts.join(" ") });
    assert.equal(status, "hint", "this sample has no such hint");
    if (wanted(steps)) {
      await enter(text, facts);
      return steps;
    }
    const removed = steps
      .flatMap(({ removes }) => removes)
      .filter((fact) => fact.startsWith("line"));
    facts.push(
      ...steps.flatMap(({ places }) => places),
      ...removed.map((it) => it.replace(/1$/, "0")),
    );
  }
}

playing("a chain that a reason cuts short is given in full", sample("geradeweg"), async (text) => {
  const [{ details }] = await playUntil(text, ([first]) => first.details.length > 0);
  await player.press("Hint");
  await player.page.waitForSelector(".chains");
  assert.deepEqual(
    await player.page.$$eval(".chains li", (all) => all.map((it) => it.textContent)),
    details,
  );
});

playing(
  "a full but wrong grid gets a word, and its mistakes can be taken out",
  "1..3342143122134",
  async () => {
    await player.click("A2");
    await player.keys("2", "ArrowRight", "1");
    await player.sees("not the solution");
    await player.press("Right so far?");
    await player.page.waitForSelector("#board .wrong");
    assert.deepEqual(await lit("wrong"), middles(["A3"]));
    await player.press("Take out");
    await player.has("A2=2");
  },
);

playing("the solution is shown, and the entries are kept", "1..3342143122134", async () => {
  const found = () =>
    player.page.$$eval('#board text[fill="#1f5fbf"]', (all) =>
      all.map((it) => it.textContent.trim()).join(""),
    );
  await player.click("A2");
  await player.keys("3");
  await player.waits();
  await player.press("Solution");
  await player.sees("Your entries are kept");
  assert.equal(await found(), "24");
  await player.keys("1");
  assert.equal(await found(), "3");
  await player.has("A2=3");
});

playing(
  "Delete takes a wrong domino from under a right digit",
  sample("sudominoku"),
  async (text) => {
    const [{ outline }, { facts }] = [await ask("view", { text }), await ask("solution", { text })];
    const rows = [..."ABCDEFGHI"];
    const pairs = rows.flatMap((row) =>
      rows.slice(1).map((_, at) => [row + (at + 1), row + (at + 2)]),
    );
    const [cell, other] = pairs.find(
      (pair) => !facts.includes(`domino(${pair})`) && !pair.some((it) => outline.laid.includes(it)),
    );
    const digit = facts.find((fact) => fact.startsWith(`${cell}=`));
    await enter(text, [digit, `domino(${cell},${other})`]);
    await player.press("Right so far?");
    await player.page.waitForSelector("#board .wrong");
    assert.deepEqual(await lit("wrong"), middles([cell, other]));
    await player.click(cell);
    await player.keys("Delete");
    await player.has(digit);
  },
);

playing(
  "each step of a hint can be lit, and Fill in takes them all",
  sample("kakuro"),
  async (text) => {
    const steps = await playUntil(text, (steps) => steps.length > 1);
    await player.press("Hint");
    await player.page.waitForSelector(".steps");
    for (const step of steps.toReversed()) {
      await player.press(`${step.conclusion} ${step.reason}`);
      await player.sees(step.reason);
      const found = cellsOf([...step.places, ...step.removes]);
      const premises = [...step.cells, ...cellsOf(step.premises)].filter(
        (cell) => !found.includes(cell),
      );
      assert.deepEqual(
        [await lit("found"), await lit("about")],
        [middles(found), middles(premises)],
      );
    }
    await player.press("Fill in");
    const entries = (await player.entries()).split(" ");
    assert.ok(steps.flatMap(({ places }) => places).every((fact) => entries.includes(fact)));
  },
);

playing(
  "a stored entry that can no longer be made is found and taken out",
  sample("nurikabe"),
  async (text) => {
    const [{ outline }, { facts }] = [await ask("view", { text }), await ask("solution", { text })];
    await enter(text, [...facts, `${outline.layers[0].fixed[0]}=#`]);
    await player.sees("not the solution");
    await player.press("Hint");
    await player.page.waitForSelector("#board .wrong");
    await player.press("Take out");
    await player.sees("Solved");
  },
);

playing("a line that a hint finds is lit as a line", sample("slitherlink"), async (text) => {
  const [{ places, removes }] = (await ask("hint", { text })).steps;
  const middle = (fact) => {
    const [from, to] = fact.match(/[A-Z]\d+/g).map(cornerOf);
    return from.map((start, axis) => (start + to[axis]) / 2).join();
  };
  await player.press("Hint");
  await player.page.waitForSelector("#board .found");
  assert.deepEqual(await lit("found"), [...places, ...removes].map(middle).sort());
});

playing(
  "a hint lights the number outside the board that it cites",
  "extends = 'nonogram'\nleft = '2 0'\ntop = '1 1'",
  async (text) => {
    const [{ reason }] = (await ask("hint", { text })).steps;
    const row = reason.includes("row A") ? 0.5 : 1.5;
    await player.press("Hint");
    await player.page.waitForSelector("#board .found");
    assert.deepEqual(await lit("about"), [`${row},-0.5`]);
  },
);

playing("a hint lights the card that it cites", sample("chocolate-fix"), async () => {
  await player.press("Hint");
  await player.page.waitForSelector("#board .found");
  const beside = (await lit("about")).filter((middle) => Number(middle.split(",")[1]) > 3);
  assert.equal(beside.length, 1);
});

playing(
  "a number on a corner keeps the colour of its disc in the dark",
  sample("slant"),
  async () => {
    const recoloured = await player.page.evaluate(async () => {
      const [{ darken }, { board }, { picture }] = await Promise.all(
        ["dark", "board", "dom"].map((name) => import(`./${name}.js`)),
      );
      const svg = document.body.appendChild(picture(board.svg));
      darken(svg);
      const fills = [...svg.querySelectorAll("text")].map((text) => text.style.fill);
      svg.remove();
      return fills;
    });
    assert.ok(recoloured.length > 5);
    assert.deepEqual(recoloured.filter(Boolean), []);
  },
);

test("on a phone the board, Hint and its message are on the screen together", async () => {
  const phone = await newPlayer(PHONE);
  for (const family of ["sudominoku", "nonogram", "chocolate-fix", "samurai"]) {
    await phone.open(sample(family));
    await phone.press("Hint");
    await phone.page.waitForSelector("#board .found");
    const hidden = await phone.page.evaluate(() =>
      ["#board", ".actions", "#status"].filter((part) => {
        const { top, bottom, right } = document.querySelector(part).getBoundingClientRect();
        return top < 0 || bottom > innerHeight + 1 || right > innerWidth;
      }),
    );
    assert.deepEqual(hidden, [], family);
  }
});
