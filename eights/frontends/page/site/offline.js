// The service worker. It keeps one whole release, so that the game starts with no network.

/** @type {Record<string, string>} Each file, and the hash that it must have. The build fills it. */
const FILES = {};
const RELEASE = "is put here";

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this host, and with it the caches.
const ours = `eights ${service.registration.scope} `;

/** The hashes keep a release that is only half uploaded from being kept. */
async function fetchRelease() {
  const cache = await caches.open(ours + RELEASE);
  const files = Object.entries(FILES);
  await cache.addAll(
    files.map(([name, integrity]) => new Request(name, { cache: "no-cache", integrity })),
  );
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(ours) && name !== ours + RELEASE) await caches.delete(name);
  }
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace("/index.html", "/");
  const kept = await caches.match(address, { cacheName: ours + RELEASE, ignoreSearch: true });
  return kept ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(fetchRelease()));
service.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
service.addEventListener("message", () => service.skipWaiting());
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
