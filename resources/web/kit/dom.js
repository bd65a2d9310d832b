// The page as plain data, which Preact mends in place, so that no control is replaced under a finger.
import { h as element } from "../vendor/preact.js";
import { bind } from "./guards.js";

export { render } from "../vendor/preact.js";

/**
 * @typedef {import("./touch.js").Control} Control
 * @typedef {Record<string, string | number>} Variables
 * @typedef {{key?: string | number, vars?: Variables, control?: Control} & Record<string, unknown>} Props
 * @typedef {import("../vendor/preact.js").VNode<any>} Tag
 * @typedef {Tag | string | number | false | null | undefined | Children} Child
 * @typedef {{length: number, [index: number]: Child}} Children
 */

const TURNS_ROUND = /^[69][689]?\??$/;

/**
 * `h("p.note", {role: "status", class: {alert: true}}, ...)`. A `name` becomes `data-name`, and a
 * `key` says which element of the last drawing this one is; `vars` are CSS variables.
 * @param {string} selector
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, name, vars = {}, control, class: flags = {}, ...rest } = props || {};
  const raised = Object.entries(/** @type {object} */ (flags)).filter(([, on]) => on);
  const parts = siblings(children);
  const all = {
    ...rest,
    "data-name": name,
    // On a flat table, it is underlined.
    "data-six": parts.some((part) => typeof part !== "object" && TURNS_ROUND.test(`${part}`)),
    class: [...classes, ...raised.map(([flag]) => flag)].join(" "),
    key: [tag, classes[0], name, key].join("|"),
    ref: (/** @type {Element | null} */ node) => void (node && bind(node, control)),
  };
  const given = Object.entries(all).filter(([, value]) => value || value === 0);
  const style = Object.entries(vars).map(([each, value]) => ({ [`--${each}`]: value }));
  const attributes = Object.assign({}, ...given.map(([each, value]) => ({ [each]: value })));
  return element(tag, { ...attributes, style: Object.assign({}, ...style) }, parts);
}

/**
 * One flat list, in which those that are alike are told apart by their order.
 * @param {Child[]} children
 */
export function siblings(children) {
  /** @type {Record<string, number>} */
  const seen = {};
  return /** @type {(Tag | string | number)[]} */ (/** @type {unknown[]} */ (children).flat(9))
    .filter((child) => child || child === 0)
    .map((child) => {
      if (typeof child !== "object") return child;
      seen[child.key] = (seen[child.key] || 0) + 1;
      const key = `${child.key}#${seen[child.key]}`;
      return element(/** @type {string} */ (child.type), { ...child.props, ref: child.ref, key });
    });
}

/** In pixels. That of the whole page is one rem. */
export const fontSize = (/** @type {Element} */ of = document.documentElement) =>
  parseFloat(getComputedStyle(of).fontSize);

/** @param {string} name */
export const named = (name) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-name="${name}"]`));
