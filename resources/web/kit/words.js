// The page's fixed words, from wording/web.py, in the language chosen here or the browser's.
import { Stored } from "./storage.js";

/** @type {Record<string, Record<string, string>>} */
let all = {};
/** @type {Record<string, string>} */
let words = {};
const chosen = new Stored("localStorage", "language", "");

export async function learnWords() {
  all = await (await fetch("words.json")).json();
  takeUpLanguage();
}

function takeUpLanguage() {
  words = all[language()];
  document.documentElement.lang = language();
}

export function language() {
  const codes = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  return [chosen.value, ...codes].find((code) => code in all) || "en";
}

export const languages = () =>
  Object.keys(all).map((code) => ({ code, name: all[code]["ownName"], on: code === language() }));

/** @param {string} code */
export function chooseLanguage(code) {
  chosen.set(code);
  takeUpLanguage();
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const say = (key, values = {}) =>
  words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * With a true minus sign.
 * @param {number | string} number
 */
export const signed = (number) => String(number).replace(/-/g, "−");

/**
 * For a screen reader alone.
 * @param {string} text
 */
export function speak(text) {
  /** @type {HTMLElement} */ (document.getElementById("voice")).textContent = text;
}
