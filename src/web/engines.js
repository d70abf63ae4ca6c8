// Starts the element's wasm modules, each once for the whole page, and notices when one crashes.
//
// wasm-bindgen's glue can start its module only once. For `?fresh` the build wraps it in a
// function that gives a new copy each time, so that a game can start again without a reload.
import freshChallengeGlue from "./engine-challenge.js?fresh";
import freshFullGlue from "./engine-full.js?fresh";
import { compile, isCrash, refuse } from "./wasm.js";

/** One of the element's modules. */
export class Engine {
  #address;
  #freshGlue;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** Whether the last download was bad, which a cache may have kept. */
  #hasFailed = false;
  /**
   * The class of the module's games, while it is running.
   * @type {Glue["Embed"] | undefined}
   */
  Embed;
  /**
   * Each is called if the module crashes.
   * @type {Set<() => void>}
   */
  onCrash = new Set();

  /**
   * @param {() => URL} address
   * @param {() => Glue} freshGlue
   */
  constructor(address, freshGlue) {
    this.#address = address;
    this.#freshGlue = freshGlue;
  }

  /**
   * Starts the module, unless it has started. A failure's message is a sentence for the player, and the next call tries again.
   * @param {RequestCache} [cache]
   */
  load(cache = this.#hasFailed ? "reload" : "default") {
    return (this.#starting ??= this.#start(cache).catch((failure) => {
      [this.#starting, this.#hasFailed] = [undefined, true];
      throw failure;
    }));
  }

  /** @param {RequestCache} cache */
  async #start(cache) {
    const module = await compile(() => fetch(this.#address(), { cache }));
    const glue = this.#freshGlue();
    const instance = await WebAssembly.instantiate(module, glue.imports).catch(refuse);
    const exports = guarded(instance.exports, () => {
      this.Embed = this.#starting = undefined;
      for (const hear of [...this.onCrash]) hear();
    });
    glue.attach({ exports });
    [this.Embed, this.#hasFailed] = [glue.Embed, false];
  }
}

// A host's bundler finds each file by this very form of `new URL`.
export const CHALLENGE = new Engine(() => new URL("./engine-challenge_bg.wasm", import.meta.url), freshChallengeGlue);
export const FULL = new Engine(() => new URL("./engine-full_bg.wasm", import.meta.url), freshFullGlue);

/**
 * Wraps each way into a module: its methods, and every listener and timer.
 * Nothing enters the module after a crash, so it cannot go on saving unseen.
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
      if (!crash && isCrash(cause)) {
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
