// A game in a box of fixed size, and the parts that a host can style.
import { readFileSync } from "node:fs";

import { control, expect, expectPhase, followHints, result, settle, tile, winChallenge } from "../support.js";
import { FOLDER, ONE_PRESS, setAttributes, test } from "./host.js";

const BOXES = [[300, 420], [640, 360], [560, 420], [480, 640], [900, 900]];
const filled = (side) => Array(side).fill("1".repeat(side)).join("-");

/** What leaves the box, is covered, or scrolls though it should not. */
const faults = (scope) =>
  scope.locator("lights-out").evaluate((host) => {
    const [box, root] = [host.getBoundingClientRect(), host.shadowRoot];
    const shown = [...root.querySelectorAll(".stage *")].filter((one) => one.checkVisibility({ visibilityProperty: true }) && one.clientHeight > 1 && !one.closest(".spent"));
    const board = root.querySelector(".board");
    const isLeast = root.querySelector(".tile").getBoundingClientRect().width <= 24.1;
    return shown.flatMap((one) => {
      const { left, right, top, bottom } = one.getBoundingClientRect();
      const name = `${one.localName}.${one.className} ${one.textContent.slice(0, 20)}`;
      const scrolls = /auto/.test(getComputedStyle(one).overflow) && (one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1);
      if (isLeast && board.contains(one)) return [];
      if (scrolls) return [`${name} scrolls`];
      if (left < box.left - 1 || right > box.right + 1 || top < box.top - 1 || bottom > box.bottom + 1) return [`${name} leaves the box`];
      const isCovered = one.matches("button, summary") && !one.contains(root.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      return isCovered ? [`${name} is covered`] : [];
    });
  });

async function checkEveryBox(page, what) {
  for (const [width, height] of BOXES) {
    await page.locator("lights-out").evaluate((one, size) => (one.style.cssText = size), `width: ${width}px; height: ${height}px`);
    await settle(page);
    expect.soft(await faults(page), `${what}, ${width} by ${height}`).toEqual([]);
    expect(await page.locator(".lights-out").boundingBox()).toMatchObject({ width, height });
  }
}

test.use({ viewport: { width: 1000, height: 1000 }, contextOptions: { reducedMotion: "reduce" } });

for (const attributes of ["", 'mode="play"', 'mode="daily"', 'mode="journey" level="61"', `mode="play" board="${filled(9)}" name="${"W".repeat(40)}"`]) {
  test(`<lights-out ${attributes.slice(0, 30)}> fills each box and stays inside it, in each language and after a win`, async ({ page, host }) => {
    await page.clock.setFixedTime("2026-12-24T12:00:00");
    await host.show(`<lights-out fit="contain" share-url="/" style="height: 700px" ${attributes}></lights-out>`);
    await expectPhase(page, "playing");
    for (const phase of ["playing", "won"]) {
      for (const language of ["es", "zh-Hans", "ar", "en"]) {
        await setAttributes(page, { language });
        await expect(page.locator(".lights-out")).toHaveAttribute("lang", language);
        await checkEveryBox(page, `${phase}, ${language}`);
      }
      if (phase === "playing") await (attributes ? followHints(page) : winChallenge(page));
    }
  });
}

test("the challenge is whole and is won in an iframe of 640 by 360", async ({ page, host }) => {
  await host.show(`<iframe width="640" height="360" src="${FOLDER}embed.html#fit=contain"></iframe>`, { head: "" });
  const frame = page.frameLocator("iframe");
  await winChallenge(frame);
  await expect(result(frame)).toBeInViewport({ ratio: 0.99 });
  expect(await faults(frame)).toEqual([]);
  expect(await frame.locator("html").evaluate((root) => root.scrollHeight)).toBe(360);
});

test("every journey puzzle and daily is whole at 300 by 420, before and after a hint", async ({ page, host }) => {
  await page.clock.setFixedTime("2026-03-31T12:00:00");
  await host.show('<lights-out fit="contain" mode="journey" share-url="/" style="width: 300px; height: 420px"></lights-out>');
  const levels = readFileSync("src/journey.txt", "utf8").match(/^\d+(?= .*par=)/gm);
  const puzzles = [...levels.map((level) => ({ level })), ...[1, 2, 3, 4, 5, 6, 7].map((day) => ({ mode: "daily", level: null, date: `2026-03-0${day}` }))];
  const lost = () => page.locator(".board").evaluate((board) => [board.scrollHeight - board.clientHeight, board.scrollWidth - board.clientWidth, board.querySelector(".tile").offsetWidth < 24]);
  for (const [index, puzzle] of puzzles.entries()) {
    // Spanish has the longest words.
    await setAttributes(page, { ...puzzle, language: index % 2 ? "es" : "en" });
    await expect(page.locator(".title > :first-child")).toHaveText(new RegExp(` ${puzzle.level ?? 60 + index - levels.length}$`));
    await expect.poll(lost, JSON.stringify(puzzle)).toEqual([0, 0, false]);
    await page.locator(".tile.selected").press("h");
    await expect.poll(lost, `a hint on ${JSON.stringify(puzzle)}`).toEqual([0, 0, false]);
  }
});

test("with no box, the challenge and its controls fit 390 by 560", async ({ page, host }) => {
  await page.setViewportSize({ width: 390, height: 560 });
  await host.show("<style>body { margin: 0 }</style><lights-out></lights-out>");
  for (const language of ["es", "zh-Hans", "ar", "en"]) {
    await setAttributes(page, { language });
    await expect(page.locator(".lights-out:not(.waiting)")).toHaveAttribute("lang", language);
    await expect(page.locator(".controls")).toBeInViewport({ ratio: 1 });
  }
});

test("each panel opens over the game, and the solver scrolls", async ({ page, host }) => {
  await page.clock.setFixedTime("2026-03-31T12:00:00");
  await host.show('<lights-out fit="contain" mode="daily" style="width: 300px; height: 420px"></lights-out>');
  for (const name of ["Past puzzles", "How to play", "Settings"]) {
    await control(page, name).click();
    await expect(tile(page, 1, 1)).toBeHidden();
    if (name === "Past puzzles") expect(await faults(page)).toEqual([]);
    // A longer panel scrolls, as far as its last line.
    const last = page.getByRole("group", { name }).locator("dd, .button").last();
    await last.scrollIntoViewIfNeeded();
    await expect(last).toBeInViewport({ ratio: 0.98 });
    await control(page, name).click();
    await expect(tile(page, 1, 1)).toBeVisible();
  }
  await setAttributes(page, { mode: "solver" });
  await page.getByRole("textbox", { name: "Board text" }).click();
  expect(await page.locator(".stage").evaluate((stage) => [stage.scrollTop > 0, stage.clientHeight, scrollY])).toEqual([true, 420, 0]);
});

test("a host restyles or hides each part", async ({ page, host }) => {
  const parts = { goal: ".goal", status: ".status-row", board: ".board", tile: ".tile", controls: ".controls", result: ".outcome" };
  const rules = Object.keys(parts).map((part, index) => `lights-out::part(${part}) { letter-spacing: ${index + 1}px }`);
  await host.show(`<style>${rules.join("")} lights-out::part(lit) { color: red } .bare::part(status) { display: none }</style><lights-out mode="play" board="${ONE_PRESS}"></lights-out>`);
  await expect(tile(page, 2, 2)).toHaveCSS("color", "rgb(255, 0, 0)");
  await tile(page, 2, 2).click();
  for (const [index, selector] of Object.values(parts).entries()) await expect(page.locator(selector).first()).toHaveCSS("letter-spacing", `${index + 1}px`);
  await setAttributes(page, { class: "bare" });
  await expect(page.locator(".status-row")).toBeHidden();
  await control(page, "Restart").click();
  await expect(page.locator("[part=result]")).toHaveCount(0);
});

test("Settings stays within an element of any width", async ({ page, host }) => {
  await host.show('<lights-out share-url="/"></lights-out>');
  await control(page, "Settings").click();
  for (const width of [280, 374, 800]) {
    await setAttributes(page, { style: `width: ${width}px` });
    await settle(page);
    const [box, panel] = await Promise.all([page.locator("lights-out"), page.getByRole("group", { name: "Settings" })].map((part) => part.boundingBox()));
    expect(panel.y + panel.height, `${width} px`).toBeLessThanOrEqual(box.y + box.height);
  }
});
