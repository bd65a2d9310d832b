// Who has a private pad open here, and the bids that leave from it.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { Stored } from "../kit/storage.js";
import { disc, nameOf } from "../kit/pieces.js";
import { say } from "../kit/words.js";
import { BidPad } from "./bid_pad.js";
import { ownStrength, rivals } from "./contender.js";

/** @param {Views.View} view */
const contestOf = ({ clock, auction }) =>
  clock && auction ? [clock.age, clock.turn, auction.continent].join() : "";

export class PrivatePads {
  /**
   * @param {import("../link/session.js").Session} session
   * @param {import("../frame/sheets.js").Sheets} sheets
   * @param {import("./figures_sheet.js").FiguresSheet} figures
   */
  constructor(session, sheets, figures) {
    this.figures = figures;
    this.session = session;
    this.sheets = sheets;
    /** @type {{seat: number, auction: string, pad: BidPad, asked: boolean} | null} */
    this.open = null;
    // Where this phone last saw its bid sealed. It outlasts a restart of the app, and holds no amount.
    this.sealedAt = new Stored("sessionStorage", `sealed:${session.joinCode}`, "");
    session.follow(this);
    document.addEventListener("visibilitychange", () => this.open && this.open.pad.forget());
  }

  /** @param {number} seat */
  row(seat) {
    const { auction } = this.session.view;
    return auction && auction.rows.find((each) => each.seat === seat);
  }

  /** @param {Views.View} view */
  changed(view) {
    const { open } = this;
    const mine = view.me !== null && this.row(view.me);
    if (mine && mine.status === "sealed") this.sealedAt.set(contestOf(view));
    else if (
      view.clock &&
      (!this.sealedAt.value.startsWith(`${view.clock.age},${view.clock.turn},`) ||
        (mine && mine.status === "revealed"))
    )
      this.sealedAt.set("");
    if (!open) return;
    const row = this.row(open.seat);
    const moot = !view.auction || view.auction.id !== open.auction || !row || !row.pad;
    if (
      !moot &&
      (open.asked || (row.status === "awaited" && !(view.auction && view.auction.real_coins.on)))
    )
      return;
    if (open.pad.digits) this.session.warn(say("choiceLost"));
    this.open = null;
  }

  /** The referee may have forgotten that a pad is open here. */
  rejoined() {
    const { open } = this;
    const row = open && this.row(open.seat);
    if (open && open.asked && row && row.pad)
      this.session.send(row.pad.open, { topic: `pad.${open.seat}`, label: "" });
  }

  /** Whether this phone had sealed a bid that the table no longer has. */
  get cancelled() {
    return this.sealedAt.value === contestOf(this.session.view);
  }

  /**
   * @param {Views.Contender} row
   * @param {boolean} asked By a tap: the table is told, and waits for it.
   */
  begin({ seat, pad: offered }, asked) {
    const { session } = this;
    const { auction, me } = session.view;
    if (!offered || !auction) return;
    const pad = new BidPad(offered, session.redraw, (intent) => this.seal(seat, intent));
    this.open = { seat, auction: auction.id, pad, asked };
    if (asked) session.send(offered.open, { topic: `pad.${seat}`, label: "" });
    if (me === null) {
      const draw = () => this.sheet();
      const holdsOn = () => Boolean(pad.digits);
      this.sheets.open({
        name: "bid",
        busy: true,
        draw,
        holdsOn,
        closed: () => this.cancel(),
        keyDown: (key) => pad.keyDown(key),
      });
    }
  }

  cancel() {
    if (this.open)
      this.session.send(this.open.pad.offered.close, { topic: `pad.${this.open.seat}`, label: "" });
    this.open = null;
  }

  /**
   * @param {number} seat
   * @param {Views.Intent} intent
   */
  seal(seat, intent) {
    const { session } = this;
    const topic = `seal.${seat}`;
    const { me, seats } = session.view;
    // An earlier choice that is still on its way is not sent again after a cut.
    session.outbox.take((each) => each.topic === topic);
    this.open = null;
    session.send(intent, {
      topic,
      secret: true,
      label: me === null ? say("bidOf", { name: seats[seat].name }) : say("myBid"),
    });
  }

  /**
   * A phone's own pad, which is there as soon as its bid is awaited.
   * @param {Views.Auction} auction
   * @returns {import("../frame/page.js").Screen | null}
   */
  onPhone(auction) {
    const { view } = this.session;
    const row = view.me !== null && this.row(view.me);
    if (!row || !row.pad) return null;
    const awaited =
      row.status === "awaited" &&
      !auction.real_coins.on &&
      !this.session.sending(`seal.${row.seat}`);
    if (awaited && !this.open) this.begin(row, false);
    if (!this.open) return null;
    const lost = awaited && this.cancelled && !view.notices.length;
    const main = [
      h("h1", null, auction.title),
      lost
        ? h("p.alert.caption", { role: "alert", name: "unsealed" }, say("unsealed"))
        : h("h3.caption", null, say("strengths")),
      rivals(view, auction, row.seat),
      this.open.asked
        ? button(".plain", "cancel", () => this.cancel(), null, say("cancel"))
        : h("p.note", null, auction.note),
    ];
    return {
      name: "bid",
      main,
      dock: this.draw(this.open.pad, row, row.pad),
      flags: { crowded: auction.rows.length > 3 },
    };
  }

  /**
   * @param {BidPad} pad
   * @param {Views.Contender} row
   * @param {Views.BidPad} offered
   */
  draw(pad, row, offered) {
    const strength = ownStrength(row, () => this.figures.correct(row.seat));
    return pad.draw(offered, strength, () => this.figures.correctPurse(row.seat));
  }

  /** A shared screen's pad, over everything. */
  sheet() {
    const { view } = this.session;
    const row = this.open && this.row(this.open.seat);
    if (!this.open || !row || !row.pad || !view.auction) return null;
    const player = view.seats[row.seat];
    const about = [
      h("p.look-away", null, say("lookAway")),
      h("h3", null, say("strengths")),
      rivals(view, view.auction, row.seat),
      h("p.note", null, view.auction.note),
    ];
    return {
      title: [
        disc(player),
        h("span.who", null, nameOf(player), h("small", null, view.auction.title)),
      ],
      body: h(
        "div.private",
        null,
        h("div.about", null, about),
        this.draw(this.open.pad, row, row.pad),
      ),
    };
  }
}
