// The conformance report, as the site shows it. docs/accessibility.md is its one source.
import { readFileSync } from "node:fs";

import { JSDOM } from "jsdom";
import { marked } from "marked";

export const REPORT_SOURCE = "docs/accessibility.md";

/** @typedef {{ text: string, href: string }} Contact */

/**
 * Where to report a barrier, from what the builder gave.
 * @param {string} [given]
 * @returns {Contact | undefined}
 */
export function contactAddress(given) {
  const text = given?.trim().replace(/^mailto:/i, "");
  if (!text) return undefined;
  if (/^[^\s@/:]+@[^\s@/:]+\.[^\s@/:]+$/.test(text)) return { text, href: `mailto:${encodeURIComponent(text).replace("%40", "@")}` };
  if (/^https?:\/\/\S+$/i.test(text) && URL.canParse(text)) return { text, href: new URL(text).href };
  throw new Error(`CONTACT is “${given}”. Give an email or a web address, such as access@example.org or https://example.org/contact`);
}

/**
 * The report's markup, which goes under the page's own heading.
 * @param {Contact} [contact]
 */
export function reportMarkup(contact) {
  const { document } = new JSDOM(marked.parse(readFileSync(REPORT_SOURCE, "utf8"), { async: false })).window;
  const element = (/** @type {string} */ tag, /** @type {object} */ properties) => Object.assign(document.createElement(tag), properties);
  for (const heading of document.querySelectorAll("h1, h2, h3")) {
    heading.replaceWith(element(`h${Number(heading.localName[1]) + 1}`, { innerHTML: heading.innerHTML }));
  }
  // The other docs are not on the site, and its fragments name screens.
  for (const link of document.querySelectorAll("a:not([href^=http])")) link.replaceWith(...link.childNodes);
  if (contact) {
    const line = element("p", { textContent: "To report a barrier: " });
    line.append(element("a", { href: contact.href, textContent: contact.text }));
    document.querySelector("h3")?.before(line);
  }
  return document.body.innerHTML;
}
