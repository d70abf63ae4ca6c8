// What an embed leaves alone.
import { TAB_TILES, control, expect, expectCounters, expectPhase, keys, marked, setSwitch, settle, tile } from "../support.js";
import { SCRIPT, expectHeard, setAttributes, test } from "./host.js";

test.use({ serviceWorkers: "allow" });

const TALL = '<div style="height: 3000px"></div>';

/** Runs before the page's scripts, and notes each use of what is the host's. */
function watch() {
  window.touched = [];
  const spy = (owner, name, counts = () => true) => {
    const original = owner[name];
    owner[name] = function (...parameters) {
      if (counts(this) && /lights-out\.js|wasm/.test(new Error().stack)) window.touched.push(`${name} ${parameters[0]}`);
      return original.apply(this, parameters);
    };
  };
  for (const name of ["getItem", "setItem", "removeItem"]) spy(Storage.prototype, name);
  for (const name of ["pushState", "replaceState"]) spy(History.prototype, name);
  spy(ServiceWorkerContainer.prototype, "register");
  spy(EventTarget.prototype, "addEventListener", (target) => [undefined, window, document, document.documentElement, document.body].includes(target));
}

test("until an element is connected, the script fetches nothing and adds no global", async ({ page, host }) => {
  await page.addInitScript(watch);
  await host.show("", { head: "" });
  const globals = () => page.evaluate(() => Reflect.ownKeys(window).map(String));
  const before = await globals();
  await host.show("");
  await page.evaluate(() => document.createElement("lights-out").setAttribute("mode", "play"));
  await host.caughtUp();
  expect(await globals()).toEqual(before);
  expect(await page.evaluate(() => window.touched)).toEqual([]);
  expect(host.requests.filter((path) => path.startsWith("/games"))).toEqual(["/games/lights/lights-out.js"]);
});

for (const mode of ["challenge", "play", "daily", "solver"]) {
  test(`${mode} leaves the address, title, document, storage and service workers alone`, async ({ page, host, context }) => {
    await page.addInitScript(watch);
    const release = host.hold(/\.wasm$/);
    await host.show(`<lights-out mode="${mode}"${mode === "solver" ? " size=5x5" : ""}></lights-out>`);
    await page.evaluate(() => (location.hash = "#/guide"));
    const state = () => page.evaluate(() => [location.href, history.length, history.state, document.documentElement.outerHTML, document.adoptedStyleSheets.length]);
    const before = await state();
    release();
    await tile(page, 1, 1).click();
    await setSwitch(page, TAB_TILES);
    await keys(page, "ArrowDown Space Escape Escape");
    await expect(page.getByRole("table")).toBeVisible();
    expect(await state()).toEqual(before);
    // The daily puzzle looks at the date again when the page comes back into view.
    expect(await page.evaluate(() => [...new Set(window.touched)])).toEqual(mode === "daily" ? ["addEventListener visibilitychange"] : []);
    expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  });

  test(`${mode} takes neither focus nor scroll, on load, restart or a changed attribute`, async ({ page, host }) => {
    const release = host.hold(/\.wasm$/);
    await host.show(`<input>${TALL}<lights-out mode="${mode}" size="32x32"></lights-out>`);
    await page.getByRole("textbox").focus();
    release();
    await expect(tile(page, 1, 1)).toBeAttached();
    await page.locator("lights-out").evaluate((element) => element.restart());
    await settle(page);
    // Not every mode takes a size. The theme is applied with it, and shows in all.
    await setAttributes(page, { size: "3x3", theme: "dark" });
    await expect(page.locator(".lights-out")).toHaveCSS("color-scheme", "dark");
    await expect(tile(page, 1, 1)).toBeAttached();
    await settle(page);
    expect(await page.evaluate(() => [document.activeElement.localName, scrollY])).toEqual(["input", 0]);
  });
}

test("the watch on the host's things does notice a use of them", async ({ page, host }) => {
  await page.addInitScript(watch);
  await host.show('<lights-out mode="play" storage-key="mine"></lights-out>');
  await expect.poll(() => page.evaluate(() => window.touched)).toContain("getItem mine");
});

test("keys pressed outside the element are the host's", async ({ page, host }) => {
  await host.show(`<input><lights-out></lights-out>${TALL}`);
  await expectPhase(page, "playing");
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
  await keys(page, "Escape Escape Enter ArrowDown Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.getByRole("textbox").pressSequentially("c b");
  await expect(page.getByRole("textbox")).toHaveValue("c b");
  await expect(marked(page, "selected")).toHaveAccessibleName(/^Row 1, column 1,/);
  await expectCounters(page, "Moves 0");
  await expectHeard(page, "boss", []);
});

test("the game's keys do not scroll the host, whose own shortcuts still arrive", async ({ page, host }) => {
  await host.show(`<lights-out></lights-out>${TALL}`);
  await page.evaluate(() => addEventListener("keydown", ({ key, defaultPrevented }) => (window.last = [key, defaultPrevented])));
  await tile(page, 1, 1).click();
  await keys(page, "ArrowDown Space ArrowDown /");
  await expectCounters(page, "Moves 2");
  expect(await page.evaluate(() => [scrollY, ...window.last])).toEqual([0, "/", false]);
});

test("the boss screen covers the element's box alone, and the host is told", async ({ page, host }) => {
  await host.show('<h1>Article</h1><lights-out style="width: 400px"></lights-out>');
  await tile(page, 1, 1).click();
  const box = () => page.locator("lights-out").boundingBox();
  const before = await box();
  await keys(page, "Escape Escape");
  await expect(page.getByRole("table")).toBeVisible();
  expect(await page.locator(".boss").boundingBox()).toEqual(before);
  expect(await box()).toEqual(before);
  await control(page, "Close spreadsheet").click();
  await expectHeard(page, "boss", [{ shown: true }, { shown: false }]);
  await expectCounters(page, "Moves 1");
});

test('with boss="off" the host is told of each gesture, and nothing is covered', async ({ page, host }) => {
  await host.show('<lights-out boss="off"></lights-out>');
  await tile(page, 1, 1).click();
  await keys(page, "Escape Escape");
  await expectHeard(page, "boss", [{ shown: true }]);
  await expect(page.getByRole("table").or(control(page, "Hide game"))).toHaveCount(0);
  await keys(page, "Space Escape Escape");
  await expectHeard(page, "boss", [{ shown: true }, { shown: false }]);
  await expectCounters(page, "Moves 2");
});

test("the game's styles stay inside it", async ({ page, host }) => {
  const markup = '<p class="alert">Sale</p><button class="button tile">Buy</button>';
  const styles = () => page.locator("body > :is(p, button)").evaluateAll((all) => all.map((one) => [...one.computedStyleMap()].join()));
  await host.show(markup, { head: "" });
  const before = await styles();
  await host.show(`${markup}<lights-out></lights-out>`, { head: SCRIPT });
  await expectPhase(page, "playing");
  expect(await styles()).toEqual(before);
});

test("a gesture made for the host's boss screen never brings up ours", async ({ page, host }) => {
  await host.show('<lights-out boss="off"></lights-out>');
  await tile(page, 1, 1).click();
  await keys(page, "Escape Escape");
  await page.locator("lights-out").evaluate((element) => element.removeAttribute("boss"));
  await expect(control(page, "Hide game")).toBeVisible();
  await expect(page.getByRole("table")).toHaveCount(0);
});

for (const [entry, markup] of [["element", "<lights-out></lights-out>"], ["iframe", '<iframe src="games/lights/embed.html" height="900"></iframe>']]) {
  test(`an arrow on an ${entry} that was scrolled away brings its tile into view, and a double click checks once`, async ({ page, host }) => {
    await host.show(markup + TALL);
    const game = entry === "iframe" ? page.frameLocator("iframe") : page;
    await tile(game, 1, 1).click();
    await page.evaluate(() => scrollTo(0, 2000));
    await keys(page, "ArrowLeft Space Space Space Space");
    await expect(tile(game, 1, 1)).toBeInViewport();
    await control(game, "Check board").dblclick();
    await expectCounters(game, "Moves 5", "Mistakes 1 of 2");
  });
}

test("Space on an element that was scrolled away reads on", async ({ page, host }) => {
  await host.show(`<lights-out></lights-out>${TALL}`);
  await tile(page, 1, 1).click();
  await page.evaluate(() => scrollTo(0, 1000));
  await keys(page, "Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  await expectCounters(page, "Moves 1");
});
