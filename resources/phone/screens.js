// One function for each screen that the table may ask for. Each gives {main, dock}.
import { bidPad } from "./bid.js";
import { button, h, sign, when } from "./dom.js";

const name = (view, seat) => h("bdi.name", null, view.names[seat]);
const advice = (text) => h("p.advice", { role: "status" }, text);
const crest = () => h("img.crest", { src: "/page/icon.png", alt: "" });

export function notice(title, ...rest) {
  return { map: true, main: h("div.parchment.notice", null, crest(), h("h1", null, title), rest) };
}

function lobby(view, page) {
  const seat = (who, index) =>
    button(".seat", `seat.${index}`, !view.taken[index] && page.ready && (() => page.ask({ type: "claim", name: who })),
      { meaning: who }, page.pawn(index), name(view, index), view.taken[index] && h("small", null, SAY.taken));
  return {
    map: true,
    main: h("div.card.lobby", null, h("h1", null, SAY.who), view.names.map(seat),
      view.taken.includes(true) && h("p.note", null, SAY.reclaim)),
  };
}

function board(view, page) {
  const aimed = view.lands.find((land) => land.key === page.aim && land.send);
  const aim = (land) => () => { page.aim = land === aimed ? null : land.key; page.draw(); };
  const announce = (send) => page.ready && (() => { page.aim = null; page.ask(send); });
  const plaque = (land) => {
    const [coins, points] = land.tribute, held = land.holder !== null;
    return h(`div.land.${land.key}`, null,
      button(`.parchment.plaque${when(land === aimed, "aimed")}`, `land.${land.key}`, land.send && aim(land),
        { "aria-label": land.spoken, "aria-pressed": String(land === aimed) },
        h("span.title", null, land.title),
        h("span.due", null, h("span.coin", null, coins), points > 0 && h("span.laurel", null, points)),
        held ? page.pawn(land.holder) : h("span.socket"),
        h(`bdi.holder${when(held, "held")}`, null, land.who)),
      h("div.markers", { "aria-hidden": "true" }, land.announcers.map((seat) => page.pawn(seat))));
  };
  const { threat } = view;
  return {
    map: true,
    main: [h("div.lands", null, view.lands.map(plaque))],
    dock: [
      view.tribute && h("p.tribute", null, sign("coins"), view.tribute),
      aimed
        ? h("div.pair", null, button(".plain", "cancel", aim(aimed), {}, SAY.cancel),
            button(".gold", "announce", announce(aimed.send), { meaning: aimed.send }, aimed.offer))
        : threat
          ? h(`div.threat${when(threat.answered, "answered")}`, { role: "alert" }, h("p", null, threat.text),
              threat.send && button(".chosen", "defend", announce(threat.send), { meaning: threat.send }, SAY.defend))
          : advice(view.advice),
    ],
  };
}

function auction(view, page) {
  const row = (each) =>
    h(`li.row${when(each.seat === view.me, "mine")}`, null, page.pawn(each.seat),
      h("div.who", null, name(view, each.seat), h("small", null, each.detail)),
      each.sealed && h("span.wax", { role: "img", "aria-label": SAY.sealed }), h("b.figure", null, each.strength));
  const many = view.contenders.length > (view.bid ? 3 : 4);
  return {
    main: [
      h("div.stakes", null, h("h1", null, view.title), h("p.caption", null, SAY.strength)),
      h(`ul.rows${when(many, "many")}`, null, view.contenders.map(row)),
      view.bid && !many && h("p.note", null, view.advice),
      view.sealed && h("div.sealed", null, h("span.wax"), h("h2", null, SAY.sealed)),
    ],
    dock: view.bid ? bidPad(view.bid, page) : advice(view.advice),
    bare: Boolean(view.bid),
  };
}

function verdict(view, page) {
  const row = (each) =>
    h(`li.row${when(each.top, view.winner === null ? "tied" : "won")}`, null,
      h("span.unseen", null, each.spoken), page.pawn(each.seat),
      h("div.who", { "aria-hidden": "true" }, name(view, each.seat), h("small", null, each.detail)),
      h("span.coin", { "aria-hidden": "true" }, each.bid), h("b.figure", { "aria-hidden": "true" }, each.total));
  return {
    map: true,
    main: h("div.parchment.verdict", { role: "status" },
      view.winner !== null && view.rows.length < 3 && page.pawn(view.winner),
      h("h1", null, view.title), h("p.payment", null, view.payment),
      h("ul.rows", null, view.rows.map(row)), h("p", null, view.sequel)),
  };
}

function score(view, page) {
  const cells = () => page.view.lines?.flatMap((line) => line.cells) ?? [];
  const edit = (cell) => () => page.edit(cell.key, cells, true);
  const line = (each) => each.direct
    ? button(`.line.${each.kind}`, `cell.${each.cells[0].key}`, edit(each.cells[0]), {},
        h("bdi.name", null, each.label), h("b.box", null, each.cells[0].text || "–"))
    : h(`div.line.${each.kind}`, null, h("span.name", null, each.label), h("b.sum", null, each.points),
        h("div.parts", null, each.cells.map((cell) =>
          button(".part", `cell.${cell.key}`, edit(cell), {}, h("small", null, cell.label), h("b", null, cell.text || "–")))));
  return {
    main: [h("h1", null, SAY.column), h("div.lines", null, view.lines.map(line))],
    dock: h("p.total", { role: "status" }, SAY.total, h("b", null, view.total)),
  };
}

function results(view) {
  return {
    map: true,
    main: h("div.parchment.notice", null, h("h1", null, view.title),
      h("p.laurel.great", null, view.total), h("p", null, view.advice)),
  };
}

export const SCREENS = { waiting: () => notice(SAY.waiting), lobby, board, auction, verdict, score, results };
