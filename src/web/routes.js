// Which wasm module draws what. It must be known before any of them has loaded.

/** @typedef {"challenge" | "embed" | "play" | "solver" | "guide"} ModuleName */
/** @typedef {"challenge" | "section" | "play" | "daily" | "levels" | "solve" | "guide" | "accessibility" | "broken"} Screen */

/**
 * Each path of the site, with its screen and that screen's module. A section is a part of the front page.
 * @type {[RegExp, Screen, ModuleName][]}
 */
const ROUTES = [
  [/^$/, "challenge", "challenge"],
  [/^(game|how-to-play|faq|method|privacy|disclaimer)$/, "section", "challenge"],
  [/^\/play$/, "play", "play"],
  [/^\/daily$/, "daily", "play"],
  [/^\/levels$/, "levels", "play"],
  [/^\/solve$/, "solve", "solver"],
  [/^\/guide$/, "guide", "guide"],
  [/^\/accessibility$/, "accessibility", "challenge"],
];

/**
 * What an address's fragment opens.
 * @param {string} hash
 * @returns {{ screen: Screen, module: ModuleName }}
 */
export function routeOf(hash) {
  const path = hash.slice(1).split("?")[0].replace(/\/$/, "");
  const [, screen = "broken", module = "challenge"] = ROUTES.find(([pattern]) => pattern.test(path)) ?? [];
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
  if (/^(play|daily)$/i.test(mode)) return "play";
  return /^solver$/i.test(mode) ? "solver" : "embed";
}
