// Times the module built from wasm.rs in Chromium, for browser.rs.
//
//     node browser.mjs MODULE RUNS RULE,SIDE,WRAP,SCRAMBLED...
//
// It prints the browser's version, the module's size with brotli, and then a line
// for each board: the answer's length, and the least milliseconds of a first
// search, of a second one and of the longest slice, and last the longest slice of any
// run, which takes in the ones before the browser has optimised the code.

import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

import { inChromium } from "./chromium.mjs";

/**
 * Runs in the page.
 * @param {{ runs: number, boards: number[][] }} request
 */
async function measure({ runs, boards }) {
  const { instance } = await WebAssembly.instantiateStreaming(fetch("solver.wasm"));
  const { wire, begin, advance } = /** @type {Record<string, (...values: number[]) => number>} */ (
    instance.exports
  );
  /** @param {number} seed @param {number} scrambled */
  const search = (seed, scrambled) => {
    begin(seed, scrambled);
    let [length, total, slice] = [-1, 0, 0];
    while (length < 0) {
      const start = performance.now();
      length = advance();
      const time = performance.now() - start;
      total += time;
      slice = Math.max(slice, time);
    }
    return { length, total, slice };
  };
  const lines = [];
  for (const [rule, side, wrap, scrambled] of boards) {
    /** @type {ReturnType<typeof search>[][]} */
    const [first, second] = [[], []];
    for (let run = 0; run < runs; run++) {
      wire(rule, side, wrap);
      first.push(search(1, scrambled));
      second.push(search(2, scrambled));
      await new Promise((resolve) => setTimeout(resolve));
    }
    const times = [first.map((r) => r.total), second.map((r) => r.total), first.map((r) => r.slice)];
    lines.push([first[0].length, ...times.map((all) => Math.min(...all)), Math.max(...times[2])].join(" "));
  }
  return lines.join("\n");
}

const [path, runs, ...boards] = process.argv.slice(2);
const wasm = readFileSync(path);
const { version, report } = await inChromium(wasm, measure, { runs: Number(runs), boards: boards.map((board) => board.split(",").map(Number)) });
console.log(`${version}\n${brotliCompressSync(wasm).length}\n${report}`);
