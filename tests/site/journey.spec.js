// The journey, and puzzles that players make.
import { readFileSync } from "node:fs";

import { control, expect, expectBoard, expectCounters, expectPhase, field, followHints, marked, message, open, result, test, tile } from "../support.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });
const heading = (page) => page.getByRole("heading", { level: 1 });
const PARS = [...readFileSync("src/journey.txt", "utf8").matchAll(/^\d+ par=(\d+)/gm)].map(([, par]) => Number(par));

test("Continue leads through the journey, and the map shows what was won", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Journey", exact: true }).tap();
  await expect(page.getByRole("link", { name: /^Puzzle \d+/ })).toHaveCount(110);
  await control(page, "Continue").click();
  await expect(page.getByText("Press the middle of a cross")).toBeVisible();
  await tile(page, 2, 2).click();
  await control(result(page), "Next level").click();
  await expect(page).toHaveURL(/#\/journey\?level=2$/);
  await tile(page, 3, 3).click();
  await page.getByRole("link", { name: "All chapters" }).click();
  await expect(page.getByRole("link", { name: "Puzzle 1: 1 move, par 1: 3 stars of 3" })).toBeVisible();
  await expect(page.getByText("3 of 330 stars")).toBeAttached();
  await page.reload();
  await control(page, "Continue").click();
  await expect(heading(page)).toHaveText("Journey 2");
  await expectCounters(page, "Moves 1");
  await page.goBack();
  await page.getByRole("link", { name: "Puzzle 87", exact: true }).click();
  await expect(heading(page)).toHaveText("Journey 87");
});

test("on the smallest phone, every puzzle is whole on the first screen and is won at its par", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#/journey?level=1");
  const numbers = PARS.map((_, index) => index + 1);
  // “The first row” is numbered last, and played after “The chase”.
  for (const level of [...numbers.slice(0, 20), ...numbers.slice(100), ...numbers.slice(20, 100)]) {
    await expect(heading(page)).toHaveText(`Journey ${level}`);
    for (const part of [page.getByRole("grid"), page.locator(".controls")]) await expect.soft(part, `${level}`).toBeInViewport({ ratio: 0.999, timeout: 500 });
    const moves = await page.evaluate(async () => {
      let moves = 0;
      const click = async (element) => (element.click(), new Promise(requestAnimationFrame));
      await click(document.querySelector(".quiet-controls [aria-pressed]"));
      for (; document.querySelector(".tile.press"); moves += 1) await click(document.querySelector(".tile.press"));
      return moves;
    });
    expect(moves).toBe(PARS[level - 1]);
    if (level % 10 === 0) await expect(result(page)).toContainText(level === 100 ? "Journey complete!" : `Chapter ${level / 10} complete!`);
    if (level !== 100) await page.locator(".controls .primary").evaluate((next) => next.click());
  }
});

test("Play leads to the endless levels, which open on the game last played", async ({ page }) => {
  await open(page, "#/play?rule=kishi&size=5x5");
  await tile(page, 1, 1).click();
  await page.getByRole("link", { name: "Levels" }).click();
  await expect(field(page, "Rule")).toHaveValue("kishi");
  await expect(field(page, "Columns")).toHaveValue("5");
});

test("a maker builds by pressing and sends a titled puzzle, whose friend plays it and shares back", async ({ page, context }) => {
  const copied = (from) => from.evaluate(() => navigator.clipboard.readText());
  await context.addInitScript(() => delete Navigator.prototype.share);
  await open(page, "#/play");
  await page.getByRole("link", { name: "Make a puzzle" }).click();
  await control(page, "Send as a puzzle").click();
  await expect(page.getByRole("alert")).toContainText("already solved");
  await tile(page, 1, 1).click();
  await tile(page, 4, 4).click();
  await expect(page.locator(".summary")).toHaveText("Par 2.");
  await field(page, "Title").fill("<img src=x> & co.");
  await control(page, "Send as a puzzle").click();
  await expect(message(page)).toContainText("Copied");
  const link = (await copied(page)).split("\n").at(-1);

  const friend = await context.newPage();
  await friend.goto(link);
  await expect(heading(friend)).toHaveText("<img src=x> & co.");
  await expect(marked(friend, "press")).toHaveCount(0);
  await followHints(friend);
  await control(result(friend), "Share").click();
  await expect(message(friend)).toContainText("Copied");
  expect(await copied(friend)).toBe(`Lights Out, <img src=x> & co. ★★★ Solved in 2 moves, par 2: 3 stars of 3, helped.\n${link}`);
});

test("Play this board opens the game with no answer showing, and Back returns to the solver", async ({ page }) => {
  await open(page, "#/solve?board=010-111-010");
  await control(page, "Play this board").click();
  await expectCounters(page, "Par 1");
  await expect(marked(page, "press")).toHaveCount(0);
  await tile(page, 2, 2).click();
  await expectPhase(page, "solved");
  await page.goBack();
  await expect(heading(page)).toHaveText("Solver");
  await expectBoard(page, "010-111-010");
});

test("the solver's board goes to the maker, whose address shows no answer", async ({ page }) => {
  await open(page, "#/solve?board=010-111-010");
  await control(page, "Make a puzzle").click();
  await expect(page).toHaveURL(/#\/make\?rule=cross&board=010-111-010$/);
  await page.reload();
  await expectBoard(page, "010-111-010");
  await expect(marked(page, "press")).toHaveCount(0);
});
