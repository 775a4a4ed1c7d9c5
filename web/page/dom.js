// Making and finding elements. Users' text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} properties
 * @param {Child[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {boolean} [pressed]
 */
export function button(label, onclick, pressed) {
  const ariaPressed = pressed === undefined ? null : String(pressed);
  return make("button", { type: "button", onclick, ariaPressed }, label);
}

/** @param {Child[]} children */
export const row = (...children) => make("div", { className: "row" }, ...children);

/** @param {string} text */
export const heading = (text) => make("h2", {}, text);

/** @param {string} text */
export const help = (text) => make("p", { className: "help" }, text);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Whether the pointer is a finger, so that there may be no keys. */
export const isTouched = () => matchMedia("(pointer: coarse)").matches;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text A picture from the server, in which all text is escaped. */
export function picture(text) {
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  return /** @type {SVGSVGElement} */ (/** @type {Element} */ (parsed));
}

/**
 * @param {string} text
 * @param {"" | "good" | "warn" | "bad"} tone
 */
export function say(text, tone = "") {
  Object.assign(byId("message"), { textContent: text, className: tone });
}

/**
 * Makes a list one stop for Tab. The arrow keys, Home and End move among its rows.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function oneTabStop(list, rows) {
  const stopAt = (/** @type {unknown} */ stop) => {
    for (const row of rows) row.tabIndex = row === stop ? 0 : -1;
  };
  stopAt(rows.find((row) => row.ariaPressed === "true") ?? rows[0]);
  for (const row of rows) row.addEventListener("focus", () => stopAt(row));
  list.onkeydown = (event) => {
    const at = rows.indexOf(/** @type {HTMLElement} */ (event.target));
    const next = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    rows[next]?.focus();
  };
}

/**
 * Refills the panel. The control that had the focus gets it back, so the keyboard keeps its place.
 * @param {Child[]} children
 */
export function showPanel(...children) {
  const controls = () => [...byId("panel").querySelectorAll("button, input, select")];
  const focused = controls().find((control) => control === document.activeElement);
  const place = focused ? controls().indexOf(focused) : -1;
  const label = (/** @type {Element} */ control) => control.ariaLabel ?? control.textContent;
  const scrolls = [...byId("panel").querySelectorAll(".list")].map((list) => list.scrollTop);
  fill(byId("panel"), ...children);
  for (const [at, list] of byId("panel").querySelectorAll(".list").entries()) {
    list.scrollTop = scrolls[at] ?? 0;
  }
  const same = focused && controls().find((control) => label(control) === label(focused));
  /** @type {HTMLElement | undefined} */ (same ?? controls()[place])?.focus({
    preventScroll: true,
  });
}
