// Every warning, refusal and verdict appears in view, and the board does not move for it.
import { control, expect, field, fillStorage, followHints, keys, open, tile } from "../support.js";
import { KISHI, openElement, openIframe, probe, settle, test } from "./states.js";
import { ZOOMED } from "./views.js";

const VIEWS = [{ name: "a phone", width: 390, height: 720 }, { name: "a sideways phone", width: 720, height: 360 }, ZOOMED];

/**
 * Each gets the page ready, and gives the control to use, the way to use it unless that is a click, and the words that must then show.
 * @type {Record<string, (page: import("@playwright/test").Page) => Promise<{ control: object, use?: Function, words: string, scope?: object }>>}
 */
const MESSAGES = {
  async "an early check"(page) {
    await open(page);
    return { control: control(page, "Check board"), words: "Incomplete" };
  },
  async "a mistake, by key"(page) {
    await open(page);
    await keys(page, "Space Space Space Space Space");
    return { control: tile(page, 1, 1), use: (one) => one.press("Enter"), words: "one mistake" };
  },
  async "a win"(page) {
    await open(page, "#/play?board=010-111-010");
    return { control: tile(page, 2, 2), words: "Perfect" };
  },
  async "a win that cannot be saved"(page) {
    await open(page, "#/play?level=3");
    await page.evaluate(fillStorage);
    return { control: tile(page, 2, 2), use: () => followHints(page), words: "cannot save your progress" };
  },
  async "damaged saves"(page) {
    await page.addInitScript(() => localStorage.setItem("lights-out", "{broken"));
    await open(page, "#/daily");
    return { control: tile(page, 1, 1), use: () => {}, words: "is damaged" };
  },
  async "a par that cannot be had"(page) {
    await open(page, KISHI);
    return { control: field(page, "Exact par"), use: (par) => par.fill("99").then(() => par.press("Enter")), words: "99" };
  },
  async "a setting that cannot be saved"(page) {
    await open(page);
    await page.evaluate(fillStorage);
    await control(page, "Settings").click();
    return { control: control(page, "Dark"), words: "cannot save that setting" };
  },
  async "a language that fails"(page) {
    await page.route("**/language-*", (route) => route.abort());
    await open(page);
    await control(page, "Settings").click();
    return { control: control(page, "Español"), words: "could not be loaded" };
  },
  async "a bad file"(page) {
    await open(page, "#/levels");
    return { control: field(page, "Import progress"), use: (input) => input.setInputFiles("package.json"), words: "Nothing was changed" };
  },
  async "the question before an erase"(page) {
    await open(page, "#/levels");
    return { control: control(page, "Erase progress"), words: "cannot be undone" };
  },
  async "a text that the solver cannot read"(page) {
    await open(page, "#/solve");
    return { control: field(page, "Board text"), use: (text) => text.fill("101\n01\n110"), words: "row 2 has" };
  },
  async "the solver's verdict"(page) {
    await open(page, "#/solve?states=3&board=2");
    return { control: field(page, "States"), use: (list) => list.selectOption("4"), words: "Solvable in 2 presses" };
  },
  async "an early check in an element"(page) {
    await openElement(page);
    return { control: tile(page, 1, 1), use: (one) => one.press("Enter"), words: "Incomplete" };
  },
  async "an early check in an iframe"(page) {
    const scope = await openIframe(page);
    return { control: tile(scope, 1, 1), use: (one) => one.press("Enter"), words: "Incomplete", scope };
  },
};

/** Where the board lies in its document, if there is one. */
const placeOfBoard = (scope) => scope.locator(".board").evaluateAll((boards) => boards.map((board) => [board.offsetTop, board.offsetHeight]));

for (const [name, prepare] of Object.entries(MESSAGES)) {
  for (const { name: view, width, height } of VIEWS) {
    test(`${name} is in view on ${view}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      const { control, use = (one) => one.click(), words, scope = page } = await prepare(page);
      await control.scrollIntoViewIfNeeded();
      await settle(page);
      const before = await placeOfBoard(scope);
      await use(control);
      const message = scope.locator(".alert, [role=status]:not(.spoken), .headline, .verdict").filter({ hasText: words }).first();
      await expect(message).toBeInViewport({ ratio: 0.98 });
      await expect.poll(() => message.evaluate((one) => window.probe.isCovered(one))).toBe(false);
      expect(await probe(page, "layoutFaults")).toEqual([]);
      expect(await placeOfBoard(scope)).toEqual(before);
    });
  }
}

test("a floating warning stays while the player plays, and a floating verdict goes at the next move", async ({ page }) => {
  await page.setViewportSize(ZOOMED);
  await open(page, "#/play?level=1");
  await keys(page, "l");
  await expect(page.locator("[data-afloat]")).toContainText("Row 1:");
  await keys(page, "ArrowRight");
  await expect(page.locator("[data-afloat]")).toHaveCount(0);

  await page.setViewportSize({ width: 390, height: 720 });
  await page.evaluate(fillStorage);
  await open(page, "#/daily");
  await expect(page.locator("[data-afloat]")).toContainText("cannot save");
  await tile(page, 4, 4).click();
  await settle(page);
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.98 });
  await control(page, "Dismiss").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
