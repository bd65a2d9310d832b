// The top of every screen: the clock, undo, and what the page has to tell.
import { button, iconButton, sign } from "../kit/controls.js";
import { canFillScreen, fillScreen } from "../kit/device.js";
import { h } from "../kit/dom.js";
import { offer, sender } from "../kit/offers.js";
import { disc, nameOf } from "../kit/pieces.js";
import { say } from "../kit/words.js";

/** @typedef {import("../link/session.js").Session} Session */

/** @param {Views.Clock} clock */
function clockFace({ age_name: age, turn, turns, title, detail }) {
  const dots = Array.from({ length: turns }, (_, index) =>
    h("i", { class: { past: index < turn, now: index + 1 === turn } }),
  );
  return [
    h("span.age.serif", null, age),
    h("span.dots", { "aria-hidden": "true" }, dots),
    h("b.turn", null, title),
    h("small.hand", null, detail),
  ];
}

/**
 * @param {Session} session
 * @param {"undo" | "redo"} name
 */
function stepButton(session, name) {
  const offered = session.view[name];
  const label = offered ? offered.label : say(name);
  const options = { label, meaning: JSON.stringify(offered) };
  const words = name === "undo" && h("span.words", null, label);
  return button(`.plain.${name}`, name, sender(session, name, offered), options, sign(name), words);
}

/**
 * @param {Session} session
 * @param {import("../evening/menu.js").Menu} menu
 * @param {import("../kit/dom.js").Child} [more]
 */
export function bar(session, menu, more) {
  const { corrections } = menu;
  const { clock, me, seats, redo } = session.view;
  const face = clock && clockFace(clock);
  if (me !== null) {
    const who = h("span.who", null, nameOf(seats[me]), h("small", null, say("changeSeat")));
    return h(
      "header.bar",
      null,
      button(
        ".me",
        "me",
        () => corrections.player(me),
        { "aria-haspopup": "dialog" },
        disc(seats[me]),
        who,
      ),
      h("div.clock", null, face),
      redo && stepButton(session, "redo"),
      stepButton(session, "undo"),
    );
  }
  if (session.role === "watcher") {
    const full =
      canFillScreen() && button(".plain", "fullscreen", fillScreen, null, say("fullscreen"));
    return h("header.bar", null, h("div.clock", null, face), full);
  }
  return h(
    "header.bar",
    null,
    button(".clock", "clock", () => corrections.clock(), { "aria-haspopup": "dialog" }, face),
    stepButton(session, "undo"),
    stepButton(session, "redo"),
    more,
    iconButton("menu", "menu", say("menu"), () => menu.open()),
  );
}

/**
 * The last step, and who took it. Its line is always there, so that nothing moves when it speaks.
 * @param {string} text
 */
export const ticker = (text) => h("div.ticker", null, h("p.last", { name: "last" }, text));

/**
 * What is wrong, and what is on its way.
 * @param {Session} session
 * @param {boolean} over A sheet is open.
 */
export function flash(session, over) {
  const { trouble, role, outbox } = session;
  const labels = outbox.waiting.map((each) => each.label).filter(Boolean);
  const sending = labels.length > 0 && say("sending", { what: labels.slice(-2).join(", ") });
  const away = trouble && say(trouble === "lost" && role !== "seat" ? "connecting" : trouble);
  const advice = trouble === "blocked" && ` ${say("unblock")}`;
  const alert = away || session.warning;
  return [
    h(
      "div.flash",
      { class: { over } },
      alert && h("p.warning", { role: "alert", name: "warning" }, alert, advice),
      sending && h("p.sending", { role: "status", name: "sending" }, sending),
    ),
    !over && returned(session),
  ];
}

/**
 * What was entered here and did not count. Each stays until it is put away.
 * @param {Session} session
 */
export function returned(session) {
  const all = session.returned.value.map((text, index) =>
    h(
      "div.notice.returned",
      { name: "returned" },
      h("p", null, text),
      button(
        ".round",
        "returned.dismiss",
        () => session.putAway(index),
        { label: say("close"), meaning: text },
        sign("close", ".ink"),
      ),
    ),
  );
  return all.length > 0 && h("div.notices.scroll", { role: "alert" }, all);
}

/**
 * The referee's notices, which stay until they are put away.
 * @param {Session} session
 * @param {Views.Notice[]} all
 */
export function notices(session, all) {
  const notice = (/** @type {Views.Notice} */ { id, text, offer: offered, dismiss }) => {
    const putAway = sender(session, `dismiss.${id}`, { label: "", intent: dismiss });
    return h(
      "div.notice",
      { key: id, name: "notice", class: { offering: offered } },
      h("p", null, text),
      offer(session, ".gold", "notice.offer", offered),
      dismiss &&
        button(".round", "notice.dismiss", putAway, { label: say("close") }, sign("close", ".ink")),
    );
  };
  return h("div.notices.scroll", { role: "status" }, all.map(notice).reverse());
}
