// A browser's translator replaces each text node, and does so again whenever the page changes.
import { ANSWER, control, expect, field, followHints, open, tile } from "../support.js";
import { KISHI, UNSOLVABLE, openElement, settle, test } from "./states.js";

/** Replaces text nodes as Chrome's translator does, but keeps the words, so that any text that stops updating differs from the untranslated page. */
function translate() {
  const root = document.querySelector("lights-out")?.shadowRoot ?? document.body;
  const wrap = () => {
    for (const element of root.querySelectorAll(":not(font, script, noscript, textarea)")) {
      for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim())) {
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        inner.append(text.data);
        outer.append(inner);
        text.replaceWith(outer);
      }
    }
  };
  wrap();
  new MutationObserver(wrap).observe(root, { childList: true, characterData: true, subtree: true });
}

const click = (...names) => names.map((name) => (page) => control(page, name).first().click());
const press = (...places) => places.map(([row, column]) => (page) => tile(page, row, column).first().click());
const follow = (name) => (page) => page.getByRole("link", { name, exact: true }).click();
const choose = (name, value) => (page) => field(page, name).selectOption(value);
const paste = (text) => (page) => field(page, "Board text").fill(text);

const CHALLENGE = [
  ...click("Check board"), ...press(...Array(5).fill([4, 4])), ...click("Check board", "Settings", "Dark", "Read board", "Check board", "Restart", "Hide game", "Close spreadsheet"),
  ...press(...ANSWER), ...click("Check board"),
];

/** Each journey is a start, some steps, and what the page says at the end. */
const JOURNEYS = {
  "the challenge": [(page) => open(page), CHALLENGE, /Moves 5 Lights on 0 Mistakes 0 of 2 Score 1,000/],
  "the element": [(page) => openElement(page), CHALLENGE, /Score 1,000/],
  "free play": [(page) => open(page, KISHI), [...click("Hint", "Press selected", "Undo", "Redo", "Show solution", "Settings", "Read board", "Restart", "Hint", "Press selected")], /Moves 1 Lights on 9 Par 6/],
  "levels and progress": [
    (page) => open(page, "#/play?level=1"),
    [...click("Hint", "Press selected", "Next level", "Press selected"), follow("Levels"), ...click("More levels"), choose("Rule", "kishi"), ...click("Erase progress", "Cancel", "Erase progress", "Yes, erase everything")],
    /0 puzzles won/,
  ],
  "the solver": [
    (page) => open(page, UNSOLVABLE),
    [...press([1, 1]), ...click("Shape", "Next", "Next"), ...press([3, 3]), ...click("Undo", "Answer"), paste("110\n100\n000"), ...click("Next step", "Previous step"), paste("10\n1"), paste("101101101101"), ...click("4 columns, 3 rows"), choose("Rule", "kishi"), choose("Rule", "cross"), paste(".#.\n###\n.#.")],
    /Solvable in 1 press/,
  ],
  "the daily puzzle's result and calendar": [
    (page) => open(page, "#/daily"),
    [(page) => page.getByText("Past puzzles").click(), followHints, ...click("Share", "Previous month", "Next month", "Restart"), followHints],
    /Streak 1 Best streak 1/,
  ],
  "the guide, the daily puzzle and the statement": [
    (page) => open(page, "#/guide"),
    [...press([1, 1], [2, 2]), choose("Board size", "4"), choose("Board size", "6"), (page) => tile(page, 1, 1).last().click(), follow("Accessibility"), follow("Daily"), ...click("Hint", "Press selected")],
    /Moves 1 /,
  ],
};

async function readings(page, start, steps, translated) {
  await start(page);
  if (translated) await page.evaluate(translate);
  const texts = [];
  for (const step of steps) {
    await step(page);
    await settle(page);
    // A step may open a screen or start a search, so wait for both.
    await expect(page.locator(".stage > *").first()).toBeAttached();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await settle(page);
    texts.push((await page.locator(".lights-out").innerText()).replace(/\s+/g, " "));
  }
  return texts;
}

test.describe("a translated page plays on, and reads the same after every step", () => {
  for (const [name, [start, steps, ending]] of Object.entries(JOURNEYS)) {
    test(name, async ({ page }) => {
      await page.clock.setFixedTime(new Date(2026, 2, 14, 12));
      const plain = await readings(page, start, steps, false);
      await page.evaluate(() => localStorage.clear());
      await page.goto("about:blank");
      const translated = await readings(page, start, steps, true);
      expect(translated).toEqual(plain);
      expect(translated.at(-1)).toMatch(ending);
      await expect(page.locator(".lights-out button font font").first()).toBeAttached();
    });
  }
});
