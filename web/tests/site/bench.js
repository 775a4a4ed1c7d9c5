// Times the site's module in Chromium against the native program, on the same work in one run.
//
// Usage: SITE=DIR PUZZLEC=PROGRAM node tests/site/bench.js

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { locate, PUZZLEC, serveFiles } from "../server.js";

const PIGEONS = `size = [10, 9]
symbols = [0, 1]
rules = [{ rule = "count", each = "row", of = 1, min = 1 }, { rule = "count", each = "column", of = 1, max = 1 }]`;

/** @type {(line: string, input?: string) => string} */
const native = (line, input) =>
  String(execFileSync(PUZZLEC, [...line.split(" "), "--jobs", "1"], { input, maxBuffer: 1 << 28 }));

/** @type {(family: string, size: number, count: number) => string} */
const links = (family, size, count) =>
  native(`generate ${family} --size ${size} --count ${count} --seed 1 --to puzz.link`);

/** Each has a name, a command that is also a function of the module, and the puzzles. */
const JOBS = [
  ["ten pigeons in nine holes", "count", PIGEONS],
  ["100,000 Sudoku grids", "count", "extends = 'sudoku'"],
  ["20 Slitherlinks of 10×10", "check", links("slitherlink", 10, 20)],
  ["20 Nurikabes of 8×8", "check", links("nurikabe", 8, 20)],
  ["20 Masyus of 10×10", "grade", links("masyu", 10, 20)],
  ["20 Akaris of 10×10", "explain", links("akari", 10, 20)],
];

/** @type {(job: [string, string]) => Promise<number>} */
async function inBrowser([command, text]) {
  const puzzlec = await import(new URL("puzzlec.js", location.href).href);
  const puzzles = puzzlec.read(text);
  const start = performance.now();
  // The page always has a timeout, and keeping to that costs a little.
  for (const puzzle of puzzles) puzzlec[command](puzzle, { timeout: 60 });
  return performance.now() - start;
}

/** The milliseconds of each of some runs, and the least. @param {() => Promise<number>} run */
async function times(run) {
  const all = [await run(), await run(), await run(), await run()];
  return { first: all[0], best: Math.min(...all) };
}

const server = await serveFiles();
const browser = await chromium.launch({ executablePath: locate("chromium") });
console.log("| job | native | Chromium | its first time |\n|---|---|---|---|");
for (const [name, command, text] of JOBS) {
  const own = await times(async () => {
    const start = performance.now();
    native(command, text);
    return performance.now() - start;
  });
  // On a fresh page, the first time includes the browser's compiling of the module.
  const page = await browser.newPage();
  await page.goto(`${server.address}puzzlec.js`);
  const { first, best } = await times(() => page.evaluate(inBrowser, [command, text]));
  await page.close();
  const ratios = [best, first].map((time) => (time / own.best).toFixed(1)).join(" | ");
  console.log(`| \`${command}\`, ${name} | ${own.best.toFixed(0)} ms | ${ratios} |`);
}
await browser.close();
server.stop();
