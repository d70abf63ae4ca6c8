// The conformance report on the site.
import { readFileSync } from "node:fs";

import { JSDOM } from "jsdom";

import { REPORT_SOURCE, contactAddress, reportMarkup } from "../../scripts/site/report.js";
import { openElement } from "../accessibility/states.js";
import { control, expect, open, test } from "../support.js";

const criteria = readFileSync(REPORT_SOURCE, "utf8").match(/(?<=^\| )\d\.\d\.\d+ [^|]+(?= \|)/gm);

async function expectReport(page) {
  const report = page.locator("#report");
  await expect(report.getByRole("cell", { name: /^\d\.\d\.\d+ / })).toHaveText(criteria);
  await expect(report).toContainText(/Version \d+\.\d+\.\d+.* \d+ \w+ 20\d\d/);
  await expect(report).toContainText("Not tried");
  await expect(report).toHaveAttribute("lang", "en");
  await expect(page.getByRole("heading", { level: 1 })).toHaveCount(1);
}

for (const address of ["#/accessibility", "accessibility.html", "ar.html#/accessibility"]) {
  test(`${address} has the whole report, in English`, async ({ page }) => {
    await open(page, address);
    await expectReport(page);
  });
}

test("if the report cannot be fetched, a link leads to its own page, which needs no module", async ({ page }) => {
  await page.route("**/site-report-*", (route) => route.abort());
  await open(page, "#/accessibility");
  await page.route("**/*.wasm", () => {});
  await page.getByRole("link", { name: "The conformance report" }).click();
  await expectReport(page);
});

test("an embed links to it only if it knows the site", async ({ page }) => {
  const element = await openElement(page);
  await control(element, "Settings").click();
  const link = element.getByRole("link", { name: "Accessibility" });
  await expect(control(element, "Read board")).toBeVisible();
  await expect(link).toHaveCount(0);
  await element.evaluate((game) => game.setAttribute("share-url", "/"));
  const [tab] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  await expectReport(tab);
});

test("CONTACT is an email or a web address, and stays text", () => {
  const contact = (given) => JSDOM.fragment(reportMarkup(contactAddress(given))).querySelector("a:not([href*=github])");
  expect(contact(" ")).toBeNull();
  for (const given of ["access@example.org", " mailto:access@example.org"]) expect(contact(given).href).toBe("mailto:access@example.org");
  const odd = 'https://example.org/?a=<b>&c="';
  expect([contact(odd).textContent, contact(odd).href]).toEqual([odd, new URL(odd).href]);
  for (const bad of ["javascript:alert(1)", "example.org", "the front desk"]) expect(() => contactAddress(bad)).toThrow(/CONTACT/);
});
