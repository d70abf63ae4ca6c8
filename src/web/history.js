// The site's entries in the browser's history, and their scroll positions.
//
// An entry that has been visited has the state `true`. While the boss screen is up there is
// one more, with the same address and the state BOSS, so that Back brings the game back.

const BOSS = "boss";
/** Safari refuses history changes for up to this long after too many of them. */
const RETRY_MS = 10_000;

let retry = 0;
let isHidden = false;
/** Where the last change of history left us. */
let here = { href: location.href, isBoss: false };
/** Whether our own step back from the boss screen's entry is still to arrive. */
let isLeavingBoss = false;
/**
 * An address that was set while the boss screen's entry was in the way.
 * @type {(() => void) | undefined}
 */
let heldAddress;

/**
 * Returns whether the browser allowed it.
 * @param {"pushState" | "replaceState"} how
 * @param {unknown} state
 * @param {string} [fragment]
 */
function write(how, state, fragment) {
  try {
    history[how](state, "", fragment);
  } catch {
    return false;
  }
  here = { href: location.href, isBoss: state === BOSS };
  return true;
}

/**
 * @param {string} fragment
 * @param {boolean} push Whether it is a new entry.
 */
export function writeAddress(fragment, push) {
  const again = () => writeAddress(fragment, push);
  clearTimeout(retry);
  if (here.isBoss) heldAddress = again;
  else if (!write(push && fragment !== location.hash ? "pushState" : "replaceState", true, fragment)) retry = setTimeout(again, RETRY_MS);
}

/**
 * Adds or leaves the boss screen's entry.
 * @param {boolean} hidden
 */
export function followBoss(hidden = isHidden) {
  isHidden = hidden;
  if (isLeavingBoss || hidden === here.isBoss) return;
  if (hidden) {
    write("pushState", BOSS);
  } else {
    isLeavingBoss = true;
    history.back();
  }
}

/**
 * Marks this entry as visited, and places the page.
 * @param {"top" | "remembered" | "unchanged"} scroll A first visit to a remembered page starts at the top too.
 */
export function arrive(scroll) {
  clearTimeout(retry);
  heldAddress = undefined;
  if (scroll === "top" || (scroll === "remembered" && history.state === null)) scrollTo(0, 0);
  write("replaceState", isHidden && history.state === BOSS ? BOSS : true);
}

/**
 * @param {() => void} navigate Is called when the address has changed.
 * @param {(hidden: boolean) => void} hide Is called when Back or Forward has closed or opened the boss screen.
 */
export function watchHistory(navigate, hide) {
  // Unlike `hashchange`, this comes before the browser restores the scroll position.
  addEventListener("popstate", ({ state }) => {
    const [from, wasAsked] = [here, isLeavingBoss];
    here = { href: location.href, isBoss: state === BOSS };
    isLeavingBoss = false;
    // A new entry has no state, and leaves the boss screen as it is.
    const crossesBoss = state !== null && here.isBoss !== from.isBoss;
    if (crossesBoss && !wasAsked) hide(here.isBoss);
    if (!crossesBoss || here.href !== from.href) navigate();
    const held = heldAddress;
    heldAddress = undefined;
    held?.();
    followBoss();
  });
}
