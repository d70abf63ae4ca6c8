// The page's failure panel, and the reload that mends a page that is out of date.
import { loader } from "./words.js";

/** The addresses of the styles, the script and the wasm. */
const parts = () =>
  [...document.querySelectorAll("link[rel=stylesheet], script[type=module], meta[name^=engine]")].map(
    (part) => part.getAttribute("href") ?? part.getAttribute("src") ?? part.getAttribute("content") ?? "",
  );

const wasReloaded = () => /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]?.type === "reload";

/** A cached page may name files that a newer release has replaced. Reloads if so, but never twice running. */
export async function reloadIfStale() {
  if (wasReloaded()) return false;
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
 */
export function showFailure(message, say) {
  const panel = /** @type {HTMLElement} */ (document.getElementById("failure"));
  const [heading, alert, button] = /** @type {Iterable<HTMLElement>} */ (panel.children);
  const crashed = message === loader.crashed;
  panel.hidden = false;
  heading.textContent = say(crashed ? loader.stopped : loader.didNotStart);
  alert.textContent = say(message);
  button.onclick = reloadPastCaches;
  // Focus was in the game that has gone, or on this button before the reload.
  if ((crashed || wasReloaded()) && document.activeElement === document.body) button.focus();
}
