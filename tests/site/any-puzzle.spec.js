// Puzzles of every kind, entered and followed in the solver, and played.
import { control, expect, expectBoard, expectCounters, expectPhase, field, followHints, keys, lever, marked, message, open, test, tile } from "../support.js";
import { PUZZLES } from "./any-puzzle.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });
const solution = (page) => page.getByRole("region", { name: "Solution" });

for (const [name, { taps, link, presses }] of Object.entries(PUZZLES)) {
  test(`${name} is entered and ticked off with no scrolling on a phone`, async ({ page }) => {
    await open(page, "#/solve");
    for (const target of [...taps(page), control(page, "Answer")]) await target.click();
    expect(new URL(page.url()).hash).toBe(`#/solve?${link}`);
    await expect(solution(page)).toContainText(`Solvable in ${presses} press`);
    for (const part of [page.getByRole("grid"), solution(page).getByRole("list")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    for (const box of await solution(page).getByRole("checkbox").all()) await box.check();
    await expect(message(page)).toContainText("Solved.");
    await expect(marked(page, "press")).toHaveCount(0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test(`${name} is played from its link, with par and hints, and stays won`, async ({ page }) => {
    await open(page, `#/play?${link}`);
    await expectCounters(page, `Par ${presses}`);
    expect(await followHints(page)).toBe(presses);
    await page.reload();
    await expectPhase(page, "solved");
  });
}

test("the keyboard teaches levers, follows the answer and undoes", async ({ page }) => {
  await open(page, "#/solve?switches=00-00&board=00&goal=on");
  await control(page, "Presses").press("Enter");
  await expect(marked(page, "selected")).toBeFocused();
  await keys(page, "Space n ArrowRight Space n");
  await expect(page).toHaveURL(/switches=10-01/);
  await expect(message(page)).toContainText("Every switch is taught");
  await control(page, "Next").press("Enter");
  await expect(marked(page, "selected")).toBeFocused();
  await control(page, "Next").press("Enter");
  await expect(marked(page, "selected")).toBeFocused();
  await keys(page, "n n");
  await expectBoard(page, "11");
  await keys(page, "u");
  await expectBoard(page, "10");
});

test("states show as digits, arrows or brightness, and a count shows on each piece to press", async ({ page }) => {
  await open(page, `#/solve?${PUZZLES["four cubes of four states"].link}`);
  await expect(tile(page, 1, 2)).toHaveAccessibleName("Row 1, column 2, State 2, press, 3 times");
  expect(await tile(page, 1, 2).evaluate((one) => getComputedStyle(one, "::after").content)).toContain("×3");
  const shapes = (property) => page.locator(".tile > span").evaluateAll((all, name) => all.map((one) => getComputedStyle(one, "::before")[name]), property);
  expect(await shapes("rotate")).toEqual(["90deg", "180deg", "0deg", "270deg"]);
  await control(page, "Show as brightness").click();
  expect(new Set(await shapes("scale")).size).toBe(4);
  await control(page, "Show as digits").click();
  await expect(page.locator(".tile")).toHaveText(["1", "2", "0", "3"]);
  await control(page, "Show as arrows").click();
  await control(page, "Play this board").click();
  await expectCounters(page, "Par 8");
  await expect(page).toHaveURL(/#\/play.*&face=arrows$/);
  expect(await shapes("rotate")).toEqual(["90deg", "180deg", "0deg", "270deg"]);
});

test("a ring is round, and each row of a hexagon is half a tile further right", async ({ page }) => {
  const centres = () => page.locator(".tile").evaluateAll((all) => all.map((one) => one.getBoundingClientRect()).map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2, width })));
  for (const count of [3, 8, 16]) {
    await open(page, `#/solve?wrap=1&size=${count}x1`);
    const ring = await centres();
    const steps = ring.map(({ x, y }, index) => Math.hypot(x - ring.at(index - 1).x, y - ring.at(index - 1).y));
    expect(Math.max(...steps) - Math.min(...steps)).toBeLessThan(1);
    expect(steps[0]).toBeGreaterThan(ring[0].width);
  }
  await open(page, "#/solve?rule=hex&board=_00-000-00_");
  const [first, , left, middle] = await centres();
  expect(first.x).toBeCloseTo((left.x + middle.x) / 2, 0);
});

test("levers play their lamps, and a lamp is no switch", async ({ page }) => {
  await open(page, `#/play?${PUZZLES["five levers wired to six lamps"].link}`);
  await lever(page, 1).tap();
  await expectBoard(page, "110010");
  await keys(page, "ArrowUp Space");
  await expect(message(page)).toContainText("numbered switches");
  await expectCounters(page, "Moves 1", "Lights on 3");
});

test("the picker offers the further rules and three states", async ({ page }) => {
  await open(page, "#/play");
  await field(page, "Rule").selectOption("hex");
  await field(page, "States").selectOption("3");
  await expect(page).toHaveURL(/states=3&rule=hex&board=/);
  await expect(tile(page, 1, 1)).toHaveAccessibleName(/State \d/);
  await field(page, "Rule").selectOption("lines");
  await expect(field(page, "Wrap edges")).toHaveCount(0);
});
