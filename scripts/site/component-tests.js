// Runs the wasm-bindgen-test suite in the Chromium that the other tests use.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { launchOptions } from "./browser.js";

const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", ...launchOptions.args];
// Chromium will not start as root with its sandbox on.
if (process.getuid?.() === 0) args.push("--no-sandbox");
const settings = resolve("target/webdriver.json");
mkdirSync("target", { recursive: true });
writeFileSync(settings, JSON.stringify({ "goog:chromeOptions": { binary: launchOptions.executablePath, args } }));

const { status } = spawnSync("cargo", ["test", "--locked", "--lib", "--target", "wasm32-unknown-unknown"], {
  stdio: "inherit",
  env: {
    ...launchOptions.env,
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
    CHROMEDRIVER: process.env.CHROMEDRIVER ?? "chromedriver",
    WASM_BINDGEN_TEST_TIMEOUT: "120",
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings,
  },
});
process.exitCode = status ?? 1;
