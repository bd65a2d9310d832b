// The practice round's guide: a strip of parchment, and a ring round the control to use.
import { button, sign } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { offer, sender } from "../kit/offers.js";
import { say } from "../kit/words.js";

/**
 * @param {import("../link/session.js").Session} session
 * @param {Views.Guide} view
 * @param {boolean} held It says what it said, until the last coin has dropped.
 */
export function guide(session, { title, text, chapter, chapters, action, leave, target }, held) {
  const label = say("leavePractice");
  const dots = Array.from({ length: chapters }, (_, index) =>
    h("i", { class: { past: index <= chapter } }),
  );
  return h(
    "div.guide",
    { name: "guide", role: "status" },
    h("div.chapter", null, h("b.serif", null, title), h("span.dots", null, dots)),
    h("p", { name: "guide.text" }, text),
    !held && offer(session, target ? ".raised" : ".gold", "guide.act", action),
    button(
      ".round",
      "guide.leave",
      sender(session, "guide.leave", { label, intent: leave }),
      { label },
      sign("close", ".ink"),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Views.Guide | null} view
 */
export function pointOut(root, view) {
  root.querySelectorAll("[data-ringed]").forEach((each) => each.removeAttribute("data-ringed"));
  for (const name of view ? [view.source, view.target] : []) {
    root
      .querySelectorAll(`[data-name="${name}"]`)
      .forEach((each) => each.setAttribute("data-ringed", ""));
  }
}
