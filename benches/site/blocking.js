// The longest that the page goes without a turn while the hardest boards are solved or made.
import { ms } from "./statistics.js";

const TARGET_MS = 50;

/**
 * Runs in the page: sets a field, then times the gaps between turns until the work is done.
 * A gap counts as drawing if tiles changed in it or since the frame before.
 */
async function longestGaps([name, value]) {
  const field = document.querySelector(`[aria-label="${name}"]`);
  const longest = { searching: 0, drawing: 0 };
  let [last, unpainted, drew] = [performance.now(), 0, false];
  new MutationObserver(() => {
    [unpainted, drew] = [unpainted + 1, true];
    requestAnimationFrame(() => ([unpainted, drew] = [unpainted - 1, true]));
  }).observe(document.querySelector("[role=grid]"), { attributes: true, childList: true, subtree: true });
  field.value = value;
  field.dispatchEvent(new Event(field.options ? "change" : "input"));
  for (let quiet = 0; quiet < 20; quiet = unpainted || document.querySelector("progress, [aria-busy]") ? 0 : quiet + 1) {
    await new Promise((resolve) => setTimeout(resolve));
    const kind = drew ? "drawing" : "searching";
    longest[kind] = Math.max(longest[kind], performance.now() - last);
    [last, drew] = [performance.now(), false];
  }
  return longest;
}

const filled = (columns, rows) => `${"1".repeat(columns)}\n`.repeat(rows);
const dark = (columns, rows) => `#/solve?board=${Array(rows).fill("0".repeat(columns)).join("-")}`;

const CASES = [
  ["30×30 cross, solved", dark(30, 30), "Board text", filled(30, 30)],
  ["wrapped 31×31 cross, solved", dark(31, 31) + "&wrap=1", "Goal", "on"],
  ["32×32 Tacoyaki, solved", dark(32, 32), "Rule", "tacoyaki"],
  ["wrapped 32×31 Tacoyaki, solved", dark(32, 31) + "&wrap=1", "Rule", "tacoyaki"],
  ["a 32×32 board pasted over a 5×5", dark(5, 5), "Board text", filled(32, 32)],
  ["32×32 in nine states, solved", `#/solve?states=9&board=${filled(32, 32).trim().replaceAll("\n", "-")}`, "Rule", "hex"],
  ["wrapped 9×9 Kishi, made", "#/play?rule=kishi&size=9x9&wrap=1", "Difficulty", "expert"],
  ["9×9 Tacoyaki in three states, made", "#/play?states=3&rule=tacoyaki&size=9x9", "Difficulty", "expert"],
  ["32×32 Tacoyaki, made", "#/play?rule=tacoyaki&size=32x32", "Difficulty", "expert"],
];

export async function blocking({ visit, report }) {
  for (const [name, fragment, ...edit] of CASES) {
    const page = await visit(fragment);
    await page.waitForSelector("[data-phase]:not(:has(progress, [aria-busy])) .tile");
    // A player takes a moment to reach the field.
    await page.getByLabel(edit[0], { exact: true }).focus();
    await page.waitForTimeout(500);
    const { searching, drawing } = await page.evaluate(longestGaps, edit);
    report(`longest block for ${name}: ${ms(searching)} searching, ${ms(drawing)} drawing`, Math.max(searching, drawing) <= TARGET_MS);
    await page.close();
  }
}
