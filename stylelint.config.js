// Checks the styles against the oldest browsers that the README names, and for what browsers do badly.
import stylelint from "stylelint";

const OLDEST = ["chrome 111", "firefox 121", "safari 16.4", "ios_saf 16.4"];

/** A browser that lacks one of these loses only polish. */
const OPTIONAL = [
  "at-rules.media.scripting",
  "properties.-webkit-tap-highlight-color",
  "properties.content-visibility",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.scrollbar-color",
  "properties.scrollbar-gutter",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-range-thumb",
  "selectors.-webkit-slider-thumb",
];

/** What the compatibility data cannot judge, since it depends on the rest of the rule. */
function trapIn(declaration) {
  const { prop, value, parent } = declaration;
  if (prop === "content" && / \/ "/.test(value) && declaration.prev()?.prop !== "content") {
    return "Firefox before 128 and Safari before 17.4 drop content that has alternative text. Put a plain content before it.";
  }
  if (/^(align|place)-content$/.test(prop) && !parent.some((other) => other.prop === "display" && /grid|flex/.test(other.value))) {
    return "Chrome before 123 cannot align the content of a block. Make it a grid or a flex box in the same rule.";
  }
}

/** A selector that goes down from a `:has()` to elements with no class, ID or attribute. */
const UNNAMED_UNDER_HAS = /:has\(.*\)( [^~+]*)? (\*|[a-z]\w*|:not\([^)]*\))$/;
const RESTYLES_ALL = "End this selector with a class. Otherwise Chrome restyles every tile whenever any text in the game changes.";

const ruleName = "lights-out/no-traps";
const noTraps = stylelint.createPlugin(ruleName, () => (root, result) => {
  root.walkDecls((node) => {
    const message = trapIn(node);
    if (message) stylelint.utils.report({ message, node, result, ruleName });
  });
});

export default {
  plugins: ["stylelint-browser-compat", noTraps],
  rules: {
    "plugin/browser-compat": [true, { browserslist: OLDEST, allow: { features: OPTIONAL, partialImplementation: true } }],
    "selector-disallowed-list": [[UNNAMED_UNDER_HAS], { splitList: true, message: RESTYLES_ALL }],
    [ruleName]: true,
  },
};
