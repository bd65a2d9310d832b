// What each control is now, and when it takes a press: not as it has just appeared, moved, been
// uncovered or changed meaning, and not from the second half of a double tap.

/**
 * @typedef {import("./touch.js").Control} Control
 * @typedef {import("./touch.js").Point} Point
 * @typedef {Control & {since: number, steady: number}} Bound It has had its meaning `since`, and
 *   has been in sight and in place since `steady`.
 */

export const GUARD = 300;
export const TURN_GUARD = 800;
export const SLOP = 12; // pixels that a tap may wander, or a control
export const FINGER = 32; // two taps this close are on the same spot
const DOUBLE = 550; // a slow double tap

/** @type {WeakMap<Element, Bound>} */
const controls = new WeakMap();
/** @type {(Point & {time: number, element: Element}) | null} */
let lastPress = null;

/**
 * @param {Point} a
 * @param {Point} b
 */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Element} element */
export const controlOf = (element) => controls.get(element) || null;

/** @param {EventTarget | null} target */
export function controlAbove(target) {
  let element = /** @type {Element | null} */ (target);
  while (element && !controls.has(element)) element = element.parentElement;
  return element;
}

/**
 * In place of :active, which stays on a control that has stopped listening.
 * @param {Element} element
 * @param {boolean} down
 */
export const showDown = (element, down) => element.toggleAttribute("data-down", down);

/**
 * @param {Element} element
 * @param {Control | undefined} control
 */
export function bind(element, control) {
  const last = controls.get(element);
  const same = last && control && last.meaning === control.meaning;
  const now = performance.now();
  const { since, steady } = same ? last : { since: now, steady: now };
  if (last && !same) showDown(element, false);
  if (control) controls.set(element, { ...control, since, steady });
  else controls.delete(element);
}

/**
 * Redraws, and guards again each control that has moved or been uncovered by it.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 */
export function guarding(root, redraw) {
  const places = () => {
    const layer = root.querySelector(".layer");
    const reached = [...(layer || root).querySelectorAll("*")].filter((each) => controls.has(each));
    return new Map(reached.map((each) => [each, each.getBoundingClientRect()]));
  };
  const before = places();
  redraw();
  for (const [element, now] of places()) {
    const was = before.get(element);
    const sides = /** @type {const} */ (["left", "right", "top", "bottom"]);
    if (was && sides.every((side) => Math.abs(was[side] - now[side]) <= SLOP)) continue;
    /** @type {Bound} */ (controls.get(element)).steady = performance.now();
    // Its shade starts again, as any animation does on an element that is put back.
    const shade = element.lastElementChild;
    if (shade && shade.matches(".guard")) element.appendChild(shade);
  }
}

/**
 * @param {Element} element
 * @param {number} now
 */
export function isGuarded(element, now) {
  const { guard = 0, steady } = /** @type {Bound} */ (controls.get(element));
  return guard > 0 && now - steady < guard;
}

/**
 * The second half of a double tap. A digit takes both, unless the first was for what covered it.
 * @param {Element} element
 * @param {number} now
 * @param {Point} at
 */
export function isBounce(element, now, at) {
  if (!lastPress || now - lastPress.time > DOUBLE || apart(at, lastPress) > FINGER) return false;
  if (element === lastPress.element)
    return Boolean(/** @type {Bound} */ (controlOf(element)).guard);
  return controlAbove(document.elementFromPoint(lastPress.x, lastPress.y)) !== lastPress.element;
}

/**
 * @param {Element} element
 * @param {number} time
 * @param {Point} at
 */
export function pressed(element, time, at) {
  lastPress = { ...at, time, element };
}
