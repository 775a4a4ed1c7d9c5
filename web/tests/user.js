// A server, Chromium, and a user who works them. With SHOTS=DIR, it also saves screenshots.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { host, locate, SITE } from "./server.js";

const DESKTOP = { viewport: { width: 1360, height: 860 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, colorScheme: "dark" };

const server = await host();
export const { ask } = server;
const browser = await chromium.launch({ executablePath: locate("chromium") });
after(async () => {
  await browser.close();
  await server.stop();
});

/** A user at a new tab. */
async function openTab(context, device, errors, address = server.address) {
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => {
    // Only a server that a test has started for itself is ever stopped.
    const isOffline = !address.startsWith(server.address) && message.text().includes("net::ERR_");
    if (message.type() === "error" && !isOffline) errors.push(message.text());
  });
  /** On the screen, the middle of a cell such as A1, or a point given as a row and a column. */
  const at = (place) => {
    const [row, column] =
      typeof place === "string"
        ? [place.charCodeAt(0) - 64.5, Number(place.slice(1)) - 0.5]
        : place;
    const onScreen = ([x, y]) => {
      const svg = document.querySelector("#board svg");
      const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
      return [point.x, point.y];
    };
    return page.evaluate(onScreen, [48 * column, 48 * row]);
  };
  const user = {
    page,
    button: (label) => page.getByRole("button", { name: label, exact: true }),
    press: async (label) => {
      await user.button(label).click();
      if (["Play", "Set", "Study"].includes(label)) await user.waits();
    },
    sees: (words, where = "#message") => page.locator(where).getByText(words).first().waitFor(),
    /** Until the picture is that of the text. */
    waits: () => page.locator('#board[aria-busy="false"]').waitFor(),
    hasText: (words) =>
      page.waitForFunction((words) => document.getElementById("text").value.includes(words), words),
    seesOtherText: (old) =>
      page.waitForFunction((old) => document.getElementById("text").value !== old, old),
    text: () => page.inputValue("#text"),
    click: async (place) => {
      await page.locator("#board").scrollIntoViewIfNeeded();
      const point = await at(place);
      await (device.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
    },
    drag: async (...places) => {
      for (const [step, place] of places.entries()) {
        await page.mouse.move(...(await at(place)));
        if (step === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    keys: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Over the whole text, or on the board. */
    paste: async (text, title, where = "#text") => {
      await page.bringToFront();
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.focus(where);
      await user.keys(...(where === "#text" ? ["Control+a"] : []), "Control+v");
      await user.waits();
      if (title) await user.sees(title, "#title");
    },
    pick: async (sample) => {
      await user.press("Gallery");
      await user.press(sample);
      await user.waits();
    },
    /** The symbols that the player has entered, in reading order. */
    entries: async () => {
      await user.waits();
      const texts = await page.locator('#board svg text[fill="#1f5fbf"]').allTextContents();
      return texts.map((text) => text.trim()).join("");
    },
    /** Opens each thing that the gallery has kept, in a new tab, and tells what it holds. */
    kept: async () => {
      const [other, found] = [await user.newTab(), []];
      const chips = other.page.locator("#drafts button:first-child");
      await other.page.locator("#show-gallery").dispatchEvent("click");
      // Opening one changes the order, so all are opened from the list as it is now.
      for (const chip of await chips.elementHandles()) {
        await chip.evaluate((button) => button.onclick());
        const entries = await other.entries();
        const isStale = (await other.page.locator("#board.stale").count()) > 0;
        found.push({ text: await other.text(), entries: isStale ? "" : entries });
      }
      await other.page.close();
      return found;
    },
    newTab: async (address) => {
      const other = await openTab(context, device, errors, address);
      await other.waits();
      return other;
    },
    /** From now on, and after a reload, one kind of question gets no reply. */
    stall: async (question) => {
      if (!SITE) return page.route(`**/api/${question}`, () => {});
      const drop = (question) => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
          if (message.name !== question) postMessage.call(this, message);
        };
      };
      await page.addInitScript(drop, question);
      await page.evaluate(drop, question);
    },
    shot: (name) =>
      process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` }),
  };
  await page.goto(address);
  return user;
}

/** A user in a fresh browser, who has picked a family from the gallery. */
export function visit(name, family, job, device = DESKTOP) {
  test(name, async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const [context, errors] = [await browser.newContext({ ...device, permissions }), []];
    t.after(() => context.close());
    const user = await openTab(context, device, errors);
    await user.page.locator("#samples button").first().waitFor();
    await user.shot(device.hasTouch ? "gallery-phone" : "gallery");
    await user.press(family);
    await user.sees(family, "#title");
    await user.waits();
    await job(user);
    assert.deepEqual(errors, []);
    for (const page of context.pages())
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}
