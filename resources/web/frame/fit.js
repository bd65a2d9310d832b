// Makes a screen or a sheet fit: styles/tight.css gives up a little more at each level.
import { fontSize } from "../kit/dom.js";
import { fitNames } from "../kit/pieces.js";
import { measureEdges } from "./round_table.js";

const LEVELS = ["1", "2", "3", "4"];
const LEAST_MAP = 9; // in rem

/**
 * By layout alone: `scrollHeight` would count what an animation has just thrown out.
 * @param {HTMLElement} box
 */
function overflows(box) {
  const inFlow = /** @type {HTMLElement[]} */ ([...box.children]).filter(
    (child) => child.offsetParent === box,
  );
  const foot = (/** @type {HTMLElement} */ child) =>
    child.offsetTop + child.offsetHeight + parseFloat(getComputedStyle(child).marginBottom);
  return inFlow.some((child) => child.offsetTop < -1 || foot(child) > box.clientHeight + 1.5);
}

/** @param {HTMLElement} page */
function cramped(page) {
  measureEdges(page);
  const wide = (/** @type {Element} */ edge) => edge.scrollWidth > edge.clientWidth + 1;
  if ([...page.querySelectorAll(".places")].some(wide)) return true;
  const map = page.matches("[data-screen=board]") && page.querySelector("main");
  /** @type {NodeListOf<HTMLElement>} */
  const parts = page.querySelectorAll("main, .middle, .dock, .dock > .words, .content");
  return (map && map.clientHeight < LEAST_MAP * fontSize()) || [page, ...parts].some(overflows);
}

/** @param {HTMLElement} root */
export function fit(root) {
  for (const page of /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll(".screen, .sheet")
  )) {
    if (page.dataset.fitted !== page.dataset.screen) page.scrollTop = 0;
    if (page.dataset.screen) page.dataset.fitted = page.dataset.screen;
    // Looser styles make it longer or shorter for a moment, which must not lose the reader's place.
    const places = [page, ...page.querySelectorAll(".scroll")].map((each) => ({
      each,
      top: each.scrollTop,
    }));
    page.dataset.tight = "";
    // A page round the game is a list, which scrolls.
    for (const level of page.matches(".page:not([data-screen=home])") ? [] : LEVELS) {
      if (!cramped(page)) break;
      page.dataset.tight += ` ${level}`;
    }
    measureEdges(page);
    for (const { each, top } of places) if (each.scrollTop !== top) each.scrollTop = top;
  }
  fitNames();
  hintAtMore();
}

export function hintAtMore() {
  for (const each of document.querySelectorAll(".scroll, .screen, .sheet, .dock, footer")) {
    const scrolls = /auto/.test(getComputedStyle(each).overflowY);
    const below = scrolls ? each.scrollHeight - each.clientHeight : 0;
    each.toggleAttribute(
      "data-scrolls",
      below > 0 || (scrolls && each.scrollWidth > each.clientWidth),
    );
    each.toggleAttribute("data-more", below - each.scrollTop > 12);
  }
}
