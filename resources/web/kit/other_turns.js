// For a sheet: a button for each other turn that the table may really be at.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { sender } from "./offers.js";

/**
 * @param {import("../link/session.js").Session} session
 * @param {Views.Clock} clock
 * @param {() => void} taken
 */
export function otherTurns(session, { jumps, jump_title: title, jump_hint: hint }, taken) {
  const turn = (/** @type {Views.OtherTurn} */ { key, offer }) => {
    const send = sender(session, "jump", offer);
    const press = send && (() => [taken(), send()]);
    return button(".raised", `jump.${key}`, press, null, offer.label);
  };
  return [h("h3", null, title), h("p.note", null, hint), h("div.options", null, jumps.map(turn))];
}
