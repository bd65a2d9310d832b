// Puts the page together from the view, whenever anything has changed.
import { Auction } from "../auction/auction.js";
import { Board } from "../board/board.js";
import { Corrections } from "../board/corrections.js";
import { StepEffects } from "../board/step_effects.js";
import { WorldMap } from "../board/world_map.js";
import { strip } from "../board/mats.js";
import { Conflicts } from "../conflicts/conflicts.js";
import { fillScreen, followTextSize } from "../kit/device.js";
import { h, render, siblings } from "../kit/dom.js";
import { GUARD, guarding } from "../kit/guards.js";
import { Session } from "../link/session.js";
import { Podium } from "../scoring/podium.js";
import { ScorePad } from "../scoring/score_pad.js";
import { bar, flash, notices, ticker } from "./bar.js";
import { Cells } from "./cells.js";
import { fit, hintAtMore } from "./fit.js";
import { NumberPad } from "./number_pad.js";
import { followKeys } from "./keyboard.js";
import { invitation, lobby, outside } from "./lobby.js";
import { Sheets } from "./sheets.js";

/**
 * @typedef {import("../kit/dom.js").Child} Child
 * @typedef {object} Screen
 * @property {string} name
 * @property {Child} main
 * @property {Child} [dock] The words and buttons at its foot.
 * @property {Child} [foot]
 * @property {Record<string, unknown>} [flags] Classes of the whole screen.
 * @property {() => void} [skip] A tap anywhere ends its motion.
 */

export class Page {
  /**
   * @param {HTMLElement} root
   * @param {string} language
   * @param {import("../board/atlas.js").Atlas} atlas
   */
  constructor(root, language, atlas) {
    const redraw = () => this.redraw();
    this.root = root;
    this.due = false;
    const session = (this.session = new Session(language, redraw));
    const sheets = (this.sheets = new Sheets(redraw));
    const numberPad = new NumberPad(session, sheets);
    const cells = new Cells(session, numberPad);
    this.auction = new Auction(session, sheets, cells);
    this.conflicts = new Conflicts(session, sheets, cells);
    this.scorePad = new ScorePad(session, sheets, cells);
    this.podium = new Podium(session);
    this.corrections = new Corrections(session, sheets, cells, () => this.conflicts.review());
    this.map = new WorldMap(atlas);
    this.board = new Board(session, atlas, cells, this.corrections);
    this.stepEffects = new StepEffects(session, atlas);
    session.follow({ asked: (question, request) => this.ask(question, request) });
    followKeys(sheets, (key) => this.auction.keyDown(key) || this.board.keyDown(key));
    for (const name of ["resize", "fullscreenchange"]) addEventListener(name, redraw);
    document.addEventListener("visibilitychange", redraw);
    document.fonts.ready.then(redraw);
    document.fonts.addEventListener("loadingdone", redraw);
    root.addEventListener("scroll", hintAtMore, true);
    session.socket.connect();
    redraw();
  }

  /**
   * @param {Views.Question} question
   * @param {import("../link/outbox.js").Request} request
   */
  ask({ text, yes, no, otherwise, confirms }, { topic, label, secret }) {
    const { session } = this;
    const place = () => session.state && JSON.stringify([session.view.game, session.view.clock]);
    const asked = place();
    const answered = (/** @type {boolean} */ agreed) => {
      const intent = agreed ? yes.intent : otherwise;
      if (intent) session.send(intent, { topic, label, secret });
    };
    // Going on is moot once somebody else has. Anything else gets its refusal, with the reason.
    const stands = () => yes.intent.type !== "go_on" || place() === asked;
    // A number that waits for its answer is still being entered.
    if ("typed" in yes.intent && "seat" in yes.intent)
      session.entering.cell(text, { key: "question", intent: yes.intent });
    const closed = () => session.entering.cell(text, null);
    this.sheets.ask({ text, yes: yes.label, no, confirms }, answered, stands, closed);
  }

  redraw() {
    if (this.due) return;
    this.due = true;
    Promise.resolve().then(() => {
      this.due = false;
      guarding(this.root, () => this.draw());
    });
  }

  /**
   * @param {Views.View} shown The view, or the one before it while a reveal keeps its secret.
   * @returns {Screen}
   */
  screen(shown) {
    const { view } = this.session;

    const battle = this.conflicts.draw();
    if (battle) return battle;
    if (view.auction && this.auction.active)
      return { ...this.auction.draw(view.auction), foot: strip(this.board.cells, shown) };
    if (view.pad) return this.scorePad.draw(view.pad);
    if (view.podium) return this.podium.draw(view.podium);
    return this.board.draw(this.auction.card());
  }

  draw() {
    const { session, root } = this;
    const { state, role } = session;
    const game = state && state.view.screen !== "none" ? state : null;
    const playing = game && (role !== "seat" || game.view.me !== null);
    const shown = playing ? this.auction.reveal.before || game.view : null;
    /** @type {Screen} */
    const screen = shown
      ? this.screen(shown)
      : game
        ? { name: "lobby", main: lobby(session, game) }
        : { name: "outside", main: outside(session) };
    if (!playing) this.sheets.keepOnly((each) => Boolean(state && each.lasting));
    const sheet = this.sheets.draw();
    const tap = screen.skip || (role === "watcher" && fillScreen);
    const telling = shown && shown.notices.length + session.returned.value.length > 0;
    // On its side, a phone has its buttons under the right thumb.
    const docked = playing && (role === "seat" || screen.name === "board");
    const props = {
      "data-screen": screen.name,
      class: { [`as-${role}`]: role, telling, docked, ...screen.flags },
      inert: Boolean(sheet),
      control: tap ? { press: tap, meaning: screen.name, guard: GUARD } : undefined,
    };
    const invited = role === "watcher" && state && state.invitation;
    const corner = invited && !invited.prominent && screen.name === "board" && invitation(invited);
    const parts = siblings([
      this.map.draw(shown, screen.name === "board" ? this.board : null),
      h(
        "div.screen",
        props,
        playing && bar(session, this.corrections),
        game && ticker(playing ? game.view.cause.text : ""),
        h(
          "div.news",
          null,
          game && !sheet && flash(session, false),
          shown && notices(session, shown.notices),
        ),
        h("main.scroll", { key: screen.name }, corner, screen.main),
        screen.dock && h("div.dock", null, screen.dock),
        screen.foot && h("footer", null, screen.foot),
      ),
      invited && invited.prominent && invitation(invited),
      this.stepEffects.draw(screen.name),
      this.board.carried(),
      sheet,
      sheet && flash(session, true),
    ]);
    render(parts, root);
    followTextSize();
    fit(root);
    if (this.map.fit(root, shown)) this.redraw();
    keepFocus(root);
  }
}

/** @param {HTMLElement} root */
function keepFocus(root) {
  const sheet = /** @type {HTMLElement | null} */ (root.querySelector(".sheet"));
  if (sheet && !sheet.contains(document.activeElement)) sheet.focus();
}
