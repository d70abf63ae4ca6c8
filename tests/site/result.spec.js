// The result card, and sharing from it.
import { control, expect, expectCounters, expectPhase, field, followHints, keys, message, open, result, settle, test, tile, winChallenge } from "../support.js";

const ONE_PRESS = "#/play?board=010-111-010";

test("the challenge's card has its points, no stars and one next step", async ({ page }) => {
  await open(page);
  await expect(result(page)).toHaveCount(0);
  await winChallenge(page);
  await expect(result(page)).toContainText("1,000 points");
  await expect(result(page)).not.toContainText("star");
  await result(page).getByRole("link").or(result(page).getByRole("button")).click();
  await expect(page).toHaveURL(/#\/daily$/);
});

test("a puzzle's card says what earns each star, and leads to a new puzzle", async ({ page }) => {
  await open(page, ONE_PRESS);
  await keys(page, "Space Space");
  await tile(page, 2, 2).click();
  await expect(result(page).locator(".headline")).toHaveText("Solved in 3 moves 2 stars of 3.");
  await expect(result(page).getByRole("listitem")).toHaveText(["3 stars: 1 move", "2 stars: up to 3", "1 star: any win"]);
  await expect(page.locator(".primary")).toHaveText(["New puzzle"]);
  await control(result(page), "New puzzle").click();
  await expectPhase(page, "playing");
  await expect(result(page)).toHaveCount(0);
});

test("a helped win has hollow stars, and says why", async ({ page }) => {
  const fill = () => result(page).locator(".headline .earned").first().evaluate((star) => getComputedStyle(star).fill);
  await open(page, ONE_PRESS);
  await tile(page, 2, 2).click();
  expect(await fill()).not.toBe("none");
  await control(page, "Restart").click();
  await followHints(page);
  await expect(result(page)).toContainText("1 move, with help");
  expect(await fill()).toBe("none");
});

test("a win moves neither the board nor Restart, and its card covers no tile", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open(page, ONE_PRESS);
  const places = () => Promise.all([page.getByRole("grid"), control(page, "Restart")].map((part) => part.boundingBox()));
  const before = await places();
  await tile(page, 2, 2).click();
  await expectPhase(page, "solved");
  await settle(page);
  const after = await places();
  for (const index of [0, 1]) for (const side of ["x", "y", "width", "height"]) expect(after[index][side]).toBeCloseTo(before[index][side], 0);
  expect((await result(page).boundingBox()).y).toBeGreaterThanOrEqual(after[0].y + after[0].height);
});

test.describe("Share", () => {
  async function shared(page) {
    await control(page, "Share").click();
    await expect(message(page)).toContainText("Copied");
    await expect(control(page, "Share").getByText("Copied")).toBeInViewport();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  test("copies a link to the puzzle, and the result too for as long as it stays won", async ({ page, context, site }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const link = `${site}#/play?rule=cross&board=010-111-010`;
    await open(page, ONE_PRESS);
    expect(await shared(page)).toBe(link);
    await tile(page, 2, 2).click();
    const text = await shared(page);
    expect(text.split("\n")).toEqual([expect.stringContaining("★★★"), link]);

    await control(page, "New puzzle").click();
    await expectCounters(page, "Moves 0");
    await open(page, ONE_PRESS);
    await expect(result(page)).toContainText("Perfect: 1 move");
    expect(await shared(page)).toBe(text);
  });

  test.describe("on a phone", () => {
    test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

    for (const [outcome, error, showsText] of [["takes the text", undefined, false], ["is closed", "AbortError", false], ["fails", "NotAllowedError", true]]) {
      test(`with no clipboard and a sheet that ${outcome}, the text is ${showsText ? "" : "not "}left to select`, async ({ page }) => {
        await page.addInitScript((error) => {
          delete Navigator.prototype.clipboard;
          navigator.share = async ({ text }) => {
            window.offered = text;
            if (error) throw new DOMException("No", error);
          };
        }, error);
        await open(page, ONE_PRESS);
        await control(page, "Share").tap();
        await settle(page);
        const text = await page.evaluate(() => window.offered);
        expect(text).toMatch(/board=010-111-010$/);
        const box = field(page, "Link to this puzzle");
        await expect(box).toHaveCount(Number(showsText));
        if (!showsText) return;
        await expect(box).toHaveValue(text);
        await expect(box).toBeInViewport();
        await expect(message(page)).toContainText("refused");
      });
    }
  });
});
