// Where each wasm module and its glue are, under `trunk serve`. The release
// build writes a version of this file that has the glue inside.
import { glueFactory, withoutLoader } from "./glue-factory.js";

/** @import { ModuleName } from "./routes.js" */

/** @param {ModuleName} name */
export const wasmAddress = (name) => new URL(`engine-${name}_bg.wasm`, import.meta.url);

/**
 * @param {ModuleName} name
 * @returns {Promise<Glue>}
 */
export async function freshGlue(name) {
  const glue = await (await fetch(new URL(`engine-${name}.js`, import.meta.url))).text();
  const source = new Blob([`export default ${glueFactory(withoutLoader(glue))}`], { type: "text/javascript" });
  return (await import(URL.createObjectURL(source))).default();
}
