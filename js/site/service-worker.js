// @ts-check
// Serves the table when the network is off. The network comes first, so that a new build reaches players at once.

/** @type {{ version: string, files: string[] }} */
const BUILD = { version: "", files: [] }; // `bang site` fills this in
const worker = /** @type {any} */ (self); // TypeScript cannot have a page's types and a service worker's at once
const prefix = `bang-engine ${worker.registration.scope} `;

async function store() {
  const cache = await caches.open(prefix + BUILD.version);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + BUILD.version);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const isGood = fresh.ok || fresh.type === "opaqueredirect";
  return isGood ? fresh : ((await caches.match(url, { cacheName: prefix + BUILD.version, ignoreVary: true })) ?? fresh);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOlder());
worker.onfetch = (/** @type {any} */ event) =>
  event.request.method === "GET" && event.respondWith(answer(event.request));
