// Reads and writes the parts of the WebAssembly binary format that the build changes.

export const SECTION = { custom: 0, import: 2, export: 7, code: 10, data: 11, dataCount: 12 };
const HEADER_BYTES = 8;
export const [I32_CONST, I64_CONST] = [65, 66];
export const FUNCTION_NAMES = 1;

/** An unsigned LEB128 number. */
export const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);
export const sized = (bytes) => Buffer.concat([Buffer.from(number(bytes.length)), Buffer.from(bytes)]);

/** A signed LEB128 number, padded to this length if one is given. */
export function signed(value, length) {
  const [byte, rest] = [Number(value & 127n), value >> 7n];
  const isLast = length ? length === 1 : rest === (byte & 64 ? -1n : 0n);
  return isLast ? [byte] : [byte | 128, ...signed(rest, length && length - 1)];
}

/** What it takes is a view of the same memory, so writing to that changes the file. */
export class Reader {
  constructor(bytes) {
    this.rest = bytes;
  }

  take(count) {
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  number() {
    const [byte] = this.take(1);
    return byte < 128 ? byte : (byte & 127) + 128 * this.number();
  }

  sized() {
    return this.take(this.number());
  }

  /** A count, and then that many items. */
  list(readItem) {
    return Array.from({ length: this.number() }, () => readItem(this));
  }

  /** Sections, or the parts of the name section, up to the end. */
  sections() {
    const sections = [];
    while (this.rest.length > 0) sections.push({ id: this.number(), contents: this.sized() });
    return sections;
  }
}

export const sectionsOf = (wasm) => new Reader(wasm.subarray(HEADER_BYTES)).sections();

/** The module, with other sections in place of its own. */
export const withSections = (wasm, sections) =>
  Buffer.concat([wasm.subarray(0, HEADER_BYTES), ...sections.flatMap(({ id, contents }) => [Buffer.from([id]), sized(contents)])]);

export const importsOf = (wasm) => WebAssembly.Module.imports(new WebAssembly.Module(wasm));
export const importedFunctions = (wasm) => importsOf(wasm).filter(({ kind }) => kind === "function").length;

export const bodiesOf = (wasm) => new Reader(sectionsOf(wasm).find(({ id }) => id === SECTION.code).contents).list((code) => code.sized());

/** The name and the body of each function, in a module that still has its names. */
export function functionsOf(wasm) {
  const [nameSection] = WebAssembly.Module.customSections(new WebAssembly.Module(wasm), "name");
  const { contents } = new Reader(Buffer.from(nameSection)).sections().find(({ id }) => id === FUNCTION_NAMES);
  const names = new Map(new Reader(contents).list((entry) => [entry.number(), `${entry.sized()}`]));
  const imported = importedFunctions(wasm);
  // The standard library's names hold a hash after each crate.
  return bodiesOf(wasm).map((body, index) => ({ name: (names.get(imported + index) ?? "").replace(/\[\w+\]/g, ""), body }));
}
