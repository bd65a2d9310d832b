// Our own number pad, for a figure or a cell of the score pad. The table does the sums.
import { button, h, sign, when } from "./dom.js";

const LONGEST = 40;

export class Editor {
  // `cells()` gives those that are on the page now, since the table may change them meanwhile.
  constructor(page, key, cells, onward = false) {
    Object.assign(this, { page, cells, onward });
    this.moveTo(key);
  }

  get cell() {
    return this.cells().find((cell) => cell.key === this.key);
  }

  moveTo(key) {
    Object.assign(this, { key, typed: null, relative: false, fault: "" });
  }

  type(character) {
    // "+3" adds three coins to however many there are by the time it is sent.
    if (this.typed === null) this.relative = "+−".includes(character) && this.key !== "purse";
    const from = this.typed ?? "";
    if (from.length < LONGEST) this.change(from + character);
  }

  erase() {
    const rest = (this.typed ?? "").slice(0, -1), untouched = this.relative && !rest;
    if (untouched) this.relative = false;
    this.change(untouched ? null : rest);
  }

  change(typed) {
    Object.assign(this, { typed, fault: "" });
    this.page.draw();
  }

  following() {
    const cells = this.cells();
    const later = cells.slice(cells.findIndex((cell) => cell.key === this.key) + 1);
    return this.onward && later.find((cell) => !cell.aside);
  }

  submit(goOn, typed = this.typed) {
    const next = goOn && this.following();
    const leave = () => (next ? this.moveTo(next.key) : this.page.closeSheet());
    if (typed === null || (typed === "" && !this.cell.clears)) {
      leave();
      this.page.draw();
    } else {
      const { send } = this.cell;
      this.page.ask({ ...send, typed, relative: this.relative || undefined }, leave, (fault) => {
        if (!this.page.shows(this)) return this.page.warn(fault);
        // A number that only crossed with the end of a turn needs no typing again.
        if (this.cell.send.turn === send.turn) this.moveTo(this.key);
        this.fault = fault;
      });
    }
  }

  draw() {
    const { cell, page } = this;
    if (!cell) return null;
    const key = (text, name = text) => button(".key", `pad.${name}`, page.ready && (() => this.type(text)), {}, text);
    const finish = (classes, name, text, goOn) =>
      button(classes, name, page.ready && (() => this.submit(goOn)), { meaning: "" }, text);
    const choices = () => h("div.choices", null, cell.choices.map((text, value) =>
      button(`.key${when(text === cell.text, "chosen")}`, `pad.${value}`,
        page.ready && (() => this.submit(true, String(value))), { meaning: cell.key }, text)));
    const pad = () => [
      h(`output.typed${when(this.typed === null, "untouched")}`, null, h("span", null, (this.relative ? cell.text + this.typed : this.typed ?? cell.text) || "\u00a0")),
      h("div.pad", null,
        [..."123"].map((digit) => key(digit)),
        button(".key.erase", "pad.erase", page.ready && (() => this.erase()), { "aria-label": SAY.erase }),
        [..."456"].map((digit) => key(digit)), key("−", "minus"),
        [..."789"].map((digit) => key(digit)), key("+", "plus"), key("0"),
        this.following()
          ? [finish(".plain", "done", SAY.done, false), finish(".gold.wide", "next", SAY.next, true)]
          : finish(".gold.wider", "done", SAY.done, false)),
    ];
    return page.sheet([cell.sign && sign(cell.sign), cell.label],
      h(`p.note${when(this.fault, "alert")}`, { role: "status" }, this.fault || cell.hint),
      cell.choices ? choices() : pad());
  }
}
