// Buttons. `press` is false for one that is disabled.
import { h } from "./dom.js";
import { GUARD, TURN_GUARD } from "./guards.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {import("./touch.js").Control["press"] | false | null | undefined} Press
 * @typedef {{meaning?: string, guard?: number, label?: string} & import("./dom.js").Props} Options
 */

/**
 * @param {string} classes
 * @param {string} name
 * @param {Press} press
 * @param {Options | null} options
 * @param {Child[]} children
 */
export function button(classes, name, press, options, ...children) {
  const { meaning = "", guard = GUARD, label, control, ...rest } = options || {};
  const live = press ? { press, meaning, guard, ...control } : undefined;
  const props = { ...rest, name, control: live, disabled: !press, "aria-label": label };
  const wait = press && guard === TURN_GUARD && h("span.guard", { key: meaning });
  return h(`button${classes}`, props, children, wait);
}

/**
 * A digit or a stepper, which never waits.
 * @type {typeof button}
 */
export const key = (classes, name, press, options, ...children) =>
  button(classes, name, press, { guard: 0, ...options }, children);

/** @type {Record<string, string>} */
const FIGURES = { coins: "coin", points: "laurel", shields: "shield", defeats: "defeat" };

// Those that the page shows, of resources/art/icons and of resources/art.
const ICONS = `check close erase menu minus phone plus redo swap undo`.split(" ");
// Only a shared screen shows these, so a phone does not fetch them.
const TABLE_ICONS = `back book chart clock dice edit expand file folder home info list next play
  screen settings share trash`.split(/\s+/);
const SIGNS = `coin coin-face crown defeat laurel seal shield stages swords victory`.split(" ");

/** @param {string} name */
const source = (name) =>
  `art/${ICONS.includes(name) || TABLE_ICONS.includes(name) ? "icons/" : ""}${FIGURES[name] || name}.svg`;

/**
 * A drawing or an icon. A figure's name stands for its sign.
 * @param {string} name
 * @param {"" | ".ink"} look
 */
export const sign = (name, look = "") => h(`img.sign${look}`, { src: source(name), alt: "" });

/** @type {HTMLImageElement[]} Held, so that the browser keeps them at hand. */
const fetched = [];

/** A sign first met while the network is away would leave its key blank. */
export function fetchSigns() {
  for (const name of [...ICONS, ...SIGNS]) {
    fetched.push(Object.assign(new Image(), { src: source(name) }));
  }
}

/**
 * @param {string} name
 * @param {string} drawing
 * @param {string} label
 * @param {Press} press
 */
export const iconButton = (name, drawing, label, press) =>
  button(".plain.round", name, press, { label }, sign(drawing));
