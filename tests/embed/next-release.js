// A second release, made from the one in dist/.
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { integrity, version } from "../../scripts/site/files.js";

/** A custom section named "x", which a browser ignores. */
const WASM_SECTION = Buffer.from([0, 2, 1, 120]);

/** Copies dist/ as a release whose wasm and site script have new names and contents, and whose pages say so in their footers. */
export function copyAsNextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  const changes = [["</footer>", "<p>Next release</p></footer>"], [/version:"\w+"/g, 'version:"next"']];
  for (const name of readdirSync(folder).filter((name) => /^site-\w+\.js$|\.wasm$/.test(name))) {
    const old = readFileSync(join(folder, name));
    const next = Buffer.concat([old, name.endsWith(".wasm") ? WASM_SECTION : Buffer.from(";")]);
    rmSync(join(folder, name));
    writeFileSync(join(folder, name.replace(version(old), version(next))), next);
    changes.push([version(old), version(next)], [integrity(old), integrity(next)]);
  }
  for (const name of readdirSync(folder).filter((name) => /\.html$|^(sw|lights-out)\.js$/.test(name))) {
    const path = join(folder, name);
    writeFileSync(path, changes.reduce((text, change) => text.replaceAll(...change), readFileSync(path, "utf8")));
  }
  return folder;
}
