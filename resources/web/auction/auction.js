// One screen from the close of announcements to the verdict.
import { button, sign } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { isFlat } from "../kit/looks.js";
import { offer, tick } from "../kit/offers.js";
import { say } from "../kit/words.js";
import { PrivatePads } from "./private_pads.js";
import { FiguresSheet } from "./figures_sheet.js";
import { TURN_GUARD } from "../kit/guards.js";
import { RealCoins } from "./real_coins.js";
import { RevealClock } from "./reveal_clock.js";
import { verdictCard } from "./verdict_card.js";
import { contender, ownStrength, strengthKeys, terms, wax } from "./contender.js";

const KEYED = 3; // more rows of real coins have room only for steppers

export class Auction {
  /**
   * @param {import("../link/session.js").Session} session
   * @param {import("../frame/sheets.js").Sheets} sheets
   * @param {import("../frame/cells.js").Cells} cells
   */
  constructor(session, sheets, cells) {
    this.session = session;
    this.cells = cells;
    this.reveal = new RevealClock(session);
    this.figures = new FiguresSheet(session, sheets, cells);
    this.privatePads = new PrivatePads(session, sheets, this.figures);
    this.realCoins = new RealCoins(session, sheets, this.figures);
    this.reviewing = false; // the bars are looked at again
    session.follow(this);
  }

  /**
   * @param {Views.View} view
   * @param {Views.View | null} before
   */
  changed({ auction, cause }, before) {
    const stands = cause.corrected || (before && before.cause.serial === cause.serial);
    if (!stands || !auction || !auction.verdict || !auction.verdict.suspense)
      this.reviewing = false;
  }

  /** Whether its screen is over the map. */
  get active() {
    const { auction } = this.session.view;
    const { before, resting } = this.reveal;
    return Boolean(auction && (!auction.verdict || before || resting || this.reviewing));
  }

  /** @param {boolean} on */
  review(on) {
    this.reviewing = on;
    this.session.redraw();
  }

  card() {
    const { view, role } = this.session;
    const review = role !== "watcher" && (() => this.review(true));
    return verdictCard(view, review, role === "table" && (() => this.figures.correct(null)));
  }

  /** @param {string} pressed */
  keyDown(pressed) {
    const { open } = this.privatePads;
    if (!this.reveal.before && !this.reveal.resting)
      return Boolean(open && open.pad.keyDown(pressed));
    this.reveal.end();
    return true;
  }

  /**
   * @param {Views.Auction} auction
   * @returns {import("../frame/page.js").Screen}
   */
  draw(auction) {
    const own = this.privatePads.onPhone(auction);
    if (own) return own;
    this.privatePads.handOver(auction);
    const { seats } = this.session.view;
    const { verdict, rows } = auction;
    const { before, resting, count } = this.reveal;
    const told = Boolean(verdict) && !before;
    const beat = verdict && (this.reveal.beat || verdict.beats[verdict.beats.length - 1]);
    const dropped = beat ? beat.coins : 0;
    const scale = (beat || auction).high - auction.low;
    const row = (/** @type {Views.Contender} */ each) => {
      const under = verdict ? terms(each, told) : this.under(each, auction);
      return contender(seats[each.seat], each, auction, {
        dropped,
        told,
        mine: each.seat === this.session.view.me,
        under,
        end: this.end(each, auction),
      });
    };
    const headline = told && verdict ? verdict.headline : auction.title;
    const list = (/** @type {Views.Contender[]} */ some) =>
      some.length > 0 && h("ul.contenders", { vars: { scale } }, some.map(row));
    const flat = isFlat();
    const main = [
      h("div.clearing"),
      !flat && list(rows),
      count !== null &&
        h(
          "div.countdown.serif",
          { key: count, name: "countdown", role: "timer" },
          h("span", { class: { word: !count } }, count || say("open")),
        ),
    ];
    const flags = {
      crowded: rows.length > 3,
      packed: rows.length > 5,
      told,
      fresh: this.reveal.fresh && !this.reviewing,
      keyed: this.keyed(auction),
      revealing: before,
      [verdict && told ? verdict.kind : "undecided"]: true,
    };
    const skip = before || resting ? () => this.reveal.end() : undefined;
    return {
      name: verdict ? "verdict" : "auction",
      title: h("h1.headline", { key: String(told), name: "headline", class: { told } }, headline),
      main,
      places: flat && seats.map(({ seat }) => list(rows.filter((each) => each.seat === seat))),
      dock: verdict ? this.outcome(verdict, told) : this.dock(auction),
      flags,
      skip,
    };
  }

  /** @param {Views.Auction} auction */
  keyed({ real_coins: real, rows, verdict }) {
    return (
      this.session.role === "table" && real.on && !verdict && rows.length <= KEYED && !isFlat()
    );
  }

  /**
   * @param {Views.Contender} row
   * @param {Views.Auction} auction
   */
  under(row, auction) {
    const fist = auction.real_coins.on && row.pad && row.pad.fist;
    // A bidder's figures are on their pad, unless the bids are real coins.
    if (this.session.role !== "table" || !(fist || row.status === "standing"))
      return terms(row, false);
    if (isFlat())
      return [
        ownStrength(row, () => this.figures.correct(row.seat)),
        fist && this.realCoins.amounts(row, auction, auction.rows.length > 4 ? 2 : 4),
      ];
    const beside = innerWidth < 600 ? 40 : innerWidth < 960 ? 200 : 560;
    const bonus = h("span.bonus", null, row.bonus_text);
    return [
      fist && this.keyed(auction)
        ? strengthKeys(this.cells, row, Math.min(innerWidth - beside, 600))
        : row.steppers.map((cell) => this.cells.stepper(row.seat, cell)),
      bonus,
      fist && this.realCoins.amounts(row, auction),
    ];
  }

  /**
   * @param {Views.Contender} row
   * @param {Views.Auction} auction
   */
  end(row, { real_coins: real, next }) {
    const { session } = this;
    const sending = session.sending(`seal.${row.seat}`);
    const sealed = row.status === "sealed" || row.status === "fist";
    const state = sending
      ? h("span.wax.unsent", null, sign("seal"))
      : sealed
        ? wax(row)
        : h("small", null, row.status_text);
    if (session.role === "table" && row.confirm)
      return offer(session, ".raised.confirm", `confirm.${row.seat}`, row.confirm);
    if (session.role !== "table" || !row.pad || real.on) return state;
    const begin = () => this.privatePads.begin(row, true);
    if (sealed || sending)
      return button(
        ".sealed",
        `bid.${row.seat}`,
        begin,
        { label: say("changeBid"), meaning: "again" },
        state,
      );
    return button(
      // The same element either way, so that a change of colour loses no tap.
      next === row.seat ? ".bidder.gold" : ".bidder.raised",
      `bid.${row.seat}`,
      begin,
      null,
      row.on_phone && sign("phone"),
      say(row.on_phone ? "bidHere" : "bid"),
    );
  }

  /** @param {Views.Auction} auction */
  dock(auction) {
    const { session } = this;
    const { me, go_on: goOn } = session.view;
    const mine = me !== null && this.privatePads.row(me);
    const sending = session.sending(`seal.${me}`);
    const waiting = this.waiting();
    const sealed = mine && (mine.status === "sealed" || sending);
    const words = [
      sealed &&
        h("p.tribute", { name: "seal", role: "status" }, say(sending ? "sealing" : "sealed")),
      !sending && h("p", null, auction.instruction),
      auction.typing
        ? h("p.aside", { name: "typists" }, auction.typing)
        : waiting || (!sealed && h("p.aside", null, auction.note)),
    ];
    const actions = [
      // It takes the place of Wait, which two people may press.
      auction.real_coins.intent &&
        !auction.stop &&
        tick(session, "real_coins", auction.real_coins, undefined, TURN_GUARD),
      mine &&
        mine.pad &&
        button(
          ".plain",
          "rebid",
          () => this.privatePads.begin(mine, true),
          { meaning: String(sealed) },
          say(sealed ? "changeBid" : "bidHere"),
        ),
      mine &&
        mine.confirm && [
          ownStrength(mine, () => this.figures.correct(mine.seat)),
          offer(session, goOn ? ".paper" : ".gold", `confirm.${me}`, mine.confirm),
        ],
      offer(session, ".paper", "stop", auction.stop),
      offer(session, ".paper", "count_down", auction.count_down),
      offer(session, ".gold", "goOn", goOn),
    ];
    return [h("div.words", null, words), h("div.actions", null, actions)];
  }

  /**
   * Its words keep their room, unwritten, while the coins drop.
   * @param {Views.Verdict} verdict
   * @param {boolean} told
   */
  outcome({ payment, consequences }, told) {
    const { session } = this;
    const correct =
      session.role === "table" &&
      button(".plain", "correct", () => this.figures.correct(null), null, say("correct"));
    return [
      h(
        "div.words.outcome",
        null,
        told && [h("p.payment", null, payment), h("p", null, consequences), this.waiting()],
      ),
      h(
        "div.actions",
        { class: { reserved: session.role !== "watcher" } },
        this.reviewing && [
          correct,
          button(".gold", "done", () => this.review(false), null, say("toTheMap")),
        ],
      ),
    ];
  }

  /** A phone whose own continent is settled later says so. */
  waiting() {
    const { me, seats } = this.session.view;
    const text = me !== null && !this.privatePads.row(me) && seats[me].waiting;
    return text && h("p.tribute", { name: "waiting" }, text);
  }
}
