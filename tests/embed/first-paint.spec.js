// The static board, which is played while the wasm loads.
import { readFileSync } from "node:fs";

import { ANSWER_KEYS, board, control, expect, expectBoard, expectCounters, expectPhase, field, game, keys, marked, message, open, tile, winChallenge } from "../support.js";
import { test } from "./host.js";

const START = "0111-0100-0110-0000";

/** Opens the front page, and returns the function that lets its wasm arrive. */
async function openEarly(page, host) {
  const release = host.hold(/\.wasm$/);
  await page.goto(host.site, { waitUntil: "domcontentloaded" });
  return release;
}

test("the board is painted, in its final place, before the script or the wasm arrives", async ({ page, host }) => {
  const release = host.hold(/site-.*\.js$|\.wasm$/);
  await page.goto(host.site, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  await expect(page.getByRole("contentinfo")).toBeAttached();
  await expect(tile(page, 4, 4)).toBeInViewport();
  await expect(game(page)).toHaveCount(0);
  const layout = async () => [await board(page), await tile(page, 4, 4).boundingBox(), await page.getByRole("contentinfo").boundingBox()];
  const before = await layout();
  release();
  await expectPhase(page, "playing");
  expect(await layout()).toEqual(before);
});

test("the board paints and plays from the page, its first style sheet and boot.js alone", async ({ page, host }) => {
  host.intercept = (path) => (/(\/|\/site-\w+\.css|boot\.js)$/.test(path) ? undefined : new Promise(() => {}));
  await page.goto(host.site, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  expect((await tile(page, 4, 4).boundingBox()).height).toBeGreaterThan(60);
  await tile(page, 4, 4).click();
  await expectCounters(page, "Moves 1");
});

test("a cold link to the daily puzzle says that it is loading from the first paint", async ({ page, host }) => {
  const release = host.hold(/site-.*\.js$|site-screens|\.wasm$/);
  await page.goto(`${host.site}#/daily`, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  await expect(page.getByText("Loading…")).toBeInViewport();
  await expect(page.getByRole("grid")).toHaveCount(0);
  release();
  await expect(control(page, "Hint")).toBeVisible();
  await expect(page.getByText("Loading…")).toBeHidden();
  await expect(page.locator("[aria-current=page]")).toHaveText("Daily");
});

test("the static markup equals the first render, but for what the build adds", async ({ page }) => {
  await open(page);
  const plain = (markup) => markup.replace(/ data-(phase|flips|words|does|note)="[^"]*"/g, "");
  const written = await page.evaluate((html) => new DOMParser().parseFromString(html, "text/html").querySelector(".static").innerHTML, readFileSync("dist/index.html", "utf8"));
  expect(plain(written)).toBe(plain(await page.innerHTML("#game > div")));
});

test("each input shows at once just what the real game shows", async ({ page, host }) => {
  const look = () =>
    page.locator(".game").evaluate((root) => ({
      tiles: [...root.querySelectorAll(".tile")].map((one) => [one.ariaLabel, one.textContent, one.tabIndex, [...one.classList].sort()]),
      counters: root.querySelector(".status-row").textContent,
      focus: document.activeElement.ariaLabel ?? document.activeElement.textContent,
    }));
  const steps = [
    ...[1, 2, 3, 4].flatMap((row) => [1, 2, 3, 4].map((column) => () => tile(page, row, column).click())),
    ..."ArrowDown ArrowLeft ArrowUp Space Tab Enter ArrowRight ArrowRight Control+ArrowUp".split(" ").map((key) => () => keys(page, key)),
    ...["Press selected", "Restart", "Press selected"].map((name) => () => control(page, name).click()),
    () => tile(page, 3, 2).focus(),
  ];
  const play = async () => {
    const looks = [];
    for (const step of steps) looks.push(await step().then(look));
    return looks;
  };
  await open(page);
  const real = await play();
  const release = await openEarly(page, host);
  expect(await play()).toEqual(real);
  release();
  await expectPhase(page, "playing");
  await expect.poll(look).toEqual(real.at(-1));
});

test("only the latest Check waits, so tapping it again cannot lock the board", async ({ page, host }) => {
  const release = await openEarly(page, host);
  for (let press = 0; press < 5; press += 1) await tile(page, 4, 4).click();
  for (let tap = 0; tap < 3; tap += 1) await control(page, "Check board").click();
  await keys(page, "Enter c");
  await expect(message(page)).toContainText("as soon as the game has loaded");
  release();
  await expectPhase(page, "playing");
  await expectCounters(page, "Moves 5", "Mistakes 1 of 2");
});

test("Restart drops the presses and the Check that were waiting", async ({ page, host }) => {
  const release = await openEarly(page, host);
  await winChallenge(page);
  await control(page, "Restart").click();
  await expect(message(page)).toBeEmpty();
  release();
  await expectPhase(page, "playing");
  await expectBoard(page, START);
  await expectCounters(page, "Moves 0", "Score 0");
});

test("a click that is half made when the wasm arrives still counts", async ({ page, host }) => {
  const release = await openEarly(page, host);
  await tile(page, 4, 4).hover();
  await page.mouse.down();
  release();
  await host.caughtUp();
  await page.mouse.up();
  await expectPhase(page, "playing");
  await expectCounters(page, "Moves 1");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  for (const [how, play] of Object.entries({
    taps: (page) => winChallenge(page, "tap"),
    clicks: (page) => winChallenge(page),
    keys: (page) => keys(page, `${ANSWER_KEYS} Enter`),
    "a click and then keys": async (page) => {
      await tile(page, 2, 3).click();
      await keys(page, "ArrowLeft Space ArrowUp Space ArrowLeft Space ArrowRight ArrowRight ArrowRight Space c");
    },
  })) {
    test(`${how} made while the wasm loads count once each`, async ({ page, host }) => {
      const release = await openEarly(page, host);
      await play(page);
      await expectCounters(page, "Moves 5", "Lights on 0", "Score 0");
      release();
      await expectCounters(page, "Moves 5", "Score 1,000");
      await control(page, "Restart").click();
      await keys(page, "Space");
      await expectCounters(page, "Moves 1");
    });
  }
});

test("a tap counts once in every pause of a slow first render", async ({ page, host }) => {
  const release = await openEarly(page, host);
  await page.evaluate(() => {
    // Yew pauses whenever it has worked for 16 ms, so a racing clock makes it pause at each chance.
    let skew = 0;
    for (const clock of [Date, performance]) {
      const now = clock.now.bind(clock);
      clock.now = () => now() + (skew += 20);
    }
    window.taps = 0;
    // Repeated timers are 4 ms apart, which could miss a whole pause.
    const turns = new MessageChannel();
    const tap = () => {
      const isStarting = !("loading" in document.documentElement.dataset);
      if (isStarting) document.querySelector(".tile").click();
      window.taps += Number(isStarting);
      if (document.querySelector("[data-phase]")) window.done = true;
      else turns.port2.postMessage(0);
    };
    turns.port1.onmessage = tap;
    tap();
  });
  release();
  await page.waitForFunction(() => window.done);
  const taps = await page.evaluate(() => window.taps);
  expect(taps, "the render did pause").toBeGreaterThan(1);
  await expectCounters(page, `Moves ${taps}`);
});

test("Settings, asked for while the wasm loads, opens when it arrives and leaves the run as it is", async ({ page, host }) => {
  const release = await openEarly(page, host);
  await tile(page, 2, 2).click();
  await control(page, "Settings").click();
  release();
  await expect(field(page, "Sound")).toBeVisible();
  await expectCounters(page, "Moves 1");
});

test("another screen waits without the static board, whose run is there on the way back", async ({ page, host }) => {
  const release = await openEarly(page, host);
  await tile(page, 2, 2).click();
  await control(page, "Settings").click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await keys(page, "Space");
  release();
  await expect(control(page, "Hint")).toBeVisible();
  await expectCounters(page, "Moves 0");
  await page.goBack();
  await expectCounters(page, "Moves 1", "Mistakes 0 of 2");
  await expect(marked(page, "selected")).toHaveAccessibleName("Row 2, column 2, Off, selected");
  await expect(tile(page, 2, 2)).toBeFocused();
  await expect(control(page, "Settings")).toHaveAttribute("aria-expanded", "false");
});
