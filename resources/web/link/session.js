// This browser's line to the referee: what it may know, and the way to act.
import { ALONE } from "../kit/looks.js";
import { Stored } from "../kit/storage.js";
import { language, say } from "../kit/words.js";
import { WorkerLine } from "../offline/worker_line.js";
import { Entering } from "./entering.js";
import { Outbox } from "./outbox.js";
import { Socket } from "./socket.js";

/**
 * @typedef {import("./outbox.js").Request} Request
 * @typedef {import("./outbox.js").Queued} Queued
 * @typedef {object} Follower
 * @property {(view: Views.View, before: Views.View | null) => void} [changed]
 * @property {(request: Request, reason: string) => boolean} [refused] True if it shows the reason.
 * @property {(question: Views.Question, request: Request) => void} [asked]
 */

const WARNING_MS = 8000;
const PATIENCE_MS = 3000; // after which the sender may have looked away
/** @type {import("./socket.js").Trouble[]} */
const FINAL = ["wrong", "stopped", "withdrawn", "elsewhere", "failed"];

export class Session {
  /** @param {() => void} redraw */
  constructor(redraw) {
    const joinCode = location.pathname.toLowerCase().replace(/\W/g, "");
    this.joinCode = joinCode;
    this.redraw = redraw;
    // Under the key, and as the bare text, that the first release's page kept it.
    this.token = new Stored("localStorage", `token:${joinCode}`, "");
    /** @type {import("./messages.js").Role | null} */
    this.role = null;
    /** @type {import("./messages.js").State | null} */
    this.state = null;
    /** @type {import("./socket.js").Trouble} */
    this.trouble = "connecting";
    this.warning = "";
    this.fading = 0;
    // What did not count, and why, until its author puts it away.
    this.returned = new Stored(
      "sessionStorage",
      `returned:${joinCode}`,
      /** @type {string[]} */ ([]),
    );
    /** @type {import("./messages.js").Welcome | null} Until the view that follows it. */
    this.welcome = null;
    /** @type {Follower[]} */
    this.followers = [];
    /** @type {import("./socket.js").Listener} */
    const listener = {
      opened: () =>
        this.line.send({ type: "hello", language: language(), token: this.token.value }),
      heard: (message) => this.hear(message),
      closed: (why) => this.lose(why),
    };
    this.worker = ALONE
      ? new WorkerLine(listener, redraw, () => this.warn(say("wentWrong")))
      : null;
    this.line = this.worker || new Socket(listener);
    this.outbox = new Outbox(joinCode, (message) => this.line.send(message));
    this.entering = new Entering(this);
  }

  /** Only while there is a state. */
  get view() {
    return /** @type {import("./messages.js").State} */ (this.state).view;
  }

  /** @param {Follower} follower */
  follow(follower) {
    this.followers.push(follower);
  }

  /**
   * @param {Views.Intent} intent
   * @param {Omit<Request, "message">} about
   */
  send(intent, about) {
    if (about.label) this.warn("");
    this.outbox.add({ message: { type: "intent", intent }, ...about });
    this.redraw();
  }

  /** @param {string} topic */
  sending(topic) {
    return this.outbox.about(topic).length > 0;
  }

  /** @param {string} text */
  warn(text) {
    this.warning = text;
    clearTimeout(this.fading);
    if (text) this.fading = setTimeout(() => this.warn(""), WARNING_MS);
    this.redraw();
  }

  /**
   * @param {string} what As its author entered it.
   * @param {string} reason
   */
  giveBack(what, reason) {
    const title = what.charAt(0).toUpperCase() + what.slice(1);
    this.returned.set([...this.returned.value, what ? `${title}. ${reason}` : reason]);
    this.redraw();
  }

  /** @param {number} index */
  putAway(index) {
    this.returned.set(this.returned.value.filter((_, each) => each !== index));
    this.redraw();
  }

  /** @param {import("./messages.js").Message} message */
  hear(message) {
    if (message.type === "welcome") {
      this.welcome = message;
      this.role = message.role;
      this.token.set(message.token);
    } else if (message.type === "state") this.show(message);
    else {
      const request = this.outbox.answered(message);
      if (request && request.label) this.settle(request, message);
    }
    this.redraw();
  }

  /** @param {import("./messages.js").State} state */
  show(state) {
    const { view } = state;
    const { welcome } = this;
    const before = this.state && this.state.view;
    Object.assign(this, { state, trouble: "", welcome: null });
    // Only now, so that a number can go back to its cell.
    const doubtful = welcome ? this.outbox.resume(welcome) : [];
    if (welcome || rollCall(view) !== rollCall(before)) this.entering.forgotten();
    this.followers.forEach((each) => each.changed && each.changed(view, before));
    for (const request of doubtful) if (request.label) this.decline(request, "doubtful");
    this.entering.tell();
  }

  /**
   * @param {Queued} request
   * @param {import("./messages.js").Answer} answer
   */
  settle(request, { reply, declined }) {
    const question = reply && reply.question;
    if (declined)
      this.decline(request, request.secret && declined === "unreadable" ? "notKept" : declined);
    else if (reply && reply.refusal) this.refuse(request, reply.refusal);
    else if (question)
      this.followers.forEach((each) => each.asked && each.asked(question, request));
  }

  /**
   * The referee has given no reason, so the page words one.
   * @param {Queued} request
   * @param {string} why
   */
  decline(request, why) {
    const reason = say(why, { what: request.label });
    if (!this.shownInPlace(request, reason)) this.giveBack("", reason);
  }

  /**
   * @param {Queued} request
   * @param {string} reason
   */
  refuse(request, reason) {
    if (this.shownInPlace(request, reason)) return;
    const waited = request.cut || Date.now() - request.since > PATIENCE_MS;
    if (waited || request.draft) this.giveBack(request.label, reason);
    else this.warn(reason);
  }

  /**
   * @param {Request} request
   * @param {string} reason
   */
  shownInPlace(request, reason) {
    // With no view, the page draws no sheet.
    const followers = this.state ? this.followers : [];
    return followers.some((each) => each.refused && each.refused(request, reason));
  }

  /** @param {import("./socket.js").Trouble} why */
  lose(why) {
    this.trouble = why;
    this.outbox.pause();
    if (FINAL.includes(why)) {
      this.state = null;
      for (const request of this.outbox.take(() => true))
        if (request.label) this.decline(request, request.sent ? "doubtful" : "unsent");
    }
    this.redraw();
  }
}

/** @param {Views.View | null} view */
const rollCall = (view) => view && view.seating && view.seating.roll_call;

/**
 * A restart of the app takes the count of undos off a moment's token, and changes nothing else.
 * @param {string} then
 * @param {string} now
 */
export const sameMoment = (then, now) => now === then || now === then.split("~")[0];

/**
 * The kinds of event that have just been played. None after an undo, a load or a correction.
 * @param {Views.View} view
 * @param {Views.View | null} before
 */
export function justPlayed({ cause }, before) {
  const fresh = before && before.cause.serial !== cause.serial;
  return fresh && cause.how === "played" && !cause.corrected ? cause.events : [];
}
