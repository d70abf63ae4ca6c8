// The embedding guide's snippets, heights and example page.
import { readFileSync } from "node:fs";

import { fileReply, siteReply } from "../../scripts/site/server.js";
import { ATTRIBUTES } from "../../src/web/attributes.js";
import { EVENTS } from "../../src/web/events.js";
import { control, expect, expectCounters, expectPhase, followHints, keys, tile, winChallenge } from "../support.js";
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

test("the manifest, which is made from the package's types, describes every attribute, event, part and property", () => {
  const { modules } = JSON.parse(readFileSync(JSON.parse(readFileSync("package.json")).customElements));
  const { tagName, attributes, events, cssParts, cssProperties, members } = modules[0].declarations[0];
  const names = (list) => list.map(({ name }) => name).sort();
  expect(tagName).toBe("lights-out");
  expect(names(attributes)).toEqual(ATTRIBUTES.toSorted());
  expect(names(events)).toEqual(EVENTS.map((name) => `lights-out:${name}`).sort());
  expect(names(members)).toEqual(["messages", "restart"]);
  expect(names(cssProperties)).toEqual([...new Set(GUIDE.match(/--lights-out-\w+/g))].sort());
  expect(names(cssParts)).toEqual(/^To restyle or hide more.*/m.exec(GUIDE)[0].match(/(?<=`)\w+(?=`)/g).sort());
  expect([attributes, events, cssParts, cssProperties, members].flat().filter(({ description }) => !description)).toEqual([]);
  expect(attributes.find(({ name }) => name === "boss").type.text).toBe('"on" | "page" | "off"');
});

test("the iframe's snippet opens a board in a new tab", async ({ page, host }) => {
  host.intercept = serveAsInGuide;
  await host.show(IFRAME.replace(/#mode=[^"]*/, "#mode=solver&board=010-111-010&share-url=./"), { head: "" });
  const [tab] = await Promise.all([page.waitForEvent("popup"), control(page.frameLocator("iframe"), "Play this board").click()]);
  await followHints(tab);
  await expect(tab.getByRole("alert"), "the tab is free of the sandbox, and can save").toHaveCount(0);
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

test("the example page hides from anywhere, and its challenge leads to a lazy daily, under a strict policy", async ({ page, host }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  Object.assign(host, { headers: STRICT, intercept: siteReply });
  await page.goto(`${host.origin}/example`);
  await expect(control(page, "Check board")).toBeInViewport({ ratio: 1 });
  await keys(page, "Escape Escape");
  await expect(page.getByRole("table")).toBeVisible();
  await keys(page, "Escape Escape");
  await winChallenge(page);
  await expect(page.getByText("Your score")).toHaveText("Your score 1,000");
  expect(host.modules()).toEqual(["challenge"]);
  await page.getByRole("link", { name: "On to the daily" }).click();
  await expect(control(page, "Hint")).toBeInViewport();
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});
