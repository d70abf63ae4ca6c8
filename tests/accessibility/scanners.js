// Runs axe-core and IBM's engine in a page, and gives their results one shape.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { expect, game, test } from "../support.js";
import { unsettled } from "./rulings.js";
import { openHost } from "./states.js";

const { resolve } = createRequire(import.meta.url);
const AXE = readFileSync(resolve("axe-core/axe.min.js"), "utf8");
const IBM = readFileSync(resolve("accessibility-checker-engine/ace.js"), "utf8");

/**
 * @typedef {{ kind: "violation" | "review", rule: string, reason: string, message: string, html: string, path: string }} Finding
 * @typedef {{ passed: string[], findings: Finding[] }} Scan
 * @typedef {{ name: string, scan(page: import("@playwright/test").Page): Promise<Scan>, planted: string[] }} Scanner
 *   `planted` is what it must find in hosts/planted.html, each as a kind and a rule.
 */

/** Runs axe's default rules, which include its best practices, and two rules that are off by default. */
async function scanWithAxe(page) {
  for (const frame of page.frames()) if (!(await frame.evaluate("'axe' in window"))) await frame.evaluate(AXE);
  return page.evaluate(async () => {
    const on = { enabled: true };
    const results = await window.axe.run({
      rules: { "target-size": on, "label-content-name-mismatch": on },
      resultTypes: ["violations", "incomplete"],
    });
    const findings = (kind, rules) =>
      rules.flatMap(({ id, help, nodes }) =>
        nodes.map(({ any, all, none, html, target }) => {
          const [check] = [...any, ...all, ...none];
          return { kind, rule: id, reason: check?.data?.messageKey ?? "", message: check?.message ?? help, html, path: target.flat().join(" ") };
        }),
      );
    return {
      passed: results.passes.map(({ id }) => id),
      findings: [...findings("violation", results.violations), ...findings("review", results.incomplete)],
    };
  });
}

/** Runs IBM's default rules, which cover WCAG 2.2 A and AA. The engine enters shadow roots and same-origin frames by itself. */
async function scanWithIbm(page) {
  if (!(await page.evaluate("'ace' in window"))) await page.addScriptTag({ content: IBM });
  return page.evaluate(async () => {
    const { results } = await new window.ace.Checker().check(document, ["IBM_Accessibility"]);
    const passed = results.filter(({ value }) => value[1] === "PASS");
    // A failed recommendation is not a WCAG violation, so it counts as a review and needs a ruling.
    const kind = ([level, outcome]) => (level === "VIOLATION" && outcome === "FAIL" ? "violation" : "review");
    return {
      passed: [...new Set(passed.map(({ ruleId }) => ruleId))],
      findings: results
        .filter(({ value }) => value[1] !== "PASS")
        .map(({ value, ruleId, reasonId, message, snippet, path }) => ({ kind: kind(value), rule: ruleId, reason: String(reasonId), message, html: snippet, path: path.dom })),
    };
  });
}

/** @type {Scanner} */
export const axe = {
  name: "axe-core",
  scan: scanWithAxe,
  planted: ["violation color-contrast", "violation image-alt", "violation label-content-name-mismatch", "violation target-size", "review color-contrast"],
};

/** @type {Scanner} */
export const ibm = {
  name: "IBM Equal Access",
  scan: scanWithIbm,
  planted: ["violation text_contrast_sufficient", "violation img_alt_valid", "violation label_name_visible"],
};

/** Attaches a scan to the running test, where report/reporter.js collects it. */
export const record = (scan) => test.info().attach("scan", { body: JSON.stringify(scan), contentType: "application/json" });

/** Shows that a scanner can fail, and that no ruling hides a real fault. */
export async function expectPlantedFaults(page, { name, scan, planted }) {
  await openHost(page, "planted.html");
  await expect(game(page)).toBeVisible();
  const findings = unsettled(await scan(page));
  await record({ scanner: name, planted: true, findings });
  expect(findings.map(({ kind, rule }) => `${kind} ${rule}`)).toEqual(expect.arrayContaining(planted));
}
