// For every family, each of its own kinds of mark is placed by pointer and keys, and erased again.

import assert from "node:assert/strict";
import { ask, visit } from "./user.js";

/** A point a little off each sort of place. */
const POINTS = {
  marks: [1.6, 1.4],
  corners: [1.1, 0.9],
  between: [1.55, 2.05],
  outside: [1.6, -0.4],
};

visit("each family's own marks and walls come and go", "Sudoku", async (user) => {
  const { items } = await ask("gallery", {});
  let placed = 0;
  const take = (name) =>
    user.page.locator(`#panel button:text-is("${name}")`).dispatchEvent("click");
  const isBack = (blank) =>
    user.page.waitForFunction((blank) => document.getElementById("text").value === blank, blank);
  await user.press("Set");
  for (const { family } of items) {
    const { text } = await ask("blank", { family, size: [4, 4] });
    const view = await ask("view", { text: text ?? items[0].text });
    const kinds = view.outline.kinds.filter(({ place }) => place in POINTS);
    if (kinds.length === 0 && !view.inventory.walls) continue;
    await user.page.fill("#text", text);
    await user.waits();
    for (const { name, place, word, example } of kinds) {
      await take(name);
      await user.click(POINTS[place]);
      await user.keys(...(example ?? ""));
      const isPrinted = async () => {
        const { inventory } = await ask("view", { text: await user.text() });
        return inventory.clues[0]?.text === (word ?? example) && inventory.clues[0].kind === name;
      };
      for (let before = text; !(await isPrinted()); before = await user.text())
        await user.seesOtherText(before).catch(() => assert.fail(`${family}: ${name}`));
      // A number on a block leaves the block.
      await user.keys("Delete", "Delete");
      await isBack(text);
      await user.waits();
      placed++;
    }
    if (view.inventory.walls) {
      await take("wall");
      await user.click([1.5, 2.1]);
      await user.hasText('walls = ["B2 B3"]');
      await user.click([1.4, 1.9]);
      await isBack(text);
    }
  }
  assert.ok(placed > 100, `${placed}`);
});
