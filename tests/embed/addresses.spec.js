// Addresses as people type them and as other sites change them, and the way home.
import { routeOf } from "../../src/web/routes.js";
import { control, expect, expectBoard, expectPhase, open, test } from "../support.js";
import { ONE_PRESS } from "./host.js";

test.use({ serviceWorkers: "block" });

const SPELLINGS = {
  challenge: ["#/challenge", "#/Challenge/", "#home", "#top", "#TOP", "#!", "#!/", "#_=_", "#utm_source=mail&utm_medium=x", "#:~:text=lights"],
  section: ["#FAQ", "#/faq", "#/How-To-Play/"],
  play: ["#/Play", "#play", "#!/play", "#!play", "#//play//", "#play?level=2", "#/play#_=_"],
  daily: ["#DAILY"],
  levels: ["#/level"],
  solve: ["#/solver", "#Solver?board=1"],
  broken: ["#/nowhere", "#nowhere", "#/player", "#/play/3", "#/play&level=3", "#/level=3", "#/__proto__"],
};

test("each spelling of a fragment opens what was meant, and no unknown one opens anything", () => {
  for (const [screen, fragments] of Object.entries(SPELLINGS)) {
    for (const fragment of fragments) expect(routeOf(fragment).screen, fragment).toBe(screen);
  }
});

test("the name of each link in the navigation is also its address", async ({ page }) => {
  await open(page);
  const links = await page.getByRole("navigation", { name: "Screens" }).getByRole("link").evaluateAll((all) => all.map((link) => [link.textContent, link.hash]));
  expect(links.length).toBeGreaterThan(1);
  for (const [name, hash] of links) expect(routeOf(`#/${name}`), name).toEqual(routeOf(hash));
});

test("the modules draw what a loose spelling means, with its parameters", async ({ page }) => {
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

test("a section is in view when the front page's module comes late", async ({ page }) => {
  await open(page, "#/guide");
  let release;
  const arrives = new Promise((resolve) => (release = resolve));
  await page.route("**/engine-challenge*", (route) => arrives.then(() => route.continue()));
  await page.evaluate(() => (location.hash = "#privacy"));
  await expect(page.locator("html[data-loading]")).toBeAttached();
  await page.evaluate(() => scrollTo(0, 0));
  release();
  await expectPhase(page, "playing");
  await expect(page.getByRole("heading", { name: "Privacy" })).toBeInViewport();
});

test("the logo leads home, and is large enough to tap", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "#/guide");
  const logo = page.getByRole("banner").getByRole("link", { name: "Lights Out" });
  expect((await logo.boundingBox()).height).toBeGreaterThanOrEqual(44);
  await logo.click();
  await expect(control(page, "Check board")).toBeVisible();
});
