// What the browser tests share. They find things by the public accessible names alone.
import { test as base, expect } from "@playwright/test";

import { serveFolder } from "../scripts/site/server.js";

export { expect };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveFolder("dist");
      await use(server.url);
      await server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // Every test also promises that nothing threw or panicked, but for the one error of each fault that it planted.
  page: async ({ page }, use) => {
    const [errors, planted] = [[], []];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => planted.push(...(/^Planted a fault that throws: (.*)/.exec(line.text())?.slice(1) ?? [])));
    await use(page);
    expect(errors).toEqual(planted);
  },
});

/** Each runs in the page, and makes the game's next render fail, once. Yew unwraps the first error, and the second goes straight through it. */
export const FAULTS = {
  "a panic": () => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = () => {
      Element.prototype.setAttribute = setAttribute;
      console.log("Planted a fault that throws: unreachable");
      throw new Error("Planted");
    };
  },
  "an exception": () => {
    document.createTextNode = () => {
      delete document.createTextNode;
      console.log("Planted a fault that throws: Planted");
      throw new Error("Planted");
    };
  },
};

/** The challenge's five presses, as [row, column] from 1, and as keys from the start. */
export const ANSWER = [[1, 1], [1, 2], [1, 4], [2, 2], [2, 3]];
export const ANSWER_KEYS = "Space ArrowRight Space ArrowRight ArrowRight Space ArrowDown ArrowLeft Space ArrowLeft Space";

/** Opens a fragment of the site, and waits until the screen is live. */
export async function open(page, fragment = "") {
  await page.goto(`./${fragment}`);
  await expect(page.locator("html:not([data-starting])")).toBeAttached();
  await expect(page.locator("progress, [aria-busy]")).toHaveCount(0);
}

/**
 * Waits until every frame is at rest: timers with no delay have run, and rendering and transitions have ended.
 * It does not wait for downloads, so wait for the screen that you expect first.
 */
export async function settle(page) {
  for (const frame of page.frames()) {
    await frame.evaluate(async () => {
      const roots = [document, ...[...document.querySelectorAll("lights-out")].map((element) => element.shadowRoot)].filter(Boolean);
      // Yew spreads a long render over several tasks, so wait for a frame in which nothing changed.
      let changed = true;
      const observer = new MutationObserver(() => (changed = true));
      for (const root of roots) observer.observe(root, { subtree: true, childList: true, attributes: true });
      while (changed || roots.some((root) => root.querySelector("[aria-busy]"))) {
        changed = false;
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      }
      observer.disconnect();
      await Promise.allSettled(roots.flatMap((root) => root.getAnimations()).map((animation) => animation.finished));
    });
  }
}

/** Presses each key of a space-separated list. */
export async function keys(page, list) {
  for (const key of list.split(" ")) await page.keyboard.press(key);
}

// Each of these takes a page, a frame or a locator.
export const tile = (scope, row, column) => scope.getByRole("button", { name: new RegExp(`^Row ${row}, column ${column},`) });
export const lever = (scope, number) => scope.getByRole("button", { name: new RegExp(`^Switch ${number}\\b`) });
export const marked = (scope, mark) => scope.getByRole("button", { name: new RegExp(`^(Row|Switch) .*, ${mark}`) });
export const control = (scope, name) => scope.getByRole("button", { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const counters = (scope) => scope.getByRole("group", { name: "Game status" });
export const message = (scope) => scope.getByRole("status");
export const game = (scope) => scope.locator("[data-phase]");
export const result = (scope) => scope.getByRole("region", { name: "Result" });

export const TAB_TILES = "Tab through every tile";

/** Opens Settings, does this, and closes it again. */
export async function inSettings(scope, act) {
  await control(scope, "Settings").click();
  await act();
  await control(scope, "Settings").click();
}

export const setSwitch = (scope, name, on = true) => inSettings(scope, () => field(scope, name).setChecked(on));
export const expectSwitch = (scope, name, checked = true) => inSettings(scope, () => expect(field(scope, name)).toBeChecked({ checked }));

/** Waits until the status row reads each of these, such as "Moves 5". */
export async function expectCounters(scope, ...readings) {
  for (const reading of readings) await expect(counters(scope)).toContainText(new RegExp(`${reading}(\\s|$)`));
}

export const expectPhase = (scope, phase) => expect(game(scope)).toHaveAttribute("data-phase", phase);

/** The board in link notation, read from the tiles' names. */
export function board(scope) {
  return scope.getByRole("grid").evaluate((grid) => {
    const light = (cell) => cell.querySelector("button")?.ariaLabel.split(", ")[2].replace("On", 1).replace("Off", 0).replace("State ", "") ?? "_";
    return [...grid.querySelectorAll(".row:not(.switches)")].map((row) => [...row.children].map(light).join("")).join("-");
  });
}

export const expectBoard = (scope, notation) => expect.poll(() => board(scope)).toBe(notation);

/** Wins the challenge by clicks, or by taps. */
export async function winChallenge(scope, how = "click") {
  for (const [row, column] of ANSWER) await tile(scope, row, column)[how]();
  await control(scope, "Check board")[how]();
}

/** Wins a free-play puzzle by following hints, and returns how many it took. It clicks by script, which is many times quicker. */
export async function followHints(scope) {
  await expect(control(scope, "Hint")).toBeVisible();
  return control(scope, "Hint").evaluate(async (hint) => {
    const root = hint.closest("[data-phase]");
    const hinted = () => root.querySelector(".tile.hint");
    const clickUntil = (button, isDone) =>
      new Promise((resolve) => {
        new MutationObserver((_, observer) => isDone() && resolve(observer.disconnect())).observe(root, { subtree: true, attributes: true });
        button.click();
      });
    let moves = 0;
    for (; root.dataset.phase === "playing"; moves += 1) {
      if (!hinted()) await clickUntil(hint, hinted);
      await clickUntil(hinted(), () => !hinted());
    }
    return moves;
  });
}

/** Wins a free-play puzzle with no help, by the presses that the solver lists in another tab. */
export async function winUnhelped(page, settings) {
  const solver = await page.context().newPage();
  await open(solver, `#/solve?${settings}&board=${await board(page)}`);
  const names = await marked(solver, "press").evaluateAll((tiles) => tiles.map((one) => one.ariaLabel));
  await solver.close();
  for (const name of names) await tile(page, ...name.match(/\d+/g).slice(0, 2)).click();
  await expectPhase(page, "solved");
}

/** Runs in the page. From then on storage refuses every write. */
export function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("No room", "QuotaExceededError");
  };
}

/** Has the page start with a win, begun on time, of each of these dailies. */
export function seedDailies(page, dates) {
  const nothing = { time: 0, value: "" };
  const puzzles = dates.map((date) => ({ puzzle: `daily=${date}`, best: { moves: 9, par: 7, stars: 2 }, first_won: 1, on_time: true }));
  const saves = JSON.stringify({ version: 3, resume: nothing, picker: nothing, journey: { time: 0, value: 0 }, puzzles });
  return page.addInitScript((saves) => location.host && localStorage.setItem("lights-out", saves), saves);
}
