// What is particular to the page as plain files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE } from "../server.js";
import { visit } from "../user.js";

/** Thirteen pigeons and twelve holes. */
const ENDLESS = `size = [13, 12]
symbols = [0, 1]
rules = [{ rule = "count", each = "row", of = 1, min = 1 }, { rule = "count", each = "column", of = 1, max = 1 }]`;

test("the whole site is under 2 MB, compressed", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 2_000_000, `it has ${total} bytes`);
});

visit("Stop ends the worker that is solving", "Sudoku", async (user) => {
  await user.press("Set");
  await user.paste(ENDLESS, "Puzzle");
  await user.button("Stop").waitFor();
  const ended = Promise.any(
    user.page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve))),
  );
  await user.press("Stop");
  await ended;
  // A worker that was still solving would never answer.
  await user.paste("1.....2..3.....4", "Sudoku");
  await user.sees("One solution.");
  await Promise.all(user.page.workers().map((worker) => worker.evaluate(() => 0).catch(() => 0)));
});

visit("the page asks its host for nothing but its own files", "Sudoku", async (user) => {
  const requests = [];
  user.page.context().on("request", (request) => requests.push(request));
  await user.page.reload();
  await user.press("Set");
  await user.sees("One solution.");
  const files = ["", ...readdirSync(SITE)].map((name) => `GET ${user.page.url()}${name}`);
  const asked = requests.map((request) => `${request.method()} ${request.url()}`);
  assert.ok(asked.some((request) => request.endsWith(".wasm")));
  assert.deepEqual(
    asked.filter((request) => !files.includes(request)),
    [],
  );
});

visit("the module can be imported by a page", "Sudoku", async (user) => {
  const row = await user.page.evaluate(async () => {
    const { read, solve } = await import(new URL("puzzlec.js", location.href));
    return solve(read("1.....2..3.....4")[0]).grid[0];
  });
  assert.deepEqual(row, ["1", "2", "4", "3"]);
});
