// Hints that say why, the lesson on the first row, a review, and a daily's story.
import { control, expect, expectBoard, expectCounters, expectPhase, followHints, keys, marked, message, open, result, seedDailies, settle, test, tile } from "../support.js";

/** A chase leaves its bottom left light on, and the first two tiles win it. */
const NEEDS_FIRST_ROW = "#/play?board=001-110-000";

const review = (page) => page.getByRole("region", { name: "Review" });
async function press(page, ...tiles) {
  for (const [row, column] of tiles) await tile(page, row, column).click();
}

for (const [width, height, locale] of [[320, 568, "es"], [390, 720, "en"], [390, 720, "ar"]]) {
  test.describe(() => {
    test.use({ viewport: { width, height }, locale });
    test(`no reason moves the board or the controls at ${width} by ${height}, in ${locale}`, async ({ page }) => {
      const places = () => Promise.all([".grid", ".controls"].map((part) => page.locator(part).boundingBox()));
      for (const game of ["size=5x5&level=40", "rule=tacoyaki&size=5x5&level=30", "rule=kishi&size=5x5&level=30"]) {
        await page.goto("about:blank");
        await open(page, `#/play?${game}`);
        const before = await places();
        while (await page.locator("[data-phase=playing]").count()) {
          await keys(page, "h");
          await expect(page.locator(".reasoned")).toBeInViewport({ ratio: 0.99 });
          expect(await places(), await message(page).textContent()).toEqual(before);
          await keys(page, "Space");
        }
      }
    });
  });
}

test("a hint's clue and its options are in the tiles' names, and in what is said", async ({ page }) => {
  await open(page, "#/play?rule=tacoyaki&board=11001-11110-11100-01010-11101");
  await control(page, "Hint").click();
  await expect(message(page)).toContainText("Hint: press row 1, column 4. One underlined light is wrong and one is right.");
  await expect(message(page)).toContainText("Underlined: row 2 column 5; row 5 column 2. Circle: row 4, column 1.");
  await expect(marked(page, "clue")).toHaveCount(2);
  await expect(marked(page, "option")).toHaveAccessibleName("Row 4, column 1, Off, option");
});

test("a chase that leaves the last row leads to its chapter", async ({ page }) => {
  await open(page, NEEDS_FIRST_ROW);
  await press(page, [2, 3], [3, 1], [3, 3]);
  await page.getByRole("link", { name: "Learn the first row" }).click();
  await expect(page.getByRole("heading", { name: "Journey 101" })).toBeVisible();
});

test("each kind of game links to its part of the guide, which leads to another like it", async ({ page }) => {
  const games = { "Wrapped edges": "wrap=1", Lines: "rule=lines", Block: "rule=block", Hex: "rule=hex", Levers: "switches=11-01&board=10", "Three states": "states=3" };
  for (const [part, game] of Object.entries(games)) {
    await open(page, `#/play?${game}`);
    const toGuide = page.getByRole("link", { name: new RegExp(`^(In the guide:|How to solve) ${part}`) });
    await toGuide.click();
    await expect(page.getByRole("heading", { name: part, exact: true })).toBeFocused();
    await page.getByRole("link", { name: `Play one: ${part}` }).click();
    await expect(toGuide).toBeVisible();
  }
});

test("a review steps by keyboard and by pointer, shows par, and goes back to the chosen move", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open(page, NEEDS_FIRST_ROW);
  await press(page, [1, 1], [3, 3], [2, 2], [3, 3], [2, 2], [1, 2]);
  await control(page, "Review").press("Enter");
  const chart = review(page).getByRole("slider");
  await expect(chart).toBeFocused();
  await expect(chart).toHaveAttribute("aria-valuetext", /^Move 2: row 3, column 3\. Your first detour/);
  await expect(control(review(page), "Retry from here")).toBeInViewport({ ratio: 0.99 });
  await expect(review(page)).toContainText("a later win counts as helped");
  await keys(page, "ArrowLeft");
  await expectBoard(page, "001-110-000");
  await chart.click({ position: { x: (await chart.boundingBox()).width - 4, y: 20 } });
  await expect(review(page)).toContainText("Move 6:");
  await control(review(page), "Watch par").click();
  await expectBoard(page, "001-110-000");
  await expect(message(page)).toContainText("That wins in 2 moves.");
  await control(page, "Previous move").click();
  await expect(message(page)).toContainText("Move 5:");
  await control(review(page), "Retry from here").click();
  await expectPhase(page, "playing");
  await expectCounters(page, "Moves 4");
  await expect(tile(page, 2, 2)).toBeFocused();
});

for (const day of [21, 24, 27]) {
  test(`the result of ${day} December's daily is whole at 390 by 720`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await page.clock.setFixedTime(`2026-12-${day}T12:00:00`);
    await page.addInitScript({ path: "tests/accessibility/probes.js" });
    await seedDailies(page, [1, 2, 3, 4, 5, 6, 7].map((back) => `2026-12-${day - back}`));
    await open(page, "#/daily");
    await press(page, [1, 1], [2, 2]);
    await control(page, "Restart").click();
    await followHints(page);
    await expect(result(page)).toContainText(/2 tries, 0 undos, \d+ hints.*Streak 8.*Tomorrow: .*Next puzzle in/);
    await settle(page);
    const parts = [".headline", ".streaks", ".past-results", ".tomorrow", ".controls .primary"];
    expect(await page.evaluate((parts) => [scrollY, parts.filter((part) => window.probe.isCovered(document.querySelector(part)))], parts)).toEqual([0, []]);
  });
}

test("a newcomer to a daily's rule can practise first, and a reload finds the daily", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-24T12:00:00");
  await open(page, "#/daily");
  await control(page, "Try a practice first").click();
  await expectCounters(page, "Par 1");
  await page.reload();
  await control(page, "Try a practice first").click();
  await expectCounters(page, "Par 1");
  await press(page, [3, 1]);
  await control(result(page), "On to the daily").click();
  await expect(page.getByRole("heading", { name: "Daily 358" })).toBeVisible();
  await expect(control(page, "Try a practice first")).toHaveCount(0);
});
