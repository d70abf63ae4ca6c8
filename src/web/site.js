// Starts the standalone site's wasm module, and gives it the page in place of the static board.
import { disguise } from "./disguise.js";
import initEngine, { Site } from "./engine-full.js";
import { LanguageChoice } from "./language-choice.js";
import { LANGUAGES } from "./languages.js";
import { siteLanguage } from "./match-language.js";
import { keepForWorker, keepStorage, workOffline } from "./offline.js";
import { writePageText } from "./page-text.js";
import { replay, staticBoardAtRest } from "./replay.js";
import { showReport } from "./report.js";
import { keepEnglish, siteCatalogue } from "./site-language.js";
import "./skip-link.js";
import { showTheme, storedLanguage } from "./stored.js";
import { translation } from "./translation.js";
import { compile, isCrash, refuse } from "./wasm.js";
import { loader } from "./words.js";

const { boot } = window;
const { dataset } = document.documentElement;
const game = /** @type {HTMLElement} */ (document.getElementById("game"));
/** Where the module draws. */
const root = document.createElement("div");

/** @type {Site | undefined} */
let site;
/**
 * What the game speaks. It has its own English.
 * @type {import("./translation.js").Translation | undefined}
 */
let spoken;
const reportLanguage = () => site?.reportLanguage(language.isSpoken, language.retry);
// Under `trunk serve` the page starts with no language.
const language = new LanguageChoice(document.documentElement.lang === "en" ? "en" : "", {
  fetch: siteCatalogue,
  speak(tag, catalogue = {}) {
    const words = translation(tag, [catalogue]);
    if (document.documentElement.lang !== tag) writePageText(document, words);
    boot.say = words.fromLoader;
    spoken = tag === "en" ? undefined : words;
    site?.translate(spoken);
  },
  report: reportLanguage,
});

/** What the module may ask of this script. `src/browser/page.rs` is its other side. */
const pageScript = {
  languageNames: Object.fromEntries(Object.entries(LANGUAGES).map(([tag, { name }]) => [tag, name])),
  setLanguage: (/** @type {string} */ chosen) => language.choose(siteLanguage(chosen)),
  setTheme: showTheme,
  disguise,
  keepStorage,
  started: boot.finish,
  drawn() {
    delete dataset.translating;
    const replacesStaticBoard = !root.isConnected;
    if (replacesStaticBoard) game.replaceChildren(root);
    // The module is still running, and has yet to place focus.
    if (dataset.screen === "challenge") queueMicrotask(() => replay(game, replacesStaticBoard));
    if (dataset.screen === "accessibility") showReport().catch(console.warn);
    workOffline();
  },
};

/** @param {unknown} thrown Anything that nothing on the page caught. */
function stopIfCrashed(thrown) {
  // Every browser names the wasm frames of a stack.
  if (!(thrown instanceof Error && /wasm/.test(thrown.stack ?? "") && isCrash(thrown))) return;
  Site.halt();
  site = undefined;
  game.replaceChildren();
  boot.fail(loader.crashed);
  // A halted game follows no link.
  addEventListener("popstate", () => location.reload());
}

async function start() {
  language.choose(siteLanguage(storedLanguage()));
  try {
    const module = await compile(() => boot.download?.then(keepForWorker));
    await initEngine({ module_or_path: module }).catch(refuse);
  } catch (failure) {
    await language.wait;
    return boot.fail(/** @type {Error} */ (failure).message);
  }
  await language.wait;
  await staticBoardAtRest();
  addEventListener("error", ({ error }) => stopIfCrashed(error));
  addEventListener("unhandledrejection", ({ reason }) => stopIfCrashed(reason));
  // The static board stays in play until the real one takes input.
  if (dataset.screen !== "challenge") game.replaceChildren(root);
  delete dataset.loading;
  site = new Site(root, pageScript);
  site.translate(spoken);
  reportLanguage();
  keepEnglish();
}

start();
