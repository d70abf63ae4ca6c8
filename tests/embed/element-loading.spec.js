// The element before its wasm arrives, and when it does not.
import { readFileSync } from "node:fs";

import { control, expect, expectPhase, keys, tile, winChallenge } from "../support.js";
import { FOLDER, NOT_FOUND, STRICT, WON, expectHeard, heard, test } from "./host.js";

const ELEMENT = "<lights-out>The game needs JavaScript.</lights-out>";

test("the host's text shows until the script runs, then a loading state in the reserved box", async ({ page, host }) => {
  const release = host.hold(/\.wasm$/);
  await host.show('<lights-out style="display: block; min-height: 900px"><p>Fallback</p></lights-out>', { head: "" });
  await expect(page.getByText("Fallback")).toBeVisible();
  await page.addScriptTag({ type: "module", url: `${FOLDER}lights-out.js` });
  await expect(page.getByText("Loading Lights Out…")).toBeVisible();
  await expect(page.getByText("Fallback")).toBeHidden();
  expect((await page.locator(".lights-out").boundingBox()).height).toBe(900);
  release();
  await expectPhase(page, "playing");
  await expect(page.getByText("Loading Lights Out…")).toHaveCount(0);
});

for (const [fault, reply, cause] of [
  ["is missing", () => NOT_FOUND, "the server answered 404"],
  ["is a web page", () => ({ headers: { "content-type": "text/html" }, body: "<!doctype html>" }), "its WebAssembly file is damaged or was blocked"],
  ["is cut short", ({ headers, body }) => ({ headers, body: body.subarray(0, 999) }), "its WebAssembly file is damaged or was blocked"],
  ["loses its connection", (_, request) => void request.socket.destroy(), "its download failed"],
]) {
  test(`when the wasm ${fault}, the element says so, fires error, and a retry mends it`, async ({ page, host }) => {
    // A retry has to get past a cache that has kept the bad reply.
    host.headers = { "cache-control": "max-age=3600" };
    host.intercept = (path, ...rest) => (path.endsWith(".wasm") ? reply(...rest) : undefined);
    await host.show(ELEMENT);
    const message = `Lights Out could not load: ${cause}.`;
    await expect(page.getByRole("alert")).toHaveText(message);
    await host.caughtUp();
    expect(host.count(/lights-out\.js$/)).toBe(2);

    await control(page, "Try again").press("Enter");
    await expectHeard(page, "error", [{ message }, { message }]);
    await expect(control(page, "Try again")).toBeFocused();

    host.intercept = () => {};
    await keys(page, "Enter");
    await expect(tile(page, 1, 1)).toBeFocused();
    await winChallenge(page);
    await expectHeard(page, "complete", [WON]);
  });
}

test("one retry mends every element on the page", async ({ page, host }) => {
  host.intercept = (path) => (path.endsWith(".wasm") ? NOT_FOUND : undefined);
  await host.show(ELEMENT.repeat(3));
  await expect(page.getByRole("alert")).toHaveCount(3);
  host.intercept = () => {};
  await control(page, "Try again").last().click();
  await expect(page.getByRole("grid")).toHaveCount(3);
  await expect(tile(page, 1, 1).last()).toBeFocused();
});

test("with WebAssembly off, the element says so and downloads no more", async ({ page, host }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await host.show(ELEMENT);
  await expect(page.getByRole("alert")).toContainText("WebAssembly turned off");
  expect(host.count(/\.(js|wasm)$/)).toBe(1);
});

for (const [entry, visit] of Object.entries({
  element: (page, host) => host.show(ELEMENT),
  iframe: (page, host) => page.goto(`${host.site}embed.html`),
})) {
  test(`the ${entry} recovers when its cached script has outlived its wasm`, async ({ page, host, nextRelease }) => {
    host.headers = STRICT;
    host.intercept = (path, reply) => ({ ...reply, headers: { ...reply.headers, "cache-control": path.endsWith(".js") ? "max-age=3600" : "no-store" } });
    await visit(page, host);
    await expectPhase(page, "playing");
    const old = host.requests.find((path) => path.endsWith(".wasm"));

    await page.goto("about:blank");
    Object.assign(host, { release: nextRelease, requests: [] });
    await visit(page, host);
    await winChallenge(page);
    await expectHeard(page, "complete", [WON]);
    expect(host.requests.filter((path) => /\.(js|wasm)$/.test(path))).toEqual([old, `${FOLDER}lights-out.js`, expect.stringMatching(/\.wasm$/)]);
    expect([await heard(page, "error"), await page.evaluate(() => window.violations)]).toEqual([[], []]);
  });
}

test("a bundler's chunk is never imported again", async ({ page, host }) => {
  host.files["/app.js"] = `${readFileSync("dist/lights-out.js", "utf8")};window.runs = (window.runs ?? 0) + 1;`;
  await host.show(ELEMENT, { head: '<script type="module" src="/app.js"></script>' });
  await expect(page.getByRole("alert")).toContainText("404");
  expect(await page.evaluate(() => window.runs)).toBe(1);
});
