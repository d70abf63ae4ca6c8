// Each screen's wasm module loads when it is first needed, and the page stays one page.
import { moduleOfMode, routeOf } from "../../src/web/routes.js";
import { TAB_TILES, control, expect, expectBoard, expectCounters, expectPhase, expectSwitch, field, keys, setSwitch, tile, winChallenge } from "../support.js";
import { FOLDER, NOT_FOUND, SCRIPT, WON, expectHeard, setAttributes, test } from "./host.js";

test.use({ serviceWorkers: "block" });

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const heading = (page) => page.getByRole("heading", { level: 1 });

async function playOneMove(page, host) {
  await page.goto(host.site);
  await expectPhase(page, "playing");
  await tile(page, 1, 1).click();
}

test("each fragment opens its screen, and each mode its module", () => {
  const screens = {
    "": "challenge", "#": "challenge", "#/": "challenge", "#faq": "section", "#/play": "play", "#/play/?utm_source=mail": "play", "#/daily": "daily",
    "#/solve?board=1": "solve", "#/levels": "levels", "#/guide": "guide", "#/accessibility": "accessibility", "#/nowhere": "broken", "#constructor": "broken",
  };
  for (const [fragment, screen] of Object.entries(screens)) expect(routeOf(fragment).screen, fragment).toBe(screen);
  expect(["", "Play", "daily", "solver", "arcade"].map(moduleOfMode)).toEqual(["embed", "playembed", "daily", "solver", "embed"]);
});

test("the site fetches a module when its screen is first opened, and never again", async ({ page, host }) => {
  host.headers = { "cache-control": "no-store" };
  await playOneMove(page, host);
  const visits = [["Accessibility", "Accessibility"], ["Levels", "Levels", "levels"], ["Daily", /^Daily/, "daily"], ["Guide", /^Learning/, "guide"], ["Solver", "Solver", "solver"], ["Levels", "Levels"]];
  const expected = ["challenge"];
  for (const [link, title, ...module] of visits) {
    await follow(page, link);
    await expect(heading(page)).toHaveText(title);
    expected.push(...module);
    expect(host.modules()).toEqual(expected);
  }
  await follow(page, "Challenge");
  await expectCounters(page, "Moves 1");
  expect(host.count(/\/$/), "it is still the first page").toBe(1);
});

test("a setting goes from module to module, even where storage is denied", async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("No", "SecurityError"); } }));
  await playOneMove(page, host);
  await setSwitch(page, TAB_TILES);
  await follow(page, "Solver");
  await expect(control(page, "Clear board")).toBeVisible();
  await expectSwitch(page, TAB_TILES);
  await setSwitch(page, TAB_TILES, false);
  await follow(page, "Challenge");
  await expectCounters(page, "Moves 1");
  await expectSwitch(page, TAB_TILES, false);
});

test("a screen says that it is loading, and the boss screen works meanwhile and stays up", async ({ page, host }) => {
  await playOneMove(page, host);
  const release = host.hold(/\.wasm$/);
  await follow(page, "Solver");
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page).toHaveTitle(/^Solver/);
  await expect(page.getByRole("grid")).toHaveCount(0);
  await keys(page, "Escape Escape");
  await expect(page.getByRole("table")).toBeVisible();
  release();
  await expect(page.locator(".solver")).toBeAttached();
  await expect(page.getByRole("region", { name: "Spreadsheet" })).toBeFocused();
  await expect(page).toHaveTitle("Operating budget.xlsx");
  await keys(page, "Escape Escape");
  await expect(tile(page, 1, 1)).toBeFocused();
  await expect(page).toHaveTitle(/^Solver/);
});

test("a module that arrives after the player has moved on shows nothing", async ({ page, host }) => {
  await playOneMove(page, host);
  const release = host.hold(/\.wasm$/);
  await follow(page, "Solver");
  await page.goBack();
  release();
  await host.caughtUp();
  await expectCounters(page, "Moves 1", "Score 0");
  expect(page.url()).toBe(host.site);
});

test("a screen that cannot load says so, can be tried again, and costs no run", async ({ page, host }) => {
  await playOneMove(page, host);
  host.intercept = (path) => (path.endsWith(".wasm") ? NOT_FOUND : undefined);
  await follow(page, "Solver");
  await expect(page.getByRole("alert")).toContainText("404");
  await control(page, "Try again").press("Enter");
  await expect.poll(() => host.modules()).toEqual(["challenge", "solver", "solver"]);
  await expect(control(page, "Try again")).toBeFocused();
  host.intercept = () => {};
  await keys(page, "Enter");
  await expect(tile(page, 1, 1)).toBeFocused();
  await follow(page, "Challenge");
  await expectCounters(page, "Moves 1");
});

test("a tab that has outlived its release reloads when it needs another module", async ({ page, host, nextRelease }) => {
  await playOneMove(page, host);
  host.release = nextRelease;
  await follow(page, "Solver");
  await expect(control(page, "Clear board")).toBeVisible();
  await expect(page.getByText("Next release")).toBeVisible();
});

for (const [attributes, modules] of [["", ["embed"]], ['mode="daily"', ["daily"]], ['mode="solver"', ["solver"]], ['rule="kishi"', ["embed", "playembed"]]]) {
  test(`<lights-out ${attributes}> fetches ${modules.join(" and ")} alone`, async ({ page, host }) => {
    await host.show(`<lights-out ${attributes}></lights-out>`);
    await expectPhase(page, "playing");
    await host.caughtUp();
    expect(host.modules().sort()).toEqual(modules);
  });
}

test("an element's change of mode keeps its setting and its focus, and comes back to the daily puzzle's moves", async ({ page, host }) => {
  await host.show('<lights-out mode="daily"></lights-out>');
  await setSwitch(page, TAB_TILES);
  await tile(page, 2, 2).click();
  const release = host.hold(/\.wasm$/);
  await setAttributes(page, { mode: "solver" });
  await expect(page.getByText("Loading Lights Out…")).toBeVisible();
  release();
  await expect(tile(page, 1, 1)).toBeFocused();
  await expectSwitch(page, TAB_TILES);
  await setAttributes(page, { mode: "daily" });
  await expectCounters(page, "Moves 1");
});

test("a puzzle attribute on a running challenge is checked without ending the run", async ({ page, host }) => {
  await host.show("<lights-out></lights-out>");
  await tile(page, 1, 1).click();
  await setAttributes(page, { rule: "rook" });
  await expect(page.getByRole("alert")).toContainText("rule “rook”");
  await setAttributes(page, { rule: "kishi" });
  await expectCounters(page, "Moves 1", "Score 0");
});

test("an element that has outlived its release takes the new one when it needs another module", async ({ page, host, nextRelease }) => {
  await host.show("<lights-out></lights-out>");
  await expectPhase(page, "playing");
  host.release = nextRelease;
  await setAttributes(page, { mode: "solver" });
  await expect(control(page, "Clear board")).toBeVisible();
  await setAttributes(page, { mode: null });
  await winChallenge(page);
  await expectHeard(page, "complete", [WON]);
});

test("the script serves an element of the first release, whose own wasm has gone", async ({ page, host }) => {
  // This is all that such an element asks of a later copy.
  host.files["/first.js"] = `customElements.define("lights-out", class extends HTMLElement {
    async connectedCallback() {
      await import("${FOLDER}lights-out.js?fresh=1");
      const { Game } = await this.constructor[Symbol.for("lights-out.engine")]("reload");
      const root = this.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));
      this.game = new Game(root, "", (name, detail) => this.dispatchEvent(new CustomEvent("lights-out:" + name, { detail, bubbles: true })));
    }
  });`;
  await host.show("<lights-out></lights-out>", { head: SCRIPT.replace(`${FOLDER}lights-out.js`, "/first.js") });
  await winChallenge(page);
  await expectHeard(page, "complete", [WON]);
  await page.locator("lights-out").evaluate(({ game }) => game.restart());
  await expectCounters(page, "Moves 0");
});

test("the reader is fetched when the text is first touched, and a failed download loses no text", async ({ page, host }) => {
  await host.show('<lights-out mode="solver"></lights-out>');
  await tile(page, 1, 1).click();
  expect(host.modules()).toEqual(["solver"]);
  host.intercept = (path) => (path.endsWith(".wasm") ? NOT_FOUND : undefined);
  await field(page, "Board text").fill("10\n0");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  host.intercept = () => {};
  await keys(page, "1");
  await expectBoard(page, "10-01");
});
