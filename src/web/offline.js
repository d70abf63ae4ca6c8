// What the browser keeps for the site: its files, through the service worker, and its saves.
import { DOWNLOAD_CACHE } from "./worker/download-cache.js";

/** @type {Response | undefined} */
let wasm;
/** @type {Promise<void> | undefined} */
let started;

/**
 * Keeps a copy of the wasm module for the worker. A browser with no cache of
 * its own, such as Safari in a private window, would download it again.
 * @param {Response} response
 */
export function keepForWorker(response) {
  if (response.ok && navigator.serviceWorker?.controller === null) wasm = response.clone();
  return response;
}

/** The game plays on where a service worker is refused; it only cannot work offline. */
export const workOffline = () => (started ??= register().catch(console.warn));

async function register() {
  if (typeof SERVICE_WORKER !== "string" || !navigator.serviceWorker) return;
  const returning = navigator.serviceWorker.controller;
  if (wasm) await (await caches.open(DOWNLOAD_CACHE)).put(wasm.url, wasm).catch(console.warn);
  wasm = undefined;
  const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
  // Left to itself, a browser puts off the search for a new release until the page is idle.
  if (returning) await registration.update();
}

/** Asks the browser never to clear the saves by itself, and gives whether it agrees. Firefox would put that question to the player. */
export async function keepStorage() {
  return !navigator.userAgent.includes("Firefox/") && (await navigator.storage?.persist?.().catch(console.warn));
}
