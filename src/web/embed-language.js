// The language of one element: which catalogue it needs, and what it then speaks.
import { download } from "./language-choice.js";
import { LANGUAGES } from "./languages.js";
import { matchLanguage } from "./match-language.js";
import { translation } from "./translation.js";

/** @import { Catalogue } from "./translation.js" */

/** @type {Map<string, Promise<Catalogue | undefined>>} */
const downloads = new Map();

/**
 * The catalogue for a tag, each fetched once for the whole page. English is built in. One that fails is fetched again next time.
 * @param {string} tag
 */
export async function catalogueFor(tag) {
  const known = matchLanguage([tag]);
  if (!known || known === "en") return undefined;
  const catalogue = downloads.get(known) ?? download(LANGUAGES[known].address()).then((response) => response.json());
  downloads.set(known, catalogue);
  catalogue.catch(() => downloads.delete(known));
  return catalogue;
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
