// The socket to the computer, which comes back by itself.

/**
 * Why there is no link, as a key of the page's words; "" while there is one.
 * @typedef {"" | "connecting" | "lost" | "blocked" | "wrong" | "elsewhere" | "stopped" | "withdrawn"
 *   | "locked" | "full" | "outdated" | "loading" | "failed"} Trouble
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: import("./messages.js").Message) => void} heard
 * @property {(why: Trouble) => void} closed
 */

/**
 * The server's close codes: what to say, and how long until the next try, if any.
 * @type {Record<number, [Trouble, number | null]>}
 */
const FAREWELLS = {
  4403: ["wrong", null],
  4409: ["elsewhere", null],
  4410: ["stopped", null],
  4411: ["withdrawn", null],
  4426: ["outdated", null],
  4429: ["lost", 5000],
  4430: ["locked", 10000],
  4503: ["full", 5000],
};
const SILENCE = 8000; // the server sends something every 3 seconds
const SUSPECT = 2; // sockets that never opened, after which the page asks whether HTTP does better

export class Socket {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {Trouble} */
    this.why = "connecting";
    this.timer = 0;
    this.heardAt = 0;
    this.unopened = 0;
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("online", () => this.wake());
  }

  connect() {
    this.hangUp();
    this.unopened += 1;
    const edition = new URL(document.baseURI).pathname.replace(/\W/g, "");
    const address = `ws://${location.host}${location.pathname}?edition=${edition}`;
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = () => {
      this.unopened = 0;
      this.listener.opened();
    };
    socket.onclose = (event) => this.lose(event.code);
    socket.onmessage = (event) => {
      this.why = "";
      this.heardAt = Date.now();
      this.after(SILENCE, () => this.lose(0));
      /** @type {import("./messages.js").Message | {type: "beat"}} */
      const message = JSON.parse(event.data);
      if (message.type === "beat") this.send({ type: "alive" });
      else this.listener.heard(message);
    };
    this.after(SILENCE, () => this.lose(0));
  }

  /** In another language. */
  greet() {
    this.connect();
  }

  /** @param {object} message */
  send(message) {
    if (this.socket && this.socket.readyState === WebSocket.OPEN)
      this.socket.send(JSON.stringify(message));
  }

  /** A phone that wakes may hold a socket that looks open and is long dead. */
  wake() {
    if (document.hidden || ["wrong", "stopped", "withdrawn"].includes(this.why)) return;
    if (!this.socket || Date.now() - this.heardAt > SILENCE / 2) this.connect();
  }

  /** @param {number} code */
  lose(code) {
    const [why, delay] = FAREWELLS[code] || ["lost", 1000];
    this.hangUp();
    this.after(delay, () => this.connect());
    if (why === "outdated") location.reload();
    if (why === "lost" && this.unopened >= SUSPECT) this.probe();
    else this.tell(why);
  }

  /** If files arrive and sockets do not, waiting will not help: something in between blocks them. */
  async probe() {
    const reached = await fetch(location.pathname, { cache: "no-store" }).then(
      (answer) => answer.ok,
      () => false,
    );
    if (this.unopened >= SUSPECT) this.tell(reached ? "blocked" : "lost");
  }

  /** @param {Trouble} why */
  tell(why) {
    this.why = why;
    this.listener.closed(why);
  }

  /**
   * @param {number | null} delay
   * @param {() => void} action
   */
  after(delay, action) {
    clearTimeout(this.timer);
    if (delay !== null) this.timer = setTimeout(action, delay);
  }

  hangUp() {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }
}
