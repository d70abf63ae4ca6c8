// Games played by keyboard alone, judged only by what Orca says. Run them with scripts/audit-orca.
import { mkdirSync, writeFileSync } from "node:fs";

import { launchOptions, ownFonts } from "../../../scripts/site/browser.js";
import { expect, marked, open, test as base } from "../../support.js";
import { KISHI, UNSOLVABLE } from "../states.js";
import { startDesktop } from "./desktop.js";
import { Listener } from "./listener.js";

const TRANSCRIPTS = "target/audit-orca";

const test = base.extend({
  desktop: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const desktop = await startDesktop();
      await use(desktop);
      desktop.stop();
    },
    { scope: "worker", timeout: 90_000 },
  ],
  launchOptions: [
    ({ desktop }, use) => use({ ...launchOptions, env: { ...desktop.env, ...ownFonts }, args: [...launchOptions.args, "--force-renderer-accessibility", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] }),
    { scope: "worker" },
  ],
  async orca({ desktop, page }, use, { title }) {
    // A new window starts with focus in its address bar, and Orca remembers the last key of the game before.
    await page.bringToFront();
    await new Listener(desktop).keys("Shift_L", "Escape");
    const orca = new Listener(desktop);
    await use(orca);
    const lines = orca.transcript.map(({ cause, said }) => `${cause.padEnd(16)} ${said.join(" | ") || "(silence)"}`);
    mkdirSync(TRANSCRIPTS, { recursive: true });
    writeFileSync(`${TRANSCRIPTS}/${title.replaceAll(/\W+/g, "-")}.txt`, `${title}\n\n${lines.join("\n")}\n`);
  },
});
test.use({ headless: false, viewport: null, serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });

const load = (orca, page, fragment, words = /Row 1, column 1/) => orca.hear("(page loads)", () => open(page, fragment), words);
const loadSolver = (orca, page) => load(orca, page, "#/solve", /What does your puzzle look like.* Grid toggle button pressed/);

/** Presses each key, and expects Orca to say exactly that string, or to match that pattern. */
async function converse(orca, exchanges) {
  for (const [keys, words] of exchanges) await orca.ask(keys, words);
}

const START = "Row 1: Off, On, On, On. Row 2: Off, On, Off, Off. Row 3: Off, On, On, Off. Row 4: Off, Off, Off, Off.";
const INCOMPLETE = "Incomplete: make at least 5 moves before you check. No mistake was counted.";
const LOCKED = "Locked after two mistakes. Restart to try again.";

test("win the challenge", async ({ orca, page }) => {
  const arrival = await load(orca, page);
  expect(arrival).toMatch(/Turn every light off\. Space presses, Enter checks, B reads the board\. table with 4 rows 4 columns.* Row 1, column 1, Off, selected push button\./);
  expect(arrival, "the status region is silent on load").not.toMatch(/lights on|check the board|Loading the game/i);
  await converse(orca, [
    ["b", START],
    ["space", "On: row 1 column 1; row 2 column 1. Off: row 1 column 2. 7 lights on."],
    ["Right", /Row 1, column 2, Off, selected push button\.$/],
    ["space", "On: row 1 column 2. Off: row 1 columns 1 and 3; row 2 column 2. 5 lights on."],
    ["Right", /Row 1, column 3, Off/],
    ["Right", /Row 1, column 4, On/],
    ["space", /6 lights on\.$/],
    ["Down", /Row 2, column 4, On/],
    ["Left", /Row 2, column 3, Off/],
    ["space", /5 lights on\.$/],
    ["Left", /Row 2, column 2, On/],
    ["space", /0 lights on\. Check the board to finish\.$/],
    ["Return", "Solved in 5 moves! You score 1,000 points."],
  ]);
});

test("reach the lock", async ({ orca, page }) => {
  await load(orca, page);
  await converse(orca, [
    ["Return", INCOMPLETE],
    ["Return", INCOMPLETE],
    ...[7, 6, 7, 6, 7].map((lights) => ["space", new RegExp(`${lights} lights on\\.$`)]),
    ["c", "That is one mistake: 7 lights on. The next one locks the board."],
    ["Return", LOCKED],
    ["space", LOCKED],
    ["Right", /Row 1, column 2, Off push button grayed\.$/],
  ]);
  await orca.seek("Tab", /^Restart push button/);
  await converse(orca, [["space", "Restarted. 6 lights on."]]);
});

test("use the boss screen", async ({ orca, page }) => {
  await load(orca, page);
  await converse(orca, [
    ["b", START],
    ["Escape Escape", /Spreadsheet region/],
    ["Escape Escape", /Row 1, column 1, Off, selected push button\.( Focus mode)?$/],
  ]);
  await orca.seek("shift+Tab", /Hide game push button/);
  await converse(orca, [
    ["space", /Spreadsheet region/],
    ["Down", /A column header/],
    ["Down", /Cost centre.* Year total/],
    ["Tab", /Close spreadsheet push button/],
    ["space", /Hide game push button\.$/],
  ]);
});

test("win a Kishi puzzle from hints", async ({ orca, page }) => {
  expect(await load(orca, page, KISHI)).toMatch(/Kishi 4×4\. Turn every light on\. A press flips the tile and every tile a knight’s move away\. H hints/);
  await converse(orca, [["u", "Undo is not available."]]);
  let said = "";
  for (let moves = 0; moves < 6; moves += 1) {
    const hint = await orca.ask("h", /Hint: press this one\. \w.*\. Underlined: row \d/);
    const [place] = (await marked(page, "hint").getAttribute("aria-label")).match(/Row \d, column \d/);
    expect(hint.match(new RegExp(place, "gi")), "the tile is named once").toHaveLength(1);
    said = await orca.ask("space", /lights? on\.|^Solved/);
    if (moves === 0) await converse(orca, [["u", /^Undone\. On: /], ["r", `Redone. ${said}`]]);
  }
  expect(said).toMatch(/^Solved in 6 moves.* 3 stars.* helped/);
});

test("hear a hint's reason, and review the win", async ({ orca, page }) => {
  await load(orca, page, "#/play?board=001-110-000");
  await converse(orca, [
    ["h", /Hint: press this one\. The two rows below need no more presses.*\. Underlined: row 2 column 1\./],
    ["Down", /Row 2, column 1/],
    ["space", /lights on/],
    ["h", /You pressed it earlier/],
    ["space", /lights on/],
    ["Up", /Row 1, column 1/],
    ["space", /lights on/],
    ["Right", /Row 1, column 2/],
    ["space", /^Solved in 4 moves/],
  ]);
  // Orca does not name the first control after the board until focus comes back to it.
  await orca.seek("Tab", /^Restart push button/);
  await orca.seek("shift+Tab", /Review push button/);
  const said = await orca.ask("space", /2 moves over par/);
  expect(said).toMatch(/Move 1: row 2, column 1\. Your first detour/);
  await orca.seek("Tab", /Next move push button/);
  await converse(orca, [["space", /Move 2: row 2, column 1\..* It cancelled move 1\./]]);
  await orca.seek("Tab", /Retry from here push button/);
  await converse(orca, [["space", /Restarted/]]);
});

test("learn what levers flip, and win by ear with no hint", async ({ orca, page }) => {
  await load(orca, page, "#/play?board=101&switches=110-011-100&goal=on", /Switch 1/);
  await converse(orca, [
    ["w", "1 light is wrong. Off, needs On: row 1 column 2."],
    ["f", "A press of switch 1 would change 2 lights. To On: row 1 column 2. To Off: row 1 column 1."],
    ["space", /2 lights on\.$/],
    ["Right Right", /Switch 3/],
    ["f", "A press of switch 3 would change 1 light. To On: row 1 column 1."],
    ["space", /^Solved in 2 moves/],
  ]);
});

test("read a ring and a triangle as they are drawn", async ({ orca, page }) => {
  await load(orca, page, "#/journey?level=35");
  await converse(orca, [["b", /^A ring of 11, clockwise from the top: light 1, On; light 2, Off;/]]);
  await load(orca, page, "#/journey?level=76", /Row 1, column 5/);
  await converse(orca, [
    ["b", /^Hexagons\..* Row 1, from column 5: On\. Row 2, from column 4: Off, Off\./],
    ["l", "Row 1, from column 5: On."],
    ["k", /^Column 5: On, Off, /],
  ]);
});

test("turn on One switch beside the skip link, and press a tile by ear", async ({ orca, page }) => {
  await page.addInitScript(() => (localStorage["lights-out:settings"] = "scan-step=6000"));
  await load(orca, page);
  await orca.seek("shift+Tab", /One switch toggle button not pressed/);
  const wait = (words) => orca.hear("(waits)", () => {}, words);
  await converse(orca, [["space", /Space or a tap chooses/]]);
  await wait("Row 1");
  await converse(orca, [["space", "Go back"]]);
  await wait("Row 1, column 1, Off, selected");
  await converse(orca, [["space", /7 lights on\..* Row 1$/]]);
});

test("follow the shown solution", async ({ orca, page }) => {
  await load(orca, page, KISHI);
  await orca.seek("Tab", /Show solution toggle button not pressed/);
  await converse(orca, [
    ["space", "pressed Press the 6 tiles with a ring, in any order. Next: row 1, column 2."],
    ["space", "not pressed"],
    ["space", /^pressed/],
  ]);
  await orca.seek("shift+Tab", /Row 1, column 1/);
  await converse(orca, [
    ["Right", /Row 1, column 2, On, selected, press push button\.$/],
    ["space", /8 lights on\. Next: row 1, column 3\.$/],
  ]);
});

test("get a pasted board solved", async ({ orca, page }) => {
  await loadSolver(orca, page);
  const paste = async (text, words) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await orca.keys("ctrl+a");
    return orca.ask("ctrl+v", words);
  };
  await orca.seek("Tab", /Board text entry/);
  await paste(".###\n.#.\n.##.\n....", /row 2 has 3 tiles where the others have 4/);
  const verdict = await paste(".###\n.#..\n.##.\n....", /Solvable/);
  expect(verdict.match(/Solvable in 5 presses, proven shortest\./g)).toHaveLength(1);
  await orca.seek("Tab", /Next step push button/);
  const steps = ["1, column 1", "1, column 2", "1, column 4", "2, column 2", "2, column 3"];
  const after = (step) => (step < 4 ? `Next: Row ${steps[step + 1]}.` : "Solved.");
  await converse(orca, steps.map((place, step) => ["space", `Step ${step + 1} of 5: Row ${place}. ${after(step)}`]));
});

test("hear why a board is unsolvable", async ({ orca, page }) => {
  await load(orca, page, UNSOLVABLE);
  await converse(orca, [
    ["b", /^Row 1: On \(proof, check\), Off, Off \(proof\)/],
    ["space", "Off. Every light is already off: 0 presses."],
    ["u", "Undone. This board is unsolvable."],
  ]);
  await orca.seek("Tab", /Next step/);
  await orca.seek("Down", /The goal, in Lights/);
});

const ON = ["space", /^On\./];
const TO_LIGHTS = [["Next", /What does a press change/], ["Next", /Tap each piece until it matches/]];
const TO_ANSWER = ["Next", /Solvable in .* Press each ringed piece/];

/** For each kind of puzzle: each button or key in turn, with what must then be heard. A button's name has a capital. */
const KINDS = {
  "a ring": [["Ring", /\.$/], ...TO_LIGHTS, ON, ["right", /column 2/], ON, TO_ANSWER, ["n", /Step 1 of \d: Light \d/]],
  dials: [["Dials", /\.$/], TO_LIGHTS[0], ["Anticlockwise", /\.$/], TO_LIGHTS[1], ["space", /^State 1\./], ["space", /^State 2\./], TO_ANSWER, ["n", /Step 1 of \d+: Dial \d/]],
  "a hexagon": [["Hexagon", /\.$/], ["Smaller", /\.$/], ...TO_LIGHTS, ON, ["left", /column 2/], ON, ["down", /Row 2/], ON, ["left", /column 1/], ON, TO_ANSWER, ["n", /Step 1 of 1: Row 1, tile 1 from the left\. Solved/]],
  levers: [
    ["Levers", /\.$/], ...Array(5).fill(["Fewer lights", /\.$/]), ...Array(3).fill(["Fewer levers", /\.$/]), ["Next", /Switch 1: press it once in your game/],
    ["space", /^Flip\./], ["n", /Switch 2: press it once/], ["n", /Every switch is taught/], ["Next", /Teaching changed your game/], TO_ANSWER, ["n", /Step 1 of 1: Switch 1\. Solved/],
  ],
  "a target picture": [...TO_LIGHTS, ["A picture", /Draw how the board must end/], ["shift+Tab", /Row 1, column 1/], ON, ["right", /column 2/], ON, ["left", /column 1/], ["down", /Row 2/], ON, TO_LIGHTS[1], ["Next", /Solvable in 1 press/]],
};

for (const [kind, steps] of Object.entries(KINDS)) {
  test(`enter and follow ${kind}`, async ({ orca, page }) => {
    await loadSolver(orca, page);
    for (const [name, words] of steps) {
      if (name === "shift+Tab") {
        await orca.seek(name, words);
        continue;
      }
      const isButton = /^[A-Z]/.test(name);
      const isReached = isButton && (await page.getByRole("button", { name, exact: true }).evaluate((button) => button.matches(":focus")));
      if (isButton && !isReached) await orca.seek("Tab", new RegExp(`${name} (toggle|push) button`));
      await converse(orca, [[isButton ? "space" : name.replace(/^(up|down|left|right)$/, (key) => key[0].toUpperCase() + key.slice(1)), words]]);
    }
  });
}

test("change the settings", async ({ orca, page }) => {
  await load(orca, page);
  await orca.seek("shift+Tab", /Hide game push button/);
  await converse(orca, [
    ["Tab", /Settings collapsed push button/],
    ["space", /Settings panel/],
    ["Tab", /Input.* One switch check box not checked/],
  ]);
  await orca.seek("Tab", /Sound check box not checked/);
  await converse(orca, [["space", "checked"]]);
  await orca.seek("Tab", /Read board push button/);
  expect(await orca.ask("space", /Row 1: Off/)).toContain(START);
});

test("win the daily, hear its result, and open a past day", async ({ orca, page }) => {
  await load(orca, page, "#/daily");
  let said = "";
  for (let moves = 0; moves < 40 && !said.startsWith("Solved"); moves += 1) {
    await orca.ask("h", /Hint: press this one/);
    said = await orca.ask("space", /lights? on\.|^Solved/);
  }
  expect(said).toMatch(/^Solved in \d+ moves.* 3 stars/);
  await orca.seek("Tab", /^Restart push button/);
  await orca.seek("shift+Tab", /Share push button/);
  await converse(orca, [["space", /copied/i]]);
  await orca.seek("Down", /Streak/);
  await converse(orca, [["Down", "1."]]);
  await orca.seek("Down", /Next puzzle in/);
  await orca.seek("Tab", /Past puzzles/);
  await converse(orca, [["space", /Past puzzles panel/]]);
  await orca.seek("Tab", /Previous month push button/);
  await converse(orca, [["space", /^[A-Z][a-z]+ \d{4}$/]]);
  await orca.seek("Tab", /Daily \d+: not played link/);
  await converse(orca, [["Return", /Daily \d+.* Row 1, column 1/]]);
});

test("begin the journey, win its first puzzle and go on", async ({ orca, page }) => {
  await orca.hear("(page loads)", () => open(page, "#/journey"), /Journey heading level 1/);
  await orca.seek("Tab", /Continue push button/);
  await converse(orca, [
    ["Return", /Journey 1\b.* Row 1, column 1/],
    ["Right", /Row 1, column 2/],
    ["Down", /Row 2, column 2/],
    ["space", /^Solved in 1 move.* 3 stars/],
  ]);
  // Orca does not name the first control after the board until focus comes back to it.
  await orca.seek("Tab", /^Restart push button/);
  await converse(orca, [
    ["shift+Tab", /Next level push button/],
    ["space", /Journey 2\b/],
  ]);
});

test("move between screens", async ({ orca, page }) => {
  await load(orca, page);
  await orca.seek("Tab", /^Your progress link/);
  await converse(orca, [["Return", /Your progress heading level 1/]]);
  await orca.seek("Tab", /Rule combo box\. Cross\./);
  await converse(orca, [
    ["Down", /Tacoyaki\./],
    // The new rule set this field, and its value must still be spoken.
    ["Tab", /Columns combo box\. 4\./],
  ]);
  await orca.seek("shift+Tab", /Guide link/);
  await converse(orca, [
    ["Return", /Learning to solve heading level 1/],
    ["Tab", /Order does not matter link/],
    ["Return", /heading level 2/],
    ["Tab", /Practice board/],
    ["space", /3 lights on\. 1 press did the work of 1\.$/],
  ]);
  await orca.seek("shift+Tab", /^Daily link/);
  await converse(orca, [["Return", /Daily.* Turn every light o(n|ff)\..* Row 1, column 1/]]);
});
