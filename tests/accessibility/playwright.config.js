// One project for each of scripts/audit, scripts/audit-orca and scripts/audit-engines.
// scripts/test uses the root configuration, which runs only the *.spec.js files of this folder.
import { defineConfig } from "@playwright/test";

import main from "../../playwright.config.js";

export default defineConfig({
  ...main,
  testDir: ".",
  outputDir: "../../target/playwright",
  timeout: 240_000,
  projects: [
    { name: "audit", testMatch: ["*.spec.js", "*.audit.js"], testIgnore: "states.spec.js" },
    { name: "orca", testMatch: "orca/journeys.js", workers: 1 },
    { name: "engines", testMatch: "engines/cases.js", workers: 1 },
  ],
});
