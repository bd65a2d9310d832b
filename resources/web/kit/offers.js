// Controls for what a view offers. Each shows that its request is on its way, and sends it once.
import { button, sign } from "./controls.js";
import { h } from "./dom.js";
import { GUARD, TURN_GUARD } from "./guards.js";

/** @typedef {import("../link/session.js").Session} Session */

/**
 * Presses an offer, unless it is on its way already.
 * @param {Session} session
 * @param {string} topic
 * @param {{label: string, intent: Views.Intent | null} | null} offered
 */
export function sender(session, topic, offered) {
  if (!offered || session.sending(topic)) return null;
  const { label, intent } = offered;
  return intent && (() => session.send(intent, { topic, label }));
}

/**
 * @param {Session} session
 * @param {string} classes
 * @param {string} name
 * @param {Views.Offer | null} offered
 */
export function offer(session, classes, name, offered) {
  if (!offered) return null;
  const meaning = JSON.stringify(offered);
  const guard = offered.ends_turn ? TURN_GUARD : GUARD;
  const options = { meaning, guard, class: { unsent: session.sending(name) } };
  return button(classes, name, sender(session, name, offered), options, offered.label);
}

/**
 * @param {Session} session
 * @param {string} name
 * @param {Views.Tick | null} offered
 * @param {import("./dom.js").Child} [words] In place of its label.
 * @param {number} [guard]
 * @param {() => void} [press] In place of its intent.
 */
export function tick(session, name, offered, words, guard = GUARD, press = undefined) {
  if (!offered) return null;
  const options = {
    meaning: String(offered.on),
    guard,
    role: "checkbox",
    "aria-checked": String(offered.on),
    label: offered.label,
    class: { unsent: session.sending(name) },
  };
  const mark = h("span.mark", null, offered.on && sign("check", ".ink"));
  const text = words === undefined ? h("span", null, offered.label) : words;
  return button(".tick", name, press || sender(session, name, offered), options, mark, text);
}

/**
 * A tick with its hint.
 * @param {Session} session
 * @param {string} name
 * @param {Views.Tick | null} offered
 */
export const explainedTick = (session, name, offered) =>
  offered &&
  tick(session, name, offered, h("span", null, offered.label, h("small", null, offered.hint)));
