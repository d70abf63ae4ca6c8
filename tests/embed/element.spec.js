// The element's attributes, events, method and theming.
import { board, control, expect, expectBoard, expectCounters, expectPhase, field, followHints, game, keys, marked, open, tile, winChallenge } from "../support.js";
import { ONE_PRESS, WON, expectHeard, heard, setAttributes, test } from "./host.js";

const ELEMENT = "<lights-out></lights-out>";
const PLAY = `<lights-out mode="play" board="${ONE_PRESS}"></lights-out>`;
const WON_IN_ONE = { moves: 1, puzzle: `rule=cross&board=${ONE_PRESS}`, par: 1, helped: false, stars: 3 };

test("two lines give the challenge alone, with its goal and a collapsed How to play", async ({ page, host }) => {
  await host.show(ELEMENT);
  await expectHeard(page, "ready", [{ moves: 0, mistakes: 0, score: 0 }]);
  await expect(page.getByText("Turn every light off.")).toBeVisible();
  await expect(page.getByRole("button", { name: "How to play", expanded: false })).toBeVisible();
  await expect(page.getByRole("heading").or(page.getByRole("link")).or(page.getByRole("navigation"))).toHaveCount(0);
  await winChallenge(page);
  await expectHeard(page, "complete", [WON]);
});

test("the script exports nothing, and a server can import it", async () => {
  expect(Object.keys(await import("../../dist/lights-out.js"))).toEqual([]);
});

test("change comes for a press and not for the cursor", async ({ page, host }) => {
  await host.show(ELEMENT);
  await tile(page, 1, 1).focus();
  await keys(page, "ArrowRight ArrowDown Space ArrowLeft Space");
  await expectHeard(page, "change", [1, 2].map((moves) => ({ moves, mistakes: 0, score: 0 })));
});

test("complete and locked come once for each run", async ({ page, host }) => {
  await host.show(ELEMENT);
  await winChallenge(page);
  await keys(page, "Enter Space c");
  await setAttributes(page, { theme: "dark" });
  await control(page, "Restart").click();
  await keys(page, "Space Space Space Space Space Enter Enter Enter Space");
  await expectPhase(page, "locked");
  await control(page, "Restart").click();
  await winChallenge(page);
  await expectHeard(page, "complete", [WON, WON]);
  await expectHeard(page, "locked", [{ moves: 5, mistakes: 2, score: 0 }]);
  expect(await heard(page, "ready")).toHaveLength(1);
});

test("undoing and redoing a win does not complete the run again", async ({ page, host }) => {
  await host.show(PLAY);
  await tile(page, 2, 2).click();
  await expectPhase(page, "solved");
  await keys(page, "u r u Space");
  // Events keep their order, so a second complete would come before this one.
  await control(page, "Hide game").click();
  await expectHeard(page, "boss", [{ shown: true }]);
  expect(await heard(page, "complete")).toEqual([WON_IN_ONE]);
});

test("restart() begins a new run, and does nothing before the game has loaded", async ({ page, host }) => {
  const release = host.hold(/\.wasm$/);
  const restart = () => page.locator("lights-out").evaluate((element) => element.restart());
  await host.show(PLAY);
  await restart();
  release();
  await tile(page, 2, 2).click();
  await restart();
  await expectBoard(page, ONE_PRESS);
  await tile(page, 2, 2).click();
  await expectHeard(page, "complete", [WON_IN_ONE, WON_IN_ONE]);
});

test("a listener may restart the game, and events keep their order", async ({ page, host }) => {
  await host.show(PLAY);
  await page.evaluate(() => addEventListener("lights-out:complete", ({ target }) => target.restart()));
  await tile(page, 2, 2).click();
  const story = () => page.evaluate(() => window.heard.map(({ name, detail }) => `${name} ${detail.moves}`));
  await expect.poll(story).toEqual(["ready 0", "start 1", "change 1", "complete 1", "restart 0", "change 0"]);
});

test("a listener may remove the element, which plays again when it is put back", async ({ page, host }) => {
  await host.show(PLAY);
  const element = await page.locator("lights-out").elementHandle();
  await page.evaluate(() => addEventListener("lights-out:change", ({ target }) => target.remove(), { once: true }));
  await tile(page, 1, 1).click();
  await expect.poll(() => element.evaluate((element) => element.shadowRoot.childElementCount)).toBe(0);
  await element.evaluate((element) => document.body.append(element));
  await expectBoard(page, ONE_PRESS);
});

test("events leave a host's own shadow root", async ({ page, host }) => {
  await host.show('<div id="card"></div>');
  await page.evaluate((markup) => (document.getElementById("card").attachShadow({ mode: "open" }).innerHTML = markup), PLAY);
  await tile(page, 2, 2).click();
  await expectHeard(page, "complete", [WON_IN_ONE]);
});

test("play takes each link parameter, and a bare wrap counts", async ({ page, host }) => {
  await host.show('<lights-out mode="play" rule="cross" goal="on" board="001-011-11_"></lights-out>');
  await expect(page.getByText("Turn every light on.")).toBeVisible();
  await setAttributes(page, { board: null, goal: null, wrap: null, rule: "kishi", size: "4x4", par: "6" });
  await expectCounters(page, "Par 6");
  expect(await followHints(page)).toBe(6);
  await setAttributes(page, { par: null, rule: null, size: "6x3", difficulty: "easy" });
  await expect.poll(() => board(page)).toMatch(/^\d{6}-\d{6}-\d{6}$/);
  await setAttributes(page, { difficulty: null, size: null, board: "1101-1000-0000-1000", wrap: "" });
  await tile(page, 1, 1).click();
  await expectHeard(page, "complete", [expect.objectContaining({ moves: 6, par: 6 }), { ...WON_IN_ONE, puzzle: "rule=cross&board=1101-1000-0000-1000&wrap=1" }]);
});

for (const [attributes, fragment] of [
  ['mode="daily"', "#/daily"],
  ['mode="play" size="5x5" level="12"', "#/play?size=5x5&level=12"],
]) {
  test(`${attributes} is the site's own puzzle`, async ({ page, host }) => {
    await page.clock.setFixedTime("2026-03-04T12:00:00");
    await open(page, fragment);
    const expected = await board(page);
    await host.show(`<lights-out ${attributes}></lights-out>`);
    await expectBoard(page, expected);
  });
}

test("the solver keeps its work under a storage key, and offers no link without share-url", async ({ page, host }) => {
  await host.show(`<lights-out mode="solver" board="${ONE_PRESS}" storage-key="help"></lights-out>`);
  await control(page, "Next step").click();
  await expect(marked(page, "press")).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("checkbox", { name: /^Row/ })).toBeChecked();
  await expect(page.getByRole("button", { name: /^(Make|Send|Play|Copy link)/ })).toHaveCount(0);
});

test("the solver answers for its board, and for a pasted one", async ({ page, host }) => {
  await host.show(`<lights-out mode="solver" board="${ONE_PRESS}"></lights-out>`);
  const solution = page.getByRole("region", { name: "Solution" });
  await expect(solution).toContainText(/row 2, column 2/i);
  await field(page, "Board text").fill("110\n100\n000");
  await expect(solution).toContainText(/row 1, column 1/i);
  expect(page.url()).toBe(`${host.origin}/article.html`);
});

test("attributes set together apply together, and only a new puzzle ends the game", async ({ page, host }) => {
  await host.show(`<lights-out mode="play" size="3x3" board="${ONE_PRESS}"></lights-out>`);
  await tile(page, 1, 1).click();
  await setAttributes(page, { theme: "dark", boss: "off", "share-url": "/lights/", class: "wide" });
  await expect(control(page, "Share")).toBeVisible();
  await expectCounters(page, "Moves 1");
  await setAttributes(page, { size: "2x2", board: "11-10" });
  await expectBoard(page, "11-10");
  await expectCounters(page, "Moves 0");
  await expectHeard(page, "error", []);
});

// src/store/embed and src/store/route have the tests of every other bad attribute.
for (const [attributes, cause] of [
  ['rule="<b>&x=1"', /rule “<b>&x=1”/],
  ['share-url="mailto:a"', /share-url/],
  ['mode="play" size="4x4" par="9"', /7/],
  ['mode="play" board="1000-0000-0000-0000"', /solv/],
]) {
  test(`${attributes} shows its cause and fires error`, async ({ page, host }) => {
    await host.show(`<lights-out ${attributes}></lights-out>`);
    await expect(page.getByRole("alert")).toHaveText(cause);
    await expectHeard(page, "error", [{ message: await page.getByRole("alert").textContent() }]);
  });
}

for (const [name, markup] of [["the challenge", ELEMENT], ["free play", PLAY]]) {
  test(`a bad attribute, once mended, has lost nothing of ${name}`, async ({ page, host }) => {
    await host.show(markup);
    await tile(page, 1, 1).click();
    await setAttributes(page, { theme: "sepia" });
    await expect(page.getByRole("alert")).toBeVisible();
    await setAttributes(page, { theme: "dark" });
    await expectCounters(page, "Moves 1");
  });
}

test("storage-key saves the game under that key alone", async ({ page, host }) => {
  await host.show('<lights-out mode="play" storage-key="puzzle-page"></lights-out>');
  await tile(page, 1, 1).click();
  await expectCounters(page, "Moves 1");
  const saved = await board(page);
  await page.reload();
  await expectBoard(page, saved);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["puzzle-page"]);
});

test("Share needs share-url, and links to it", async ({ page, host, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await host.show(PLAY);
  await expectPhase(page, "playing");
  await expect(control(page, "Share")).toHaveCount(0);
  await setAttributes(page, { "share-url": "games/lights/" });
  await control(page, "Share").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(`${host.site}#/play?`);
  expect(await copied()).toContain(`board=${ONE_PRESS}`);
});

test("theme follows the system unless it is set", async ({ page, host }) => {
  await host.show(ELEMENT);
  for (const [system, theme, expected] of [["dark", "auto", "dark"], ["dark", "light", "light"], ["light", "dark", "dark"], ["light", null, "light"]]) {
    await page.emulateMedia({ colorScheme: system });
    await setAttributes(page, { theme });
    await expect(game(page)).toHaveCSS("color-scheme", expected);
  }
});

test("each theming property reaches what it names", async ({ page, host }) => {
  const colours = { on: "rgb(1, 200, 3)", off: "rgb(4, 5, 66)", accent: "rgb(170, 8, 9)", surface: "rgb(250, 251, 252)", text: "rgb(13, 14, 15)" };
  const properties = Object.entries({ ...colours, radius: "3px" }).map(([name, value]) => `--lights-out-${name}: ${value}`);
  await host.show(`<div style="${properties.join(";")}">${PLAY}</div>`);
  const paint = (locator) =>
    locator.evaluate((element) => [null, "::before", "::after"].map((part) => getComputedStyle(element, part).background).join());
  expect(await paint(tile(page, 2, 2))).toContain(colours.on);
  expect(await paint(tile(page, 3, 3))).toContain(colours.off);
  const box = page.locator(".lights-out");
  await expect(box).toHaveCSS("background-color", colours.surface);
  await expect(box).toHaveCSS("color", colours.text);
  await expect(box).toHaveCSS("border-radius", "3px");
  await control(page, "Restart").focus();
  await expect(control(page, "Restart")).toHaveCSS("outline-color", colours.accent);
});

test("a puzzle with more states and its own switches is played from its attributes", async ({ page, host }) => {
  await host.show('<lights-out mode="play" states="6" board="233" switches="530-033-503"></lights-out>');
  await expectCounters(page, "Par 2");
  expect(await followHints(page)).toBe(2);
});
