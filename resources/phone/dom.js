// Building the page from plain data. Text only ever becomes a text node.

const GUARD = 300; // as on the board: a button that has just appeared ignores presses
let actions = new Map(), building = new Map();

// h("p.note.alert", {attributes}, ...children); false and null children are left out.
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".").filter(Boolean);
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes || {})) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child !== false && child != null && child !== ""));
  return element;
}

export const when = (condition, name) => (condition ? `.${name}` : "");

// With no action, it is disabled. It is guarded whenever its `meaning`, if it has one, is new.
export function button(classes, key, action, { meaning, ...attributes }, ...children) {
  const old = actions.get(key), sense = JSON.stringify(meaning);
  const since = meaning === undefined ? -GUARD : old && old.sense === sense ? old.since : performance.now();
  building.set(key, { action, sense, since });
  return h(`button${classes}`, { "data-key": key, disabled: !action, ...attributes }, ...children);
}

export function press(key) {
  const found = actions.get(key);
  if (found && found.action && performance.now() - found.since >= GUARD) found.action();
}

export function show(root, ...children) {
  [actions, building] = [building, new Map()];
  mend(root, h("div", { id: root.id }, ...children));
}

// In place, so that a rival's move does not take a button from under a finger.
function mend(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) {
    old.replaceWith(fresh);
  } else if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else {
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    const olds = [...old.childNodes], news = [...fresh.childNodes];
    news.forEach((child, index) => (olds[index] ? mend(olds[index], child) : old.append(child)));
    olds.slice(news.length).forEach((child) => child.remove());
  }
}

export const sign = (name) => h("img.sign", { src: `/page/${name}.png`, alt: "" });

export function speak(text) {
  document.getElementById("voice").textContent = text;
}
