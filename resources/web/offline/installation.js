// The site as an app on this device: kept for use with no network, installed, and updated.

const [EDITION] = document.baseURI.split("/").slice(-2);
const SCOPE = new URL("..", document.baseURI).href;

/** The names of the caches that hold a whole edition, oldest first: see service_worker.js. */
async function editions() {
  const whole = [];
  for (const cacheName of await caches.keys()) {
    if (await caches.match(SCOPE, { cacheName })) whole.push(cacheName);
  }
  return whole;
}

export class Installation {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.kept = false; // it opens with no network
    this.asked = false;
    /** @type {string[]} The caches that stand before a newer edition's. */
    this.outdated = [];
    /** @type {(() => void) | null} */
    this.install = null;
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.install = () => {
        /** @type {Event & {prompt: () => void}} */ (event).prompt();
        this.install = null;
        redraw();
      };
      redraw();
    });
  }

  get installed() {
    return matchMedia("(display-mode: standalone), (display-mode: minimal-ui)").matches;
  }

  /** WebKit clears a site after seven days of use without a visit, unless it is installed. */
  get mayBeCleared() {
    return navigator.vendor.startsWith("Apple") && !this.installed;
  }

  /**
   * On a first visit, resolves once the site is kept or cannot be, so that nothing is fetched twice.
   * @param {(done: number) => void} progress
   */
  async keep(progress) {
    const { serviceWorker } = navigator;
    if (!serviceWorker) return;
    serviceWorker.oncontrollerchange = () => this.look();
    const registering = serviceWorker.register(`${SCOPE}service_worker.js`).catch(() => null);
    const installing = !serviceWorker.controller && (await registering);
    const worker = installing && installing.installing;
    if (worker) {
      const channel = new BroadcastChannel(SCOPE);
      channel.onmessage = ({ data }) => progress(data);
      await new Promise((resolve) => {
        worker.onstatechange = () => /activated|redundant/.test(worker.state) && resolve(null);
      });
      channel.close();
    }
    this.look();
  }

  async look() {
    const whole = await editions().catch(() => []);
    const { controller } = navigator.serviceWorker;
    if (!whole.length && controller) controller.postMessage("keep");
    const newest = whole.pop();
    this.kept = Boolean(newest);
    this.outdated = newest && !newest.endsWith(EDITION) ? whole : [];
    this.redraw();
  }

  /** Once there is a game to keep, since some browsers put the question to the user. */
  askToLast() {
    if (this.asked || !navigator.storage) return;
    this.asked = true;
    navigator.storage.persist().catch(() => {}); // refused, it is kept while there is room
  }

  async update() {
    for (const name of this.outdated.splice(0)) await caches.delete(name);
    location.reload();
  }
}
