// The page's fixed words, from wording/web.py, in the browser's language.

/** @type {Record<string, string>} */
let words = {};

/** Resolves to the language chosen. */
export async function learnWords() {
  /** @type {Record<string, Record<string, string>>} */
  const all = await (await fetch("words.json")).json();
  const codes = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  const language = codes.find((code) => code in all) || "en";
  words = all[language];
  document.documentElement.lang = language;
  return language;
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
