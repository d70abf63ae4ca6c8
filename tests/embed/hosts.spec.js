// The pages and servers that the element has to live with.
import { build } from "esbuild";

import { control, expect, expectCounters, expectPhase, keys, marked, settle, tile, winChallenge } from "../support.js";
import { FOLDER, SCRIPT, STRICT, WON, expectHeard, heard, setAttributes, test } from "./host.js";

const ELEMENT = "<lights-out></lights-out>";

test("three instances have their own state and keys, and download each module once", async ({ page, host }) => {
  host.headers = { "cache-control": "no-store" };
  await host.show('<lights-out id="a"></lights-out><lights-out id="b"></lights-out><lights-out id="c" mode="play"></lights-out>');
  const [a, b, c] = ["#a", "#b", "#c"].map((id) => page.locator(id));
  await winChallenge(a);
  await tile(b, 1, 1).click();
  await keys(page, "ArrowRight Space Escape Escape");
  await expect(b.getByRole("table")).toBeVisible();
  await expect(page.getByRole("table")).toHaveCount(1);
  await keys(page, "Escape Escape");
  await expectCounters(a, "Moves 5", "Score 1,000");
  await expectCounters(b, "Moves 2", "Score 0");
  await expectCounters(c, "Moves 0");
  await expect(marked(c, "selected")).toHaveAccessibleName(/^Row 1, column 1,/);
  expect(await page.evaluate(() => window.heard.filter(({ name }) => name === "complete").map(({ id }) => id))).toEqual(["a"]);
  expect(host.modules().sort()).toEqual(["challenge", "full"]);
});

test("a move keeps the game", async ({ page, host }) => {
  await host.show(`${ELEMENT}<aside></aside>`);
  await tile(page, 1, 1).click();
  await page.locator("lights-out").evaluate(async (element) => {
    for (let move = 0; move < 200; move += 1) {
      element.remove();
      await Promise.resolve();
      document.querySelector(move % 2 ? "aside" : "body").append(element);
    }
  });
  await settle(page);
  await tile(page.locator("aside"), 1, 2).click();
  await keys(page, "Space");
  await expectCounters(page, "Moves 3");
  expect(await heard(page, "ready")).toHaveLength(1);
});

test("an element removed and put back while it loads starts once", async ({ page, host }) => {
  const release = host.hold(/\.wasm$/);
  await host.show(`${ELEMENT}${ELEMENT}`);
  const elements = await page.evaluateHandle(() => [...document.querySelectorAll("lights-out")]);
  await elements.evaluate((all) => all.forEach((element) => element.remove()));
  await expect.poll(() => elements.evaluate((all) => all.map((element) => element.shadowRoot.childElementCount))).toEqual([0, 0]);
  await elements.evaluate(([first]) => document.body.append(first));
  release();
  await winChallenge(page);
  expect(await heard(page, "ready")).toHaveLength(1);
  expect(await elements.evaluate(([, second]) => second.shadowRoot.childElementCount)).toBe(0);
});

/** Runs before the page's scripts, and keeps each module's memory where the test can see it. */
function exposeMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parameters) => {
    const instance = await instantiate(...parameters);
    (window.memories ??= []).push(instance.exports.memory);
    return instance;
  };
}

/** Adds, plays and removes an element of each mode in turn. Every other round reuses one element. */
async function churn(rounds) {
  const until = async (done) => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (!done());
  };
  window.reused ??= document.createElement("lights-out");
  for (let round = 0; round < rounds; round += 1) {
    const element = round % 2 ? window.reused : document.createElement("lights-out");
    element.setAttribute("mode", ["challenge", "play", "daily", "solver", "challenge"][round % 5]);
    // The solver opens on a board only if it is given a shape.
    if (element.getAttribute("mode") === "solver") element.setAttribute("size", "5x5");
    else element.removeAttribute("size");
    await new Promise((resolve) => {
      element.addEventListener("lights-out:ready", resolve, { once: true });
      document.body.append(element);
    });
    await until(() => element.shadowRoot.querySelector(".tile"));
    element.shadowRoot.querySelector(".tile").click();
    element.remove();
    await until(() => element.shadowRoot.childElementCount === 0);
  }
  window.heard.length = 0;
}

test("200 removals leak no listener or node, and memory levels off", async ({ page, host, context }) => {
  test.slow();
  await page.addInitScript(exposeMemory);
  await host.show("");
  const browser = await context.newCDPSession(page);
  const measure = async (rounds) => {
    await page.evaluate(churn, rounds);
    for (let pass = 0; pass < 3; pass += 1) {
      await settle(page);
      await browser.send("HeapProfiler.collectGarbage");
    }
    const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
    const { usedSize } = await browser.send("Runtime.getHeapUsage");
    return { nodes, listeners: jsEventListeners, heap: usedSize, wasm: await page.evaluate(() => window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0)) };
  };
  const warm = await measure(100);
  const after = await measure(200);
  expect(after.listeners).toBe(warm.listeners);
  expect(after.nodes).toBe(warm.nodes);
  // One game takes far more than 1/200 of either allowance, which is one wasm page and room for compiled code.
  expect(after.wasm - warm.wasm).toBeLessThanOrEqual(65_536);
  expect(after.heap - warm.heap).toBeLessThan(200_000);
});

const REACT_APP = `
  import { StrictMode, useState } from "react";
  import { createRoot } from "react-dom/client";

  function App() {
    const [moves, setMoves] = useState(0);
    const [score, setScore] = useState(0);
    const game = (
      <lights-out key="game" theme={moves % 2 ? "dark" : "light"}
        onlights-out:change={(event) => setMoves(event.detail.moves)}
        onlights-out:complete={(event) => setScore(event.detail.score)} />
    );
    const parts = [<h1 key="title">{moves} moves, {score} points</h1>, game, <p key={moves}>New each time</p>];
    return moves % 2 ? parts.reverse() : parts;
  }
  createRoot(document.getElementById("app")).render(<StrictMode><App /></StrictMode>);
`;

test("React re-renders and reorders around the game, which is kept, and its events arrive", async ({ page, host }) => {
  const { outputFiles } = await build({ stdin: { contents: REACT_APP, loader: "jsx", resolveDir: "." }, jsx: "automatic", bundle: true, write: false });
  host.files["/app.js"] = outputFiles[0].text;
  await host.show('<div id="app"></div><script type="module" src="/app.js"></script>');
  await winChallenge(page);
  await expect(page.getByRole("heading")).toHaveText("5 moves, 1000 points");
  expect(await heard(page, "ready")).toHaveLength(1);
});

const AGGRESSIVE = `<style>
  html { font-size: 5px }
  * { color: red !important; font: italic 900 31px/3 serif !important; letter-spacing: 4px !important; word-spacing: 9px !important;
    text-transform: uppercase !important; text-align: right !important; text-indent: 20px !important; text-shadow: 2px 2px lime !important;
    white-space: pre !important; box-sizing: content-box !important; list-style: square inside !important; accent-color: red;
    --surface: red; --text: red; --on: red; --off: red; --radius: 50%; --accent: red; --room: 9px; --wide-room: 9px; --target: 0; --columns: 1 }
  div, p, span, button, svg, summary, label, input, .tile, .game, .lights-out { display: inline !important; padding: 30px !important; background: red !important }
</style>`;

const HOSTILE_PAGE = { head: SCRIPT + AGGRESSIVE, root: 'lang="ar" dir="rtl"' };

async function showAtRest({ page, host }, mode, options) {
  await host.show(`<style>body { margin: 0 }</style><lights-out mode="${mode}"${mode === "solver" ? " board=010-111-010" : ""}></lights-out>`, options);
  await expect(tile(page, 1, 1)).toBeVisible();
  if (mode === "solver") await expect(page.getByRole("region", { name: "Solution" })).toBeVisible();
  await settle(page);
}

const picture = (page) => page.locator("lights-out").screenshot({ animations: "disabled" });

for (const [mode, width] of [["challenge", 280], ["challenge", 1000], ["solver", 280]]) {
  test(`aggressive CSS on a right-to-left page changes no pixel of the ${mode} at ${width} px`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 2000 });
    await showAtRest({ page, host }, mode);
    const plain = await picture(page);
    await showAtRest({ page, host }, mode, HOSTILE_PAGE);
    expect(plain.equals(await picture(page)), "the pictures are the same").toBe(true);

    // One of the host's styles is let in, which moves nothing, to show that the pictures would tell.
    await page.locator(".lights-out").evaluate((box) => (box.style.textShadow = "inherit"));
    expect(plain.equals(await picture(page)), "the pictures are the same despite a leak").toBe(false);
  });
}

test("on a right-to-left page the arrows move as drawn", async ({ page, host }) => {
  await host.show(ELEMENT, { root: 'lang="he" dir="rtl"' });
  await tile(page, 2, 2).click();
  for (const [key, axis, sign] of [["ArrowRight", "x", 1], ["ArrowDown", "y", 1], ["ArrowLeft", "x", -1], ["ArrowUp", "y", -1]]) {
    const place = async () => (await marked(page, "selected").boundingBox())[axis];
    const before = await place();
    await keys(page, key);
    await expect.poll(async () => ((await place()) - before) * sign).toBeGreaterThan(40);
  }
});

for (const mode of ["challenge", "play", "daily", "solver"]) {
  test(`${mode} fits a 280 px column`, async ({ page, host }) => {
    await host.show(`<div id="column" style="width: 280px; overflow: auto"><lights-out mode="${mode}" size="5x5" share-url="/"></lights-out></div>`);
    await page.getByText("How to", { exact: false }).first().click();
    expect(await page.locator("#column").evaluate((column) => column.scrollWidth)).toBe(280);
    const [column, last] = await Promise.all([page.locator("#column"), page.getByRole("gridcell").last()].map((part) => part.boundingBox()));
    if (mode !== "daily") expect(last.x + last.width, "the whole board shows").toBeLessThanOrEqual(column.x + column.width - 12);
    expect((await tile(page, 1, 1).boundingBox()).width).toBeGreaterThanOrEqual(mode === "daily" ? 24 : 44);
  });
}

for (const layout of ["display: flex", "display: grid; justify-items: center", "float: left"]) {
  test(`the game has a width of its own inside "${layout}"`, async ({ page, host }) => {
    await host.show(`<div style="${layout}">${ELEMENT}</div>`);
    await expectPhase(page, "playing");
    expect((await page.locator("lights-out").boundingBox()).width).toBeGreaterThanOrEqual(280);
  });
}

test("hidden hides the element, whatever display the host gave it", async ({ page, host }) => {
  await host.show('<lights-out style="display: block" hidden></lights-out>');
  await expectPhase(page, "playing");
  await expect(page.locator("lights-out")).toBeHidden();
});

test("the script works from another origin", async ({ page, host, site }) => {
  await host.show(ELEMENT, { head: `<script type="module" src="${site}lights-out.js"></script>` });
  await winChallenge(page);
  await expectHeard(page, "complete", [WON]);
  expect(host.count(/\.(js|wasm)$/)).toBe(0);
});

test("the script may be included twice, under two addresses", async ({ page, host }) => {
  host.headers = { "cache-control": "no-store" };
  await host.show(ELEMENT, { head: `${SCRIPT}${SCRIPT}<script type="module" src="${FOLDER}lights-out.js?v=2"></script>` });
  await winChallenge(page);
  await expectHeard(page, "complete", [WON]);
  expect([host.count(/lights-out\.js$/), host.count(/\.wasm$/)]).toEqual([2, 1]);
});

const ENTRIES = {
  element: (page, host) => host.show(ELEMENT),
  iframe: (page, host) => page.goto(`${host.site}embed.html`),
  site: (page, host) => page.goto(host.site),
};

/** The screens after the challenge, each with something that the one before it lacks. An embed has only those with a mode. */
const SCREENS = [
  { route: "play", mode: "play", sign: (page) => control(page, "New puzzle") },
  { route: "daily", mode: "daily", sign: (page) => page.getByText("Past puzzles") },
  { route: "levels", sign: (page) => control(page, "Erase progress") },
  { route: "guide", sign: (page) => page.getByRole("table").first() },
  { route: "solve", mode: "solver", sign: (page) => control(page, "Hexagon") },
  { route: "make", sign: (page) => control(page, "Send as a puzzle") },
];

for (const [entry, visit] of Object.entries(ENTRIES)) {
  test(`the ${entry} breaks no rule of a strict Content Security Policy`, async ({ page, host }) => {
    host.headers = STRICT;
    await visit(page, host);
    await expectPhase(page, "playing");
    await winChallenge(page);
    await expectPhase(page, "solved");
    expect((await tile(page, 1, 1).boundingBox()).height).toBeGreaterThan(60);
    await control(page, "Hide game").click();
    await control(page, "Close spreadsheet").click();
    for (const { route, mode, sign } of SCREENS) {
      if (entry === "site") await page.goto(`${host.site}#/${route}`);
      else if (mode) await setAttributes(page, { mode });
      else continue;
      await expect(sign(page)).toBeVisible();
    }
    // Violations are reported in order. So this one shows that the policy is in force, and that none came before.
    await page.evaluate(() => document.body.append(Object.assign(new Image(), { src: "data:," })));
    await expect.poll(() => page.evaluate(() => window.violations)).toEqual(["img-src data"]);
  });

  test(`the ${entry} loads from a server that sends the wrong type for wasm`, async ({ page, host }) => {
    host.intercept = (path, { body }) => (path.endsWith(".wasm") ? { body, headers: { "content-type": "text/plain", "x-content-type-options": "nosniff" } } : undefined);
    await visit(page, host);
    await expectPhase(page, "playing");
    expect(host.count(/\.wasm$/)).toBe(1);
  });
}
