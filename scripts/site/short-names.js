// wasm-bindgen ends each import's name with a hash, which no compressor can
// shrink and which both the module and its glue repeat. This renames them in both.
import { Reader, SECTION, importsOf, number, sectionsOf, sized, withSections } from "./wasm.js";

const FUNCTION = 0;
/** What every module calls its glue. */
const GLUE = "g";
const IMPORT = /^ {8}(__wb\w+): function\b.*?^ {8}\S[^\n]*,\n/gms;

/** Rewrites the names of an import or export section. Each entry ends with a kind and an index. */
function renamed(section, isImport, rename) {
  const entries = new Reader(section).list((entry) => {
    if (isImport) entry.sized();
    const [name, kind, index] = [entry.sized().toString(), entry.number(), entry.number()];
    if (isImport && kind !== FUNCTION) throw new Error(`the wasm imports ${name}, which is not a function`);
    return [...(isImport ? sized(Buffer.from(GLUE)) : []), ...sized(Buffer.from(rename(name))), kind, ...number(index)];
  });
  return Buffer.from([...number(entries.length), ...entries.flat()]);
}

/** The glue, less its comments, its blank lines and the imports that wasm-opt has found no use for. */
function trimmed({ wasm, glue }) {
  const used = new Set(importsOf(wasm).map(({ name }) => name));
  return glue
    .replace(/^ *(\/\*.*?\*\/|\/\/[^\n]*)?\n/gms, "")
    .replace(IMPORT, (entry, name) => (used.has(name) ? entry : ""))
    .replace(/\.\/engine-\w+_bg\.js/g, GLUE);
}

/**
 * @param {{ wasm: Buffer, glue: string }} engine As wasm-bindgen wrote it.
 * @param {Map<string, string>} names The short names so far. Modules share them, so that they can share their glue.
 * @returns {{ wasm: Buffer, glue: string }}
 */
export function shortenNames(engine, names) {
  const glue = trimmed(engine);
  // A numbered import does one thing in one module and another in the next, so each is known by what it does.
  const meanings = new Map([...glue.matchAll(IMPORT)].map(([entry, name]) => [name, entry.replace(name, "")]));
  const renames = new Map();
  const rename = (name) => {
    // The glue uses the plain names, such as `memory`, for other things too.
    if (!name.includes("__")) return name;
    const meaning = meanings.get(name) ?? name;
    if (!names.has(meaning)) names.set(meaning, `$$${names.size.toString(36)}`);
    renames.set(name, names.get(meaning));
    return renames.get(name);
  };
  const sections = sectionsOf(engine.wasm).map(({ id, contents }) => {
    const isNamed = id === SECTION.import || id === SECTION.export;
    return { id, contents: isNamed ? renamed(contents, id === SECTION.import, rename) : contents };
  });
  return { wasm: withSections(engine.wasm, sections), glue: glue.replace(/\w+/g, (word) => renames.get(word) ?? word) };
}
