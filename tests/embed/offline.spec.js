// The standalone site as an app: its service worker, updates and manifest.
import { readFileSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions } from "../../scripts/site/browser.js";
import { control, expect, expectCounters, expectPhase, tile, winChallenge } from "../support.js";
import { FOLDER, NOT_FOUND, test } from "./host.js";

test.use({ serviceWorkers: "allow" });

const BROKEN = { status: 500, body: "Server error" };

async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await expectPhase(page, "playing");
}

async function install(page, address) {
  await visit(page, address);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Has the browser look for a new worker, and returns the state in which that ends. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });

const unplug = (host) => (host.intercept = (path, reply, request) => void request.socket.destroy());
const isNext = async (page) => (await page.getByText("Next release").count()) > 0;
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Stays on one visit until it has fetched the next release. Chromium restarts its wait for that at each navigation. */
async function visitAndUpdate(page, address) {
  await visit(page, address);
  const newestPage = () => page.evaluate(async () => (await caches.match("index.html", { cacheName: (await caches.keys()).at(-1) }))?.text());
  await expect.poll(async () => (await newestPage()) ?? "").toContain("Next release");
}

test("after one visit, every address of the site works offline, under a sub-path", async ({ page, host, context }) => {
  await install(page, host.site);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  unplug(host);
  const failures = [];
  page.on("requestfailed", (request) => failures.push(`${request.url()} ${request.failure().errorText}`));
  for (const address of ["index.html", "?from=mail#/daily", ""]) await visit(page, host.site + address);
  for (const [link, heading] of [["Guide", "Learning to solve"], ["Solver", "Solver"], ["Your progress", "Your progress"], ["Challenge", "The Lizely challenge"]]) {
    await page.getByRole("link", { name: link, exact: true }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
  await winChallenge(page);
  await expectCounters(page, "Score 1,000");
  expect(await page.evaluate(async () => (await fetch("sheet.svg")).ok)).toBe(true);
  expect(failures.filter((failure) => !failure.endsWith("ERR_ABORTED"))).toEqual([]);
});

test("it works offline where the server redirects index.html to its folder", async ({ page, host }) => {
  host.intercept = (path) => (path.endsWith("index.html") ? { status: 308, headers: { location: FOLDER } } : undefined);
  await install(page, host.site);
  unplug(host);
  await visit(page, host.site);
});

test("the worker comes after the wasm, holds up no press, and does not download it again", async ({ page, host }) => {
  host.headers = { "cache-control": "no-store" };
  const release = host.hold(/sw\.js$/);
  await visit(page, host.site);
  await tile(page, 1, 1).click();
  await expectCounters(page, "Moves 1");
  release();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.getByRole("link", { name: "Solver" }).click();
  await expect(control(page, "Hexagon")).toBeVisible();
  expect(host.requests.filter((path) => /\.wasm$|sw\.js$/.test(path))).toEqual([expect.stringMatching(/engine-full/), `${FOLDER}sw.js`]);
});

test("an update reaches the next visit, whole, while an older tab plays on", async ({ page, host, context, nextRelease }) => {
  await install(page, host.site);
  await tile(page, 1, 1).click();
  host.release = nextRelease;

  const second = await context.newPage();
  await visitAndUpdate(second, host.site);
  unplug(host);
  await visit(second, host.site);
  expect(await isNext(second)).toBe(true);

  await tile(page, 1, 2).click();
  await expectCounters(page, "Moves 2");
  await page.getByRole("link", { name: "Solver" }).click();
  await expect(control(page, "Hexagon")).toBeVisible();
  expect(await isNext(page)).toBe(false);
});

for (const [fault, pattern, spoil] of [
  ["a missing wasm", /\.wasm$/, () => NOT_FOUND],
  ["a damaged script", /site-.*\.js$/, (reply) => ({ ...reply, body: reply.body.subarray(9) })],
  ["a page of another release", /index\.html$/, (reply) => ({ ...reply, body: `${reply.body}`.replace(/engine-full-\w+/, "engine-full-0000000000") })],
]) {
  test(`an update with ${fault} is refused whole, and taken once it is mended`, async ({ page, host, nextRelease }) => {
    await install(page, host.site);
    host.release = nextRelease;
    host.intercept = (path, reply) => (pattern.test(path) ? spoil(reply) : undefined);
    expect(await update(page)).toBe("redundant");
    await visit(page, host.site);
    expect([await isNext(page), (await cacheNames(page)).length]).toEqual([false, 1]);

    host.intercept = () => {};
    await visitAndUpdate(page, host.site);
    await visit(page, host.site);
    expect(await isNext(page)).toBe(true);
  });
}

test("an update drops the site's own older caches, and no others", async ({ page, host, nextRelease }) => {
  const others = ["the host's", `lights-out ${host.site}copy/ 0000000000`];
  await host.show("", { head: "" });
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), [...others, `lights-out ${host.site} 0000000000`]);
  await install(page, host.site);
  const [first] = (await cacheNames(page)).slice(-1);
  host.release = nextRelease;
  expect(await update(page)).toBe("activated");
  expect(await cacheNames(page)).toEqual([...others, first, expect.not.stringContaining("0000000000")]);
});

test("the worker leaves a host's pages and files, and the embeds, to the network", async ({ page, host, nextRelease }) => {
  await install(page, host.site);
  // The server moves on and the worker does not, so anything that it answered would be out of date.
  host.release = nextRelease;
  host.intercept = (path) => (path.endsWith("sw.js") ? BROKEN : undefined);
  host.files[`${FOLDER}notes.json`] = "[]";
  host.requests = [];
  await host.show('<lights-out></lights-out><iframe src="embed.html"></iframe>', { path: `${FOLDER}news.html` });
  await expectPhase(page, "playing");
  await expect(control(page.frameLocator("iframe"), "Restart")).toBeVisible();
  expect(await page.evaluate(async () => [(await fetch("notes.json")).status, (await fetch("missing.html")).status])).toEqual([200, 404]);
  expect(host.requests).toEqual(expect.arrayContaining(["news.html", "lights-out.js", "embed.html", "embed.js", "notes.json"].map((name) => FOLDER + name)));
  expect(host.count(/\.wasm$/)).toBeGreaterThan(0);
});

const OTHER_PROJECT = { headers: { "content-type": "text/html" }, body: "<!doctype html><title>Another project</title>" };

for (const [answer, reply] of [["404", NOT_FOUND], ["a page", OTHER_PROJECT]]) {
  test(`once sw.js answers ${answer}, the worker removes itself and its caches, and the server's own page shows`, async ({ page, host }) => {
    await install(page, host.site);
    host.intercept = (path) => (path.endsWith("sw.js") ? reply : OTHER_PROJECT);
    await page.reload();
    await expect.poll(() => page.evaluate(async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()])).toEqual([[], []]);
    // On a busy machine the answer may have come too late for the visit before.
    await page.reload();
    await expect(page).toHaveTitle("Another project");
  });
}

test("while the server answers 500, every page of the site comes from the cache", async ({ page, host }) => {
  await install(page, host.site);
  host.intercept = () => BROKEN;
  for (const address of ["", "daily.html", "es.html", "index.html"]) await visit(page, host.site + address);
  expect(await cacheNames(page)).toContainEqual(expect.stringContaining(host.site));
});

test("a browser with the last release's worker updates to this one, with its saves", async ({ page, host }) => {
  const released = {
    "": OTHER_PROJECT,
    "index.html": OTHER_PROJECT,
    "sw.js": { headers: { "content-type": "text/javascript" }, body: readFileSync("tests/fixtures/worker-baa82a1.txt") },
  };
  host.intercept = (path) => released[path.slice(FOLDER.length)];
  await page.goto(host.site);
  await page.evaluate((saves) => {
    localStorage.setItem("lights-out", saves);
    return navigator.serviceWorker.register("sw.js").then(() => {});
  }, readFileSync("tests/fixtures/progress-v2.json", "utf8"));
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

  host.intercept = () => {};
  await page.reload();
  await expect(page).toHaveTitle("Another project");
  expect(await update(page)).toBe("activated");
  unplug(host);
  await page.goto("about:blank");
  await page.goto(`${host.site}#/levels`);
  const { results } = JSON.parse(readFileSync("tests/fixtures/progress-v2.json"));
  await expect(page.getByText(`${results.length} puzzles won`)).toBeVisible();
});

test("the iframe's page registers no worker", async ({ page, host }) => {
  await page.goto(`${host.site}embed.html`);
  await winChallenge(page);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});

test("Chromium finds the site installable", async ({ host }, testInfo) => {
  // A private window, which is what a test usually gets, installs nothing.
  const context = await chromium.launchPersistentContext(testInfo.outputPath("profile"), launchOptions);
  const [page] = context.pages();
  const browser = await context.newCDPSession(page);
  const errors = async () => (await browser.send("Page.getInstallabilityErrors")).installabilityErrors.map(({ errorId }) => errorId);
  await page.goto(`${host.site}embed.html`);
  expect(await errors()).toContain("no-manifest");
  await install(page, host.site);
  expect(await errors()).toEqual([]);
  await context.close();
});
