// How each kind of board is drawn, and what a pointer shows on it.
import { control, counters, expect, expectCounters, followHints, keys, lever, marked, message, open, result, setSwitch, test, tile } from "../support.js";

/** The numbers of the tiles that match, counted from 0. */
const numbers = (page, selector) => page.locator(`.tile${selector}`).evaluateAll((tiles) => tiles.map((one) => Number(one.dataset.tile)));
const expectTiles = (page, selector, expected) => expect.poll(() => numbers(page, selector)).toEqual(expected);

const LAYOUTS = ["#/journey?level=35", "#/journey?level=61", "#/journey?level=69", "#/journey?level=76", "#/play?rule=hex&size=4x4&level=3", "#/play?board=_____-_____-__010-__111-__010"];

test("a board is centred on the tiles that it has, and they fill it one way or the other", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const fragment of LAYOUTS) {
    await page.goto("about:blank");
    await open(page, fragment);
    const { left, right, top, bottom } = await page.locator(".board").evaluate((board) => {
      const [frame, tiles] = [board.getBoundingClientRect(), [...board.querySelectorAll(".tile")].map((one) => one.getBoundingClientRect())];
      return Object.fromEntries(["left", "right", "top", "bottom"].map((side) => [side, Math.min(...tiles.map((one) => Math.abs(one[side] - frame[side])))]));
    });
    expect.soft(Math.abs(left - right), fragment).toBeLessThan(2);
    expect.soft(Math.abs(top - bottom), fragment).toBeLessThan(8);
    expect.soft(Math.min(left, top), fragment).toBeLessThan(20);
  }
});

test("a click on a hexagon's point presses that hexagon", async ({ page }) => {
  await open(page, "#/journey?level=71");
  const { x, y, width } = await tile(page, 3, 3).boundingBox();
  await page.mouse.click(x + width / 2, y - width * 0.04);
  await expect(result(page)).toContainText("Perfect");
});

test("each lever's map shows the lamps that it flips", async ({ page }) => {
  await open(page, "#/play?goal=on&board=0000&switches=1100-0110-0011");
  for (const [number, dots] of [[1, "M0 0h0M2 0h0"], [3, "M4 0h0M6 0h0"]]) await expect(lever(page, number).locator(".map .lit")).toHaveAttribute("d", dots);
});

test("a picture is outlined on the board, its wrong lights are counted, and it is named when done", async ({ page }) => {
  await open(page, "#/journey?level=41");
  await expectTiles(page, ".in-target", [0, 1, 2, 4]);
  await expect(counters(page)).toHaveText("Moves 0 Lights on 0 Par 1 Wrong 4");
  await tile(page, 3, 3).click();
  await expectCounters(page, "Wrong 7");
  await followHints(page);
  await expect(result(page)).toContainText("A funnel");
});

test("a ring is numbered, and hints and announcements use its numbers", async ({ page }) => {
  await open(page, "#/play?wrap=1&board=11001110");
  await expect(tile(page, 1, 6).locator("..")).toHaveAttribute("data-number", "6");
  await tile(page, 1, 1).click();
  await expect(message(page)).toContainText("On: light 8. Off: lights 1 and 2.");
  await control(page, "Hint").click();
  await expect(message(page)).toContainText(/press light \d\./);
});

test("a won board's dark tiles stay dark", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript({ path: "tests/accessibility/probes.js" });
  await open(page, "#/journey?level=1");
  const brightness = () => tile(page, 2, 2).evaluate((one) => window.probe.luminance(window.probe.channels(getComputedStyle(one).backgroundColor)));
  await tile(page, 2, 2).click();
  await expect(result(page)).toBeVisible();
  expect(await brightness()).toBeLessThan(0.03);
});

test("a mouse shows what it would flip and changes nothing, and only the challenge keeps the cursor's preview beside it", async ({ page }) => {
  await open(page);
  await tile(page, 4, 4).hover();
  await expectTiles(page, ".aimed", [11, 14, 15]);
  await expectTiles(page, ".preview", [1, 4]);
  await expectTiles(page, ".selected", [0]);
  await open(page, "#/play?board=0111-0100-0110-0000");
  await tile(page, 1, 4).hover();
  await expectTiles(page, ".aimed", [2, 3, 7]);
  await expectTiles(page, ".preview", []);
  await keys(page, "ArrowDown");
  await expectTiles(page, ".aimed", []);
  await expectTiles(page, ".preview", [0, 5, 8]);
  await tile(page, 4, 4).hover();
  await control(page, "Undo").hover();
  await expectTiles(page, ".aimed", []);
});

test.describe("a finger", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

  test("shows what it would flip as it lands, presses as it lifts however late, and presses nothing once it has slid off", async ({ page, context }) => {
    await open(page, "#/play?board=0111-0100-0110-0000");
    const session = await context.newCDPSession(page);
    const { x, y, width } = await tile(page, 1, 1).boundingBox();
    const touch = (type, across) => session.send("Input.dispatchTouchEvent", { type, touchPoints: across ? [{ x: x + across, y: y + 30 }] : [] });
    await touch("touchStart", width - 2);
    await expectTiles(page, ".aimed", [0, 1, 4]);
    await touch("touchMove", width + 5);
    await expectTiles(page, ".aimed", []);
    await touch("touchEnd");
    await touch("touchStart", 30);
    await page.waitForTimeout(1200);
    await expectCounters(page, "Moves 0");
    await touch("touchEnd");
    await expectCounters(page, "Moves 1");
    await tile(page, 4, 4).tap();
    await expectCounters(page, "Moves 2");
    await expectTiles(page, ".aimed", []);
  });
});

test("Mark my presses marks each press that has not cancelled, with its count, but not in the challenge", async ({ page }) => {
  await open(page, "#/play?states=3&level=20");
  for (const [row, column] of [[1, 1], [2, 2], [2, 2], [3, 3], [3, 3], [3, 3]]) await tile(page, row, column).click();
  await expect(marked(page, "marked")).toHaveCount(0);
  await setSwitch(page, "Mark my presses");
  await page.reload();
  await expect(marked(page, "marked")).toHaveCount(2);
  await expect(tile(page, 2, 2)).toHaveAccessibleName(/, marked, 2 times$/);
  await open(page, "#/");
  await tile(page, 2, 2).click();
  await expect(page.getByText("The Lizely challenge")).toBeVisible();
  await expect(marked(page, "marked")).toHaveCount(0);
});

test("the picker has one control for the rule, and never shows another choice", async ({ page }) => {
  // An effect that set a value would come a frame late, so none may.
  await page.addInitScript(() => Object.defineProperty(HTMLSelectElement.prototype, "value", { set() {} }));
  await open(page, "#/play");
  expect(await page.locator(".picker select").evaluateAll((all) => all.map((select) => select.selectedOptions[0].text))).toEqual(["Cross", "5", "5", "2", "Medium"]);
  await expect(control(page, "Kishi")).toHaveCount(0);
});

test("the daily, the journey and Play lead to the record, which has each unfinished game's picture and date", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-24T12:00:00");
  for (const fragment of ["#/daily", "#/journey?level=12", "#/play?level=9"]) {
    await page.goto("about:blank");
    await open(page, fragment);
    await control(page, "Press selected").click();
    await page.getByRole("link", { name: "Your progress" }).click();
    await expect(page.getByRole("heading", { name: "Your progress" })).toBeFocused();
  }
  const games = page.getByRole("link", { name: /1 move 24 December 2026$/ });
  await expect(games.locator("svg")).toHaveCount(3);
  await open(page, "#/levels");
  await expect(page.getByRole("heading", { name: "Levels" })).toBeFocused();
  await expect(page.getByRole("link", { name: "Level 1", exact: true })).toBeInViewport();
  await games.first().click();
  await expectCounters(page, "Moves 1");
});
