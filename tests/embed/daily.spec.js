// The daily puzzle in an embed, which has no address to change.
import { control, expect, expectCounters, followHints, result, tile } from "../support.js";
import { expectHeard, test } from "./host.js";

test.beforeEach(({ page }) => page.clock.install({ time: "2026-12-25T12:00" }));

const expectDaily = (page, number) => expect(page.getByText(`Daily ${number}`, { exact: true })).toBeVisible();

test("an embed left overnight moves on, or offers to if a game is under way", async ({ page, host }) => {
  await host.show('<lights-out mode="daily"></lights-out>');
  await expect(tile(page, 1, 1)).toBeVisible();
  await page.clock.fastForward("12:00:30");
  await expectDaily(page, 360);
  await tile(page, 1, 1).click();
  await page.clock.fastForward("24:00:00");
  await expect(control(page, "Today’s puzzle")).toBeVisible();
  await expectCounters(page, "Moves 1");
  await control(page, "Today’s puzzle").click();
  await expectDaily(page, 361);
});

test("its calendar opens a past day", async ({ page, host }) => {
  await host.show('<lights-out mode="daily"></lights-out>');
  await page.getByText("Past puzzles").click();
  await control(page, "3 December 2026, Daily 337: not played").click();
  await expectDaily(page, 337);
});

test("a host that names a date gets that day alone", async ({ page, host }) => {
  await host.show('<lights-out mode="daily" date="2026-12-24"></lights-out>');
  await expect(tile(page, 1, 1)).toBeVisible();
  await page.clock.fastForward("24:00:00");
  await expectDaily(page, 358);
  await expect(page.getByText(/Past puzzles|Today’s puzzle/)).toHaveCount(0);
});

test("a future date is an error that the host hears", async ({ page, host }) => {
  await host.show('<lights-out mode="daily" date="2027-01-01"></lights-out>');
  await expectHeard(page, "error", [{ message: expect.stringContaining("1 January 2027 is not out yet") }]);
});

test("a date that has begun elsewhere opens, and only an embed that saves claims a streak", async ({ page, host }) => {
  await host.show('<lights-out mode="daily" date="2026-12-26" storage-key="mine"></lights-out><lights-out mode="daily" date="2026-12-26"></lights-out>');
  await page.clock.setFixedTime("2026-12-25T12:00Z");
  await page.reload();
  const [saving, other] = await page.locator("lights-out").all();
  for (const element of [saving, other]) await followHints(element);
  await expect(result(saving)).toContainText("Streak 1");
  await expect(result(other)).not.toContainText(/streak/i);
});
