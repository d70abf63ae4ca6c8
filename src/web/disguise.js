// The page's part of the boss screen. Until the module has drawn the spreadsheet, the page is a blank one.

const root = document.documentElement;

export const isDisguised = () => "boss" in root.dataset;

/**
 * Hides the page and changes its icon, or brings both back.
 * @param {boolean} isOn
 */
export function disguise(isOn) {
  root.toggleAttribute("data-boss", isOn);
  const icon = document.querySelector("link[rel=icon]");
  const image = icon?.getAttribute(isOn ? "data-boss" : "data-game");
  // Setting the same address again would make the browser fetch it again.
  if (image && image !== icon?.getAttribute("href")) icon?.setAttribute("href", image);
}
