// Turns trunk's output into the release site in dist/, and fails if that is past its budget.
// Given a folder of trunk's output and one to write, it uses those instead.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { build } from "esbuild";

import { glueFactory, withoutLoader } from "../../src/web/glue-factory.js";
import { checkBudget } from "./budget.js";
import { CATALOGUES } from "./catalogues.js";
import { staticBoard } from "./first-paint.js";
import { PAGES, makePage, siteAddress, sitemap, wordsOf } from "./pages.js";
import { sharedGlue } from "./shared-glue.js";
import { shortenNames } from "./short-names.js";

const [TRUNK = "target/trunk", DIST = "dist"] = process.argv.slice(2);
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
const SITE = siteAddress(process.env.SITE_URL);
/** The site imports it only when it needs a language. */
const LANGUAGE_SCRIPT = "./site-language.js";
const WORKER = "sw.js";
/** The exit status for a site that is whole, but too large to release. */
const PAST_BUDGET = 3;

const ELEMENT_MODULES = ["embed", "playembed", "daily", "journey", "solver", "reader"];
/** The page names these, so that it can start the download of its first screen. */
const SCREEN_MODULES = ["challenge", "play", "daily", "journey", "levels", "solver", "guide"];
const SITE_MODULES = [...SCREEN_MODULES, "reader"];

const digest = (contents, encoding) => createHash("sha256").update(contents).digest(encoding);
const version = (contents) => digest(contents, "hex").slice(0, 10);
const built = (address) => readFileSync(join(DIST, address.split("?")[0]));

function write(name, contents) {
  writeFileSync(join(DIST, name), contents);
  return name;
}

/** Writes a file under a name that changes with its contents, and returns that name. */
const writeVersioned = (stem, extension, contents) => write(`${stem}-${version(contents)}.${extension}`, contents);

/** Writes each module's wasm, and gives its contents, its release name and its glue. */
function writeModules() {
  const shortNames = new Map();
  const entries = [...new Set([...SITE_MODULES, ...ELEMENT_MODULES])].map((name) => {
    const generated = (ending) => readFileSync(join(TRUNK, `engine-${name}${ending}`));
    const { wasm, glue } = shortenNames({ wasm: generated("_bg.wasm"), glue: withoutLoader(`${generated(".js")}`) }, shortNames);
    return [name, { wasm, glue, file: writeVersioned(`engine-${name}`, "wasm", wasm) }];
  });
  return Object.fromEntries(entries);
}

const factoryFor = (names) => glueFactory(sharedGlue(names.map((name) => modules[name].glue)));

/** The release version of src/web/modules.js. A host's bundler finds each file by this very `new URL`. */
function modulesSource(names, address = ({ file }) => `new URL("./${file}", import.meta.url)`) {
  const addresses = names.map((name) => `${name}: () => ${address(modules[name])}`);
  return `export const wasmAddress = (name) => ({ ${addresses} })[name]();
    export const freshGlue = async ${factoryFor(names)};`;
}

/** The release version of src/web/words.js, from which a script takes only the sections that it uses. */
const wordsSource = () =>
  Object.entries(CATALOGUES.en)
    .map(([section, entries]) => `export const ${section} = ${JSON.stringify(entries)};`)
    .join("");

const catalogueFile = (tag) => `language-${tag}.json`;

/** The release version of src/web/languages.js. */
function languagesSource(address) {
  const entries = Object.entries(CATALOGUES).map(([tag, { language }]) => `"${tag}": { name: ${JSON.stringify(language.name)}, address: () => ${address(tag)} }`);
  return `export const LANGUAGES = { ${entries} };`;
}

/** Gives a script the release versions of modules.js, languages.js and words.js, and any style sheet that it imports as text. */
const imports = (modulesJs, languagesJs) => ({
  name: "imports",
  setup(bundler) {
    bundler.onLoad({ filter: /modules\.js$/ }, () => ({ contents: modulesJs }));
    bundler.onLoad({ filter: /languages\.js$/ }, () => ({ contents: languagesJs }));
    bundler.onLoad({ filter: /words\.js$/ }, () => ({ contents: wordsSource() }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundle(path), loader: "text" }));
  },
});

/** Bundles and minifies one entry, with these constants defined. */
async function bundle(entry, { constants = {}, modulesJs = "", languagesJs = "", format = "esm" } = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format,
    target: BROWSERS,
    charset: "utf8",
    write: false,
    external: [LANGUAGE_SCRIPT],
    plugins: entry.endsWith(".js") ? [imports(modulesJs, languagesJs)] : [],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  });
  return outputFiles[0].text;
}

/** Replaces every `from` with `to`, and throws if there is none. */
function replace(text, from, to) {
  if (!text.includes(from)) throw new Error(`nothing refers to ${from}`);
  return text.replaceAll(from, () => to);
}

/** Replaces each quoted file name with its release name. */
const link = (text, names) => Object.entries(names).reduce((linked, [from, to]) => replace(linked, `${from}"`, `${to}"`), text);

/** Drops comments, indentation and what only trunk reads. */
const squeeze = (html) => html.replace(/<!--.*?-->|<link data-trunk.*?>/gs, "").replace(/\n\s+/g, "\n");

async function writeSite() {
  const boot = await bundle("src/web/boot.js", { format: "iife" });
  // A catalogue keeps its name, so that an element of an earlier release still finds one.
  for (const [tag, catalogue] of Object.entries(CATALOGUES)) write(catalogueFile(tag), JSON.stringify(catalogue));
  const wordsVersion = version(JSON.stringify(CATALOGUES));
  const languagesJs = languagesSource((tag) => `"${catalogueFile(tag)}?${wordsVersion}"`);
  const languageScript = writeVersioned("translate", "js", await bundle("src/web/site-language.js"));
  const site = await bundle("src/web/site.js", { constants: { SERVICE_WORKER: WORKER }, modulesJs: modulesSource(SITE_MODULES), languagesJs });
  const parts = {
    ...Object.fromEntries(SCREEN_MODULES.map((name) => [`engine-${name}_bg.wasm`, modules[name].file])),
    "styles/site.css": writeVersioned("site", "css", await bundle("styles/site.css")),
    "site.js": writeVersioned("site", "js", replace(site, LANGUAGE_SCRIPT, `./${languageScript}`)),
    // This one keeps its name, so that a cached page whose other files have gone still finds it, and recovers.
    "boot.js": `${write("boot.js", boot)}?${version(boot)}`,
  };
  const template = squeeze(link(replace(readFileSync(join(TRUNK, "index.html"), "utf8"), 'type="module" src="boot.js"', 'src="boot.js"'), parts));
  const challenge = { ...modules.challenge, factory: factoryFor(["challenge"]) };
  for (const page of PAGES) {
    const board = page.screen ? "" : await staticBoard(challenge, wordsOf(page.tag));
    write(`${page.name}.html`, makePage(template, page, { board, site: SITE }));
  }
  if (SITE) write("sitemap.xml", sitemap(SITE));

  const kept = [...Object.values(parts), modules.reader.file, languageScript, "icon.svg", "sheet.svg", "manifest.webmanifest"];
  const RELEASE = {
    version: version(Buffer.concat([...kept, "index.html"].map(built))),
    parts: Object.values(parts),
    pages: PAGES.slice(1).map(({ name }) => name),
    files: Object.fromEntries(kept.map((address) => [address, `sha256-${digest(built(address), "base64")}`])),
  };
  write(WORKER, await bundle("src/web/worker/sw.js", { constants: { RELEASE } }));
}

async function bundleElement(wasmAddress, catalogueAddress = (tag) => `new URL("./${catalogueFile(tag)}", import.meta.url)`) {
  const element = await bundle("src/web/element.js", { modulesJs: modulesSource(ELEMENT_MODULES, wasmAddress), languagesJs: languagesSource(catalogueAddress) });
  // Minifying drops the comments that would tell a host's bundler to leave this import alone.
  return replace(element, "import(", "import(/* @vite-ignore */ /* webpackIgnore: true */");
}

/**
 * The package's entry for development servers. Before version 8, Vite's copies
 * a package's script away from its wasm, so this one carries the wasm and the catalogues inside.
 */
async function writeDevelopmentEntry() {
  const folder = join(TRUNK, "../npm");
  mkdirSync(folder, { recursive: true });
  const inside = (type, bytes) => `"data:application/${type};base64,${bytes.toString("base64")}"`;
  writeFileSync(join(folder, "development.js"), await bundleElement(({ wasm }) => inside("wasm", wasm), (tag) => inside("json", built(catalogueFile(tag)))));
}

async function writeEmbeds() {
  write("lights-out.js", await bundleElement());
  await writeDevelopmentEntry();
  for (const name of ["embed.js", "embed.css"]) write(name, await bundle(`src/web/${name}`));
  write("embed.html", squeeze(readFileSync("src/web/embed.html", "utf8")));
}

rmSync(DIST, { recursive: true, force: true });
cpSync("src/web/static", DIST, { recursive: true });
const modules = writeModules();
await writeSite();
await writeEmbeds();
console.log(`Wrote ${readdirSync(DIST).length} files to ${DIST}/`);

try {
  checkBudget(DIST);
} catch (error) {
  console.error(`\n${error.message}`);
  process.exitCode = PAST_BUDGET;
}
