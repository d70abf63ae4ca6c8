// An embed's language, and a host's own texts.
import { CATALOGUES } from "../../scripts/site/catalogues.js";
import { control, counters, expect, expectCounters, expectPhase, message, tile } from "../support.js";
import { FOLDER, NOT_FOUND, STRICT, setAttributes, test } from "./host.js";

const { es, ar } = CATALOGUES;
const override = (page, messages) => page.locator("lights-out").evaluate((element, messages) => (element.messages = messages), messages);

test.use({ locale: "es" });

test("an element speaks English until it is told otherwise, and then keeps its run", async ({ page, host }) => {
  host.headers = STRICT;
  await host.show("<lights-out></lights-out>", { root: 'lang="ar" dir="rtl"' });
  await tile(page, 1, 1).click();
  await expect(page.locator(".lights-out")).toHaveCSS("direction", "ltr");
  expect(host.count(/\.json$/)).toBe(0);
  await setAttributes(page, { language: "es" });
  await expect(page.getByRole("group", { name: es.game.status })).toContainText(`${es.game.moves} 1`);
  await setAttributes(page, { language: null });
  await expectCounters(page, "Moves 1");
});

test("auto follows the page, as it changes too, and two elements share one catalogue", async ({ page, host }) => {
  await host.show('<lights-out language="auto"></lights-out><div lang="es-AR"><lights-out language="auto" mode="solver"></lights-out></div>', { root: 'lang="es"' });
  await expect(control(page, es.shell.settings)).toHaveCount(2);
  expect(host.count(/\.json$/)).toBe(1);
  for (const [lang, name] of [["ar", ar.shell.settings], ["zh-TW", "Settings"], ["zh-CN", CATALOGUES["zh-Hans"].shell.settings]]) {
    await page.locator("html").evaluate((root, lang) => (root.lang = lang), lang);
    await expect(control(page.locator("lights-out").first(), name)).toBeVisible();
  }
});

test("a host's texts stay text, and a missing or malformed one is English", async ({ page, host }) => {
  const early = '<script>document.querySelector("lights-out").messages = { game: { restart: "<b>Again</b>" } }</script>';
  await host.show(`<lights-out></lights-out>${early}`);
  await expect(control(page, "<b>Again</b>")).toBeVisible();
  await override(page, {
    "game.lit": "{count, plural, one {Just one} other {# aglow}}!",
    game: { moves: "{nothing}", lightsOn: "Open {", score: 7, mistakes: "", count: "{count, plural, one {x}}", countOf: "{count, date}" },
    challenge: null,
  });
  await tile(page, 1, 1).click();
  await expect(message(page)).toContainText("7 aglow!");
  await expect(counters(page)).toHaveText("Moves x Lights on 7 Mistakes 0 of 2 Score 0");
  await override(page, "nonsense");
  await expectCounters(page, "Moves 1");
});

test("a host can bring a language of its own, whose plurals then apply", async ({ page, host }) => {
  await host.show('<lights-out language="pl" mode="play" board="10-00"></lights-out>');
  await expect(page.locator(".lights-out")).toHaveAttribute("lang", "en");
  await override(page, { game: { lit: "{count, plural, one {# światło} few {# światła} other {# świateł}}" } });
  await tile(page, 1, 1).click();
  await expect(message(page)).toContainText("2 światła");
  await expect(page.locator(".lights-out")).toHaveAttribute("lang", "pl");
});

test("a catalogue that does not load leaves the game in English, gives the console the cause, and can be tried again", async ({ page, host }) => {
  host.intercept = (path) => (path.endsWith(".json") ? NOT_FOUND : undefined);
  const logged = page.waitForEvent("console", (line) => /could not load the language “es”.*404.*language-es/.test(line.text()));
  await host.show('<lights-out language="es"></lights-out>');
  await logged;
  await tile(page, 1, 1).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  host.intercept = () => {};
  await control(page, "Try again").click();
  await expect(page.getByRole("group", { name: es.game.status })).toContainText(`${es.game.moves} 1`);
});

test("a catalogue that hangs leaves the game to start in English, and takes over when it comes", async ({ page, host }) => {
  const release = host.hold(/\.json$/);
  await host.show('<lights-out language="es"></lights-out>');
  await tile(page, 1, 1).click();
  release();
  await expect(page.getByRole("group", { name: es.game.status })).toContainText(`${es.game.moves} 1`);
});

test("a bad puzzle attribute on the challenge is explained in the element's language", async ({ page, host }) => {
  await host.show('<lights-out size="99x99"></lights-out><lights-out size="99x99" language="es"></lights-out>');
  await expect(page.getByRole("alert")).toHaveCount(2);
  const [english, spanish] = (await page.getByRole("alert").allInnerTexts()).map((text) => text.match(/\p{L}{4,}/gu));
  expect(spanish.filter((word) => english.includes(word))).toEqual(["size"]);
});

test("a sandboxed iframe takes a language, and texts from its parent", async ({ page, host }) => {
  await host.show(`<iframe sandbox="allow-scripts" src="${FOLDER}embed.html#language=auto"></iframe>`, { head: "" });
  const frame = page.frameLocator("iframe");
  await expectPhase(frame, "playing");
  await expect(control(frame, es.game.restart)).toBeAttached();
  await page.evaluate(() => frames[0].postMessage({ type: "lights-out:messages", messages: { "game.restart": "Otra" } }, "*"));
  await expect(control(frame, "Otra")).toBeAttached();
});
