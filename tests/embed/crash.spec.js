// A module that has crashed says so, does nothing more, and can start again.
import { FAULTS, control, expect, expectCounters, expectPhase, keys, settle, tile, winChallenge } from "../support.js";
import { WON, expectHeard, test } from "./host.js";

const STOPPED = "Lights Out ran into a fault and had to stop. What was saved is safe.";
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

for (const [name, fault] of Object.entries(FAULTS)) {
  for (const [entry, visit] of Object.entries({
    site: (page, host) => page.goto(`${host.site}#/play?level=9`),
    element: (page, host) => host.show('<lights-out mode="play" level="9" storage-key="mine"></lights-out>'),
  })) {
    test(`after ${name}, the ${entry} says so, saves nothing more, and comes back to its game`, async ({ page, host }) => {
      await visit(page, host);
      const dead = await tile(page, 2, 2).elementHandle();
      await tile(page, 1, 1).click();
      await page.evaluate(fault);
      await keys(page, "Space");
      await expect(page.getByRole("alert")).toHaveText(STOPPED);
      await expect(page.getByRole("grid")).toHaveCount(0);

      const before = await stored(page);
      await dead.evaluate((button) => button.click());
      await settle(page);
      expect(await stored(page)).toBe(before);

      await expect(control(page, "Try again")).toBeFocused();
      await keys(page, "Enter");
      await expectCounters(page, "Moves 2");
      await expect(tile(page, 1, 1)).toBeFocused();
      await keys(page, "Space");
      await expectCounters(page, "Moves 3");
    });
  }
}

test("after a crash the site's boss key does nothing, and a link still leads to its screen", async ({ page, host }) => {
  await page.goto(`${host.site}#/solve?size=5x5`);
  await expect(tile(page, 5, 5)).toBeVisible();
  await page.evaluate(FAULTS["a panic"]);
  await tile(page, 1, 1).press("Space");
  await keys(page, "Escape Escape");
  await settle(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The game stopped");
  await page.getByRole("link", { name: "Challenge" }).click();
  await expectPhase(page, "playing");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an error in another script of the page does not stop the site", async ({ page, host }) => {
  await page.goto(host.site);
  await expectPhase(page, "playing");
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new Error("An advert failed") })));
  await winChallenge(page);
  await expectCounters(page, "Score 1,000");
});

test("every element that shares the module stops and tells its host, and one retry mends them all", async ({ page, host }) => {
  await host.show('<lights-out id="a"></lights-out><lights-out></lights-out><lights-out id="c" mode="daily"></lights-out>');
  await expect(page.getByRole("grid")).toHaveCount(3);
  await page.evaluate(FAULTS["a panic"]);
  await tile(page.locator("#a"), 1, 1).press("Space");
  await expectHeard(page, "error", [{ message: STOPPED }, { message: STOPPED }]);
  await tile(page.locator("#c"), 1, 1).click();
  await expectCounters(page.locator("#c"), "Moves 1");
  await control(page, "Try again").last().click();
  await expect(page.getByRole("grid")).toHaveCount(3);
  await winChallenge(page.locator("#a"));
  await expectHeard(page, "complete", [WON]);
});
