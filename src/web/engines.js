// Downloads and starts the wasm modules, each once for the whole page, and notices when one crashes.
import { freshGlue, wasmAddress } from "./modules.js";
import { loader } from "./words.js";

/** @import { ModuleName } from "./routes.js" */

/**
 * A module that is running.
 * @typedef {object} Engine
 * @property {Glue["api"]} api
 * @property {Set<(engine: Engine) => void>} onCrash Each is called if it crashes, after which it does nothing more.
 */

/** @type {Map<ModuleName, Engine>} */
export const running = new Map();
/** @type {Map<ModuleName, Promise<Engine>>} */
const starting = new Map();
/**
 * The modules whose last download was bad, which a cache may have kept.
 * @type {Set<ModuleName>}
 */
const failed = new Set();

/**
 * Starts a module, unless it has started. A failure's message is a sentence
 * for the player, and the next call tries again.
 * @param {ModuleName} name
 * @param {{ cache?: RequestCache, download?: Promise<Response> }} [source] How to fetch it, or a fetch that has begun.
 */
export function loadEngine(name, { cache = failed.has(name) ? "reload" : "default", download } = {}) {
  const engine = starting.get(name) ?? start(name, () => download ?? fetch(wasmAddress(name), { cache }));
  starting.set(name, engine);
  engine.then(
    () => failed.delete(name),
    () => starting.delete(name) && failed.add(name),
  );
  return engine;
}

/**
 * @param {ModuleName} name
 * @param {() => Promise<Response>} download
 * @returns {Promise<Engine>}
 */
async function start(name, download) {
  if (!globalThis.WebAssembly) throw new Error(loader.noWebAssembly);
  const [response, glue] = await Promise.all([download(), freshGlue(name)]).catch(() => {
    throw new Error(loader.downloadFailed);
  });
  if (!response.ok) throw new Error(loader.refused.replace("{status}", `${response.status}`));
  const { instance } = await instantiate(response, glue.imports).catch((cause) => {
    // The browser's own words are for the site's owner, who may have a Content Security Policy to mend.
    console.error(cause);
    throw new Error(loader.damaged);
  });

  /** @type {Engine} */
  const engine = { api: glue.api, onCrash: new Set() };
  const exports = guarded(instance.exports, () => {
    running.delete(name);
    starting.delete(name);
    for (const hear of engine.onCrash) hear(engine);
  });
  glue.attach({ exports });
  if (name === "solver") glue.api.provideReader(async () => (await loadEngine("reader")).api.read);
  running.set(name, engine);
  return engine;
}

/**
 * A module compiles as it downloads only if the server sends the right type for it.
 * @param {Response} response
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(response, imports) {
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.instantiateStreaming(response, imports);
  return WebAssembly.instantiate(await response.arrayBuffer(), imports);
}

/**
 * Wraps each way into a module: its methods, and every listener and timer.
 *
 * Whatever is thrown through Rust, by a panic or by the browser, leaves its state
 * half changed. So nothing enters the module after that, and it cannot go on saving unseen.
 * @param {WebAssembly.Exports} exports
 * @param {() => void} onCrash
 */
function guarded(exports, onCrash) {
  /** @type {{ cause: unknown } | undefined} */
  let crash;
  let depth = 0;
  const guard = (/** @type {Function} */ enter) => (/** @type {unknown[]} */ ...parameters) => {
    // A call that was under way must not carry on with a made-up result.
    if (crash && depth > 0) throw crash.cause;
    if (crash) return;
    depth += 1;
    try {
      return enter(...parameters);
    } catch (cause) {
      // A listener that refuses to run inside itself has changed nothing.
      if (!crash && !`${cause}`.includes("closure invoked")) {
        crash = { cause };
        onCrash();
      }
      throw cause;
    } finally {
      depth -= 1;
    }
  };
  return Object.fromEntries(Object.entries(exports).map(([name, value]) => [name, typeof value === "function" ? guard(value) : value]));
}
