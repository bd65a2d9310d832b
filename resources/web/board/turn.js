// Moving the clock: the hand that closes announcements, the tribute by hand, and the Age's end.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { offer, sender } from "../kit/offers.js";
import { token } from "../kit/pieces.js";
import { TURN_GUARD } from "../kit/guards.js";

/** @typedef {import("../link/session.js").Session} Session */

/**
 * For each size that a hand may have by now, the turns of tribute that a holder has had.
 * @param {Views.Clock} clock
 */
export const tally = ({ hands, hands_caption: caption, closing }) =>
  !closing &&
  hands.length > 0 &&
  h(
    "div.tally",
    { name: "tally", role: "img", "aria-label": hands.map((each) => each.spoken).join(". ") },
    h("small", null, caption),
    hands.map((each) => h("span", null, h("b", null, each.cards), token("coin", each.tribute))),
  );

/**
 * None is gold: the app cannot know which it is.
 * @param {Session} session
 * @param {Views.Clock} clock
 */
export function handKeys(session, clock) {
  /** @type {(each: Views.Hand, index: number) => import("../kit/dom.js").Tag} */
  const hand = ({ cards, tribute, spoken, close }, index) =>
    button(
      ".card",
      index ? `hand.${cards}` : "goOn",
      sender(session, "goOn", close),
      {
        label: spoken,
        meaning: JSON.stringify(close),
        guard: TURN_GUARD,
        class: { paying: tribute },
      },
      cards,
      tribute > 0 && token("coin", tribute),
    );
  return (
    clock.closing &&
    h("div.hands", null, h("b", null, clock.hands_caption), h("div", null, clock.hands.map(hand)))
  );
}

/**
 * Only a step that the game waits for is gold.
 * @param {Session} session
 * @param {Views.Clock} clock
 */
export function turnButtons(
  session,
  { closing, over, conflicts, next_age: nextAge, own_tokens: own },
) {
  if (closing) return offer(session, ".plain.minor", "nextAge", nextAge);
  return [
    offer(session, over || !conflicts ? ".gold" : ".raised.usual", "goOn", session.view.go_on),
    !(over && !own) && offer(session, own ? ".plain" : ".raised", "toConflicts", conflicts),
    !(over && own) && offer(session, own ? ".raised" : ".plain", "nextAge", nextAge),
  ];
}
