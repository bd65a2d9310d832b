// A keyboard, or a television's remote control.
import { named } from "../kit/dom.js";
import { pressByKey } from "../kit/touch.js";

/**
 * @param {import("./sheets.js").Sheets} sheets
 * @param {(key: string) => boolean} elsewhere Takes the keys while no sheet is open.
 */
export function followKeys(sheets, elsewhere) {
  addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
  addEventListener("keydown", (event) => {
    const { top } = sheets;
    const { target } = event;
    // A French keyboard's top row gives "&é" unless Shift is down.
    const plain = !event.shiftKey && !event.altKey && event.key !== "*";
    const digit = plain && /^Digit(\d)$/.exec(event.code);
    const key = digit ? digit[1] : event.key;
    if (key === "Tab") document.body.classList.add("keyboard");
    // A button that a finger pressed keeps the focus, but Enter is not meant for it.
    const onButton =
      target instanceof HTMLButtonElement && document.body.classList.contains("keyboard");
    const typing = target instanceof HTMLInputElement;
    // AltGr and a Mac's Option key type characters, which a number pad must not lose.
    const composed = event.altKey && /^[^a-z\d]$/i.test(key);
    if (!composed && (event.ctrlKey || event.metaKey)) {
      if (key.toLowerCase() !== "z" || top || typing) return;
      pressByKey(named(event.shiftKey ? "redo" : "undo"));
    } else if ((event.altKey && !composed) || (onButton && (key === "Enter" || key === " ")))
      return;
    else if (key === "Escape" && top) sheets.leave();
    else if (key === "Escape" && named("back")) pressByKey(named("back"));
    else if (key === "Enter" && typing && !top) nextField(target);
    else if (key === "Enter") {
      const gold = document.querySelector(
        top ? ".sheet .gold" : ".dock .gold, .dock .usual, .welcome .gold, [data-name=fullscreen]",
      );
      if (!event.repeat) pressByKey(gold);
    } else if (typing || event.repeat) return;
    else if (!(top ? top.keyDown && top.keyDown(key) : elsewhere(key))) return;
    event.preventDefault();
  });
}

/** @param {HTMLInputElement} field */
function nextField(field) {
  const fields = [
    .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#app input")),
  ];
  const next = fields[fields.indexOf(field) + 1];
  if (next) next.focus();
  else field.blur();
}
