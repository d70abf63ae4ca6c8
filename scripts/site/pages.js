// Makes the site's pages from one template: the front page in each language, and a page for each screen that people search for.
import { JSDOM } from "jsdom";

import { SCREEN_PAGES } from "../../src/web/front-page.js";
import { writePageText } from "../../src/web/page-text.js";
import { translation } from "../../src/web/translation.js";
import { CATALOGUES } from "./catalogues.js";

const PREVIEW = { file: "preview.png", width: 1200, height: 630 };

const frontPage = (tag) => ({ name: tag === "en" ? "index" : tag, tag });
const screenPage = (name) => ({ name, tag: "en", screen: name === "solver" ? "solve" : name });
/** Every page: its name less `.html`, its language, and its screen unless it is a front page. */
export const PAGES = [...Object.keys(CATALOGUES).map(frontPage), ...SCREEN_PAGES.map(screenPage)];

export const wordsOf = (tag) => translation(tag, [CATALOGUES[tag], CATALOGUES.en]);
const pathOf = ({ name }) => (name === "index" ? "./" : `${name}.html`);

/** The address of the site's folder, from what the builder gave. */
export function siteAddress(given) {
  if (!given) return undefined;
  const address = URL.canParse(given) ? new URL(given) : undefined;
  if (!/^https?:$/.test(address?.protocol) || address.search || address.hash) {
    throw new Error(`SITE_URL is “${given}”. Give the address of the site's folder, such as https://example.org/lights-out/`);
  }
  address.pathname = address.pathname.replace(/(\/index\.html|\/)?$/, "/");
  return address.href;
}

function headingsOf({ name, screen }, { pattern }) {
  if (screen) return { title: pattern(`landing.${name}Title`), description: pattern(`landing.${name}Description`) };
  return { title: pattern("page.title").replace("{screen}", pattern("page.challenge")), description: pattern("site.description") };
}

/**
 * @param {string} template
 * @param {(typeof PAGES)[number]} page
 * @param {{ board?: string, report?: string, site?: string }} extras The markup of the static board and of the report, and the site's address.
 */
export function makePage(template, page, { board = "", report = "", site }) {
  const dom = new JSDOM(template);
  const { document } = dom.window;
  const words = wordsOf(page.tag);
  const add = (parent, tag, attributes, text = "") => {
    const element = parent.appendChild(document.createElement(tag));
    for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
    element.textContent = text;
    return element;
  };
  const preview = (property, content) => add(document.head, "meta", { property: `og:${property}`, content });
  const absolute = (path) => (site ? new URL(path, site).href : path);

  const { title, description } = headingsOf(page, words);
  document.title = title;
  add(document.head, "meta", { name: "description", content: description });
  add(document.head, "meta", { name: "twitter:card", content: "summary_large_image" });
  const image = { image: absolute(PREVIEW.file), "image:width": PREVIEW.width, "image:height": PREVIEW.height, "image:alt": words.pattern("site.preview") };
  for (const pair of Object.entries({ type: "website", title, description, ...image })) preview(...pair);
  if (site) {
    preview("url", absolute(pathOf(page)));
    add(document.head, "link", { rel: "canonical", href: absolute(pathOf(page)) });
    const versions = page.screen ? [] : [...Object.keys(CATALOGUES).map((tag) => [tag, frontPage(tag)]), ["x-default", PAGES[0]]];
    for (const [hreflang, version] of versions) add(document.head, "link", { rel: "alternate", hreflang, href: absolute(pathOf(version)) });
  }

  const landing = document.getElementById("landing");
  if (page.screen) Object.assign(document.documentElement.dataset, { home: page.screen, screen: page.screen });
  if (page.screen === "accessibility") document.getElementById("report").innerHTML = report;
  if (page.screen && page.screen !== "accessibility") {
    add(add(landing, "noscript", {}), "h1", {}, title);
    for (const [tag, part] of [["h2", "Heading"], ["p", "Text"], ["p", "More"]]) add(landing, tag, { "data-say": `landing.${page.name}${part}` });
  } else {
    landing.remove();
  }
  // With no script the routes lead nowhere, so a reader or a search engine gets the pages themselves.
  const links = add(document.querySelector("footer"), "noscript", {});
  for (const other of PAGES.filter(({ name }) => name !== page.name)) {
    add(links, "a", { href: pathOf(other) }, other.screen ? words.pattern(`site.${other.name}`) : CATALOGUES[other.tag].language.name);
  }
  writePageText(document, words);
  document.getElementById("game").innerHTML = board;
  return dom.serialize();
}

export function sitemap(site) {
  const entries = PAGES.map((page) => `<url><loc>${new URL(pathOf(page), site).href.replaceAll("&", "&amp;")}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`;
}
