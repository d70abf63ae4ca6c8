// How each result that a scanner leaves to a person is settled. A result that
// matches no ruling fails the audit, as does a ruling whose test did not pass.
import { CATALOGUES } from "../../scripts/site/catalogues.js";

const FOCUS = "focus is visible and uncovered at every stop";
const TILES = "every tile state stands out by shape and contrast";
const PAINT = "fields, buttons and stars have enough contrast";
const DIGITS = "a digit stands out from its tile in every state, and so does a lever's number";
const EMBEDS = ["element", "element, settings", "element, result", "element, daily calendar", "element, journey", "element, fixed box", "element, panel in a low box", "element, refused tab", "element, page-wide boss screen", "element, solver", "iframe"];
const REVIEWS = ["play, review", "play, par watched"];
const WITH_SETTINGS = ["settings", "storage denied", "element, settings"];

/**
 * `rule` and `reason` are the scanner's own codes, `html` narrows the elements, and `states` the states.
 * `test` is the title of a check in checks.js, or of a test or a group of tests in this folder.
 * @type {{ rule: string, reason: string, html: RegExp, states?: string[], why: string, test?: string }[]}
 */
export const RULINGS = [
  { rule: "color-contrast", reason: "pseudoContent", html: /^<span>O(n|ff)</, test: TILES, why: "A ring or corner is drawn on the tile, so its word is measured against the pixels behind it." },
  { rule: "color-contrast", reason: "pseudoContent", html: /^<span>(\d|Flip|Stay)</, test: DIGITS, why: "An arrow, a lever or a mark is drawn beside the word, and never under it." },
  ...["bgOverlap", "elmPartiallyObscured", "elmPartiallyObscuring", "shortTextContent"].map((reason) => (
    { rule: "color-contrast", reason, html: /./, states: WITH_SETTINGS, test: PAINT, why: "Settings lies over the game. It has a plain background of its own, and what it covers is scanned in other states." }
  )),
  { rule: "color-contrast", reason: "bgOverlap", html: /^<span>(A press flips|الضغطة تقلب)/, states: ["daily, yesterday's on offer"], why: "The link above has no background, and its target reaches past its words. The same text passes in “daily puzzle”." },
  { rule: "color-contrast", reason: "bgOverlap", html: /^<span>Only the last row/, states: ["play, a lesson on offer"], why: "The link beside it has no background, and its target reaches past its words. The same line passes in “daily puzzle”." },
  { rule: "color-contrast", reason: "bgOverlap", html: /Presses left/, states: REVIEWS, why: "The slider over the chart has no background. The label has the colours of the aside under it, which passes." },
  { rule: "color-contrast", reason: "elmPartiallyObscured", html: /^<textarea/, test: PAINT, why: "The text area scrolls, and has a plain background of its own." },
  ...["elmPartiallyObscured", "elmPartiallyObscuring", "shortTextContent"].map((reason) => (
    { rule: "color-contrast", reason, html: /./, states: ["element, panel in a low box"], why: "The panel scrolls, and lies over a game that is hidden. The same text passes in “play, hint and solution”." }
  )),
  { rule: "color-contrast", reason: "bgOverlap", html: /^<span>(On|Off|Gap)</, states: ["play, hexagons", "solver, hexagon with its gaps"], test: TILES, why: "The boxes of nested hexagons overlap, though the shapes do not. Each has a square tile's colours." },
  { rule: "color-contrast", reason: "emptyValue", html: /Wiring text/, why: "It is empty here, and is measured with text in “solver, teaching levers”." },
  { rule: "skip-link", reason: "", html: /Skip to the game/, test: "the skip link reaches the game, or the reason that there is none", why: "With no game to skip to, the link goes to the heading that says so." },
  { rule: "application_content_accessible", reason: "Potential_1", html: /class="board/, test: "the application holds only tiles, each named for its word", why: "There is no static content inside it." },
  { rule: "aria_keyboard_handler_exists", reason: "potential_no_keyboard_access", html: /role="grid"/, test: "a large board scrolls in its frame and keeps the cursor in view", why: "The arrows are heard by a listener on the game, which a scanner cannot see." },
  { rule: "element_tabbable_unobscured", reason: "potential_obscured", html: /^<a /, test: FOCUS, why: "Nothing is laid over a link. Its box only overlaps those of the lines around it." },
  { rule: "element_tabbable_unobscured", reason: "potential_obscured", html: /^<(button|input|select) /, states: WITH_SETTINGS, test: FOCUS, why: "Settings overlaps the game, and is on top. It closes when focus leaves it." },
  { rule: "element_tabbable_unobscured", reason: "potential_obscured", html: /^<summary>|aria-expanded/, test: FOCUS, why: "On a phone it can lie under the bar of links. Focus scrolls it clear." },
  { rule: "element_tabbable_unobscured", reason: "potential_obscured", html: /^<input /, test: FOCUS, why: "On a phone a checkbox can lie under the bar of links. Focus scrolls it clear." },
  { rule: "a_target_warning", reason: "potential_warn", html: /title="Opens a new tab"/, why: "Its title says so." },
  { rule: "element_tabbable_visible", reason: "potential_visible", html: /class="skip /, test: FOCUS, why: "The skip link and the button beside it come on screen when they have focus." },
  { rule: "style_focus_visible", reason: "potential_focus_not_visible", html: /./, test: FOCUS, why: "The outline is set with :focus-visible." },
  { rule: "input_label_visible", reason: "potential_no_label", html: /^<(input|select|textarea) /, test: "every field is named by the visible label around it", why: "The label wraps the field." },
  { rule: "input_checkboxes_grouped", reason: "potential_unnamedcheckbox", html: /Tab through every tile|Sound|Vibration/, why: "Each of these settings makes sense by its own label, and depends on no other." },
  { rule: "input_checkboxes_grouped", reason: "potential_unnamedcheckbox", html: /^<input data-item/, why: "Each ticks off one step and is labelled with it. They are a list in the region named Solution, and not options of one question." },
  { rule: "style_color_misuse", reason: "Potential_1", html: /./, test: TILES, why: "Raised for any style sheet. Beyond tiles: links in text are underlined, the current screen has a bar, unavailable buttons are dashed, and won levels and table rows say so in words." },
  { rule: "style_highcontrast_visible", reason: "Manual_1", html: /./, test: TILES, why: "Raised for any style sheet. The tiles are measured under light and dark forced colours." },
  { rule: "text_block_heading", reason: "potential_heading", html: /class="(result|stars)"/, why: "The stars picture the result. They head nothing." },
  { rule: "text_block_heading", reason: "potential_heading", html: /class="boss/, why: "The file name imitates a window's title bar. There is one table after it, in a named region that takes focus." },
  { rule: "text_block_heading", reason: "potential_heading", html: /^<(p|div class="title")>/, states: EMBEDS, why: "This is the game's title. An embed cannot know its host's outline, so it leaves headings to the host." },
  { rule: "text_block_heading", reason: "potential_heading", html: /class="summary"/, why: "This is the solver's prompt, which changes as the player goes on. The current step's button names the step." },
  { rule: "text_block_heading", reason: "potential_heading", html: /class="star-count"/, why: "This counts the stars won, beside a chapter's name. It heads nothing." },
  { rule: "text_block_heading", reason: "potential_heading", html: /class="chapter-(head|name)"/, why: "On the site a chapter's name is a heading inside this row. An embed leaves headings to its host." },
  { rule: "text_sensory_misuse", reason: "potential_position", html: /./, why: "Above, below, left and right are neighbours in a grid whose tiles are named by row and column. The solver's “below” also means later in reading order." },
  { rule: "text_sensory_misuse", reason: "potential_other", html: /./, why: "“Size” is a count of rows and columns, or the name of a WCAG criterion." },
  { rule: "input_fields_grouped", reason: "Potential_1", html: /aria-label="Title"|Link|Import progress|Board text|Wiring text|Lit symbol|Columns|Rows|States/, why: "Each of these makes sense by its own label." },
  { rule: "select_options_grouped", reason: "Potential_1", html: /Columns|Rows|Lights|Dials|Levers|Size/, why: "The options are the numbers 1 to 32, which fall into no groups." },
  { rule: "aria_main_label_visible", reason: "Fail_1", html: /^<body/, why: "The host and the iframe are two documents with one main each. The iframe's is named Lights Out." },
];

/** Each Arabic text that has no blank, with its English, the longest first. */
const FROM_ARABIC = Object.entries(CATALOGUES.ar)
  .flatMap(([section, texts]) => Object.entries(texts).map(([key, text]) => [text, CATALOGUES.en[section][key]]))
  .filter(([text]) => /\p{Script=Arabic}/u.test(text) && !text.includes("{"))
  .sort(([one], [other]) => other.length - one.length);

/** One ruling serves an element in both the languages that are scanned. */
const inEnglish = (html) => FROM_ARABIC.reduce((text, [arabic, english]) => text.replaceAll(arabic, english), html);

/** The ruling that settles a finding. Nothing settles a violation. */
export function rulingFor({ kind, rule, reason, html }, state) {
  const fits = (ruling) => ruling.rule === rule && ruling.reason === reason && ruling.html.test(inEnglish(html)) && (ruling.states?.includes(state) ?? true);
  return kind === "violation" ? undefined : RULINGS.find(fits);
}

/** The findings of a scan that no ruling settles. */
export const unsettled = ({ findings }, state) => findings.filter((finding) => !rulingFor(finding, state));
