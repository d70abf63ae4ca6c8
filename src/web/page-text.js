// Writes a language into the page's static text. The build uses it too, for the page in each language.

/**
 * An element's `data-say` names its text, and its `data-name` the text of its label.
 * @param {Document} page
 * @param {{ tag: string, isRightToLeft: boolean, pattern(key: string): string | undefined }} words
 */
export function writePageText(page, { tag, isRightToLeft, pattern }) {
  Object.assign(page.documentElement, { lang: tag, dir: isRightToLeft ? "rtl" : "ltr" });
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll("[data-say], [data-name]"))) {
    const { say, name = "" } = element.dataset;
    const text = pattern(say ?? name);
    if (text && say) element.textContent = text;
    else if (text) element.setAttribute(element.matches("a") ? "title" : "aria-label", text);
  }
}
