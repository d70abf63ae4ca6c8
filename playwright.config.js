import { defineConfig } from "@playwright/test";

import { launchOptions } from "./scripts/site/browser.js";

// The tests play the release build in dist/, which scripts/build writes.
export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.js",
  outputDir: "target/playwright",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  retries: 0,
  // Nor does a test pass on a second try that --retries or its own file asks for.
  failOnFlakyTests: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    // Installing the offline copy takes longer than most tests do. Those that are about it allow it.
    serviceWorkers: "block",
    // Where Chromium redraws only the part of the page that changed, its pixels depend on the order of the changes.
    // With no graphics card, it draws more quickly in software than on an emulated one.
    launchOptions: { ...launchOptions, args: [...launchOptions.args, "--disable-partial-raster", "--disable-gpu"] },
  },
});
