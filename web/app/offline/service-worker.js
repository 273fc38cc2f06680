// The site's sw.js. It keeps one whole build in one cache, and answers from it.

/** @type {{ id: string, integrities: Record<string, string> }} */
// @ts-expect-error: scripts/pack/site.js defines it.
const build = BUILD;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration, clients } = worker;

const PAGE = "index.html";
/** An origin can host several copies of the site, and caches that are not ours. */
const CACHE_PREFIX = `malpan ${registration.scope} `;
const CACHE = CACHE_PREFIX + build.id;
const HASHED_NAME = /^[\w-]+-\w{8,}\.\w+$/;

/** @param {string} name */
const isInBuild = (name) => name === PAGE || Object.hasOwn(build.integrities, name);

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/**
 * @param {string} name
 * @param {RequestInit} options
 */
async function download(name, options) {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  // A page cannot be answered with a response that was redirected, as index.html often is.
  return new Response(await response.blob(), response);
}

async function downloadPage() {
  const page = await download(PAGE, { cache: "reload" });
  if (!(await page.clone().text()).includes(build.id))
    throw new Error(`${PAGE} is another build's`);
  return page;
}

/**
 * A hashed name is taken from the browser's own cache, unless that has kept a wrong answer.
 *
 * @param {string} name
 */
async function downloadFile(name) {
  const integrity = build.integrities[name];
  const afresh = () => download(name, { integrity, cache: "reload" });
  return integrity ? download(name, { integrity, cache: "force-cache" }).catch(afresh) : afresh();
}

/** All or nothing. While an upload is half done this fails, and the browser tries again later. */
async function keepBuild() {
  const names = Object.keys(build.integrities);
  const [page, ...files] = await Promise.all([downloadPage(), ...names.map(downloadFile)]);
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, files[index])));
  await cache.put(PAGE, page);
}

/** Something else on the origin may have emptied the cache. */
async function mendBuild() {
  if (!(await caches.match(PAGE, { cacheName: CACHE }))) await keepBuild();
}

/** A tab that is still on an earlier build needs that build's files. */
async function dropEarlierBuilds() {
  const [tabs, names] = await Promise.all([clients.matchAll({ type: "window" }), ourCaches()]);
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function answer(request, name) {
  // Any other name carries a hash, so it means the same in whichever cache has it.
  for (const cacheName of isInBuild(name) ? [CACHE] : await ourCaches()) {
    const kept = await caches.match(registration.scope + name, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
  if (event.data === "started") event.waitUntil(Promise.all([mendBuild(), dropEarlierBuilds()]));
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(registration.scope)) return;
  const name = address.slice(registration.scope.length) || PAGE;
  // The folder may hold a club's other pages too. They are none of our business.
  if (isInBuild(name) || HASHED_NAME.test(name)) event.respondWith(answer(event.request, name));
});
