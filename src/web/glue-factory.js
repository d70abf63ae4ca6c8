/**
 * The glue that wasm-bindgen generates, less its own loader, since engines.js has one.
 * @param {string} glue
 */
export function withoutLoader(glue) {
  const loader = glue.indexOf("async function __wbg_load(");
  if (loader < 0) throw new Error("wasm-bindgen's glue has changed its shape");
  return glue.slice(0, loader);
}

/**
 * Rewrites that glue as the text of a function.
 *
 * As generated, it is a module that can start its wasm only once. Each call of
 * the function gives a fresh copy, so a game can start again after a crash.
 * @param {string} glue
 */
export function glueFactory(glue) {
  const names = [...glue.matchAll(/^export (?:class|function) (\w+)/gm)].map(([, name]) => name);
  const body = glue.replace(/^export /gm, "");
  return `() => {${body}\nreturn { imports: __wbg_get_imports(), attach: __wbg_finalize_init, api: { ${names} } };}`;
}
