// The module, in Node.js. The native program is the reference.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PUZZLEC, SITE } from "../server.js";

const MODULE = pathToFileURL(join(SITE, "puzzlec.js"));
const puzzlec = await import(MODULE);
const [small] = puzzlec.read("1.....2..3.....4");
const native = (line, input) => String(execFileSync(PUZZLEC, line.split(" "), { input }));

test("a seed makes the same record as on the command line", () => {
  const sizes = {
    sudoku: 9,
    sudominoku: 9,
    akari: 7,
    slitherlink: 5,
    shikaku: 6,
    killer: 6,
    tents: 6,
  };
  for (const [family, size] of Object.entries(sizes)) {
    const made = puzzlec.record(puzzlec.generate(family, { size, seed: 3 }));
    const record = JSON.parse(native(`generate ${family} --size ${size} --seed 3 --json`));
    assert.deepEqual({ ...made, puzzle: 1, seed: 3 }, record);
  }
});

test("each function gives what its command does", () => {
  const { text } = small;
  const json = (command) => JSON.parse(native(`${command} --json`, text));
  const solution = puzzlec.solve(small);
  assert.equal(solution.text, native("solve", text));
  assert.deepEqual(puzzlec.check(small), { status: "unique", solutions: [solution] });
  assert.equal(puzzlec.count(puzzlec.fromSheet({ extends: "sudoku", size: [4, 4] })), 288);
  assert.deepEqual(puzzlec.explain(small).redundant, json("explain").redundant);
  assert.deepEqual(puzzlec.hint(small, { all: true }).steps, json("hint --all").steps);
  assert.deepEqual(puzzlec.hint(small, { progress: ["A2=4"] }).mistakes, ["A2"]);
  assert.equal(puzzlec.grade(small).level, json("grade").grade);
  assert.equal(puzzlec.grade(small).score, json("grade").score);
  assert.equal(puzzlec.convert(small, "toml"), native("convert --to toml", text));
  assert.equal(puzzlec.svg(small, { solution }), native("draw --solution -o -", text));
  assert.ok(native("draw", text).endsWith(puzzlec.draw(small)));
  assert.notEqual(puzzlec.svgOfProgress(small, ["A2=2"]), puzzlec.svgOfProgress(small, []));
  assert.match(puzzlec.booklet([small], { answers: true }), /^<!doctype html>/i);
  assert.equal(puzzlec.dimacs(small), native("encode", text));
  const [pair] = puzzlec.read("extends = 'latin'\nsize = [1, 2]");
  assert.deepEqual(puzzlec.decode(puzzlec.dimacs(pair), "SAT\n-1 2 3 -4 0").grid, [["2", "1"]]);
  assert.match(puzzlec.prove(small).drat, /0\n$/);
  assert.equal(puzzlec.stats(small, { encoding: "plain" }).variables, 64);
  assert.equal(puzzlec.families().length, native("families").trim().split("\n").length);
});

test("an answer may be a solution, its rows, its facts or a reply in words", () => {
  const solution = puzzlec.solve(small);
  for (const answer of [
    solution,
    solution.grid,
    solution.facts,
    `So:\n\`\`\`\n${solution.text}\`\`\``,
  ])
    assert.deepEqual(puzzlec.verify(small, answer), { status: "correct", broken: [], score: 1 });
  assert.equal(puzzlec.verify(small, "1243 3421 4312 2143").score, 11 / 12);
});

test("a mistake or a limit throws, and the module goes on working", () => {
  const [blank] = puzzlec.read("extends = 'sudoku'");
  const error = (kind, more) => ({ name: "PuzzleError", kind, ...more });
  assert.throws(() => puzzlec.read("\nextends = 'latim'"), error("input", { line: 2 }));
  assert.throws(() => puzzlec.count(blank, { limit: 2 ** 40, timeout: 0.1 }), error("timeout"));
  assert.throws(() => puzzlec.count(blank, { work: 10_000 }), error("timeout"));
  assert.throws(() => puzzlec.solve(blank, { timout: 1 }), error("input", { message: /timout/ }));
  assert.throws(() => puzzlec.solve(blank, { timeout: NaN }), error("input"));
  assert.throws(() => puzzlec.read("1", { famly: "latin" }), error("input", { message: /famly/ }));
  assert.throws(() => puzzlec.solve(blank, { solver: "cadical" }), error("solver"));
  assert.equal(puzzlec.check(small).status, "unique");
});

test("sizes that overflow 32 bits are refused", () => {
  const texts = [
    "extends = 'latin'\nsize = 65536",
    "extends = 'akari'\nsize = [4294967297, 1]",
    "extends = 'sudoku'\nsize = 4\nbox = [4294967298, 2]",
    "https://puzz.link/p?slither/65536/65536/",
    "https://puzz.link/p?slither/4294967297/1/",
  ];
  for (const text of texts) assert.throws(() => puzzlec.read(text), { kind: "input" }, text);
  assert.throws(() => puzzlec.generate("akari", { size: 65536 }), { kind: "input" });
});

test("the deepest formulas fit the stack", () => {
  const nested = `${"(1 + ".repeat(55)}cell[A1]${")".repeat(55)} == 56`;
  const [puzzle] = puzzlec.read(`extends = "latin"\nsize = 2\nclues = [{ holds = "${nested}" }]`);
  assert.equal(puzzlec.check(puzzle).status, "unique");
});

test("the types declare just what the module exports", () => {
  const types = readFileSync(join(SITE, "puzzlec.d.ts"), "utf8");
  const declared = [...types.matchAll(/^export (?:function|class) (\w+)/gm)].map((it) => it[1]);
  assert.deepEqual(declared.sort(), Object.keys(puzzlec));
});

test("the example in the manual prints what it shows", () => {
  const [, code, printed] = readFileSync("../docs/site.md", "utf8").match(
    /```js\n(.*?)```\s+```text\n(.*?)```/s,
  );
  const input = code.replace("./site/puzzlec.js", MODULE);
  assert.equal(String(execFileSync("node", ["--input-type=module"], { input })), printed);
});
