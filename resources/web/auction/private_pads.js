// Who has a private pad open here, and the bids that leave from it.
import { sideOf } from "../frame/round_table.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { Stored } from "../kit/storage.js";
import { tick } from "../kit/offers.js";
import { disc, livery, nameOf, pawn } from "../kit/pieces.js";
import { TURN_GUARD } from "../kit/guards.js";
import { say } from "../kit/words.js";
import { sameMoment } from "../link/session.js";
import { BidPad } from "./bid_pad.js";
import { ownStrength, rivals, strengthKeys } from "./contender.js";

/** @param {Views.View} view */
const contestOf = ({ clock, auction }) =>
  clock && auction ? [clock.age, clock.turn, auction.continent].join() : "";

/**
 * In pixels. On its side, a screen gives the pad half of its width.
 * @param {number} [side] That the pad faces.
 */
function padWidth(side = 0) {
  const [across, down] = side % 2 ? [innerHeight, innerWidth] : [innerWidth, innerHeight];
  return Math.min(480, across > down ? across / 2 - 56 : across - 16);
}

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
    this.declined = ""; // the auction whose pads no longer open by themselves, since one was put away
    // Where this phone last saw its bid sealed. It outlasts a restart of the app, and holds no amount.
    this.sealedAt = new Stored("sessionStorage", `sealed:${session.joinCode}`, "");
    // Whose choice is on a pad here, so that a reload can ask for it again.
    this.choosing = new Stored("sessionStorage", `choosing:${session.joinCode}`, {
      contest: "",
      seat: 0,
    });
    this.dropped = ""; // the auction in which this page had to drop a choice
    this.told = { contest: "", text: "" }; // the last notice, which a shared screen's pad covers
    session.follow(this);
    document.addEventListener("visibilitychange", () => {
      if (!this.open || !this.open.pad.digits) return;
      this.dropped = contestOf(session.view);
      this.open.pad.forget();
    });
  }

  /** @param {number} seat */
  row(seat) {
    const { auction } = this.session.view;
    return auction && auction.rows.find((each) => each.seat === seat);
  }

  /**
   * @param {Views.View} view
   * @param {Views.View | null} before
   */
  changed(view, before) {
    const { open } = this;
    const { contest, seat } = this.choosing.value;
    if (!before && contest && !(contest === contestOf(view) && this.askAgain(seat))) {
      this.session.giveBack("", say("choiceLost"));
      this.close();
    }
    const mine = view.me !== null && this.row(view.me);
    if (mine && mine.status === "sealed") this.sealedAt.set(contestOf(view));
    else if (
      view.clock &&
      (!this.sealedAt.value.startsWith(`${view.clock.age},${view.clock.turn},`) ||
        (mine && mine.status === "revealed"))
    )
      this.sealedAt.set("");
    const notice = view.notices.filter((each) => each.id > 0).pop();
    if (notice) this.told = { contest: contestOf(view), text: notice.text };
    if (!view.auction || view.auction.verdict) this.told.text = this.dropped = "";
    if (!open) return;
    const row = this.row(open.seat);
    const moot = !view.auction || !sameMoment(open.auction, view.auction.id) || !row || !row.pad;
    const elsewhere = view.me === null && row && (row.choosing || row.on_phone);
    const fists = view.auction && view.auction.real_coins.on;
    if (!moot && (open.asked || (row.status === "awaited" && !fists && !elsewhere))) return;
    const why = moot ? "choiceLost" : fists ? "realCoins" : "bidElsewhere";
    if (open.pad.digits) this.session.giveBack("", say(why));
    this.close();
  }

  close() {
    this.open = null;
    this.choosing.set({ contest: "", seat: 0 });
    this.session.entering.end("bid");
  }

  /**
   * A seal that a reload kept from arriving.
   * @param {import("../link/outbox.js").Request} request
   * @param {string} reason
   */
  refused({ secret, topic }, reason) {
    return (
      Boolean(secret) && reason === say("notKept") && this.askAgain(Number(topic.split(".")[1]))
    );
  }

  /**
   * Says whether it still can.
   * @param {number} seat
   */
  askAgain(seat) {
    const row = this.row(seat);
    if (!row || !row.pad) return false;
    this.dropped = contestOf(this.session.view);
    // An earlier bid must not be revealed in its place.
    if (row.status === "sealed" && !this.open) this.begin(row, true);
    return true;
  }

  /**
   * Why a bid is asked again, if the screen does not say so already.
   * @param {boolean} awaited
   */
  reason(awaited) {
    const { view } = this.session;
    const contest = contestOf(view);
    const text =
      (this.dropped === contest && say("notKept")) ||
      (view.me === null && this.told.contest === contest && this.told.text) ||
      (awaited && this.sealedAt.value === contest && !view.notices.length && say("unsealed"));
    return text && h("p.alert.caption", { role: "alert", name: "unsealed" }, text);
  }

  /**
   * @param {Views.Contender} row
   * @param {boolean} asked By a tap: the table is told, and waits for it.
   */
  begin({ seat, pad: offered }, asked) {
    const { session } = this;
    const { auction, me } = session.view;
    if (!offered || !auction) return;
    const holdTheTable = () => {
      open.asked = true;
      session.entering.begin("bid", `pad.${seat}`, auction.id, (_, on) => {
        const row = this.row(seat);
        const now = (row && row.pad) || offered;
        return on ? now.open : now.close;
      });
    };
    const changed = () => {
      if (me === null && pad.digits && !open.asked) holdTheTable();
      if (pad.digits) this.choosing.set({ contest: contestOf(session.view), seat });
      session.redraw();
    };
    const pad = new BidPad(offered, changed, (intent) => this.seal(seat, intent));
    const open = (this.open = { seat, auction: auction.id, pad, asked });
    if (asked) holdTheTable();
    if (me === null) {
      pad.covered = !asked;
      if (!asked) setTimeout(() => pad.change({ covered: false }), TURN_GUARD);
      const draw = () => this.sheet();
      const holdsOn = () => Boolean(pad.digits);
      this.sheets.open({
        name: "bid",
        busy: true,
        side: sideOf(session.view, seat),
        draw,
        holdsOn,
        closed: () => this.cancel(),
        keyDown: (key) => pad.keyDown(key),
      });
    }
  }

  /**
   * On a shared screen the next pad opens by itself, once no sheet is in the way.
   * @param {Views.Auction} auction
   */
  handOver({ opens, id }) {
    const row = opens !== null && this.row(opens);
    const free = !this.open && !this.sheets.top && this.declined !== id;
    if (row && free && !this.session.sending(`seal.${opens}`)) this.begin(row, false);
  }

  cancel() {
    if (this.open) this.declined = this.open.auction;
    this.close();
    this.session.redraw();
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
    this.declined = this.dropped = "";
    session.send(intent, {
      topic,
      secret: true,
      label: me === null ? say("bidOf", { name: seats[seat].name }) : say("myBid"),
    });
    this.close();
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
    // A phone has little room, and Defeats that the app dealt are seldom wrong.
    const ownTokens = view.clock && view.clock.age > 1 && !view.battle;
    const doubtful = row.steppers.filter(
      (cell) => cell.key !== "defeats" || cell.guess || ownTokens,
    );
    const main = [
      h("h1", null, auction.title),
      this.reason(awaited) || h("h3.caption", null, say("strengths")),
      rivals(view, auction, row.seat),
      this.due(row.seat),
      strengthKeys(this.figures.cells, row, padWidth(), doubtful),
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

  /** @param {number} seat */
  due(seat) {
    const dues = this.session.view.lands.map((land) => land.tribute);
    return dues.map((due) => due && due.seat === seat && h("p.tribute", { name: "due" }, due.text));
  }

  /** A shared screen's pad, over everything. */
  sheet() {
    const { view } = this.session;
    const row = this.open && this.row(this.open.seat);
    if (!this.open || !row || !row.pad || !view.auction) return null;
    const player = view.seats[row.seat];
    const guide = view.evening && view.evening.guide;
    const about = [
      h("p.look-away", null, say("lookAway")),
      this.reason(false) || h("h3.caption", null, say("strengths")),
      rivals(view, view.auction, row.seat),
      this.due(row.seat),
      strengthKeys(this.figures.cells, row, padWidth(sideOf(view, row.seat))),
      guide ? h("p.tribute", null, guide.text) : h("p.note", null, view.auction.note),
      !this.open.asked &&
        !view.auction.rows.some((each) => each.status === "sealed") &&
        tick(this.session, "real_coins", view.auction.real_coins),
    ];
    const cover = h(
      "div.cover",
      { name: "cover", vars: livery(player) },
      pawn(player),
      h("h1", null, nameOf(player)),
      h("p", null, say("yourBid")),
      h("p.look-away", null, say("lookAway")),
    );
    return {
      title: [
        disc(player),
        h("span.who", null, nameOf(player), h("small", null, view.auction.title)),
      ],
      body: this.open.pad.covered
        ? cover
        : h(
            "div.private",
            null,
            h("div.about", null, about),
            this.draw(this.open.pad, row, row.pad),
          ),
    };
  }
}
