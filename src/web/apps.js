/** @import { Engine } from "./engines.js" */

/**
 * The apps of the site or of one element: one for each wasm module that it has
 * used. One has the screen at a time, and the others keep their games.
 */
export class Apps {
  /** @type {Map<Engine, App>} */
  #apps = new Map();
  /** @type {App | undefined} */
  current;
  /**
   * The settings and the boss screen, on their way from one module to the next.
   * @type {string | undefined}
   */
  #handover;
  /** @type {import("./translation.js").Translation | undefined} */
  #translation;
  #create;
  #onCrash;

  /**
   * @param {(engine: Engine) => App} create
   * @param {() => void} onCrash Is called if the app that has the screen crashes.
   */
  constructor(create, onCrash) {
    this.#create = create;
    this.#onCrash = onCrash;
  }

  /** @param {Engine | undefined} engine */
  hasScreen(engine) {
    return Boolean(engine && this.current && this.#apps.get(engine) === this.current);
  }

  /**
   * Gives the screen to this module's app, which will draw in `root`.
   * @param {Engine} engine
   * @param {HTMLElement} root
   */
  enter(engine, root) {
    this.leave();
    engine.onCrash.add(this.#forget);
    const app = this.#apps.get(engine) ?? this.#create(engine);
    this.#apps.set(engine, app);
    this.current = app;
    app.translate(this.#translation);
    app.enter(root, this.#handover);
    this.#handover = undefined;
  }

  /** @param {import("./translation.js").Translation} [translation] Without one, they speak English. */
  translate(translation) {
    this.#translation = translation;
    this.current?.translate(translation);
  }

  leave() {
    this.#handover = this.current?.leave() ?? this.#handover;
    this.current = undefined;
  }

  free() {
    for (const [engine, app] of this.#apps) {
      engine.onCrash.delete(this.#forget);
      app.free();
    }
    this.#apps.clear();
    this.current = undefined;
  }

  #forget = (/** @type {Engine} */ engine) => {
    const wasOnScreen = this.current === this.#apps.get(engine);
    this.#apps.delete(engine);
    if (!wasOnScreen) return;
    this.current = undefined;
    this.#onCrash();
  };
}
