// Which wasm module draws what. It must be known before any of them has loaded.

/** @typedef {"challenge" | "embed" | "play" | "playembed" | "daily" | "journey" | "levels" | "solver" | "reader" | "guide"} ModuleName */
/** @typedef {"challenge" | "section" | "play" | "daily" | "journey" | "levels" | "solve" | "guide" | "accessibility" | "broken"} Screen */

/**
 * The names that a fragment may have, with their screen and its module. A section is a part of the front page.
 * @type {[RegExp, Screen, ModuleName][]}
 */
const ROUTES = [
  [/^(challenge|home|top)?$/, "challenge", "challenge"],
  [/^(game|about|how-to-play|faq|method|privacy|disclaimer)$/, "section", "challenge"],
  [/^play$/, "play", "play"],
  [/^daily$/, "daily", "daily"],
  [/^journey$/, "journey", "journey"],
  [/^levels?$/, "levels", "levels"],
  [/^solver?$/, "solve", "solver"],
  [/^guide$/, "guide", "guide"],
  [/^accessibility$/, "accessibility", "challenge"],
];

/**
 * The module for each of the element's modes but the challenge.
 * @type {Map<string, ModuleName>}
 */
const MODES = new Map([["play", "playembed"], ["daily", "daily"], ["journey", "journey"], ["solver", "solver"]]);

/** What other sites add to a link that has no fragment: `#_=_`, `#utm_source=mail`, `#:~:text=lights`. */
const ADDED_BY_OTHERS = /^#[\w:~-]+=/;

/**
 * The name in a fragment, however it is spelt: "play" for `#/play?level=2`, `#Play` and `#!/play/`.
 * @param {string} hash
 */
export const nameOf = (hash) => (ADDED_BY_OTHERS.test(hash) ? "" : hash.replace(/^#!?\/*|\/*([?#].*)?$/g, "").toLowerCase());

/** The screens that have a page of their own, such as solver.html. */
export const SCREEN_PAGES = ["solver", "daily", "guide"];

/** The page's own name, such as "solver" for solver.html. */
export const fileName = () => location.pathname.replace(/^.*\/|\.html$/g, "");

/** The address's fragment. A screen's own page opens that screen, until it has one. */
export const currentHash = () => location.hash || (SCREEN_PAGES.includes(fileName()) ? `#/${fileName()}` : "");

/**
 * What an address's fragment opens.
 * @param {string} hash
 * @returns {{ screen: Screen, module: ModuleName }}
 */
export function routeOf(hash) {
  const name = nameOf(hash);
  const [, screen = "broken", module = "challenge"] = ROUTES.find(([pattern]) => pattern.test(name)) ?? [];
  return { screen, module };
}

/**
 * The name by which the page's markup and styles know a screen.
 * @param {Screen} screen
 */
export const pageName = (screen) => (screen === "section" ? "challenge" : screen);

/**
 * The module for an element's `mode`. The one named "embed" has the challenge, and refuses an unknown mode.
 * @param {string} mode
 * @returns {ModuleName}
 */
export function moduleOfMode(mode) {
  return MODES.get(mode.toLowerCase()) ?? "embed";
}
