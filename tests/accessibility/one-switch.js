// A player with one switch, who watches the highlight and presses when it is on what they want.
import { expect } from "../support.js";

const SLOWEST_MS = 6000;

/** Has the page start with these settings, and with a clock that the player can hurry. At the slowest speed no step comes unasked. */
export async function prepareScanning(page, settings = "one-switch=1") {
  await page.clock.install({ time: new Date(2026, 2, 14, 12) });
  await page.addInitScript((settings) => location.host && (localStorage["lights-out:settings"] ??= settings), `scan-step=${SLOWEST_MS}&${settings}`);
}

/**
 * @param scope The page, a frame or an element.
 * @param {() => Promise<void>} press What the switch does.
 */
export function switchPlayer(page, scope = page, press = () => page.keyboard.press("Space")) {
  const spoken = scope.locator(".scan-caption [aria-live]");
  const highlighted = scope.locator("[data-scan]");
  /** Lets one step pass, however long it is. */
  const wait = () => page.clock.fastForward(2 * SLOWEST_MS);
  const isShown = () => expect(highlighted.first()).toBeAttached();

  /** Lets the introduction pass. */
  async function begin() {
    await expect(spoken).toHaveText("Space or a tap chooses");
    await wait();
    await isShown();
  }

  async function chooseOne(target) {
    for (let steps = 0; steps < 80; steps += 1) {
      await isShown();
      const count = await target.evaluate((node) => node.dataset.scan === "take" && node.getRootNode().querySelectorAll("[data-scan]").length);
      await (count ? press() : wait());
      if (count === 1) return;
    }
    throw new Error(`Scanning never reached ${target}`);
  }

  async function choose(...targets) {
    for (const target of targets) await chooseOne(target);
  }

  /** What is said now and at each of the next steps. */
  async function listen(steps) {
    const said = [await spoken.textContent()];
    while (said.length <= steps) {
      await wait();
      await expect(spoken).not.toHaveText(said.at(-1));
      said.push(await spoken.textContent());
    }
    return said;
  }

  return { spoken, highlighted, wait, press, begin, choose, listen };
}
