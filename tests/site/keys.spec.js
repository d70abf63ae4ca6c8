// The traps that native buttons and real keyboards set.
import { control, expect, expectCounters, expectPhase, field, keys, marked, message, open, test, tile } from "../support.js";

test.beforeEach(({ page }) => open(page));

const FIVE_MOVES = "Space Space Space Space Space";

/** Holds a key down long enough to repeat. */
async function hold(page, key) {
  for (let repeat = 0; repeat < 6; repeat += 1) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** Presses a key as another layout sends it. */
async function pressOnLayout(page, key, code) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, key, code });
}

test("the first key works without a click, and one Space is one move", async ({ page }) => {
  await expect(tile(page, 1, 1)).toBeFocused();
  await keys(page, "Space");
  await expectCounters(page, "Moves 1");
  await hold(page, "Space");
  await expectCounters(page, "Moves 2");
});

test("Enter on a tile checks and does not press", async ({ page }) => {
  await keys(page, "Control+Enter Shift+Enter Enter");
  await expect(message(page)).toContainText("Incomplete");
  await expectCounters(page, "Moves 0");
});

test("Enter on a control activates that control and nothing else", async ({ page }) => {
  await keys(page, `${FIVE_MOVES} Tab Enter`);
  await expectCounters(page, "Moves 6", "Mistakes 0 of 2");
  await expect(control(page, "Press selected")).toBeFocused();
});

test("a held Enter cannot burst Press selected", async ({ page }) => {
  await keys(page, "Tab");
  await hold(page, "Enter");
  await expectCounters(page, "Moves 1");
});

for (const [where, reach, key] of [["a tile", "", "Enter"], ["a tile", "", "c"], ["Check board", " Tab Tab", "Enter"]]) {
  test(`${key} held on ${where} cannot spend both mistakes`, async ({ page }) => {
    await keys(page, FIVE_MOVES + reach);
    await hold(page, key);
    await expectCounters(page, "Mistakes 1 of 2");
    await expectPhase(page, "playing");
  });
}

test("a held arrow moves one tile, and the cursor stops at the edges", async ({ page }) => {
  await keys(page, "ArrowUp ArrowLeft");
  await hold(page, "ArrowRight");
  await expect(tile(page, 1, 2)).toBeFocused();
  await keys(page, "ArrowRight ArrowRight ArrowRight");
  await expect(marked(page, "selected")).toHaveAccessibleName(/^Row 1, column 4/);
});

test("a letter works only inside the game, and never with Ctrl, Meta or Alt", async ({ page }) => {
  await keys(page, `${FIVE_MOVES} Control+c Meta+c Alt+c`);
  await page.getByRole("link", { name: "Guide" }).focus();
  await keys(page, "c ArrowRight");
  await expectCounters(page, "Mistakes 0 of 2");
  await control(page, "Restart").focus();
  await keys(page, "Shift+C");
  await expectCounters(page, "Mistakes 1 of 2");
});

test("a letter follows the layout, and its place only on a non-Latin one", async ({ page }) => {
  await keys(page, FIVE_MOVES);
  await pressOnLayout(page, "j", "KeyC");
  await pressOnLayout(page, "ç", "KeyC");
  await expectCounters(page, "Mistakes 0 of 2");
  await pressOnLayout(page, "c", "KeyI");
  await expectCounters(page, "Mistakes 1 of 2");
  await pressOnLayout(page, "с", "KeyC");
  await expectPhase(page, "locked");
});

test("Space after a click on Check board presses, and does not check again", async ({ page }) => {
  await keys(page, FIVE_MOVES);
  await control(page, "Check board").click();
  await keys(page, "Space");
  await expectCounters(page, "Moves 6", "Mistakes 1 of 2");
});

test("a click on the game's background leaves focus on the selected tile", async ({ page }) => {
  await keys(page, "ArrowDown");
  await page.getByText("Lights on").click();
  await expect(tile(page, 2, 1)).toBeFocused();
});

test("an arrow on a control returns to the board without scrolling the page", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await control(page, "Restart").focus();
  // Most of the tile shows.
  await tile(page, 2, 1).evaluate((next) => scrollBy(0, next.getBoundingClientRect().top + 5));
  const before = await page.evaluate(() => scrollY);
  await keys(page, "ArrowDown");
  await expect(tile(page, 2, 1)).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(before);
});

test("form fields keep their own keys", async ({ page }) => {
  await open(page, "#/solve?board=010-111-010");
  await field(page, "Rule").focus();
  await keys(page, "ArrowDown");
  await expect(field(page, "Rule")).toHaveValue("tacoyaki");
  await field(page, "Board text").fill("");
  await keys(page, "n b Enter ArrowUp p");
  await expect(field(page, "Board text")).toHaveValue("pnb\n");
  await expect(field(page, "Board text")).toBeFocused();
});

test("B reads the board row by row", async ({ page }) => {
  await keys(page, "b");
  await expect(message(page)).toContainText(/Row 1: Off, On, On, On\.\s+Row 2: Off, On, Off, Off\./);
});

test.describe("the boss screen", () => {
  const sheet = (page) => page.getByRole("table");

  test("a double Escape hides everything, and another brings it back untouched", async ({ page }) => {
    await keys(page, "Space ArrowDown Escape Escape");
    await expect(sheet(page)).toBeVisible();
    await expect(page).toHaveTitle("Operating budget.xlsx");
    await expect(page.getByRole("region", { name: "Spreadsheet" })).toBeFocused();
    await expect(page.getByRole("button")).toHaveText(["Close spreadsheet"]);
    await expect(page.getByRole("link").or(page.getByRole("heading"))).toHaveCount(0);
    await keys(page, "Space ArrowRight Enter c Escape Escape");
    await expect(tile(page, 2, 1)).toBeFocused();
    await expectCounters(page, "Moves 1", "Mistakes 0 of 2");
    await expect(page).toHaveTitle(/Lights Out$/);
  });

  test("the page hears it wherever focus is, and returns focus there", async ({ page }) => {
    const link = page.getByRole("link", { name: "Accessibility" });
    await link.focus();
    const scrolled = await page.evaluate(() => scrollY);
    await keys(page, "Escape Escape");
    await expect(control(page, "Close spreadsheet")).toBeInViewport();
    await keys(page, "Escape Escape");
    await expect(link).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });

  test("a held Escape is not a double one", async ({ page }) => {
    await page.keyboard.down("Escape");
    await page.keyboard.down("Escape");
    await page.keyboard.up("Escape");
    await keys(page, "Space");
    await expectCounters(page, "Moves 1");
  });

  test("buttons do the same", async ({ page }) => {
    await control(page, "Hide game").focus();
    await keys(page, "Enter");
    await expect(sheet(page)).toBeVisible();
    await keys(page, "Tab");
    await hold(page, "Enter");
    await expect(control(page, "Hide game")).toBeFocused();
    await control(page, "Hide game").click();
    await control(page, "Close spreadsheet").click();
    await expect(tile(page, 1, 1)).toBeFocused();
  });
});
