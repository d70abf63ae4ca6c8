import { control, expect, field, followHints, keys, marked, open, tile } from "../support.js";
import { KISHI, STATES, test } from "./states.js";
import { walk } from "./walk.js";

test("the walk notices focus that is covered or has no outline", async ({ page }) => {
  await open(page);
  await page.addStyleTag({ content: "nav a { outline: none !important } footer::after { content: ''; position: absolute; inset: 0 } footer { position: relative }" });
  const faults = (await walk(page, "Tab")).stops.flatMap((stop) => stop.faults);
  expect(faults).toEqual(expect.arrayContaining(["<a> Play has no outline.", "<a> Accessibility is covered."]));
});

test("a change of screen moves focus and updates the title", async ({ page }) => {
  await open(page);
  const [board, heading] = [marked(page, "selected"), page.getByRole("heading", { level: 1 })];
  const screens = [["Play", "Play", board], ["Levels", "Levels", page.getByRole("heading", { name: "Levels" })], ["Play", "Play", board], ["Your progress", "Your progress", heading], ["Journey", "Journey", heading], ["Daily", "Daily puzzle", board], ["Guide", "Guide", heading], ["Solver", "Solver", control(page, "Grid")], ["Accessibility", "Accessibility", heading], ["Challenge", "The Lizely challenge", board]];
  for (const [link, title, target] of screens) {
    await page.getByRole("link", { name: link, exact: true }).press("Enter");
    await expect(page).toHaveTitle(new RegExp(`^${title}.* – Lights Out$`));
    await expect(target).toBeFocused();
    await expect(target).toBeInViewport();
  }
  await page.evaluate(() => (location.hash = "#/nowhere"));
  await expect(page).toHaveTitle("Broken link – Lights Out");
  await expect(heading).toBeFocused();
});

test("the skip link reaches the game, or the reason that there is none", async ({ page }) => {
  const skip = () => page.getByRole("link", { name: "Skip to the game" }).press("Enter");
  await open(page, KISHI);
  await skip();
  await expect(tile(page, 1, 1)).toBeFocused();
  await page.goto("about:blank");
  await STATES["failed load"](page);
  await skip();
  await expect(page.getByRole("heading", { name: "The game did not start" })).toBeFocused();
});

test.describe("a button that goes when it is used hands focus on", () => {
  const reaches = {
    Dismiss: STATES["play, saving notice"],
    "It didn’t work": (page) => open(page, "#/solve?board=11"),
    "Go on teaching": (page) => open(page, "#/solve?switches=00&board=11"),
    "Yes, erase everything": STATES.levels,
    async "Next level"(page) {
      await open(page, "#/play?level=1");
      await followHints(page);
    },
    async "4 columns, 3 rows"(page) {
      await open(page, "#/solve");
      await field(page, "Board text").fill("101101101101");
    },
  };
  for (const [name, reach] of Object.entries(reaches)) {
    test(name, async ({ page }) => {
      await reach(page);
      await control(page, name).focus();
      await keys(page, "Space");
      await expect(control(page, name)).toHaveCount(0);
      await expect(page.locator("main :focus")).toHaveCount(1, { timeout: 3000 });
    });
  }
});

test("the application holds only tiles, each named for its word", async ({ page }) => {
  await STATES["solver, missing tiles"](page);
  const { words, names } = await page.getByRole("application").evaluate((board) => ({
    words: board.innerText.trim().split(/\s+/),
    names: [...board.querySelectorAll("[role=grid] > [role=row] > [role=gridcell] > button")].map((tile) => tile.ariaLabel),
  }));
  expect(words).toHaveLength(12);
  expect(names.map((name) => name.split(", ")[2])).toEqual(words);
});
