// Times the module built from wasm.rs in Chromium, for states_limits.rs.
//
//     node links.mjs MODULE RUNS LINK...
//
// It prints a line for each link: the least milliseconds of its search, and the longest slice of any run.

import { readFileSync } from "node:fs";

import { inChromium } from "./chromium.mjs";

/**
 * Runs in the page.
 * @param {{ runs: number, links: string[] }} request
 */
async function measure({ runs, links }) {
  const { instance } = await WebAssembly.instantiateStreaming(fetch("solver.wasm"));
  const { add_to_link, begin_link, advance_link } = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);
  const lines = [];
  for (const link of links) {
    let [least, longest] = [Infinity, 0];
    for (let run = 0; run < runs; run++) {
      for (const character of link) add_to_link(character.charCodeAt(0));
      let total = 0;
      for (let [slice, isDone] = [begin_link, 0]; !isDone; slice = advance_link) {
        const start = performance.now();
        isDone = slice();
        const time = performance.now() - start;
        [total, longest] = [total + time, Math.max(longest, time)];
      }
      least = Math.min(least, total);
      await new Promise((resolve) => setTimeout(resolve));
    }
    lines.push(`${least} ${longest}`);
  }
  return lines.join("\n");
}

const [path, runs, ...links] = process.argv.slice(2);
console.log((await inChromium(readFileSync(path), measure, { runs: Number(runs), links })).report);
