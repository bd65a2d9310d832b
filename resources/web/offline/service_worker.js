// Keeps the site, so that it opens with no network. packaging/build_web.py puts it at the site's
// top, after `SITE`. Each edition has a cache, whose page goes in last. The oldest cache that has a
// page answers, until installation.js drops it: so no edition is half taken, or taken mid-game.
/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const OWN = `${scope} ${SITE.edition}`;

/**
 * With a type of our own, since a host may not know WebAssembly's.
 * @param {string} type
 * @param {BodyInit} body
 */
const typed = (type, body) => new Response(body, { headers: { "Content-Type": type } });

async function keep() {
  const cache = await caches.open(OWN);
  if (await cache.match(scope)) return;
  const progress = new BroadcastChannel(scope);
  const total = SITE.files.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  const fetched = SITE.files.map(async ({ path, type, integrity, size }) => {
    if (!(await cache.match(path))) {
      // What the page has just fetched will do, unless it is not the right file.
      const answer = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
        fetch(path, { integrity, cache: "reload" }),
      );
      await cache.put(path, typed(type, await answer.arrayBuffer()));
    }
    progress.postMessage((done += size) / total);
  });
  await Promise.all(fetched);
  // Not by its digest: some hosts add to a page.
  const page = await (await fetch(scope, { cache: "reload" })).text();
  if (!page.includes(SITE.edition)) throw new Error("the host has another edition");
  await cache.put(scope, typed("text/html; charset=utf-8", page));
}

/** Keeps the edition in use, and this one. */
async function tidy() {
  let inUse = "";
  for (const name of await caches.keys()) {
    if (!name.startsWith(`${scope} `)) continue;
    if (!inUse && (await caches.match(scope, { cacheName: name }))) inUse = name;
    else if (name !== OWN) await caches.delete(name);
  }
}

worker.addEventListener("install", (event) =>
  event.waitUntil(keep().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) =>
  event.waitUntil(tidy().then(() => worker.clients.claim())),
);
// From a page that has found the cache cleared.
worker.addEventListener("message", (event) => event.waitUntil(keep()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = [scope, `${scope}index.html`].includes(request.url.split(/[?#]/)[0]);
  const kept = caches.match(isPage ? scope : request.url).catch(() => null);
  event.respondWith(kept.then((found) => found || fetch(request)));
});
