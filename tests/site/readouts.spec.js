// The keys and buttons that put the board into words. The words themselves are tested on the host.
import { control, expect, expectCounters, keys, message, open, test, tile, winChallenge } from "../support.js";

const READOUTS = [
  ["f", "Read what it flips", /^A press of row 1, column 1 would change 3 lights/],
  ["l", "Read row", /^Row 1: [^:]*$/],
  ["k", "Read column", /^Column 1: /],
  ["w", "Read wrong lights", /lights are wrong|No light is wrong/],
  ["b", "Read board", /^Row 1: .*Row 4: /s],
];

for (const fragment of ["#/", "#/play?size=4x4&level=1", "#/solve?board=0111-0100-0110-0000", "#/make?size=4x4"]) {
  test(`each readout has a key and a button, at ${fragment}`, async ({ page }) => {
    await open(page, fragment);
    await tile(page, 1, 1).focus();
    for (const [key, , words] of READOUTS) {
      await keys(page, key);
      await expect(message(page)).toHaveText(words);
    }
    for (const [, button, words] of READOUTS) {
      await control(page, "Settings").click();
      await control(page, button).click();
      await expect(message(page)).toHaveText(words);
      await expect(tile(page, 1, 1)).toBeFocused();
    }
    if (fragment !== "#/") await control(page, "How to play").click();
    await expect(page.locator(".keys:visible dt").filter({ hasText: /^[FLKWB]$/ })).toHaveText(READOUTS.map(([key]) => key.toUpperCase()));
  });
}

test("once the run is over, a readout follows focus", async ({ page }) => {
  await open(page);
  await winChallenge(page);
  await expectCounters(page, "Score 1,000");
  await tile(page, 2, 3).focus();
  await keys(page, "ArrowDown l");
  await expect(message(page)).toContainText("Row 3:");
});

test("H leaves its tile to focus, and the Hint button names it", async ({ page }) => {
  await open(page, "#/play?board=010-111-010");
  await keys(page, "h");
  await expect(tile(page, 2, 2)).toBeFocused();
  await expect(message(page)).toContainText("Hint: press this one.");
  await control(page, "Hint").press("Enter");
  await expect(message(page)).toContainText("Hint: press row 2, column 2.");
});
