import { readFileSync } from "node:fs";

import { board, control, expect, expectBoard, expectCounters, expectPhase, field, fillStorage, followHints, keys, message, open, result, seedDailies, test, winUnhelped } from "../support.js";

const title = (page) => page.getByRole("heading", { level: 1 });
const link = (page, name) => page.getByRole("link", { name });

async function winOn(page, date) {
  await page.clock.setFixedTime(`${date}T14:48`);
  await page.goto("about:blank");
  await open(page, "#/daily");
  await followHints(page);
}

test.beforeEach(({ page }) => page.clock.install({ time: "2026-12-25T12:00" }));

test("the puzzle follows the local date", async ({ browser, baseURL }) => {
  const boardIn = async (timezoneId, time) => {
    const other = await (await browser.newContext({ timezoneId, baseURL })).newPage();
    await other.clock.setFixedTime(time);
    await open(other, "#/daily");
    const seen = await board(other);
    await other.context().close();
    return seen;
  };
  const tokyo = await boardIn("Asia/Tokyo", "2027-03-01T20:00Z");
  expect(await boardIn("America/Lima", "2027-03-02T20:00Z")).toBe(tokyo);
  expect(await boardIn("America/Lima", "2027-03-01T20:00Z")).not.toBe(tokyo);
});

test("each date has a number and an address, with no picker, and a future one is refused", async ({ page }) => {
  await open(page, "#/daily?date=2026-01-01");
  await expect(title(page)).toHaveText("Daily 1");
  await expect(field(page, "Rule")).toHaveCount(0);
  await open(page, "#/daily?date=2026-12-28");
  await expect(page.getByRole("alert")).toContainText("28 December 2026 is not out yet");
  await link(page, "Play today’s puzzle").click();
  await expect(title(page)).toHaveText("Daily 359");
});

test.describe("in Los Angeles", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("a day opens, and counts, from when it begins in Kiribati until it ends at the date line", async ({ page }) => {
    const openAt = async (time) => {
      await page.clock.setFixedTime(time);
      await page.goto("about:blank");
      await open(page, "#/daily?date=2026-12-26");
    };
    await openAt("2026-12-25T09:59Z");
    await expect(page.getByRole("alert")).toContainText("not out yet");
    for (const [time, streak] of [["2026-12-25T10:00Z", 1], ["2026-12-27T11:59Z", 1], ["2026-12-27T12:00Z", 0]]) {
      await page.evaluate(() => localStorage.clear());
      await openAt(time);
      await followHints(page);
      await expect(result(page)).toContainText(`Streak ${streak}`);
    }
  });
});

test("a win that is not saved claims no streak", async ({ page }) => {
  await open(page, "#/daily");
  await page.evaluate(fillStorage);
  await followHints(page);
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await expect(result(page)).not.toContainText(/streak/i);
});

for (const isKept of [false, true]) {
  test(`a streak of a week is ${isKept ? "not offered an export where storage is kept" : "offered an export where storage may be cleared"}`, async ({ page }) => {
    await page.addInitScript((isKept) => (StorageManager.prototype.persist = async () => isKept), isKept);
    await seedDailies(page, [19, 20, 21, 22, 23, 24].map((day) => `2026-12-${day}`));
    await open(page, "#/daily");
    await followHints(page);
    await expect(result(page)).toContainText("Streak 7");
    await expect(control(page, "Export progress")).toHaveCount(isKept ? 0 : 1);
    if (isKept) return;
    const [download] = await Promise.all([page.waitForEvent("download"), control(page, "Export progress").click()]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8")).puzzles.filter(({ on_time }) => on_time)).toHaveLength(7);
  });
}

test("the result has the streaks, the days won and the time to the next, and leads with Share; the week is in Your progress", async ({ page }) => {
  for (const day of [19, 20, 21, 24, 25]) await winOn(page, `2026-12-${day}`);
  for (const text of ["1 try, 0 undos, 7 hints", "Streak 2 Best streak 3 Days won 5", "Next puzzle in 9 h 12 min"]) await expect(result(page)).toContainText(text);
  await expect(page.locator(".primary")).toHaveText(["Share"]);
  await link(page, "Your progress").click();
  const week = page.getByRole("list", { name: "The last seven days" }).getByRole("listitem");
  await expect(week).toContainText(["Saturday: 3 stars", "Sunday: 3 stars", "Monday: 3 stars", "Tuesday: not played", "Wednesday: not played", "Thursday: 3 stars", "Friday: 3 stars"]);
});

test("a friend who follows the shared text gets that daily, and a streak", async ({ page, context, browser, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/daily");
  const start = await board(page);
  await winUnhelped(page, "rule=tacoyaki");
  await control(page, "Share").click();
  await expect(message(page)).toContainText("Copied");
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines).toEqual(["Lights Out Daily 359 ★★★", "7 moves, par 7", "🟨".repeat(7), "🎯 1 try · ↩️ 0 · 💡 0", `${site}#/daily?date=2026-12-25`]);

  const friend = await browser.newPage();
  await friend.clock.setFixedTime("2026-12-25T20:00");
  await friend.goto(lines.at(-1));
  await expectBoard(friend, start);
  await followHints(friend);
  await expect(result(friend)).toContainText("Streak 1");
  await friend.close();
});

test("the calendar opens any past day and shows its result, which adds nothing to the streak", async ({ page }) => {
  await open(page, "#/daily");
  await page.getByText("Past puzzles").click();
  await expect(link(page, /December 2026/)).toHaveCount(25);
  await expect(control(page, "Next month")).toBeDisabled();
  await control(page, "Previous month").click();
  await link(page, "30 November 2026, Daily 334: not played").click();
  await expect(page).toHaveURL(/#\/daily\?date=2026-11-30$/);
  await expect(title(page)).toHaveText("Daily 334");
  await followHints(page);
  await expect(result(page)).toContainText("Streak 0 Best streak 0 Days won 1");
  await page.getByText("Past puzzles").click();
  await expect(link(page, "30 November 2026, Daily 334: 3 stars of 3, helped, begun late")).toBeVisible();
});

test.describe("overnight", () => {
  test("an untouched puzzle gives way to the next", async ({ page }) => {
    await open(page, "#/daily");
    await page.clock.fastForward("12:00:30");
    await expect(title(page)).toHaveText("Daily 360");
    await expect(page).toHaveURL(/#\/daily$/);
  });

  test("a game under way stays, survives a reload and still counts", async ({ page }) => {
    await open(page, "#/daily");
    await keys(page, "Space");
    await page.clock.fastForward("12:00:30");
    await expect(message(page)).toContainText("Today’s puzzle is ready");
    await page.reload();
    await expectCounters(page, "Moves 1");
    await followHints(page);
    await expect(result(page)).toContainText("Streak 1");
    await link(page, "Today’s puzzle").click();
    await expect(title(page)).toHaveText("Daily 360");
  });

  test("a device that slept, and ran no timer, moves on when the page is seen again", async ({ page }) => {
    await open(page, "#/daily");
    await followHints(page);
    await page.clock.pauseAt("2026-12-25T13:00:05");
    await page.clock.setSystemTime("2026-12-27T08:00");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    // Too short for the next minute's tick.
    await page.clock.runFor(5000);
    await expect(title(page)).toHaveText("Daily 361");
    await expectPhase(page, "playing");
  });
});

test("the rule is acted out once, for under five seconds and clear of the board, until the player has won under it", async ({ page }) => {
  const motions = () => page.locator(".brief svg").evaluate((picture) => picture.getAnimations({ subtree: true }).map((one) => one.effect.getComputedTiming().endTime));
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await open(page, "#/daily");
  const lengths = await motions();
  expect(lengths).not.toEqual([]);
  expect(Math.max(...lengths)).toBeLessThan(5000);
  const [picture, grid] = await Promise.all([page.locator(".brief svg"), page.getByRole("grid")].map((part) => part.boundingBox()));
  expect(picture.x).toBeGreaterThan(grid.x + grid.width);

  await followHints(page);
  await open(page, "#/daily?date=2026-12-22");
  await expect(title(page)).toHaveText("Daily 356");
  expect(await motions()).toEqual([]);
});

test("the front page tells a returning player, and no one else, that today's is waiting", async ({ page }) => {
  const waiting = page.getByText("Today’s is waiting for you");
  const home = async () => {
    await link(page, "Challenge").click();
    await expect(link(page, /^Daily puzzle/)).toBeVisible();
  };
  await open(page);
  await expect(waiting).toBeHidden();
  await winOn(page, "2026-12-24");
  await home();
  await expect(waiting).toBeHidden();
  await page.clock.setFixedTime("2026-12-25T08:00");
  await page.reload();
  await expect(waiting).toBeVisible();
  await link(page, /^Daily puzzle/).click();
  await expect(title(page)).toHaveText("Daily 359");
  await followHints(page);
  await home();
  await expect(waiting).toBeHidden();
});
