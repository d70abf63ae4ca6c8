import { board, control, expect, expectBoard, field, keys, marked, message, open, test, tile } from "../support.js";

const SAMPLE = "11100-01100-01110-00110-00111";
const PRESSES = ["Row 1, column 2", "Row 3, column 3", "Row 5, column 4"];
const solution = (page) => page.getByRole("region", { name: "Solution" });
const text = (page) => page.getByRole("textbox", { name: "Board text" });

test.beforeEach(({ page }) => open(page, "#/solve"));

test("a pasted board is shown, solved, marked and listed, and its address reopens it", async ({ page }) => {
  await text(page).fill("Level 3\n🟨🟨🟨⬛⬛\n⬛🟨🟨⬛⬛\n⬛🟨🟨🟨⬛\n⬛⬛🟨🟨⬛\n⬛⬛🟨🟨🟨\n");
  await expect(page).toHaveURL(new RegExp(`#/solve\\?rule=cross&board=${SAMPLE}$`));
  for (const visit of [() => {}, () => page.reload()]) {
    await visit();
    await expectBoard(page, SAMPLE);
    await expect(solution(page).getByRole("listitem")).toHaveText(PRESSES);
    await expect(solution(page)).toContainText("3 presses, proven shortest");
    await expect(marked(page, "press")).toHaveCount(3);
  }
});

test("Next and Back go through the steps, a double click skips none, and the text follows the tiles", async ({ page }) => {
  const current = page.locator("[aria-current=step]");
  await field(page, "Columns").selectOption("3");
  await field(page, "Rows").selectOption("2");
  await control(page, "Next").dblclick();
  await expect(current).toHaveText("Presses");
  await control(page, "Next").click();
  await tile(page, 1, 2).click();
  await keys(page, "ArrowDown Space ArrowRight Enter");
  await control(page, "Next").click();
  await expect(current).toHaveText("Answer");
  await expect(text(page)).toHaveValue("010\n011");
  await control(page, "Back").click();
  await expect(current).toHaveText("Lights");
});

test("typing stays in its step, and a paste goes to the answer even if it differs by one digit", async ({ page }) => {
  await text(page).press("ControlOrMeta+a");
  await text(page).pressSequentially("11\n10");
  await expect(page.getByText("Read as 2×2")).toBeVisible();
  await expect(control(page, "Shape")).toHaveAttribute("aria-current", "step");
  await text(page).fill("11\n01");
  await expect(solution(page)).toContainText("1 press");
  await expect(marked(page, "selected")).toBeFocused();
});

test("the wiring can be typed as lists, and a light that does not exist is named", async ({ page }) => {
  await control(page, "Levers").click();
  await control(page, "Next").click();
  await field(page, "Wiring text").fill("1: 1 2 5\n2: 2 3 6\n3: 1 4\n4: 3 4 5\n5: 2 7");
  await expect(page.getByRole("alert")).toContainText("Switch 5 lists light 7");
  await keys(page, "Backspace 4");
  await expect(message(page)).toContainText("Every switch is taught");
  await control(page, "Answer").click();
  await expect(solution(page)).toContainText("3 presses");
});

test("the next ring of a large board stays in view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const dark = "0".repeat(22);
  await open(page, `#/solve?board=${[`11${dark}`, `10${dark}`, ...Array(20).fill(`00${dark}`), `${dark}01`, `${dark}11`].join("-")}`);
  await control(page, "Next step").click();
  await expect(marked(page, "press")).toHaveAccessibleName(/^Row 24, column 24/);
  await expect(marked(page, "press")).toBeInViewport();
});

test("the rule, goal and wrapping change the answer and the address", async ({ page }) => {
  await text(page).fill("0000\n0000\n0000\n0000");
  await field(page, "Rule").selectOption("tacoyaki");
  await expect(solution(page)).toContainText("6 presses");
  await field(page, "Goal").selectOption("off");
  await field(page, "Wrap edges").check();
  await expect(solution(page)).toContainText("0 presses");
  await expect(page).toHaveURL(/rule=tacoyaki&board=0000-0000-0000-0000&goal=off&wrap=1$/);
});

test("a bad paste says where and what, and loses neither the board nor the text", async ({ page }) => {
  await open(page, `#/solve?board=${SAMPLE}`);
  const bad = [["11100\n0110\n01110", /row 2 has 4/i], ["", /empty|no /i], ["01\n".repeat(33), /32/], ["0".repeat(70_000), /64 KB/], ["1 0\n<img> 1\n0 1", /“<img> 1” stands between two rows/]];
  for (const [pasted, cause] of bad) {
    await text(page).fill(pasted);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(text(page)).toHaveValue(pasted);
    expect(await board(page)).toBe(SAMPLE);
  }
});

test("the page asks which symbol is lit, and which shape a run has", async ({ page }) => {
  await text(page).fill(SAMPLE.replaceAll("1", "O").replaceAll("0", "X").replaceAll("-", "\n"));
  await expect(page.getByRole("alert")).toContainText("lit");
  await field(page, "Lit symbol").selectOption("O");
  await expectBoard(page, SAMPLE);
  await text(page).fill("110001");
  await control(page, "3 columns, 2 rows").focus();
  await keys(page, "Enter");
  await expectBoard(page, "110-001");
  await expect(marked(page, "selected")).toBeFocused();
});

test("the steps play the solution, forward and back", async ({ page }) => {
  await open(page, `#/solve?board=${SAMPLE}`);
  await control(page, "Next step").click();
  await keys(page, "n n");
  await expectBoard(page, "00000-00000-00000-00000-00000");
  await expect(message(page)).toContainText("Step 3 of 3");
  await expect(page).toHaveURL(new RegExp(SAMPLE));
  await keys(page, "p p p");
  await expectBoard(page, SAMPLE);
});

test("the answer can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, `#/solve?board=${SAMPLE}`);
  await control(page, "Copy solution").click();
  await expect(message(page)).toContainText("Copied");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n").slice(1)).toEqual(PRESSES);
});

test("an unsolvable board shows its proof and what to check, and the tile that differs mends it", async ({ page }) => {
  await control(page, "Lights").click();
  await tile(page, 1, 1).click();
  await control(page, "Next").click();
  await expect(marked(page, "check")).toHaveCount(4);
  await expect(solution(page)).toContainText("even number of the 12 tiles");
  await expect(marked(page, "proof")).toHaveCount(12);
  await expect(solution(page)).toContainText(/If nothing differs.*rule.*edges.*direction.*goal.*order of presses/);
  await tile(page, 1, 1).click();
  await expect(marked(page, "proof")).toHaveCount(0);
  await expect(marked(page, "selected")).toBeFocused();
});

test("a long search shows its progress, and an edit cancels it", async ({ page }) => {
  await text(page).fill("11\n11");
  await field(page, "Goal").selectOption("on");
  await field(page, "Wrap edges").check();
  await expectBoard(page, "11-11");
  // The edit is made the moment that progress shows, so no clock decides the result.
  await text(page).evaluate((box, long) => new Promise((resolve) => {
    const paste = (value) => {
      box.value = value;
      box.dispatchEvent(new Event("input"));
    };
    new MutationObserver((_, observer) => {
      if (!document.querySelector("progress")) return;
      observer.disconnect();
      resolve(paste("0111\n1111"));
    }).observe(document.body, { childList: true, subtree: true });
    paste(long);
  }), `${"0".repeat(31)}\n`.repeat(31));
  await expectBoard(page, "0111-1111");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(solution(page)).toContainText(/unsolvable|Solvable in \d press/);
});

test("the solver keeps its board during a visit elsewhere, and a reload there", async ({ page }) => {
  await text(page).fill("010\n111\n010");
  await expectBoard(page, "010-111-010");
  await page.getByRole("link", { name: "Guide" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Solver" }).click();
  await expectBoard(page, "010-111-010");
  await expect(page).toHaveURL(/board=010-111-010/);
});

test("a board of one unknown symbol can be read as lit or as dark", async ({ page }) => {
  await text(page).fill("XX\nXX");
  await expect(page.getByRole("alert")).toBeVisible();
  await field(page, "Lit symbol").selectOption({ label: "None: all dark" });
  await expectBoard(page, "00-00");
  await field(page, "Lit symbol").selectOption("X");
  await expectBoard(page, "11-11");
});

test("the keyboard steps between the boards of a text", async ({ page }) => {
  await text(page).fill("Level 1\n010\n111\n010\nLevel 2\n1100\n1000\n0000\n0001");
  const steps = page.getByRole("group", { name: "Boards in the text" });
  await expect(steps).toContainText("Board 1 of 2");
  await control(page, "Next board").press("Enter");
  await expectBoard(page, "1100-1000-0000-0001");
  await expect(message(page)).toContainText("Board 2 of 2");
  await expect(control(page, "Next board")).toBeFocused();
  await expect(control(page, "Next board")).toBeDisabled();
  await keys(page, "Shift+Tab Space");
  await expectBoard(page, "010-111-010");
  await text(page).fill("11\n11");
  await expect(steps).toHaveCount(0);
});

test("a pasted link sets the rule, goal and wrapping, and the page says so", async ({ page }) => {
  await text(page).fill("https://example.org/#/play?board=011-10_&amp;rule=kishi&amp;wrap=1");
  await expect(field(page, "Rule")).toHaveValue("kishi");
  await expect(field(page, "Wrap edges")).toBeChecked();
  await expect(page.getByText("Read as 3×2 with 3 lights on. The rule is Kishi. Opposite edges join. The goal is all on.")).toBeVisible();
});

test("a problem in the text withdraws the answer and its Copy buttons, and Undo brings them back", async ({ page }) => {
  await open(page, `#/solve?board=${SAMPLE}`);
  await text(page).fill("101\n01\n110");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(solution(page)).not.toContainText("presses");
  await expect(marked(page, "press").or(page.getByRole("button", { name: /^Copy (solution|link)/ }))).toHaveCount(0);
  await control(page, "Undo").click();
  await expect(solution(page)).toContainText("3 presses");
  await expect(control(page, "Copy link")).toBeVisible();
});

test("a paste replaces the text that was filled in, wherever the caret is", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("010\n111\n010"));
  await text(page).click();
  await keys(page, "ControlOrMeta+v");
  await expect(text(page)).toHaveValue("010\n111\n010");
  await expectBoard(page, "010-111-010");
});

for (const width of [320, 390, 1280]) {
  test(`at ${width} px the text's field stays put while it is typed in, and a problem is spoken once typing pauses`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await text(page).fill("11\n11");
    await expectBoard(page, "11-11");
    await text(page).focus();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const top = () => text(page).evaluate((box) => box.getBoundingClientRect().top + scrollY);
    const before = await top();
    for (const key of "\n01\n10\n11\n00\n1") {
      await text(page).press(key === "\n" ? "Enter" : key);
      await page.clock.runFor(300);
      expect([await top(), await page.getByRole("alert").count()]).toEqual([before, 0]);
    }
    await page.clock.runFor(1000);
    await expect(page.getByRole("alert")).toContainText("row 7");
    expect(await top()).toBe(before);
  });
}

test("a large board has row and column numbers that stay in view, and missing tiles are made on it", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open(page, "#/solve?size=20x20");
  await control(page, "Shape").click();
  await control(page, "Missing tiles").click();
  await tile(page, 20, 19).click();
  await control(page, "Lights").click();
  await expect(tile(page, 20, 20)).toBeAttached();
  await expect(tile(page, 20, 19)).toHaveCount(0);
  await tile(page, 20, 20).click();
  const at = await tile(page, 20, 20).boundingBox();
  for (const [side, axis] of [["columns", "x"], ["rows", "y"]]) {
    const number = page.locator(`.numbers.${side}`).getByText("20");
    await expect(number).toBeInViewport();
    expect((await number.boundingBox())[axis]).toBeCloseTo(at[axis], 0);
  }
});
