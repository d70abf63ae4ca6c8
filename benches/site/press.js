// Press to next paint with the CPU slowed, beside a board that has the same
// markup and styles and a few lines of plain JavaScript.
import { ms, quantile } from "./statistics.js";

const SLOWDOWN = 4;
const PRESSES = 60;
const FRAME_MS = 1000 / 60;

export const PLAIN_BOARD = { headers: { "content-type": "text/html" }, body: "<!doctype html><html></html>" };

/** Runs in the page: the cross rule, the selection, the flip's wave and the counter, straight on the DOM. */
function playByHand({ markup, side }) {
  document.documentElement.innerHTML = markup;
  window.styled = Promise.all([...document.querySelectorAll("link[rel=stylesheet]")].map((link) => new Promise((resolve) => link.addEventListener("load", () => resolve()))));
  const tiles = [...document.querySelectorAll(".tile")];
  const board = document.querySelector(".board");
  const moves = document.querySelector(".counter b");
  let [selected, previewed] = [tiles[0], [...document.querySelectorAll(".preview")]];
  board.addEventListener("click", ({ target }) => {
    const tile = target.closest(".tile");
    const at = Number(tile.dataset.tile);
    const across = [at - 1, at + 1].filter((other) => Math.floor(other / side) === Math.floor(at / side));
    for (const old of [selected, ...previewed]) {
      old.classList.remove("selected", "preview");
      delete old.dataset.wave;
    }
    [selected, previewed] = [tile, [at - side, at + side, ...across].map((other) => tiles[other]).filter(Boolean)];
    for (const flipped of [tile, ...previewed]) {
      const word = flipped.classList.toggle("lit") ? "On" : "Off";
      flipped.firstChild.textContent = word;
      flipped.ariaLabel = flipped.ariaLabel.replace(/On|Off/, word);
      flipped.dataset.wave = Number(flipped !== tile);
      flipped.classList.add(flipped === tile ? "selected" : "preview");
    }
    moves.textContent = Number(moves.textContent) + 1;
  });
}

/** Readies a page, and returns a function that times one real click on it. */
async function timer(page) {
  await page.evaluate(() => {
    // A message posted from an animation frame arrives once that frame is painted.
    const afterPaint = (done) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage(0);
    });
    window.nextPress = () => new Promise((resolve) => {
      addEventListener("click", ({ timeStamp }) => afterPaint(() => resolve(performance.now() - timeStamp)), { once: true, capture: true });
    });
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return async (tile) => {
    const { x, y } = await page.locator(`[data-tile="${tile}"]`).boundingBox();
    await page.evaluate(() => void (window.timed = window.nextPress()));
    // A finger stays down for some frames.
    await page.mouse.click(x + 10, y + 10, { delay: 80 });
    return page.evaluate(() => window.timed);
  };
}

async function medianPress(page, side) {
  const time = await timer(page);
  const samples = [];
  for (let press = 0; press < PRESSES; press += 1) samples.push(await time((press % 4) * side + ((press * 3 + (press >> 2)) % 4)));
  await page.close();
  return quantile(samples, 0.5);
}

export async function press({ visit, report }) {
  for (const [fragment, side, frames] of [["#/", 4, 1], ["#/play?size=32x32&level=30", 32, 2]]) {
    const game = await visit(fragment);
    await game.waitForSelector("[data-phase] .tile");
    const markup = await game.innerHTML("html");
    const ours = await medianPress(game, side);

    const plain = await visit("plain.html");
    await plain.evaluate(playByHand, { markup, side });
    await plain.evaluate(() => window.styled);
    const theirs = await medianPress(plain, side);
    report(`press to paint at ${side}×${side}, median of ${PRESSES}: ${ms(ours)}, plain DOM ${ms(theirs)}`, ours - theirs <= frames * FRAME_MS);
  }
}
