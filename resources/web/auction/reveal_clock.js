// The timing of an auction's drama: "3, 2, 1, open", then the coins, one at a time.
import { reducedMotion } from "../kit/device.js";
import { sound } from "../kit/sound.js";
import { speak } from "../kit/words.js";
import { justPlayed } from "../link/session.js";

export class RevealClock {
  /** @param {import("../link/session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** @type {Views.View | null} The view to go on showing until the last coin. */
    this.before = null;
    /** @type {Views.Beat | null} The last coin to have dropped, until the verdict. */
    this.beat = null;
    this.resting = false; // the verdict is being read, before it goes to the map
    this.fresh = false; // the verdict on show was played here
    /** @type {number | null} */
    this.count = null;
    this.dropping = 0;
    this.counting = 0;
    session.follow(this);
  }

  /**
   * @param {Views.View} view
   * @param {Views.View | null} before
   */
  changed(view, before) {
    const countdown = view.auction && view.auction.countdown;
    const last = before && before.auction && before.auction.countdown;
    if (!countdown) this.countFrom(null, null);
    else if (before && (!last || last.serial !== countdown.serial)) this.countFrom(3, countdown);
    if (before && before.cause.serial === view.cause.serial) return;
    this.resting = false;
    const verdict = view.auction && view.auction.verdict;
    this.fresh = Boolean(verdict) && justPlayed(view, before).includes("settled");
    if (!verdict || !this.fresh || !verdict.suspense || reducedMotion()) return this.end();
    this.before = this.before || before;
    this.drop(verdict, performance.now() + verdict.opening_ms);
  }

  /**
   * @param {number | null} count 0 is "open".
   * @param {Views.Countdown | null} pace
   */
  countFrom(count, pace) {
    clearTimeout(this.counting);
    this.count = count;
    if (count !== null && pace) {
      sound(count ? "count" : "open");
      const next = () => this.countFrom(count ? count - 1 : null, pace);
      this.counting = setTimeout(next, count ? pace.ms / 3 : pace.open_ms);
    }
    this.session.redraw();
  }

  /**
   * @param {Views.Verdict} verdict
   * @param {number} start
   */
  drop(verdict, start) {
    const { beats } = verdict;
    const elapsed = performance.now() - start;
    const coming = beats.findIndex((beat) => beat.at_ms > Math.max(0, elapsed));
    if (coming < 0) return this.end(verdict.finale_ms + verdict.rest_ms);
    clearTimeout(this.dropping);
    this.dropping = setTimeout(() => this.drop(verdict, start), beats[coming].at_ms - elapsed);
    if (this.beat && beats[coming - 1].coins > this.beat.coins) sound("coin");
    this.beat = beats[coming - 1];
    this.session.redraw();
  }

  /** @param {number} [rest] In milliseconds. */
  end(rest = 0) {
    const auction = this.session.state && this.session.view.auction;
    clearTimeout(this.dropping);
    const told = this.resting;
    this.before = this.beat = null;
    this.resting = rest > 0;
    if (rest) this.dropping = setTimeout(() => this.end(), rest);
    this.session.redraw();
    if (told || !auction || !auction.verdict) return;
    speak(auction.verdict.told);
    if (this.fresh) sound(auction.verdict.winner === null ? "tie" : "conquest");
  }
}
