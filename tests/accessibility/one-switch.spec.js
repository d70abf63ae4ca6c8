// One switch gives a player one key, or one click, and nothing else.
import { ANSWER, FAULTS, board, control, expect, expectCounters, expectPhase, field, game, keys, lever, marked, message, open, result, tile } from "../support.js";
import { PUZZLES } from "../site/any-puzzle.js";
import { prepareScanning, switchPlayer } from "./one-switch.js";
import { openElement, openIframe, test } from "./states.js";

const LEVERS = PUZZLES["five levers wired to six lamps"].link;
const SOLVABLE = "rule=cross&board=110-101-011";

async function onSite(page, fragment, { press, settings } = {}) {
  await prepareScanning(page, settings);
  await open(page, fragment);
  const player = switchPlayer(page, page, press);
  await player.begin();
  return { scope: page, player };
}

/** An embed has no skip link, so One switch is the first stop in its Settings. */
async function turnOnIn(page, scope) {
  await control(scope, "Settings").press("Space");
  await field(scope, "Scanning speed").selectOption("Slowest");
  await expect(scope.getByRole("group", { name: "Settings" })).toBeFocused();
  await keys(page, "Tab Space");
  const player = switchPlayer(page, scope);
  await player.begin();
  return { scope, player };
}

async function inElement(page, attributes) {
  await prepareScanning(page, "");
  return turnOnIn(page, await openElement(page, attributes));
}

const PLACES = {
  "on the site": (page, { route, query = "" }) => onSite(page, `#/${route}?${query}`),
  "in an element": (page, { mode, query }) => inElement(page, { mode, ...Object.fromEntries(new URLSearchParams(query)) }),
};

async function winChallenge({ scope, player }) {
  await player.choose(...ANSWER.map(([row, column]) => tile(scope, row, column)), control(scope, "Check board"));
  await expectCounters(scope, "Moves 5", "Mistakes 0 of 2", "Score 1,000");
}

async function followRings({ scope, player }) {
  await expect(marked(scope, "press").first()).toBeVisible();
  for (let left = await marked(scope, "press").count(); left > 0; left -= 1) {
    await player.choose(marked(scope, "press").first());
    await expect(marked(scope, "press")).toHaveCount(left - 1);
  }
}

for (const [place, arrive] of Object.entries(PLACES)) {
  test.describe(`one key alone, ${place},`, () => {
    test("wins the challenge, and plays again", async ({ page }) => {
      const { scope, player } = await arrive(page, { route: "", mode: "challenge" });
      await winChallenge({ scope, player });
      await player.choose(control(scope, "Restart"), tile(scope, 4, 4));
      await expectCounters(scope, "Moves 1");
    });

    for (const [name, puzzle] of Object.entries({ "a daily": { route: "daily", mode: "daily" }, "a lever puzzle": { route: "play", mode: "play", query: LEVERS } })) {
      test(`wins ${name}`, async ({ page }) => {
        const { scope, player } = await arrive(page, puzzle);
        await player.choose(control(scope, "Show solution"));
        await followRings({ scope, player });
        await expect(result(scope)).toBeVisible();
        await player.choose(control(scope, "Restart"));
        await expectPhase(scope, "playing");
      });
    }

    test("follows an answer in the solver", async ({ page }) => {
      const { scope, player } = await arrive(page, { route: "solve", mode: "solver", query: SOLVABLE });
      await player.choose(control(scope, "Next step"));
      await expect(message(scope)).toContainText("Step 1 of");
      await expect(player.spoken).toHaveText("Next step");
      await player.choose(scope.getByRole("checkbox").first());
      await expect(player.spoken).toHaveText(/^Row \d, column \d.*: off$/);
      await followRings({ scope, player });
      await expect(message(scope)).toContainText("Solved.");
    });

    test("hides the game, brings it back, and turns scanning off", async ({ page }) => {
      const { scope, player } = await arrive(page, { route: "", mode: "challenge" });
      await player.choose(control(scope, "Hide game"), control(scope, "Close spreadsheet"), control(scope, "Settings"), field(scope, "One switch"));
      await expect(field(scope, "One switch")).not.toBeChecked();
      await player.wait();
      await expect(player.highlighted).toHaveCount(0);
      await expect(player.spoken).toBeEmpty();
      await expect(field(scope, "One switch")).toBeFocused();
      await keys(page, "Escape");
      await tile(scope, 2, 2).click();
      await expectCounters(scope, "Moves 1");
    });
  });
}

test("Enter alone wins the challenge in the iframe", async ({ page }) => {
  await prepareScanning(page, "");
  const { scope } = await turnOnIn(page, await openIframe(page));
  await winChallenge({ scope, player: switchPlayer(page, scope, () => page.keyboard.press("Enter")) });
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  for (const pointer of ["mouse.click", "touchscreen.tap"]) {
    test(`a ${pointer} anywhere chooses, and presses nothing that is under it`, async ({ page }) => {
      const [device, method] = pointer.split(".");
      await winChallenge(await onSite(page, "", { press: () => page[device][method](330, 440) }));
    });
  }
});

test("it is the stop after the skip link, and lasts", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Skip to the game" }).focus();
  await keys(page, "Tab");
  await expect(control(page, "One switch")).toBeInViewport();
  await keys(page, "Space");
  await expect(control(page, "One switch")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(page.locator("[data-scan]")).toHaveCount(4);
});

test("each step is spoken: the rows, the controls, the panels and the navigation, until it rests", async ({ page }) => {
  const { player } = await onSite(page, "");
  const round = ["Row 1", "Row 2", "Row 3", "Row 4", "Press selected, Check board, Restart", "Daily puzzle, Journey, Free play", "Hide game, Settings", "Challenge to Guide"];
  const said = await player.listen(3 * (round.length + 3));
  expect(said.slice(0, round.length)).toEqual(round);
  expect(said.filter((step) => step === "Row 1")).toHaveLength(3);
  expect(said.at(-1)).toBe("Resting. Press to go on");
  await expect(player.highlighted).toHaveCount(0);
  await player.press();
  await expect(player.spoken).toHaveText("Row 1");
  await expectCounters(page, "Moves 0");
});

test("a wrong row is left at once, and a tile shows what it would flip", async ({ page }) => {
  const { player } = await onSite(page, "");
  await player.press();
  await expect(player.spoken).toHaveText("Go back");
  await player.press();
  await expect(player.spoken).toHaveText("Row 1");
  await player.listen(1);
  await player.press();
  await expect(player.spoken).toHaveText("Go back");
  expect(await player.listen(2)).toEqual(["Go back", "Row 2, column 1, Off", "Row 2, column 2, On"]);
  await expect(page.locator(".tile.aimed")).toHaveCount(5);
  await expectCounters(page, "Moves 0");
});

test("it follows a link, chooses from a list, and sets its own speed", async ({ page }) => {
  const { player } = await onSite(page, "");
  await player.choose(page.getByRole("link", { name: "Play", exact: true }));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cross 5×5");
  await player.choose(field(page, "Rows"));
  await expect(player.spoken).toHaveText("Go back");
  expect((await player.listen(2)).at(-1)).toBe("Rows: 4");
  await player.press();
  await expect.poll(async () => (await board(page)).split("-")).toHaveLength(4);

  await player.choose(control(page, "Settings"), field(page, "Scanning speed"));
  await expect(player.spoken).toHaveText("Go back");
  expect((await player.listen(2)).at(-1)).toBe("Scanning speed: Slow");
  await player.press();
  await expect(field(page, "Scanning speed")).toHaveValue("3000");
  await player.choose(control(page, "Settings"));
  await expect(player.spoken).toHaveText("Row 1");
  await page.clock.runFor(3 * 3000);
  await expect(player.spoken).toHaveText("Row 3");
});

test("with Ignore repeats, a second choice counts after 300 ms", async ({ page }) => {
  const { player } = await onSite(page, "", { settings: "one-switch=1&ignore-repeats=1" });
  const pressAt = async (seconds) => {
    const session = await page.context().newCDPSession(page);
    for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, key: " ", code: "Space", timestamp: start + seconds });
  };
  const start = Date.now() / 1000;
  await pressAt(0);
  await pressAt(0.25);
  expect(await player.listen(1)).toEqual(["Go back", "Row 1, column 1, Off, selected"]);
  await pressAt(0.35);
  await expectCounters(page, "Moves 1");
});

test("an embed rests while its host has focus, and keeps the switch from it otherwise", async ({ page }) => {
  const { scope, player } = await inElement(page, { mode: "play", ...Object.fromEntries(new URLSearchParams(LEVERS)) });
  await page.evaluate(() => ["keydown", "keyup"].forEach((name) => addEventListener(name, () => (window.heard = true))));
  await player.choose(lever(scope, 2));
  await expectCounters(scope, "Moves 1");
  expect(await page.evaluate(() => window.heard)).toBeUndefined();
  await expect(player.highlighted.first()).toBeAttached();
  await page.getByRole("heading").first().click();
  await player.wait();
  await expect(player.spoken).toHaveText("Resting. Press to go on");
  await game(scope).click();
  await player.choose(lever(scope, 1));
  await expectCounters(scope, "Moves 2");
});

test("the spreadsheet over a host's whole page closes at the next use of the switch", async ({ page }) => {
  const { scope, player } = await inElement(page, { boss: "page" });
  await player.choose(control(scope, "Hide game"));
  await expect(control(page, "Close spreadsheet")).toBeFocused();
  await player.wait();
  await player.press();
  await player.choose(tile(scope, 1, 1));
  await expectCounters(scope, "Moves 1");
});

test("after a crash, a click reaches Try again", async ({ page }) => {
  const { player } = await onSite(page, "");
  await page.evaluate(FAULTS["a panic"]);
  await page.keyboard.press("ArrowRight");
  await control(page, "Try again").click();
  await expect(player.spoken).toHaveText("Space or a tap chooses");
});
