// wasm-bindgen writes glue for each module, and most of it is the same. This makes one glue that serves several.

/** The blocks whose contents differ from module to module. */
const MERGED = /^(export class |function __wbg_(get_imports|finalize_init)| {4}const import0)/;
const INDENT = 4;

const firstLine = (text) => text.slice(0, text.indexOf("\n"));
/** The statements, members or entries that start at this indent. */
const piecesOf = (text, indent) => text.split(new RegExp(`^(?= {${indent}}[^\\s}])`, "m"));

/** Each piece of any of the texts, once. */
function merge(texts, indent) {
  const versions = new Map();
  for (const piece of texts.flatMap((text) => piecesOf(text, indent))) {
    versions.set(firstLine(piece), new Set(versions.get(firstLine(piece))).add(piece));
  }
  const merged = [...versions].map(([opening, pieces]) => {
    const [first, ...others] = pieces;
    if (others.length === 0) return first;
    if (!MERGED.test(opening)) throw new Error(`two modules' glue differs in: ${opening}`);
    const closing = (piece) => piece.lastIndexOf("\n", piece.length - 2) + 1;
    const insides = [...pieces].map((piece) => piece.slice(opening.length + 1, closing(piece)));
    return `${opening}\n${merge(insides, indent + INDENT)}${first.slice(closing(first))}`;
  });
  return merged.join("");
}

/** The glue, less the helpers that only a dropped import called. */
function withoutUnusedHelpers(glue) {
  const isUsed = (piece) => {
    const name = piece.match(/^function ([a-z]\w*)/)?.[1];
    return !name || glue.replace(piece, "").includes(name);
  };
  return piecesOf(glue, 0).filter(isUsed).join("");
}

/** @param {string[]} glues Each with its names shortened, and with no comment or blank line. */
export const sharedGlue = (glues) => withoutUnusedHelpers(merge(glues, 0));
