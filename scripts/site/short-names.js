// wasm-bindgen ends each import's name with a hash, which no compressor can
// shrink and which both the module and its glue repeat. This renames them in both.
import { Reader, SECTION, importsOf, number, sectionsOf, sized, withSections } from "./wasm.js";

const FUNCTION = 0;

/** Rewrites the names of an import or export section. Each entry ends with a kind and an index. */
function renamed(section, isImport, rename) {
  const entries = new Reader(section).list((entry) => {
    const from = isImport ? sized(entry.sized()) : [];
    const [name, kind, index] = [entry.sized().toString(), entry.number(), entry.number()];
    if (isImport && kind !== FUNCTION) throw new Error(`the wasm imports ${name}, which is not a function`);
    return [...from, ...sized(Buffer.from(rename(name))), kind, ...number(index)];
  });
  return Buffer.from([...number(entries.length), ...entries.flat()]);
}

/** The glue, less the imports that wasm-opt has found no use for. */
function withoutUnusedImports({ wasm, glue }) {
  const used = new Set(importsOf(wasm).map(({ name }) => name));
  return glue.replace(/^ {8}(__wb\w+): function\b.*?^ {8}\S[^\n]*,\n/gms, (entry, name) => (used.has(name) ? entry : ""));
}

/**
 * @param {{ wasm: Buffer, glue: string }} engine As wasm-bindgen wrote it.
 * @param {Map<string, string>} names The short names so far. Modules share them, so that their glue compresses together.
 * @returns {{ wasm: Buffer, glue: string }}
 */
export function shortenNames(engine, names) {
  const rename = (name) => {
    // The glue uses the plain names, such as `memory`, for other things too.
    if (!name.includes("__")) return name;
    if (!names.has(name)) names.set(name, `$$${names.size.toString(36)}`);
    return names.get(name);
  };
  const sections = sectionsOf(engine.wasm).map(({ id, contents }) => {
    const isNamed = id === SECTION.import || id === SECTION.export;
    return { id, contents: isNamed ? renamed(contents, id === SECTION.import, rename) : contents };
  });
  return { wasm: withSections(engine.wasm, sections), glue: withoutUnusedImports(engine).replace(/\w+/g, (word) => names.get(word) ?? word) };
}
