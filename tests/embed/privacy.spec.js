// The privacy text, held to what the front page stores.
import { TAB_TILES, expect, expectPhase, open, setSwitch, test, winChallenge } from "../support.js";

test("the challenge stores a changed setting and nothing else, as the privacy text says", async ({ page }) => {
  await open(page);
  await setSwitch(page, TAB_TILES);
  await winChallenge(page);
  await expectPhase(page, "solved");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["lights-out:settings"]);
  await expect(page.locator("#privacy")).toContainText("The challenge saves no moves or scores. This browser keeps any setting that you change");
});
