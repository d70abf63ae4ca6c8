// The standalone site: it follows the address, and gives the screen to the module that draws it.
import { Apps } from "./apps.js";
import { loadEngine, running } from "./engines.js";
import { arrive, followBoss, watchHistory, writeAddress } from "./history.js";
import { LANGUAGES } from "./languages.js";
import { matchLanguage } from "./match-language.js";
import { keepForWorker, keepStorage, workOffline } from "./offline.js";
import { disguise, showScreen, translateTitles } from "./page.js";
import { replay, staticBoardAtRest, staticBoardShows } from "./replay.js";
import { currentHash, fileName, nameOf, pageName, routeOf } from "./routes.js";
import { showTheme, storedLanguage } from "./stored.js";
import { loader } from "./words.js";

const { boot } = window;
const { dataset } = document.documentElement;
const game = /** @type {HTMLElement} */ (document.getElementById("game"));
const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));

/** Where the module that has the screen draws. */
let root = game;
/**
 * The last screen that a module was asked for.
 * @type {import("./routes.js").Screen | undefined}
 */
let lastScreen;
/** Whether the player has been at this entry of the history before. */
let isReturn = false;
/** Whether the address names a section of the front page that the browser may have scrolled to too soon. */
let isSectionAdrift = false;
/** Counts the navigations, so that one that has been overtaken does nothing. */
let navigations = 0;

/** The language that is spoken, or is on its way. A page that the build has not filled in has none. */
let language = document.documentElement.lang === "en" ? "en" : "";
/** @type {Promise<void> | undefined} */
let languageLoad;

/** What a module may ask of the page. `src/browser/page.rs` is its other side. */
const page = {
  drawn,
  setTheme: showTheme,
  setLanguage,
  languages: Object.entries(LANGUAGES).map(([tag, { name }]) => `${tag}=${name}`).join("\n"),
  /** @type {typeof writeAddress} */
  setAddress(fragment, push) {
    writeAddress(fragment, push);
    showScreen(routeOf(fragment).screen);
  },
  /** @param {string} fragment */
  navigate: (fragment) => queueMicrotask(() => location.assign(fragment)),
  /** @param {string} [spreadsheet] */
  disguise(spreadsheet) {
    disguise(spreadsheet);
    followBoss(Boolean(spreadsheet));
  },
};
const apps = new Apps((engine) => engine.api.App.onSite(page), crashed);

/**
 * Speaks the player's choice, or else the language of the page's own address, or else the browser's.
 * One that cannot be loaded leaves the page as it is, and the next choice tries again.
 * @param {string} chosen
 */
function setLanguage(chosen) {
  const tag = matchLanguage([chosen, fileName() in LANGUAGES ? fileName() : "", ...navigator.languages]) ?? "en";
  if (tag === language) return;
  languageLoad = speak((language = tag)).catch(() => {
    if (language === tag) language = "";
  });
}

/** @param {string} tag */
async function speak(tag) {
  const { loadLanguage, writePageText } = await import("./site-language.js");
  const words = await loadLanguage(tag, `${LANGUAGES[tag].address()}`);
  if (tag !== language) return;
  if (document.documentElement.lang !== tag) writePageText(document, words);
  translateTitles(words);
  boot.say = words.fromLoader;
  apps.translate(tag === "en" ? undefined : words);
}

/** Shows the screen that the address names. If its module is running, that is done before this returns. */
async function navigate() {
  const navigation = (navigations += 1);
  const { screen, module } = routeOf(currentHash());
  failure.hidden = true;
  showScreen(screen);
  isReturn = history.state !== null;
  // A game's board takes focus, so it opens at the top however far down it was left.
  const hasBoard = ["challenge", "play", "daily", "solve"].includes(screen) || (screen === "journey" && location.hash.includes("level="));
  history.scrollRestoration = hasBoard ? "manual" : "auto";
  arrive(navigation === 1 || screen === "section" ? "unchanged" : hasBoard ? "top" : "remembered");

  const engine = running.get(module) ?? (await waitFor(module));
  if (navigation !== navigations) return;
  if (engine instanceof Error) return boot.fail(engine.message, navigate);

  if (!apps.hasScreen(engine)) apps.enter(engine, (root = document.createElement("div")));
  // The static board stays in play until the real one takes input.
  if (!root.isConnected && !(staticBoardShows() && pageName(screen) === "challenge")) game.replaceChildren(root);
  delete dataset.loading;
  isSectionAdrift = screen === "section" && !isReturn && pageName(lastScreen ?? screen) !== "challenge";
  apps.current?.visit(screen, currentHash().slice(1), lastScreen, isReturn);
  if (["play", "daily", "journey", "levels"].includes(module)) keepStorage();
  lastScreen = screen;
}

/**
 * Shows that a module is loading, and gives it, or else the error that says why not.
 * @param {import("./routes.js").ModuleName} module
 */
async function waitFor(module) {
  dataset.loading = dataset.starting = "";
  apps.current?.wait();
  const download = boot.download?.module === module ? boot.download.response.then(keepForWorker) : undefined;
  if (download) delete boot.download;
  const engine = await loadEngine(module, { download }).catch((/** @type {Error} */ error) => error);
  await languageLoad;
  await staticBoardAtRest();
  return engine;
}

/** @param {boolean} isBroken */
function drawn(isBroken) {
  const replacesStaticBoard = !root.isConnected;
  if (replacesStaticBoard) game.replaceChildren(root);
  if (isBroken) showScreen("broken");
  boot.finish();
  if (isSectionAdrift) queueMicrotask(() => document.getElementById(nameOf(location.hash))?.scrollIntoView());
  // The module is still running, and has yet to place focus.
  if (dataset.screen === "challenge") queueMicrotask(() => replay(game, replacesStaticBoard));
  else queueMicrotask(goToTarget);
  workOffline();
}

/** Goes to the heading that the address names, as a browser would for an id. */
function goToTarget() {
  const target = /** @type {HTMLElement | null} */ (game.querySelector("[data-target]"));
  target?.focus({ preventScroll: true });
  if (!isReturn) target?.scrollIntoView();
}

function crashed() {
  game.replaceChildren();
  page.disguise();
  boot.fail(loader.crashed, navigate);
}

setLanguage(storedLanguage());
watchHistory(navigate, (hidden) => apps.current?.hide(hidden));
navigate();
