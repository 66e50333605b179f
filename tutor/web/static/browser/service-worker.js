/** Keeps one whole version of the site for when there is no network. A page names its own version's files. */

/** The build writes these in. @type {{version: string, files: string[], pages: string[]}} */
const { version, files, pages } = JSON.parse("{}");
const scope = /** @type {any} */ (self);
const ROOT = new URL("./", location.href).href;
const CACHE = `${ROOT} ${version}`;
/** Milliseconds for which a page waits on a poor network before the kept one is shown. */
const PATIENCE = 3000;

async function keep() {
  const fresh = await Promise.all(pages.map((page) => fetch(page, { cache: "no-cache" })));
  const texts = await Promise.all(fresh.map((page) => page.text()));
  if (!texts.every((text) => text.includes(version))) throw new Error("The host is between two versions.");
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  // Some hosts redirect index.html, and a response that was redirected cannot answer for a page.
  await Promise.all(pages.map((page, at) => cache.put(page, new Response(texts[at], { headers: { "Content-Type": "text/html" } }))));
  await scope.skipWaiting();
}

async function dropOthers() {
  const older = (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).catch(() => undefined);
  const found = await Promise.race([fresh, new Promise((done) => setTimeout(done, PATIENCE))]);
  if (found instanceof Response && found.status < 500) return found;
  const address = new URL(request.url).pathname.slice(new URL(ROOT).pathname.length).replace(/(^|\/)$/, "$1index.html");
  const kept = await (await caches.open(CACHE)).match(address);
  return kept ?? (address === "index.html" ? Response.error() : Response.redirect(`${ROOT}index.html?at=${address}`));
}

/** @param {Request} request */
const file = async (request) => (await (await caches.open(CACHE)).match(request)) ?? fetch(request);

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keep()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOthers()));
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method === "GET") event.respondWith(request.mode === "navigate" ? page(request) : file(request));
});
