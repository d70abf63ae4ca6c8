// The styles' @supports conditions, for browsers that know only a part of a feature.
import { readFileSync, readdirSync } from "node:fs";

import { expect, expectPhase } from "../support.js";
import { test } from "./host.js";

const SUPPORTS = /@supports([^{]+)\{(.*?)\n\}/gs;
const RELATIVE_COLOUR = /\w+\(from /;

test("each @supports condition tries every custom property that it guards, and guards every relative colour", () => {
  const css = readdirSync("styles").map((name) => readFileSync(`styles/${name}`, "utf8")).join("").replace(/\/\*.*?\*\//gs, "");
  const guarded = [...css.matchAll(SUPPORTS)].flatMap(([, condition, block]) => [...block.matchAll(/--[\w-]+: ([^;]+);/g)].map(([, value]) => ({ condition, value })));
  expect(guarded).not.toEqual([]);
  // A condition that holds a var() is true in any browser.
  for (const { condition, value } of guarded) expect(condition).toContain(`(color: ${value.replace(/var\([^()]*\)/g, "red")})`);
  expect(css.replace(SUPPORTS, "")).not.toMatch(RELATIVE_COLOUR);
});

test("lit tiles keep their shadows in a browser that refuses arithmetic on a hue, as Safari 17 does", async ({ page, host }) => {
  let refusals = 0;
  // Chromium refuses this in its turn.
  const refuse = () => ((refusals += 1), "calc(h - 15px)");
  host.intercept = (path, reply) => (path.endsWith(".css") ? { ...reply, body: `${reply.body}`.replaceAll("calc(h - 15)", refuse) } : undefined);
  await page.goto(host.site);
  await expectPhase(page, "playing");
  expect(refusals).toBeGreaterThan(0);
  await expect(page.locator(".tile.lit:not(.selected)").last()).not.toHaveCSS("box-shadow", "none");
});
