// The embedding guide's snippets, heights and example page.
import { readFileSync } from "node:fs";

import { fileReply, siteReply } from "../../scripts/site/server.js";
import { ATTRIBUTES } from "../../src/web/attributes.js";
import { EVENTS } from "../../src/web/events.js";
import { control, expect, expectCounters, expectPhase, followHints, game, keys, tile, winChallenge } from "../support.js";
import { STRICT, test } from "./host.js";

const GUIDE = readFileSync("docs/embedding.md", "utf8");
const [ELEMENT, FIXED, IFRAME, SAVING_ELEMENT, SAVING_IFRAME] = [...GUIDE.matchAll(/```html\n(.*?)```/gs)].map(([, snippet]) => snippet);
const serveAsInGuide = (path) => (path.startsWith("/lights-out/") ? fileReply("dist", path.slice("/lights-out".length)) : undefined);

test("the element's snippet plays, and nothing below it moves as it loads", async ({ page, host }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.intercept = (path) => (path.endsWith(".wasm") ? held.then(() => serveAsInGuide(path)) : serveAsInGuide(path));
  await host.show(`${ELEMENT}<footer>After</footer>`, { head: "" });
  const before = await page.getByText("After", { exact: true }).boundingBox();
  release();
  await expectPhase(page, "playing");
  expect(await page.getByText("After", { exact: true }).boundingBox()).toEqual(before);
  await winChallenge(page);
  await expectCounters(page, "Score 1,000");
});

test("the iframe's snippet plays, is resized and hears the win", async ({ page, host }) => {
  host.intercept = serveAsInGuide;
  await host.show(IFRAME, { head: "" });
  await expect(page.getByTitle("Lights Out")).not.toHaveAttribute("height", /height="(\d+)"/.exec(IFRAME)[1]);
  const said = page.waitForEvent("console", (message) => message.text().startsWith("Won"));
  const moves = await followHints(page.frameLocator("iframe"));
  expect((await said).text()).toBe(`Won in ${moves} moves`);
});

test("the iframe's snippet hears ready, once, and the first height while a slow script holds up the page", async ({ page, host }) => {
  host.intercept = (path) => (path === "/slow.js" ? new Promise(() => {}) : serveAsInGuide(path));
  host.files["/article.html"] = `<!doctype html><title>Host</title><body>${IFRAME}<script src="/slow.js"></script>`;
  const said = [];
  page.on("console", (message) => message.type() === "log" && said.push(message.text()));
  await page.goto(`${host.origin}/article.html`, { waitUntil: "commit" });
  await expect(page.getByTitle("Lights Out")).not.toHaveAttribute("height", /height="(\d+)"/.exec(IFRAME)[1]);
  const moves = await followHints(page.frameLocator("iframe"));
  await expect.poll(() => said).toEqual(["Ready", `Won in ${moves} moves`]);
  expect(await page.evaluate(() => document.readyState)).toBe("loading");
});

test("the sample of a fixed box plays at that size", async ({ page, host }) => {
  host.intercept = serveAsInGuide;
  await host.show(ELEMENT.split("\n")[0] + FIXED, { head: "" });
  await winChallenge(page);
  expect(await page.locator(".lights-out").boundingBox()).toMatchObject({ width: 640, height: 360 });
});

for (const [kind, markup, scopeOf] of [
  ["element", ELEMENT.split("\n")[0] + SAVING_ELEMENT, (page) => page],
  ["iframe", SAVING_IFRAME, (page) => page.frameLocator("iframe")],
]) {
  test(`the sample of an ${kind} that saves resumes its game after a reload`, async ({ page, host }) => {
    await page.clock.setFixedTime("2026-12-25T12:00:00");
    host.intercept = serveAsInGuide;
    await host.show(markup, { head: "" });
    await tile(scopeOf(page), 1, 1).click();
    await expectCounters(scopeOf(page), "Moves 1");
    await page.reload();
    await expectCounters(scopeOf(page), "Moves 1");
  });
}

test("the package's types name every attribute and every event", () => {
  const types = readFileSync("src/web/lights-out.d.ts", "utf8");
  const [members] = /interface LightsOutAttributes \{.*?\n\}/s.exec(types);
  expect(members.match(/[\w-]+(?="?\?:)/g).sort()).toEqual(ATTRIBUTES.toSorted());
  expect(types.match(/(?<="lights-out:)\w+/g).sort()).toEqual(EVENTS.toSorted());
});

for (const mode of ["challenge", "play", "daily", "journey", "solver"]) {
  test(`the heights that the guide reserves for ${mode} hold the game, with little to spare`, async ({ page, host }) => {
    await page.clock.setFixedTime("2026-12-25T12:00:00");
    const reserved = new RegExp(`^\\|[^|]*\`${mode}\`[^|]*\\| (\\d+) px \\| (\\d+) px`, "m").exec(GUIDE).slice(1).map(Number);
    await host.show(`<lights-out mode="${mode}" share-url="/"${mode === "solver" ? " board=11100-01100-01110-00110-00111" : ""}></lights-out>`);
    await expect(tile(page, 1, 1)).toBeVisible();
    for (const [index, widths] of [[280, 759], [760, 1280]].entries()) {
      const tallest = await page.locator("lights-out").evaluate((element, [least, most]) => {
        const heightAt = (width) => ((element.style.width = `${width}px`), element.offsetHeight);
        return Math.max(...Array.from({ length: (most - least) / 4 + 1 }, (_, step) => heightAt(least + step * 4)));
      }, widths);
      // Another system's fonts may wrap onto a few more lines.
      expect(tallest).toBeLessThanOrEqual(reserved[index] + 60);
      expect(tallest).toBeGreaterThan(reserved[index] * 0.85);
    }
  });
}

test("the example page shows a score, a theme and its own boss screen, under a strict policy", async ({ page, host }) => {
  Object.assign(host, { headers: STRICT, intercept: siteReply });
  await page.goto(`${host.origin}/example`);
  await winChallenge(page);
  await expect(page.getByText("Best score")).toHaveText("Best score 1,000");

  await page.getByLabel("Theme").selectOption("dark");
  await expect(game(page)).toHaveCSS("color-scheme", "dark");
  await expect(page.locator(".lights-out")).toHaveCSS("background-color", "rgb(26, 44, 34)");

  await control(page, "Restart").click();
  await tile(page, 2, 2).click();
  for (const leave of [() => keys(page, "Escape Escape"), () => control(page, "Close minutes").click()]) {
    await keys(page, "Escape Escape");
    await expect(page.getByRole("heading", { name: /^Minutes/ })).toBeFocused();
    await expect(page.getByRole("grid")).toHaveCount(0);
    await leave();
    await expect(tile(page, 2, 2)).toBeFocused();
  }
  await expectCounters(page, "Moves 1");
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});
