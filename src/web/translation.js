// A language for the game to speak: a catalogue, a host's own texts, and the browser's rules. src/browser/translation.rs is its other side.
import { loader } from "./words.js";

/** @typedef {Record<string, any>} Catalogue Sections of texts. A host may also write `game.restart` as one key. */

/** The days from 0001-01-01 to 1970-01-01. */
const EPOCH = 719_162;

/** Board text, links and number fields have the digits 0 to 9 in every language, so all other numbers do too. */
const DIGITS = { numberingSystem: "latn" };

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATE_STYLES = { long: { dateStyle: "long" }, month: { month: "long", year: "numeric" }, weekday: { weekday: "long" }, initial: { weekday: "narrow" } };

/**
 * @param {string} tag A valid one.
 * @param {Catalogue[]} catalogues The first that has a text gives it.
 */
export function translation(tag, catalogues) {
  const plurals = new Intl.PluralRules(tag);
  const numbers = [{ useGrouping: false }, {}].map((options) => new Intl.NumberFormat(tag, { ...options, ...DIGITS }));
  /** @param {string} key */
  function pattern(key) {
    const [section, name] = key.split(".");
    const texts = catalogues.map((catalogue) => catalogue[key] ?? catalogue[section]?.[name]);
    return /** @type {string | undefined} */ (texts.find((text) => text && typeof text === "string"));
  }
  return {
    tag,
    isRightToLeft: pattern("language.direction") === "rtl",
    pattern,
    pluralForm: (/** @type {number} */ count) => plurals.select(count),
    number: (/** @type {number} */ number, /** @type {number} */ isGrouped) => numbers[+isGrouped].format(number),
    date: (/** @type {string} */ style, /** @type {number} */ day) =>
      new Date((day - EPOCH) * 864e5).toLocaleDateString(tag, { ...DATE_STYLES[style], timeZone: "UTC", calendar: "gregory", ...DIGITS }),
    /** Translates one of the loader's sentences, which scripts pass around in English. */
    fromLoader(/** @type {string} */ english) {
      const [status = "{status}"] = /\d{3}/.exec(english) ?? [];
      const [key] = Object.entries(loader).find(([, text]) => text.replace("{status}", status) === english) ?? [];
      return pattern(`loader.${key}`)?.replace("{status}", status) ?? english;
    },
  };
}

/** @typedef {ReturnType<typeof translation>} Translation */
