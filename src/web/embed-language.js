// The language of one element: which catalogue it needs, and what it then speaks.
import { LANGUAGES } from "./languages.js";
import { matchLanguage } from "./match-language.js";
import { translation } from "./translation.js";

/** @import { Catalogue } from "./translation.js" */

/** @type {Map<string, Promise<Catalogue | undefined>>} */
const downloads = new Map();

/**
 * The catalogue for a tag, each fetched once for the whole page. English is built in. One that fails is tried again next time.
 * @param {string} tag
 */
export async function catalogueFor(tag) {
  const known = matchLanguage([tag]);
  if (!known || known === "en") return undefined;
  const download = downloads.get(known) ?? fetch(LANGUAGES[known].address()).then((response) => (response.ok ? response.json() : Promise.reject()));
  downloads.set(known, download);
  return download.catch(() => void downloads.delete(known));
}

/**
 * A host's own texts may be in a language that has no catalogue. With neither, the game speaks its own English.
 * @param {string} tag
 * @param {Catalogue | undefined} catalogue
 * @param {Catalogue | undefined} messages
 */
export function embedTranslation(tag, catalogue, messages) {
  const catalogues = [messages, catalogue].flatMap((texts) => texts ?? []);
  if (catalogues.length === 0) return undefined;
  try {
    return translation(tag, catalogues);
  } catch {
    return translation("en", catalogues);
  }
}

/**
 * The language of the page around an element, through any shadow roots.
 * @param {Element} element
 * @returns {string}
 */
export function languageAround(element) {
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  return element.closest("[lang]")?.getAttribute("lang") ?? (host ? languageAround(host) : "en");
}
