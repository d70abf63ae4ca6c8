// The language of the site: which it is, its catalogue, and the page's static text.
import { fileName } from "./front-page.js";
import { LANGUAGES } from "./languages.js";
import { matchLanguage } from "./match-language.js";
import { writePageText } from "./page-text.js";
import { translation } from "./translation.js";

/** @import { Translation } from "./translation.js" */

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

export class SiteLanguage {
  /** The language that is spoken, or is on its way. Under `trunk serve` the page starts with none. */
  #tag = document.documentElement.lang === "en" ? "en" : "";
  #onSpoken;
  /**
   * What the game speaks. It has its own English.
   * @type {Translation | undefined}
   */
  translation;
  /**
   * Settles once the latest choice has loaded, or has failed to.
   * @type {Promise<void> | undefined}
   */
  loading;

  /** @param {(words: Translation) => void} onSpoken */
  constructor(onSpoken) {
    this.#onSpoken = onSpoken;
  }

  /**
   * Speaks the player's choice, or else the language of the page's own address, or else the browser's.
   * One that cannot be loaded leaves the page as it is, and the next choice tries again.
   * @param {string} chosen
   */
  choose(chosen) {
    const own = fileName(location);
    const tag = matchLanguage([chosen, own in LANGUAGES ? own : "", ...navigator.languages]) ?? "en";
    if (tag === this.#tag) return;
    this.loading = this.#speak((this.#tag = tag)).catch(() => {
      if (this.#tag === tag) this.#tag = "";
    });
  }

  /** @param {string} tag */
  async #speak(tag) {
    const catalogue = await fetchCatalogue(`${LANGUAGES[tag].address()}`);
    if (!catalogue) throw new Error(`the catalogue for ${tag} could not be loaded`);
    if (tag !== this.#tag) return;
    const words = translation(tag, [catalogue]);
    if (document.documentElement.lang !== tag) writePageText(document, words);
    this.translation = tag === "en" ? undefined : words;
    this.#onSpoken(words);
  }
}
