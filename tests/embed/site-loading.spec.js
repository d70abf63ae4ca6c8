// The standalone page before its wasm arrives, and when it does not.
import { readFileSync } from "node:fs";

import { ANSWER_KEYS, board, control, expect, expectCounters, expectPhase, game, keys, tile, winChallenge } from "../support.js";
import { NOT_FOUND, test } from "./host.js";

test.use({ serviceWorkers: "block" });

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

test("the static markup equals the first render", async ({ page }) => {
  await page.goto("./");
  await expectPhase(page, "playing");
  const rendered = (await page.innerHTML("#game")).replace(/ (style|data-phase)="[^"]*"/g, "");
  const written = await page.evaluate((html) => new DOMParser().parseFromString(html, "text/html").getElementById("game").innerHTML, readFileSync("dist/index.html", "utf8"));
  expect(written, "Run node scripts/site/first-paint.js, and build again").toBe(rendered);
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
      const release = host.hold(/\.wasm$/);
      await page.goto(host.site, { waitUntil: "domcontentloaded" });
      await play(page);
      await expectCounters(page, "Moves 0");
      release();
      await expectCounters(page, "Moves 5", "Score 1,000");
      await control(page, "Restart").click();
      await keys(page, "Space");
      await expectCounters(page, "Moves 1");
    });
  }
});

test("a tap counts once in every pause of a slow first render", async ({ page, host }) => {
  const release = host.hold(/\.wasm$/);
  await page.goto(host.site, { waitUntil: "domcontentloaded" });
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
      const live = document.querySelector("[data-phase] .tile");
      live?.click();
      window.taps += Number(Boolean(live));
      if (document.querySelector(".tile:focus") || window.taps === 500) window.done = true;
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

test("a setting ticked while the wasm loads stays ticked, whether or not it was saved", async ({ page, host }) => {
  host.headers = { "cache-control": "no-store" };
  const setting = page.getByLabel("Tab through every tile");
  for (let visit = 0; visit < 2; visit += 1) {
    const release = host.hold(/\.wasm$/);
    await page.goto(host.site, { waitUntil: "domcontentloaded" });
    await setting.check();
    release();
    await expectPhase(page, "playing");
    await expect(tile(page, 4, 4)).toHaveAttribute("tabindex", "0");
    await expect(setting).toBeChecked();
  }
});

test("another screen waits without the challenge's board, and takes none of its presses", async ({ page, host }) => {
  const release = host.hold(/\.wasm$/);
  await page.goto(host.site, { waitUntil: "domcontentloaded" });
  await tile(page, 1, 1).click();
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.getByRole("grid")).toHaveCount(0);
  release();
  await expect(control(page, "Hint")).toBeVisible();
  await expectCounters(page, "Moves 0");
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  for (const path of ["./", "embed.html"]) {
    test(`${path} says what it needs`, async ({ page }) => {
      await page.goto(path);
      expect(await page.locator("main").innerText()).toContain("needs JavaScript and WebAssembly");
    });
  }
});

test("with WebAssembly off, the page says so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("WebAssembly turned off");
  await expect(page.getByRole("grid")).toHaveCount(0);
});

for (const [part, pattern, reply, cause] of [
  ["wasm is missing", /\.wasm$/, NOT_FOUND, "the server answered 404"],
  ["wasm is damaged", /\.wasm$/, { body: "damaged" }, "damaged"],
  ["script is missing", /site-.*\.js$/, NOT_FOUND, "its download failed"],
]) {
  test(`when the ${part}, the page says so and a retry mends it`, async ({ page, host }) => {
    host.headers = { "cache-control": "max-age=3600" };
    host.intercept = (path) => (pattern.test(path) ? reply : undefined);
    await page.goto(host.site);
    await expect(page.getByRole("alert")).toContainText(cause);
    host.intercept = () => {};
    await control(page, "Try again").click();
    await expectPhase(page, "playing");
  });
}

/** Lets the browser keep the page, and those of its files that match, for an hour. */
const keeping = (pattern) => (path, reply) => ({ ...reply, headers: { ...reply.headers, "cache-control": path.endsWith("/") || pattern.test(path) ? "max-age=3600" : "no-store" } });

for (const [lost, kept] of [["script", /^$/], ["wasm", /\.(js|css)$/]]) {
  test(`a cached page that has outlived its ${lost} recovers, on the same screen`, async ({ page, host, nextRelease }) => {
    host.intercept = keeping(kept);
    await page.goto(host.site);
    await expectPhase(page, "playing");
    await page.goto("about:blank");
    Object.assign(host, { release: nextRelease, requests: [] });
    await page.goto(`${host.site}#/daily`, { waitUntil: "commit" });
    await expect(control(page, "Hint")).toBeVisible();
    await expect(page.getByText("Next release")).toBeVisible();
    expect(host.requests[0], "the first page came from the cache").not.toMatch(/\/$/);
  });
}

test("a cached page that has outlived its styles recovers", async ({ page, host }) => {
  host.intercept = (path, reply) => (host.count(/\/$/) === 1 && path.endsWith("/") ? { ...reply, body: `${reply.body}`.replace(/site-\w+\.css/, "site-gone.css") } : undefined);
  await page.goto(host.site, { waitUntil: "commit" });
  await expect.poll(() => host.count(/\/$/)).toBe(3);
  await expectPhase(page, "playing");
  await expect(page.getByRole("grid")).not.toHaveCSS("display", "block");
});

test("a server whose pages always differ causes one reload, and no loop", async ({ page, host }) => {
  host.intercept = (path, reply) => (path.endsWith("/") ? { ...reply, body: `${reply.body}`.replace(/site-\w+\.js/, `site-gone${host.requests.length}.js`) } : undefined);
  await page.goto(host.site, { waitUntil: "commit" });
  // The page shows the failure only once it has decided against another reload.
  await expect(page.getByRole("alert")).toContainText("its download failed");
  expect(host.count(/\/$/)).toBe(3);
});
