// Each gesture of Play, by mouse, by keyboard and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlayer, PHONE } from "./player.js";

const [desktop, phone] = [await newPlayer(), await newPlayer(PHONE)];

/** A puzzle file that has some rows of marks. */
const marked = (family, ...rows) => `extends = "${family}"\nmarks = """\n${rows.join("\n")}"""`;

const NONOGRAM = 'extends = "nonogram"\nsize = 4';
const SLITHERLINK = marked("slitherlink", ". . .", ". 2 .", ". . .");
const MASYU = marked("masyu", ". . .", ". . w", ". . .");
const YAJILIN = marked("yajilin", ". . .", ". . .", ". . 0<");
const SHIKAKU = marked("shikaku", "4 . 2", ". . .", "2 . 1");
const FILLOMINO = marked("fillomino", "3 . . .", ". . . .", ". . . .");
const HASHI = marked("hashi", "3 . . 2", ". . . .", "1 . . .");
const SLANT = 'extends = "slant"\nsize = 3';
const DOMINOSA =
  'extends = "dominosa"\nsize = [2, 3]\nsymbols = "0..1"\ngivens = """\n0 0 1\n1 1 0"""';
const SUDOMINOKU = `extends = "sudominoku"\nclues = [{ rule = "single", cells = "A1", holds = [1] }]`;
const SQUARE = "line(A3,B3)=1 line(B3,C3)=1 line(C1,C2)=1 line(C2,C3)=1";

const on = (player) => (name, text, job) =>
  test(name, async () => {
    // Another puzzle puts the cursor and the switches back, except for Draw.
    await player.open('extends = "nonogram"\nsize = 2');
    if (await player.page.$('.actions [aria-pressed="true"]')) await player.press("Draw");
    await player.open(text);
    await job(player);
    assert.deepEqual(player.errors.splice(0), []);
  });
const [atDesk, onPhone] = [on(desktop), on(phone)];

// Firefox cannot be made to say that it has a touch screen, so Draw comes only with the first touch.
await phone.open(MASYU);
await phone.click("B2");

atDesk("a run is painted round what is ruled out, and is one move", NONOGRAM, async (player) => {
  await player.rightDrag("A2", "B2");
  await player.has("A2=- B2=-");
  await player.drag("A1", "A4");
  await player.has("A1=# A2=- A3=# A4=# B2=-");
  await player.press("Undo");
  await player.has("A2=- B2=-");
});

atDesk(
  "a stroke from a shaded cell goes on, and one over shading erases",
  NONOGRAM,
  async (player) => {
    await player.click("A1");
    await player.drag("A1", "A3");
    await player.has("A1=# A2=# A3=#");
    await player.drag("A2", "A3");
    await player.has("A1=#");
    await player.drag("C1", "C4", "C2");
    await player.has("A1=# C1=# C2=#");
  },
);

atDesk("a click that slips is still a click", NONOGRAM, async (player) => {
  await player.drag([0.5, 0.8], [0.55, 1.05]);
  await player.has("A1=#");
});

atDesk(
  "a number that stands for a blank cannot be shaded",
  marked("nurikabe", ". 1 .", ". . ."),
  async (player) => {
    await player.click("A2");
    await player.drag("A1", "A3");
    await player.has("A1=# A3=#");
  },
);

atDesk(
  "a stroke rules out where things come one by one",
  marked("akari", ". . .", ". . 1"),
  async (player) => {
    await player.click("A1");
    await player.drag("A1", "A3");
    await player.has("A1=* A2=- A3=-");
  },
);

atDesk(
  "clicks go through several symbols",
  'extends = "magnets"\nregions = "a a b b"',
  async (player) => {
    for (const cell of ["A1", "A2", "A2"]) await player.click(cell);
    await player.rightDrag("A3", "A4");
    await player.has("A1=+ A2=- A3=# A4=#");
  },
);

atDesk(
  "a triangle goes in the corner that is clicked",
  marked("shakashaka", ". . .", ". . 1"),
  async (player) => {
    await player.click([0.2, 0.25]);
    await player.click([0.75, 1.8]);
    await player.keys("ArrowDown", "2");
    await player.has("A1=◤ A2=◢ B2=◣");
  },
);

atDesk("a stroke draws the diagonal that it follows", SLANT, async (player) => {
  await player.drag([0, 0.1], [2, 2.1]);
  await player.drag([2.8, 0.2], [2.2, 0.8]);
  await player.has("A1=\\ B2=\\ C1=/");
  await player.keys("ArrowRight", "\\", "ArrowRight", "/");
  await player.has("A1=\\ B2=\\ C1=/ C2=\\ C3=/");
});

atDesk("a loop is drawn past crosses, and clicked near its sides", SLITHERLINK, async (player) => {
  await player.rightClick([0.25, 1.4]);
  await player.drag([0.1, 0.5], [-0.1, 3]);
  await player.click([1.6, 0.3]);
  await player.has("line(A1,A2)=1 line(A2,A3)=0 line(A3,A4)=1 line(B1,C1)=1");
});

atDesk("a click anywhere shades a cell that a loop could pass", YAJILIN, async (player) => {
  await player.click([0.5, 0.95]);
  await player.drag("B1", "B2", "A2");
  await player.rightClick([2, 0.5]);
  await player.rightClick([0.3, 2.7]);
  await player.has("A1=# A3=- line(A2,B2)=1 line(B1,B2)=1 line(B1,C1)=0");
  await player.click([1.5, 1]);
  await player.has("A1=# A3=- line(A2,B2)=1 line(B1,B2)=0 line(B1,C1)=0");
});

atDesk(
  "a rectangle is dragged from cell to cell, or from corner to corner",
  SHIKAKU,
  async (player) => {
    await player.click([0.5, 1]);
    await player.drag("B2", "A1");
    await player.has(SQUARE);
    await player.press("Undo");
    await player.drag([-0.05, 0.05], [2.05, 2.05]);
    await player.has(SQUARE);
  },
);

atDesk("an outline that starts on a wall keeps it", SHIKAKU, async (player) => {
  await player.drag([0, 2], [1, 2]);
  await player.drag([0, 2], [2, 2], [2, 0]);
  await player.has(SQUARE);
});

atDesk(
  "the cells that a stroke passes are outlined",
  'extends = "galaxies"\nsize = 2',
  async (player) => {
    await player.drag("A1", "B1", "B2");
    await player.rightDrag("A1", "B1");
    await player.has("border(A2,B2)=1 border(B1,B2)=0 border(B2,B3)=1");
  },
);

atDesk("sizes are typed, and dragged from a number", FILLOMINO, async (player) => {
  await player.drag("A1", "A3");
  await player.click("B1");
  await player.keys("1", "0", "ArrowRight", "2", "5");
  await player.has("size(A2)=3 size(A3)=3 size(B1)=10 size(B2)=5");
  await player.keys("Delete");
  await player.has("size(A2)=3 size(A3)=3 size(B1)=10");
});

atDesk("a bridge follows a flick, and a tap on an island draws none", HASHI, async (player) => {
  await player.click([0.6, 0.8]);
  await player.has("");
  await player.drag("A1", [0.6, 1.4]);
  await player.drag("A4", "A1", "C1");
  await player.has("line(A1,A4)=2 line(A1,C1)=1");
  await player.rightClick("B1");
  await player.has("line(A1,A4)=2 line(A1,C1)==1");
  await player.sees("Solved");
});

atDesk(
  "a domino is laid by a click or a stroke, but not across a wall",
  DOMINOSA,
  async (player) => {
    await player.click([0.5, 0.85]);
    await player.rightClick([1, 2.5]);
    await player.drag("A3", "B3");
    await player.has("domino(A1,A2) pencil domino(A3,B3)");
    await player.drag("B1", "A1");
    await player.has("domino(A1,B1) pencil domino(A3,B3)");
  },
);

atDesk("no domino is laid over a given piece", SUDOMINOKU, async (player) => {
  await player.drag("A2", "A1");
  await player.sees("A1 has its piece");
  await player.has("");
});

atDesk(
  "pencil marks show a sign, and fit their cell",
  'extends = "chocolate-fix"',
  async (player) => {
    await player.click("B2");
    await player.keys("Enter");
    await player.page.waitForSelector("#board .pencilling");
    for (const shape of ["square", "round", "triangular"]) await player.press(`any ${shape}`);
    await player.waits();
    const lines = await player.page.$$eval("#board .pencil", (all) =>
      all.map((text) => {
        const { x, y, width, height } = text.getBBox();
        return { words: text.textContent, edges: [x, y, x + width, y + height] };
      }),
    );
    assert.equal(lines.flatMap(({ words }) => words.split(" ")).length, 9);
    assert.ok(lines.flatMap(({ edges }) => edges).every((edge) => edge > 48 && edge < 96));
  },
);

atDesk(
  "a number of two digits is one pencil mark",
  'extends = "hidato"\nsize = 4',
  async (player) => {
    await player.rightClick("B2");
    await player.keys("1", "2");
    await player.has("pencil B2=12");
  },
);

atDesk("Shift and the arrows paint one run, and Enter rules out", NONOGRAM, async (player) => {
  await player.shifted("ArrowRight", "ArrowRight", "ArrowDown");
  await player.keys("ArrowDown", "Enter");
  await player.shifted("ArrowLeft");
  await player.keys("Enter", "ArrowDown", " ", "ArrowLeft", "x");
  await player.has("A1=# A2=# A3=# B3=# C2=- C3=- D1=- D2=#");
  for (let count = 0; count < 4; count++) await player.press("Undo");
  await player.has("");
});

atDesk("the keys draw lines through cells, and erase them", MASYU, async (player) => {
  await player.shifted("ArrowRight", "ArrowDown", "ArrowDown");
  await player.has("line(A1,A2)=1 line(A2,B2)=1 line(B2,C2)=1");
  await player.keys("Delete");
  await player.has("line(A1,A2)=1 line(A2,B2)=1");
});

atDesk("the keys draw lines from corner to corner", SLITHERLINK, async (player) => {
  await player.shifted("ArrowDown", "ArrowRight");
  await player.has("line(A1,B1)=1 line(B1,B2)=1");
});

atDesk("the keys drag a rectangle, and draw a single border", SHIKAKU, async (player) => {
  await player.shifted("ArrowRight", "ArrowDown");
  await player.has(SQUARE);
  await player.keys("c");
  await player.shifted("ArrowUp");
  await player.has(`line(A2,B2)=1 ${SQUARE}`);
});

atDesk("the keys build a bridge", HASHI, async (player) => {
  await player.shifted("ArrowRight", "ArrowRight", "ArrowRight");
  await player.has("line(A1,A4)=1");
});

atDesk("the keys lay a domino", DOMINOSA, async (player) => {
  await player.shifted("ArrowDown");
  await player.has("domino(A1,B1)");
});

onPhone("a finger draws if it sets out sideways, or rests first", MASYU, async (player) => {
  await player.swipe(["C1", "C2", "B2"]);
  await player.swipe(["B3", "A3"], 300);
  await player.has("line(A3,B3)=1 line(B2,C2)=1 line(C1,C2)=1");
});

onPhone("a long tap rules out, and so does a tap with Rule out on", NONOGRAM, async (player) => {
  await player.click("A1");
  await player.swipe(["A2"], 550);
  await player.press("Rule out");
  await player.swipe(["B1", "B2"]);
  await player.has("A1=# A2=- B1=- B2=-");
});

for (const [what, text, places, facts] of [
  ["a run", NONOGRAM, ["B1", "A1"], "A1=# B1=#"],
  ["a rectangle", SHIKAKU, ["B2", "A1"], SQUARE],
  [
    "a diagonal",
    SLANT,
    [
      [1, 0],
      [0, 1],
    ],
    "A1=/",
  ],
  [
    "a side",
    SLITHERLINK,
    [
      [1, 1],
      [0, 1],
    ],
    "line(A2,B2)=1",
  ],
  ["a bridge", HASHI, ["C1", "A1"], "line(A1,C1)=1"],
  ["a domino", DOMINOSA, ["B1", "A1"], "domino(A1,B1)"],
  ["a size", FILLOMINO, ["A1", "B1"], "size(B1)=3"],
]) {
  onPhone(`a finger draws ${what}`, text, async (player) => {
    await player.press("Draw");
    await player.swipe(places);
    await player.has(facts);
    assert.equal(await player.page.evaluate(() => scrollY), 0);
  });
}

const LARGE = 'extends = "nonogram"\nsize = 49';
const cellWidth = async (player) => {
  const screen = await player.screen();
  return (screen([0, 49])[0] - screen([0, 0])[0]) / 49;
};

atDesk("a large board zooms, and follows the cursor", LARGE, async (player) => {
  const fitting = await cellWidth(player);
  for (let count = 0; count < 3; count++) await player.press("Zoom in");
  assert.ok((await cellWidth(player)) > 4 * fitting);
  await player.click([24.3, 24.7]);
  await player.waits();
  await player.click([25.7, 24.3]);
  await player.has("Y25=# Z25=#");
  await player.keys(...Array(20).fill("ArrowLeft"));
  await player.click("Z5");
  await player.has("Y25=# Z25=# Z5=#");
  for (let count = 0; count < 3; count++) await player.press("Zoom out");
  assert.equal(await cellWidth(player), fitting);
});

onPhone("two fingers zoom a large board, and edit nothing", LARGE, async (player) => {
  const [fitting, [x, y]] = [await cellWidth(player), (await player.screen())([24.5, 24.5])];
  const left = await player.page.touchscreen.touchStart(x - 30, y);
  const right = await player.page.touchscreen.touchStart(x + 30, y);
  await player.slide(left, [x - 30, y], [x - 120, y]);
  await player.slide(right, [x + 30, y], [x + 120, y]);
  await left.end();
  await right.end();
  assert.ok((await cellWidth(player)) > 3.5 * fitting);
  await player.has("");
  await player.page.touchscreen.tap(x, y);
  await player.has("Y25=#");
});
