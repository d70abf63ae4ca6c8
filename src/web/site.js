// The standalone site: it follows the address, and gives the screen to the module that draws it.
import { Apps } from "./apps.js";
import { loadEngine, running } from "./engines.js";
import { keepForWorker, workOffline } from "./offline.js";
import { arrive, disguise, setAddress, showScreen } from "./page.js";
import { replay, staticBoardAtRest, staticBoardShows } from "./replay.js";
import { pageName, routeOf } from "./routes.js";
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
/** Counts the navigations, so that one that has been overtaken does nothing. */
let navigations = 0;

/** What a module may ask of the page. `src/browser/page.rs` is its other side. */
const page = { drawn, setAddress, disguise };
const apps = new Apps((engine) => engine.api.App.onSite(page), crashed);

/** Shows the screen that the address names. If its module is running, that is done before this returns. */
async function navigate() {
  const navigation = (navigations += 1);
  const { screen, module } = routeOf(location.hash);
  failure.hidden = true;
  showScreen(screen);
  if (screen !== "section") arrive(navigation > 1);

  const engine = running.get(module) ?? (await waitFor(module));
  if (navigation !== navigations) return;
  if (engine instanceof Error) return boot.fail(engine.message, navigate);

  if (!apps.hasScreen(engine)) apps.enter(engine, (root = document.createElement("div")));
  // The static board stays in play until the real one takes input.
  if (!root.isConnected && !(staticBoardShows() && pageName(screen) === "challenge")) game.replaceChildren(root);
  delete dataset.loading;
  apps.current?.visit(screen, location.hash.slice(1), lastScreen);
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
  await staticBoardAtRest();
  return engine;
}

/** @param {boolean} isBroken */
function drawn(isBroken) {
  const replacesStaticBoard = !root.isConnected;
  if (replacesStaticBoard) game.replaceChildren(root);
  if (isBroken) showScreen("broken");
  boot.finish();
  // The module is still running, and has yet to place focus.
  if (dataset.screen === "challenge") queueMicrotask(() => replay(game, replacesStaticBoard));
  workOffline();
}

function crashed() {
  game.replaceChildren();
  disguise();
  boot.fail(loader.crashed, navigate);
}

// Unlike `hashchange`, this comes before the browser restores the scroll position.
addEventListener("popstate", navigate);
navigate();
