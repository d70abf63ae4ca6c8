// Makes the static board that paints before the wasm arrives, by playing the real challenge in a simulated page.
import { JSDOM } from "jsdom";

import { glueFunction } from "./glue.js";

/** Starts the site on its front page, and gives its root and a way to wait until it has drawn all that it has to. */
async function mount(wasm, words) {
  const { window } = new JSDOM("", { url: "http://localhost/", runScripts: "outside-only" });
  Object.assign(window, { TextDecoder, TextEncoder });
  Object.assign(window.Element.prototype, { scrollBy() {}, scrollIntoView() {} });
  // Yew never pauses its work while this clock stands still, so one turn of the event loop ends it.
  window.Date.now = () => 0;
  const rendered = () => new Promise(setImmediate);

  const { imports, attach, Site } = window.eval(glueFunction("engine-full.js"))();
  attach((await WebAssembly.instantiate(wasm, imports)).instance);
  const root = window.document.body.appendChild(window.document.createElement("div"));
  const site = new Site(root, { languageNames: {}, setLanguage() {}, setTheme() {}, disguise() {}, drawn() {}, started() {} });
  site.translate(words);
  await rendered();
  return { root, rendered };
}

/**
 * The challenge's first render, with what `src/web/static-board.js` needs to play it.
 * @param {Buffer} wasm The full module.
 * @param {import("../../src/web/translation.js").Translation} words
 */
export async function staticBoard(wasm, words) {
  const { root, rendered } = await mount(wasm, words);
  const copy = root.cloneNode(true);
  const [tiles, copies] = [root, copy].map((board) => [...board.querySelectorAll(".tile")]);

  // Each tile's word, name and name when selected: first while it is off, and then while it is on.
  const tileWords = tiles.map(() => [[], []]);
  const look = () =>
    tiles.map((tile, index) => {
      const lit = tile.matches(".lit");
      Object.assign(tileWords[index][Number(lit)], { 0: tile.textContent, [tile.matches(".selected") ? 2 : 1]: tile.getAttribute("aria-label") });
      return lit;
    });
  const press = async (tile) => {
    tile.click();
    await rendered();
    return look();
  };
  for (const [index, tile] of tiles.entries()) {
    const [once, twice] = [await press(tile), await press(tile)];
    copies[index].dataset.flips = [...tiles.keys()].filter((other) => once[other] !== twice[other]).join(" ");
  }
  for (const [index, tile] of copies.entries()) tile.dataset.words = JSON.stringify(tileWords[index]);
  if (tileWords.flat().some((seen) => Object.keys(seen).length < 3)) throw new Error("a tile was not seen in every state");

  const button = (label) => [...copy.querySelectorAll("button")].find((one) => one.textContent === label);
  button(words.pattern("game.pressSelected")).dataset.does = "press";
  button(words.pattern("shell.hideGame")).dataset.does = "hide";
  button(words.pattern("game.restart")).dataset.does = "restart";
  Object.assign(button(words.pattern("challenge.checkBoard")).dataset, { does: "check", note: words.pattern("firstPaint.checkWaits") });
  copy.querySelector(".announcer").dataset.note = words.pattern("firstPaint.loading");
  // The phase tells a script that the game is live.
  copy.querySelector("[data-phase]").removeAttribute("data-phase");
  copy.className = "static";
  return copy.outerHTML;
}
