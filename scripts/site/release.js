// Turns trunk's output into the release in dist/: the site, the element and the iframe.
import { cpSync, readdirSync, rmSync } from "node:fs";

import { CATALOGUES, catalogueFile } from "./catalogues.js";
import { DIST, fromTrunk, write, writeVersioned } from "./files.js";
import { siteAddress } from "./pages.js";
import { contactAddress } from "./report.js";
import { writeEmbeds } from "./write-embeds.js";
import { writeSite } from "./write-site.js";

const site = siteAddress(process.env.SITE_URL);
const contact = contactAddress(process.env.CONTACT);
rmSync(DIST, { recursive: true, force: true });
cpSync("src/web/static", DIST, { recursive: true });

// A catalogue keeps its name, so that an element of an earlier release still finds one.
for (const [tag, catalogue] of Object.entries(CATALOGUES)) write(catalogueFile(tag), JSON.stringify(catalogue));
const [full, challenge] = ["engine-full", "engine-challenge"].map((name) => writeVersioned(name, "wasm", fromTrunk(`${name}_bg.wasm`)));

await writeSite(full, site, contact);
await writeEmbeds({ "engine-full_bg.wasm": full, "engine-challenge_bg.wasm": challenge });
console.log(`Wrote ${readdirSync(DIST).length} files to ${DIST}/`);
