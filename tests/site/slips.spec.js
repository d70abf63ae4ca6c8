// What a hurried hand does: double taps, keys on a board that is out of sight, and Back.
import { control, expect, expectCounters, expectPhase, followHints, keys, marked, message, open, settle, test, tile } from "../support.js";

const FIVE_WRONG = "Space Space Space Space Space";

async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps as a phone does that never counts its taps. The time is the event's own, so a slow machine changes nothing. */
async function tapAt(page, { x, y }, seconds) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["mousePressed", "mouseReleased"]) {
    await browser.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, pointerType: "pen", timestamp: seconds });
  }
  await settle(page);
}

/** Each makes both halves at one place. `between` runs after the first, which has had its effect. */
const GESTURES = {
  async "double click"(page, place, between) {
    await page.mouse.move(place.x, place.y);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await settle(page);
      if (clickCount === 1) await between?.();
    }
  },
  async "double tap"(page, place, between) {
    // A second on, so that it is never the second half of a click that came before.
    const now = Date.now() / 1000 + 1;
    await tapAt(page, place, now);
    await between?.();
    await tapAt(page, { x: place.x + 3, y: place.y - 2 }, now + 0.2);
  },
};

/** Moves the board so that this tile lies where the second half of a gesture will land, whatever the layout. */
async function slideUnder(locator, place) {
  await locator.evaluate((element, { x, y }) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const board = element.closest(".board");
    Object.assign(board.style, { translate: `${x - left - width / 2}px ${y - top - height / 2}px`, position: "relative", zIndex: 9 });
    if (!element.contains(document.elementFromPoint(x, y))) throw new Error("the tile is not under the pointer");
  }, place);
}

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

for (const [gesture, make] of Object.entries(GESTURES)) {
  test(`a ${gesture} on Check board is one check`, async ({ page }) => {
    await open(page);
    await keys(page, FIVE_WRONG);
    await make(page, await centre(control(page, "Check board")));
    await expectCounters(page, "Mistakes 1 of 2");
    await expectPhase(page, "playing");
  });

  test(`a ${gesture} on a tile, or on Press selected, is two presses`, async ({ page }) => {
    await open(page);
    await make(page, await centre(tile(page, 4, 4)));
    await make(page, await centre(control(page, "Press selected")));
    await expectCounters(page, "Moves 4");
  });

  for (const [name, reach, first] of [
    ["Read board", (page) => open(page, "#/play?level=30").then(() => control(page, "Settings").click()), (page) => control(page, "Read board")],
    ["Next level", (page) => open(page, "#/play?level=1").then(() => followHints(page)), (page) => control(page, "Next level")],
    ["Close spreadsheet", (page) => open(page).then(() => control(page, "Hide game").click()), (page) => control(page, "Close spreadsheet")],
    ["a link to another screen", (page) => open(page), (page) => page.getByRole("link", { name: /^Daily puzzle/ })],
  ]) {
    test(`the second half of a ${gesture} on ${name} does nothing to what has slid beneath it`, async ({ page }) => {
      await reach(page);
      const place = await centre(first(page));
      await make(page, place, async () => {
        await expect(marked(page, "selected")).toBeFocused();
        await slideUnder(tile(page, 2, 1), place);
      });
      await expectCounters(page, "Moves 0");
      await expect(marked(page, "selected")).toHaveAccessibleName(/^Row 1, column 1,/);
    });
  }
}

test("a finger's own double tap on Check board is one check", async ({ page }) => {
  await open(page);
  await keys(page, FIVE_WRONG);
  const [{ x, y }, browser, now] = [await centre(control(page, "Check board")), await page.context().newCDPSession(page), Date.now() / 1000];
  for (const [type, after] of [["touchStart", 0], ["touchEnd", 0.05], ["touchStart", 0.15], ["touchEnd", 0.2]]) {
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchStart" ? [{ x, y }] : [], timestamp: now + after });
  }
  await tile(page, 1, 1).tap();
  await expectCounters(page, "Moves 6", "Mistakes 1 of 2");
});

test("two taps a second apart check twice, and so do two single clicks however quick", async ({ page }) => {
  await open(page);
  const place = await centre(control(page, "Check board"));
  await keys(page, FIVE_WRONG);
  for (const after of [0, 1]) await tapAt(page, place, Date.now() / 1000 + after);
  await expectPhase(page, "locked");
  await control(page, "Restart").click();
  await keys(page, FIVE_WRONG);
  for (let click = 0; click < 2; click += 1) await page.mouse.click(place.x, place.y);
  await expectPhase(page, "locked");
});

test.describe("a tile that takes focus or is pressed is in view", () => {
  test.use({ viewport: { width: 320, height: 568 } });
  const scrollAway = (page) => page.evaluate(() => scrollTo(0, 900));
  const expectInView = (page) => expect(marked(page, "selected")).toBeInViewport({ ratio: 0.99 });

  for (const key of ["Enter", "ArrowRight"]) {
    test(`after ${key} on a board that was scrolled away`, async ({ page }) => {
      await open(page);
      await scrollAway(page);
      await keys(page, key);
      await expectInView(page);
    });
  }

  test("after Back from the Accessibility page", async ({ page }) => {
    await open(page, "#/daily");
    await page.getByRole("link", { name: "Accessibility" }).click();
    await page.goBack();
    await expect(tile(page, 1, 1)).toBeFocused();
    await settle(page);
    await expectInView(page);
  });

  for (const [how, act] of Object.entries({
    "an arrow on Restart": (page) => control(page, "Restart").press("ArrowRight"),
    "a click on Restart": (page) => control(page, "Restart").click(),
    "Enter on Press selected": (page) => control(page, "Press selected").press("Enter"),
  })) {
    test(`after ${how}`, async ({ page }) => {
      await open(page);
      await control(page, "Restart").evaluate((button) => button.scrollIntoView({ block: "start" }));
      await expect(tile(page, 1, 1)).not.toBeInViewport();
      await act(page);
      await expectInView(page);
    });
  }

  test("and a visitor who has scrolled on while the game loads is left where they are", async ({ page }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.goto("./");
    await scrollAway(page);
    release();
    await expectPhase(page, "playing");
    expect(await page.evaluate(() => [scrollY, document.activeElement.localName])).toEqual([900, "body"]);
  });
});

for (const board of ["static", "real"]) {
  test(`Space and Down read on, and play nothing, while none of the ${board} board shows`, async ({ page }) => {
    if (board === "static") await page.route("**/*.wasm", () => {});
    await (board === "static" ? page.goto("./") : open(page));
    await tile(page, 1, 1).focus();
    await page.evaluate(() => scrollTo(0, 900));
    for (const [key, direction] of [["Space", 1], ["Shift+Space", -1], ["ArrowDown", 1]]) {
      const before = await page.evaluate(() => scrollY);
      await keys(page, key);
      await expect.poll(() => page.evaluate((before) => Math.sign(scrollY - before), before)).toBe(direction);
    }
    await expectCounters(page, "Moves 0");
    await expect(marked(page, "selected")).toHaveAccessibleName(/^Row 1, column 1,/);
  });
}

test("a double tap on Check board is one check though the wasm arrives between its halves", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("./");
  await keys(page, FIVE_WRONG);
  await GESTURES["double tap"](page, await centre(control(page, "Check board")), async () => {
    release();
    await expectCounters(page, "Mistakes 1 of 2");
  });
  await expectPhase(page, "playing");
});

test("a second quick Enter on Close spreadsheet does nothing, and a later one checks", async ({ page }) => {
  await open(page);
  await keys(page, "Escape Escape");
  await control(page, "Close spreadsheet").focus();
  const [browser, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
  const enterAt = async (timestamp) => {
    for (const type of ["keyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, key: "Enter", code: "Enter", text: "\r", windowsVirtualKeyCode: 13, timestamp });
    await settle(page);
  };
  for (const after of [0, 0.2]) await enterAt(now + after);
  await expect(tile(page, 1, 1)).toBeFocused();
  await expect(message(page)).toBeEmpty();
  await enterAt(now + 1);
  await expect(message(page)).toContainText("Incomplete");
});

test("Back from a link in the front page's text returns to the same place", async ({ page }) => {
  await open(page);
  const link = page.locator("#about a[href^='#/guide']");
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(720);
  await link.click();
  await expect(page).toHaveTitle(/^Guide/);
  await page.goBack();
  await expectPhase(page, "playing");
  await settle(page);
  expect(await page.evaluate(() => scrollY)).toBe(place);
});

test("on a slow device, a control takes input from the moment that it is drawn", async ({ page }) => {
  await open(page);
  await page.evaluate(async () => {
    // Each step of a render now seems slow, so Yew gives the browser a turn wherever it can. The click comes in the first such turn.
    let now = Date.now();
    Date.now = () => (now += 20);
    const panel = () => document.querySelector(".settings > .disclosed");
    const { setTimeout } = window;
    await new Promise((resolve) => {
      window.setTimeout = (work, delay) => {
        if (panel()) {
          window.setTimeout = setTimeout;
          setTimeout(() => resolve([...panel().querySelectorAll("button")].find((one) => one.textContent === "Dark").click()));
        }
        return setTimeout(work, delay);
      };
      document.querySelector(".settings > button").click();
    });
  });
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test.describe("Back and the boss screen", () => {
  const sheet = (page) => page.getByRole("table");

  test("Back brings the game back untouched, and Forward hides it again", async ({ page }) => {
    await open(page, "#/play?level=9");
    await keys(page, "Space h");
    await control(page, "Hide game").click();
    await page.goBack();
    await expect(sheet(page)).toHaveCount(0);
    await expect(marked(page, "hint")).toBeFocused();
    await expect(page).toHaveTitle(/^Play/);
    await page.goForward();
    await expect(sheet(page)).toBeVisible();
  });

  for (const [how, hide] of Object.entries({
    async "Hide game and a reload"(page, holdWasm) {
      await open(page);
      await control(page, "Hide game").click();
      await expect(sheet(page)).toBeVisible();
      await holdWasm();
      await page.reload();
    },
    async "Escape twice while it loads"(page, holdWasm) {
      await holdWasm();
      await page.goto("./");
      await keys(page, "Escape Escape");
    },
    async "Hide game while it loads"(page, holdWasm) {
      await holdWasm();
      await page.goto("./");
      await control(page, "Hide game").click();
    },
  })) {
    test(`after ${how} the game is hidden before and after the wasm arrives, until Back`, async ({ page }) => {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      await hide(page, () => page.route("**/*.wasm", (route) => held.then(() => route.continue())));
      await expect(page).toHaveTitle("Operating budget.xlsx");
      expect((await page.locator("body").innerText()).trim()).toBe("Operating budget.xlsx");
      release();
      await expect(page.getByRole("region", { name: "Spreadsheet" })).toBeFocused();
      await expect(page.getByRole("grid")).toHaveCount(0);
      await page.goBack();
      await expect(tile(page, 1, 1)).toBeFocused();
      await expect(page).toHaveTitle(/^The Lizely challenge/);
    });
  }

  test("closing it in any other way, however often, leaves nothing for Back to step over", async ({ page }) => {
    await open(page, "#/guide");
    await page.getByRole("link", { name: "Solver" }).click();
    await expect(control(page, "Grid")).toBeFocused();
    // These come faster than the browser can step back.
    await page.evaluate(() => Array.from({ length: 10 }, () => document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }))));
    await control(page, "Close spreadsheet").click();
    await page.waitForFunction(() => history.state === true);
    await expect(message(page)).toBeEmpty();
    await page.goBack();
    await expect(page).toHaveTitle(/^Guide/);
  });
});
