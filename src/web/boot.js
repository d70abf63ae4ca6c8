// Runs before the first paint. It starts the download of the wasm module, and looks after the page until site.js has a game.
import { disguise, isDisguised } from "./disguise.js";
import { doubleEscape, guardDoubleCheck } from "./double.js";
import { reloadIfStale, showFailure } from "./failure.js";
import { staticScreen } from "./front-page.js";
import { PATIENCE_MS } from "./language-choice.js";
import { siteLanguage } from "./match-language.js";
import { playStaticBoard } from "./static-board.js";
import { hasInputAid, showTheme, showWhetherDailyWaits, storedLanguage } from "./stored.js";
import { loader } from "./words.js";

// This script arrived, so the page needs no rescue. index.html says how that works.
document.getElementById("rescue")?.remove();

const root = document.documentElement;
// The page is "loading" until the module arrives, and "starting" until its first screen takes input.
root.dataset.loading = root.dataset.starting = "";

const ownTitle = document.title;

/** Follows the address for as long as there is no game to do that. */
function showStaticScreen() {
  if (!("loading" in root.dataset) && document.getElementById("failure")?.hidden) return;
  root.dataset.screen = staticScreen(location);
  const isOwnScreen = !location.hash || (root.dataset.screen === "challenge" && !root.dataset.home);
  if (isDisguised()) document.title = document.getElementById("blank-sheet")?.textContent ?? "";
  else document.title = isOwnScreen ? ownTitle : "Lights Out";
  const link = document.querySelector("[data-link=challenge]");
  if (root.dataset.screen === "challenge") link?.setAttribute("aria-current", "page");
  else link?.removeAttribute("aria-current");
}
document.addEventListener("readystatechange", showStaticScreen);
addEventListener("hashchange", showStaticScreen);

/**
 * Hides the game or brings it back, for as long as there is no module to do that.
 * @param {boolean} isHidden
 */
function hide(isHidden) {
  if (!("loading" in root.dataset)) return;
  disguise(isHidden);
  showStaticScreen();
}
// src/browser/history.rs gives the boss screen's entry this state.
const followHistory = () => hide(history.state === "boss");
followHistory();
addEventListener("popstate", followHistory);
addEventListener("keydown", doubleEscape(() => hide(!isDisguised())));

// A returning visitor's files are at hand, so the page waits unseen for their language. A first visit paints at once.
const isReturning = storedLanguage() || navigator.serviceWorker?.controller;
if (isReturning && siteLanguage(storedLanguage()) !== root.lang) {
  root.dataset.translating = "";
  setTimeout(() => delete root.dataset.translating, PATIENCE_MS);
}

showTheme();
showWhetherDailyWaits();
for (const name of ["popstate", "visibilitychange", "storage"]) addEventListener(name, showWhetherDailyWaits);

/** @type {Boot} */
const boot = (window.boot = {
  inputs: [],
  say: (english) => english,
  finish() {
    delete root.dataset.loading;
    delete root.dataset.starting;
  },
  async fail(message) {
    if (message !== loader.crashed && (await reloadIfStale())) return;
    boot.finish();
    delete root.dataset.translating;
    disguise(false);
    document.title = "Lights Out";
    showFailure(message, boot.say);
  },
});

// Safari would not reuse a preload for a later fetch, so this is the one fetch, and site.js takes it over.
const address = document.querySelector("meta[name=engine]")?.getAttribute("content");
if (address && globalThis.WebAssembly) {
  boot.download = fetch(address);
  // site.js reports a failure.
  boot.download.catch(() => {});
}

// The static board would take a tap as a press, whatever the settings say.
if (hasInputAid()) root.dataset.waits = "";
else playStaticBoard(boot.inputs, () => hide(true));
guardDoubleCheck();

// A script waits for the style sheets above it, so a missing token means that they failed.
if (!getComputedStyle(root).getPropertyValue("--surface")) reloadIfStale();

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof Element && target.matches("script[type=module][src^=site], body > link")) boot.fail(loader.downloadFailed);
  },
  { capture: true },
);
