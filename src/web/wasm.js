// What the site and the element both do with a wasm module: compile it, and tell when it has crashed.
import { loader } from "./words.js";

/**
 * Compiles a module as it downloads. A failure's message is a sentence for the player.
 * @param {() => Promise<Response> | undefined} download
 */
export async function compile(download) {
  if (!globalThis.WebAssembly) throw new Error(loader.noWebAssembly);
  const response = await download()?.catch(() => undefined);
  if (!response) throw new Error(loader.downloadFailed);
  if (!response.ok) throw new Error(loader.refused.replace("{status}", `${response.status}`));
  try {
    // A browser streams only a response that has the right type.
    if (response.headers.get("content-type") === "application/wasm") return await WebAssembly.compileStreaming(response);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    return refuse(cause);
  }
}

/**
 * Reports a module that the browser would not run.
 * @param {unknown} cause
 * @returns {never}
 */
export function refuse(cause) {
  // The browser's own words are for the site's owner, who may have a Content Security Policy to mend.
  console.error(cause);
  throw new Error(loader.damaged);
}

/**
 * Whatever is thrown through Rust, by a panic or by the browser, leaves its state half changed.
 * The exception is a listener that refuses to run inside itself, which has changed nothing.
 * @param {unknown} thrown
 */
export const isCrash = (thrown) => !`${thrown}`.includes("closure invoked");
