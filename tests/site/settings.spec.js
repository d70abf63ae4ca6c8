import { control, expect, expectCounters, field, inSettings, keys, message, open, setSwitch, test, tile, winChallenge } from "../support.js";

const panelIsOpen = (page, isOpen) => expect(control(page, "Settings")).toHaveAttribute("aria-expanded", `${isOpen}`);

test("the panel closes on Escape, on Tab and on a tap beside it, which plays nothing", async ({ page }) => {
  await open(page);
  const { x, y } = await tile(page, 4, 1).boundingBox();
  for (const close of [() => keys(page, "Tab Escape"), () => keys(page, "Shift+Tab Shift+Tab"), () => page.mouse.click(x + 20, y + 20)]) {
    await control(page, "Settings").press("Enter");
    await panelIsOpen(page, true);
    await close();
    await panelIsOpen(page, false);
    await expect(page.locator("main :focus")).toHaveCount(1);
  }
  await expectCounters(page, "Moves 0");
});

test("Read board reads it, and returns to it", async ({ page }) => {
  await open(page);
  await control(page, "Settings").click();
  await control(page, "Read board").click();
  await expect(message(page)).toContainText("Row 1: Off, On, On, On.");
  await expect(tile(page, 1, 1)).toBeFocused();
  await panelIsOpen(page, false);
});

test("a chosen theme overrides the system's, from the first paint of the next visit", async ({ page }) => {
  const expectScheme = (scheme) => expect(page.locator("html")).toHaveCSS("color-scheme", scheme);
  await open(page);
  await expectScheme("light");
  await inSettings(page, () => control(page, "Dark").click());
  await expectScheme("dark");
  await page.emulateMedia({ colorScheme: "dark" });
  await inSettings(page, () => control(page, "Light").click());
  await expectScheme("light");

  await page.addInitScript(() => (window.fetch = () => new Promise(() => {})));
  await page.reload();
  await expect(page.locator(".static")).toBeVisible();
  await expectScheme("light");
});

test("sound and vibration are off until chosen, and then a press and a win differ", async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = { notes: 0, pulses: [] };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.felt.notes += 1;
      start.call(this, time);
    };
    navigator.vibrate = (pattern) => window.felt.pulses.push(pattern.length);
  });
  const felt = () => page.evaluate(() => window.felt);
  await open(page);
  await tile(page, 1, 1).click();
  await control(page, "Restart").click();
  expect(await felt()).toEqual({ notes: 0, pulses: [] });
  for (const name of ["Sound", "Vibration"]) await setSwitch(page, name);
  await page.reload();
  await open(page);
  await winChallenge(page);
  expect(await felt()).toEqual({ notes: 5 + 4, pulses: [1, 1, 1, 1, 1, 5] });
});

test("a browser that cannot vibrate is not offered it, and one with no sound plays on", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.vibrate && delete window.AudioContext);
  await open(page);
  await inSettings(page, async () => {
    await field(page, "Sound").check();
    await expect(field(page, "Vibration")).toHaveCount(0);
  });
  await winChallenge(page);
  await expectCounters(page, "Score 1,000");
});

test("the panel fits the screen of a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page);
  await control(page, "Settings").click();
  const [panel, bar] = await Promise.all([page.getByRole("group", { name: "Settings" }), page.getByRole("navigation")].map((part) => part.boundingBox()));
  expect(panel.y + panel.height).toBeLessThan(bar.y);
});
