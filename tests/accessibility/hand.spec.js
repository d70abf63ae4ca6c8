// Confirm presses and Ignore repeats. Each input carries its own time, so a slow machine changes nothing.
import { control, expect, expectCounters, field, marked, message, open, setSwitch, tile } from "../support.js";
import { KISHI, devtools, openElement, settle, test } from "./states.js";

/** Gives functions that click, and that press a key, so many milliseconds after the start. */
function timed(page) {
  const start = Date.now() / 1000;
  return {
    async click(time, target) {
      const { x, y, width, height } = await target.boundingBox();
      const click = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp: start + time / 1000 };
      for (const type of ["mousePressed", "mouseReleased"]) await devtools(page, "Input.dispatchMouseEvent", { type, ...click });
      await settle(page);
    },
    async key(time, key) {
      const text = key.length === 1 ? key : undefined;
      const stroke = { key, windowsVirtualKeyCode: key === " " ? 32 : 0, timestamp: start + time / 1000 };
      await devtools(page, "Input.dispatchKeyEvent", { type: "keyDown", text, ...stroke });
      await devtools(page, "Input.dispatchKeyEvent", { type: "keyUp", ...stroke });
      await settle(page);
    },
  };
}

async function openWith(page, fragment, settings) {
  await page.addInitScript((settings) => (localStorage["lights-out:settings"] = settings), settings);
  await open(page, fragment);
  return timed(page);
}

test.describe("Confirm presses", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a first tap selects and previews, a second presses, and a key needs no second", async ({ page }) => {
    await open(page, KISHI);
    await setSwitch(page, "Confirm presses");
    await tile(page, 1, 1).tap();
    await expect(page.locator(".summary")).toHaveText("Tap it again to press it.");
    await expect(message(page)).toContainText("would change 3 lights");
    await expect(page.locator(".tile.aimed")).toHaveCount(3);
    await tile(page, 2, 2).tap();
    await expect(marked(page, "selected")).toHaveAccessibleName(/^Row 2, column 2/);
    await expectCounters(page, "Moves 0");
    await tile(page, 2, 2).tap();
    await expectCounters(page, "Moves 1");
    await page.keyboard.press("Space");
    await expectCounters(page, "Moves 2");
  });

  test("the board does not move between the two taps, in the solver or in an element", async ({ page }) => {
    for (const arrive of [() => open(page, "#/solve?board=010-111-010"), () => openElement(page)]) {
      await arrive();
      await setSwitch(page, "Confirm presses");
      const before = await tile(page, 2, 2).boundingBox();
      await tile(page, 2, 2).tap();
      await expect(page.locator(".summary")).toHaveText("Tap it again to press it.");
      expect(await tile(page, 2, 2).boundingBox()).toEqual(before);
    }
  });

  test("the static board, which cannot confirm, waits for the game", async ({ page }) => {
    await page.addInitScript(() => (localStorage["lights-out:settings"] = "confirm-presses=1"));
    await page.route("**/*.wasm", () => {});
    await page.goto("./");
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.getByRole("grid")).toHaveCount(0);
  });
});

test.describe("Ignore repeats", () => {
  test("a tile, a button and a key each count once a second, and arrows always", async ({ page }) => {
    const { click, key } = await openWith(page, KISHI, "ignore-repeats=1");
    for (const [time, row] of [[0, 1], [200, 2], [600, 1], [950, 1], [1050, 1], [1300, 3], [1400, 4]]) await click(time, tile(page, row, 1));
    await expectCounters(page, "Moves 5");
    for (const time of [3000, 3700, 4100]) await click(time, control(page, "Undo"));
    await expectCounters(page, "Moves 3");
    for (const time of [6000, 6900]) await key(time, "u");
    await expectCounters(page, "Moves 2");
    for (const [time, name] of [[8000, "ArrowRight"], [8050, "ArrowRight"], [8100, " "], [8800, " "]]) await key(time, name);
    await expect(marked(page, "selected")).toHaveAccessibleName(/column 3/);
    await expectCounters(page, "Moves 3");
    for (const time of [9000, 9100]) await key(time, "Escape");
    await expect(page.getByRole("table")).toBeVisible();
  });

  test("a confirming tap is ignored only within 300 ms", async ({ page }) => {
    const { click } = await openWith(page, "", "ignore-repeats=1&confirm-presses=1");
    for (const [time, moves] of [[0, 0], [250, 0], [350, 1], [700, 1], [1100, 1], [1400, 1], [1750, 2]]) {
      await click(time, tile(page, 2, 2));
      await expectCounters(page, `Moves ${moves}`);
    }
  });

  test("the click that turns it on is not undone by a tremor, and typing is left alone", async ({ page }) => {
    const { click } = await openWith(page, "#/solve", "");
    await click(0, control(page, "Settings"));
    for (const time of [2000, 2700]) await click(time, page.getByText("Ignore repeats", { exact: true }));
    await expect(field(page, "Ignore repeats")).toBeChecked();
    await field(page, "Board text").pressSequentially("1100");
    await expect(field(page, "Board text")).toHaveValue(/1100/);
  });

  test("a second click does not reach what took the place of the first button", async ({ page }) => {
    const { click } = await openWith(page, "", "ignore-repeats=1");
    await click(0, control(page, "Settings"));
    const place = await control(page, "Read row").boundingBox();
    for (const time of [2000, 2800]) await click(time, { boundingBox: () => place });
    await expect(message(page)).toContainText("Row 1:");
    await expectCounters(page, "Moves 0");
  });
});

test("Undo takes back the player's Restart, and not the host's", async ({ page }) => {
  const element = await openElement(page, { mode: "play", board: "010-111-010" });
  await tile(element, 1, 1).click();
  await control(element, "Restart").click();
  await control(element, "Undo").click();
  await expectCounters(element, "Moves 1");
  await element.evaluate((game) => game.restart());
  await expectCounters(element, "Moves 0");
  await expect(control(element, "Undo")).toBeDisabled();
});
