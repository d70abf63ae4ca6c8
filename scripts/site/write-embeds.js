// Writes the element's script, the iframe's page, and the npm package's manifest and its entry for development servers.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { bundle } from "./bundle.js";
import { catalogueFile } from "./catalogues.js";
import { fromDist, replace, squeeze, write } from "./files.js";
import { manifest } from "./manifest.js";

/** The source of a file's address beside the script, as a minified script has it. */
const beside = (/** @type {string} */ name) => `new URL("./${name}",import.meta.url)`;
/** The source of an address that holds the file itself. */
const inside = (/** @type {string} */ name) => `"data:application/${name.split(".").at(-1)};base64,${fromDist(name).toString("base64")}"`;

/**
 * @param {Record<string, string>} modules
 * @param {typeof beside} address
 */
async function element(modules, address) {
  const script = await bundle("src/web/element.js", { catalogueAddress: (tag) => address(catalogueFile(tag)) });
  return replace(script, {
    // Minifying drops the comments that would tell a host's bundler to leave this import alone.
    "import(": "import(/* @vite-ignore */ /* webpackIgnore: true */",
    ...Object.fromEntries(Object.entries(modules).map(([built, released]) => [beside(built), address(released)])),
  });
}

/** @param {Record<string, string>} modules The release's name for each wasm file that trunk made. */
export async function writeEmbeds(modules) {
  write("lights-out.js", await element(modules, beside));
  for (const name of ["embed.js", "embed.css"]) write(name, await bundle(`src/web/${name}`));
  write("embed.html", squeeze(readFileSync("src/web/embed.html", "utf8")));
  write("custom-elements.json", JSON.stringify(manifest(), null, 2));
  // Before version 8, Vite's development server copies a package's script away from its other files.
  mkdirSync("target/npm", { recursive: true });
  writeFileSync("target/npm/development.js", await element(modules, inside));
}
