// The saves in a real browser's storage. src/store has the tests of what is kept, merged and resumed.
import { readFileSync } from "node:fs";

import { TAB_TILES, control, expect, expectBoard, expectCounters, expectSwitch, field, fillStorage, followHints, inSettings, keys, message, open, test, tile } from "../support.js";

const FIXTURE = "tests/fixtures/progress-v1.json";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function store(page, text) {
  await open(page);
  await page.evaluate((value) => localStorage.setItem("lights-out", value), text);
  await page.reload();
}

test("the version 1 fixture opens with its game, history, results and settings", async ({ page }) => {
  await store(page, readFileSync(FIXTURE, "utf8"));
  await open(page, "#/play");
  await expectBoard(page, "1111-1111-0101-0101");
  await expectSwitch(page, TAB_TILES);
  await expect(field(page, "Difficulty")).toHaveValue("hard");
  await control(page, "Redo").click();
  await expectCounters(page, "Moves 3");
  await open(page, "#/levels");
  await expect(field(page, "Rule")).toHaveValue("kishi");
  await field(page, "Rule").selectOption("cross");
  await expect(page.getByRole("link", { name: /^Level 2 / })).toContainText("4 moves, helped");
});

test("progress can be exported, erased and imported again", async ({ page }) => {
  await open(page, "#/play?level=1");
  await followHints(page);
  await open(page, "#/levels");
  const [download] = await Promise.all([page.waitForEvent("download"), control(page, "Export progress").click()]);
  await control(page, "Erase progress").dblclick();
  await expect(page.getByText("1 puzzle won")).toBeVisible();
  await control(page, "Erase progress").click();
  await control(page, "Yes, erase everything").click();
  await expect(page.getByText("0 puzzles won")).toBeVisible();
  await expect(control(page, "Erase progress")).toBeFocused();
  expect(Object.values(await stored(page)).map((text) => JSON.parse(text).puzzles)).toEqual([[]]);

  await field(page, "Import progress").setInputFiles("package.json");
  await expect(page.getByRole("alert")).toContainText("Nothing was changed");
  await field(page, "Import progress").setInputFiles(await download.path());
  await expect(page.getByText("1 puzzle won")).toBeVisible();
});

const REFUSALS = {
  denied: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("No", "SecurityError"); } }),
  full: fillStorage,
};
for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${name}, the game plays on and says so beside its controls`, async ({ page }) => {
    await page.addInitScript(refuse);
    await open(page, "#/play?level=2");
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await control(page, "Dismiss").click();
    await keys(page, "Space Space");
    await expectCounters(page, "Moves 2");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await followHints(page);
    await expect(page.locator(".quiet-controls + .notice").getByRole("alert")).toContainText("cannot save");
    await open(page, "#/levels");
    await expect(page.getByText("1 puzzle won")).toBeVisible();
  });

  test(`with storage ${name}, Levels claims no save, and each import warns afresh`, async ({ page }) => {
    await page.addInitScript(refuse);
    await open(page, "#/levels");
    await expect(page.getByText("is not saving your progress")).toBeVisible();
    const alerts = [];
    for (let attempt = 0; attempt < 2; attempt += 1) {
      await field(page, "Import progress").setInputFiles(FIXTURE);
      if (attempt > 0) await expect.poll(() => alerts[0].evaluate((alert) => alert.isConnected)).toBe(false);
      await expect(page.locator(".panel").getByRole("alert")).toContainText("cannot save");
      alerts.push(await page.getByRole("alert").elementHandle());
    }
    await expect(page.getByText(/Progress imported|is saved in this browser/)).toHaveCount(0);
    await expect(page.getByText("4 puzzles won")).toBeVisible();
  });
}

for (const [text, why] of [["{broken", "damaged"], ['{"version":7}', "newer version"]]) {
  test(`${why} data is set aside until it is erased`, async ({ page }) => {
    await store(page, text);
    await open(page, "#/play?level=1");
    await expect(page.getByRole("alert")).toContainText(why);
    await followHints(page);
    await open(page, "#/levels");
    await page.reload();
    await expect(page.getByText("1 puzzle won")).toBeVisible();
    expect((await stored(page))["lights-out"]).toBe(text);
    const [download] = await Promise.all([page.waitForEvent("download"), control(page, "Download set-aside data").click()]);
    expect(readFileSync(await download.path(), "utf8")).toBe(text);
    for (const name of ["Erase progress", "Yes, erase everything"]) await control(page, name).click();
    await expect(control(page, "Download set-aside data")).toHaveCount(0);
    expect(Object.keys(await stored(page))).toEqual(["lights-out"]);
  });
}

test("a warning goes once saving works again, and what was held back is saved", async ({ page }) => {
  const setFull = (full) =>
    page.evaluate((full) => {
      window.setItem ??= Storage.prototype.setItem;
      Storage.prototype.setItem = full ? () => { throw new DOMException("No", "QuotaExceededError"); } : window.setItem;
    }, full);
  await open(page, "#/play?level=30");
  for (const act of [() => control(page, "Press selected").click(), () => field(page, TAB_TILES).click()]) {
    for (const full of [true, false, true, false]) {
      await setFull(full);
      await act();
      await expect(page.getByRole("alert")).toHaveCount(Number(full));
    }
    await control(page, "Settings").click();
  }
  await page.reload();
  await expectCounters(page, "Moves 4");
});

test("Levels counts a win in another tab at once", async ({ page, context }) => {
  await open(page, "#/levels");
  const other = await context.newPage();
  await open(other, "#/play?level=1");
  await followHints(other);
  await expect(page.getByText("1 puzzle won")).toBeVisible();
});

test("an open tab follows another's settings, moves and erase", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "#/play?level=30");
  await inSettings(page, () => control(page, "Dark").click());
  await expect(other.locator("html")).toHaveCSS("color-scheme", "dark");
  await inSettings(other, () => field(other, "Sound").check());
  await expectSwitch(page, "Sound");
  for (const column of [1, 2, 3]) await tile(page, 1, column).click();
  await expectCounters(other, "Moves 3");
  await expect(message(other)).toContainText("changed in another tab");
  await tile(other, 2, 2).click();
  await expectCounters(page, "Moves 4");

  await open(page, "#/levels");
  for (const name of ["Erase progress", "Yes, erase everything"]) await control(page, name).click();
  await expectCounters(other, "Moves 0");
  await expect(other.locator("html")).toHaveAttribute("data-theme", "auto");
});

test("with the browser's real quota all but used, a win is lost only with a warning, and Levels says that nothing is saved", async ({ page }) => {
  await open(page, "#/play?level=1");
  await page.evaluate(() => {
    let length = 0;
    for (let more = 1 << 23; more >= 1; more /= 2) {
      try {
        localStorage.setItem("padding", "x".repeat(length + more));
        length += more;
      } catch {
        // That was too much.
      }
    }
    localStorage.setItem("padding", "x".repeat(length - 60));
  });
  await followHints(page);
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await page.goto("about:blank");
  await open(page, "#/levels");
  await expect(page.getByText("is not saving your progress")).toBeVisible();
});

for (const [browser, userAgent, asks] of [["Safari", "Mozilla/5.0 Version/18.0 Safari/605.1.15", 1], ["Firefox, which would prompt,", "Mozilla/5.0 Gecko/20100101 Firefox/140.0", 0]]) {
  test.describe(() => {
    test.use({ userAgent });

    test(`${browser} is ${asks ? "" : "not "}asked to keep the saves, and never by the challenge`, async ({ page }) => {
      await page.addInitScript(() => (StorageManager.prototype.persist = async () => Boolean((window.asked = (window.asked ?? 0) + 1))));
      const asked = () => page.evaluate(() => window.asked ?? 0);
      await open(page);
      expect(await asked()).toBe(0);
      await open(page, "#/levels");
      await expect(page.getByText("seven days without a visit")).toBeVisible();
      expect(await asked()).toBe(asks);
    });
  });
}
