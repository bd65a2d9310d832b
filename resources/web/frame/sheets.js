// What lies over the screen: one sheet above another. Only the topmost can be reached.
import { button, iconButton } from "../kit/controls.js";
import { h, named } from "../kit/dom.js";
import { GUARD } from "../kit/guards.js";
import { isFlat } from "../kit/looks.js";
import { pressByKey } from "../kit/touch.js";
import { say } from "../kit/words.js";

/**
 * @typedef {import("../kit/dom.js").Child} Child
 * @typedef {{title: Child, body: Child, buttons?: Child}} Parts
 * @typedef {object} Sheet
 * @property {string} name
 * @property {() => Parts | null} draw Null once it is moot.
 * @property {() => boolean} [holdsOn] Asked before Back or a tap outside closes it.
 * @property {boolean} [busy] Fingers are at work in it, so a question waits underneath.
 * @property {() => boolean} [idle] Though busy, it has nothing under way just now.
 * @property {boolean} [lasting] It stays when the game goes.
 * @property {number} [side] That it faces on a flat table, if not that of the tap that opened it.
 * @property {() => void} [closed]
 * @property {(key: string) => boolean} [keyDown] True if the key was its own.
 */

export class Sheets {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    /** @type {Sheet[]} */
    this.stack = [];
    this.side = 0; // of the last tap
    /** @type {WeakMap<Sheet, number>} */
    this.sides = new WeakMap();
    addEventListener("popstate", () => {
      // A swipe from the edge must not take the common board away: it only opens the menu.
      if (this.top) this.leave();
      else pressByKey(named("back") || named("menu"));
      redraw();
    });
    addEventListener("pointerdown", ({ target }) => {
      const turned = target instanceof Element && target.closest("[data-side]");
      this.side = turned ? Number(turned.getAttribute("data-side")) : 0;
    });
  }

  /** @returns {Sheet | undefined} */
  get top() {
    return this.stack[this.stack.length - 1];
  }

  /** @param {Sheet} sheet */
  open(sheet) {
    this.stack = [...this.stack.filter((each) => each.name !== sheet.name), sheet];
    this.sides.set(sheet, this.side);
    this.catchBack();
    this.redraw();
  }

  /**
   * Opens it under any sheet in which fingers are at work, unless it is open already.
   * @param {Sheet} sheet
   */
  queue(sheet) {
    if (this.stack.some((each) => each.name === sheet.name)) return;
    const busy = this.stack.findIndex((each) => each.busy && !(each.idle && each.idle()));
    if (busy < 0) this.open(sheet);
    else this.stack.splice(busy, 0, sheet);
  }

  /** @param {string} name */
  close(name) {
    const sheet = this.stack.find((each) => each.name === name);
    this.stack = this.stack.filter((each) => each !== sheet);
    if (sheet && sheet.closed) sheet.closed();
    this.redraw();
  }

  /**
   * A sheet that is `lasting` only waits out of sight: it is not told that it has closed.
   * @param {(sheet: Sheet) => boolean} stays
   */
  keepOnly(stays) {
    const going = this.stack.filter((each) => !stays(each));
    this.stack = this.stack.filter(stays);
    for (const sheet of going) if (sheet.closed && !sheet.lasting) sheet.closed();
  }

  /** By a gesture that may be a slip. */
  leave() {
    const { top } = this;
    if (top && !(top.holdsOn && top.holdsOn())) this.close(top.name);
    if (this.top) this.catchBack();
  }

  /** With a step of its own in the history, Back stays on the page. */
  catchBack() {
    if (!history.state) history.pushState("sheet", "");
  }

  draw() {
    for (let sheet = this.top; sheet; sheet = this.top) {
      const parts = sheet.draw();
      if (parts) return this.frame(sheet, parts);
      this.close(sheet.name);
    }
    return null;
  }

  /**
   * @param {Sheet} sheet
   * @param {Parts} parts
   */
  frame(sheet, { title, body, buttons }) {
    const id = "sheet-title";
    const dialog = { role: "dialog", "aria-modal": "true", "aria-labelledby": id, tabindex: -1 };
    const { side = this.sides.get(sheet) } = sheet;
    return h(
      "div.layer",
      { key: sheet.name, "data-side": isFlat() && side },
      h("div.scrim", { name: "outside", control: { press: () => this.leave(), guard: GUARD } }),
      h(
        "div.sheet",
        { ...dialog, name: `sheet.${sheet.name}` },
        h(
          "div.heading",
          null,
          h("h2", { id }, title),
          iconButton("close", "close", say(sheet.busy ? "cancel" : "close"), () =>
            this.close(sheet.name),
          ),
        ),
        h("div.content.scroll", null, body),
        buttons && h("div.buttons", null, buttons),
      ),
    );
  }

  /**
   * Its words never change once it is shown.
   * @param {{text: string, yes: string, no: string, confirms?: boolean} & Partial<Sheet>} words
   * @param {(yes: boolean) => void} answered By a button: leaving the sheet is no answer.
   * @param {() => boolean} stands
   * @param {() => void} [closed] However it is left, after any answer.
   */
  ask({ text, yes, no, confirms, side, lasting }, answered, stands, closed) {
    const name = `question:${text}`;
    const answer = (/** @type {boolean} */ agreed) => () => {
      answered(agreed);
      this.close(name);
    };
    const buttons = [
      button(".plain", "no", answer(false), null, no),
      button(confirms ? ".plain" : ".gold", "yes", answer(true), null, yes),
    ];
    // A heading cannot scroll, so it takes only the first line.
    const [title, ...lines] = text.split("\n");
    const body = lines.map((line) => h("p", null, line));
    const draw = () => (stands() ? { title, body, buttons } : null);
    this.queue({ name, draw, closed, side, lasting, busy: true });
  }
}
