// What the tests of Set share, beside a user.

import assert from "node:assert/strict";

/** Opens a text in Set. */
export async function setUp(user, text) {
  if ((await user.button("Set").getAttribute("aria-pressed")) !== "true") await user.press("Set");
  await user.paste(text);
}

/** Waits until the list has just these clues, in any order. */
export async function lists(user, ...clues) {
  const has = (wanted) => {
    const buttons = [...document.querySelectorAll(".clues button:first-child")];
    const listed = buttons.map((button) => button.ariaLabel ?? button.textContent);
    return listed.sort().join("; ") === wanted;
  };
  await user.page.waitForFunction(has, clues.sort().join("; ")).catch(async () => {
    assert.fail(`the list has ${await user.page.textContent(".clues")}, and not ${clues}`);
  });
}

/** The middles of the highlights of one class, once there is any, as rows and columns. */
export async function lit(user, kind) {
  const shapes = user.page.locator(`#overlay .${kind}`);
  await shapes.first().waitFor({ state: "attached" });
  const middles = await user.page.evaluate((kind) => {
    const boxes = [...document.querySelectorAll(`#overlay .${kind}`)].map((it) => it.getBBox());
    return boxes.map(({ x, y, width, height }) => [(y + height / 2) / 48, (x + width / 2) / 48]);
  }, kind);
  return middles.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Moves a finger through some points, each a row and a column. */
export async function stroke(user, ...places) {
  const onScreen = (places) => {
    const matrix = document.querySelector("#board svg").getScreenCTM();
    const points = places.map(([y, x]) => new DOMPoint(48 * x, 48 * y).matrixTransform(matrix));
    return points.map(({ x, y }) => ({ x, y }));
  };
  const points = await user.page.evaluate(onScreen, places);
  const session = await user.page.context().newCDPSession(user.page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [step, point] of points.entries())
    await touch(step === 0 ? "touchStart" : "touchMove", point);
  await touch("touchEnd");
}
