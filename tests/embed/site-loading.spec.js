// The standalone page when its files do not arrive.
import { control, expect, expectPhase } from "../support.js";
import { NOT_FOUND, test } from "./host.js";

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
  await page.getByRole("link", { name: "Accessibility" }).click();
  await expect(page.getByRole("heading", { name: "Accessibility" })).toBeVisible();
});

for (const [part, pattern, reply, cause] of [
  ["wasm is missing", /\.wasm$/, NOT_FOUND, "the server answered 404"],
  ["wasm is damaged", /\.wasm$/, { body: "damaged" }, "damaged"],
  ["script is missing", /site-.*\.js$/, NOT_FOUND, "its download failed"],
  ["second style sheet is missing", /site-screens/, NOT_FOUND, "its download failed"],
]) {
  test(`when the ${part}, the page says so and a retry mends it`, async ({ page, host }) => {
    host.headers = { "cache-control": "max-age=3600" };
    host.intercept = (path) => (pattern.test(path) ? reply : undefined);
    await page.goto(host.site);
    await expect(page.getByRole("alert")).toContainText(cause);
    await Promise.all([page.waitForEvent("load"), control(page, "Try again").press("Enter")]);
    await expect(control(page, "Try again")).toBeFocused();
    host.intercept = () => {};
    await control(page, "Try again").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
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

test("a cold link never has the front page's title, and its heading takes focus if it has no board", async ({ page, host }) => {
  const release = host.hold(/\.wasm$/);
  await page.goto(`${host.site}#/journey`, { waitUntil: "domcontentloaded" });
  await expect(page).toHaveTitle("Lights Out");
  release();
  await expect(page).toHaveTitle("Journey – Lights Out");
  await expect(page.getByRole("heading", { name: "Journey", level: 1 })).toBeFocused();
});
