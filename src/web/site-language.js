// The site's language: the player's choice, or else that of the page's own address, or else the browser's.
import { LANGUAGES } from "./languages.js";
import { fileName } from "./routes.js";
import { matchLanguage, translation } from "./translation.js";

const CACHE = "lights-out languages";

/**
 * A catalogue is kept for offline use once it has been fetched. An earlier release's will do, as English fills its gaps.
 * @param {string} address
 */
async function fetchCatalogue(address) {
  const cache = await Promise.resolve().then(() => caches.open(CACHE)).catch(() => {});
  const kept = await cache?.match(address);
  const fetched = kept ?? (await fetch(address).catch(() => {}));
  const response = fetched?.ok ? fetched : await cache?.match(address, { ignoreSearch: true });
  const catalogue = await response?.clone().json();
  if (response && response !== kept && response === fetched) {
    await cache?.delete(address, { ignoreSearch: true });
    await cache?.put(address, response).catch(() => {});
  }
  return catalogue;
}

/** The language to speak, given the player's choice. */
export const languageFor = (/** @type {string} */ chosen) =>
  matchLanguage([chosen, ...Object.keys(LANGUAGES).filter((tag) => tag === fileName()), ...navigator.languages]) ?? "en";

/**
 * The translation for a language, unless it cannot be loaded.
 * @param {string} tag
 */
export async function loadLanguage(tag) {
  const catalogue = await fetchCatalogue(`${LANGUAGES[tag].address()}`).catch(() => {});
  return catalogue ? translation(tag, [catalogue]) : undefined;
}
