// Finds the data that only a panic's wording reads: its sentences, source locations and Unicode tables.
// The linker must leave each object in a segment of its own, since nothing else says where one ends.
import { Reader, SECTION, bodiesOf, sectionsOf } from "./wasm.js";

/** @typedef {{ address: number, bytes: Buffer }} Segment */

const LOCATION_BYTES = 16;

/** @returns {Segment[]} Views of the module's own bytes. */
export const segmentsOf = (wasm) =>
  new Reader(sectionsOf(wasm).find(({ id }) => id === SECTION.data).contents).list((segment) => {
    // An active segment is a flag, then `i32.const ADDRESS end`, then its bytes.
    const [, , address] = [segment.number(), segment.number(), segment.number(), segment.number()];
    return { address, bytes: segment.sized() };
  });

/** Both halves of the number that starts at each byte. That is every address in the code, among much that is none. */
export function* numbersIn(code) {
  for (let start = 0; start < code.length; start += 1) {
    let value = 0n;
    for (let at = start; at < start + 10; at += 1) {
      value |= BigInt(code[at] & 127) << BigInt(7 * (at - start));
      if (!(code[at] & 128)) break;
    }
    yield* [Number(value & 0xffffffffn), Number(value >> 32n)];
  }
}

function* wordsIn({ bytes }) {
  for (let at = 0; at + 4 <= bytes.length; at += 1) yield bytes.readUInt32LE(at);
}

/** The objects that these addresses lead to, directly or through one another. */
function reached(objects, addresses) {
  const holders = new Map();
  for (const object of objects) object.bytes.forEach((_, offset) => holders.set(object.address + offset, object));
  const found = new Set();
  const follow = (pointers) => {
    for (const pointer of pointers) if (holders.has(pointer)) found.add(holders.get(pointer));
  };
  addresses.forEach(follow);
  for (const object of found) follow(wordsIn(object));
  return found;
}

/**
 * The objects that may be there for panics alone. Only these can be blanked: code may reach a
 * table from an address outside it, so that no mention of it shows.
 * @param {Segment[]} objects
 * @param {Buffer[]} cutBodies The functions that are to be cut, while they are whole.
 */
export function suspects(objects, cutBodies) {
  const isText = ({ bytes }) => /[a-z]{2} [a-z`]|\.rs\0$/.test(bytes.toString("latin1"));
  const texts = objects.filter(isText);
  const isInText = (pointer) => texts.some(({ address, bytes }) => pointer >= address && pointer < address + bytes.length);
  const isLocation = ({ bytes }) => bytes.length === LOCATION_BYTES && isInText(bytes.readUInt32LE(0));
  return new Set([...texts, ...objects.filter(isLocation), ...reached(objects, cutBodies.map(numbersIn))]);
}

/** Zeroes each suspect that the optimised module no longer leads to. */
export function blankUnused(wasm, objects, suspected) {
  const roots = [...bodiesOf(wasm).map(numbersIn), ...objects.filter((object) => !suspected.has(object)).map(wordsIn)];
  const used = reached(objects, roots);
  const segments = segmentsOf(wasm);
  for (const { address, bytes } of [...suspected].filter((object) => !used.has(object))) {
    for (const segment of segments) {
      const offset = (end) => Math.min(Math.max(end - segment.address, 0), segment.bytes.length);
      segment.bytes.fill(0, offset(address), offset(address + bytes.length));
    }
  }
}
