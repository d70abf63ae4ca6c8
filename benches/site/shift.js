// Layout shift from the first paint until the game is live, with the wasm held back so that they differ.
const WASM_DELAY_MS = 500;

export async function shift({ visit, report }) {
  const prepare = async (page) => {
    await page.route("**/*.wasm", (route) => setTimeout(() => route.continue(), WASM_DELAY_MS));
    await page.addInitScript(() => {
      window.shifted = 0;
      const add = (list) => list.getEntries().forEach((entry) => (window.shifted += entry.value));
      new PerformanceObserver(add).observe({ type: "layout-shift", buffered: true });
    });
  };
  for (const fragment of ["#/", "#/play", "#/daily", "#/journey", "#/solve", "#/levels", "#/guide", "#/accessibility"]) {
    const shifts = [];
    for (const width of [320, 390, 1280]) {
      const page = await visit(fragment, { viewport: { width, height: 844 }, prepare });
      await page.waitForTimeout(WASM_DELAY_MS);
      shifts.push(await page.evaluate(() => window.shifted));
      await page.close();
    }
    report(`layout shift of ${fragment} at 320, 390 and 1280 px: ${shifts.join(", ")}`, shifts.every((value) => value === 0));
  }
}
