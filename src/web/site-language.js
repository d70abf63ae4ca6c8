// Loads a language for the site. This script is itself loaded only when one is needed.
import { writePageText } from "./page-text.js";
import { translation } from "./translation.js";

export { writePageText };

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

/**
 * The translation for a language. It throws if the catalogue cannot be loaded.
 * @param {string} tag
 * @param {string} address
 */
export async function loadLanguage(tag, address) {
  const catalogue = await fetchCatalogue(address);
  if (!catalogue) throw new Error(`${address} could not be loaded`);
  return translation(tag, [catalogue]);
}
