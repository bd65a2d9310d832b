// The private bid. The choice lives here alone, and reaches the page only while it is held to peek.
import { button, h, speak, when } from "./dom.js";

const MOST_COINS = 18; // past these, digits replace one coin for each amount
let digits = "", typing = false, peeking = false, auction = null;

export function forget() {
  [digits, typing, peeking] = ["", false, false];
  speak("");
}

// A choice never outlives its auction.
export function follow(bid) {
  const id = bid ? bid.send.auction : null;
  if (id !== auction) forget();
  auction = id;
}

// Where this phone last saw its bid sealed. It outlasts a reload, and holds no amount.
const SEALED = `sealed:${location.pathname}`;
let sealed = null;
try { sealed = JSON.parse(sessionStorage.getItem(SEALED)); } catch {}

export function remember(view) {
  if (view.sealed) sealed = { clock: view.clock, contest: view.contest };
  else if (view.screen !== "waiting" && view.clock !== sealed?.clock) sealed = null;
  try { sessionStorage.setItem(SEALED, JSON.stringify(sealed)); } catch {}
}

export const wasSealed = (view) => Boolean(sealed) && (view.contest ?? sealed.contest) === sealed.contest;

export function type(digit) {
  digits = String(Number((typing ? digits : "") + digit)).slice(0, 4);
  typing = true;
}

export function peek(held) {
  const changed = held !== peeking;
  peeking = held;
  return changed;
}

// For a screen reader, which cannot hold a button down.
export function sayAloud() {
  speak(digits);
  setTimeout(() => speak(""), 1000);
}

export function bidPad(bid, page) {
  const count = bid.most - bid.least + 1, byDigits = count > MOST_COINS;
  const key = (classes, name, text, change, label) =>
    button(classes, name, () => { change(); page.draw(); }, { meaning: auction, "aria-label": label }, text);
  const keys = byDigits
    ? [..."1234567890"].map((digit) => key(".key.secret", `digit.${digit}`, digit, () => type(digit)))
        .concat(key(".key.secret.erase.wide", "erase", "", forget, SAY.erase))
    : Array.from({ length: count }, (_, index) => String(bid.least + index)).map((value) =>
        key(".coin.secret", `coin.${value}`, value, () => { [digits, typing] = [value, false]; }));
  const seal = () => {
    const coins = Number(digits);
    forget();
    page.ask({ ...bid.send, coins });
  };
  const shown = peeking && digits;
  return [
    h(`div.bid-pad${when(byDigits, "digits")}${when(count <= 8, "few")}`, null, keys),
    // On both sides, since the finger that holds hides the middle.
    button(`.peek.secret${when(shown, "shown")}`, "peek", digits && (() => {}), {},
      h("b", null, shown || " "), h("span", null, digits ? SAY.peek : byDigits ? bid.range : SAY.choose), h("b", null, shown || " ")),
    button(".gold", "seal", digits && page.ready && seal, { meaning: auction }, SAY.seal),
  ];
}
