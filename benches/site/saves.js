// A press in free play beside thousands of saved results, with room in storage and without.
import { ms, quantile } from "./statistics.js";

const PRESSES = 40;
const FRAME_MS = 1000 / 60;

/** Runs in the page, before its own scripts. */
function fillStorage({ count, isFull }) {
  const results = Array.from({ length: count }, (_, index) => ({ puzzle: `rule=cross&size=5x5&level=${index + 1}`, moves: 9, par: 9, stars: 3, helped: false }));
  localStorage.setItem("lights-out", JSON.stringify({ version: 1, current: "", games: [], results, picker: "", tab_tiles: false }));
  if (!isFull) return;
  let padding = "";
  for (let more = 1 << 22; more >= 1; more /= 2) {
    try {
      localStorage.setItem("padding", padding + "x".repeat(more));
      padding += "x".repeat(more);
    } catch {
      // That was too much.
    }
  }
}

/** Runs in the page: the time from each click until it is saved and in the DOM. */
async function timePresses(presses) {
  const times = [];
  for (let press = 0; press < presses; press += 1) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    await new Promise((resolve) => {
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(document.querySelector(".status-row"), { childList: true, subtree: true });
      document.querySelector(".tile").click();
    });
    times.push(performance.now() - start);
  }
  return times;
}

export async function saves({ visit, report }) {
  for (const isFull of [false, true]) {
    for (const count of [2000, 8000]) {
      const page = await visit("#/play?rule=kishi&level=30", { prepare: (page) => page.addInitScript(fillStorage, { count, isFull }) });
      await page.waitForSelector(".tile:focus");
      const times = await page.evaluate(timePresses, PRESSES);
      if ((await page.getByRole("alert").count()) !== Number(isFull)) throw new Error("storage was not as the benchmark meant it to be");
      const [median, high] = [quantile(times, 0.5), quantile(times, 0.95)];
      report(`a press beside ${count} results, storage ${isFull ? "full" : "not full"}: median ${ms(median)}, 95th ${ms(high)}`, median <= FRAME_MS);
      await page.close();
    }
  }
}
