// Requests that have no answer yet. They leave at once and in order, outlast a reload, and are sent
// again after a cut: the server counts each serial once, even across a restart of the app.
import { ALONE } from "../kit/looks.js";
import { Stored } from "../kit/storage.js";

/**
 * @typedef {object} Request
 * @property {{type: string, intent?: Views.Intent}} message
 * @property {string} topic The control that it came from, which shows that it is on its way.
 * @property {string} label What is being sent, in words. Never a bid's amount.
 * @property {import("../frame/number_pad.js").Draft} [draft] The number pad's, which takes it back if it is refused.
 * @property {boolean} [secret] Its message is never stored, so a reload cannot send it again.
 * @property {boolean} [bulky] Nor is this one's, for want of room.
 * @property {string} [typed] What its text field shows meanwhile.
 * @property {boolean} [passing] It only says what is being entered, and ends with the connection.
 * @typedef {Request & {serial: number, sent: boolean, since: number, cut: boolean}} Queued
 */

// The server closes a connection at 30 messages in 5 seconds, and a bunch may reach it together.
const BURST = 24;
const WINDOW = 5000;
// A new tab leaves room for the serials that an older one, out of touch, may still hold.
const GAP = 1000;

export class Outbox {
  /**
   * @param {string} joinCode
   * @param {(message: object) => void} send
   */
  constructor(joinCode, send) {
    this.send = send;
    this.stored = new Stored("sessionStorage", `outbox:${joinCode}`, {
      run: "",
      token: "",
      serial: 0,
      waiting: /** @type {Queued[]} */ ([]),
    });
    this.run = this.stored.value.run;
    this.token = this.stored.value.token;
    this.serial = this.stored.value.serial;
    this.waiting = this.stored.value.waiting;
    this.open = false;
    this.flushed = 0;
    /** @type {number[]} */
    this.recent = [];
    this.timer = 0;
  }

  store() {
    // An empty message gets the first one's answer if that arrived, and is unreadable if not.
    const blank = { type: "intent", intent: /** @type {Views.Intent} */ ({}) };
    const waiting = this.waiting.map((each) =>
      each.secret || each.bulky ? { ...each, message: blank } : each,
    );
    const { run, token, serial } = this;
    this.stored.set({ run, token, serial, waiting });
  }

  /** @param {string} topic */
  about(topic) {
    return this.waiting.filter((each) => each.topic === topic);
  }

  /** @param {Request} request */
  add(request) {
    const serial = ++this.serial;
    this.waiting.push({ ...request, serial, sent: false, since: Date.now(), cut: !this.open });
    this.store();
    this.flush();
  }

  /**
   * Takes out the requests that match, and returns them.
   * @param {(request: Queued) => boolean} matches
   */
  take(matches) {
    const taken = this.waiting.filter(matches);
    this.waiting = this.waiting.filter((each) => !matches(each));
    this.store();
    return taken;
  }

  /** @param {import("./messages.js").Answer} answer */
  answered({ serial }) {
    return this.take((each) => each.serial === serial)[0];
  }

  /**
   * Returns what cannot be sent again, since the table no longer knows whether it counted.
   * @param {import("./messages.js").Welcome} welcome
   */
  resume({ run, token, serial }) {
    const known = run === this.run && token === this.token;
    this.take((each) => Boolean(each.passing));
    const doubtful = this.take((each) => each.sent && !known);
    this.serial = Math.max(this.serial, serial) + (this.run ? 0 : GAP);
    Object.assign(this, { run, token });
    for (const each of this.waiting) if (!each.sent) each.serial = ++this.serial;
    this.open = true;
    this.flushed = 0;
    this.flush();
    return doubtful;
  }

  pause() {
    this.open = false;
    for (const each of this.waiting) each.cut = true;
  }

  flush() {
    clearTimeout(this.timer);
    if (!this.open) return;
    this.recent = this.recent.filter((time) => Date.now() - time < WINDOW);
    const due = this.waiting.filter((each) => each.serial > this.flushed);
    const now = ALONE ? due : due.slice(0, BURST - this.recent.length);
    for (const each of now) {
      each.sent = true;
      this.flushed = each.serial;
      this.recent.push(Date.now());
      this.send({ ...each.message, serial: each.serial });
    }
    this.store();
    if (now.length < due.length) this.timer = setTimeout(() => this.flush(), WINDOW / BURST);
  }
}
