// Bundles and minifies one script or style sheet of the release.
import { basename, resolve } from "node:path";

import { build } from "esbuild";

import { CATALOGUES } from "./catalogues.js";
import { TRUNK } from "./files.js";
import { glueFunction } from "./glue.js";

const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** @typedef {(tag: string) => string} CatalogueAddress Gives the source of an expression for a catalogue's address. */

/**
 * The release's version of src/web/languages.js.
 * @param {CatalogueAddress} [address]
 */
function languages(address) {
  const entries = Object.entries(CATALOGUES).map(([tag, { language }]) => `"${tag}": { name: ${JSON.stringify(language.name)}, address: () => ${address?.(tag)} }`);
  return `export const LANGUAGES = { ${entries} };`;
}

/**
 * Supplies what a script imports from outside src/web: the glue, the catalogues, and a style sheet as text.
 * @param {CatalogueAddress} [catalogueAddress]
 * @returns {import("esbuild").Plugin}
 */
const imports = (catalogueAddress) => ({
  name: "imports",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/engine-/ }, ({ path }) => {
      const [file, query] = path.split("?");
      return { path: resolve(TRUNK, file), namespace: query ?? "file" };
    });
    bundler.onLoad({ filter: /./, namespace: "fresh" }, ({ path }) => ({ contents: `export default ${glueFunction(basename(path))}` }));
    bundler.onLoad({ filter: /languages\.js$/ }, () => ({ contents: languages(catalogueAddress) }));
    bundler.onLoad({ filter: /words\.js$/ }, () => ({ contents: `export const loader = ${JSON.stringify(CATALOGUES.en.loader)};` }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundle(path), loader: "text" }));
  },
});

/**
 * @param {string} entry
 * @param {{ constants?: object, catalogueAddress?: CatalogueAddress, format?: "esm" | "iife" }} [options]
 * @returns {Promise<string>}
 */
export async function bundle(entry, { constants = {}, catalogueAddress, format = "esm" } = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format,
    target: BROWSERS,
    charset: "utf8",
    write: false,
    plugins: entry.endsWith(".js") ? [imports(catalogueAddress)] : [],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles[0].text;
}
