// New puzzles and hints for cross, Tacoyaki and Kishi in two states, at every size that the
// picker offers: from the click until the result is saved and in the DOM. The page is not
// displayed, so the browser's own styling and painting are left out.
import { ms, quantile } from "./statistics.js";

const ROUNDS = 100;
const TARGET_MS = 16;
const MOST_NULLITY = 16;

/** Runs in the page. Gives null where the picker does not offer the combination. */
async function measure({ rule, wrap, columns, rows, rounds }) {
  // One channel serves every turn. The browser is slow to collect them.
  const { port1, port2 } = (window.turns ??= new MessageChannel());
  const turn = () => new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  // A short search, and its render, end in microtasks; only a longer one needs the page to take turns.
  const settle = async (done) => {
    for (let tick = 0; tick < 20; tick += 1) await null;
    while (document.querySelector("progress") || !done()) await turn();
  };
  const field = (name) => document.querySelector(`[aria-label="${name}"]`);
  const button = (name) => [...document.querySelectorAll(".game button")].find((one) => one.textContent === name);
  const choose = async (name, property, value) => {
    field(name)[property] = value;
    field(name).dispatchEvent(new Event("change"));
    // Yew may put the end of a long render off to a timer.
    await new Promise((resolve) => setTimeout(resolve, 20));
    await settle(() => true);
  };
  const time = async (element, done) => {
    // A real click is a task of its own. Without a turn, one click would pay for what earlier ones left queued.
    await turn();
    const start = performance.now();
    element.click();
    await settle(done);
    return performance.now() - start;
  };

  // Each board starts from empty saves. The part `saves` measures what full ones cost.
  const nothing = { time: 0, value: "" };
  localStorage["lights-out"] = JSON.stringify({ version: 3, erased: Date.now(), resume: nothing, picker: nothing, journey: { time: 0, value: 0 }, puzzles: [] });

  const wanted = [["Rule", "value", rule], ["Wrap edges", "checked", wrap], ["Columns", "value", `${columns}`], ["Rows", "value", `${rows}`]];
  for (const [name, property, value] of wanted) {
    if (field(name).options && ![...field(name).options].some((option) => option.value === value)) return null;
    if (field(name)[property] !== value) await choose(name, property, value);
  }
  if (wanted.some(([name, property, value]) => field(name)[property] !== value)) return null;

  const [puzzles, hints] = [[], []];
  for (const { value } of [...field("Difficulty").options]) {
    await choose("Difficulty", "value", value);
    for (let round = 0; round < rounds / 4; round += 1) {
      puzzles.push(await time(button("New puzzle"), () => true));
      // A detour first, so that the hint usually needs a search.
      await time(document.querySelectorAll(".tile")[round % (columns * rows)], () => true);
      if (document.querySelector("[data-phase=playing]")) hints.push(await time(button("Hint"), () => document.querySelector(".hint")));
    }
  }
  return { puzzles, hints };
}

export async function puzzles({ visit, report }) {
  const [page, solver] = [await visit("#/play"), await visit("#/solve")];
  // The solver only gives each board's nullity. Painting it would take a core from the page that is timed.
  for (const one of [page, solver]) await one.evaluate(() => (document.body.style.display = "none"));
  const results = [];
  for (const rule of ["cross", "tacoyaki", "kishi"]) {
    for (const wrap of [false, true]) {
      console.log(`       timing ${rule}${wrap ? ", wrapped" : ""}…`);
      for (let index = 0; index < 49; index += 1) {
        const [columns, rows] = [3 + Math.floor(index / 7), 3 + (index % 7)];
        const times = await page.evaluate(measure, { rule, wrap, columns, rows, rounds: ROUNDS });
        if (!times) continue;
        const query = `rule=${rule}&size=${columns}x${rows}&wrap=${Number(wrap)}`;
        await solver.evaluate((fragment) => (location.hash = fragment), `#/solve?${query}&goal=off`);
        await solver.getByText("Next step").waitFor({ state: "detached" });
        await solver.getByText("Answer", { exact: true }).dispatchEvent("click");
        await solver.waitForURL(/board=/);
        const nullity = Number(/\d+/.exec(await solver.getByText(/Nullity \d+/).textContent()));
        results.push({ query, nullity, puzzles: quantile(times.puzzles, 0.95), hints: quantile(times.hints, 0.95) });
      }
    }
  }
  await Promise.all([page.close(), solver.close()]);

  const easy = results.filter(({ nullity }) => nullity <= MOST_NULLITY);
  for (const kind of ["puzzles", "hints"]) {
    const worst = easy.reduce((one, other) => (other[kind] > one[kind] ? other : one));
    const over = easy.filter((result) => result[kind] >= TARGET_MS).length;
    report(`${kind}, 95th of ${ROUNDS}, worst of ${easy.length} combinations: ${ms(worst[kind])} (${worst.query}); ${over} over`, over === 0);
  }
  for (const harder of results.filter((result) => !easy.includes(result))) {
    console.log(`       nullity ${harder.nullity}, ${harder.query}: puzzles ${ms(harder.puzzles)}, hints ${ms(harder.hints)}`);
  }
}
