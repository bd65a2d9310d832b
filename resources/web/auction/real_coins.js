// Coins from real fists, entered on a shared screen once everyone has seen them.
import { button, key, sign } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { filled } from "../kit/intents.js";
import { say } from "../kit/words.js";
import { sameMoment } from "../link/session.js";
import { ownStrength } from "./contender.js";

const ACROSS = 8; // coins that a row has room for

export class RealCoins {
  /**
   * @param {import("../link/session.js").Session} session
   * @param {import("../frame/sheets.js").Sheets} sheets
   * @param {import("./figures_sheet.js").FiguresSheet} figures
   */
  constructor(session, sheets, figures) {
    this.figures = figures;
    this.session = session;
    this.sheets = sheets;
    /** @type {Map<string, number>} The real coins entered here, by auction and seat. */
    this.fists = new Map();
  }

  /**
   * One tap for a usual amount.
   * @param {Views.Contender} row
   * @param {Views.Auction} auction
   */
  amounts({ seat, pad, status }, { id }, across = ACROSS) {
    const offered = /** @type {Views.BidPad} */ (pad);
    const { fist } = offered;
    const entered =
      status === "fist" || this.session.sending(`fist.${seat}`) ? this.fists.get(id + seat) : 0;
    const title = say("bidOf", { name: this.session.view.seats[seat].name });
    const enter = (/** @type {number} */ coins) => {
      const label = `${title} ${coins}`;
      this.fists.set(id + seat, coins);
      if (fist) this.session.send(filled(fist, { coins }), { topic: `fist.${seat}`, label });
    };
    const amount = (/** @type {number} */ coins) =>
      button(
        ".coin",
        `fist.${seat}.${coins}`,
        () => enter(coins),
        { class: { chosen: coins === entered, other: entered && coins !== entered } },
        coins,
      );
    const usual = offered.usual_fists.slice(0, across);
    const beyond = entered && !usual.includes(entered);
    const other = () => this.askAmount(seat, id, title, offered, enter);
    return h(
      "div.amounts",
      null,
      usual.map(amount),
      button(
        ".raised",
        `fist.${seat}.other`,
        other,
        { label: say("another"), class: { chosen: beyond } },
        beyond ? entered : "…",
      ),
    );
  }

  /**
   * What is typed outlasts the auction: the referee still knows which bid was meant.
   * @param {number} seat
   * @param {string} id
   * @param {string} title
   * @param {Views.BidPad} pad As the sheet opened.
   * @param {(coins: number) => void} enter
   */
  askAmount(seat, id, title, pad, enter) {
    let typed = "";
    const type = (/** @type {string} */ pressed) => {
      if (!/^(.|Backspace)$/.test(pressed)) return false;
      typed = pressed === "Backspace" ? typed.slice(0, -1) : (typed + pressed).slice(0, 8);
      this.session.redraw();
      return true;
    };
    const done = (/** @type {number} */ coins) => {
      enter(coins);
      this.sheets.close("fist");
    };
    const draw = () => {
      const { auction } = this.session.view;
      const row =
        auction && sameMoment(id, auction.id) && auction.rows.find((each) => each.seat === seat);
      const now = row && row.pad;
      if (!now && !typed) return null;
      const { least, most, usual_fists: usual } = now || pad;
      const legal = /^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most;
      const keys = [
        [..."123456789"].map((digit) =>
          key(".raised", `pad.${digit}`, () => type(digit), null, digit),
        ),
        key(".plain", "pad.erase", () => type("Backspace"), { label: say("erase") }, sign("erase")),
        key(".raised", "pad.0", () => type("0"), null, "0"),
        key(".gold.word", "done", legal && (() => done(Number(typed))), null, say("done")),
      ];
      const choice = (/** @type {number} */ coins) =>
        button(".raised", `choice.${coins}`, () => done(coins), null, coins);
      const correctPurse = () => this.figures.correctPurse(seat);
      const body = h(
        "div.editor.fist",
        null,
        h(
          "p.hint.note",
          { role: "status", class: { alert: typed && !legal } },
          say("range", { least, most }),
        ),
        h("output.typed", { name: "typed" }, typed),
        h("div.choices", null, usual.map(choice)),
        h("div.keys.bare", null, keys),
      );
      const buttons = row && [
        ownStrength(row, () => this.figures.correct(seat)),
        now &&
          now.correct_purse &&
          button(".plain", "purse", correctPurse, null, now.correct_purse),
      ];
      return { title, body, buttons };
    };
    this.session.entering.cell("fist", { key: "bid", intent: pad.fist });
    const closed = () => this.session.entering.end("fist");
    const holdsOn = () => typed !== "";
    this.sheets.open({ name: "fist", busy: true, draw, keyDown: type, holdsOn, closed });
  }
}
