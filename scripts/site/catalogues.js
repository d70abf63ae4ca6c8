// The catalogues in src/messages. Each file there is a language of the site and of the element.
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

const FOLDER = "src/messages";

/** Each catalogue by its tag, with English first. */
export const CATALOGUES = Object.fromEntries(
  [...new Set(["en.json", ...readdirSync(FOLDER).filter((name) => name.endsWith(".json"))])].map((name) => [
    basename(name, ".json"),
    JSON.parse(readFileSync(join(FOLDER, name), "utf8")),
  ]),
);

/** The name of a language's catalogue in the release. */
export const catalogueFile = (/** @type {string} */ tag) => `language-${tag}.json`;
