// Serves the game with no network, from a copy that is made on the first visit.
//
// The copy is of one whole build, so the scripts always match the module. A new build changes the
// digest below. The browser then installs this file again, which makes a new copy and drops the old.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// cmake/WriteSite.cmake fills these in.
const digest = "@SITE_DIGEST@";
const files = "@SITE_FILES@".split(" ");

// One server may hold the game in several folders, and they share its caches.
const family = `emberdeep ${worker.registration.scope} `;
const cacheName = family + digest;

async function copySite() {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOldCopies() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const file = address === worker.registration.scope ? "index.html" : address;
  const copy = await caches.match(file, { cacheName, ignoreVary: true });
  // Some servers redirect index.html to its folder, and a page may not be answered with a redirect.
  return copy ? new Response(copy.body, copy) : fetch(request);
}

worker.oninstall = (event) => event.waitUntil(copySite());
worker.onactivate = (event) => event.waitUntil(dropOldCopies());
worker.onfetch = (event) => event.respondWith(answer(event.request));
