// A host site for the tests: a server that each test arranges, with the release under a sub-path.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

import { fileReply, serve, TYPES } from "../../scripts/site/server.js";
import { EVENTS } from "../../src/web/events.js";
import { test as base, expect, settle } from "../support.js";
import { copyAsNextRelease } from "./next-release.js";

export const FOLDER = "/games/lights/";
export const SCRIPT = `<script type="module" src="${FOLDER}lights-out.js"></script>`;
export const STRICT = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
export const NOT_FOUND = { status: 404, body: "Not found" };

async function startHost(page) {
  const sent = [];
  page.on("request", (request) => sent.push(request));
  const host = {
    /** The folder of the release that is deployed. */
    release: "dist",
    /** The host's own files, by path. */
    files: {},
    /** Each path that reached the server. */
    requests: [],
    /** Added to every reply. */
    headers: {},
    /** May hold a reply back, or return another in its place. */
    intercept: () => {},
    count: (pattern) => host.requests.filter((path) => pattern.test(path)).length,
    /** The name of each wasm module that has been fetched, in order. */
    modules: () => host.requests.flatMap((path) => /engine-(\w+)-\w+\.wasm$/.exec(path)?.[1] ?? []),
    /** Opens a page of the host's with this markup. */
    async show(body, { head = SCRIPT, path = "/article.html", root = 'lang="en"' } = {}) {
      host.files[path] = `<!doctype html><html ${root}><meta name="viewport" content="width=device-width"><title>Host</title>${head}<body>${body}`;
      await page.goto(host.origin + path);
    },
    /** Waits until the page is at rest and all that it asked for has been answered, so that `requests` is complete. */
    async caughtUp() {
      do {
        await Promise.all(sent.splice(0).map((request) => request.response()));
        await settle(page);
      } while (sent.length > 0);
    },
    /** Holds back the files that match, until the function that it returns is called. */
    hold(pattern) {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      host.intercept = (path) => (pattern.test(path) ? held : undefined);
      return () => release();
    },
  };
  const usual = (path) => {
    if (path in host.files) return { headers: { "content-type": TYPES[extname(path)] }, body: host.files[path] };
    return path.startsWith(FOLDER) ? fileReply(host.release, path.slice(FOLDER.length - 1)) : NOT_FOUND;
  };
  const server = await serve(async (path, request) => {
    host.requests.push(path);
    const ready = await usual(path);
    const reply = (await host.intercept(path, ready, request)) ?? ready;
    return { ...reply, headers: { ...reply.headers, ...host.headers } };
  });
  const origin = server.url.slice(0, -1);
  return Object.assign(host, { origin, site: origin + FOLDER, close: server.close });
}

/** Runs in each frame, before its own scripts. */
function record(events) {
  window.heard = [];
  window.violations = [];
  for (const name of events) {
    addEventListener(`lights-out:${name}`, ({ target, detail }) => window.heard.push({ name, id: target.id, detail }));
  }
  addEventListener("securitypolicyviolation", (event) => window.violations.push(`${event.violatedDirective} ${event.blockedURI}`));
}

export const test = base.extend({
  host: async ({ page }, use) => {
    await page.addInitScript(record, EVENTS);
    const host = await startHost(page);
    await use(host);
    await host.close();
  },
  nextRelease: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const scratch = mkdtempSync(join(tmpdir(), "lights-out-"));
      await use(copyAsNextRelease(scratch));
      rmSync(scratch, { recursive: true });
    },
    { scope: "worker" },
  ],
});

/** The details of each event of this name that has reached the window. */
export const heard = (page, name) => page.evaluate((name) => window.heard.filter((event) => event.name === name).map((event) => event.detail), name);

export const expectHeard = (page, name, details) => expect.poll(() => heard(page, name)).toEqual(details);

/** Sets the element's attributes in one go. Null removes one. */
export const setAttributes = (page, attributes) =>
  page.locator("lights-out").evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);

export const WON = { moves: 5, mistakes: 0, score: 1000 };
/** A 3×3 cross board that one press in the middle wins. */
export const ONE_PRESS = "010-111-010";
