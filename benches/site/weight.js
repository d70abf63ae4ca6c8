// What a browser downloads, with brotli. 1 KB is 1,000 bytes.
import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/** What the front page paints and plays without. A test holds it to that. */
const AFTER_PLAYABLE = /^site-(screens|report)-|^site-.*\.js$|\.wasm$|^(sw\.js|sheet\.svg|manifest\.webmanifest)$/;

export const ELEMENT_HOST = {
  headers: { "content-type": "text/html" },
  body: '<!doctype html><link rel="icon" href="data:,"><script type="module" src="lights-out.js"></script><lights-out></lights-out>',
};

export async function weight({ visit, report, served }) {
  /** The files that the server sends until the page is ready. */
  async function download(path, isReady, options) {
    served.clear();
    const page = await visit(path, options);
    await page.waitForFunction(isReady);
    await page.close();
    return [...served];
  }
  const site = await download("", () => navigator.serviceWorker.controller, { serviceWorkers: "allow" });
  const element = await download("host.html", () => document.querySelector("lights-out").shadowRoot.querySelector(".tile"));

  for (const [title, files, target] of [
    ["the front page, until it is playable", site.filter((name) => !AFTER_PLAYABLE.test(name)), 15_000],
    ["a first visit, with its offline copy", site, 450_000],
    ["the challenge, as an element", element, 130_000],
  ]) {
    const bytes = files.reduce((sum, name) => sum + brotliCompressSync(readFileSync(`dist/${name}`)).length, 0);
    report(`${title}: ${kilobytes(bytes)} in ${files.length} files, against ${kilobytes(target)}`, bytes <= target);
  }
}
