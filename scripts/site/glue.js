// Wraps wasm-bindgen's glue in a function. As generated it is a module, and can start its wasm only once.
import { fromTrunk } from "./files.js";

/**
 * The source of a function that gives a fresh copy of a module's glue, with each class that it exports.
 * The glue's own loader is left out, since it names a file that a host's bundler would look for.
 * @param {string} name Such as `engine-full.js`.
 */
export function glueFunction(name) {
  const [glue, loader] = `${fromTrunk(name)}`.split("async function __wbg_load(");
  if (!loader) throw new Error("wasm-bindgen's glue has changed its shape");
  const classes = [...glue.matchAll(/^export class (\w+)/gm)].map(([, exported]) => exported);
  return `() => {${glue.replace(/^export /gm, "")}\nreturn { imports: __wbg_get_imports(), attach: __wbg_finalize_init, ${classes} };}`;
}
