// The standalone page around the game: its title, navigation, icon and address.
import { pageName, routeOf } from "./routes.js";
import { page as titles } from "./words.js";

/** @import { Screen } from "./routes.js" */

/** Safari refuses history changes for up to this long after too many of them. */
const ADDRESS_RETRY_MS = 10_000;

const root = document.documentElement;
/** @type {Screen} */
let shown = "challenge";
/**
 * The name of the file that the page passes for, while the boss screen is up.
 * @type {string | undefined}
 */
let fileName;
let addressRetry = 0;

/** @param {Screen} screen */
export function showScreen(screen) {
  const name = (root.dataset.screen = pageName((shown = screen)));
  document.title = fileName ?? titles.title.replace("{screen}", titles[name]);
  document.querySelector("nav [aria-current]")?.removeAttribute("aria-current");
  document.querySelector(`nav [data-link=${name}]`)?.setAttribute("aria-current", "page");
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

/**
 * Marks the history entry as visited. Returns whether the browser allowed it.
 * @param {string} [fragment]
 * @param {boolean} [push]
 */
function writeHistory(fragment, push) {
  clearTimeout(addressRetry);
  try {
    history[push && fragment !== location.hash ? "pushState" : "replaceState"](true, "", fragment);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} fragment
 * @param {boolean} push Whether it is a new history entry.
 */
export function setAddress(fragment, push) {
  if (!writeHistory(fragment, push)) addressRetry = setTimeout(writeHistory, ADDRESS_RETRY_MS, fragment, push);
  showScreen(routeOf(fragment).screen);
}

/**
 * Scrolls to the top on the first arrival at a history entry. On a return to
 * one, the browser restores the position itself.
 * @param {boolean} scroll
 */
export function arrive(scroll) {
  if (scroll && history.state === null) scrollTo(0, 0);
  writeHistory();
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
