import { control, expect, expectBoard, field, open, test, tile } from "../support.js";

const part = (page, name) => page.getByRole("heading", { level: 2, name, exact: true });

test("the contents lead to each part, and Back returns to them", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await open(page, "#/guide");
  const contents = page.getByRole("navigation", { name: "Contents" });
  for (const name of ["Order does not matter", "Cross", "Tacoyaki", "Kishi", "Larger boards"]) {
    await contents.getByRole("link", { name }).click();
    await expect(part(page, name)).toBeFocused();
    await expect(part(page, name)).toBeInViewport();
    await page.goBack();
    await expect(contents).toBeInViewport();
  }
});

test("each game links to the part that helps with it", async ({ page }) => {
  for (const [query, name] of [["rule=cross", "Cross"], ["rule=tacoyaki", "Tacoyaki"], ["rule=kishi", "Kishi"], ["rule=kishi&size=5x5", "Larger boards"], ["wrap=1", "Wrapped edges"]]) {
    await open(page, `#/play?${query}`);
    await page.getByRole("link", { name: /^(How to solve|In the guide)/ }).click();
    await expect(part(page, name)).toBeInViewport();
  }
});

test("the Tacoyaki table lights the presses that win its board", async ({ page }) => {
  await open(page, "#/guide");
  const demo = page.locator("[data-phase]", { has: page.getByRole("application", { name: "Tacoyaki board" }) });
  await control(demo, "Shuffle").click();
  const presses = await demo.locator("tr.applies td:first-child").allTextContents();
  expect(presses).not.toEqual([]);
  for (const number of presses) await tile(demo, Math.ceil(number / 4), ((number - 1) % 4) + 1).click();
  await expectBoard(demo, "1111-1111-1111-1111");
  await expect(demo.locator("tr.applies")).toHaveCount(0);
});

test("the chasing table is computed for the chosen size", async ({ page }) => {
  await open(page, "#/guide");
  const lines = page.getByRole("table").filter({ hasText: "top row" }).locator("tbody tr");
  for (const [side, rank] of [["5", 3], ["7", 7], ["4", 0]]) {
    await field(page, "Board size").selectOption(side);
    await expect(lines).toHaveCount(rank);
  }
});
