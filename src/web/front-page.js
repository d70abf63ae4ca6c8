// What the page can show before the wasm module has arrived. src/store/route has the real routes, and a test holds the two together.

/** The front page's names, and the ids of its sections. */
const FRONT_PAGE = /^(challenge|home|top|game|about|how-to-play|faq|method|privacy|disclaimer)?$/;
/** What other sites add to a link that has no fragment: `#_=_`, `#utm_source=mail`, `#:~:text=lights`. */
const ADDED_BY_OTHERS = /^#[\w:~-]+=/;
/** The screens that have a page of their own, such as solver.html. */
export const SCREEN_PAGES = ["solver", "daily", "guide", "accessibility"];

/**
 * The name of the page's file, such as "solver" for solver.html.
 * @param {{ pathname: string }} address
 */
export const fileName = ({ pathname }) => pathname.replace(/^.*\/|\.html$/g, "");

/**
 * The static part of the page that an address shows: the front page, the accessibility statement, or neither.
 * @param {{ pathname: string, hash: string }} address
 */
export function staticScreen(address) {
  const { hash } = address;
  const ownScreen = !hash && SCREEN_PAGES.find((name) => name === fileName(address));
  const name = ownScreen || (ADDED_BY_OTHERS.test(hash) ? "" : hash.replace(/^#!?\/*|\/*([?#].*)?$/g, "").toLowerCase());
  if (FRONT_PAGE.test(name)) return "challenge";
  return name === "accessibility" ? name : "other";
}
