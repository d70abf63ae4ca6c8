// Writes the standalone site: its pages, styles, scripts and service worker.
import { bundle } from "./bundle.js";
import { CATALOGUES, catalogueFile } from "./catalogues.js";
import { fromDist, fromTrunk, integrity, replace, squeeze, version, write, writeVersioned } from "./files.js";
import { staticBoard } from "./first-paint.js";
import { PAGES, makePage, sitemap, wordsOf } from "./pages.js";
import { REPORT_SOURCE, reportMarkup } from "./report.js";

const WORKER = "sw.js";

/**
 * @param {string} wasm The name of the full module.
 * @param {string} [site] The site's address, if it is known.
 * @param {import("./report.js").Contact} [contact]
 */
export async function writeSite(wasm, site, contact) {
  const report = reportMarkup(contact);
  const wordsVersion = version(JSON.stringify(CATALOGUES));
  const catalogueAddress = (/** @type {string} */ tag) => `"${catalogueFile(tag)}?${wordsVersion}"`;
  const boot = await bundle("src/web/boot.js", { format: "iife" });
  /** The release's name for each file that the template names. */
  const parts = {
    "engine-full_bg.wasm": wasm,
    "styles/site.css": writeVersioned("site", "css", await bundle("styles/site.css")),
    "styles/site-screens.css": writeVersioned("site-screens", "css", await bundle("styles/site-screens.css")),
    "site.js": writeVersioned("site", "js", await bundle("src/web/site.js", { constants: { SERVICE_WORKER: WORKER }, catalogueAddress })),
    [REPORT_SOURCE]: writeVersioned("site-report", "json", JSON.stringify(report)),
    // This one keeps its name, so that a cached page whose other files have gone still finds it, and recovers.
    "boot.js": `${write("boot.js", boot)}?${version(boot)}`,
  };

  // Bundled, boot.js can be a classic script, which runs before the first paint.
  const template = replace(squeeze(`${fromTrunk("index.html")}`), { 'type="module" src="boot.js"': 'src="boot.js"', ...parts });
  for (const page of PAGES) {
    const board = page.screen ? "" : await staticBoard(fromDist(wasm), wordsOf(page.tag));
    write(`${page.name}.html`, makePage(template, page, { board, report, site }));
  }
  if (site) write("sitemap.xml", sitemap(site));
  await writeWorker(Object.values(parts));
}

/** @param {string[]} parts */
async function writeWorker(parts) {
  const kept = [...parts, "icon.svg", "sheet.svg", "manifest.webmanifest"];
  const RELEASE = {
    version: version(Buffer.concat([...kept, "index.html"].map(fromDist))),
    parts,
    pages: PAGES.slice(1).map(({ name }) => name),
    files: Object.fromEntries(kept.map((address) => [address, integrity(fromDist(address))])),
  };
  write(WORKER, await bundle("src/web/worker/sw.js", { constants: { RELEASE } }));
}
