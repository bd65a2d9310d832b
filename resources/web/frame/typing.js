// Tells the referee which cell this browser is filling in, so that no step overtakes the entry.
import { filled } from "../kit/intents.js";

export class Typing {
  /** @param {import("../link/session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** @type {Views.Spot | null} What the referee believes. */
    this.told = null;
  }

  /**
   * Not while the link is down: old news would only hold up the entries that wait there.
   * @param {{key: string, intent: Views.Write | Views.Seal | null} | null} cell
   */
  tell(cell) {
    const { session, told } = this;
    const intent = session.state && !session.trouble && session.view.typing;
    const now = cell && cell.intent && { seat: cell.intent.seat, key: cell.key };
    if (!intent || JSON.stringify(told) === JSON.stringify(now)) return;
    const quietly = { topic: "typing", label: "" };
    if (now) session.send(filled(intent, { seat: now.seat, key: now.key, on: true }), quietly);
    if (told) session.send(filled(intent, { seat: told.seat, key: told.key, on: false }), quietly);
    this.told = now;
  }
}
