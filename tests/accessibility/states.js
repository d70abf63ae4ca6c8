// Every screen and state that the audit covers, and how to reach each as a player would.
import { ANSWER, FAULTS, control, expect, expectPhase, field, fillStorage, followHints, game, marked, open, result, seedDailies, setSwitch, settle, test as base, tile, winChallenge } from "../support.js";
import { PUZZLES } from "../site/any-puzzle.js";

export { settle };

const sessions = new WeakMap();

/** Sends a DevTools command. Each page keeps one session, because a setting lasts only as long as the session that made it. */
export async function devtools(page, method, parameters) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  await (await sessions.get(page)).send(method, parameters);
}

/** The shared `test`, with probes.js in every frame and fast animations. */
export const test = base.extend({
  page: async ({ page }, use) => {
    await page.addInitScript({ path: "tests/accessibility/probes.js" });
    // Measurements wait for animations to end, and the longest lasts over four seconds at normal speed.
    await devtools(page, "Animation.enable");
    await devtools(page, "Animation.setPlaybackRate", { playbackRate: 100 });
    await use(page);
  },
});

export const KISHI = "#/play?rule=kishi&board=0110-1001-0000-1111";
export const UNSOLVABLE = "#/solve?board=10000-00000-00000-00000-00000";

/** A board with every light on, in link notation. Under the cross rule it can always be solved. */
export const allOn = (columns, rows) => Array(rows).fill("1".repeat(columns)).join("-");

/** Opens a page of the hosts folder as if the site served it. */
export async function openHost(page, file) {
  await page.route(`**/hosts/${file}`, (route) => route.fulfill({ path: `tests/accessibility/hosts/${file}` }));
  await page.goto(`hosts/${file}`);
}

/** Opens the element on a host page, with these attributes, and returns it. */
export async function openElement(page, attributes = {}) {
  await openHost(page, "element.html");
  const element = page.locator("lights-out");
  await element.evaluate((node, attributes) => Object.entries(attributes).forEach((pair) => node.setAttribute(...pair)), attributes);
  await expect(element.locator(".stage")).toBeVisible();
  return element;
}

export async function openIframe(page) {
  await openHost(page, "iframe.html");
  const frame = page.frameLocator("iframe");
  await expect(game(frame)).toBeVisible();
  return frame;
}

async function click(scope, ...names) {
  for (const name of names) await control(scope, name).click();
}

async function checkWrongly(page, times) {
  await open(page);
  for (const [row, column] of ANSWER) await tile(page, row + 2, column).click();
  await click(page, ...Array(times).fill("Check board"));
}

async function win(page, fragment) {
  await open(page, fragment);
  await followHints(page);
  await expectPhase(page, "solved");
}

/** Presses these tiles of a board that one chase does not clear. */
async function playTiles(page, numbers) {
  await open(page, "#/play?board=001-110-000");
  for (const number of numbers) await page.locator(".tile").nth(number).click();
}

/** Loads the daily puzzle afresh, at noon on this day of March 2026. */
export async function openDaily(page, day, query = "") {
  await page.clock.setFixedTime(new Date(2026, 2, day, 12));
  await page.goto("about:blank");
  await open(page, `#/daily${query}`);
}

async function paste(page, text) {
  await open(page, "#/solve");
  await field(page, "Board text").fill(text);
  await expect(page.getByRole("alert")).toBeVisible();
}

async function enter(page, name, ...controls) {
  await open(page, "#/solve");
  for (const target of PUZZLES[name].taps(page)) await target.click();
  await click(page, ...controls);
  await expect(page).toHaveURL(new RegExp(`${PUZZLES[name].link}$`));
}

/**
 * To audit a new state, add an entry here. End it with an assertion that only that state meets,
 * so that a step that goes wrong cannot leave some other state to be audited.
 */
export const STATES = {
  async "challenge, start"(page) {
    await open(page);
    await page.getByText("Spoiler").click();
    await expectPhase(page, "playing");
  },
  async "challenge, mistake"(page) {
    await checkWrongly(page, 1);
    await expect(page.getByRole("status")).toContainText("one mistake");
  },
  async "challenge, solved"(page) {
    await open(page);
    await winChallenge(page);
    await expectPhase(page, "solved");
  },
  async "challenge, locked"(page) {
    await checkWrongly(page, 2);
    await expectPhase(page, "locked");
  },
  async settings(page) {
    await open(page);
    await click(page, "Settings");
    await expect(field(page, "Sound")).toBeVisible();
  },
  async "challenge, a readout"(page) {
    await open(page);
    await click(page, "Settings", "Read what it flips");
    await expect(page.getByRole("status")).toContainText("would change");
  },
  async "challenge, a tap to confirm"(page) {
    await open(page);
    await setSwitch(page, "Confirm presses");
    await tile(page, 2, 2).click();
    await expect(page.locator(".summary")).toContainText("Tap it again");
  },
  async "challenge, scanning"(page) {
    // The highlight stays where it is, as the audit takes longer than a step.
    await page.addInitScript(() => {
      localStorage["lights-out:settings"] = "one-switch=1&scan-step=500";
      const { setTimeout } = window;
      window.setTimeout = (call, delay, ...rest) => (delay === 1000 ? 0 : setTimeout(call, delay, ...rest));
    });
    await open(page);
    await expect(page.locator("[data-scan]")).toHaveCount(4);
  },
  async "play, a restart undone"(page) {
    await playTiles(page, [0]);
    await click(page, "Restart", "Undo");
    await expect(page.getByRole("status")).toContainText("Restart undone");
  },
  async "challenge, daily waiting"(page) {
    await win(page, "#/play?level=1");
    await page.getByRole("link", { name: "Challenge" }).click();
    await expect(page.getByText("Today’s is waiting")).toBeVisible();
  },
  async "boss screen"(page) {
    await open(page);
    await click(page, "Hide game");
    await expect(page.getByRole("table")).toBeVisible();
  },
  async "play, hint and solution"(page) {
    await open(page, KISHI);
    await click(page, "How to play");
    await click(page, "Show solution", "Hint");
    await expect(marked(page, "hint")).toBeVisible();
  },
  async "play, win and share"(page) {
    await win(page, "#/play?rule=cross&size=5x5&level=1");
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await click(page, "Share");
    await expect(field(page, "Link to this puzzle")).toBeVisible();
  },
  async "play, perfect win"(page) {
    await open(page, "#/play?rule=kishi&board=0111-1101-1011-1111");
    await tile(page, 1, 1).click();
    await expect(result(page)).toContainText("Perfect");
  },
  async "play, large board"(page) {
    await open(page, `#/play?board=${allOn(13, 13)}`);
    await click(page, "Show solution", "Settings", "Read board");
    await expect(page.getByRole("status")).toContainText("Row 13");
  },
  async "play, saving notice"(page) {
    await page.addInitScript(fillStorage);
    await open(page, KISHI);
    await expect(control(page, "Dismiss")).toBeVisible();
  },
  async "daily puzzle"(page) {
    await openDaily(page, 14);
    await expect(page.getByText("Daily 73", { exact: true })).toBeVisible();
  },
  async "daily, result and calendar"(page) {
    await openDaily(page, 14, "?date=2026-03-11");
    await followHints(page);
    await openDaily(page, 14);
    await followHints(page);
    await page.getByText("Past puzzles").click();
    await expect(result(page)).toContainText("Days won 2");
  },
  async "daily, yesterday's on offer"(page) {
    await openDaily(page, 13);
    await click(page, "Press selected");
    await openDaily(page, 14);
    await expect(page.getByRole("link", { name: "Finish yesterday’s" })).toBeVisible();
  },
  async "daily, a streak to keep safe"(page) {
    await seedDailies(page, [8, 9, 10, 11, 12, 13].map((day) => `2026-03-${`${day}`.padStart(2, "0")}`));
    await openDaily(page, 14);
    await followHints(page);
    await expect(control(result(page), "Export progress")).toBeVisible();
  },
  async "levels, data set aside"(page) {
    await page.addInitScript(() => localStorage.setItem("lights-out", "{broken"));
    await open(page, "#/levels");
    await expect(page.getByText("could not be read")).toBeVisible();
  },
  async "journey, map with a warning"(page) {
    await page.addInitScript(() => localStorage.setItem("lights-out", '{"version":7}'));
    await open(page, "#/journey");
    await expect(page.getByRole("alert")).toContainText("newer version");
  },
  async "daily, future date"(page) {
    await openDaily(page, 14, "?date=2026-03-17");
    await expect(page.getByRole("alert")).toContainText("not out yet");
  },
  async levels(page) {
    await win(page, "#/play?rule=cross&size=5x5&level=1");
    await click(page, "Next level", "Press selected");
    await page.getByRole("link", { name: "Levels" }).click();
    await click(page, "Erase progress");
    await expect(page.getByRole("link", { name: /^Level 1 .*helped/ })).toBeVisible();
    await expect(page.getByRole("link", { name: /^Level 2: / }).locator("svg")).toBeVisible();
  },
  async "journey, map"(page) {
    await win(page, "#/journey?level=1");
    await page.getByRole("link", { name: "All chapters" }).click();
    await expect(page.getByText("Chapter 1, puzzle 2")).toBeVisible();
  },
  async "journey, chapter complete"(page) {
    const results = [2, 3, 4, 5, 6, 7, 8, 9, 10].map((level) => ({ puzzle: `journey=${level}`, moves: 9, par: 5, stars: 1, helped: false }));
    const saves = JSON.stringify({ version: 2, current: "", games: [], picker: "", tab_tiles: false, results });
    await page.addInitScript((saves) => localStorage.setItem("lights-out", saves), saves);
    await win(page, "#/journey?level=1");
    await expect(result(page)).toContainText("Next: The chase");
  },
  async "making a puzzle"(page) {
    await open(page, "#/make");
    await click(page, "Send as a puzzle");
    await expect(page.getByRole("alert")).toContainText("already solved");
  },
  async guide(page) {
    await open(page, "#/guide");
    await expect(page.getByRole("table")).toHaveCount(3);
  },
  async "solver, shape"(page) {
    await open(page, "solver.html");
    await expect(field(page, "Columns")).toBeVisible();
  },
  async "solver, rule and direction"(page) {
    await open(page, "#/solve?states=3");
    await click(page, "Presses");
    await expect(page.getByText("Which way do they turn?")).toBeVisible();
  },
  async "solver, teaching dials"(page) {
    await open(page, "#/solve?states=4&board=1203&wiring=1300-0110-0011-2001");
    await click(page, "Presses", "Teach each switch");
    await expect(tile(page, 1, 2)).toHaveText("−1");
  },
  async "solver, bad wiring text"(page) {
    await open(page, "#/solve?switches=10-01&board=00");
    await click(page, "Presses");
    await field(page, "Wiring text").fill("1: 9");
    await expect(page.getByRole("alert")).toContainText("light 9");
  },
  async "solver, levers that are not taught"(page) {
    await open(page, "#/solve");
    await page.evaluate(fillStorage);
    await click(page, "Levers", "Answer");
    await expect(control(page, "Go on teaching")).toBeVisible();
    await expect(page.getByRole("alert")).toContainText("not saving");
  },
  async "solver, it did not work"(page) {
    await open(page, "#/solve?board=010-111-010");
    await click(page, "It didn’t work", "Clear board");
    await expect(page.getByText("The direction, if pieces turn.")).toBeVisible();
  },
  async "solver, solved"(page) {
    await open(page, `#/solve?board=${allOn(5, 5)}`);
    await click(page, "Next step");
    await expect(marked(page, "press")).toHaveCount(14);
  },
  async "solver, unsolvable"(page) {
    await open(page, UNSOLVABLE);
    await expect(marked(page, "proof").first()).toBeVisible();
  },
  async "solver, missing tiles"(page) {
    await open(page, "#/solve?board=_11_-1111-1001-_11_");
    await expect(marked(page, "O")).toHaveCount(12);
  },
  "solver, ring": (page) => enter(page, "a ring of eight", "Answer"),
  "solver, dials": (page) => enter(page, "four cubes of four states", "Answer"),
  "solver, teaching levers": (page) => enter(page, "five levers wired to six lamps", "Presses", "Switch 2 changes lights 2, 3, 6"),
  "solver, drawing a goal": (page) => enter(page, "a target picture"),
  "solver, hexagon with its gaps": (page) => enter(page, "a hexagon", "Shape", "Missing tiles"),
  async "solver, drawing a pattern"(page) {
    await open(page, "#/solve?states=3");
    await click(page, "Presses", "Draw a pattern");
    await expect(marked(page, "chosen")).toBeVisible();
  },
  async "play, nine states and a target"(page) {
    await open(page, "#/play?states=9&board=012-345-678&target=000-080-000");
    await click(page, "Show solution", "Hint");
    await expect(marked(page, "needs")).toHaveCount(8);
  },
  async "play, levers"(page) {
    await open(page, `#/play?${PUZZLES["five levers wired to six lamps"].link}`);
    await click(page, "Hint");
    await expect(marked(page, "hint")).toBeVisible();
  },
  async "play, a picture with marks and a preview"(page) {
    await open(page, "#/journey?level=45");
    await setSwitch(page, "Mark my presses");
    await tile(page, 1, 1).click();
    await expect(marked(page, "marked")).toHaveCount(1);
  },
  async "play, a finished picture"(page) {
    await win(page, "#/journey?level=41");
    await expect(result(page)).toContainText("A funnel");
  },
  async "play, a reason with options"(page) {
    await open(page, "#/play?rule=tacoyaki&board=11001-11110-11100-01010-11101");
    await click(page, "Hint");
    await expect(marked(page, "option")).toBeVisible();
  },
  async "play, a lesson on offer"(page) {
    await playTiles(page, [5, 6, 8]);
    await expect(page.getByRole("link", { name: "Learn the first row" })).toBeVisible();
  },
  async "play, review"(page) {
    await playTiles(page, [5, 6, 8, 0, 1, 5, 6, 8]);
    await click(page, "Review");
    await expect(page.getByRole("region", { name: "Review" })).toContainText("two chases");
  },
  async "play, par watched"(page) {
    await playTiles(page, [4, 4, 0, 1]);
    await click(page, "Review", "Watch par");
    await expect(page.getByRole("status")).toContainText("That wins");
  },
  async "daily, practice"(page) {
    await openDaily(page, 12);
    await click(page, "Try a practice first");
    await expect(control(page, "On to the daily")).toBeVisible();
  },
  async "play, hexagons"(page) {
    await open(page, "#/journey?level=76");
    await expect(marked(page, "O")).toHaveCount(15);
  },
  async "play, wired dials"(page) {
    await open(page, "#/play?states=4&board=1203&wiring=1300-0110-0011-2001&face=arrows");
    await expect(page.locator(".map")).toHaveCount(4);
  },
  "solver, bad input": (page) => paste(page, "101\n01\n110"),
  "solver, ambiguous input": (page) => paste(page, "101101101101"),
  async "bad link"(page) {
    await open(page, "#/play?rule=chess");
    await expect(page.getByRole("alert")).toContainText("chess");
  },
  async statement(page) {
    await open(page, "#/accessibility");
    await expect(page.getByRole("heading", { name: "Criteria" })).toBeVisible();
  },
  async "storage denied"(page) {
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("No", "SecurityError"); } }));
    await open(page, KISHI);
    await click(page, "Settings");
    await field(page, "Sound").check();
    await control(page, "Settings").focus();
    await expect(page.getByRole("alert")).toHaveCount(2);
  },
  async "static board"(page) {
    await page.route("**/*.wasm", () => {});
    await page.goto("./");
    await tile(page, 2, 2).click();
    await click(page, "Check board");
    await expect(page.getByRole("status")).toContainText("has loaded");
  },
  async "loading a link"(page) {
    await page.route("**/*.wasm", () => {});
    await page.goto("./#/daily");
    await expect(page.getByText("Loading…")).toBeVisible();
  },
  async "hidden while loading"(page) {
    await page.route("**/*.wasm", () => {});
    await page.goto("./");
    await click(page, "Hide game");
    await expect(page.getByRole("heading", { name: "Operating budget.xlsx" })).toBeVisible();
  },
  async "language failed"(page) {
    await page.route("**/language-es*", (route) => route.abort(), { times: 1 });
    await page.goto("es.html");
    await expect(page.getByRole("alert")).toContainText("language could not be loaded");
  },
  async crash(page) {
    await open(page);
    await page.evaluate(FAULTS["a panic"]);
    await tile(page, 1, 1).press("Space");
    await expect(control(page, "Try again")).toBeVisible();
  },
  async "failed load"(page) {
    await page.route("**/*.wasm", (route) => route.abort());
    await open(page);
    await expect(control(page, "Try again")).toBeVisible();
  },
  async element(page) {
    const element = await openElement(page);
    await element.getByText("How to play").click();
    await expectPhase(element, "playing");
  },
  async "element, settings"(page) {
    await click(await openElement(page, { "share-url": "/" }), "Settings");
    await expect(page.getByRole("link", { name: "Accessibility" })).toBeVisible();
  },
  async "element, boss screen"(page) {
    await click(await openElement(page), "Hide game");
    await expect(page.getByRole("table")).toBeVisible();
  },
  async "element, result"(page) {
    await winChallenge(await openElement(page));
    await expect(control(result(page), "Play again")).toBeVisible();
  },
  async "element, daily calendar"(page) {
    await page.clock.setFixedTime(new Date(2026, 2, 14, 12));
    await openElement(page, { mode: "daily", "share-url": "/" });
    await followHints(page);
    await page.getByText("Past puzzles").click();
    await expect(control(page, "Previous month")).toBeVisible();
  },
  async "element, journey"(page) {
    await openElement(page, { mode: "journey", level: "2" });
    await page.getByText("All chapters").click();
    await expect(control(page, "Puzzle 100")).toBeVisible();
  },
  async "element, fixed box"(page) {
    await openElement(page, { mode: "play", board: "010-111-010", fit: "contain", style: "height: 44em" });
    await expect(page.getByText("Cross 3×3")).toBeVisible();
  },
  async "element, panel in a low box"(page) {
    await click(await openElement(page, { mode: "play", board: "010-111-010", fit: "contain", style: "height: 26.25em" }), "How to play");
    await expect(page.getByRole("group", { name: "How to play" })).toBeFocused();
  },
  async "element, page-wide boss screen"(page) {
    await click(await openElement(page, { boss: "page" }), "Hide game");
    await expect(page.getByRole("dialog").getByRole("table")).toBeVisible();
  },
  async "element, refused tab"(page) {
    await openElement(page, { mode: "solver", board: "010-111-010", "share-url": "/" });
    await page.evaluate(() => (window.open = () => null));
    await click(page, "Play this board");
    await expect(field(page, "Text to copy")).toBeVisible();
  },
  async "element, solver"(page) {
    await openElement(page, { mode: "solver", board: "010-111-010" });
    await expect(marked(page, "press")).toHaveCount(1);
  },
  async "element, bad attribute"(page) {
    await openElement(page, { mode: "chess" });
    await expect(page.getByRole("alert")).toContainText("chess");
  },
  async "element, failed load"(page) {
    await page.route("**/*.wasm", (route) => route.abort());
    await openHost(page, "element.html");
    await expect(control(page, "Try again")).toBeVisible();
  },
  iframe: openIframe,
};

/** Runs a measurement of probes.js in every frame, and joins the results. */
export async function probe(page, name) {
  const results = await Promise.all(page.frames().map((frame) => frame.evaluate((name) => window.probe[name](), name)));
  return results.flat().filter(Boolean);
}
