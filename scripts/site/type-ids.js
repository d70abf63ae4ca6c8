// Rust knows each type that can be downcast by 16 random bytes, which no compressor can shrink, and
// Yew has such a type for every component and hook. This gives each a small number instead.
import { numbersIn } from "./dead-data.js";
import { I64_CONST, signed } from "./wasm.js";

const ID_BYTES = 16;

function replaceAll(bytes, from, to) {
  for (let at = bytes.indexOf(from); at >= 0; at = bytes.indexOf(from, at + 1)) to.copy(bytes, at);
}

/**
 * An id is found by the `type_id` function that returns it. It stands in the data, and as two constants in the code.
 * @param {{ name: string, body: Buffer }[]} functions
 * @param {import("./dead-data.js").Segment[]} objects
 */
export function shortenTypeIds(functions, objects) {
  const read = new Set(functions.filter(({ name }) => /\bAny>::type_id\b/.test(name)).flatMap(({ body }) => [...numbersIn(body)]));
  const ids = new Set(objects.filter(({ address, bytes }) => bytes.length === ID_BYTES && read.has(address)).map(({ bytes }) => bytes.toString("hex")));
  for (const [index, id] of [...ids].entries()) {
    for (const [offset, value] of [[0, BigInt(index + 1)], [ID_BYTES / 2, 0n]]) {
      const [half, short] = [Buffer.from(id, "hex").subarray(offset, offset + ID_BYTES / 2), Buffer.alloc(ID_BYTES / 2)];
      short.writeBigInt64LE(value);
      const constant = signed(half.readBigInt64LE());
      const [from, to] = [constant, signed(value, constant.length)].map((number) => Buffer.from([I64_CONST, ...number]));
      for (const { body } of functions) replaceAll(body, from, to);
      for (const { bytes } of objects) replaceAll(bytes, half, short);
    }
  }
}
