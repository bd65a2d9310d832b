// A verdict as it lies on the map, until the next thing happens.

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { disc, livery } from "../kit/pieces.js";
import { say, signed } from "../kit/words.js";

/**
 * @param {Views.View} view
 * @param {(() => void) | false} review
 * @param {(() => void) | false} correct
 */
export function verdictCard({ auction, seats }, review, correct) {
  if (!auction || !auction.verdict) return null;
  const { headline, payment, consequences, winner, suspense } = auction.verdict;
  const totals = auction.rows.map(({ seat, total, top }) =>
    h(
      "span",
      { class: { top } },
      disc(seats[seat]),
      h("b", { name: `total.${seat}` }, signed(total || 0)),
    ),
  );
  const label = [say("seeBids"), ...auction.rows.map((row) => row.summary)].join(". ");
  const bids = review
    ? button(".raised.totals", "bids", review, { label }, totals)
    : h("div.totals", null, totals);
  return h(
    "div.verdict",
    { name: "verdict", vars: winner === null ? {} : livery(seats[winner]) },
    h("h2", { name: "headline" }, headline),
    h("p", null, h("b", null, payment), " ", h("span", null, consequences)),
    h(
      "div.pair",
      null,
      suspense && bids,
      correct && button(".plain", "correct", correct, null, say("correct")),
    ),
  );
}
