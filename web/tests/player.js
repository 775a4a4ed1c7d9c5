// A player with a mouse, fingers and keys, in Chromium or, with PLAY_IN=firefox, in Firefox.
//
// Puppeteer drives both, since Playwright cannot drive a Firefox that it has not patched.

import assert from "node:assert/strict";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { host, locate } from "./server.js";

export const isFirefox = process.env.PLAY_IN === "firefox";
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 740, hasTouch: true };

// Chromium refuses to start its sandbox as root.
const isRoot = process.getuid?.() === 0;
const server = await host();
const browser = await puppeteer.launch(
  isFirefox
    ? { browser: "firefox", executablePath: locate("firefox-esr", "firefox") }
    : { executablePath: locate("chromium"), args: isRoot ? ["--no-sandbox"] : [] },
);
after(async () => {
  await browser.close();
  await server.stop();
});

/** Asks as the page does. */
export async function ask(name, question = {}) {
  const reply = await server.ask(name, question);
  assert.equal(reply.error, undefined);
  return reply;
}

/** The row and the column of the top left corner of a cell such as C4, counting from 0. */
export function cornerOf(name) {
  const [, letters, digits] = name.match(/^([A-Z]+)(\d+)$/);
  const row = [...letters].reduce((row, letter) => 26 * row + letter.charCodeAt(0) - 64, 0);
  return [row - 1, Number(digits) - 1];
}

export const middleOf = (name) => cornerOf(name).map((index) => index + 0.5);

/** A tab of its own. A place is a cell such as C4, or a point as its row and column. */
export async function newPlayer(device = DESKTOP) {
  const page = await (await browser.createBrowserContext()).newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(20_000);
  await page.setViewport(device);
  await page.goto(server.address);
  await page.waitForSelector("#gallery[open]");
  await page.keyboard.press("Escape");

  const until = (holds, ...values) =>
    page.waitForFunction(holds, { polling: "mutation" }, ...values);
  const waits = () => until(() => document.getElementById("board").ariaBusy === "false");
  /** Gives a function from places to points on the screen, which holds until the board moves. */
  const screen = async () => {
    const [scale, left, top] = await page.evaluate(() => {
      const { a, e, f } = document.querySelector("#board svg").getScreenCTM();
      return [48 * a, e, f];
    });
    return (place) => {
      const [row, column] = typeof place === "string" ? middleOf(place) : place;
      return [left + scale * column, top + scale * row].map(Math.round);
    };
  };
  const onScreen = async (places) => places.map(await screen());
  const buttonAt = (label) =>
    page.evaluate((label) => {
      const buttons = [...document.querySelectorAll("main button")];
      const button = buttons.find((it) => (it.ariaLabel ?? it.textContent) === label);
      button.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);
    }, label);
  const stroke = async (points, button = "left") => {
    await page.mouse.move(...points[0]);
    await page.mouse.down({ button });
    for (const point of points.slice(1)) await page.mouse.move(...point);
    await page.mouse.up({ button });
  };
  const tap = (point) =>
    device.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point);
  /** A finger moves in small steps, as a real one does. */
  const slide = async (finger, from, to) => {
    for (let step = 1; step <= 4; step++)
      await finger.move(
        ...from.map((start, axis) => Math.round(start + ((to[axis] - start) * step) / 4)),
      );
  };
  /** The page tells a rest by the clock, so here time itself is waited for. */
  const rest = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

  const player = {
    page,
    errors,
    until,
    waits,
    screen,
    stroke,
    buttonAt,
    slide,
    /** Pastes a puzzle over the text, and leaves every game behind. */
    open: async (text) => {
      await page.evaluate((text) => {
        for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
        const box = document.getElementById("text");
        box.select();
        box.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertFromPaste" }));
        box.value = text;
        box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
      }, text);
      await waits();
      await page.evaluate(() => {
        document.getElementById("board").focus();
        scrollTo(0, 0);
      });
    },
    press: async (label) => tap(await buttonAt(label)),
    click: async (place) => tap((await onScreen([place]))[0]),
    rightClick: async (place) =>
      page.mouse.click(...(await onScreen([place]))[0], { button: "right" }),
    drag: async (...places) => stroke(await onScreen(places)),
    rightDrag: async (...places) => stroke(await onScreen(places), "right"),
    /** With a finger, which first rests for so many milliseconds. */
    swipe: async (places, milliseconds = 0) => {
      const points = await onScreen(places);
      const finger = await page.touchscreen.touchStart(...points[0]);
      if (milliseconds > 0) await rest(milliseconds);
      for (const [at, point] of points.slice(1).entries()) await slide(finger, points[at], point);
      await finger.end();
    },
    keys: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    shifted: async (...keys) => {
      await page.keyboard.down("Shift");
      await player.keys(...keys);
      await page.keyboard.up("Shift");
    },
    sees: (words) =>
      until((words) => document.getElementById("message").textContent.includes(words), words),
    /** What is stored of the game, as facts in the order of their names. */
    entries: () =>
      page.evaluate(() => {
        const key = Object.keys(localStorage).find((key) => key.startsWith("puzzlec/game/"));
        const entries = Object.entries(key ? JSON.parse(localStorage[key]).entries : {});
        return entries
          .map(([place, value]) => (value ? `${place}=${value}` : place))
          .sort()
          .join(" ");
      }),
    has: async (facts) => assert.equal(await player.entries(), facts),
  };
  return player;
}
