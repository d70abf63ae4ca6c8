// The embedding guide's React component, under each tool that the guide names.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { build } from "esbuild";

import { expect, followHints, tile } from "../support.js";
import { run, test } from "./scratch.js";

const [, COMPONENT] = /```tsx\n(.*?)```/s.exec(readFileSync("docs/embedding.md", "utf8"));
const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1" };

/** Packs the checkout's own build, with no `prepare` script to compile it again, and installs it in the app with React and these tools. */
function install(app, scratch, tools) {
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  const folder = join(scratch, "package");
  for (const file of manifest.files) cpSync(file, join(folder, file), { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  run(folder, ["npm", "pack"]);
  run(app, ["npm", "install", join(folder, `lights-out-${manifest.version}.tgz`), "react@19", "react-dom@19", ...tools]);
}

async function play(page) {
  await expect(tile(page, 1, 1)).toBeVisible({ timeout: 60_000 });
  const moves = await followHints(page);
  await expect(page.getByText(`Won in ${moves} moves`, { exact: true })).toBeVisible();
}

test.beforeEach(({ page }) => page.clock.setFixedTime("2026-12-21T12:00:00"));

const COMPILERS = {
  Babel: {
    tools: ["@babel/core@7", "@babel/preset-react@7", "@babel/preset-typescript@7"],
    compile: (require, cwd) =>
      require("@babel/core").transformSync(COMPONENT, { cwd, filename: "game.tsx", presets: [["@babel/preset-react", { runtime: "automatic" }], "@babel/preset-typescript"] }),
  },
  SWC: {
    tools: ["@swc/core@1"],
    compile: (require) =>
      require("@swc/core").transformSync(COMPONENT, { jsc: { target: "es2022", parser: { syntax: "typescript", tsx: true }, transform: { react: { runtime: "automatic" } } } }),
  },
};

const CLIENT = `
  import { StrictMode, createElement } from "react";
  import { createRoot } from "react-dom/client";
  import Game from "./game.js";
  createRoot(document.querySelector("main")).render(createElement(StrictMode, null, createElement(Game)));
`;

for (const [name, { tools, compile }] of Object.entries(COMPILERS)) {
  test(`the guide's React component compiles under ${name}, and hears the win`, async ({ page, visit, scratch, project }) => {
    const app = project("react-app");
    install(app, scratch, tools);
    writeFileSync(join(app, "game.js"), compile(createRequire(join(app, "package.json")), app).code);
    // esbuild only joins the modules, and the wasm is copied beside its output as the guide says.
    const site = join(app, "site");
    cpSync(join(app, "node_modules/lights-out/dist"), site, { recursive: true });
    await build({ stdin: { contents: CLIENT, resolveDir: app }, bundle: true, format: "esm", outfile: join(site, "app.js") });
    writeFileSync(join(site, "index.html"), '<!doctype html><main></main><script type="module" src="app.js"></script>');
    await visit(site);
    await play(page);
  });
}

test("the guide's React component is typed, rendered and hydrated by Next.js, and hears the win", async ({ page, start, scratch, project }) => {
  const app = project("react-app");
  install(app, scratch, ["next@16", "typescript@5", "@types/react@19", "@types/node@20"]);
  writeFileSync(join(app, "app/game.tsx"), COMPONENT);
  const next = ["node", "node_modules/next/dist/bin/next"];
  run(app, [...next, "build"], NO_TELEMETRY);

  const complaints = [];
  page.on("console", (line) => /hydrat/i.test(line.text()) && complaints.push(line.text()));
  for (const command of ["start", "dev"]) {
    const response = await page.goto(await start(app, [...next, command, "--hostname", "127.0.0.1", "--port", "0"], NO_TELEMETRY));
    expect(await response.text()).toContain('<lights-out mode="daily">');
    await play(page);
  }
  await page.goto("about:blank");
  expect(complaints).toEqual([]);
});
