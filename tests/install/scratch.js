// Scratch projects outside the checkout, and the commands that are run in them.
import { spawn, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";

import { serveFolder } from "../../scripts/site/server.js";
import { test as base, expect } from "../support.js";

// `npx` passes its own settings down, and a user's shell would not have them.
const shell = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_(command|lifecycle|package|config_(local_prefix|user_agent))|INIT_CWD|FORCE_COLOR|NO_COLOR)/.test(name)));

/** Runs a command in a folder and returns its output. A failure throws, with all that it printed. */
export function run(cwd, [command, ...parameters], environment = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, parameters, { cwd, env: { ...shell, ...environment }, encoding: "utf8", timeout: 15 * 60_000 });
  if (status !== 0) throw new Error(`${command} ${parameters.join(" ")} failed: ${error ?? ""}\n${stdout}\n${stderr}`);
  return stdout;
}

/** Makes a folder a git repository with one commit. */
export function commitAll(folder) {
  run(folder, ["git", "init"]);
  run(folder, ["git", "add", "."]);
  run(folder, ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false", "commit", "-m", "Snapshot"]);
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  scratch: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "lights-out-")));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  /** A git repository of the checkout as it stands, uncommitted changes included. */
  source: async ({ scratch }, use) => {
    const folder = join(scratch, "source");
    const files = run(".", ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0").filter(existsSync);
    for (const file of files) cpSync(file, join(folder, file));
    commitAll(folder);
    await use({ folder, url: pathToFileURL(folder).href });
  },
  /** Copies one of the sample projects beside this file, and returns where. */
  project: ({ scratch }, use) =>
    use((name) => {
      cpSync(join("tests/install", name), join(scratch, name), { recursive: true });
      return join(scratch, name);
    }),
  /** Starts a server that lasts until the test ends, and gives the loopback address that it prints. */
  start: async ({ context }, use) => {
    const servers = [];
    await use(async (cwd, [command, ...parameters], environment = {}) => {
      const server = spawn(command, parameters, { cwd, env: { ...shell, ...environment } });
      servers.push({ server, ended: new Promise((resolve) => server.on("exit", resolve)) });
      let output = "";
      for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (output += stripVTControlCharacters(`${text}`)));
      const address = /http:\/\/127\.0\.0\.1:\d+(?=\D)/;
      await expect.poll(() => output, { timeout: 60_000 }).toMatch(address);
      return `${address.exec(output)[0]}/`;
    });
    // A server may wait for the browser's connections to close before it stops.
    await context.close();
    for (const { server } of servers) server.kill();
    await Promise.all(servers.map(({ ended }) => ended));
  },
  /** Opens a folder as a static site. */
  visit: async ({ page }, use) => {
    const servers = [];
    await use(async (folder, path = "") => {
      servers.push(await serveFolder(folder));
      await page.goto(servers.at(-1).url + path);
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});
