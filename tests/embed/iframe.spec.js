// embed.html, framed by a page on another origin.
import { control, expect, expectBoard, expectCounters, expectPhase, settle, tile, winChallenge } from "../support.js";
import { ONE_PRESS, WON, test } from "./host.js";

const LISTEN = `<script>
  window.messages = [];
  addEventListener("message", ({ data, source }) => {
    messages.push(data);
    if (data.type === "lights-out:resize") source === frames[0] && (document.querySelector("iframe").height = data.height);
  });
</script>`;

async function frame({ page, host, site }, query = "", attributes = "") {
  await host.show(`<iframe title="Lights Out" src="${site}embed.html${query}" width="390" height="300" ${attributes}></iframe>`, { head: LISTEN });
  return page.frameLocator("iframe").first();
}

const messages = (page, name) => page.evaluate((type) => window.messages.filter((message) => message.type === type), `lights-out:${name}`);
const RESTART = { type: "lights-out:restart" };

for (const attributes of ["", 'sandbox="allow-scripts"']) {
  test(`an iframe ${attributes || "with no sandbox"} plays, posts its events and takes a restart`, async ({ page, host, site }) => {
    const game = await frame({ page, host, site }, "", attributes);
    await expect.poll(() => messages(page, "resize")).not.toEqual([]);
    await winChallenge(game);
    await control(game, "Hide game").click();
    await control(game, "Close spreadsheet").click();
    await expect.poll(() => messages(page, "boss")).toEqual([true, false].map((shown) => ({ type: "lights-out:boss", shown })));
    expect(await messages(page, "ready")).toEqual([{ type: "lights-out:ready", moves: 0, mistakes: 0, score: 0 }]);
    expect(await messages(page, "change")).toHaveLength(6);
    expect(await messages(page, "complete")).toEqual([{ type: "lights-out:complete", ...WON }]);
    await page.evaluate((message) => frames[0].postMessage(message, "*"), RESTART);
    await expectCounters(game, "Moves 0");
    for (const key of ["Space", "Space", "Space", "Space", "Space", "Enter", "Enter"]) await tile(game, 1, 1).press(key);
    await expect.poll(() => messages(page, "locked")).toEqual([{ type: "lights-out:locked", moves: 5, mistakes: 2, score: 0 }]);
  });
}

test("where a sandbox denies storage, a storage-key says so and the game plays on", async ({ page, host, site }) => {
  const game = await frame({ page, host, site }, `?mode=play&board=${ONE_PRESS}&storage-key=mine`, 'sandbox="allow-scripts"');
  await tile(game, 2, 2).press("Space");
  await expectPhase(game, "solved");
  await expect(game.getByRole("alert")).toContainText(/save/);
});

test("a restart is taken from the parent alone, and other messages are ignored", async ({ page, host, site }) => {
  const game = await frame({ page, host, site });
  await tile(game, 1, 1).press("Space");
  await game.locator("body").evaluate(() => {
    window.received = 0;
    addEventListener("message", () => (window.received += 1));
  });
  await page.evaluate(async (message) => {
    const sibling = document.body.appendChild(document.createElement("iframe"));
    sibling.srcdoc = `<script>parent.frames[0].postMessage(${JSON.stringify(message)}, "*")</script>`;
    await new Promise((resolve) => (sibling.onload = resolve));
    for (const other of [null, "lights-out:restart", { type: "restart" }]) frames[0].postMessage(other, "*");
  }, RESTART);
  await game.locator("body").evaluate((_, message) => postMessage(message, "*"), RESTART);
  await expect.poll(() => game.locator("body").evaluate(() => window.received)).toBe(5);
  await tile(game, 1, 1).press("Space");
  await expectCounters(game, "Moves 2");
});

test("the posted height fits the game, and shrinks as well as grows", async ({ page, host, site }) => {
  const game = await frame({ page, host, site });
  const spare = () => game.locator("lights-out").evaluate((element) => innerHeight - Math.ceil(element.getBoundingClientRect().height));
  const heights = async () => (await messages(page, "resize")).map(({ height }) => height);
  for (const count of [1, 2, 3]) {
    await expect.poll(heights).toHaveLength(count);
    await expect.poll(spare).toBe(0);
    if (count < 3) await control(game, "How to play").press("Enter");
  }
  const [closed, opened, closedAgain] = await heights();
  expect(opened).toBeGreaterThan(closed);
  expect(closedAgain).toBe(closed);
});

test("a frame far below the fold posts its height too", async ({ page, host, site }) => {
  await frame({ page, host, site }, "", 'sandbox="allow-scripts" style="margin-top: 5000px"');
  await expect.poll(async () => (await messages(page, "resize"))[0]?.height).toBeGreaterThan(500);
});

test("the element's attributes are taken from the query, and nothing else is", async ({ page, host, site }) => {
  const game = await frame({ page, host, site }, `?mode=play&board=${ONE_PRESS}&wrap&hidden&style=color:red&utm_source=mail`);
  await expectBoard(game, ONE_PRESS);
  expect(await game.locator("lights-out").evaluate((element) => element.getAttributeNames().sort())).toEqual(["board", "lang", "mode", "wrap"]);
});

for (const parameters of ["#mode=play&board=B", "#?mode=play&board=B", "?mode=solver&board=B#mode=play", "?mode=play&amp;board=B", "#mode=play&amp;amp;board=B", "?mode=play&#038;board=B"]) {
  test(`embed.html${parameters} opens that board in free play`, async ({ page }) => {
    await page.goto(`embed.html${parameters.replace("B", ONE_PRESS)}`);
    await expectBoard(page, ONE_PRESS);
    await expect(control(page, "Hint")).toBeVisible();
  });
}

test("a src that changes only after the # replaces the parameters", async ({ page, host, site }) => {
  const game = await frame({ page, host, site }, "#mode=play&level=3");
  await expect(control(game, "Hint")).toBeVisible();
  await page.locator("iframe").evaluate((element, src) => (element.src = src), `${site}embed.html#mode=play&board=${ONE_PRESS}`);
  await expectBoard(game, ONE_PRESS);
  expect(await messages(page, "error")).toEqual([]);
});

test("each change of mode is one change of height, and location.replace adds no history", async ({ page, host, site }) => {
  await frame({ page, host, site }, "", 'sandbox="allow-scripts"');
  const entries = await page.evaluate(() => history.length);
  for (const mode of ["", "daily", "solver", "journey", "challenge"]) {
    if (mode) await page.locator("iframe").evaluate((element, address) => element.contentWindow.location.replace(address), `${site}embed.html#mode=${mode}`);
    await expect.poll(() => messages(page, "resize"), mode).toHaveLength(1);
    await settle(page);
    expect(await page.evaluate(() => window.messages.splice(0).map(({ type }) => type)), mode).toEqual(["lights-out:ready", "lights-out:resize"]);
  }
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

for (const [query, outcome] of [["", "ready"], ["#mode=arcade", "error"]]) {
  test(`a host that missed ${outcome} and the height can ask for them again`, async ({ page, host, site }) => {
    await frame({ page, host, site }, query, 'sandbox="allow-scripts"');
    await expect.poll(() => messages(page, "resize")).toHaveLength(1);
    const missed = await page.evaluate(() => window.messages.splice(0));
    expect(missed.map(({ type }) => type)).toEqual([`lights-out:${outcome}`, "lights-out:resize"]);
    await page.evaluate(() => frames[0].postMessage({ type: "lights-out:repeat" }, "*"));
    await expect.poll(() => page.evaluate(() => window.messages)).toEqual(missed);
  });
}

test("a bad parameter is shown and posted", async ({ page, host, site }) => {
  const game = await frame({ page, host, site }, "?mode=arcade");
  const message = await game.getByRole("alert").textContent();
  await expect.poll(() => messages(page, "error")).toEqual([{ type: "lights-out:error", message }]);
});

test("the page has a title, a main landmark and a heading", async ({ page }) => {
  await page.goto("embed.html");
  await expect(page).toHaveTitle("Lights Out");
  await expect(page.getByRole("main").getByRole("heading", { level: 1 })).toHaveText("Lights Out");
});

test("Space and Down play nothing once the host has scrolled the board away", async ({ page, host, site }) => {
  const game = await frame({ page, host, site }, "", 'style="margin-bottom: 3000px"');
  await tile(game, 2, 2).click();
  await page.evaluate(() => scrollTo(0, 1500));
  await expect(game.locator(".board")).toHaveAttribute("data-unseen");
  for (const key of ["Space", "ArrowDown"]) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1500);
  await expectCounters(game, "Moves 1");
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await expectCounters(game, "Moves 2");
  await expect(tile(game, 2, 3)).toBeFocused();
});

test("a key that brings the board back without moving focus makes it playable at once", async ({ page, host, site }) => {
  const game = await frame({ page, host, site }, "", 'style="margin-bottom: 3000px"');
  await tile(game, 1, 1).click();
  await page.evaluate(() => scrollTo(0, 1500));
  await expect(game.locator(".board")).toHaveAttribute("data-unseen");
  // Both keys come in one task, so no frame falls between them.
  const isSpaceLeftToTheTile = await tile(game, 1, 1).evaluate((node) => {
    const send = (key) => node.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true, composed: true }));
    send("ArrowLeft");
    return send(" ");
  });
  expect(isSpaceLeftToTheTile).toBe(true);
});
