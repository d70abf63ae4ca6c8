// Runs a function in a Chromium page that can fetch one wasm module, as `solver.wasm`.

import { createServer } from "node:http";

import { launchOptions } from "../../scripts/site/browser.js";

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @template Request
 * @param {Buffer} wasm
 * @param {(request: Request) => Promise<string>} measure
 * @param {Request} request
 */
export async function inChromium(wasm, measure, request) {
  const { executablePath } = launchOptions;
  const { chromium } = await import("@playwright/test").catch(() => fail("Playwright is missing: run `npm ci`."));

  // Only a page that is isolated from other origins gets a clock finer than 0.1 ms.
  const server = createServer(({ url }, response) => {
    const isModule = url === "/solver.wasm";
    response.writeHead(200, {
      "Content-Type": isModule ? "application/wasm" : "text/html",
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    });
    response.end(isModule ? wasm : "<!doctype html><title>Solver benchmark</title>");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const browser = await chromium.launch({ executablePath, chromiumSandbox: process.getuid?.() !== 0 });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${port}/`);
    return { version: browser.version(), report: await page.evaluate(measure, request) };
  } finally {
    await browser.close();
    server.close();
  }
}
