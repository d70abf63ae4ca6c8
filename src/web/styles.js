// The styles of an embedded game.
import css from "./element.css";

/**
 * Styles the shadow root around this element. A strict Content Security Policy allows that where it refuses a `<style>`.
 * A sheet belongs to one document, so an element that moves to another needs this again.
 * @param {Element} inside
 */
export function adoptStyles(inside) {
  const view = inside.ownerDocument.defaultView;
  if (!view) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(css);
  /** @type {ShadowRoot} */ (inside.getRootNode()).adoptedStyleSheets = [sheet];
}
