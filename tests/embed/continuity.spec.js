// What an embed keeps, and lets go of, when its attributes change or its page reloads.
import { control, expect, expectCounters, followHints, keys, marked, tile } from "../support.js";
import { test } from "./host.js";

const set = (page, name, value) => page.locator("lights-out").evaluate((game, [key, to]) => (to === null ? game.removeAttribute(key) : game.setAttribute(key, to)), [name, value]);

test("removing the last puzzle attribute takes effect, and focus stays in the game", async ({ page, host }) => {
  await host.show('<lights-out mode="play" rule="kishi"></lights-out>');
  await tile(page, 2, 2).click();
  await set(page, "rule", null);
  await expect(page.getByRole("gridcell")).toHaveCount(25);
  await expect(marked(page, "selected")).toBeFocused();
});

test("with a storage key, a reload resumes the level that the player has reached", async ({ page, host }) => {
  await host.show('<lights-out mode="play" level="1" storage-key="levels"></lights-out>');
  await followHints(page);
  await control(page, "Next level").click();
  await keys(page, "Space");
  await expectCounters(page, "Moves 1");
  await page.reload();
  await expect(page.getByText("Level 2: Cross 5×5")).toBeVisible();
  await expectCounters(page, "Moves 1");
});

test("a host that restarts on every change is not caught in a loop", async ({ page, host }) => {
  await host.show("<lights-out></lights-out>");
  await page.evaluate(() => {
    window.changes = 0;
    addEventListener("lights-out:change", ({ target }) => (window.changes += 1) < 100 && target.restart());
  });
  await tile(page, 1, 1).click();
  await expect.poll(() => page.evaluate(() => window.changes)).toBe(2);
  await expectCounters(page, "Moves 0");
});

test("a daily embed offers no way off the daily puzzle", async ({ page, host }) => {
  await host.show('<lights-out mode="daily"></lights-out>');
  await expect(control(page, "Restart")).toBeVisible();
  await expect(control(page, "New puzzle")).toHaveCount(0);
});

test("arrows leave the host's scroll alone while the tile is in sight", async ({ page, host }) => {
  await host.show("<lights-out></lights-out><p style='height: 2000px'></p>");
  const { y } = await tile(page, 2, 1).boundingBox();
  await page.setViewportSize({ width: 1280, height: Math.round(y) + 20 });
  await tile(page, 1, 1).focus();
  await keys(page, "ArrowDown");
  await expect(tile(page, 2, 1)).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await keys(page, "ArrowDown");
  await expect(tile(page, 3, 1)).toBeInViewport();
});
