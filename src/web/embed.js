// Joins the element in `embed.html` to the page that frames it.
import { ATTRIBUTES } from "./attributes.js";
import { EVENTS } from "./events.js";

const game = /** @type {HTMLElement & { restart?(): void, messages?: object }} */ (document.querySelector("lights-out"));

/**
 * Parameters may follow `?` or `#`, since a host that redirects to a clean URL may keep only the fragment.
 * An address that was copied from HTML, or escaped twice, has `&amp;` or `&#038;` between them.
 */
function applyParameters() {
  const given = new Map(new URLSearchParams((location.search + location.hash).replace(/&(amp;|#0*38;)+|#\??/g, "&")));
  for (const name of ATTRIBUTES) {
    const value = given.get(name);
    if (value === undefined) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
}

/** A frame can read its host's language only on the same origin. Elsewhere the browser's stands in for it. */
function hostLanguage() {
  try {
    return frameElement?.closest("[lang]")?.getAttribute("lang") ?? navigator.language;
  } catch {
    return navigator.language;
  }
}

game.lang = hostLanguage();
applyParameters();
// A new address that differs only after the `#` does not load the page again.
addEventListener("hashchange", applyParameters);

/**
 * Any page may frame the game, and no message holds a secret.
 * @param {object} message
 */
const post = (message) => parent.postMessage(message, "*");

let posted = 0;
/**
 * The latest `ready` or `error` message.
 * @type {object | undefined}
 */
let outcome;

/** The element is measured, since the document is never shorter than its frame. */
function postHeight() {
  const height = Math.ceil(game.getBoundingClientRect().height);
  if (height && height !== posted) post({ type: "lights-out:resize", height: (posted = height) });
}

// Until the game or its failure shows, the host keeps the height that it reserved.
const observer = new ResizeObserver(postHeight);
for (const name of EVENTS) {
  game.addEventListener(`lights-out:${name}`, (event) => {
    const message = { type: event.type, .../** @type {CustomEvent} */ (event).detail };
    post(message);
    if (name === "ready" || name === "error") {
      outcome = message;
      observer.observe(game);
      // Browsers pause observers in a frame that is out of view.
      setTimeout(postHeight);
    }
  });
}

addEventListener("message", ({ source, data }) => {
  if (source !== parent) return;
  if (data?.type === "lights-out:restart") game.restart?.();
  if (data?.type === "lights-out:messages") game.messages = data.messages;
  // A host that began to listen late asks for what it missed.
  if (data?.type === "lights-out:repeat" && outcome) {
    post(outcome);
    posted = 0;
    postHeight();
  }
});
