// Wins the challenge, and plays on a busy page, in Firefox and WebKit. Run it with scripts/audit-engines.
import { mkdirSync, writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { fileReply, serve } from "../../../scripts/site/server.js";
import { GUEST_CASES } from "../../embed/guest.js";
import { ANSWER, ANSWER_KEYS } from "../../support.js";
import { ENGINES, startDriver } from "./driver.js";

const SCREENSHOTS = "target/audit-engines";
const PLACES = { standalone: "", element: "hosts/element.html", iframe: "hosts/iframe.html" };

// `look` and `button` run in the page.
function look() {
  const root = document.querySelector("lights-out")?.shadowRoot ?? document;
  const text = (selector) => root.querySelector(selector)?.textContent.trim();
  return {
    phase: root.querySelector("[data-phase]")?.dataset.phase,
    focus: root.activeElement?.getAttribute("aria-label"),
    counters: text("[aria-label='Game status']"),
    message: text("[role=status]"),
    highlight: text(".scan-caption [aria-live]"),
    fading: root.getAnimations().length,
  };
}

function button(name) {
  const root = document.querySelector("lights-out")?.shadowRoot ?? document;
  return [...root.querySelectorAll("button")].find((button) => (button.getAttribute("aria-label") ?? button.textContent).startsWith(name));
}

const INPUTS = {
  async keyboard(driver, place) {
    // An embed never takes focus, so the player tabs into it, past Hide game and Settings.
    if (place !== "standalone") for (const key of ["Tab", "Tab", "Tab"]) await driver.key(key);
    await expect.poll(() => driver.evaluate(look)).toMatchObject({ focus: "Row 1, column 1, Off, selected" });
    for (const key of `${ANSWER_KEYS} Enter`.split(" ")) await driver.key(key);
  },
  async pointer(driver) {
    for (const name of [...ANSWER.map(([row, column]) => `Row ${row}, column ${column},`), "Check board"]) {
      await driver.click(button, name);
    }
  },
};

for (const [engine, settings] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    let driver, server;
    const requests = [];
    test.beforeAll(async () => {
      server = await serve((path) => {
        requests.push(path);
        return fileReply(path.startsWith("/hosts/") ? "tests/accessibility" : "dist", path);
      });
      driver = await startDriver(settings);
      console.log(`${engine} ${driver.version}`);
      mkdirSync(SCREENSHOTS, { recursive: true });
    });
    test.afterAll(() => Promise.all([driver?.stop(), server.close()]));

    for (const [place, path] of Object.entries(PLACES)) {
      // This test runs first, because a service worker that is already installed would hide the requests from the server.
      test(`downloads its wasm once: ${place}`, async () => {
        requests.length = 0;
        await driver.goto(server.url + path);
        if (place === "iframe") await driver.enterFrame();
        await expect.poll(() => driver.evaluate(look)).toMatchObject({ phase: "playing" });
        if (place === "standalone") await expect.poll(() => driver.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
        expect(requests.filter((one) => one.endsWith(".wasm"))).toHaveLength(1);
      });

      for (const [input, play] of Object.entries(INPUTS)) {
        test(`wins the challenge by ${input}: ${place}`, async () => {
          const photograph = async (moment) => writeFileSync(`${SCREENSHOTS}/${engine}-${place}-${input}-${moment}.png`, await driver.screenshot());
          await driver.goto("about:blank");
          await driver.goto(server.url + path);
          if (place === "iframe") await driver.enterFrame();
          await expect.poll(() => driver.evaluate(look)).toMatchObject({ phase: "playing" });
          await photograph("start");
          await play(driver, place);
          await expect.poll(() => driver.evaluate(look)).toMatchObject({
            phase: "solved",
            counters: "Moves 5 Lights on 0 Mistakes 0 of 2 Score 1,000",
            message: "Solved in 5 moves! You score 1,000 points.",
            // Safari does not focus a clicked button, so this holds only because the game does it.
            focus: expect.stringMatching(/^Row 2, .*selected$/),
          });
          await expect.poll(() => driver.evaluate(look)).toMatchObject({ fading: 0 });
          await photograph("won");
        });
      }
    }

    test("scans with Space, and with a click on another tile", async () => {
      const sees = (wanted) => expect.poll(() => driver.evaluate(look), { intervals: [50] }).toMatchObject(wanted);
      await driver.goto(server.url + PLACES.element);
      await sees({ phase: "playing" });
      for (const key of ["Tab", "Tab", "Space"]) await driver.key(key);
      await sees({ focus: "Settings" });
      for (const key of ["Tab", "Space"]) await driver.key(key);
      for (const [moves, press] of [[1, () => driver.key("Space")], [2, () => driver.click(button, "Row 4, column 4,")]]) {
        for (const step of ["Row 1", expect.stringMatching(/^Row 1, column 1,/)]) {
          await sees({ highlight: step });
          await press();
        }
        await sees({ highlight: "Row 1", focus: expect.stringMatching(/^Row 1, column 1,/), counters: expect.stringContaining(`Moves ${moves} `) });
      }
    });

    for (const [title, run] of Object.entries(GUEST_CASES)) {
      test(title, async () => {
        await driver.goto(`${server.url}hosts/busy.html`);
        await run(driver);
      });
    }
  });
}
