import { readFileSync } from "node:fs";

import { control, counters, expect, keys, marked, open, tile } from "../support.js";
import { layout } from "./checks.js";
import { KISHI, STATES, allOn, probe, settle, test } from "./states.js";
import { LAYOUTS, setTextSize, show } from "./views.js";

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
      await page.evaluate(() => window.probe.setStyle("font", ".boss { font-family: Stretched !important }"));
      expect((await width()) / before / times, "the font is in use").toBeCloseTo(1, 0.5);
      for (const view of LAYOUTS) {
        await show(page, view);
        await layout.run(page, view);
      }
    });
  }
}

test("all text follows the browser's text size", async ({ page }) => {
  await open(page);
  const sizes = () => page.evaluate(() => window.probe.all("h1, nav a, p, .button, .tile").map((element) => parseFloat(getComputedStyle(element).fontSize)));
  const before = await sizes();
  await setTextSize(page, 32);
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
const GAMES = ["", "#/daily", "#/journey?level=50", "#/journey?level=100", KISHI, ...[[5, 5], [5, 6], [3, 9], [9, 3], [9, 9]].map((size) => `#/play?board=${allOn(...size)}`), "#/play?wrap=1&rule=tacoyaki&size=9x9&level=120"];

test("any board up to 9 by 9 is whole on the first screen, with its status and main controls", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  for (const fragment of GAMES) {
    await page.goto("about:blank");
    await open(page, fragment);
    for (const [width, height] of FIRST_SCREENS) {
      const where = `${fragment} at ${width} by ${height}`;
      await page.setViewportSize({ width, height });
      await settle(page);
      expect.soft(await page.evaluate(() => scrollY), where).toBe(0);
      await Promise.all([counters(page), page.getByRole("grid"), page.locator(".controls")].map((part) => expect.soft(part, where).toBeInViewport({ ratio: 0.999, timeout: 3000 })));
      expect.soft(await probe(page, "coveredFaults"), where).toEqual([]);
    }
  }
});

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

for (const fragment of ["", "ar.html", KISHI, "#/solve?board=0111-0100-0110-0000"]) {
  test(`at 400% zoom the first screen has the whole 4×4 board and the latest message: /${fragment}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 256 });
    await open(page, fragment);
    for (const key of ["ArrowRight", "Space", fragment === KISHI ? "h" : "Enter"]) {
      await page.keyboard.press(key);
      await settle(page);
      for (const part of [".grid", ".announcer > p:not(.spoken)"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      await expect(page.locator("[data-afloat]")).toHaveCount(0);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    }
  });
}
