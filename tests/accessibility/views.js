// A view is one way to see a page: a window size, a colour scheme, text settings and a language.
import { CATALOGUES } from "../../scripts/site/catalogues.js";
import { expect } from "../support.js";
import { devtools, settle } from "./states.js";

/** @typedef {{ name: string, width?: number, height?: number, colorScheme?: string, textSize?: number, spaced?: boolean, language?: string }} View */

export const SCHEMES = ["light", "dark"].map((colorScheme) => ({ name: colorScheme, colorScheme }));

const scanned = (colorScheme, width, language = "en") => ({ name: `${colorScheme}, ${width} px, ${language}`, colorScheme, width, language });

/** What the scanners see. Arabic runs right to left, and so has a layout of its own. */
export const SCANNED = [scanned("light", 320), scanned("light", 1280), scanned("dark", 320), scanned("dark", 1280), scanned("light", 320, "ar"), scanned("dark", 1280, "ar")];

// A 1280 by 1024 window at 400% zoom is 320 by 256 CSS pixels.
export const ZOOMED = { name: "400% zoom", width: 320, height: 256 };
const LARGE_ON_PHONE = { name: "200% text on a phone", width: 390, textSize: 32 };

export const LAYOUTS = [
  ZOOMED,
  { name: "a desktop" },
  { name: "200% text on a desktop", textSize: 32 },
  LARGE_ON_PHONE,
  { name: "text spacing on a desktop", spaced: true },
  { name: "text spacing at 320 px", width: 320, spaced: true },
];

/** The two tightest layouts, in each language but English. */
export const TRANSLATED_LAYOUTS = Object.keys(CATALOGUES)
  .filter((language) => language !== "en")
  .flatMap((language) => [ZOOMED, LARGE_ON_PHONE].map((view) => ({ ...view, name: `${view.name}, ${language}`, language })));

/** The text-spacing override of WCAG 1.4.12. */
const SPACING = "* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important } p { margin-bottom: 2em !important }";

/** Runs in the page. Sets the language as a host or a player would, and returns whether there was anything to change. */
async function setLanguage(language) {
  const element = document.querySelector("lights-out");
  if ((element?.shadowRoot ?? document).querySelector(".lights-out")?.lang === language) return false;
  element?.setAttribute("language", language);
  // The static board and the failure panel have no working Settings, so they stay in English.
  const settings = document.querySelector("#game > :not(.static) .settings > button");
  if (!settings) return Boolean(element);
  const wasOpen = settings.ariaExpanded === "true";
  if (!wasOpen) settings.click();
  while (!document.querySelector(".settings > .disclosed")) await new Promise(requestAnimationFrame);
  document.querySelector(`.settings > .disclosed [lang=${language}]`).click();
  if (!wasOpen) settings.click();
  return true;
}

/** Sets the browser's own default text size, in pixels. */
export const setTextSize = (page, standard) => devtools(page, "Page.setFontSizes", { fontSizes: { standard } });

/**
 * Puts the page in a view. Whatever the view leaves out returns to its default, so views can follow each other in any order.
 * @param {View} view
 */
export async function show(page, { width = 1280, height = 800, colorScheme = "light", textSize = 16, spaced = false, language = "en" }) {
  const gameFrame = page.frames().at(-1);
  if (await gameFrame.evaluate(setLanguage, language)) await expect(gameFrame.locator(".lights-out").first()).toHaveAttribute("lang", language);
  await Promise.all([
    page.emulateMedia({ colorScheme }),
    page.setViewportSize({ width, height }),
    setTextSize(page, textSize),
    ...page.frames().map((frame) => frame.evaluate((css) => window.probe.setStyle("spacing", css), spaced ? SPACING : "")),
  ]);
  await settle(page);
}
