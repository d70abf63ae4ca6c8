// The site's catalogues, which it keeps for offline use.
import { download } from "./language-choice.js";
import { LANGUAGES } from "./languages.js";
import { readPageText } from "./page-text.js";

const CACHE = "lights-out languages";

/** The game has its own English, so a page that came in English needs no download to go back to it. */
const english = document.documentElement.lang === "en" ? readPageText(document) : undefined;

/**
 * If the download fails, an earlier release's catalogue will do, as English fills its gaps.
 * @param {string} tag
 */
export async function siteCatalogue(tag) {
  if (tag === "en" && english) return english;
  const address = LANGUAGES[tag].address();
  const cache = await Promise.resolve().then(() => caches.open(CACHE)).catch(() => {});
  const kept = await cache?.match(address);
  if (kept) return kept.json();
  try {
    const response = await download(address);
    const catalogue = await response.clone().json();
    await cache?.delete(address, { ignoreSearch: true });
    await cache?.put(address, response).catch(console.warn);
    return catalogue;
  } catch (cause) {
    const earlier = await cache?.match(address, { ignoreSearch: true });
    if (!earlier) throw cause;
    return earlier.json();
  }
}

/** A page in another language fetches English ahead, so that it too can be chosen offline. */
export function keepEnglish() {
  siteCatalogue("en").catch(console.warn);
}
