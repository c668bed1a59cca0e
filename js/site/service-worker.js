// @ts-check
// Serves the table when the network is off. For the page, the network comes first, so that a new build reaches players
// at once. The page names the files of its own build, and those never change.

/** @type {{ site: string, version: string, files: string[] }} */
const BUILD = { site: "", version: "", files: [] }; // `bang site` fills this in
const worker = /** @type {any} */ (self); // TypeScript cannot have a page's types and a service worker's at once
/** @type {string} */
const SCOPE = worker.registration.scope;
const PAGE = `${SCOPE}index.html`; // not every host serves a folder's index
const FILES = new Set(BUILD.files.map((file) => SCOPE + file));
const CACHE = `bang-engine ${SCOPE} ${BUILD.version} ${BUILD.site}`;

async function store() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(BUILD.version)) throw new Error("The host has another build by now.");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES]);
  // A host may redirect `index.html`, and a browser opens no page from a response that was redirected.
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

/**
 * A host may give each upload a new path, and the copies of the earlier ones would fill the player's storage.
 * @param {string} name of a cache
 */
function isOutdated(name) {
  const [product, scope, version, site] = name.split(" ");
  if (product !== "bang-engine" || name === CACHE) return false;
  return scope === SCOPE || (site === BUILD.site && version !== BUILD.version);
}

async function dropOlder() {
  const older = (await caches.keys()).filter(isOutdated);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
const stored = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/** @param {Request} request */
async function answerWithPage(request) {
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const isGood = fresh.ok || fresh.type === "opaqueredirect";
  return isGood ? fresh : ((await stored(PAGE)) ?? fresh);
}

/** @param {Request} request */
async function answerWithFile(request) {
  return (await stored(request.url)) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOlder());
worker.onfetch = (/** @type {any} */ event) => {
  if (event.request.method !== "GET") return;
  const url = event.request.url.replace(/[?#].*/, "");
  if (url === SCOPE || url === PAGE) event.respondWith(answerWithPage(event.request));
  else if (FILES.has(url)) event.respondWith(answerWithFile(event.request));
};
