// Hands the run that began on the static board over to the real game.

const staticBoard = document.querySelector(".static");

/** @type {Promise<unknown>} */
let pointerUp = Promise.resolve();
staticBoard?.addEventListener("pointerdown", () => {
  pointerUp = new Promise((resolve) => {
    // The click follows in the same task.
    for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) addEventListener(name, () => setTimeout(resolve), { once: true });
  });
});

/** Resolves once no pointer is down on the static board. A pointer that went down there and came up on the real board would click nothing. */
export const staticBoardAtRest = () => pointerUp;

/**
 * Repeats the player's inputs on the real challenge, the first time that it is drawn.
 * @param {HTMLElement} game
 * @param {boolean} straightAway False if the player has been to another screen since, so that only the run is still wanted.
 */
export function replay(game, straightAway) {
  const { boot } = window;
  const selected = staticBoard?.querySelector(".selected");
  const cursor = selected?.getAttribute("data-tile");
  selected?.classList.remove("selected");
  if (!cursor || (boot.inputs.length === 0 && cursor === "0")) return;

  const focused = document.activeElement;
  const buttons = /** @type {HTMLElement[]} */ ([...game.querySelectorAll(".game button")]);
  const clicked = boot.inputs.splice(0).map(({ button }) => buttons[button]);
  for (const button of clicked) if (!button.matches(".tools *")) button.click();
  /** @type {HTMLElement} */ (game.querySelector(`[data-tile="${cursor}"]`)).focus({ preventScroll: true });
  if (focused instanceof HTMLElement && !game.contains(focused)) focused.focus({ preventScroll: true });
  // Settings comes last, since moving focus would close it.
  for (const button of clicked) if (straightAway && button.matches(".tools *")) button.click();
}
