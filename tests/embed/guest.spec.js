// An element on a real page: its keys, panels, frames, colours, boss screen, next page and lazy loading.
import { readFileSync } from "node:fs";

import { control, expect, expectCounters, expectPhase, field, followHints, keys, message, result, tile, winChallenge } from "../support.js";
import { GUEST_CASES } from "./guest.js";
import { FOLDER, ONE_PRESS, expectHeard, heard, setAttributes, test } from "./host.js";

const TALL = '<div style="height: 4000px"></div>';

for (const [title, run] of Object.entries(GUEST_CASES)) {
  test(title, async ({ page, host }) => {
    const path = `${FOLDER}hosts/busy.html`;
    host.files[path] = readFileSync("tests/accessibility/hosts/busy.html");
    await page.goto(host.origin + path);
    const call = (run, parameters) => `(${run})(...${JSON.stringify(parameters)})`;
    await run({
      evaluate: (run, ...parameters) => page.evaluate(call(run, parameters)),
      key: (name) => page.keyboard.press(name),
      click: async (find, ...parameters) => (await page.evaluateHandle(call(find, parameters))).click(),
    });
  });
}

test("an element that is made outside a frame and put there takes clicks, keys and text", async ({ page, host }) => {
  await host.show('<iframe width="500" height="700"></iframe>');
  await page.evaluate(() => {
    const element = document.createElement("lights-out");
    element.setAttribute("mode", "solver");
    frames[0].document.body.append(element);
  });
  const frame = page.frameLocator("iframe");
  await field(frame, "Board text").fill("010\n111\n010");
  await control(frame, "Answer").click();
  await control(frame, "Settings").click();
  await keys(page, "Escape Escape");
  await expect(frame.getByRole("table")).toBeVisible();
  await control(frame, "Close spreadsheet").click();
  await expect(frame.getByRole("region", { name: "Solution" })).toContainText("1 press");
  await expect(tile(frame, 2, 2)).toHaveCSS("cursor", "pointer");
});

for (const [mode, panel, choice, title] of [["journey", "All chapters", "Puzzle 100", "Journey 100"], ["daily", "Past puzzles", /^30 March/, "Daily 89"]]) {
  test(`with no box, a choice in ${panel} closes it and brings the puzzle into view`, async ({ page, host }) => {
    await page.setViewportSize({ width: 390, height: 600 });
    await page.clock.setFixedTime("2026-03-31T12:00:00");
    await host.show(`<lights-out mode="${mode}"></lights-out>${TALL}`);
    await control(page, panel).click();
    await page.getByRole("button", { name: choice }).click();
    await expect(page.getByText(title)).toBeInViewport();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    await expect(control(page, panel)).toHaveAttribute("aria-expanded", "false");
    await keys(page, "Space");
    await expectCounters(page, "Moves 1");
  });
}

test("several elements share one spreadsheet, which waits for no lazy or hidden one", async ({ page, host }) => {
  await host.show(`<input><div hidden><lights-out boss="page" loading="lazy"></lights-out></div>
    <lights-out boss="page"></lights-out><lights-out id="own" mode="play" level="1"></lights-out><lights-out boss="PAGE" mode="play" level="2"></lights-out>`);
  await expect(page.getByRole("grid")).toHaveCount(3);
  for (const place of [page.getByRole("textbox"), tile(page.locator("#own"), 1, 1)]) {
    await place.focus();
    await keys(page, "Escape Escape");
    await expect(page.getByRole("table")).toHaveCount(1);
    await expect(page.getByRole("region", { name: "Spreadsheet" })).toBeFocused();
    await control(page, "Close spreadsheet").click();
    await expect(place).toBeFocused();
    await expect(page.getByRole("table")).toHaveCount(0);
  }
  await expectHeard(page, "boss", [true, false, true, false].flatMap((shown) => Array(3).fill({ shown })));
  await keys(page, "Escape Escape");
  await page.locator("[boss]").evaluateAll((all) => all.forEach((one) => one.remove()));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByRole("textbox").press("Escape");
  await keys(page, "Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test('boss="page" works before its game has loaded', async ({ page, host }) => {
  const release = host.hold(/\.wasm$/);
  await host.show(`${TALL}<lights-out boss="page" loading="lazy"></lights-out>`);
  await keys(page, "Escape Escape");
  await expect(page.getByRole("dialog")).toBeInViewport();
  release();
  await expect(page.getByRole("dialog").getByRole("table")).toBeVisible();
});

test('in an iframe, boss="page" covers the game alone', async ({ page, host }) => {
  await host.show(`<iframe height="700" src="${FOLDER}embed.html#boss=page"></iframe>`, { head: "" });
  await control(page.frameLocator("iframe"), "Hide game").click();
  await expect(page.frameLocator("iframe").locator("lights-out").getByRole("table")).toBeVisible();
});

test("a lazy element downloads nothing until it nears the screen, is tabbed to or turns eager", async ({ page, host }) => {
  const lazy = (id) => `${TALL}<lights-out id="${id}" loading="lazy" language="es"></lights-out>`;
  await host.show(`<input>${["tabbed", "scrolled", "changed"].map(lazy).join("")}`);
  await host.caughtUp();
  expect(host.count(/wasm|json/)).toBe(0);
  await page.getByRole("textbox").press("Tab");
  await expect(page.locator("#tabbed .tile.selected")).toBeFocused();
  expect(await heard(page, "ready")).toHaveLength(1);
  await page.locator("#changed").evaluate((element) => element.setAttribute("loading", "eager"));
  await expectPhase(page.locator("#changed"), "playing");
  await page.locator("#scrolled").evaluate((element) => scrollTo(0, element.offsetTop - innerHeight - 300));
  await expectPhase(page.locator("#scrolled"), "playing");
});

test("the challenge's win leads to next-url, else to today's daily, else to another run", async ({ page, host }) => {
  await host.show(`<lights-out share-url="${FOLDER}"></lights-out>`);
  await winChallenge(page);
  const [tab] = await Promise.all([page.waitForEvent("popup"), result(page).getByRole("link").click()]);
  await expect(tab).toHaveURL(`${host.site}#/daily`);
  await setAttributes(page, { "share-url": null });
  await expect(control(result(page), "Play again")).toBeVisible();
  await setAttributes(page, { "next-url": "#more" });
  await result(page).getByRole("link", { name: "Next game" }).click();
  await expect(page).toHaveURL(`${host.origin}/article.html#more`);
});

test("where a sandbox refuses a new tab, the link is shown to copy", async ({ page, host, site }) => {
  const frame = page.frameLocator("iframe");
  const show = (parameters) => host.show(`<iframe sandbox="allow-scripts" height="900" src="${site}embed.html#${parameters}"></iframe>`, { head: "" });
  await show(`mode=solver&board=${ONE_PRESS}&share-url=${site}`);
  await control(frame, "Play this board").click();
  await expect(message(frame)).toContainText("refused to open a new tab");
  await expect(field(frame, "Text to copy")).toHaveValue(`${site}#/play?rule=cross&board=${ONE_PRESS}`);
  await show("next-url=next.html");
  await winChallenge(frame);
  await frame.getByRole("link", { name: "Next game" }).click();
  await expect(field(frame, "Link")).toHaveValue(`${site}next.html`);
});

const THEMES = [
  ["dark", "--lights-out-surface: #fff"],
  ["dark", "--lights-out-surface: #fff; --lights-out-text: #707070; --lights-out-accent: #f80"],
  ["light", "--lights-out-surface: #0b6b3a; --lights-out-text: #fff; --lights-out-on: #124; --lights-out-off: #ddd"],
  ["light", "--lights-out-text: #eee"],
];
for (const [colorScheme, style] of THEMES) {
  test(`every text keeps its contrast on a ${colorScheme} system, with ${style}`, async ({ page, host }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.addInitScript({ path: "tests/accessibility/probes.js" });
    await host.show(`<lights-out style="${style}" share-url="/" storage-key="mine"></lights-out>`);
    const faint = () =>
      page.evaluate(() => {
        const { all, name, contrast } = window.probe;
        const texts = all(".stage :not([aria-disabled] *)").filter((one) => [...one.childNodes].some((node) => node instanceof Text && node.data.trim()));
        return texts.filter((one) => contrast(getComputedStyle(one).color, one) < 4.5).map(name);
      });
    for (let press = 0; press < 6; press += 1) await tile(page, 1, 1).click();
    await control(page, "Check board").click();
    await expect(message(page)).toContainText("one mistake");
    expect(await faint()).toEqual([]);
    await winChallenge(page);
    await expect(result(page)).toContainText("1,000 points");
    expect(await faint()).toEqual([]);
    for (const [mode, panel] of [["daily", "Past puzzles"], ["journey", "All chapters"]]) {
      await setAttributes(page, { mode });
      await control(page, panel).waitFor();
      await followHints(page);
      await control(page, panel).click();
      expect(await faint()).toEqual([]);
    }
    await setAttributes(page, { mode: "solver", board: ONE_PRESS });
    await field(page, "Board text").fill("10\n1");
    await expect(page.getByRole("alert")).toBeVisible();
    expect(await faint()).toEqual([]);
  });
}
