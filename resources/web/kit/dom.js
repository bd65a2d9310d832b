// The page as plain data, mended in place so that no control is replaced under a finger.
// Text only ever becomes a text node.

/**
 * @typedef {import("./touch.js").Control} Control
 * @typedef {Record<string, string | number>} Variables
 * @typedef {{key?: string | number, vars?: Variables, control?: Control} & Record<string, unknown>} Props
 * @typedef {{tag: string, key: string, attributes: Record<string, string>, vars: Variables,
 *   control?: Control, children: (Tag | string)[]}} Tag
 * @typedef {Tag | string | number | false | null | undefined | Children} Child
 * @typedef {{length: number, [index: number]: Child}} Children
 * @typedef {{tag: Tag, since: number}} Drawn `since` is when its control took its present meaning.
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Drawn>} */
const drawn = new WeakMap();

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
  const all = {
    ...rest,
    "data-name": name,
    class: [...classes, ...raised.map(([f]) => f)].join(" "),
  };
  /** @type {Record<string, string>} */
  const attributes = {};
  for (const [attribute, value] of Object.entries(all)) {
    if (value || value === 0) attributes[attribute] = value === true ? "" : String(value);
  }
  const identity = [tag, classes[0], name, key].join("|");
  return { tag, key: identity, attributes, vars, control, children: flatten(children, []) };
}

/**
 * @param {Child} child
 * @param {(Tag | string)[]} into
 */
function flatten(child, into) {
  if (Array.isArray(child)) child.forEach((each) => flatten(each, into));
  else if (typeof child === "number") into.push(String(child));
  else if (child) into.push(/** @type {Tag | string} */ (child));
  return into;
}

/**
 * @param {Element} parent
 * @param {Child} children
 */
export function render(parent, children) {
  const spare = [...parent.childNodes];
  const wanted = flatten(children, []).map((child) => {
    const key = typeof child === "string" ? "" : child.key;
    const index = spare.findIndex((node) => keyOf(node) === key);
    const node = index < 0 ? create(parent, child) : spare.splice(index, 1)[0];
    if (typeof child !== "string") mend(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  });
  spare.forEach((node) => node.remove());
  wanted.forEach((node, index) => {
    const there = parent.childNodes[index] || null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

/** @param {Node} node */
function keyOf(node) {
  const found = drawn.get(node);
  return found ? found.tag.key : node.nodeType === Node.TEXT_NODE ? "" : null;
}

/**
 * @param {Element} parent
 * @param {Tag | string} child
 */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const vector = child.tag === "svg" || parent.namespaceURI === SVG;
  return vector ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Tag} tag
 */
function mend(element, tag) {
  const last = drawn.get(element);
  const old = last ? last.tag : h(tag.tag);
  for (const name of Object.keys({ ...old.attributes, ...tag.attributes })) {
    if (!(name in tag.attributes)) element.removeAttribute(name);
    else if (old.attributes[name] !== tag.attributes[name])
      element.setAttribute(name, tag.attributes[name]);
  }
  for (const name of Object.keys({ ...old.vars, ...tag.vars })) {
    if (!(name in tag.vars)) element.style.removeProperty(`--${name}`);
    else if (old.vars[name] !== tag.vars[name])
      element.style.setProperty(`--${name}`, String(tag.vars[name]));
  }
  const same = last && meaningOf(old) === meaningOf(tag);
  if (!same) showDown(element, false);
  drawn.set(element, { tag, since: same ? last.since : performance.now() });
  render(element, tag.children);
}

/**
 * In place of :active, which stays on a control that has stopped listening.
 * @param {Element} element
 * @param {boolean} down
 */
export const showDown = (element, down) => element.toggleAttribute("data-down", down);

/** @param {Tag} tag */
const meaningOf = ({ control }) => (control ? `is ${control.meaning || ""}` : "none");

/**
 * The control that an element is now, and since when.
 * @param {Element} element
 */
export function controlOf(element) {
  const found = drawn.get(element);
  return found && found.tag.control ? { ...found.tag.control, since: found.since } : null;
}

/** @param {string} name */
export const named = (name) =>
  /** @type {HTMLElement | null} */ (document.querySelector(`[data-name="${name}"]`));
