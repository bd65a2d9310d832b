// What outlasts a reload. Where the browser blocks storage, it lasts as long as the page.

/** @template T */
export class Stored {
  /**
   * @param {"localStorage" | "sessionStorage"} where
   * @param {string} key
   * @param {T} otherwise
   */
  constructor(where, key, otherwise) {
    this.where = where;
    this.key = key;
    /** @type {T} */
    this.value = otherwise;
    try {
      const text = window[where].getItem(key);
      if (text !== null) this.value = typeof otherwise === "string" ? text : JSON.parse(text);
    } catch (_) {
      // Storage is blocked.
    }
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    try {
      window[this.where].setItem(
        this.key,
        typeof value === "string" ? value : JSON.stringify(value),
      );
    } catch (_) {
      // Storage is blocked.
    }
  }
}
