// The sheet for a player's name, pawn, place and wonder.
import { button, sign } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { filled } from "../kit/intents.js";
import { NameField } from "../kit/name_field.js";
import { sender } from "../kit/offers.js";
import { pawnPicker, wonderPicker } from "../kit/pickers.js";
import { disc, nameOf } from "../kit/pieces.js";
import { say } from "../kit/words.js";

/**
 * @param {import("./corrections.js").Corrections} host
 * @param {number} number
 */
export function seatSheet(host, number) {
  const { session } = host;
  const { correct, name: was } = session.view.seats[number];
  const name = new NameField(session.redraw, was);
  /** @type {(label: string, change: Partial<Views.CorrectPlayer>) => void} */
  const send = (label, change) =>
    void (correct && session.send(filled(correct, change), { topic: "player", label }));
  const done = () => {
    if (name.changed) send(name.text || say("name"), { name: name.text });
    host.sheets.close("identity");
  };
  const draw = (/** @type {Views.View} */ { seats, order, corrections }) => {
    const player = seats[number];
    const swap = (/** @type {number} */ step) => {
      const other = order[(order.indexOf(number) + step + order.length) % order.length];
      const swapped = order.map((each) =>
        each === number ? other : each === other ? number : each,
      );
      const label = say("swap", { name: seats[other].name });
      const intent =
        corrections && corrections.reseat && filled(corrections.reseat, { order: swapped });
      return button(
        ".plain",
        `swap.${step}`,
        sender(session, "reseat", { label, intent }),
        { meaning: label },
        sign("swap"),
        label,
      );
    };
    return {
      title: [disc(player), nameOf(player)],
      body: [
        name.draw("name", say("name")),
        corrections && [
          pawnPicker(player, corrections, send),
          order.length > 2 && h("div.pair", null, swap(-1), swap(1)),
          wonderPicker({ wonder: player.wonder_key, side: player.side }, corrections.wonders, send),
        ],
      ],
      buttons: button(".gold", "done", done, null, say("done")),
    };
  };
  host.open("identity", draw, () => name.holdsOn());
}
