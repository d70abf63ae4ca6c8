import { control, expect, field, followHints, keys, marked, open, tile } from "../support.js";
import { KISHI, STATES, UNSOLVABLE, inEveryState, probe, test } from "./states.js";

/**
 * Runs in the page. Focus that leaves a page comes back at a moment of the browser's choosing,
 * so a stop at each end hands it straight to the other. The probe skips those two.
 */
function joinEnds(isForward) {
  document.querySelectorAll("[data-end]").forEach((end) => end.remove());
  const [first, last] = [0, 1].map(() => Object.assign(document.createElement("span"), { tabIndex: 0 }));
  for (const end of [first, last]) [end.dataset.end, end.style.position] = ["", "fixed"];
  document.body.prepend(first);
  document.body.append(last);
  const [exit, entrance] = isForward ? [last, first] : [first, last];
  exit.addEventListener("focus", () => entrance.focus());
}

/** Presses a key until focus has gone once round the page, and returns the stops. */
async function walk(page, key) {
  const stops = new Map();
  await page.evaluate(joinEnds, key === "Tab");
  for (let presses = 0; presses < 150; presses += 1) {
    await page.keyboard.press(key);
    const [stop] = await probe(page, "focus");
    if (stops.has(stop?.index)) break;
    if (stop) stops.set(stop.index, stop);
  }
  return [...stops.values()];
}

inEveryState("focus is visible and uncovered at every stop", async (page) => {
  for (const [colorScheme, viewport, key] of [["light", { width: 1280, height: 800 }, "Tab"], ["dark", { width: 320, height: 256 }, "Shift+Tab"]]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const operable = await probe(page, "tabStops");
    const stops = await walk(page, key);
    expect(stops.map(({ name }) => name).sort()).toEqual(operable.sort());
    expect.soft(stops.flatMap(({ faults }) => faults), colorScheme).toEqual([]);
  }
});

test("the walk notices focus that is covered or has no outline", async ({ page }) => {
  await open(page);
  await page.addStyleTag({ content: "nav a { outline: none !important } footer::after { content: ''; position: absolute; inset: 0 } footer { position: relative }" });
  const faults = (await walk(page, "Tab")).flatMap((stop) => stop.faults);
  expect(faults).toEqual(expect.arrayContaining(["<a> Play has no outline.", "<a> Accessibility is covered."]));
});

test("a change of screen moves focus and updates the title", async ({ page }) => {
  await open(page);
  const [board, heading] = [marked(page, "selected"), page.getByRole("heading", { level: 1 })];
  const screens = [["Play", "Play", board], ["Levels", "Levels", heading], ["Journey", "Journey", heading], ["Daily", "Daily puzzle", board], ["Guide", "Guide", heading], ["Solver", "Solver", board], ["Accessibility", "Accessibility", heading], ["Challenge", "The Lizely challenge", board]];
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
    "Make that change": (page) => open(page, UNSOLVABLE),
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

test("every field is named by the visible label around it", async ({ page }) => {
  for (const state of ["settings", "play, win and share", "solver, solved", "guide", "levels"]) {
    await page.goto("about:blank");
    await STATES[state](page);
    const fields = await page.locator("input, select, textarea").all();
    expect(fields.length).toBeGreaterThan(0);
    for (const one of fields) {
      const label = one.locator("xpath=parent::label/span");
      await expect(label).toBeVisible();
      await expect(one).toHaveAccessibleName(await label.innerText());
    }
    await page.evaluate(() => localStorage.clear());
  }
});
