// Finds the catalogue for a language tag.
import { fileName } from "./front-page.js";
import { LANGUAGES } from "./languages.js";

/** @param {string} tag */
function languageAndScript(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}

/**
 * The catalogue for the first of these that has one. `es-MX` takes `es`, but `zh-TW` does not take `zh-Hans`.
 * @param {readonly string[]} wanted
 */
export const matchLanguage = (wanted) =>
  wanted.flatMap((tag) => Object.keys(LANGUAGES).filter((known) => languageAndScript(known) === languageAndScript(tag)))[0];

/**
 * The site speaks the player's choice, or else the language of the page's own address, or else the browser's.
 * @param {string} chosen
 */
export function siteLanguage(chosen) {
  const own = fileName(location);
  return matchLanguage([chosen, own in LANGUAGES ? own : "", ...navigator.languages]) ?? "en";
}
