// How a shared screen looks and sounds. Beside a computer, a tablet has settings of its own.
import { Stored } from "./storage.js";

/** The page runs the referee itself. */
export const ALONE = document.documentElement.hasAttribute("data-alone");

export const looks = { large_text: false, reduced_motion: false, sound: false, tabletop: false };

/** @typedef {keyof typeof looks} Look */

const own = new Stored("localStorage", "looks", { ...looks });

/** @param {Views.EveningView | null} evening */
export function followLooks(evening) {
  for (const key of /** @type {Look[]} */ (Object.keys(looks))) {
    looks[key] = Boolean(evening && (ALONE ? evening.settings[key].on : own.value[key]));
  }
  document.documentElement.classList.toggle("calm", looks.reduced_motion);
}

/** @param {Look} key */
export const toggleOwn = (key) => own.set({ ...own.value, [key]: !own.value[key] });

/** A phone's screen has no room for a verdict on its map, for figures under it, or to lie flat. */
export const isSmall = () => innerWidth < 600 || innerHeight < 540;

export const isFlat = () => looks.tabletop && !isSmall();
