// The site in a folder of the real `serve`, which redirects to clean URLs. It needs no registry, so scripts/test runs it too.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { ONE_PRESS, STRICT } from "../embed/host.js";
import { expect, expectBoard, expectPhase, tile } from "../support.js";
import { test as base } from "./scratch.js";

const FRAGMENT = `#/play?rule=cross&board=${ONE_PRESS}`;
const POLICY = STRICT["content-security-policy"];
const [HASH] = /'sha256-.*?'/.exec(readFileSync("docs/hosting.md", "utf8"));
const withPolicy = (value) => ({ headers: [{ source: "**", headers: [{ key: "Content-Security-Policy", value }] }] });

const test = base.extend({
  /** Starts `serve` with these settings, and gives the address of the site's folder, with no slash. */
  deploy: ({ scratch, start }, use) =>
    use(async (settings = {}) => {
      cpSync("dist", join(scratch, "games/lights"), { recursive: true });
      writeFileSync(join(scratch, "serve.json"), JSON.stringify(settings));
      const server = await start(scratch, ["node", resolve("node_modules/serve/build/main.js"), "--listen", "tcp://127.0.0.1:0", "--no-clipboard"], { NO_UPDATE_CHECK: "1" });
      return `${server}games/lights`;
    }),
});

test.use({ serviceWorkers: "allow" });

async function expectStyledGame(page) {
  await expectBoard(page, ONE_PRESS);
  expect((await tile(page, 2, 2).boundingBox()).height).toBeGreaterThan(60);
  await tile(page, 2, 2).click();
  await expectPhase(page, "solved");
  await expect(page.getByText("files did not load")).toBeHidden();
}

for (const [host, settings] of Object.entries({
  "as it comes": {},
  "that takes every slash off": { trailingSlash: false },
  "with a strict policy and the guide's hash": withPolicy(`${POLICY} ${HASH}`),
})) {
  test(`folder/index.html plays on serve ${host}`, async ({ page, deploy }) => {
    const folder = await deploy(settings);
    const response = await page.goto(`${folder}/index.html${FRAGMENT}`);
    expect(response.url()).toBe(folder);
    await expectStyledGame(page);
    expect(new URL(page.url()).pathname).toBe("/games/lights/");
  });
}

test("the folder with no slash keeps its query and fragment, adds no history, and goes on to work offline", async ({ page, context, deploy }) => {
  const folder = await deploy();
  await page.goto(`${folder}?from=mail#/guide`);
  await expect(page.getByRole("table").first()).toBeVisible();
  await expect(page).toHaveURL(`${folder}/?from=mail#/guide`);
  expect(await page.evaluate(() => history.length), "the blank page and this one").toBe(2);
  expect(await page.locator("link[rel=manifest]").evaluate((link) => link.href)).toBe(`${folder}/manifest.webmanifest`);
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration("./"))?.active?.state)).toBe("activated");
  await context.setOffline(true);
  await page.reload();
  await expect(page.getByRole("table").first()).toBeVisible();
});

test("under a strict policy, the folder with no slash says what to do, and with one breaks no rule", async ({ page, deploy }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", ({ blockedURI }) => window.violations.push(blockedURI));
  });
  const folder = await deploy(withPolicy(POLICY));
  await page.goto(folder);
  await expect(page.getByText("add a / after that name")).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.violations)).toEqual(["inline"]);
  await page.goto(`${folder}/${FRAGMENT}`);
  await expectStyledGame(page);
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test("embed.html keeps the parameters after its # through serve's redirect", async ({ page, deploy }) => {
  const folder = await deploy();
  const response = await page.goto(`${folder}/embed.html#mode=play&board=${ONE_PRESS}`);
  expect(response.url()).toBe(`${folder}/embed`);
  await expectStyledGame(page);
});
