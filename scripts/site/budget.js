// Weighs what a visitor downloads, and holds it to a budget. 1 KB is 1,000 bytes.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const PAINT = /^(index\.html|site-.*\.css|boot\.js|icon\.svg)$/;
// The service worker starts once the game is live, and is counted because it may arrive before the first press.
// What it then fetches (the other screens' modules and the language script) delays nothing, so it is not counted.
const SITE = /^(site-.*\.js|manifest\.webmanifest|sw\.js|sheet\.svg)$/;
const ELEMENT = /^lights-out\.js$/;
const IFRAME = /^embed\.(html|js|css)$/;
const engine = (name) => new RegExp(`^engine-${name}-`);

/** The files of each download, up to the first press. A test holds them equal to what a browser fetches. */
export function downloads(folder) {
  const download = (title, budget, ...patterns) => {
    const files = readdirSync(folder).filter((name) => patterns.some((pattern) => pattern.test(name)));
    return { title, budget, files };
  };
  return {
    paint: download("Site, first paint", 14_000, PAINT),
    site: download("Site, challenge", 100_000, PAINT, SITE, engine("challenge")),
    element: download("Element, challenge", 95_000, ELEMENT, engine("embed")),
    iframe: download("Iframe, challenge", 95_000, ELEMENT, IFRAME, engine("embed")),
    playElement: download("Element, play", 170_000, ELEMENT, engine("playembed")),
    // The site is the largest of the three ways to any screen.
    play: download("Site, play", 170_000, PAINT, SITE, engine("play")),
    daily: download("Site, daily", 170_000, PAINT, SITE, engine("daily")),
    journey: download("Site, journey", 170_000, PAINT, SITE, engine("journey")),
    levels: download("Site, levels", 170_000, PAINT, SITE, engine("levels")),
    solver: download("Site, solver", 200_000, PAINT, SITE, engine("solver")),
    guide: download("Site, guide", 170_000, PAINT, SITE, engine("guide")),
  };
}

export const packedSize = (folder, name) => brotliCompressSync(readFileSync(join(folder, name))).length;
export const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * Prints the brotli size of each file and download, and throws if one is past its budget.
 * @param {string} folder
 * @param {(line: string) => void} print
 */
export function checkBudget(folder, print = console.log) {
  const all = Object.values(downloads(folder));
  const names = [...new Set(all.flatMap(({ files }) => files))];
  const sizes = new Map(names.map((name) => [name, packedSize(folder, name)]));
  const row = (label, bytes, after = "") => print(`  ${label.padEnd(34)}${kilobytes(bytes).padStart(9)}${after}`);

  print("With brotli:");
  for (const [name, bytes] of [...sizes].sort((a, b) => b[1] - a[1])) row(name, bytes);
  print("");
  const faults = all.flatMap(({ title, files, budget }) => {
    const bytes = files.reduce((sum, name) => sum + sizes.get(name), 0);
    row(title, bytes, ` of ${kilobytes(budget)}`);
    return bytes > budget ? [`${title}: ${bytes - budget} bytes past the budget of ${kilobytes(budget)}.`] : [];
  });
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
