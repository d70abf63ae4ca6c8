import { defineConfig } from "@playwright/test";

import site from "../../playwright.config.js";

// These compile Rust and reach the package registries, so scripts/test-installs runs them apart from the rest.
export default defineConfig({
  ...site,
  testDir: ".",
  testMatch: ["*.install.js", "*.spec.js"],
  outputDir: "../../target/playwright-installs",
  workers: 1,
  timeout: 20 * 60_000,
  reporter: "list",
  use: { ...site.use, actionTimeout: 30_000 },
});
