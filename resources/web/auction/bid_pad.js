// The private bid. The choice lives here alone, and reaches the page only while it is held to peek.
import { button, key, sign } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { filled } from "../kit/intents.js";
import { say, speak } from "../kit/words.js";

const FEW = 8; // so few coins are drawn larger

export class BidPad {
  /**
   * @param {Views.BidPad} offered As the pad opened.
   * @param {() => void} redraw
   * @param {(intent: Views.Intent) => void} sealed
   */
  constructor(offered, redraw, sealed) {
    this.offered = offered;
    this.redraw = redraw;
    this.sealed = sealed;
    // A random number for each key, which sets its place.
    this.lots = crypto.getRandomValues(new Uint32Array(64));
    this.digits = "";
    this.typing = false;
    // A double tap makes 33 of 3, and any sign of that would tell the others. So every bid that is
    // tapped on digits is looked at before it is sealed.
    this.unchecked = false;
    this.covered = false; // it has opened by itself, and first names its player
    /** @type {"keys" | "digit_keys"} */
    this.showing = "keys";
    /** @type {object | null} The latest touch on a key, until it lifts. */
    this.pending = null;
    this.peeking = false;
    this.fault = "";
  }

  /** @param {Partial<BidPad>} changes */
  change(changes) {
    Object.assign(this, { fault: "" }, changes);
    this.redraw();
  }

  /**
   * @param {string} digits
   * @param {boolean} [typing] The next digit goes on the number.
   */
  choose(digits, typing = false) {
    this.change({ digits, typing, unchecked: false, peeking: false, covered: false });
  }

  /** @param {string | number} character */
  type(character) {
    const typed = `${this.typing ? this.digits : ""}${character}`;
    // Five digits are already more than any purse.
    this.choose(typed.replace(/^0(?=\d)/, "").slice(0, 5), true);
  }

  /** @param {number} digit */
  tap(digit) {
    this.type(digit);
    this.unchecked = true;
  }

  /** @param {boolean} peeking */
  peek(peeking) {
    this.change({ peeking, unchecked: this.unchecked && !peeking });
  }

  forget() {
    this.choose("");
  }

  /** @param {"keys" | "digit_keys"} showing */
  show(showing) {
    this.forget();
    this.change({ showing });
  }

  /**
   * Nobody sees a press come to nothing, so what was chosen before must not pass for it.
   * @param {boolean} digits Two of these may overlap; an earlier coin is under the shielding hand.
   */
  land(digits) {
    const touch = {};
    this.change({ pending: touch });
    return (/** @type {boolean} */ pressing) => {
      if (this.pending !== touch) return digits;
      this.change({ pending: null });
      if (!pressing) this.forget();
      return true;
    };
  }

  /** @param {string} pressed */
  keyDown(pressed) {
    if (/^\d$/.test(pressed) || (this.typing && /^\S$/.test(pressed))) this.type(pressed);
    else if (pressed === "Backspace") this.forget();
    else if (pressed === " ") {
      this.peek(true);
      addEventListener("keyup", () => this.peek(false), { once: true });
    } else return false;
    return true;
  }

  /** @param {Views.BidPad} now The purse may have been corrected since the pad opened. */
  seal({ least, most }) {
    // "3,5" is no bid: it must not pass for 35.
    const coins = /^\d+$/.test(this.digits) ? parseInt(this.digits, 10) : 0;
    this.forget();
    if (coins < least || coins > most) this.change({ fault: say("range", { least, most }) });
    else this.sealed(filled(this.offered.seal, { coins }));
  }

  /** For a screen reader, which cannot hold a button down. */
  sayAloud() {
    this.change({ unchecked: false });
    speak(this.digits);
    setTimeout(() => speak(""), 1000);
  }

  /**
   * @param {Views.Keys} keys
   * @param {boolean} shuffled
   */
  tray({ values, digits }, shuffled) {
    const order = values.map((_, index) => index);
    if (shuffled) order.sort((a, b) => this.lots[a] - this.lots[b]);
    const control = { land: () => this.land(digits) };
    const keys = order.map((index, place) => {
      const value = values[index];
      if (digits)
        return key(".raised.secret", `digit.${value}`, () => this.tap(value), { control }, value);
      const options = { control, meaning: `${place}/${values.length}` };
      return button(".coin.secret", `coin.${value}`, () => this.choose(`${value}`), options, value);
    });
    const erase = () => (this.digits ? this.forget() : this.show("keys"));
    return h(
      "div.coins",
      { class: { digits, few: !digits && values.length <= FEW } },
      keys,
      digits && key(".plain.secret.wide", "erase", erase, { label: say("erase") }, sign("erase")),
    );
  }

  /**
   * @param {Views.BidPad} now
   * @param {import("../kit/dom.js").Child} strength What sealing confirms.
   * @param {() => void} correctPurse
   */
  draw(now, strength, correctPurse) {
    const keys = now[this.showing];
    const shown = this.peeking && this.digits;
    const peek = {
      guard: 0,
      control: { hold: (/** @type {boolean} */ peeking) => this.peek(peeking) },
      class: { alert: this.fault, shown },
    };
    const advice =
      this.fault || (this.digits ? say(this.unchecked ? "check" : "peek") : keys.advice);
    const seal = Boolean(this.digits) && !this.pending && !this.unchecked && (() => this.seal(now));
    return h(
      "div.bid-pad",
      null,
      this.tray(keys, now.shuffled),
      // On both sides, since the finger that holds hides the middle.
      button(
        ".peek.secret",
        "peek",
        (at) => !at && this.sayAloud(),
        peek,
        h("b", null, shown),
        h("span", { role: "status" }, !shown && advice),
        h("b", null, shown),
      ),
      keys.more
        ? button(".plain.secret.more", "more", () => this.show("digit_keys"), null, keys.more)
        : now.correct_purse &&
            button(".plain.more", "purse", correctPurse, null, now.correct_purse),
      strength,
      button(".gold.seal", "seal", seal, { guard: 0 }, say("seal")),
    );
  }
}
