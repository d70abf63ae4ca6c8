// Tiles are measured from screenshots, so glows, marks and forced colours all count.
import { control, expect, expectCounters, followHints, open, tile, winChallenge } from "../support.js";
import { STATES, allOn, devtools, settle, test } from "./states.js";

const MARKS = ["plain", "preview", "selected", "hint", "press", "proof", "in-target", "marked", "clue", "option"];
const SPECIMENS = ["off", "lit"].flatMap((light) => MARKS.map((mark) => `${light} ${mark}`));

const LOOKS = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  greyscale: { colorScheme: "light" },
  "light forced colours": { colorScheme: "light", forcedColors: "active" },
  "dark forced colours": { colorScheme: "dark", forcedColors: "active" },
};

/** A board of up to 5 by 5 and a larger one, each with the smallest tiles that it may have. */
const BOARDS = [{ columns: 5, side: 44 }, { columns: 6, side: 24 }];

/** For each named specimen, the luminance of every pixel in and just around it, and the lowest contrast between its word and a pixel behind the word. */
async function photograph(page, names) {
  await settle(page);
  const png = (await page.screenshot()).toString("base64");
  // Playwright is slow to pass long arrays, so the result crosses as one string.
  const json = await page.evaluate(async ([png, indices]) => {
    const { channels, luminance, ratio } = window.probe;
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    canvas.drawImage(image, 0, 0);
    const pixels = (...box) => {
      const { data } = canvas.getImageData(...box.map(Math.round));
      return Array.from({ length: data.length / 4 }, (_, index) => luminance(data.subarray(index * 4)));
    };
    const shots = indices.map((index) => {
      const tile = document.querySelectorAll(".tile")[index];
      const [box, word] = [tile, tile.firstChild].map((element) => element.getBoundingClientRect());
      const ink = luminance(channels(getComputedStyle(tile).color));
      const behind = pixels(word.x, word.y + word.height * 0.15, word.width, word.height * 0.7);
      return { pixels: pixels(box.x - 8, box.y - 8, box.width + 16, box.height + 16), text: Math.min(...behind.map((pixel) => ratio(ink, pixel))) };
    });
    return JSON.stringify(shots);
  }, [png, names.map((name) => SPECIMENS.indexOf(name))]);
  return JSON.parse(json);
}

/** How many pixels differ by 3:1 or more. Contrast is a ratio of luminance, so hue adds nothing to it. */
const difference = (one, other) =>
  one.pixels.filter((pixel, index) => (Math.max(pixel, other.pixels[index]) + 0.05) / (Math.min(pixel, other.pixels[index]) + 0.05) >= 3).length;

test.describe("every tile state stands out by shape and contrast", () => {
  for (const [look, media] of Object.entries(LOOKS)) {
    for (const { columns, side } of BOARDS) {
      test(`${look}, ${side} px tiles`, async ({ page }) => {
        await page.emulateMedia(media);
        await page.setViewportSize({ width: 400, height: 800 });
        await open(page, `#/play?board=${allOn(columns, 5)}`);
        // One tile for each state, spaced apart, with its word left out so that what is behind it shows.
        const fontSize = side === 24 ? "font-size: 10px !important;" : "";
        await page.addStyleTag({
          content: `.board { overflow: visible } .grid { --side: ${side}px; --gap: 20px; --pad: 16px } .tile { ${fontSize} } .tile span { opacity: 0 }
            ${look === "greyscale" ? "html { filter: grayscale(1) }" : ""}`,
        });
        await page.keyboard.press("Shift");
        await page.locator(".tile").evaluateAll((tiles, specimens) => {
          document.activeElement.blur();
          for (const [index, tile] of tiles.entries()) {
            tile.className = `tile ${specimens[index] ?? ""}`;
            tile.firstChild.textContent = tile.matches(".lit") ? "On" : "Off";
            for (const [mark, drawn] of [[".marked", "dot"], [".clue", "bar"]]) if (tile.matches(mark)) tile.insertAdjacentHTML("beforeend", `<i class="${drawn}"></i>`);
          }
        }, SPECIMENS);
        const shots = await photograph(page, SPECIMENS);

        const least = { word: Math.min(...shots.map(({ text }) => text)), pixels: Infinity };
        for (const [index, name] of SPECIMENS.entries()) {
          expect.soft(shots[index].text, `the word on ${name}`).toBeGreaterThanOrEqual(4.5);
          for (const [other, otherName] of SPECIMENS.slice(0, index).entries()) {
            const differing = difference(shots[index], shots[other]);
            least.pixels = Math.min(least.pixels, differing);
            expect.soft(differing, `${name} beside ${otherName}`).toBeGreaterThanOrEqual(side);
          }
        }

        // Focus can be on the selected tile or, once a run is over, on any tile. Hiding focusin from the game keeps it from redrawing the specimens.
        await page.evaluate(() => addEventListener("focusin", (event) => event.stopPropagation(), true));
        for (const name of ["off plain", "off selected", "lit plain", "lit selected"]) {
          const index = SPECIMENS.indexOf(name);
          await page.locator(".tile").nth(index).evaluate((tile) => tile.focus({ focusVisible: true }));
          const [focused] = await photograph(page, [name]);
          expect.soft(difference(focused, shots[index]), `focus on ${name}`).toBeGreaterThanOrEqual(4 * side);
        }
        test.info().annotations.push({ type: "measured", description: `words ${least.word.toFixed(1)}:1 or more; any two states differ in ${least.pixels} pixels or more` });
      });
    }
  }
});

test("a digit stands out from its tile in every state, and so does a lever's number", async ({ page }) => {
  for (const forcedColors of ["none", "active"]) {
    await page.emulateMedia({ forcedColors });
    await page.goto("about:blank");
    await open(page, "#/solve?states=9&board=012-345-678&switches=111111111-123456780");
    for (const face of ["arrows", "brightness", "digits"]) {
      await control(page, `Show as ${face}`).click();
      const ratios = await page.locator(".tile").evaluateAll((tiles) => tiles.map((one) => window.probe.contrast(getComputedStyle(one).color, one)));
      expect(ratios).toHaveLength(11);
      expect(Math.min(...ratios), face).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test.describe("motion", () => {
  /** Makes a mistake, locks the board, and wins the challenge and the daily puzzle. Returns the timing of each motion that began. */
  async function motions(page) {
    await page.addInitScript(() => {
      window.motions = new Map();
      const note = () => document.getAnimations().forEach((motion) => window.motions.set(motion, { name: motion.animationName ?? "fade", ...motion.effect.getComputedTiming() }));
      new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await STATES["challenge, locked"](page);
    await control(page, "Restart").click();
    await winChallenge(page);
    await page.getByRole("link", { name: "Today’s puzzle" }).click();
    await expect(control(page, "Hint")).toBeVisible();
    await followHints(page);
    await settle(page);
    return page.evaluate(() => [...window.motions.values()]);
  }

  test("is brief and happens once, so nothing flashes", async ({ page }) => {
    const all = await motions(page);
    const demonstration = ["draw-the-eye", "tap", "flip-pressed", "flip-others"];
    const others = all.filter(({ name }) => !demonstration.includes(name));
    expect([...new Set(others.map(({ name }) => name))].sort()).toEqual(["celebrate", "fade", "go-dark", "land", "light-up", "shake"]);
    expect(others.filter(({ endTime, iterations }) => endTime > 1200 || iterations !== 1)).toEqual([]);
  });

  test("holds up no input", async ({ page }) => {
    await open(page);
    await devtools(page, "Animation.setPlaybackRate", { playbackRate: 0 });
    await winChallenge(page);
    await control(page, "Restart").click();
    await tile(page, 1, 1).click();
    await expectCounters(page, "Moves 1", "Lights on 7");
  });

  test("stops when reduced motion is asked for", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await motions(page)).toEqual([]);
  });
});
