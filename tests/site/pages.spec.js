// The static pages, and what the build writes when it is given the site's address.
import { existsSync, readFileSync } from "node:fs";

import { JSDOM } from "jsdom";

import { CATALOGUES } from "../../scripts/site/catalogues.js";
import { PAGES, makePage, siteAddress, sitemap } from "../../scripts/site/pages.js";
import { expect, expectCounters, expectPhase, open, test } from "../support.js";

const { landing, front } = CATALOGUES.en;

for (const [name, heading] of [["solver", "Solver"], ["daily", /^Daily \d+/], ["guide", "Learning to solve"]]) {
  test(`${name}.html opens its screen under its own title, and leads to the others`, async ({ page }) => {
    await open(page, `${name}.html`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
    await expect(page).toHaveTitle(landing[`${name}Title`]);
    await page.getByRole("link", { name: "Challenge", exact: true }).click();
    await expectCounters(page, "Score 0");
    await expect(page.getByText(landing[`${name}Text`])).toBeHidden();
    await page.goBack();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  });
}

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  for (const { name, tag, screen } of PAGES) {
    test(`${name}.html reads in its language, and links to every other page`, async ({ page }) => {
      await page.goto(`${name}.html`);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page.getByText(screen ? (landing[`${name}Text`] ?? "1.1.1 Non-text Content") : CATALOGUES[tag].front.intro)).toBeVisible();
      if (screen) await expect(page.getByText(front.intro)).toBeHidden();
      await expect(page.locator("[data-say]:empty")).toHaveCount(0);
      await expect(page.locator("footer noscript a")).toHaveCount(PAGES.length - 1);
    });
  }
});

test("a language's own page keeps that language in an English browser, and its static board plays", async ({ page }) => {
  const { es } = CATALOGUES;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("es.html");
  await page.locator("[data-tile='0']").click();
  await expect(page.locator("[data-tile='0']")).toHaveText(es.board.on);
  release();
  await expectPhase(page, "playing");
  await expect(page.getByRole("group", { name: es.game.status })).toContainText(`${es.game.moves} 1`);
});

test("given its address, the site has absolute previews, canonical and language links and a sitemap", () => {
  const [site, template] = ["https://games.example.org/puzzles/lights-out/", readFileSync("index.html", "utf8")];
  expect(siteAddress(site.slice(0, -1))).toBe(site);
  const addresses = PAGES.map(({ name }) => (name === "index" ? site : `${site}${name}.html`));
  const titles = PAGES.map((page, index) => {
    const { document } = new JSDOM(makePage(template, page, { site })).window;
    expect(document.querySelector("[property='og:image']").content).toBe(`${site}preview.png`);
    expect([document.querySelector("[rel=canonical]").href, document.querySelector("[property='og:url']").content]).toEqual([addresses[index], addresses[index]]);
    expect([...document.querySelectorAll("[hreflang]")].map(({ hreflang }) => hreflang)).toEqual(page.screen ? [] : [...Object.keys(CATALOGUES), "x-default"]);
    return [document.title, document.querySelector("[name=description]").content];
  });
  expect(new Set(titles.flat()).size).toBe(2 * PAGES.length);
  expect(sitemap(site).match(/(?<=<loc>)[^<]+/g)).toEqual(addresses);
  const picture = readFileSync("dist/preview.png");
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(existsSync("dist/sitemap.xml")).toBe(Boolean(process.env.SITE_URL));
  for (const bad of ["example.org", "ftp://example.org/", "https://example.org/#/play"]) expect(() => siteAddress(bad)).toThrow(/SITE_URL/);
});
