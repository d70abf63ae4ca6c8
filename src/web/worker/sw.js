// The site's service worker. It keeps one whole release, and answers for nothing else in its scope.
import { HANDOVER_CACHE } from "./handover.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const { scope } = worker.registration;
// Several copies of the site may share an origin, and so its caches.
const FAMILY = `lights-out ${scope} `;
const CACHE = FAMILY + RELEASE.version;
const PAGE = `${scope}index.html`;

/** A host may add to the page, so it is known by the files that it names and not by a hash. */
async function fetchPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const text = await response.text();
  if (!response.ok || !RELEASE.parts.every((part) => text.includes(part))) throw new Error("index.html is of another release");
  // A copy forgets any redirect, which a navigation would refuse.
  return new Response(text, response);
}

/**
 * The page has just downloaded most files, so the copy that it handed over is
 * tried first, and then the browser's own, however stale.
 * @param {string} file
 * @param {string} integrity
 */
async function fetchFile(file, integrity) {
  const handed = await caches.match(file, { cacheName: HANDOVER_CACHE, ignoreVary: true });
  const digest = handed && new Uint8Array(await crypto.subtle.digest("SHA-256", await handed.clone().arrayBuffer()));
  if (digest && `sha256-${btoa(String.fromCharCode(...digest))}` === integrity) return handed;
  return fetch(file, { integrity, cache: "force-cache" }).catch(() => fetch(file, { integrity, cache: "reload" }));
}

/** If any file is missing or wrong this fails, and the release before it stays in use. */
async function install() {
  const files = Object.entries(RELEASE.files);
  const [page, ...responses] = await Promise.all([fetchPage(), ...files.map(([file, integrity]) => fetchFile(file, integrity))]);
  await caches.delete(HANDOVER_CACHE);
  // Made afresh, so that a release that is rolled back to counts as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file], index) => cache.put(file, responses[index])));
  // The page goes in last, so a cache that has one is whole.
  await cache.put(PAGE, page);
  // An open tab finds its own release's modules in the cache before, so the new one need not wait for it to close.
  await worker.skipWaiting();
}

/** The caches of this site's releases, newest first. */
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY)).reverse();

/** The release before this one is spared, since an open tab may yet need one of its modules. */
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

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length);
  if (request.mode === "navigate") {
    if (/^(index\.html)?([?#]|$)/.test(file)) event.respondWith(answer(PAGE, request));
    // The front page takes its screen and its language from its address, so offline it stands in for the other pages.
    else if (RELEASE.pages.includes(file.replace(/(\.html)?([?#].*)?$/, ""))) event.respondWith(fetch(request).catch(() => answer(PAGE, request)));
  } else if (Object.hasOwn(RELEASE.files, file) || /^((site|translate|engine(-\w+)?)-\w{10}\.\w+|boot\.js\?\w{10})$/.test(file)) {
    event.respondWith(answer(request.url, request));
  }
});
