import { readFileSync } from "node:fs";

import { CATALOGUES } from "../../scripts/site/catalogues.js";
import { control, counters, expect, keys, marked, open, tile } from "../support.js";
import { KISHI, STATES, allOn, inEveryState, probe, settle, test } from "./states.js";

/** The override of WCAG 1.4.12. */
const SPACING = "* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important } p { margin-bottom: 2em !important }";

// A 1280 by 1024 window at 400% zoom is 320 by 256 CSS pixels.
const SIGHTS = [
  { name: "400% zoom", width: 320, height: 256 },
  { name: "a desktop", width: 1280 },
  { name: "200% text on a desktop", width: 1280, textSize: 32 },
  { name: "200% text on a phone", width: 390, textSize: 32 },
  { name: "text spacing on a desktop", width: 1280, style: SPACING },
  { name: "text spacing at 320 px", width: 320, style: SPACING },
];

function addStyle(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  for (const root of [document, document.querySelector("lights-out")?.shadowRoot]) root?.adoptedStyleSheets.push(sheet);
}

async function checkEverySight(page, sights = SIGHTS) {
  const browser = await page.context().newCDPSession(page);
  for (const { name, width, height = 800, textSize = 16, style } of sights) {
    // This is the browser's own text size setting.
    await browser.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
    await page.setViewportSize({ width, height });
    if (style) for (const frame of page.frames()) await frame.evaluate(addStyle, style);
    await settle(page);
    expect.soft([...(await probe(page, "layoutFaults")), ...(await probe(page, "targetFaults"))], name).toEqual([]);
  }
}

/** Changes the language, and leaves all else as it is. It returns whether there was a game to change. */
async function speak(page, language) {
  const frame = page.frames().at(-1);
  const changed = await frame.evaluate(async (language) => {
    const element = document.querySelector("lights-out");
    const settings = document.querySelector("#game > :not(.static) .settings > button");
    element?.setAttribute("language", language);
    if (!settings) return Boolean(element);
    const wasOpen = settings.ariaExpanded === "true";
    if (!wasOpen) settings.click();
    while (!document.querySelector(".settings-panel")) await new Promise(requestAnimationFrame);
    document.querySelector(`.settings-panel [lang=${language}]`).click();
    if (!wasOpen) settings.click();
    return true;
  }, language);
  if (changed) await expect(frame.locator(".lights-out")).toHaveAttribute("lang", language);
  return changed;
}

inEveryState("zoom, large text and text spacing cut nothing off and keep targets large", async (page) => {
  await checkEverySight(page, SIGHTS.filter(({ style }) => !style));
  for (const language of [...Object.keys(CATALOGUES).slice(1), "en"]) {
    const sights = language === "en" ? SIGHTS.filter(({ style }) => style) : SIGHTS.filter(({ style, width }) => !style && width < 400);
    if ((await speak(page, language)) || language === "en") await checkEverySight(page, sights.map((sight) => ({ ...sight, name: `${sight.name}, ${language}` })));
  }
});

/** Adds the family "Stretched", whose letters are `times` as wide as the given font's, on lines of the usual height. */
async function addStretchedFont([base64, times]) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const metrics = { sizeAdjust: `${100 * times}%`, ascentOverride: `${90 / times}%`, descentOverride: `${25 / times}%` };
  document.fonts.add(await new FontFace("Stretched", bytes, metrics).load());
}

// The spreadsheet asks for an office program's fonts, and a machine may put any other in their place.
for (const state of ["boss screen", "element, boss screen"]) {
  for (const times of [0.7, 2]) {
    test(`${state} holds in a font ${times} times as wide`, async ({ page }) => {
      await STATES[state](page);
      const width = () => page.getByText("Forecast").evaluate((tab) => {
        const range = new Range();
        range.selectNodeContents(tab);
        return range.getBoundingClientRect().width;
      });
      const font = readFileSync("node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf", "base64");
      const before = await width();
      await page.evaluate(addStretchedFont, [font, times]);
      await page.evaluate(addStyle, ".boss { font-family: Stretched !important }");
      expect((await width()) / before / times, "the font is in use").toBeCloseTo(1, 0.5);
      await checkEverySight(page);
    });
  }
}

test("all text follows the browser's text size", async ({ page }) => {
  await open(page);
  const sizes = () => page.evaluate(() => window.probe.all("h1, nav a, p, .button, .tile").map((element) => parseFloat(getComputedStyle(element).fontSize)));
  const before = await sizes();
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  // The window doubles too, so that the same layout applies.
  await page.setViewportSize({ width: 2560, height: 1440 });
  for (const [index, size] of (await sizes()).entries()) expect(size / before[index]).toBeGreaterThanOrEqual(1.99);
});

test("the measurements notice a wide page, spilt text, and a small or covered target", async ({ page }) => {
  await open(page);
  await page.addStyleTag({ content: "footer { width: 2000px } .controls .button { flex: none; min-width: 0; width: 20px; white-space: nowrap }" });
  expect((await probe(page, "layoutFaults")).join()).toMatch(/The page is \d+ px wide.*Check board leaves its box/);
  expect((await probe(page, "targetFaults")).join()).toMatch(/Restart is 20 by \d+ px/);
  await page.addStyleTag({ content: ".masthead nav { position: fixed; inset: 0; z-index: 9 }" });
  expect(await probe(page, "coveredFaults")).toContain("<button> Restart is covered.");
});

const FIRST_SCREENS = [[320, 568], [390, 720], [667, 331], [1280, 640]];
const GAMES = ["", "#/daily", KISHI, ...[[5, 5], [5, 6], [3, 9], [9, 3], [9, 9]].map((size) => `#/play?board=${allOn(...size)}`), "#/play?wrap=1&rule=tacoyaki&size=9x9&level=120"];

for (const [width, height] of FIRST_SCREENS) {
  test(`any board up to 9 by 9 is whole on the first screen, with its status and main controls: ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
    for (const fragment of GAMES) {
      await page.goto("about:blank");
      await open(page, fragment);
      for (const part of [counters(page), page.getByRole("grid"), page.locator(".controls")]) await expect.soft(part, fragment).toBeInViewport({ ratio: 0.999, timeout: 1000 });
      expect.soft(await probe(page, "coveredFaults"), fragment).toEqual([]);
    }
  });
}

test.describe("on a 390 by 844 phone", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("the largest board leaves its controls on the first screen", async ({ page }) => {
    await open(page, `#/play?board=${allOn(32, 32)}`);
    for (const part of [page.getByRole("application"), page.locator(".controls")]) await expect(part).toBeInViewport({ ratio: 0.999 });
  });

  test("a mistake, the lock and the win leave the controls where they were", async ({ page }) => {
    const top = () => control(page, "Restart").evaluate((button) => button.getBoundingClientRect().top + scrollY);
    await open(page);
    const start = await top();
    for (const state of ["challenge, mistake", "challenge, locked", "challenge, solved"]) {
      await STATES[state](page);
      expect(await top(), state).toBe(start);
    }
  });
});

for (const viewport of [{ width: 320, height: 256 }, { width: 390, height: 844 }]) {
  test.describe("a large board scrolls in its frame and keeps the cursor in view", () => {
    test(`${viewport.width} by ${viewport.height}`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await open(page, `#/solve?board=${allOn(32, 32)}`);
      expect([...(await probe(page, "layoutFaults")), ...(await probe(page, "targetFaults"))]).toEqual([]);
      const cursor = page.locator(".tile.selected");
      for (const [key, end] of [["ArrowRight", "Row 1, column 32"], ["ArrowDown", "Row 32, column 32"], ["ArrowLeft", "Row 32, column 1,"]]) {
        for (let step = 1; step < 32; step += 1) {
          await page.keyboard.press(key);
          if (step % 6 === 1) await expect(cursor).toBeInViewport({ ratio: 0.99 });
        }
        await expect(cursor).toHaveAttribute("aria-label", new RegExp(end));
      }
      expect(await page.getByRole("application").evaluate((frame) => frame.scrollTop)).toBeGreaterThan(400);
    });
  });
}

test("a hint brings its tile into the frame", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  // The press at the bottom right corner clears this board.
  await open(page, `#/play?board=${[...Array(19).fill("0".repeat(21)), "0".repeat(20) + "1", "0".repeat(19) + "11"].join("-")}`);
  await expect(tile(page, 21, 21)).not.toBeInViewport();
  await keys(page, "h");
  await expect(marked(page, "hint")).toBeInViewport({ ratio: 0.99 });
});
