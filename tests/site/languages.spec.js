// The catalogues, and the site in each language.
import { CATALOGUES } from "../../scripts/site/catalogues.js";
import { matchLanguage } from "../../src/web/match-language.js";
import { FOLDER, NOT_FOUND, test } from "../embed/host.js";
import { control, expect, expectPhase, keys, message, open, settle, tile } from "../support.js";

const { en, es, ar } = CATALOGUES;
const entries = (catalogue) => Object.entries(catalogue).flatMap(([section, texts]) => Object.entries(texts).map(([name, text]) => [`${section}.${name}`, text]));
const heading = (page) => page.getByRole("heading", { level: 1 });

/** The names of a text's blanks. It throws if the text is malformed, or has a plural form that the language lacks. */
function blanksOf(text, tag) {
  const [names, forms] = [new Set(), new Intl.PluralRules(tag).resolvedOptions().pluralCategories];
  let rest = text;
  const take = (pattern) => {
    const found = pattern.exec(rest);
    rest = rest.slice(found?.[0].length);
    return found;
  };
  const readText = () => {
    for (let blank; take(/^[^{}]*/), (blank = take(/^\{(\w+)(\}|, number\}|, plural,)/)); ) {
      names.add(blank[1]);
      for (let form = blank[2].endsWith(",") ? "" : "other"; form !== "other"; ) {
        form = take(/^ (=?\w+) \{/)?.[1];
        if (!forms.includes(form) && !/^=\d+$/.test(form)) throw new Error(`a bad plural form in: ${text}`);
        readText();
        if (!take(form === "other" ? /^\}\}/ : /^\}/)) throw new Error(`an open brace in: ${text}`);
      }
    }
  };
  readText();
  if (rest) throw new Error(`a stray brace in: ${text}`);
  return [...names].sort();
}

for (const [tag, catalogue] of Object.entries(CATALOGUES).slice(1)) {
  test(`${tag} has the keys, the blanks and the lines of the English`, () => {
    const shape = (texts, language) => entries(texts).map(([key, text]) => [key, blanksOf(text, language), text.split("\n").length, text === ""]);
    expect(shape(catalogue, tag)).toEqual(shape(en, "en"));
  });

  test(`a browser in ${tag} gets that language on every screen, and fetches no other`, async ({ browser, host }) => {
    const page = await browser.newPage({ locale: tag, serviceWorkers: "block" });
    const english = entries(en).filter(([key, text]) => / \w+ /.test(text) && !new Map(entries(catalogue)).get(key).includes(text.split("{")[0])).map(([, text]) => text.split("{")[0]).filter((text) => text.length > 9);
    for (const fragment of ["", "#/daily", "#/journey", "#/journey?level=61", "#/play", "#/levels", "#/solve", "#/solve?board=10", "#/make", "#/guide", "#/accessibility", "#/play?rule=chess"]) {
      await page.goto(host.site + fragment);
      await expect(page.locator("html:not([data-starting])")).toHaveAttribute("lang", tag);
      await expect(page.locator("#game .lights-out")).toHaveAttribute("dir", catalogue.language.direction);
      // The conformance report is in English on purpose.
      const said = await page.evaluate(() => [document.title, document.body.textContent.replace(document.querySelector("noscript").textContent, "").replace(document.querySelector("#report").textContent, ""), ...[...document.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel)].join("\n"));
      expect.soft(english.filter((text) => said.includes(text)), fragment).toEqual([]);
    }
    expect([...new Set(host.requests.filter((path) => path.includes("language-")))]).toEqual([`${FOLDER}language-${tag}.json`]);
    await page.close();
  });
}

test("that check refuses a stray brace, a missing last form and a form that the language lacks", () => {
  expect(blanksOf("{a} {n, plural, =0 {y} one {# {b}} other {x}}", "en")).toEqual(["a", "b", "n"]);
  for (const text of ["{a", "a}", "{n, plural, one {x}}", "{n, plural, two {x} other {y}}", "{n, date}"]) expect(() => blanksOf(text, "en"), text).toThrow();
  expect([["fr", "en-AU"], ["no such"], []].map(matchLanguage)).toEqual(["en", undefined, undefined]);
});

test("Settings changes the language in the middle of a run, for good, and English fetches no catalogue", async ({ page, host }) => {
  await page.goto(host.site);
  await expectPhase(page, "playing");
  await tile(page, 1, 1).click();
  expect(host.count(/\.json$/)).toBe(0);
  await control(page, "Settings").click();
  await control(page, "Español").click();
  await expect(page.getByRole("group", { name: es.game.status })).toContainText(`${es.game.moves} 1`);
  await expect(page.getByRole("heading", { name: es.front.faq })).toBeAttached();
  await page.reload();
  await expect(page).toHaveTitle(new RegExp(es.page.challenge));
  await control(page, es.shell.settings).click();
  await control(page, es.shell.browserLanguage).click();
  await expect(heading(page)).toHaveText(en.challenge.title);
  await expect(page.getByRole("heading", { name: en.front.faq })).toBeAttached();
});

test("a language that fails to load does not cancel one that was chosen after it", async ({ page, host }) => {
  const [arabicAsked, spanishFailed] = [page.waitForRequest(/language-ar/), page.waitForResponse(/language-es/)];
  host.intercept = (path) => {
    if (/language-es/.test(path)) return arabicAsked.then(() => NOT_FOUND);
    if (/language-ar/.test(path)) return spanishFailed.then(() => settle(page));
    return /sw\.js$/.test(path) ? NOT_FOUND : undefined;
  };
  await page.goto(host.site);
  await expectPhase(page, "playing");
  await control(page, "Settings").click();
  for (const { language } of [es, ar]) await control(page, language.name).click();
  await expect(heading(page)).toHaveText(ar.challenge.title);
});

test("a returning visitor sees no English before their language", async ({ page, host }) => {
  await page.addInitScript(() => {
    localStorage.setItem("lights-out:settings", "language=ar");
    window.seen = new Set();
    const look = () => {
      window.seen.add(document.body?.innerText ?? "");
      requestAnimationFrame(look);
    };
    look();
  });
  // Patience must not run out on a slow machine.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (work, delay) => (delay === 2000 ? 0 : setTimeout(work, delay));
  });
  const release = host.hold(/\.json$/);
  await page.goto(host.site);
  await settle(page);
  release();
  await expect(heading(page)).toHaveText(ar.challenge.title);
  expect((await page.evaluate(() => [...window.seen])).join()).not.toMatch(/Challenge|How to play|Moves/);
});

test("a language that hangs leaves the game to start in English, and takes over when it comes", async ({ page, host }) => {
  await page.addInitScript(() => localStorage.setItem("lights-out:settings", "language=es"));
  const release = host.hold(/\.json$/);
  await page.goto(host.site);
  await expectPhase(page, "playing");
  await tile(page, 1, 1).click();
  await control(page, "Settings").click();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["System", "English"]);
  release();
  await expect(page.getByRole("group", { name: es.game.status })).toContainText(`${es.game.moves} 1`);
  await expect(control(page, "Español")).toHaveAttribute("aria-pressed", "true");
});

test("a language that fails says so and can be tried again, and English needs no download", async ({ page, host }) => {
  await page.goto(host.site);
  await expectPhase(page, "playing");
  host.intercept = () => NOT_FOUND;
  await control(page, "Settings").click();
  await control(page, "Español").click();
  await expect(page.getByRole("alert")).toHaveText(en.shell.languageFailed);
  host.intercept = () => {};
  await control(page, "Try again").click();
  await expect(heading(page)).toHaveText(es.challenge.title);
  await expect(page.getByRole("alert")).toHaveCount(0);

  host.intercept = () => NOT_FOUND;
  await control(page, es.shell.settings).click();
  await control(page, "English").click();
  await expect(heading(page)).toHaveText(en.challenge.title);
  await expect(page.getByRole("heading", { name: en.front.faq })).toBeAttached();
  await expect(page.getByRole("navigation")).toHaveAccessibleName(en.site.screens);
});

test("English can be chosen offline on the page of another language too", async ({ page, host }) => {
  await page.goto(`${host.site}es.html`);
  await expect.poll(() => page.evaluate(() => caches.match("language-en.json", { ignoreSearch: true }).then(Boolean))).toBe(true);
  host.intercept = () => NOT_FOUND;
  await control(page, es.shell.settings).click();
  await control(page, "English").click();
  await expect(heading(page)).toHaveText(en.challenge.title);
  await expect(page.getByRole("heading", { name: en.front.faq })).toBeAttached();
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG" });

  test("the page runs right to left, but the board and its arrows do not", async ({ page }) => {
    await open(page);
    const left = async (selector) => (await page.locator(selector).first().boundingBox()).x;
    expect(await left(".brand")).toBeGreaterThan(await left(".tools"));
    expect(await left("[data-tile='0']")).toBeLessThan(await left("[data-tile='1']"));
    await keys(page, "ArrowRight");
    await expect(page.locator("[data-tile='1']")).toBeFocused();
  });

  test("every number has the same digits, and the spreadsheet's formula runs left to right", async ({ page }) => {
    for (const fragment of ["#/daily", "#/levels", ""]) {
      await open(page, fragment);
      await expect(page.locator("#game")).toContainText(/\d/);
      await expect(page.locator("body")).not.toContainText(/[٠-٩]/);
    }
    await keys(page, "Escape Escape");
    await expect(page.getByText("=SUM(C2:N2)")).toHaveCSS("direction", "ltr");
  });

  test("the header keeps its order when the catalogue fails", async ({ page }) => {
    await page.route("**/language-*", (route) => route.abort());
    await page.goto("ar.html");
    await expect(heading(page)).toHaveText(en.challenge.title);
    const [tools, guide] = await Promise.all([".tools", ".masthead > .icon-only"].map((part) => page.locator(part).boundingBox()));
    expect(tools.x + tools.width).toBeLessThanOrEqual(guide.x);
  });

  test("plurals and dates follow the language", async ({ page }) => {
    await open(page, "#/play?board=10-00");
    await keys(page, "Space");
    await expect(message(page)).toContainText(/two \{(.*?)\}/.exec(ar.game.lit)[1]);
    await page.clock.setFixedTime(new Date(2026, 2, 14, 12));
    await open(page, "#/daily?date=2026-12-25");
    await expect(page.getByRole("alert")).toContainText("ديسمبر");
  });
});

test.describe("in Spanish", () => {
  test.use({ locale: "es-MX", serviceWorkers: "allow" });

  test("the language works offline after one visit", async ({ page, host, context }) => {
    await page.goto(host.site);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    host.intercept = (_, __, request) => void request.socket.destroy();
    await page.goto(`${host.site}solver.html`);
    await page.getByRole("textbox", { name: es.solver.boardText }).fill("");
    await expect(page.getByRole("alert")).toHaveText(es.reader.empty);
  });

  test("a catalogue that cannot be loaded leaves English, and a module that cannot says so in Spanish", async ({ page, host }) => {
    host.intercept = (path) => (/\.json$|sw\.js$/.test(path) ? NOT_FOUND : undefined);
    await page.goto(host.site);
    await expectPhase(page, "playing");
    await expect(heading(page)).toHaveText(en.challenge.title);
    host.intercept = (path) => (/\.wasm$|sw\.js$/.test(path) ? NOT_FOUND : undefined);
    await page.reload();
    await expect(page.getByRole("alert")).toHaveText(es.loader.refused.replace("{status}", "404"));
  });
});
