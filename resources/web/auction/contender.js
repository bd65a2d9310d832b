// A contender: their strength as a bar, and the coins that drop onto it.
import { button, sign } from "../kit/controls.js";
import { fontSize, h } from "../kit/dom.js";
import { disc, livery, nameOf, pawn } from "../kit/pieces.js";
import { say, signed } from "../kit/words.js";

/**
 * @param {Views.Contender} row
 * @param {Views.Auction} auction
 * @param {number} dropped
 */
function track(row, auction, dropped) {
  const { strength } = row;
  const bid = row.bid || 0;
  const beats = auction.verdict ? auction.verdict.beats : [];
  const coins = beats
    .filter((beat) => beat.coins < Math.min(bid, dropped))
    .map((beat) => h("i.drop", { vars: { at: strength - auction.low + beat.coins } }));
  const bar = h(
    "span.strength",
    { vars: { at: strength - auction.low }, class: { negative: strength < 0, guessed: row.guess } },
    h("span", null, row.strength_text),
    h("b", null, row.strength_figure),
  );
  return h("div.track", { "aria-hidden": "true" }, bar, coins);
}

/**
 * @param {Views.Seat} player
 * @param {Views.Contender} row
 * @param {Views.Auction} auction
 * @param {{dropped: number, told: boolean, mine: boolean, under: import("../kit/dom.js").Child, end: import("../kit/dom.js").Child}} parts
 */
export function contender(player, row, auction, { dropped, told, mine, under, end }) {
  const { verdict } = auction;
  const total = row.bid !== null && verdict && row.strength + Math.min(row.bid, dropped);
  const outcome =
    told && verdict && (row.top ? (verdict.winner === null ? "tied" : "won") : "lost");
  return h(
    "li.contender",
    { name: `row.${row.seat}`, vars: livery(player), class: { [outcome || "open"]: true, mine } },
    (told || !verdict) && h("span.unseen", null, row.summary),
    h("div.who", { "aria-hidden": "true" }, pawn(player), nameOf(player)),
    track(row, auction, dropped),
    h("div.under", { class: { fist: auction.real_coins.on && row.pad && row.pad.fist } }, under),
    h(
      "div.end",
      null,
      typeof total === "number"
        ? h("b.total.serif", { name: `total.${row.seat}` }, signed(total) + (row.guess ? "?" : ""))
        : end,
    ),
  );
}

/**
 * @param {Views.Contender} row
 * @param {boolean} told
 */
export const terms = (row, told) =>
  row.terms
    .filter((term) => told || term.key !== "bid")
    .map((term) => h("span.term", { class: { bid: term.key === "bid" } }, term.text));

/** @param {Views.Contender} row */
export const wax = (row) =>
  h(
    "span.wax",
    { role: "img", "aria-label": row.status_text, name: `sealed.${row.seat}` },
    sign("seal"),
  );

/**
 * The strength that a bid confirms, beside the control that makes the bid.
 * @param {Views.Contender} row
 * @param {() => void} correct
 */
export const ownStrength = (row, correct) =>
  button(
    ".raised.own",
    "strength",
    correct,
    { label: `${row.strength_spoken}. ${say("correct")}` },
    h("b", { class: { guess: row.guess } }, row.strength_text),
    h(
      "small",
      null,
      row.steppers.map((cell) => h("span", null, sign(cell.key), cell.text)),
    ),
  );

/**
 * Shields, stages and Defeats, a line of keys each.
 * @param {import("../frame/cells.js").Cells} cells
 * @param {Views.Contender} row
 * @param {number} width In pixels.
 * @param {Views.Cell[]} [shown]
 */
export function strengthKeys(cells, row, width, shown = row.steppers) {
  const room = Math.max(4, Math.floor(width / (3 * fontSize()) - 0.5));
  const line = (/** @type {Views.Cell} */ cell) =>
    cells.keys(row.seat, cell, cell.key === "defeats" ? Math.min(room, 6) : room);
  return h("div.strength-keys", null, shown.map(line));
}

/**
 * The short list beside a private pad.
 * @param {Views.View} view
 * @param {Views.Auction} auction
 * @param {number} bidder
 */
export function rivals({ seats }, { rows }, bidder) {
  const rival = (/** @type {Views.Contender} */ row) =>
    h(
      "li.rival",
      { key: row.seat, class: { mine: row.seat === bidder }, vars: livery(seats[row.seat]) },
      disc(seats[row.seat]),
      nameOf(seats[row.seat]),
      row.status === "sealed" && wax(row),
      h("small.purse", null, sign("coins"), seats[row.seat].figures.coins.text),
      h(
        "b",
        { role: "img", "aria-label": row.strength_spoken, class: { guess: row.guess } },
        row.strength_figure,
      ),
    );
  return h("ul.rivals", { class: { many: rows.length > 3 } }, rows.map(rival));
}
