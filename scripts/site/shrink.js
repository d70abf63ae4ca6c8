// Makes each module that trunk has built smaller: it cuts out what never runs, and then runs wasm-opt.
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { Reader, SECTION, functionsOf, sectionsOf } from "./wasm.js";

const TRUNK = "target/trunk";

/** Functions that the compiler must keep, and whose call can only be a crash. Each becomes a trap. */
const CUT = [
  // The parts of Yew that no component may use: its own listeners, raw HTML, portals and suspense.
  /^yew::.*(ListenerRegistration::register|::ensure_handled|::add_listener)/,
  /^<?yew::.*::(braw|bportal|bsuspense|suspense)::/,
  // The wording of a panic. The page says that it has stopped, and `trunk serve` still says why.
  /^<?(core|std)::panicking::|^core::.*(_fail|_failed|_fail_rt)\b|^core::cell::panic_already|^console_error_panic_hook::hook/,
  /^alloc::.*::(capacity_overflow|handle_error|handle_alloc_error)|core::fmt::Debug|escape_debug/,
];

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"].map((name) => `--enable-${name}`);
// These trade a larger file for one that compresses better.
const PASSES = [
  "--strip-producers", "--strip-target-features", "--low-memory-unused", "--zero-filled-memory", "--skip-pass=merge-similar-functions",
  "--one-caller-inline-max-function-size=20", "-Oz", "--gufa", "-Oz", "--reorder-functions-by-name",
];

const [UNREACHABLE, NOP, END] = [0, 1, 11];
const isCut = ({ name }) => CUT.some((pattern) => pattern.test(name)) && !/set_hook|panic_count/.test(name);

function cutFunctions(wasm) {
  for (const { body } of functionsOf(wasm).filter(isCut)) {
    body.fill(NOP).set([0, UNREACHABLE]);
    body[body.length - 1] = END;
  }
}

/** Zeroes each source file's name, and each record of a name, a line and a column. Only a panic's wording reads them. */
function blankPanicLocations(wasm) {
  const segments = new Reader(sectionsOf(wasm).find(({ id }) => id === SECTION.data).contents).list((segment) => {
    // An active segment is a flag, then `i32.const ADDRESS end`, then its bytes.
    const [, , address] = [segment.number(), segment.number(), segment.number(), segment.number()];
    return { address, bytes: segment.sized() };
  });
  const names = new Set();
  for (const { address, bytes } of segments) {
    for (let at = -address & 3; at + 16 <= bytes.length; at += 4) {
      const [pointer, length] = [bytes.readUInt32LE(at), bytes.readUInt32LE(at + 4)];
      const holder = segments.find((one) => pointer >= one.address && pointer + length < one.address + one.bytes.length);
      const name = holder?.bytes.subarray(pointer - holder.address).subarray(0, length + 1);
      if (!name || !/^[\w./-]+\.rs\0$/.test(name.toString("latin1"))) continue;
      names.add(name);
      bytes.fill(0, at, at + 16);
    }
  }
  for (const name of names) name.fill(0);
}

async function shrink(file) {
  const wasm = readFileSync(file);
  cutFunctions(wasm);
  blankPanicLocations(wasm);
  writeFileSync(file, wasm);
  await promisify(execFile)("wasm-opt", [file, "--output", file, ...FEATURES, ...PASSES]);
}

await Promise.all(readdirSync(TRUNK).filter((name) => name.endsWith(".wasm")).map((name) => shrink(join(TRUNK, name))));
