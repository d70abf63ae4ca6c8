// Measures the release site in Chromium against its targets. `scripts/bench` runs it.
// Name parts to run only those: node benches/site/index.js press shift
import { chromium } from "@playwright/test";

import { launchOptions } from "../../scripts/site/browser.js";
import { fileReply, serve } from "../../scripts/site/server.js";
import { blocking } from "./blocking.js";
import { press, PLAIN_BOARD } from "./press.js";
import { puzzles } from "./puzzles.js";
import { saves } from "./saves.js";
import { shift } from "./shift.js";
import { ELEMENT_HOST, weight } from "./weight.js";

const PARTS = { weight, shift, press, saves, puzzles, blocking };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part “${unknown}”. Choose from ${Object.keys(PARTS).join(", ")}.`);

const OWN_PAGES = { "/plain.html": PLAIN_BOARD, "/host.html": ELEMENT_HOST };
/** The name of each file of the release that has been asked for. */
const served = new Set();
const server = await serve((path) => {
  if (path in OWN_PAGES) return OWN_PAGES[path];
  served.add(path.slice(1) || "index.html");
  return fileReply("dist", path);
});
const browser = await chromium.launch(launchOptions);

/** Opens a path in a new profile, on a phone-sized screen unless told otherwise. */
async function visit(path, { viewport = { width: 390, height: 844 }, serviceWorkers = "block", prepare } = {}) {
  const page = await browser.newPage({ viewport, serviceWorkers });
  await prepare?.(page);
  await page.goto(server.url + path);
  await page.waitForSelector("html:not([data-starting])");
  return page;
}

function report(line, met) {
  console.log(`${met ? "met   " : "MISSED"} ${line}`);
  if (!met) process.exitCode = 1;
}

console.log(`Chromium ${browser.version()}`);
for (const name of chosen) await PARTS[name]({ visit, report, served });
await Promise.all([browser.close(), server.close()]);
