import { board, control, expect, expectBoard, expectCounters, expectPhase, field, followHints, keys, marked, message, open, test, tile } from "../support.js";

const KISHI = "0110-1001-0000-1111";

test("a link opens that exact puzzle, with its goal", async ({ page }) => {
  await open(page, `#/play?rule=kishi&board=${KISHI}`);
  await expectBoard(page, KISHI);
  await expect(page.getByText("Turn every light on.")).toBeVisible();
  await expect(tile(page, 1, 1)).toBeFocused();
  await expect(message(page)).toBeEmpty();
});

for (const [first, wake] of Object.entries({ key: (page) => keys(page, "ArrowUp"), press: (page) => tile(page, 1, 1).click() })) {
  test(`the cursor and its rule's preview wait for a first ${first}`, async ({ page }) => {
    const outlined = () => page.locator(".tile").evaluateAll((tiles) => tiles.flatMap((one, index) => (getComputedStyle(one).outlineStyle === "none" ? [] : [index])));
    await open(page, `#/play?rule=kishi&board=${KISHI}`);
    await expect(tile(page, 1, 1)).toBeFocused();
    expect(await outlined()).toEqual([]);
    await wake(page);
    await expect.poll(outlined).toEqual([0, 6, 9]);
  });
}

test("hints, asked for and followed with the mouse, win in exactly par, and the win is helped", async ({ page }) => {
  await open(page, "#/play?rule=tacoyaki&par=6");
  for (let move = 1; move <= 6; move += 1) {
    await control(page, "Hint").click();
    await marked(page, "hint").click();
    await expectCounters(page, `Moves ${move}`, "Par 6");
  }
  await expect(message(page)).toContainText("6 moves, par 6: 3 stars of 3, helped");
});

test("Enter presses, and U, R and H undo, redo and hint", async ({ page }) => {
  await open(page, `#/play?rule=kishi&board=${KISHI}`);
  await keys(page, "Enter u");
  await expectBoard(page, KISHI);
  await expectCounters(page, "Moves 0");
  await keys(page, "r h");
  await expectCounters(page, "Moves 1");
  await expect(marked(page, "hint")).toBeFocused();
});

test("Show solution marks every press and keeps up", async ({ page }) => {
  await open(page, "#/play?board=11100-01100-01110-00110-00111");
  await control(page, "Show solution").click();
  await expect(marked(page, "press")).toHaveCount(3);
  await tile(page, 5, 1).click();
  await expect(marked(page, "press")).toHaveCount(4);
  for (let left = 4; left > 0; left -= 1) await marked(page, "press").first().click();
  await expectPhase(page, "solved");
});

test("missing tiles have no button, and the arrows jump them", async ({ page }) => {
  await open(page, "#/play?board=_11-1_1-111");
  await expect(tile(page, 2, 2)).toHaveCount(0);
  await keys(page, "ArrowDown");
  await expect(tile(page, 3, 2)).toBeFocused();
});

test("the picker starts the chosen game, and offers only real ones", async ({ page }) => {
  await open(page, "#/play");
  await field(page, "Rule").selectOption("tacoyaki");
  await expect(page).toHaveURL(/rule=tacoyaki&board=([01]{4}-){3}[01]{4}$/);
  await field(page, "Columns").selectOption("7");
  await expect(page.getByRole("gridcell")).toHaveCount(28);
  await field(page, "Wrap edges").check();
  await expect(page).toHaveURL(/wrap=1/);
  expect(await field(page, "Columns").inputValue()).toBe(await field(page, "Rows").inputValue());
  await expect(field(page, "Columns").getByRole("option")).toHaveText(["4", "5", "6", "7", "8", "9"]);
});

test("a par that cannot be met gives the range and keeps the game", async ({ page }) => {
  await open(page, "#/play?size=4x4");
  const before = await board(page);
  await field(page, "Exact par").fill("9");
  await keys(page, "Enter");
  await expect(page.getByRole("alert")).toContainText("7");
  await expectBoard(page, before);
  await field(page, "Exact par").fill("7");
  await keys(page, "Enter");
  await expectCounters(page, "Par 7");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("reload, Back and Forward keep each puzzle and its moves", async ({ page }) => {
  await open(page, "#/play");
  await keys(page, "Space");
  await expectCounters(page, "Moves 1");
  const first = await board(page);
  await control(page, "New puzzle").click();
  await expectCounters(page, "Moves 0");
  const second = await board(page);
  await page.reload();
  await expectBoard(page, second);
  await page.goBack();
  await expectBoard(page, first);
  await expectCounters(page, "Moves 1");
  await page.goForward();
  await expectBoard(page, second);
});

test("a won level shows in the list, and leads to the next", async ({ page }) => {
  await open(page, "#/levels");
  await field(page, "Rule").selectOption("kishi");
  await page.getByRole("link", { name: "Level 1", exact: true }).click();
  await followHints(page);
  await control(page, "Next level").focus();
  await keys(page, "Space");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Level 2: Kishi 4×4");
  await expect(tile(page, 1, 1)).toBeFocused();
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole("link", { name: /^Level 1 / })).toContainText("1 move, helped");
  await control(page, "More levels").click();
  await expect(page.getByRole("link", { name: "Level 48" })).toBeVisible();
});

test("a bad link names its fault as text, and offers a way on", async ({ page }) => {
  for (const [fragment, cause] of [["#/nowhere", "no such page"], ["#/play?size=4x4&par=9", "7"], ["#/play?rule=<b>x</b>", "“<b>x</b>”"]]) {
    await open(page, fragment);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.getByRole("link", { name: "Go to free play" }).click();
  await expectPhase(page, "playing");
});

test("a link to an unsolvable board says so, and offers the solver", async ({ page }) => {
  await open(page, "#/play?board=10000-00000-00000-00000-00000");
  await expect(page.getByRole("alert")).toContainText("unsolvable");
  await page.getByRole("link", { name: "See why in the solver" }).click();
  await expect(marked(page, "proof").first()).toBeVisible();
});

test("a level picked from the list is the game that Play and Levels go back to", async ({ page }) => {
  const visit = (name) => page.getByRole("link", { name, exact: true }).click();
  await open(page, "#/play?par=9");
  await keys(page, "Space");
  await visit("Levels");
  await field(page, "Rule").selectOption("kishi");
  await visit("Level 1");
  await followHints(page);
  await page.reload();
  await expectPhase(page, "solved");
  await visit("Play");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Level 2: Kishi 4×4");
  await visit("Levels");
  await page.getByRole("link", { name: /^Level 1 .*helped/ }).click();
  await expectPhase(page, "solved");
});

test("a run of picker changes is one history entry, and a refusal goes when play goes on", async ({ page }) => {
  await open(page, "#/play?board=010-111-010");
  for (const columns of [4, 5, 6]) {
    await field(page, "Columns").selectOption(`${columns}`);
    await expect(page.getByRole("gridcell")).toHaveCount(columns * 3);
  }
  await field(page, "Exact par").fill("99");
  await keys(page, "Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await tile(page, 1, 1).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goBack();
  await expectBoard(page, "010-111-010");
});

test("a link that has been through HTML opens its puzzle, and no link ends in an underscore", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page, "#/play?rule=cross&amp;board=11-1_");
  await expectBoard(page, "11-1_");
  await control(page, "Share").click();
  await expect(field(page, "Link to this puzzle")).toHaveValue(/#\/play\?board=11-1_&rule=cross$/);
  await expect(page).toHaveURL(/board=11-1_&rule=cross$/);
});
