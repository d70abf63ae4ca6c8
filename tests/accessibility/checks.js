// The checks that are made in each state of states.js. states.spec.js and matrix.audit.js run them.
import { expect } from "../support.js";
import { unsettled } from "./rulings.js";
import { axe, record } from "./scanners.js";
import { STATES, probe } from "./states.js";
import { LAYOUTS, SCANNED, SCHEMES, TRANSLATED_LAYOUTS, ZOOMED } from "./views.js";
import { walk } from "./walk.js";

/**
 * `run` is given a page that is already in the state and the view. rulings.js refers to a check by its title.
 * @typedef {import("./views.js").View} View
 * @typedef {{ title: string, states: string[], views: View[], run(page: import("@playwright/test").Page, view: View, state: string): Promise<void> }} Check
 */

const EVERY_STATE = Object.keys(STATES);

/** @returns {Check} */
export const scanWith = (scanner) => ({
  title: `${scanner.name} finds no violation and nothing unsettled`,
  states: EVERY_STATE,
  views: SCANNED,
  async run(page, view, state) {
    const scan = await scanner.scan(page);
    await record({ scanner: scanner.name, state, view: view.name, ...scan });
    expect(scan.passed.length).toBeGreaterThan(10);
    expect.soft(unsettled(scan, state), view.name).toEqual([]);
  },
});

const contrast = {
  title: "fields, buttons and stars have enough contrast",
  states: ["play, win and share", "play, perfect win", "daily, result and calendar", "solver, bad input", "solver, solved", "levels", "storage denied"],
  views: SCHEMES,
  async run(page, view) {
    const measures = await probe(page, "contrasts");
    expect(measures.length).toBeGreaterThan(10);
    expect.soft(measures.filter(({ found, least }) => found < least), view.name).toEqual([]);
  },
};

const labels = {
  title: "every field is named by the visible label around it",
  states: ["settings", "play, win and share", "solver, solved", "guide", "levels"],
  views: [{ name: "a desktop" }],
  async run(page) {
    const fields = await page.locator("input, select, textarea").all();
    expect(fields.length).toBeGreaterThan(0);
    for (const field of fields) {
      const label = field.locator("xpath=parent::label/span");
      await expect(label).toBeVisible();
      await expect(field).toHaveAccessibleName(await label.innerText());
    }
  },
};

export const layout = {
  title: "zoom, large text and text spacing cut nothing off and keep targets large",
  states: EVERY_STATE,
  views: [...LAYOUTS, ...TRANSLATED_LAYOUTS],
  async run(page, view) {
    expect.soft([...(await probe(page, "layoutFaults")), ...(await probe(page, "targetFaults"))], view.name).toEqual([]);
  },
};

const focus = {
  title: "focus is visible and uncovered at every stop",
  states: EVERY_STATE,
  views: [{ name: "Tab, light", key: "Tab" }, { ...ZOOMED, name: "Shift+Tab, dark, 400% zoom", key: "Shift+Tab", colorScheme: "dark" }],
  async run(page, { name, key }) {
    const { expected, stops } = await walk(page, key);
    expect(stops.map((stop) => stop.name).sort(), name).toEqual(expected.sort());
    expect.soft(stops.flatMap((stop) => stop.faults), name).toEqual([]);
  },
};

/** The focus check is last because it alone changes the state: tabbing closes Settings. @type {Check[]} */
export const CHECKS = [scanWith(axe), contrast, labels, layout, focus];
