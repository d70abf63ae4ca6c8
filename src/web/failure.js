// The page's failure panel, and the reload that mends a page that is out of date.
import { loader } from "./words.js";

/** The addresses of the styles, the script and the wasm. A cached page of the first release preloads its wasm. */
const parts = () =>
  [...document.querySelectorAll("link[rel=stylesheet], link[rel=preload], script[type=module], meta[name^=engine-]")].map(
    (part) => part.getAttribute("href") ?? part.getAttribute("src") ?? part.getAttribute("content") ?? "",
  );

/** Whether the player has pressed Try again, which no loop can do. */
let wasAsked = false;

/** A cached page may name files that a newer release has replaced. Reloads if so, and never twice running unasked. */
export async function reloadIfStale() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type === "reload" && !wasAsked) return false;
  const latest = await fetch(location.href, { cache: "reload" }).then((response) => (response.ok ? response.text() : ""), () => "");
  const stale = latest !== "" && parts().some((part) => !latest.includes(part));
  if (stale) location.reload();
  return stale;
}

/** A reload alone would keep a bad reply that the browser has cached. */
async function reloadPastCaches() {
  await Promise.allSettled(parts().map((part) => fetch(part, { cache: "reload" })));
  location.reload();
}

/**
 * @param {string} message
 * @param {Boot["say"]} say
 * @param {() => void} retry
 */
export function showFailure(message, say, retry = reloadPastCaches) {
  const panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
  const [heading, alert, button] = /** @type {Iterable<HTMLElement>} */ (panel.children);
  const crashed = message === loader.crashed;
  panel.hidden = false;
  heading.textContent = say(crashed ? loader.stopped : loader.didNotStart);
  alert.textContent = say(message);
  button.onclick = () => {
    wasAsked = true;
    retry();
  };
  // Focus went with the game, or with this button.
  if ((crashed || wasAsked) && document.activeElement === document.body) button.focus();
}
