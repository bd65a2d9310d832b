// A player's phone. The table sends what to show and the messages that may be sent back.
import * as bid from "./bid.js";
import { button, h, press, show, sign, when } from "./dom.js";
import { Editor } from "./editor.js";
import { notice, SCREENS } from "./screens.js";

const TOKEN = `token:${location.pathname.toLowerCase().replace(/\W/g, "")}`;
const root = document.getElementById("app");
let token = "", pawns = [], trouble = "connecting", warning = "", fading = null;
let pending = null; // the one request that has no answer yet; it is sent again after a drop
let sheet = null; // an Editor, or anything else with draw()

// With storage blocked, the seat still lasts as long as the page.
try { token = localStorage.getItem(TOKEN) || ""; } catch {}

const page = {
  view: null,
  aim: null,
  draw,
  warn,
  shows: (editor) => editor === sheet,
  get ready() { return !trouble && !pending; },
  pawn: (seat) => h("img.pawn", { src: pawns[seat], alt: "" }),

  ask(message, granted = () => {}, refused = warn) {
    pending = { message: { ...message, id: crypto.getRandomValues(new Uint32Array(2)).join("-") }, granted, refused };
    link.send(pending.message);
    warn("");
    draw();
  },

  edit(key, cells, onward) {
    openSheet(new Editor(page, key, cells, onward));
  },

  closeSheet() {
    sheet = null;
  },

  sheet(title, ...parts) {
    const close = () => { sheet = null; draw(); };
    return h("div.scrim", null, h("div.card.sheet", { role: "dialog", "aria-modal": "true", "aria-labelledby": "asked", tabindex: -1 },
      h("div.heading", null, h("h2", { id: "asked" }, title), button(".plain.close", "close", close, { "aria-label": SAY.close })),
      parts));
  },
};

function warn(text) {
  warning = text;
  clearTimeout(fading);
  if (text) fading = setTimeout(() => { warning = ""; draw(); }, 8000);
}

function openSheet(opened) {
  sheet = opened;
  draw();
  root.querySelector(".sheet")?.focus();
}

function seatSheet() {
  const { view } = page;
  return page.sheet([page.pawn(view.me), h("bdi", null, view.names[view.me])], h("div.pair", null,
    button(".plain", "leave", page.ready && (() => page.ask({ type: "leave" })), { meaning: "" }, SAY.leave),
    button(".gold", "stay", () => press("close"), { meaning: "" }, SAY.stay)));
}

function header(view) {
  return h("header", null,
    button(".me", "me", () => openSheet({ draw: seatSheet }), { "aria-haspopup": "dialog" }, page.pawn(view.me), h("bdi.name", null, view.names[view.me])),
    h("div.clock", null, h("b", null, view.clock), h("small", null, view.hand)));
}

function figures(view) {
  const cells = () => (page.view.lock ? [] : page.view.figures ?? []);
  const edit = (cell) => () => (view.lock ? (warn(view.lock), draw()) : page.edit(cell.key, cells));
  return h(`div.figures${when(view.lock, "locked")}${when(view.check, "spelt")}`, null, view.figures.map((cell) =>
    button("", `figure.${cell.key}`, edit(cell), { "aria-label": `${cell.label} ${cell.text}` },
      sign(cell.sign), h("b", null, cell.text), view.check && h("small", null, cell.label))));
}

function news(view) {
  const lost = view.news || (bid.wasSealed(view) && view.unsealed);
  return h("div.news", { role: "status" },
    lost && h("p.lost", null, lost), view.tokens && h("p", null, sign("shields"), view.tokens));
}

function screen() {
  if (trouble === "wrong" || trouble === "stopped") return notice(SAY[trouble], h("p", null, SAY.rescan));
  if (trouble === "elsewhere") return notice(SAY.elsewhere, button(".gold", "here", link.connect, {}, SAY.here));
  if (!page.view) return notice(SAY[trouble === "locked" ? trouble : "connecting"]);
  return SCREENS[page.view.screen](page.view, page);
}

function draw() {
  const { view } = page, seated = view?.me !== undefined;
  const { main, dock, map, bare } = screen();
  const over = sheet?.draw();
  if (!over) sheet = null;
  const alert = view && (trouble ? SAY[trouble] : warning);
  const strip = seated && !bare && !view.over && figures(view);
  // Each part keeps its place, shown or not, so that the others are mended and not replaced.
  show(root,
    h(`div.screen${when(bare, "bidding")}`, { inert: Boolean(over), "data-screen": view?.screen ?? "none" },
      seated && !alert ? header(view) : h("header", { hidden: true }),
      news(view ?? {}),
      h(`main${when(map, "map")}`, { "data-key": view?.screen }, main),
      h("footer", { hidden: !dock && !strip }, h("div.dock", null, dock), strip)),
    over || h("div", { hidden: true }),
    h("p.toast", { role: "alert", hidden: !alert }, alert));
  hintAtMore();
}

function hintAtMore() {
  const main = root.querySelector("main");
  document.body.classList.toggle("more", main.scrollHeight - main.scrollTop - main.clientHeight > 12);
}

const HEARD = {
  token(message) {
    token = message.token;
    try { localStorage.setItem(TOKEN, token); } catch {}
  },

  pawns(message) {
    pawns = message.pawns;
  },

  view(view) {
    const before = page.view;
    const moved = view.screen !== before?.screen || view.clock !== before?.clock;
    if (moved && (page.aim || sheet?.key === "purse")) {
      if (!pending) warn(SAY.late);
      page.aim = null;
      if (sheet?.key === "purse") sheet = null;
    }
    if (view.bid && !before?.bid && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    bid.follow(view.bid);
    bid.remember(view);
    [page.view, trouble] = [view, ""];
    if (!(sheet instanceof Editor)) {
      if (moved || (view.bid && !before?.bid)) sheet = null;
    } else if (!sheet.cell) {
      // A pad stays open for as long as its number can be changed. If it was sent, the answer will tell.
      if (!pending) warn([sheet.typed !== null && SAY.unsaved, view.lock || SAY.moved].filter(Boolean).join(" "));
      sheet = null;
    }
  },

  answer({ id, refusal, ask }) {
    if (id !== pending?.message.id) return;
    const { granted, refused } = pending;
    pending = null;
    if (refusal) refused(refusal);
    else if (ask) page.edit(ask.key, () => [ask]);
    else granted();
  },
};

const link = new Link({
  opened() {
    link.send({ type: "hello", language: LANGUAGE, token });
    if (pending) link.send(pending.message);
  },
  heard(message) {
    if (!message.type) return;
    HEARD[message.type](message);
    if (message.type !== "pawns") draw();
  },
  closed(why) {
    trouble = why;
    if (["wrong", "stopped", "elsewhere"].includes(why)) [page.view, sheet, pending] = [null, null, null];
    draw();
  },
});

const keyAt = (event) => event.target.closest?.("button")?.dataset.key;
const peek = (held) => bid.peek(held) && draw();

root.addEventListener("click", (event) => {
  if (keyAt(event) === "peek" && event.detail === 0) bid.sayAloud();
  press(event.target.matches(".scrim") ? "close" : keyAt(event));
});
root.addEventListener("pointerdown", (event) => peek(keyAt(event) === "peek"));
root.addEventListener("scroll", hintAtMore, true);
addEventListener("resize", hintAtMore);
document.fonts.addEventListener("loadingdone", hintAtMore);
root.addEventListener("contextmenu", (event) => event.preventDefault());
// Safari shows :active only on a page that listens to touches.
root.addEventListener("touchstart", () => {}, { passive: true });
for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(name, () => peek(false));
document.addEventListener("visibilitychange", () => { bid.forget(); draw(); });

addEventListener("keydown", (event) => {
  const { key } = event, digit = /^\d$/.test(key), onButton = Boolean(keyAt(event));
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (sheet) {
    const names = { "+": "pad.plus", "-": "pad.minus", Backspace: "pad.erase", Escape: "close" };
    if (key === "Enter" && !onButton) press(sheet.following?.() ? "next" : "done");
    else press(digit ? `pad.${key}` : names[key]);
  } else if (page.view?.bid) {
    if (digit && !event.repeat) bid.type(key);
    else if (key === "Backspace") bid.forget();
    else if (key === "Enter" && !onButton) press("seal");
    else if (key === " " && (!onButton || keyAt(event) === "peek")) bid.peek(true);
    draw();
  }
});

draw();
