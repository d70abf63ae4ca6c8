// Declares the tests that put one scanner through every state, and through a page with planted faults.
import { expect, game } from "../support.js";
import { rulingFor } from "./rulings.js";
import { inEveryState, settle, test } from "./states.js";

const VIEWS = ["light", "dark"].flatMap((colorScheme) => [320, 1280].map((width) => ({ colorScheme, width })));

const unsettled = ({ findings }, state) => findings.filter((finding) => !rulingFor(finding, state));

/** Hands a scan to the report. */
const record = (scan) => test.info().attach("scan", { body: JSON.stringify(scan), contentType: "application/json" });

/**
 * @param {string} scanner Its name.
 * @param {(page: import("@playwright/test").Page) => Promise<import("./scanners.js").Scan>} run
 * @param {string[]} planted What it must report of hosts/planted.html, each as a kind and a rule.
 */
export function scanEveryState(scanner, run, planted) {
  inEveryState(`${scanner} finds no violation and nothing unsettled`, async (page, state) => {
    for (const { colorScheme, width } of VIEWS) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await settle(page);
      const [scan, view] = [await run(page), `${colorScheme}, ${width} px`];
      await record({ scanner, state, view, ...scan });
      expect(scan.passed.length).toBeGreaterThan(10);
      expect.soft(unsettled(scan, state), view).toEqual([]);
    }
  });

  test(`${scanner} fails a page with planted faults`, async ({ page }) => {
    await page.goto("hosts/planted.html");
    await expect(game(page)).toBeVisible();
    const findings = unsettled(await run(page));
    await record({ scanner, planted: true, findings });
    expect(findings.map(({ kind, rule }) => `${kind} ${rule}`)).toEqual(expect.arrayContaining(planted));
  });
}
