// Runs the referee in Pyodide: territoires_gui/offline/host.py is its other half. It speaks as
// phones/hub.py does, and the page hears of a step only once the browser has stored it.
import { loadPyodide } from "../../python/pyodide.mjs";
import { Store } from "./store.js";

const FOLDER = "/Territoires";
const RETRY_MS = 3000;

/** @type {Pyodide.Files} */
let disk;
/** @type {Pyodide.Host} */
let host;
/** @type {import("./store.js").Fault | undefined} */
let fault;
let shown = "";
let retry = 0;
const store = new Store(FOLDER);

/** @param {object} message */
const tell = (message) => postMessage(JSON.stringify(message));

/** What a spreadsheet here splits a CSV on, as in export/separator.py. */
function separator() {
  const numbers = new Intl.NumberFormat();
  const swiss = /-(CH|LI)\b/.test(numbers.resolvedOptions().locale);
  return swiss || numbers.format(0.5).includes(",") ? ";" : ",";
}

/** @type {Pyodide.Browser} */
const browser = {
  folder: FOLDER,
  separator: separator(),
  after: (ms, timer) => setTimeout(() => inTurn(() => host.ring(timer)), ms),
  day: (year, month, day, language) =>
    // Ours is British English, which puts the day first.
    new Date(year, month - 1, day).toLocaleDateString(language === "en" ? "en-GB" : language, {
      day: "numeric",
      month: "short",
      year: "numeric",
    }),
  tenths: (value, language) =>
    value.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
};

async function load() {
  const python = new URL("../../python/", location.href).href;
  // If its WebAssembly cannot be fetched or run, Pyodide only warns, and then waits for ever.
  const refused = new Promise((_, reject) => {
    console.warn = (cause) => cause instanceof Error && reject(cause);
  });
  const loading = loadPyodide({ indexURL: python, env: { PYDANTIC_DISABLE_PLUGINS: "__all__" } });
  const [pyodide, code] = await Promise.all([
    Promise.race([loading, /** @type {Promise<never>} */ (refused)]),
    fetch(`${python}app.zip`).then((answer) => answer.arrayBuffer()),
  ]);
  tell({ type: "progress", done: 0.5 });
  // Nearly all that is made until the first view lives on: collecting would find nothing. The
  // host starts the collector again.
  pyodide.runPython("import gc; gc.disable()");
  pyodide.unpackArchive(code, "zip");
  const app = pyodide.pyimport("territoires_gui.web_app");
  tell({ type: "progress", done: 0.8 });
  disk = pyodide.FS;
  store.unpack(disk, await store.read());
  host = app.start(browser);
  fault = await store.write(disk, true);
}

/** @type {Promise<unknown>} */
let turns = load();
turns.catch((error) => tell({ type: "failed", cause: String(error) }));

/**
 * One change at a time, each stored and shown before the next. After an error, play goes on.
 * @param {() => string | void} change Gives the reply, if it is to an intent.
 * @param {number} [serial]
 */
function inTurn(change, serial) {
  turns = turns.then(async () => {
    let reply;
    try {
      reply = change();
    } catch (error) {
      report(error);
    }
    await publish().catch(report);
    const answer = {
      reply: reply ? JSON.parse(reply) : null,
      declined: reply ? null : "unreadable",
    };
    if (serial) tell({ type: "reply", serial, ...answer });
  });
  turns.catch(() => {}); // the page has been told that it did not load
}

/** @param {unknown} error */
function report(error) {
  console.error(error);
  tell({ type: "error" });
}

async function publish() {
  fault = await store.write(disk, Boolean(fault));
  clearTimeout(retry);
  if (fault) retry = setTimeout(() => inTurn(() => {}), RETRY_MS);
  const view = host.view(fault);
  if (view !== shown) postMessage(`{"type":"state","invitation":null,"view":${view}}`);
  shown = view;
}

onmessage = ({ data }) => {
  if (data.type === "intent")
    return inTurn(() => host.submit(JSON.stringify(data.intent)), data.serial);
  inTurn(() => {
    host.speak(data.language);
    if (shown) return;
    tell({ type: "welcome", role: "table", token: "", run: String(Math.random()), serial: 0 });
    host.launch(data.game);
  });
};
