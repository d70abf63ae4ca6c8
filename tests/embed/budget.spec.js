// The download budget counts the right files, and can fail the build.
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";

import { downloads } from "../../scripts/site/budget.js";
import { expect, expectPhase, tile } from "../support.js";
import { FOLDER, test } from "./host.js";

const fetched = (host) => [...new Set(host.requests.filter((path) => path.startsWith(FOLDER)).map((path) => path.slice(FOLDER.length) || "index.html"))].sort();

for (const [download, visit] of Object.entries({
  element: (page, host) => host.show("<lights-out></lights-out>"),
  iframe: (page, host) => host.show(`<iframe src="${FOLDER}embed.html"></iframe>`, { head: "" }),
})) {
  test(`the ${download}'s budget counts exactly the files that it fetches`, async ({ page, host }) => {
    await visit(page, host);
    await expectPhase(page.frames().at(-1), "playing");
    await host.caughtUp();
    expect(fetched(host)).toEqual(downloads("dist")[download].files.sort());
  });
}

for (const [download, fragment] of [["site", ""], ["play", "#/play"], ["daily", "#/daily"], ["journey", "#/journey?level=1"], ["solver", "#/solve"], ["guide", "#/guide"]]) {
  test(`the budget of ${fragment || "the front page"} counts all that is fetched but the modules that the service worker stores`, async ({ page, host }) => {
    const release = host.hold(/sw\.js$/);
    await page.goto(host.site + fragment);
    await tile(page, 1, 1).first().click();
    const [module, ...others] = host.modules();
    expect(others).toEqual([]);
    release();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const counted = fetched(host).filter((name) => !/^(engine|translate)-/.test(name) || name.includes(module));
    expect(counted).toEqual(downloads("dist")[download].files.sort());
  });
}

test("the board paints from the first paint's files alone", async ({ page, host }) => {
  const { files } = downloads("dist").paint;
  host.intercept = (path) => (path === FOLDER || files.includes(path.slice(FOLDER.length)) ? undefined : new Promise(() => {}));
  await page.goto(host.site, { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  expect((await tile(page, 4, 4).boundingBox()).height).toBeGreaterThan(60);
});

for (const [download, file, padding] of [
  ["paint", "index.html", (bytes) => `<p>${randomBytes(bytes).toString("hex")}</p>`],
  ["site", "engine-challenge_bg.wasm", (bytes) => Buffer.concat([Buffer.from([0, (bytes & 127) | 128, ((bytes >> 7) & 127) | 128, bytes >> 14, 0]), randomBytes(bytes - 1)])],
]) {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
  test(`the build fails when ${file} takes it past its budget`, ({}, testInfo) => {
    const { title, budget } = downloads("dist")[download];
    const trunk = testInfo.outputPath("trunk");
    cpSync("target/trunk", trunk, { recursive: true });
    // Random bytes do not compress. In the wasm they go in a custom section.
    appendFileSync(join(trunk, file), padding(budget));
    const { status, stderr } = spawnSync("node", ["scripts/site/bundle.js", trunk, testInfo.outputPath("dist")], { encoding: "utf8" });
    expect(stderr).toMatch(new RegExp(`${title}: \\d+ bytes past the budget`));
    expect(status).toBe(3);
  });
}
