// The settings that let npm 12 and pnpm 10 install from a git URL, as the embedding guide gives them.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect } from "../support.js";
import { commitAll, run, test } from "./scratch.js";

const GUIDE = readFileSync("docs/embedding.md", "utf8");
const snippet = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(GUIDE)[1];

/** A repository with the real manifest and `prepare` script, and a build that takes no time. Returns its URL and commit. */
function tinyRepository(folder) {
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), devDependencies: {} };
  cpSync("scripts/site/prepare", join(folder, "scripts/site/prepare"));
  writeFileSync(join(folder, "scripts/build"), "#!/bin/sh\nmkdir -p dist\necho built > dist/lights-out.js\n", { mode: 0o755 });
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  // pnpm builds a package with the client whose lock file it finds.
  writeFileSync(join(folder, "package-lock.json"), JSON.stringify({ lockfileVersion: 3, packages: {} }));
  commitAll(folder);
  return `git+${pathToFileURL(folder)}#${run(folder, ["git", "rev-parse", "HEAD"]).trim()}`;
}

for (const { client, command, refusal, file, language } of [
  { client: "npm@12", command: ["npm", "install"], refusal: "EALLOWGIT", file: ".npmrc", language: "ini" },
  { client: "pnpm@10", command: ["pnpm", "add"], refusal: "GIT_DEP_PREPARE_NOT_ALLOWED", file: "pnpm-workspace.yaml", language: "yaml" },
]) {
  test(`${client} refuses a git URL, and builds it with the guide's setting`, ({ scratch }) => {
    const url = tinyRepository(join(scratch, "source"));
    const [tools, app] = ["tools", "app"].map((name) => join(scratch, name));
    for (const folder of [tools, app]) {
      mkdirSync(folder);
      writeFileSync(join(folder, "package.json"), "{}");
    }
    run(tools, ["npm", "install", client]);
    // pnpm clones into its store. Were that inside the app, the clone would take the app for its workspace.
    const environment = { PATH: join(tools, "node_modules/.bin") + delimiter + process.env.PATH, XDG_DATA_HOME: join(scratch, "data") };
    const install = () => run(app, [...command, url], environment);

    expect(install).toThrow(refusal);
    writeFileSync(join(app, file), snippet(language).replace("git+file:///path/to/checkout#COMMIT", url));
    install();
    expect(readFileSync(join(app, "node_modules/lights-out/dist/lights-out.js"), "utf8")).toBe("built\n");
  });
}
