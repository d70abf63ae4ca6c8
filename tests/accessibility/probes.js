// Measurements that run inside the page. Each `…Faults` returns a list of sentences, empty when all is well.
window.probe = (() => {
  const STOPS = ":is(button, a, summary, select, textarea, input, [tabindex]):not([tabindex='-1'], [data-end])";
  const roots = () => [document, ...[...document.querySelectorAll("lights-out, [data-lights-out-boss]")].map((host) => host.shadowRoot)];
  /** Whether an element is hidden from sight and left for screen readers. */
  const isClipped = (element) => element.getBoundingClientRect().width <= 1 || (element.parentElement && getComputedStyle(element.parentElement).clipPath === "inset(50%)");
  const shown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen") && !isClipped(element);
  const all = (selector) => roots().flatMap((root) => [...root.querySelectorAll(selector)]).filter(shown);
  const name = (element) => `<${element.localName}> ${(element.getAttribute("aria-label") ?? element.textContent).trim().slice(0, 40)}`;
  const parent = (element) => element.parentElement ?? element.getRootNode().host;

  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  /** Any CSS colour as [red, green, blue, alpha], from 0 to 255. */
  function channels(colour) {
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    return canvas.getImageData(0, 0, 1, 1).data;
  }
  const linear = (value) => (value <= 10.31 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const ratio = (one, other) => (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);

  /** The contrast of a colour with the first background at or around an element. */
  function contrast(colour, element) {
    while (channels(getComputedStyle(element).backgroundColor)[3] === 0) element = parent(element);
    return ratio(luminance(channels(colour)), luminance(channels(getComputedStyle(element).backgroundColor)));
  }

  /** Sideways scrolling, and text that is cut off or spills from its control. */
  function layoutFaults() {
    const { scrollWidth, clientWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide in ${clientWidth}.`] : [];
    const range = new Range();
    for (const element of all("body *, .lights-out *")) {
      for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
        const frame = element.closest(".note, .numbers, .scan-caption p, button, a.button, .card, .settings > .disclosed, :host([fit]) .disclosed, nav, .counter, [data-afloat], .announcer, .alert, td, th, .scrolls, .boss, #blank-sheet, body, .lights-out");
        range.selectNodeContents(text);
        const [inner, outer] = [range.getBoundingClientRect(), frame.getBoundingClientRect()];
        const sideways = inner.left < outer.left - 1 || inner.right > outer.right + 1;
        const upright = !frame.matches(".scrolls, :host .disclosed") && (inner.top < outer.top - 2 || inner.bottom > outer.bottom + 2);
        if (inner.width > 0 && (sideways || upright)) faults.push(`${name(element)} leaves its box.`);
      }
    }
    for (const select of all("select")) {
      const { width } = select.getBoundingClientRect();
      select.style.cssText = "field-sizing: content; width: max-content";
      if (select.getBoundingClientRect().width > width + 1) faults.push(`${name(select)} cuts off its value.`);
      select.removeAttribute("style");
    }
    return faults;
  }

  /** Targets under 44 px, or under 24 px for tiles on a board larger than 5 by 5. A link in a sentence is exempt. */
  function targetFaults() {
    return all("button, a, summary, select, textarea, input").flatMap((element) => {
      if (element.matches("p a, #report li a")) return [];
      const row = element.closest("[role=row]");
      const least = row && Math.max(row.children.length, row.parentElement.children.length) > 5 ? 24 : 44;
      const { width, height } = (element.matches("[type=checkbox]") ? element.closest("label") : element).getBoundingClientRect();
      return Math.min(width, height) < least - 0.01 ? [`${name(element)} is ${width} by ${height} px.`] : [];
    });
  }

  /** Whether an element's top or bottom edge is under something else, such as the bar of links. */
  function isCovered(element) {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 1, bottom - 1].some((y) => !element.contains(element.getRootNode().elementFromPoint(left + width / 2, y)));
  }

  const coveredFaults = () => all(".tile, .controls .button").filter(isCovered).map((element) => `${name(element)} is covered.`);

  /** The contrast that was found, and the least that is allowed, for text, the edges of fields and earned stars. */
  function contrasts() {
    const fields = "textarea, select, [type=number]";
    const text = `${fields}, .button:not([aria-disabled], .skip), .settings > .disclosed :is(legend, span, p), .answer :is(label, summary)`;
    // A button is identified by its text, so its edge is not measured. An earned star differs from an unearned one by its outline.
    return [
      ...all(text).map((element) => ({ what: name(element), found: contrast(getComputedStyle(element).color, element), least: 4.5 })),
      ...all(fields).map((element) => ({ what: `the edge of ${name(element)}`, found: contrast(getComputedStyle(element).borderTopColor, element.parentElement), least: 3 })),
      ...all(".stars .earned").map((element) => ({ what: "a star", found: contrast(getComputedStyle(element).stroke, element), least: 3 })),
    ];
  }

  /** The names of all that Tab should reach. */
  function tabStops() {
    const [modal] = all(":modal");
    return all(STOPS).filter((stop) => modal?.contains(stop) ?? true).map(name);
  }

  const focused = [];

  /** The element that has focus, with any reasons that its outline cannot be seen. Undefined if focus is not on a control of this frame. */
  function focus() {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    if (!document.hasFocus() || element.matches("body, iframe, [data-end]")) return undefined;
    const faults = [];
    const { outlineStyle, outlineWidth, outlineColor, outlineOffset } = getComputedStyle(element);
    if (outlineStyle === "none" || parseFloat(outlineWidth) < 2) faults.push("has no outline");
    else if (contrast(outlineColor, parseFloat(outlineOffset) < 0 ? element : parent(element)) < 3) faults.push("has a faint outline");
    const [box] = element.getClientRects();
    const [left, right, top, bottom] = [Math.max(box.left, 0), Math.min(box.right, innerWidth), Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    if (right <= left || bottom <= top) faults.push("is off screen");
    else if (!element.contains(element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2))) faults.push("is covered");
    if (!focused.includes(element)) focused.push(element);
    return { index: focused.indexOf(element), name: name(element), faults: faults.map((fault) => `${name(element)} ${fault}.`) };
  }

  const sheets = {};

  /** Adds a style sheet to the page and to each element's shadow root, in place of the last one with this key. */
  function setStyle(key, css) {
    const sheet = (sheets[key] ??= new CSSStyleSheet());
    sheet.replaceSync(css);
    for (const root of roots()) if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
  }

  return { all, name, channels, luminance, ratio, contrast, layoutFaults, targetFaults, isCovered, coveredFaults, contrasts, tabStops, focus, setStyle };
})();
