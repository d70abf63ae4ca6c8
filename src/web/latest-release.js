// A cached script may name wasm files that a newer release has replaced. It then
// imports a copy of itself from past every cache, and plays that copy's game.

// A later copy of the script leaves its loader under this key, on the class that the
// first copy defined. Cached releases look for it, so it and `LoadRelease` must never change.
const LATER_COPY = Symbol.for("lights-out.engine");

/** @type {Promise<unknown> | undefined} */
let freshCopy;

/**
 * @param {object} definition The element's class, from an earlier copy of the script.
 * @param {LoadRelease} load
 */
export function offerRelease(definition, load) {
  Reflect.set(definition, LATER_COPY, load);
}

/**
 * The release that the server has now, loaded for these attributes, unless that fails too.
 * It uses the copy's plain loader, and so cannot loop.
 * @param {string} options
 * @returns {Promise<Release | undefined>}
 */
export async function latestRelease(options) {
  const url = new URL(import.meta.url);
  // Under any other name this is a bundler's chunk, and importing it again would rerun the host's code.
  if (!globalThis.WebAssembly || !url.pathname.endsWith("/lights-out.js")) return;
  url.searchParams.set("fresh", `${Date.now()}`);
  try {
    await (freshCopy ??= import(url.href));
    return await Reflect.get(customElements.get("lights-out") ?? {}, LATER_COPY)("reload", options);
  } catch {
    freshCopy = undefined;
  }
}
