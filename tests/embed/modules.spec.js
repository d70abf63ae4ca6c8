// Which wasm module the site and the element fetch, and what becomes of a game that has outlived its release.
import { TAB_TILES, control, expect, expectCounters, expectPhase, expectSwitch, setSwitch, tile, winChallenge } from "../support.js";
import { FOLDER, SCRIPT, WON, expectHeard, setAttributes, test } from "./host.js";

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("the site fetches nothing for another screen but the report, and keeps its run and a setting even where storage is denied", async ({ page, host }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("No", "SecurityError"); } }));
  host.headers = { "cache-control": "no-store" };
  await page.goto(host.site);
  await expectPhase(page, "playing");
  await tile(page, 1, 1).click();
  await setSwitch(page, TAB_TILES);
  await host.caughtUp();
  expect(host.modules()).toEqual(["full"]);
  host.requests = [];
  for (const [link, title] of [["Accessibility", "Accessibility"], ["Your progress", "Your progress"], ["Daily", /^Daily/], ["Journey", "Journey"], ["Guide", /^Learning/], ["Solver", "Solver"]]) {
    await follow(page, link);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }
  await expectSwitch(page, TAB_TILES);
  await follow(page, "Challenge");
  await expectCounters(page, "Moves 1");
  expect(host.requests.filter((path) => !/\.(svg|ico)$|site-report/.test(path))).toEqual([]);
});

for (const [attributes, module] of [['theme="dark" mode="Challenge"', "challenge"], ['mode="daily"', "full"], ['rule="kishi"', "full"]]) {
  test(`<lights-out ${attributes}> fetches its script and the ${module} module alone`, async ({ page, host }) => {
    await host.show(`<lights-out ${attributes}></lights-out>`);
    await expectPhase(page, "playing");
    await host.caughtUp();
    expect(host.requests.filter((path) => path.startsWith(FOLDER))).toEqual([`${FOLDER}lights-out.js`, expect.stringContaining(`engine-${module}-`)]);
  });
}

test("an element's change of mode keeps its focus, its settings and the daily puzzle's moves", async ({ page, host }) => {
  await host.show("<lights-out></lights-out>");
  await setSwitch(page, TAB_TILES);
  await tile(page, 2, 2).click();
  const release = host.hold(/\.wasm$/);
  await setAttributes(page, { mode: "daily" });
  await expect(page.getByText("Loading Lights Out…")).toBeVisible();
  release();
  await expect(tile(page, 1, 1)).toBeFocused();
  await tile(page, 2, 2).click();
  for (const [mode, start] of [["solver", control(page, "Grid")], [null, tile(page, 1, 1)]]) {
    await setAttributes(page, { mode });
    await expect(start).toBeFocused();
  }
  await expectSwitch(page, TAB_TILES);
  await setAttributes(page, { mode: "daily" });
  await expectCounters(page, "Moves 1");
});

test("an element that has outlived its release takes the new one when it needs the full module", async ({ page, host, nextRelease }) => {
  await host.show("<lights-out></lights-out>");
  await expectPhase(page, "playing");
  host.release = nextRelease;
  await setAttributes(page, { mode: "solver" });
  await expect(control(page, "Hexagon")).toBeVisible();
  await setAttributes(page, { mode: null });
  await winChallenge(page);
  await expectHeard(page, "complete", [WON]);
});

test("the script serves a cached element of an earlier release, whose own wasm has gone", async ({ page, host }) => {
  // This is all that such an element asks of a later copy.
  host.files["/earlier.js"] = `customElements.define("lights-out", class extends HTMLElement {
    async connectedCallback() {
      await import("${FOLDER}lights-out.js?fresh=1");
      const { Game } = await this.constructor[Symbol.for("lights-out.engine")]("reload", "");
      const root = this.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));
      this.game = new Game(root, "", (name, detail) => this.dispatchEvent(new CustomEvent("lights-out:" + name, { detail, bubbles: true })));
      this.game.override(undefined);
    }
  });`;
  await host.show("<lights-out></lights-out>", { head: SCRIPT.replace(`${FOLDER}lights-out.js`, "/earlier.js") });
  await winChallenge(page);
  await expectHeard(page, "complete", [WON]);
  await page.locator("lights-out").evaluate(({ game }) => game.restart());
  await expectCounters(page, "Moves 0");
});
