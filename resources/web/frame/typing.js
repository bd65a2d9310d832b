// Tells the referee which cell this browser is filling in, so that no step overtakes the entry.

export class Typing {
  /** @param {import("../link/session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** @type {Views.Spot | null} What the referee believes. */
    this.told = null;
  }

  /**
   * Not while the link is down: old news would only hold up the entries that wait there.
   * @param {Pick<Views.Cell, "key" | "intent"> | null} cell
   */
  tell(cell) {
    const { session, told } = this;
    const intent = session.state && !session.trouble && session.view.typing;
    const now = cell && cell.intent && { seat: Number(cell.intent.seat), key: cell.key };
    if (!intent || JSON.stringify(told) === JSON.stringify(now)) return;
    const quietly = { topic: "typing", label: "" };
    if (now) session.send({ ...intent, ...now, on: true }, quietly);
    if (told) session.send({ ...intent, ...told, on: false }, quietly);
    this.told = now;
  }
}
