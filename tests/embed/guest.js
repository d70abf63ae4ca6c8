// How an element behaves on a busy page. guest.spec.js runs these cases in Chromium, and scripts/audit-engines in Firefox and WebKit.
// Each is given a driver, on hosts/busy.html, with `evaluate(run, ...arguments)`, `key(name)` and `click(find, ...arguments)`.
import { expect } from "@playwright/test";

// These three run in the page.
function put(where, attributes) {
  const element = document.createElement("lights-out");
  for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
  document.querySelector(where).append((window.game = element));
  if (where === "dialog") element.parentNode.showModal();
}

function named(name) {
  const nameOf = (one) => one.getAttribute("aria-label") ?? (one.closest("label") ?? one).textContent;
  return [...window.game.shadowRoot.querySelectorAll("button, textarea")].find((one) => nameOf(one).includes(name));
}

function look() {
  const root = window.game.shadowRoot;
  const shows = (one) => Boolean(one?.offsetWidth) && getComputedStyle(one).visibility === "visible";
  const [focus, board] = [root.activeElement, root.querySelector(".board")];
  const sheet = document.querySelector("[data-lights-out-boss]")?.shadowRoot.querySelector(".boss");
  return {
    title: root.querySelector(".title > *")?.textContent,
    moves: root.querySelector(".counter b")?.textContent.trim(),
    focus: focus && (focus.getAttribute("aria-label") ?? focus.textContent),
    text: root.querySelector("textarea")?.value,
    panel: shows(root.querySelector(".disclosed")),
    board: shows(board) && board.scrollHeight <= board.clientHeight && board.scrollWidth <= board.clientWidth,
    sheet: shows(root.querySelector(".sheet")),
    pageSheet: Boolean(sheet) && sheet.offsetWidth >= document.documentElement.clientWidth && sheet.offsetHeight === innerHeight,
    dialog: document.querySelector("dialog").open,
    shortcuts: window.shortcuts,
  };
}

const sees = (driver, state) => expect.poll(() => driver.evaluate(look)).toMatchObject(state);

async function keys(driver, list) {
  for (const key of list.split(" ")) await driver.key(key);
}

async function start(driver, where, attributes = {}) {
  await driver.evaluate(put, where, attributes);
  await sees(driver, { title: expect.any(String) });
}

const BOX = { fit: "contain", style: "width: 300px; height: 420px" };

export const GUEST_CASES = {
  async "the keys that the game uses go no further, and the others reach the host"(driver) {
    await start(driver, "#clipped", { mode: "play", level: "20" });
    await sees(driver, { board: true });
    await driver.click(named, "Row 1, column 1");
    await keys(driver, "ArrowRight Space Enter u o Escape");
    await sees(driver, { moves: "2", focus: expect.stringMatching(/^Row 1, column 2/), shortcuts: ["o", "Escape"] });
  },

  async "typing in a field goes no further"(driver) {
    await start(driver, "#clipped", { mode: "solver" });
    await driver.click(named, "Board text");
    await driver.evaluate(() => window.game.shadowRoot.activeElement.select());
    await keys(driver, "1 Space 0 Enter 0 Space 1 ArrowLeft");
    await sees(driver, { text: "1 0\n0 1", shortcuts: [] });
  },

  async "Escape closes Settings alone, and then reaches the host's dialog"(driver) {
    await start(driver, "dialog");
    await driver.click(named, "Settings");
    await sees(driver, { panel: true });
    await keys(driver, "Escape");
    await sees(driver, { panel: false, focus: "Settings", dialog: true, shortcuts: [] });
    await keys(driver, "o Escape");
    await sees(driver, { dialog: false, shortcuts: ["o", "Escape"] });
  },

  async "in a box each panel takes focus, gives it back, and lies under the boss screen"(driver) {
    await start(driver, "#clipped", { mode: "journey", level: "20", ...BOX });
    await sees(driver, { board: true });
    for (const name of ["How to play", "All chapters", "Settings"]) {
      await driver.click(named, name);
      await sees(driver, { panel: true, board: false, focus: name });
      await keys(driver, "Escape Escape");
      await sees(driver, { panel: false, sheet: true });
      await keys(driver, "Escape Escape");
      await sees(driver, { sheet: false, board: true, focus: name });
    }
    await driver.click(named, "All chapters");
    await driver.click(named, "Hide game");
    await sees(driver, { panel: false, sheet: true });
    await keys(driver, "Escape Escape");
    await sees(driver, { panel: true, sheet: false });
    await driver.click(named, "Puzzle 61");
    await sees(driver, { title: "Journey 61", panel: false, board: true, focus: "Switch 1, selected" });
    await driver.click(named, "All chapters");
    await driver.click(named, "Puzzle 29");
    await sees(driver, { title: "Journey 29", panel: false, board: true, focus: expect.stringMatching(/^Row .*selected/) });
  },

  async 'boss="page" covers the window from a clipped box, and from over a dialog'(driver) {
    await start(driver, "#clipped", { boss: "page" });
    await driver.click(() => document.getElementById("outside"));
    await keys(driver, "Escape Escape o Escape");
    await sees(driver, { pageSheet: true, sheet: false, shortcuts: ["Escape"] });
    await keys(driver, "o Escape Escape");
    await sees(driver, { pageSheet: false });
    await driver.evaluate(() => window.game.remove());
    await start(driver, "dialog", { boss: "page" });
    await driver.click(named, "Hide game");
    await sees(driver, { pageSheet: true });
    await keys(driver, "Escape Escape");
    await sees(driver, { pageSheet: false, dialog: true });
  },

  async "an element that is moved into a frame plays there, styled"(driver) {
    await start(driver, "#clipped");
    await driver.click(named, "Row 1, column 1");
    await driver.evaluate(() => {
      frames[0].document.body.append(window.game);
      window.game.shadowRoot.querySelector(".tile").focus();
    });
    await keys(driver, "ArrowRight Space");
    await sees(driver, { moves: "2", focus: expect.stringMatching(/^Row 1, column 2/) });
    expect(await driver.evaluate(() => window.game.shadowRoot.querySelector(".tile").offsetHeight)).toBeGreaterThan(44);
  },
};
