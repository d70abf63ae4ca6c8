// The events that a host counts, and the journey in an embed.
import { control, expect, expectCounters, expectPhase, marked, tile } from "../support.js";
import { FOLDER, ONE_PRESS, expectHeard, heard, test } from "./host.js";

const names = (page) => page.evaluate(() => window.heard.map(({ name }) => name).filter((name) => name !== "change"));

test("the challenge reports its start once for each run, each check with its verdict, and a restart", async ({ page, host }) => {
  await host.show("<lights-out></lights-out>");
  await control(page, "Check board").press("Enter");
  for (let press = 0; press < 5; press += 1) await tile(page, 1, 1).click();
  for (const name of ["Check board", "Check board", "Restart", "Press selected"]) await control(page, name).press("Enter");
  await expect.poll(() => names(page)).toEqual(["ready", "check", "start", "check", "check", "locked", "restart", "start"]);
  expect((await heard(page, "check")).map(({ verdict, mistakes }) => `${verdict} ${mistakes}`)).toEqual(["incomplete 0", "mistake 1", "locked 2"]);
  await expectHeard(page, "start", Array(2).fill({ moves: 1, mistakes: 0, score: 0 }));
});

test("a game reports its puzzle, par, help and stars, and an undo makes no second start", async ({ page, host }) => {
  await host.show(`<lights-out mode="play" board="${ONE_PRESS}"></lights-out>`);
  await tile(page, 1, 1).click();
  for (const name of ["Undo", "Hint"]) await control(page, name).click();
  await marked(page, "hint").click();
  const puzzle = { puzzle: `rule=cross&board=${ONE_PRESS}`, par: 1 };
  await expectHeard(page, "complete", [{ ...puzzle, moves: 1, helped: true, stars: 3 }]);
  await expectHeard(page, "start", [{ ...puzzle, moves: 1, helped: false }]);
  await expectHeard(page, "hint", [{ ...puzzle, moves: 0, helped: true }]);
  await control(page, "New puzzle").click();
  await expect.poll(async () => (await heard(page, "change")).at(-1).puzzle).not.toBe(puzzle.puzzle);
});

test("an iframe posts the same", async ({ page, host }) => {
  const listen = "<script>posts = []; addEventListener('message', ({ data }) => posts.push(data))</script>";
  await host.show(`${listen}<iframe height="900" width="400" src="${FOLDER}embed.html#mode=journey"></iframe>`, { head: "" });
  for (const name of ["Hint", "Press selected", "Restart"]) await control(page.frameLocator("iframe"), name).click();
  const posts = () => page.evaluate(() => window.posts.filter(({ type }) => /start|hint/.test(type)));
  await expect.poll(async () => (await posts()).map(({ type }) => type.slice(11))).toEqual(["hint", "start", "restart"]);
  expect((await posts())[1].puzzle).toBe(`rule=cross&board=${ONE_PRESS}&journey=1`);
});

test("an embedded journey has its own way between puzzles, leaves the address alone, and goes on after a reload", async ({ page, host }) => {
  await host.show('<lights-out mode="journey" storage-key="journey"></lights-out>');
  await tile(page, 2, 2).click();
  await control(page, "Next level").click();
  await page.getByText("All chapters").click();
  await expect(control(page, "Puzzle 1: 1 move, par 1: 3 stars of 3")).toBeVisible();
  await control(page, "Puzzle 37").click();
  await expect(page.getByText("Journey 37")).toBeVisible();
  await tile(page, 1, 1).click();
  expect(new URL(page.url()).hash).toBe("");
  await page.reload();
  await expectPhase(page, "playing");
  await expect(page.getByText("Journey 37")).toBeVisible();
  await expectCounters(page, "Moves 1");
});
