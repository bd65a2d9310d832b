// What calls for attention as it happens: a new Age, the tribute, a threat, a bid that is awaited.
import { buzz, reducedMotion } from "../kit/device.js";
import { h, named } from "../kit/dom.js";
import { token } from "../kit/pieces.js";
import { sound } from "../kit/sound.js";
import { speak } from "../kit/words.js";
import { justPlayed } from "../link/session.js";

/**
 * @typedef {import("../kit/dom.js").Tag} Tag
 */

const LONGEST_MS = 2600; // of any of these animations in board.css

/**
 * What this phone's player is asked to do, as something to compare.
 * @param {Views.View | null} view
 */
function askedOfMe(view) {
  if (!view || view.me === null) return "";
  if (view.auction && view.auction.awaited.includes(view.me)) return view.auction.id;
  return view.seats[view.me].threat ? "threat" : "";
}

/** @param {Views.View} view */
const seals = ({ auction }) =>
  auction ? auction.rows.filter((row) => row.status === "sealed").length : 0;

export class StepEffects {
  /**
   * @param {import("../link/session.js").Session} session
   * @param {import("./atlas.js").Atlas} atlas
   */
  constructor(session, atlas) {
    this.session = session;
    this.atlas = atlas;
    this.waiting = { age: false, tribute: false }; // until the board is on show
    /** @type {Tag[]} */
    this.showing = [];
    this.timer = 0;
    session.follow(this);
  }

  /**
   * @param {Views.View} view
   * @param {Views.View | null} before
   */
  changed(view, before) {
    if (askedOfMe(view) && askedOfMe(view) !== askedOfMe(before)) buzz();
    if (before && seals(view) > seals(before)) sound("seal");
    if (!before || before.cause.serial === view.cause.serial) return;
    const events = justPlayed(view, before);
    const tribute = events.includes("turn_opened");
    const told = tribute || events.includes("turn_corrected");
    if (told || !events.length || view.screen !== "board") this.showing = [];
    this.waiting = { age: events.length > 0 && view.cause.new_age, tribute };
    if (view.screen !== "board") return;
    const dues = view.lands.map((land) => (told && land.tribute ? land.tribute.text : ""));
    speak([view.cause.text, ...dues].join(" "));
  }

  /** @param {string} screen */
  draw(screen) {
    const { age, tribute } = this.waiting;
    if (screen !== "board") return null;
    if ((age || tribute) && !reducedMotion()) requestAnimationFrame(() => this.start(age, tribute));
    if (age) sound("age");
    else if (tribute && this.session.view.lands.some((land) => land.tribute)) sound("coin");
    this.waiting = { age: false, tribute: false };
    return h("div.step-effects", { "aria-hidden": "true" }, this.showing);
  }

  /**
   * @param {boolean} age
   * @param {boolean} tribute
   */
  start(age, tribute) {
    if (!this.session.state) return;
    const { clock, lands, cause } = this.session.view;
    this.showing =
      age && clock
        ? [h("div.banner.serif", { key: cause.serial, name: "age" }, clock.age_name)]
        : [];
    for (const { continent, tribute: due } of tribute ? lands : []) {
      const mat = due && named(`mat.${due.seat}`);
      if (!due || !mat) continue;
      const { x, y } = this.atlas.onScreen(this.atlas.plan[continent].holder);
      const to = mat.getBoundingClientRect();
      const path = {
        x: `${x}px`,
        y: `${y}px`,
        toX: `${to.left + to.width / 2}px`,
        toY: `${to.top + to.height / 2}px`,
      };
      const gains = [token("coin", due.coins), due.points > 0 && token("laurel", due.points)];
      this.showing.push(
        h(
          "div.flight",
          { key: cause.serial + continent, name: `flight.${due.seat}`, vars: path },
          gains,
        ),
      );
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.showing = [];
      this.session.redraw();
    }, LONGEST_MS);
    this.session.redraw();
  }
}
