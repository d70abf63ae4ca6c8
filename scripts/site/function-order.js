// Puts functions that are alike next to each other, where brotli describes the second by the first most cheaply.
import { FUNCTION_NAMES, SECTION, bodiesOf, importedFunctions, number, sectionsOf, sized, withSections } from "./wasm.js";

/** A run of bytes that more functions than this share says little about any two of them. */
const MOST_SHARERS = 150;

/** Every run of four bytes in a function. */
const runsOf = (body) => new Set(Array.from({ length: Math.max(body.length - 3, 0) }, (_, at) => body.readUInt32LE(at)));

/** The functions' numbers, each followed by the one left that shares the greatest part of its runs with it. */
function chain(bodies) {
  const [runs, sharers] = [bodies.map(runsOf), new Map()];
  runs.forEach((own, index) => own.forEach((run) => (sharers.get(run) ?? sharers.set(run, []).get(run)).push(index)));
  const [left, order] = [new Set(bodies.keys()), []];
  for (let last = 0; left.delete(last); ) {
    order.push(last);
    const shared = new Map();
    for (const others of [...runs[last]].map((run) => sharers.get(run)).filter(({ length }) => length <= MOST_SHARERS)) {
      for (const other of others) if (left.has(other)) shared.set(other, (shared.get(other) ?? 0) + 1);
    }
    const likeness = (other) => shared.get(other) / (runs[last].size + runs[other].size - shared.get(other));
    const [first] = shared.size > 0 ? shared.keys() : left;
    last = [...shared.keys()].reduce((best, other) => (likeness(other) > likeness(best) ? other : best), first);
  }
  return order;
}

/** The module with each function named for its place, so that `wasm-opt --reorder-functions-by-name` moves it there. */
export function namedInOrder(wasm) {
  const imported = importedFunctions(wasm);
  const names = [];
  chain(bodiesOf(wasm)).forEach((index, place) => (names[index] = `f${`${place}`.padStart(6, "0")}`));
  const entries = names.map((name, index) => Buffer.concat([Buffer.from(number(imported + index)), sized(name)]));
  const list = sized(Buffer.concat([Buffer.from(number(entries.length)), ...entries]));
  const contents = Buffer.concat([sized("name"), Buffer.from([FUNCTION_NAMES]), list]);
  return withSections(wasm, [...sectionsOf(wasm), { id: SECTION.custom, contents }]);
}
