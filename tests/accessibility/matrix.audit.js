// Makes every check in each of its states and views, and adds IBM's scanner. Only scripts/audit runs this.
// Each check is a group of its own, because the report and its rulings give results by check.
import { CHECKS, scanWith } from "./checks.js";
import { expectPlantedFaults, ibm } from "./scanners.js";
import { STATES, test } from "./states.js";
import { show } from "./views.js";

for (const { title, states, views, run } of [...CHECKS, scanWith(ibm)]) {
  test.describe(title, () => {
    for (const state of states) {
      test(state, async ({ page }) => {
        await STATES[state](page);
        for (const view of views) {
          await show(page, view);
          await run(page, view, state);
        }
      });
    }
  });
}

test(`${ibm.name} fails a page with planted faults`, ({ page }) => expectPlantedFaults(page, ibm));
