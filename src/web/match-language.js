// Finds the catalogue for a language tag.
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
