// Takes keyboard focus once round a page.
import { probe, settle } from "./states.js";

/**
 * Runs in the page. Focus that leaves a page returns at a moment of the browser's choosing, so this adds a
 * tab stop at each end, and the one that focus would leave by hands it to the other. probes.js ignores both.
 */
function joinEnds(isForward) {
  document.querySelectorAll("[data-end]").forEach((end) => end.remove());
  const [first, last] = [0, 1].map(() => Object.assign(document.createElement("span"), { tabIndex: 0 }));
  for (const end of [first, last]) [end.dataset.end, end.style.position] = ["", "fixed"];
  document.body.prepend(first);
  document.body.append(last);
  const [exit, entrance] = isForward ? [last, first] : [first, last];
  exit.addEventListener("focus", () => entrance.focus());
}

/** Presses Tab or Shift+Tab until a stop repeats. Returns the names that it should have reached, and the stops that it did. */
export async function walk(page, key) {
  const isForward = key === "Tab";
  await page.evaluate(joinEnds, isForward);
  // Shift+Tab from the Settings button closes the panel, so its controls must not be expected.
  while (!isForward && (await page.locator(".settings:focus-within > .disclosed").count())) {
    await page.keyboard.press(key);
    await settle(page);
  }
  const expected = await probe(page, "tabStops");
  const stops = new Map();
  for (let presses = 0; presses < 150; presses += 1) {
    await page.keyboard.press(key);
    // A floating message that covers the new focus gives way in a timer, which a key can outrun.
    await Promise.all(page.frames().map((frame) => frame.evaluate(() => window.probe.all("[data-afloat]").length && new Promise((resolve) => setTimeout(resolve)))));
    const [stop] = await probe(page, "focus");
    if (stops.has(stop?.index)) break;
    if (stop) stops.set(stop.index, stop);
  }
  return { expected, stops: [...stops.values()] };
}
