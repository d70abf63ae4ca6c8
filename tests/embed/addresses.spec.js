// Addresses as people type them and as other sites change them, and the way home. src/store/route has the tests of every spelling.
import { readFileSync } from "node:fs";

import { staticScreen } from "../../src/web/front-page.js";
import { control, expect, expectBoard, expectPhase, open, test } from "../support.js";
import { ONE_PRESS } from "./host.js";

test("before the module arrives, the page shows the static part that the module's route will", () => {
  for (const [screen, fragments] of Object.entries(JSON.parse(readFileSync("tests/fixtures/fragments.json")))) {
    const expected = ["challenge", "accessibility"].includes(screen) ? screen : "other";
    for (const hash of fragments) expect(staticScreen({ pathname: "/lights/", hash }), hash).toBe(expected);
  }
  expect(["", "#/"].map((hash) => staticScreen({ pathname: "/solver.html", hash }))).toEqual(["other", "challenge"]);
});

test("the site draws what a loose spelling means, with its parameters", async ({ page }) => {
  await open(page, "#_=_");
  await expect(control(page, "Check board")).toBeVisible();
  await open(page, `#!/Play?board=${ONE_PRESS}`);
  await expectBoard(page, ONE_PRESS);
  await open(page, "#/solver?board=11-10");
  await expect(page.getByRole("region", { name: "Solution" })).toBeVisible();
  await expectBoard(page, "11-10");
  await open(page, "#/Nowhere");
  await expect(page.getByRole("alert")).toContainText("/Nowhere");
});

for (const [when, before] of [["on arrival", () => {}], ["from another screen", (page) => open(page, "#/guide")]]) {
  test(`a loosely spelt section is scrolled to ${when}`, async ({ page }) => {
    await before(page);
    await open(page, "#/Privacy");
    await expectPhase(page, "playing");
    await expect(page.getByRole("heading", { name: "Privacy" })).toBeInViewport();
  });
}

test("the logo leads home, and is large enough to tap", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "#/guide");
  const logo = page.getByRole("banner").getByRole("link", { name: "Lights Out" });
  expect((await logo.boundingBox()).height).toBeGreaterThanOrEqual(44);
  await logo.click();
  await expect(control(page, "Check board")).toBeVisible();
});
