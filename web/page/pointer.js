// What a mouse, a pen or fingers do on the board: clicks, strokes, and moving the view.

import { CELL, distance, midpoint } from "./shapes.js";
import { grip } from "./zoom.js";

/**
 * @typedef {import("./shapes.js").Point} Point
 * @typedef {object} Stroke
 * @property {(point: Point) => void} move
 * @property {() => boolean} end Says whether it did anything.
 * @property {() => void} cancel
 * @typedef {"draws" | "scrolls" | "either"} Swipe What one finger does. With "either", it draws only
 *   if it cannot be meant to scroll: it has rested first, or it sets out where there is nothing to pan to.
 * @typedef {object} Listener Its points are in the units of the picture.
 * @property {(point: Point, isOther: boolean, isStandIn: boolean) => void} click A long tap, and Ctrl
 *   as on a Mac, can stand in for the other button.
 * @property {(point: Point, isOther: boolean) => Stroke | undefined} begin
 * @property {() => Swipe} swipe
 * @property {() => void} scrolled Told when a swipe that could have drawn is left to scroll.
 * @typedef {{down: PointerEvent, start: Point, hasMoved: boolean, stroke?: Stroke}} Press
 */

/** The pixels that a click may slip. A browser waits for more than these before it scrolls. */
const SLIP = 6;
/** The milliseconds for which a finger rests before it draws, and those of a long tap. */
const [REST, LONG] = [250, 500];
const [MIDDLE, RIGHT] = [1, 2];

/** @type {(event: MouseEvent) => Point} */
const onScreen = (event) => ({ x: event.clientX, y: event.clientY });

/**
 * @param {HTMLElement} element
 * @param {Listener} listener
 */
export function listen(element, listener) {
  /** @type {Press | undefined} */
  let press;
  /** Where each finger is, or a mouse that pans. @type {Map<number, Point>} */
  const held = new Map();
  /** @type {ReturnType<typeof grip> | undefined} */
  let moveGripped;

  /** @param {PointerEvent} event */
  function inPicture({ clientX, clientY }) {
    const matrix = element.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    return { x, y };
  }

  /** @type {(down: PointerEvent, event: PointerEvent) => boolean} */
  function isScroll(down, event) {
    if (down.pointerType === "mouse" || listener.swipe() === "draws") return false;
    if (listener.swipe() === "scrolls") return true;
    const isLevel =
      Math.abs(event.clientX - down.clientX) > 2 * Math.abs(event.clientY - down.clientY);
    const canPan = element.scrollWidth > element.clientWidth;
    if (event.timeStamp - down.timeStamp >= REST || (isLevel && !canPan)) return false;
    listener.scrolled();
    return true;
  }

  function dropPress() {
    press?.stroke?.cancel();
    press = undefined;
  }

  /** Two fingers pinch and pan, and so does the middle button. @param {PointerEvent} event */
  function moveView(event) {
    const [before, now] = [held.get(event.pointerId), onScreen(event)];
    if (!before) return;
    held.set(event.pointerId, now);
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    if (!other && event.pointerType === "touch") return;
    moveGripped ??= grip(midpoint(before, other ?? before));
    const spread = other ? distance(now, other) / Math.max(distance(before, other), 1) : 1;
    moveGripped(spread, midpoint(now, other ?? now));
  }

  element.addEventListener("pointerdown", (event) => {
    const isOnScrollbar =
      event.target === element &&
      (event.offsetX >= element.clientWidth || event.offsetY >= element.clientHeight);
    if (isOnScrollbar) return;
    element.setPointerCapture(event.pointerId);
    dropPress();
    if (event.isPrimary) held.clear();
    if (event.pointerType === "touch" || event.button === MIDDLE)
      held.set(event.pointerId, onScreen(event));
    moveGripped = undefined;
    if (event.button === MIDDLE) event.preventDefault();
    else if (event.isPrimary) press = { down: event, start: inPicture(event), hasMoved: false };
  });

  element.addEventListener("pointermove", (event) => {
    moveView(event);
    if (press?.down.pointerId !== event.pointerId) return;
    if (!press.hasMoved) {
      if (distance(onScreen(press.down), onScreen(event)) <= SLIP) return;
      if (isScroll(press.down, event)) return dropPress();
      press.hasMoved = true;
      press.stroke = listener.begin(press.start, press.down.button === RIGHT || press.down.ctrlKey);
    }
    press.stroke?.move(inPicture(event));
  });

  element.addEventListener("pointerup", (event) => {
    held.delete(event.pointerId);
    if (press?.down.pointerId !== event.pointerId) return;
    const { down, start, stroke, hasMoved } = press;
    press = undefined;
    // A finger that draws does not give the board the keys, as a tap or a mouse does.
    element.focus({ preventScroll: true });
    if (stroke?.end()) return;
    // A short stroke that came to nothing was a click that slipped.
    if (hasMoved && distance(start, inPicture(event)) > 0.6 * CELL) return;
    const isLong = down.pointerType !== "mouse" && event.timeStamp - down.timeStamp >= LONG;
    listener.click(start, down.button === RIGHT, isLong || down.ctrlKey);
  });

  element.addEventListener("pointercancel", (event) => {
    held.delete(event.pointerId);
    dropPress();
  });

  /** @param {Event} event */
  function keepFromScrolling(event) {
    const isOurs = press?.hasMoved || (press && listener.swipe() === "draws") || held.size > 1;
    if (isOurs && event.cancelable) event.preventDefault();
  }
  element.addEventListener("touchmove", keepFromScrolling, { passive: false });
  // A touch stays with the element that it began on, even once a new picture has replaced that.
  element.addEventListener(
    "touchstart",
    ({ target }) => target?.addEventListener("touchmove", keepFromScrolling, { passive: false }),
    { passive: true },
  );
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
