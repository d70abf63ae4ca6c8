// Runs before the first paint. It tells the styles which screen is coming, starts the
// download of that screen's module, and looks after the page until site.js has a game.
import { reloadIfStale, showFailure } from "./failure.js";
import { currentHash, nameOf, pageName, routeOf } from "./routes.js";
import { playStaticBoard } from "./static-board.js";
import { showTheme, showWhetherDailyWaits } from "./stored.js";
import { loader } from "./words.js";

// This script arrived, so the page needs no rescue. index.html says how that works.
document.getElementById("rescue")?.remove();

/** The browser scrolls to a section only by its exact id, so `#/FAQ` becomes `#faq`. */
function spellSection() {
  const exact = `#${nameOf(location.hash)}`;
  if (routeOf(exact).screen === "section" && location.hash !== exact) location.replace(exact);
}
// Firefox looks for the section just once, so it must have been parsed by then.
addEventListener("DOMContentLoaded", spellSection);
addEventListener("hashchange", spellSection);

const root = document.documentElement;
const showScreen = () => (root.dataset.screen = pageName(routeOf(currentHash()).screen));
showScreen();
showTheme();
showWhetherDailyWaits();
for (const name of ["popstate", "visibilitychange", "storage"]) addEventListener(name, showWhetherDailyWaits);
// The page is "loading" until a screen's module arrives, and "starting" until the screen takes input.
root.dataset.loading = root.dataset.starting = "";
addEventListener("hashchange", () => "loading" in root.dataset && showScreen());

/** @type {Boot} */
const boot = (window.boot = {
  inputs: [],
  say: (english) => english,
  finish() {
    delete root.dataset.loading;
    delete root.dataset.starting;
  },
  async fail(message, retry) {
    const { href } = location;
    if (message !== loader.crashed && ((await reloadIfStale()) || href !== location.href)) return;
    boot.finish();
    showFailure(message, boot.say, retry);
  },
});

// Safari would not reuse a preload for a later fetch, so this is the one fetch, and site.js takes it over.
const { module } = routeOf(currentHash());
const address = document.querySelector(`meta[name=engine-${module}]`)?.getAttribute("content");
if (address && globalThis.WebAssembly) {
  boot.download = { module, response: fetch(address) };
  // site.js reports a failure.
  boot.download.response.catch(() => {});
}

playStaticBoard(boot.inputs);

// A script waits for the style sheets above it, so a missing token means that they failed.
if (!getComputedStyle(root).getPropertyValue("--surface")) reloadIfStale();

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof Element && target.matches("script[type=module][src^=site]")) boot.fail(loader.downloadFailed);
  },
  { capture: true },
);
