// A name being typed in a sheet. Done saves it, the cross drops it, and a slip does neither.
import { h } from "./dom.js";
import { say } from "./words.js";

export class NameField {
  /**
   * @param {() => void} redraw
   * @param {string} was
   */
  constructor(redraw, was = "") {
    this.redraw = redraw;
    this.was = this.text = was;
    this.reminded = false;
  }

  get changed() {
    return this.text.trim() !== this.was;
  }

  holdsOn() {
    this.reminded = this.changed;
    this.redraw();
    return this.changed;
  }

  /**
   * @param {string} name
   * @param {string} label
   */
  draw(name, label) {
    const input = (/** @type {string} */ text) => {
      this.text = text;
      this.redraw();
    };
    const field = { name, placeholder: label, "aria-label": label, maxlength: 200 };
    return [
      h("input", { ...field, value: this.text, autocomplete: "off", control: { input } }),
      this.reminded && h("p.alert", { role: "alert" }, say("unfinishedName")),
    ];
  }
}
