// The release's files, and the names by which they refer to each other.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {string | Buffer} Contents */

export const TRUNK = "target/trunk";
export const DIST = "dist";

export const fromTrunk = (/** @type {string} */ name) => readFileSync(join(TRUNK, name));
export const fromDist = (/** @type {string} */ address) => readFileSync(join(DIST, address.split("?")[0]));

const sha256 = (/** @type {Contents} */ contents) => createHash("sha256").update(contents);
/** A short text that changes with the contents. */
export const version = (/** @type {Contents} */ contents) => sha256(contents).digest("hex").slice(0, 10);
/** The hash that `fetch` checks a download against. */
export const integrity = (/** @type {Contents} */ contents) => `sha256-${sha256(contents).digest("base64")}`;

/**
 * Writes a file of the release, and returns its name.
 * @param {string} name
 * @param {Contents} contents
 */
export function write(name, contents) {
  writeFileSync(join(DIST, name), contents);
  return name;
}

/**
 * The same, under a name that changes with the contents.
 * @param {string} stem
 * @param {string} extension
 * @param {Contents} contents
 */
export const writeVersioned = (stem, extension, contents) => write(`${stem}-${version(contents)}.${extension}`, contents);

/**
 * Replaces each key with its value, and throws if the text lacks one.
 * @param {string} text
 * @param {Record<string, string>} replacements
 */
export function replace(text, replacements) {
  for (const [from, to] of Object.entries(replacements)) {
    if (!text.includes(from)) throw new Error(`nothing refers to ${from}`);
    text = text.replaceAll(from, () => to);
  }
  return text;
}

/** Drops a page's comments, its indentation and what only trunk reads. */
export const squeeze = (/** @type {string} */ html) => html.replace(/<!--.*?-->|<link\s+data-trunk.*?>/gs, "").replace(/\n\s+/g, "\n");
