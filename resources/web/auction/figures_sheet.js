// Corrects the contenders' figures, and at the verdict their bids and the turn.
import { sign } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { otherTurns } from "../kit/other_turns.js";
import { disc, nameOf } from "../kit/pieces.js";
import { say } from "../kit/words.js";

export class FiguresSheet {
  /**
   * @param {import("../link/session.js").Session} session
   * @param {import("../frame/sheets.js").Sheets} sheets
   * @param {import("../frame/cells.js").Cells} cells
   */
  constructor(session, sheets, cells) {
    this.session = session;
    this.sheets = sheets;
    this.cells = cells;
  }

  /** @param {number} seat */
  correctPurse(seat) {
    this.cells.numberPad.edit(this.session.view.seats[seat].figures.coins);
  }

  /** @param {number | null} only One contender before the verdict, or null for all of them at it. */
  correct(only) {
    const { cells } = this;
    const draw = () => {
      const { auction, seats, clock } = this.session.view;
      if (!auction || Boolean(auction.verdict) !== (only === null)) return null;
      const rows = auction.rows.filter((each) => only === null || each.seat === only);
      const row = (/** @type {Views.Contender} */ { seat, steppers, correct_bid: bid }) =>
        h(
          "div.amend",
          { key: seat },
          h("div.person", null, disc(seats[seat]), nameOf(seats[seat])),
          bid && cells.button(".raised", `bid.${seat}`, bid, `${say("theBid")} `),
          [...steppers, seats[seat].figures.coins].map((cell) =>
            cells.button(".raised", `${cell.key}.${seat}`, cell, sign(cell.key)),
          ),
        );
      const title = auction.verdict ? auction.verdict.headline : say("correct");
      const close = () => this.sheets.close("verdict");
      const turns = only === null && clock && otherTurns(this.session, clock, close);
      return rows.length ? { title, body: [rows.map(row), turns] } : null;
    };
    this.sheets.open({ name: only === null ? "verdict" : "strength", draw });
  }
}
