import { ANSWER, ANSWER_KEYS, control, expect, expectBoard, expectCounters, expectPhase, keys, marked, message, open, test, tile, winChallenge } from "../support.js";

const START = "0111-0100-0110-0000";

test.beforeEach(({ page }) => open(page));

async function expectWon(page, moves) {
  await expectPhase(page, "solved");
  await expectCounters(page, `Moves ${moves}`, "Lights on 0", "Score 1,000");
}

test("the mouse wins 1,000 points", async ({ page }) => {
  await expectBoard(page, START);
  await expectCounters(page, "Moves 0", "Lights on 6", "Mistakes 0 of 2", "Score 0");
  await expect(message(page)).toBeEmpty();
  await winChallenge(page);
  await expectWon(page, 5);
});

test("the keyboard alone wins 1,000 points", async ({ page }) => {
  await keys(page, ANSWER_KEYS);
  await expectCounters(page, "Lights on 0", "Score 0");
  await expectPhase(page, "playing");
  await keys(page, "Enter");
  await expectWon(page, 5);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("taps win 1,000 points, and two quick ones are two presses", async ({ page }) => {
    const { x, y } = await tile(page, 4, 4).boundingBox();
    for (let tap = 0; tap < 2; tap += 1) await page.touchscreen.tap(x + 20, y + 20);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await winChallenge(page, "tap");
    await expectWon(page, 7);
  });
});

test("an early check is free, one mistake can be repaired, and the score is the same", async ({ page }) => {
  await keys(page, "Space Space Space Space Enter");
  await expect(message(page)).toContainText("5 moves");
  await expectCounters(page, "Mistakes 0 of 2");
  await keys(page, "Space Enter");
  await expect(message(page)).toContainText("locks");
  await keys(page, `Space ${ANSWER_KEYS} c`);
  await expectWon(page, 11);
  await expectCounters(page, "Mistakes 1 of 2");
});

test("a locked board is frozen but can be read, until Restart", async ({ page }) => {
  await keys(page, "Space Space Space Space Space Enter Enter");
  await expectPhase(page, "locked");
  await keys(page, "ArrowRight ArrowDown Space Enter");
  await expect(tile(page, 2, 2)).toBeFocused();
  for (const button of [tile(page, 3, 3), control(page, "Press selected"), control(page, "Check board")]) await button.click({ force: true });
  await expectBoard(page, "1011-1100-0110-0000");
  await expect(marked(page, "selected")).toHaveAccessibleName("Row 1, column 1, On, selected");
  await expectCounters(page, "Moves 5", "Mistakes 2 of 2", "Score 0");
  await control(page, "Restart").click();
  await expectBoard(page, START);
  await expectCounters(page, "Moves 0", "Mistakes 0 of 2");
  await expect(tile(page, 1, 1)).toBeFocused();
});

test("the preview follows the cursor, and hovering changes nothing", async ({ page }) => {
  const dashed = () => page.locator("[data-tile]").evaluateAll((tiles) => tiles.flatMap((one, index) => (getComputedStyle(one).outlineStyle === "dashed" ? [index] : [])));
  await keys(page, "ArrowDown ArrowRight");
  await tile(page, 4, 4).hover();
  await expect.poll(dashed).toEqual([1, 4, 6, 9]);
  await expect(marked(page, "selected")).toHaveAccessibleName("Row 2, column 2, On, selected");
});

test("a visit to another screen keeps the run", async ({ page }) => {
  await keys(page, "Space ArrowRight");
  await page.getByRole("link", { name: "Guide" }).click();
  await expect(page).toHaveTitle(/^Guide/);
  await page.goBack();
  await expectCounters(page, "Moves 1");
  await expect(tile(page, 1, 2)).toBeFocused();
  await expect(message(page)).toBeEmpty();
});

test("the skip link goes to the board and leaves the address alone", async ({ page }) => {
  await open(page, "#/play?level=2");
  const address = page.url();
  await page.getByRole("link", { name: "Skip to the game" }).focus();
  await keys(page, "Enter");
  await expect(marked(page, "selected")).toBeFocused();
  expect(page.url()).toBe(address);
});

test("the page offers no help, and keeps the answer behind a spoiler", async ({ page }) => {
  await expect(page.getByRole("button", { name: /^(Hint|Undo|Show solution)$/ })).toHaveCount(0);
  await expect(page.locator("a[href*='board=']")).toHaveCount(0);
  await expect(page.getByText("In the top row, press")).toBeHidden();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["How to play", "FAQ", "Method and sources", "Privacy", "Disclaimer"]);
});

test.describe("with its offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("playing makes no request and saves nothing", async ({ page }) => {
    // Installing the service worker is the last thing that a visit does.
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await winChallenge(page);
    await expectWon(page, ANSWER.length);
    expect(requests).toEqual([]);
    expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([0, 0, ""]);
  });
});
