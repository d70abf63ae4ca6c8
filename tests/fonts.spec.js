// The browser tests have fonts of their own, so that the machine's cannot change a result.
import { cpSync } from "node:fs";

import { chromium } from "@playwright/test";

import { launchOptions } from "../scripts/site/browser.js";
import { expect, test } from "./support.js";

/** It comes in the same package as the tests' fonts, and fonts.conf leaves it out. */
const OUTSIDER = "DejaVu Math TeX Gyre";

/** The fonts that draw the text, when CSS asks for this family. */
async function drawnIn(page, family, text = "Lights Out") {
  await page.setContent(`<p style='font-family: ${family}'>${text}</p>`);
  await expect(page.locator("p")).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  const { root } = await browser.send("DOM.getDocument");
  const { nodeId } = await browser.send("DOM.querySelector", { nodeId: root.nodeId, selector: "p" });
  await browser.send("CSS.enable");
  const { fonts } = await browser.send("CSS.getPlatformFontsForNode", { nodeId });
  return fonts.map(({ postScriptName }) => postScriptName).join();
}

// On macOS Chromium takes its fonts from the system, and has no setting for others.
if (process.platform !== "darwin") {
  test("every family is drawn in one of the tests' own fonts", async ({ page }) => {
    const others = ["Arial", "Calibri", "Roboto", "Segoe UI", "Liberation Sans", "Noto Sans", "DejaVu Sans Condensed", OUTSIDER];
    for (const family of ["system-ui", "sans-serif", ...others.map((name) => `"${name}", sans-serif`)]) {
      expect.soft(await drawnIn(page, family), family).toBe("DejaVuSans");
    }
    expect(await drawnIn(page, "ui-monospace, Menlo, Consolas, monospace")).toBe("DejaVuSansMono");
    expect(await drawnIn(page, "sans-serif", "ก🌍"), "no other font fills a gap").toBe("DejaVuSans");
    expect(await drawnIn(page, "sans-serif", "光")).toMatch(/^ZCOOL/);
  });

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
  test("a font that the user installs reaches an ordinary Chromium, and not the tests'", async ({}, testInfo) => {
    cpSync("node_modules/dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf", testInfo.outputPath("data/fonts/installed.ttf"));
    const user = { XDG_DATA_HOME: testInfo.outputPath("data"), XDG_CACHE_HOME: testInfo.outputPath("cache") };
    const fontWith = async (env) => {
      const browser = await chromium.launch({ ...launchOptions, env: { ...env, ...user } });
      const font = await drawnIn(await browser.newPage(), `"${OUTSIDER}", sans-serif`);
      await browser.close();
      return font;
    };
    expect(await fontWith(process.env)).toBe("DejaVuMathTeXGyre-Regular");
    expect(await fontWith(launchOptions.env)).toBe("DejaVuSans");
  });
}
