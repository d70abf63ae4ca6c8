// A player with another game beside the solver does just what the screen says. That game must end solved.
import { control, expect, field, open, settle, test, tile } from "../support.js";
import { KIND_NAMES, realGame } from "./real-game.js";

test.use({ viewport: { width: 390, height: 720 }, reducedMotion: "reduce" });

/** The switch that the screen's words name, found by counting as a player would. */
function switchNamed(words, { places }) {
  const [first, second] = words.match(/\d+/g).map(Number);
  if (!words.startsWith("Row")) return first - 1;
  const row = places.filter(([own]) => own === first);
  return places.indexOf(words.includes("from the left") ? row[second - 1] : row.find(([, column]) => column === second));
}

/** Taps each piece until it shows its number. */
async function enter(page, game, wanted) {
  const number = (word) => ({ Off: 0, Stay: 0, On: 1, Flip: 1 })[word] ?? (Number(word.replace("−", "-")) + game.states) % game.states;
  const shown = await page.locator(".row:not(.switches) .tile").allInnerTexts();
  for (const [index, place] of game.places.entries()) {
    const taps = (wanted[index] - number(shown[index]) + game.states) % game.states;
    for (let tap = 0; tap < taps; tap += 1) await tile(page, ...place).dispatchEvent("click");
  }
}

const choose = (page, name) => control(page, name).click();

/** What the player does on reading each prompt. */
const REPLIES = [
  [/^What does your puzzle look like/, async (page, game) => {
    await choose(page, game.kind);
    for (const [name, value] of Object.entries(game.fields)) await page.getByRole("combobox", { name, exact: true }).selectOption(String(value));
    await choose(page, "Next");
  }],
  [/^What does a press change/, async (page, game) => {
    if (!game.rule) return choose(page, "Teach each switch");
    // The player tries a press, to see what it does.
    game.press(0);
    await choose(page, game.rule);
    if (await page.getByText("Which way do they turn?").isVisible()) await choose(page, "Anticlockwise");
    await choose(page, "Next");
  }],
  [/^(.+): press it once in your game\..* then choose ([^.]+)\./, async (page, game, [, piece, button]) => {
    const before = game.look();
    game.press(switchNamed(piece, game));
    await enter(page, game, game.look().map((state, light) => (state - before[light] + game.states) % game.states));
    await choose(page, button);
  }],
  [/Choose Next/, (page) => choose(page, "Next")],
  [/copy its lights/, (page) => choose(page, "Copy the lights")],
  [/Tap each piece until it matches your game/, async (page, game) => {
    await enter(page, game, game.look());
    await choose(page, `All ${game.states === 2 ? ["off", "on"][game.goal] : game.goal}`);
    await choose(page, "Next");
  }],
];

/** Obeys the screen until it gives an answer. */
async function obey(page, game) {
  for (;;) {
    await settle(page);
    const prompt = await page.locator(".summary").innerText();
    if (/^(Press each ringed piece|There is nothing to press)/.test(prompt)) return;
    const [words, reply] = REPLIES.find(([words]) => words.test(prompt)) ?? [];
    expect(reply, `The player is stuck at: ${prompt}`).toBeDefined();
    await reply(page, game, prompt.match(words));
  }
}

async function follow(page, game, most = Infinity) {
  const lines = page.getByRole("region", { name: "Solution" }).locator("label:not(:has(:checked))");
  for (const line of (await lines.allInnerTexts()).slice(0, most)) {
    const times = line.endsWith("twice") ? 2 : Number(/(\d+) times$/.exec(line)?.[1] ?? 1);
    for (let press = 0; press < times; press += 1) game.press(switchNamed(line, game));
    await field(page, line).check();
  }
}

for (const kind of KIND_NAMES) {
  for (const [seed, isPlain] of [[1, kind !== "Levers"], [2, false]]) {
    test(`${kind} ${seed}, ${isPlain ? "with a plain rule" : "wired at random"}, ends solved despite a reload halfway`, async ({ page }) => {
      const game = realGame(kind, seed, isPlain);
      await open(page, "#/solve");
      await obey(page, game);
      await follow(page, game, 1);
      await page.reload();
      await expect(page.getByRole("region", { name: "Solution" })).toContainText(/\d press/);
      await follow(page, game);
      expect(game.isSolved()).toBe(true);
    });
  }
}

test("dials end solved after going back to teach, and after a stray press and “It didn’t work”", async ({ page }) => {
  const game = realGame("Dials", 3, false);
  await open(page, "#/solve");
  await obey(page, game);
  await follow(page, game, 1);
  await choose(page, "Presses");
  await page.getByRole("button", { name: /^Dial 2 changes/ }).click();
  await obey(page, game);
  game.press(0);
  await follow(page, game);
  expect(game.isSolved()).toBe(false);
  await choose(page, "It didn’t work");
  await expect(page.getByText("The direction, if pieces turn.")).toBeVisible();
  await obey(page, game);
  await follow(page, game);
  expect(game.isSolved()).toBe(true);
});
