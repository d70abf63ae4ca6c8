// The site's service worker. It keeps one whole release, and answers for nothing else in its scope.
import { DOWNLOAD_CACHE } from "./download-cache.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const { scope } = worker.registration;
// Several copies of the site may share an origin, and so its caches.
const FAMILY = `lights-out ${scope} `;
const CACHE = FAMILY + RELEASE.version;
const PAGE = `${scope}index.html`;
/** How long a visit waits to hear whether the site is still on the server. A later answer counts for the next visit. */
const PATIENCE_MS = 300;

/** A host may add to the page, so it is known by the files that it names and not by a hash. */
async function fetchPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const text = await response.text();
  if (!response.ok || !RELEASE.parts.every((part) => text.includes(part))) throw new Error("index.html is of another release");
  // A copy forgets any redirect, which a navigation would refuse.
  return new Response(text, response);
}

/**
 * The page has just downloaded most files, so the copy that it left in a cache is
 * tried first, and then the browser's own, however stale.
 * @param {string} file
 * @param {string} integrity
 */
async function fetchFile(file, integrity) {
  const left = await caches.match(file, { cacheName: DOWNLOAD_CACHE, ignoreVary: true });
  const digest = left && new Uint8Array(await crypto.subtle.digest("SHA-256", await left.clone().arrayBuffer()));
  if (digest && `sha256-${btoa(String.fromCharCode(...digest))}` === integrity) return left;
  return fetch(file, { integrity, cache: "force-cache" }).catch(() => fetch(file, { integrity, cache: "reload" }));
}

/** If any file is missing or wrong this fails, and the release before it stays in use. */
async function install() {
  const files = Object.entries(RELEASE.files);
  const [page, ...responses] = await Promise.all([fetchPage(), ...files.map(([file, integrity]) => fetchFile(file, integrity))]);
  await caches.delete(DOWNLOAD_CACHE);
  // Made afresh, so that a release that is rolled back to counts as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file], index) => cache.put(file, responses[index])));
  // The page goes in last, so a cache that has one is whole.
  await cache.put(PAGE, page);
  // The cache before this one still serves any open tab, so this worker need not wait for that to close.
  await worker.skipWaiting();
}

/** The caches of this site's releases, newest first. */
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY)).reverse();

/** The release before this one is spared, since an open tab may yet need one of its files. */
async function activate() {
  await Promise.all((await releases()).slice(2).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Answers from the newest release, which may be a later worker's: a browser can
 * keep that one waiting for minutes while this one is busy.
 * @param {string} address
 * @param {Request} request
 */
async function answer(address, request) {
  for (const cacheName of await releases()) {
    const kept = await caches.match(address, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

/**
 * A worker outlives its site, and would hide whatever is served at that address next. So it removes itself
 * once the server has no script in its place. A server that fails, or is out of reach, changes nothing.
 */
async function retireIfSiteHasGone() {
  const response = await fetch(worker.location.href, { cache: "no-cache" }).catch(() => undefined);
  const isScript = /(java|ecma)script/i.test(response?.headers.get("content-type") ?? "");
  const hasGone = response?.ok ? !isScript : response?.status === 404;
  if (!hasGone) return;
  await worker.registration.unregister();
  await Promise.all((await releases()).map((name) => caches.delete(name)));
}

/**
 * The front page takes its screen and its language from its address, so it stands in for another page that the server cannot give.
 * @param {Request} request
 */
async function answerWithOtherPage(request) {
  const response = await fetch(request).catch(() => undefined);
  return response && response.status < 500 ? response : answer(PAGE, request);
}

/**
 * @param {FetchEvent} event
 * @param {string} file The address, from the site's folder on.
 */
function navigate(event, file) {
  const retiring = retireIfSiteHasGone();
  event.waitUntil(retiring);
  const checked = Promise.race([retiring, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const name = file.replace(/[?#].*/, "");
  // A worker that has retired has no cache, and so passes the request on.
  if (name === "" || name === "index.html") event.respondWith(checked.then(() => answer(PAGE, event.request)));
  else if (RELEASE.pages.includes(name.replace(/\.html$/, ""))) event.respondWith(answerWithOtherPage(event.request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length);
  // A name with a version in it may be that of an earlier release, which an open tab is still playing.
  const isKept = Object.hasOwn(RELEASE.files, file) || /^([\w-]+-[\da-f]{10}\.(js|css|json|wasm)|boot\.js\?\w{10})$/.test(file);
  if (request.mode === "navigate") navigate(event, file);
  else if (isKept) event.respondWith(answer(request.url, request));
});
