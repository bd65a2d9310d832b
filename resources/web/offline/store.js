// The referee's folder lies in memory, and this keeps it in IndexedDB: all that has changed in one
// transaction, so that a kill leaves the old step or the new. docs/save-format.md has its form.

/**
 * @typedef {{path: string, content: Uint8Array, modified: number, changed: number}} Kept
 * @typedef {"full" | "refused" | "elsewhere"} Fault
 */

const NAME = "territoires";
const VERSION = 1;
// A transaction is whole or nothing, so a spare copy would only double what is stored.
const PASSING = /\.(lock|spare|tmp)$/;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("files", { keyPath: "path" });
      request.result.createObjectStore("writes");
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
const ended = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

export class Store {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    /** @type {IDBDatabase | null} */
    this.base = null;
    /** @type {Map<string, string>} By path, the stamp of each file as it was stored. */
    this.stored = new Map();
    /** @type {number | null} The last write, by any tab. Null if the store could not be read. */
    this.last = null;
  }

  /** @returns {Promise<Kept[]>} */
  async read() {
    try {
      this.base = await open();
      const reading = this.base.transaction(["files", "writes"]);
      const files = reading.objectStore("files").getAll();
      const last = reading.objectStore("writes").get("last");
      await ended(reading);
      this.last = last.result || 0;
      return files.result;
    } catch (_) {
      return []; // and `write` says so
    }
  }

  /**
   * @param {Pyodide.Files} disk
   * @param {Kept[]} files
   */
  unpack(disk, files) {
    disk.mkdirTree(this.folder);
    for (const { path, content, modified, changed } of files) {
      const place = `${this.folder}/${path}`;
      disk.mkdirTree(place.slice(0, place.lastIndexOf("/")));
      disk.writeFile(place, content);
      // The index, and the choice of a game to resume, go by both dates.
      Object.assign(disk.lookupPath(place, {}).node, { mtime: modified, ctime: changed });
    }
    this.stored = this.stamps(disk);
  }

  /**
   * @param {Pyodide.Files} disk
   * @param {Map<string, string>} found
   */
  stamps(disk, within = "", found = new Map()) {
    for (const name of disk.readdir(`${this.folder}/${within}`)) {
      if (name === "." || name === ".." || PASSING.test(name)) continue;
      const { mode, ino, size, mtime } = disk.stat(`${this.folder}/${within}${name}`);
      if (disk.isDir(mode)) this.stamps(disk, `${within}${name}/`, found);
      else found.set(within + name, `${ino} ${size} ${Number(mtime)}`);
    }
    return found;
  }

  /**
   * Resolves once the browser has stored the folder, or to why it has not.
   * @param {Pyodide.Files} disk
   * @param {boolean} always Even with nothing new, to take the store from any other tab.
   * @returns {Promise<Fault | undefined>}
   */
  async write(disk, always) {
    // Our settings and renames would take the place of those that could not be read.
    if (this.last === null) return "refused";
    const now = this.stamps(disk);
    const paths = new Set([...now.keys(), ...this.stored.keys()]);
    const changed = [...paths].filter((path) => now.get(path) !== this.stored.get(path));
    if (!changed.length && !always) return undefined;
    // Once more, since Safari drops a connection while its page is out of sight.
    const fault = await this.commit(disk, now, changed);
    return fault === "refused" ? this.commit(disk, now, changed) : fault;
  }

  /**
   * @param {Pyodide.Files} disk
   * @param {Map<string, string>} now
   * @param {string[]} changed
   * @returns {Promise<Fault | undefined>}
   */
  async commit(disk, now, changed) {
    let overtaken = false;
    try {
      this.base = this.base || (await open());
      const writing = this.base.transaction(["files", "writes"], "readwrite", {
        durability: "strict",
      });
      const [files, writes] = [writing.objectStore("files"), writing.objectStore("writes")];
      const [last, next] = [writes.get("last"), Math.random() + 1];
      last.onsuccess = () => {
        // A tab that slept while another took over must not write on waking.
        overtaken = last.result !== undefined && last.result !== this.last;
        if (overtaken) return writing.abort();
        // With no last write, the browser has cleared the store under us.
        for (const path of last.result === undefined ? now.keys() : changed) {
          if (now.has(path)) files.put(this.record(disk, path));
          else files.delete(path);
        }
        writes.put(next, "last");
      };
      await ended(writing);
      this.last = next;
      this.stored = now;
      return undefined;
    } catch (error) {
      if (this.base) this.base.close();
      this.base = null;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      return overtaken ? "elsewhere" : full ? "full" : "refused";
    }
  }

  /**
   * @param {Pyodide.Files} disk
   * @param {string} path
   * @returns {Kept}
   */
  record(disk, path) {
    const place = `${this.folder}/${path}`;
    const { mtime, ctime } = disk.stat(place);
    return { path, content: disk.readFile(place), modified: Number(mtime), changed: Number(ctime) };
  }
}
