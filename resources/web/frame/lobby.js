// Before the game: finding the table, choosing a seat, and the code that lets phones in.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { sender } from "../kit/offers.js";
import { livery, nameOf, pawn } from "../kit/pieces.js";
import { say } from "../kit/words.js";
import { returned } from "./bar.js";

/** @typedef {import("../link/session.js").Session} Session */

/** @type {Record<string, string>} */
const ADVICE = {
  wrong: "rescan",
  stopped: "rescan",
  withdrawn: "rescan",
  blocked: "unblock",
  failed: "needs",
};

/**
 * @param {string} title
 * @param {import("../kit/dom.js").Child} [rest]
 */
const placard = (title, rest) =>
  h(
    "div.placard",
    { role: "status" },
    h("img.crest", { src: "icons/territoires.svg", alt: "" }),
    h("h1", null, title),
    rest,
  );

/** @param {Session} session */
export function outside(session) {
  const { trouble, state } = session;
  if (state && !trouble) return placard(say("waiting"), returned(session));
  const { worker, line } = session;
  const here = () => (worker ? worker.takeOver() : line.connect());
  const done = worker && { done: worker.progress };
  const bar = { role: "progressbar", "aria-valuenow": done && Math.round(100 * done.done) };
  return placard(say(trouble === "lost" || !trouble ? "connecting" : trouble), [
    trouble in ADVICE && h("p", null, say(ADVICE[trouble])),
    trouble === "elsewhere" && button(".gold", "here", here, null, say("here")),
    trouble === "loading" &&
      done &&
      h("div.progress", { ...bar, name: "progress", vars: done }, h("i")),
    trouble === "failed" && [
      h("p.note.cause", null, worker && worker.cause.slice(-200)),
      button(".gold", "again", () => location.reload(), null, say("again")),
    ],
    returned(session),
  ]);
}

/**
 * @param {Session} session
 * @param {import("../link/messages.js").State} state
 */
export function lobby(session, { view }) {
  const {
    phones,
    unseated,
    asking,
    stop_asking: stop,
  } = /** @type {Views.Seating} */ (view.seating);
  if (asking) {
    const cancel = sender(session, "claim", { label: say("cancel"), intent: stop });
    return placard(say("asking", { name: asking }), [
      h("p", null, say("agree")),
      button(".plain", "cancel", cancel, null, say("cancel")),
    ]);
  }
  const seat = (/** @type {number} */ number) => {
    const player = view.seats[number];
    const { name } = player;
    const { taken, claim } = phones[number];
    const who = h("span.who", null, nameOf(player), taken && h("small", null, say("hasPhone")));
    const options = { meaning: `${name} ${taken}`, vars: livery(player), class: { taken } };
    return button(
      ".seat",
      `seat.${number}`,
      sender(session, "claim", { label: name, intent: claim }),
      options,
      pawn(player),
      who,
    );
  };
  return h(
    "div.lobby",
    null,
    h("h1", null, say("who")),
    unseated && h("p.alert", { role: "alert" }, unseated),
    h("div.seats", null, view.order.map(seat)),
    phones.some((each) => each.taken) && h("p.note", null, say("reclaim")),
  );
}

/** @param {import("../link/messages.js").Invitation} invited */
export const invitation = ({ url, image, prominent }) =>
  h(
    "div.invitation",
    { name: "invitation", class: { prominent } },
    h("img", { src: image, alt: "" }),
    h("b", null, say("scan")),
    h("span", null, url.replace("http://", "")),
  );
