// A screen that lies flat: what is meant for a player lies at their edge, and faces them. As in the
// setting `mat_places`, a place runs from 0 to 1 clockwise, a quarter for each side: bottom, left,
// top, right.
import { fontSize, h } from "../kit/dom.js";
import { filled } from "../kit/intents.js";
import { isFlat } from "../kit/looks.js";

/**
 * @typedef {import("../kit/dom.js").Child} Child
 * @typedef {import("../kit/touch.js").Point} Point
 */

const SIDES = [0, 1, 2, 3];
const REACH = 7; // in rem: how near an edge a mat must be dropped

const sideAt = (/** @type {number} */ place) => Math.floor(place * 4) % 4;
const isLong = (/** @type {number} */ side) => side % 2 === Number(innerHeight > innerWidth);

/** @param {number[]} places */
const haveRoom = (places) =>
  SIDES.every(
    (side) => places.filter((each) => sideAt(each) === side).length <= (isLong(side) ? 3 : 2),
  );

/** @param {number} players */
function usualPlaces(players) {
  const ends = players > 2 ? 1 : 0;
  const [near, far] = [Math.ceil(players / 2) - ends, Math.floor(players / 2) - ends];
  const counts = isLong(0) || players < 5 ? [near, ends, far, ends] : [ends, near, ends, far];
  return counts.flatMap((count, side) =>
    Array.from({ length: count }, (_, index) => (side + (index + 0.5) / count) / 4),
  );
}

/**
 * By seat. Places kept from another game go to the seats in this one's order.
 * @param {Views.View} view
 */
function placesOf({ order, evening }) {
  const kept = evening ? evening.mat_places : [];
  const usable = kept.length > 0 && haveRoom(kept);
  const ring = usable ? [...kept].sort((a, b) => a - b) : usualPlaces(order.length);
  const first = usable ? ring.indexOf(kept[order[0]]) : 0;
  return order.map((_, seat) => ring[(first + order.indexOf(seat)) % ring.length]);
}

/**
 * The quarter turns that make something face this seat. The Free City has no side.
 * @param {Views.View} view
 * @param {number} seat
 */
export const sideOf = (view, seat) => (isFlat() ? sideAt(placesOf(view)[seat] || 0) : 0);

/**
 * @param {Views.View} view
 * @param {Child[]} cards By seat.
 * @param {Child} corner The table's own controls, which both long sides get.
 */
export function edges(view, cards, corner) {
  const places = placesOf(view);
  const clockwise = view.order.filter((seat) => cards[seat]).sort((a, b) => places[a] - places[b]);
  return [2, 1, 3, 0].map((side) => {
    const here = clockwise.filter((seat) => sideAt(places[seat]) === side);
    return h(
      "div.edge",
      { key: side, "data-side": side },
      h(
        "div.places",
        null,
        here.map((seat) => h("div.at", { key: seat, name: `place.${seat}` }, cards[seat])),
      ),
      side % 2 === 0 && corner,
    );
  });
}

/**
 * Turning takes no room in a layout, so the middle is told how deep each edge is.
 * @param {HTMLElement} page
 */
export function measureEdges(page) {
  for (const side of [0, 2, 1, 3]) {
    const edge = /** @type {HTMLElement | null} */ (
      page.querySelector(`.edge[data-side="${side}"]`)
    );
    if (edge) page.style.setProperty(`--edge-${side}`, `${edge.offsetHeight}px`);
  }
}

/**
 * @param {number} side
 * @param {Point} at
 */
function placeOn(side, { x, y }) {
  const [across, down] = [x / innerWidth, y / innerHeight];
  const along = [1 - across, 1 - down, across, down][side];
  return (side + Math.max(0, Math.min(along, 0.999))) / 4;
}

/**
 * Drops a mat there. Passing a neighbour's corrects the seating.
 * @param {import("../link/session.js").Session} session
 * @param {number} moved
 * @param {Point} at
 */
export function slide(session, moved, at) {
  const { view } = session;
  const { order, seats, evening, corrections } = view;
  const away = [innerHeight - at.y, at.x, at.y, innerWidth - at.x];
  if (!evening || Math.min(...away) > REACH * fontSize()) return;
  const places = placesOf(view).map((place, seat) => {
    if (seat === moved) return placeOn(away.indexOf(Math.min(...away)), at);
    const { left, top, width, height } = /** @type {Element} */ (
      document.querySelector(`[data-name="place.${seat}"]`)
    ).getBoundingClientRect();
    return placeOn(sideAt(place), { x: left + width / 2, y: top + height / 2 });
  });
  const after = (/** @type {number} */ seat) => (places[seat] - places[order[0]] + 1) % 1;
  const clockwise = [...order].sort((a, b) => after(a) - after(b));
  const about = { topic: "mats", label: seats[moved].name };
  // On a full side it takes a neighbour's place, and the others shift.
  if (haveRoom(places)) session.send(filled(evening.move_mats, { places }), about);
  if (corrections && corrections.reseat && String(clockwise) !== String(order))
    session.send(filled(corrections.reseat, { order: clockwise }), about);
}
