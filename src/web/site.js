// Starts the standalone site's wasm module, and gives it the page in place of the static board.
import initEngine, { Site } from "./engine-full.js";
import { LANGUAGES } from "./languages.js";
import { keepForWorker, keepStorage, workOffline } from "./offline.js";
import { replay, staticBoardAtRest } from "./replay.js";
import { SiteLanguage } from "./site-language.js";
import "./skip-link.js";
import { showTheme, storedLanguage } from "./stored.js";
import { compile, isCrash, refuse } from "./wasm.js";
import { loader } from "./words.js";

const { boot } = window;
const { dataset } = document.documentElement;
const game = /** @type {HTMLElement} */ (document.getElementById("game"));
/** Where the module draws. */
const root = document.createElement("div");

/** @type {Site | undefined} */
let site;
const language = new SiteLanguage((words) => {
  boot.say = words.fromLoader;
  site?.translate(language.translation);
});

/** What the module may ask of this script. `src/browser/page.rs` is its other side. */
const pageScript = {
  languageNames: Object.fromEntries(Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name])),
  setLanguage: (/** @type {string} */ chosen) => language.choose(chosen),
  setTheme: showTheme,
  keepStorage,
  started: boot.finish,
  drawn() {
    const replacesStaticBoard = !root.isConnected;
    if (replacesStaticBoard) game.replaceChildren(root);
    // The module is still running, and has yet to place focus.
    if (dataset.screen === "challenge") queueMicrotask(() => replay(game, replacesStaticBoard));
    workOffline();
  },
};

/** @param {unknown} thrown Anything that nothing on the page caught. */
function stopIfCrashed(thrown) {
  // Every browser names the wasm frames of a stack.
  if (!(thrown instanceof Error && /wasm/.test(thrown.stack ?? "") && isCrash(thrown))) return;
  Site.halt();
  game.replaceChildren();
  boot.fail(loader.crashed);
  // A halted game follows no link.
  addEventListener("popstate", () => location.reload());
}

async function start() {
  language.choose(storedLanguage());
  try {
    const module = await compile(() => boot.download?.then(keepForWorker));
    await initEngine({ module_or_path: module }).catch(refuse);
  } catch (failure) {
    await language.loading;
    return boot.fail(/** @type {Error} */ (failure).message);
  }
  await language.loading;
  await staticBoardAtRest();
  addEventListener("error", ({ error }) => stopIfCrashed(error));
  addEventListener("unhandledrejection", ({ reason }) => stopIfCrashed(reason));
  // The static board stays in play until the real one takes input.
  if (dataset.screen !== "challenge") game.replaceChildren(root);
  delete dataset.loading;
  site = new Site(root, pageScript);
  site.translate(language.translation);
}

start();
