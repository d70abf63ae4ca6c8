// Two switches give a player Tab and Space, and nothing else.
import { ANSWER, TAB_TILES, control, expect, expectCounters, expectPhase, field, game, marked, message, open, result, tile } from "../support.js";
import { PUZZLES } from "../site/any-puzzle.js";
import { KISHI, openDaily, openElement, openIframe, settle, test } from "./states.js";

async function tabTo(page, target) {
  const element = await target.elementHandle();
  for (let tabs = 0; !(await element.evaluate((node) => node.matches(":focus"))); tabs += 1) {
    expect(tabs, `Tab never reached ${target}`).toBeLessThan(150);
    await page.keyboard.press("Tab");
  }
}

async function use(page, ...targets) {
  for (const target of targets) {
    await tabTo(page, target);
    await page.keyboard.press("Space");
    await settle(page);
  }
}

/** What turns the setting on. Tabbing on closes its panel. */
const setting = (scope) => [control(scope, "Settings"), field(scope, TAB_TILES)];

async function winChallenge(page, scope) {
  await use(page, ...setting(scope), ...ANSWER.map(([row, column]) => tile(scope, row, column)), control(scope, "Check board"));
  await expectPhase(scope, "solved");
  await expectCounters(scope, "Moves 5", "Score 1,000");
}

async function winBySolution(page, scope) {
  await use(page, control(scope, "Show solution"));
  await expect(marked(scope, "press").first()).toBeVisible();
  while ((await game(scope).getAttribute("data-phase")) === "playing") await use(page, marked(scope, "press").first());
  await expectPhase(scope, "solved");
}

test.describe("Tab and Space alone finish", () => {
  test("the challenge", async ({ page }) => {
    await open(page);
    await winChallenge(page, page);
  });

  test("a free-play puzzle", async ({ page }) => {
    await open(page, KISHI);
    await use(page, ...setting(page));
    await winBySolution(page, page);
    await expectCounters(page, "Moves 6", "Lights on 16");
    await use(page, control(result(page), "New puzzle"));
    await expectPhase(page, "playing");
  });

  test("the daily puzzle, reached by its link", async ({ page }) => {
    await open(page);
    await use(page, ...setting(page), page.getByRole("link", { name: "Daily", exact: true }));
    await winBySolution(page, page);
    await expect(result(page)).toContainText("Streak 1");
    await use(page, control(page, "Share"));
    await expect(message(page)).toContainText(/Copied|refused/);
  });

  test("a past day, from the calendar, and the way back to today's", async ({ page }) => {
    await openDaily(page, 14);
    await use(page, ...setting(page), control(page, "Past puzzles"), control(page, "Previous month"), page.getByRole("link", { name: /^2 February/ }));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Daily 33");
    await winBySolution(page, page);
    await use(page, page.getByRole("link", { name: "Today’s puzzle" }));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Daily 73");
  });

  test("a puzzle of the journey, from its map", async ({ page }) => {
    await open(page, "#/journey");
    await use(page, ...setting(page), control(page, "Continue"), tile(page, 2, 2), control(page, "Next level"));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Journey 2");
  });

  test("a change of theme and sound, and a reading of the board", async ({ page }) => {
    await open(page);
    await use(page, control(page, "Settings"), field(page, "Sound"), control(page, "Dark"));
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await expect(field(page, "Sound")).toBeChecked();
    await use(page, control(page, "Read board"));
    await expect(message(page)).toContainText("Row 4:");
  });

  test("the element", async ({ page }) => winChallenge(page, await openElement(page)));

  test("the iframe", async ({ page }) => winChallenge(page, await openIframe(page)));

  test("a visit to the spreadsheet, whose way out is the next stop", async ({ page }) => {
    await open(page);
    await use(page, control(page, "Hide game"));
    await expect(page.getByRole("region", { name: "Spreadsheet" })).toBeFocused();
    await page.keyboard.press("Tab");
    await expect(control(page, "Close spreadsheet")).toBeFocused();
    await page.keyboard.press("Space");
    await expect(control(page, "Hide game")).toBeFocused();
  });

  test("a board in the solver, under another rule", async ({ page }) => {
    await open(page, "#/solve?board=000-000-000");
    await use(page, ...setting(page), field(page, "Rule"));
    await expect(field(page, "Rule")).toHaveValue("tacoyaki");
    await use(page, control(page, "Lights"), tile(page, 1, 2), tile(page, 2, 1), tile(page, 2, 3), tile(page, 3, 2), control(page, "Next"));
    await expect(page.getByRole("region", { name: "Solution" })).toContainText("Solvable in 1 press");
  });

  for (const [name, { taps, link }] of Object.entries(PUZZLES)) {
    test(`${name} in the solver`, async ({ page }) => {
      await open(page, "#/solve");
      await use(page, ...setting(page), ...taps(page), control(page, "Answer"));
      expect(new URL(page.url()).hash).toBe(`#/solve?${link}`);
      await use(page, ...(await page.getByRole("region", { name: "Solution" }).getByRole("checkbox").all()));
      await expect(message(page)).toContainText("Solved.");
    });
  }
});

test("the setting lasts, and without it the board is one tab stop", async ({ page }) => {
  const stops = page.locator("[role=grid] [tabindex='0']");
  await open(page);
  await expect(stops).toHaveCount(1);
  await use(page, ...setting(page));
  await page.reload();
  await expect(stops).toHaveCount(16);
});
