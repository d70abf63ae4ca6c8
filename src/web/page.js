// The standalone page around the game: its title, navigation and icon.
import { pageName } from "./routes.js";
import { page as titles } from "./words.js";

/** @import { Screen } from "./routes.js" */

const root = document.documentElement;
/** @type {Screen} */
let shown = "challenge";
/**
 * The name of the file that the page passes for, while the boss screen is up.
 * @type {string | undefined}
 */
let fileName;
/** A screen's own page keeps its title while it shows that screen in its own language. */
const own = { title: document.title, screen: root.dataset.home, language: root.lang };

/** @param {import("./translation.js").Translation} words */
export function translateTitles(words) {
  for (const [name, title] of Object.entries(titles)) Reflect.set(titles, name, words.pattern(`page.${name}`) ?? title);
  showScreen(shown);
}

/** @param {Screen} screen */
export function showScreen(screen) {
  const name = (root.dataset.screen = pageName((shown = screen)));
  const isOwn = name === own.screen && root.lang === own.language;
  document.title = fileName ?? (isOwn ? own.title : titles.title.replace("{screen}", titles[name]));
  document.querySelector(".masthead [aria-current]")?.removeAttribute("aria-current");
  document.querySelector(`.masthead [data-link=${name === "levels" ? "play" : name}]`)?.setAttribute("aria-current", "page");
}

/** @param {string} [name] The file to pass for. Without one, the page is itself again. */
export function disguise(name) {
  fileName = name;
  root.toggleAttribute("data-boss", Boolean(name));
  const icon = document.querySelector("link[rel=icon]");
  const image = icon?.getAttribute(name ? "data-boss" : "data-game");
  if (image && image !== icon?.getAttribute("href")) icon?.setAttribute("href", image);
  showScreen(shown);
}

// The fragment holds the route, so the skip link moves focus and leaves it alone.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  const stops = [...document.querySelectorAll("main :is(h1[tabindex], .game .tile.selected)")];
  const target = stops.findLast((stop) => stop.getClientRects().length > 0);
  if (target instanceof HTMLElement) {
    event.preventDefault();
    target.focus();
  }
});
