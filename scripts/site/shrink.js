// Makes each module that trunk has built smaller: it cuts out what never runs, shortens type ids,
// minifies the text that it carries, runs wasm-opt, reorders the functions, and blanks the data that is then unused.
import { execFile } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

import { transformSync } from "esbuild";

import { blankUnused, segmentsOf, suspects } from "./dead-data.js";
import { namedInOrder } from "./function-order.js";
import { shortenTypeIds } from "./type-ids.js";
import { I32_CONST, SECTION, functionsOf, sectionsOf, signed, sized, withSections } from "./wasm.js";

const TRUNK = "target/trunk";
const STYLES = "styles";
const JOURNEY = "src/journey.txt";

/** Functions that the compiler must keep, and whose call can only be a crash. Each becomes a trap. */
const CUT = [
  // The parts of Yew that no component may use: its own listeners, raw HTML, portals and suspense.
  /^yew::.*(ListenerRegistration::register|::ensure_handled|::add_listener)/,
  /^<?yew::.*::(braw|bportal|bsuspense|suspense)::/,
  // The wording of a panic. The page says that it has stopped, and `trunk serve` still says why.
  /^<?(core|std)::panicking::|^core::.*(_fail|_failed|_fail_rt)\b|^core::cell::panic_already|^console_error_panic_hook::hook/,
  /^alloc::.*::(capacity_overflow|handle_error|handle_alloc_error)|core::fmt::Debug|escape_debug|^core::unicode::.*(printable|grapheme_extend)/,
];

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"].map((name) => `--enable-${name}`);
// These trade a larger file for one that compresses better.
const PASSES = [
  "--strip-producers", "--strip-target-features", "--low-memory-unused", "--zero-filled-memory", "--skip-pass=merge-similar-functions",
  "--one-caller-inline-max-function-size=20", "-Oz", "--gufa", "--flatten", "--rereloop", "-Oz", "-Oz",
];

const [UNREACHABLE, NOP, END] = [0, 1, 11];
const isCut = ({ name }) => CUT.some((pattern) => pattern.test(name)) && !/set_hook|panic_count/.test(name);

function makeTrap(body) {
  body.fill(NOP).set([0, UNREACHABLE]);
  body[body.length - 1] = END;
}

/** Minifies each style sheet that the module carries. Its length is in the code, so spaces make that up. */
function minifySheets(objects) {
  for (const name of readdirSync(STYLES)) {
    const sheet = readFileSync(join(STYLES, name));
    const carried = objects.find(({ bytes }) => bytes.equals(sheet));
    carried?.bytes.fill(" ").write(transformSync(sheet, { loader: "css", minify: true, charset: "utf8" }).code);
  }
}

/** Blanks the comments and the chapter titles of the journey's file, which the game never reads. */
function blankComments(objects) {
  const file = readFileSync(JOURNEY);
  const carried = objects.find(({ bytes }) => bytes.equals(file));
  // Each line's spare bytes go to the end of the file, where one run of them costs nothing.
  carried?.bytes.fill("\n").write(`${file}`.replace(/ *\/\/.*|(?<=^=).*/gm, ""));
}

/** The module with its objects joined in one segment. */
function withJoinedData(wasm, objects) {
  const start = Math.min(...objects.map(({ address }) => address));
  const memory = Buffer.alloc(Math.max(...objects.map(({ address, bytes }) => address + bytes.length)) - start);
  for (const { address, bytes } of objects) bytes.copy(memory, address - start);
  const data = Buffer.concat([Buffer.from([1, 0, I32_CONST, ...signed(BigInt(start)), END]), sized(memory)]);
  const sections = sectionsOf(wasm).filter(({ id }) => id !== SECTION.dataCount);
  return withSections(wasm, sections.map(({ id, contents }) => ({ id, contents: id === SECTION.data ? data : contents })));
}

const optimise = (file, passes) => promisify(execFile)("wasm-opt", [file, "--output", file, ...FEATURES, ...passes]);

async function shrink(file) {
  const wasm = readFileSync(file);
  const [objects, functions] = [segmentsOf(wasm), functionsOf(wasm)];
  const cut = functions.filter(isCut).map(({ body }) => body);
  shortenTypeIds(functions, objects);
  const suspected = suspects(objects, cut);
  cut.forEach(makeTrap);
  minifySheets(objects);
  blankComments(objects);
  writeFileSync(file, withJoinedData(wasm, objects));
  await optimise(file, PASSES);
  writeFileSync(file, namedInOrder(readFileSync(file)));
  await optimise(file, ["--reorder-functions-by-name"]);

  const optimised = readFileSync(file);
  blankUnused(optimised, objects, suspected);
  writeFileSync(file, optimised);
}

await Promise.all(readdirSync(TRUNK).filter((name) => name.endsWith(".wasm")).map((name) => shrink(join(TRUNK, name))));
