// The page's static text. An element's `data-say` names its text, and its `data-name` the text of its label.

/** @param {Document} page */
const speakers = (page) => /** @type {HTMLElement[]} */ ([...page.querySelectorAll("[data-say], [data-name]")]);

/** @param {HTMLElement} element */
const labelOf = (element) => (element.matches("a") ? "title" : "aria-label");

/**
 * The build uses this too, for the page in each language.
 * @param {Document} page
 * @param {{ tag: string, isRightToLeft: boolean, pattern(key: string): string | undefined }} words
 */
export function writePageText(page, { tag, isRightToLeft, pattern }) {
  Object.assign(page.documentElement, { lang: tag, dir: isRightToLeft ? "rtl" : "ltr" });
  for (const element of speakers(page)) {
    const { say, name = "" } = element.dataset;
    const text = pattern(say ?? name);
    if (text && say) element.textContent = text;
    else if (text) element.setAttribute(labelOf(element), text);
  }
}

/**
 * The page's texts, as a catalogue.
 * @param {Document} page
 */
export function readPageText(page) {
  const entry = (/** @type {HTMLElement} */ one) => (one.dataset.say ? [one.dataset.say, one.textContent] : [one.dataset.name, one.getAttribute(labelOf(one))]);
  return Object.fromEntries(speakers(page).map(entry));
}
