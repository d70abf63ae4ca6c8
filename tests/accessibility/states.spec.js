// Reaches each state once, and makes each check there in one of its views. The views take turns from
// state to state, so all are used. scripts/audit runs matrix.audit.js in place of this file.
import { CHECKS } from "./checks.js";
import { STATES, test } from "./states.js";
import { show } from "./views.js";

for (const [state, reach] of Object.entries(STATES)) {
  test(`passes every check: ${state}`, async ({ page }) => {
    await reach(page);
    for (const { title, states, views, run } of CHECKS.filter(({ states }) => states.includes(state))) {
      const view = views[states.indexOf(state) % views.length];
      await test.step(`${title} (${view.name})`, async () => {
        await show(page, view);
        await run(page, view, state);
      });
    }
  });
}
