// The crate, as a Yew component and as logic alone.
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";

import { expect, tile, winChallenge } from "../support.js";
import { run, test } from "./scratch.js";

/** Each gives the part of a Cargo dependency that says where the crate is. */
const ORIGINS = {
  "cargo package"(source, scratch) {
    run(source.folder, ["cargo", "package", "--no-verify", "--target-dir", scratch]);
    const name = `lights-out-${run(source.folder, ["cargo", "pkgid"]).trim().split(/[@#]/).at(-1)}`;
    run(scratch, ["tar", "xzf", `package/${name}.crate`]);
    return `path = ${JSON.stringify(join(scratch, name))}`;
  },
  "a git URL": (source) => `git = ${JSON.stringify(source.url)}`,
};

for (const [origin, locate] of Object.entries(ORIGINS)) {
  test(`the crate from ${origin} plays as a Yew component`, async ({ page, visit, scratch, source, project }) => {
    const app = project("yew-app");
    appendFileSync(join(app, "Cargo.toml"), `lights-out = { ${locate(source, scratch)} }\n`);
    // The lock file keeps wasm-bindgen at the version of the installed tool.
    cpSync("Cargo.lock", join(app, "Cargo.lock"));
    run(app, ["cargo", "fetch"]);
    run(app, ["trunk", "build", "--offline"]);
    await visit(join(app, "dist"));
    await winChallenge(page);
    await expect(page.getByRole("heading")).toHaveText("1000 points");
    // The styles came with it.
    expect((await tile(page, 1, 1).boundingBox()).height).toBeGreaterThan(60);
  });

  test(`the crate from ${origin} solves a board as logic alone, with no runtime dependency`, ({ scratch, source, project }) => {
    const app = project("logic-app");
    appendFileSync(join(app, "Cargo.toml"), `lights-out = { ${locate(source, scratch)}, default-features = false }\n`);
    expect(run(app, ["cargo", "run"])).toBe("4 presses\n");
    expect(run(app, ["cargo", "tree", "--edges", "normal", "--prefix", "none"]).match(/^\S+/gm)).toEqual(["logic-app", "lights-out"]);
  });
}
