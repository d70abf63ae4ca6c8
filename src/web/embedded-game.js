// What is inside one <lights-out>: the module that its attributes need, or a box that says why there is none.
import { Apps } from "./apps.js";
import { PUZZLE_ATTRIBUTES } from "./attributes.js";
import css from "./element.css";
import { catalogueFor, embedTranslation } from "./embed-language.js";
import { loadEngine, running } from "./engines.js";
import { latestRelease } from "./latest-release.js";
import { moduleOfMode } from "./routes.js";
import { loader } from "./words.js";

/**
 * @param {string} tag
 * @param {Partial<HTMLElement>} [properties]
 */
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * The games that have stopped or could not load. A retry on one is a retry on all.
 * @type {Set<Game>}
 */
const failed = new Set();

/** @param {string} options */
const languageIn = (options) => new URLSearchParams(options).get("language") || "en";

/**
 * The module that draws these attributes, and then any that must check them.
 * @param {string} options
 * @returns {import("./routes.js").ModuleName[]}
 */
function modulesFor(options) {
  const given = new URLSearchParams(options);
  const module = moduleOfMode(given.get("mode") ?? "");
  return module === "embed" && PUZZLE_ATTRIBUTES.some((name) => given.has(name)) ? [module, "playembed"] : [module];
}

/**
 * Loads what these attributes need, for an element of this release or a cached earlier one.
 * @param {RequestCache} [cache]
 * @param {string} [options] The earliest release gives none, and the game then loads for itself.
 * @returns {Promise<Release>}
 */
export async function loadRelease(cache, options) {
  if (options !== undefined) await Promise.all(modulesFor(options).map((name) => loadEngine(name, { cache })));
  return { Game, css };
}

/** @implements {ReleasedGame} */
export class Game {
  #root;
  #options = "";
  #emit;
  #apps = new Apps(
    (engine) => engine.api.App.embedded(this.#emit),
    () => this.#fail(loader.crashed),
  );
  /** The language that has been loaded, and the host's own texts. */
  #tag = "en";
  /** @type {object | undefined} */
  #catalogue;
  /** @type {object | undefined} */
  #messages;
  /** @type {import("./translation.js").Translation | undefined} */
  #words;
  /** Counts the loads, so that one that has been overtaken does nothing. */
  #loads = 0;
  /** Whether focus went with something that was taken off the screen. */
  #hadFocus = false;
  /**
   * The game of a later release, if this one's files have gone.
   * @type {ReleasedGame | undefined}
   */
  #successor;

  /**
   * @param {HTMLElement} root A child of a shadow root.
   * @param {string} options The attributes, as a query string.
   * @param {(name: string, detail: object) => void} emit
   */
  constructor(root, options, emit) {
    this.#root = root;
    this.#emit = emit;
    // A strict Content Security Policy allows this where it refuses a `<style>`.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    /** @type {ShadowRoot} */ (root.getRootNode()).adoptedStyleSheets = [sheet];
    this.configure(options);
  }

  /** @param {string} options */
  configure(options) {
    if (this.#successor) return this.#successor.configure(options);
    this.#options = options;
    this.#loads += 1;
    failed.delete(this);
    const engines = modulesFor(options).map((name) => running.get(name));
    const [engine, checker] = engines;
    if (!engine || engines.includes(undefined) || languageIn(options) !== this.#tag) {
      if (!this.#apps.hasScreen(engine)) this.#showBox(create("p", { textContent: this.#say(loader.loading) }));
      return void this.#load();
    }
    if (!this.#apps.hasScreen(engine)) {
      const root = create("div");
      this.#replaceContents(root);
      this.#apps.enter(engine, root);
    }
    this.#apps.current?.configure(options, checker?.api.checkPuzzle(options), this.#hadFocus);
    this.#hadFocus = false;
  }

  /** @param {object | undefined} messages */
  override(messages) {
    this.#messages = messages;
    this.#successor?.override?.(messages);
    this.#words = embedTranslation(this.#tag, this.#catalogue, messages);
    this.#apps.translate(this.#words);
  }

  /** @param {string} english One of the loader's sentences. */
  #say(english) {
    return this.#words?.fromLoader(english) ?? english;
  }

  restart() {
    (this.#successor ?? this.#apps.current)?.restart();
  }

  free() {
    this.#loads += 1;
    failed.delete(this);
    this.#apps.free();
    this.#successor?.free();
  }

  async #load() {
    const [load, options] = [this.#loads, this.#options];
    const tag = languageIn(options);
    const loading = loadRelease(undefined, options).catch((failure) => latestRelease(options).then((latest) => latest ?? failure));
    const catalogue = await catalogueFor(tag);
    if (load === this.#loads && tag !== this.#tag) {
      [this.#tag, this.#catalogue] = [tag, catalogue];
      this.override(this.#messages);
      if (!this.#apps.current) this.#showBox(create("p", { textContent: this.#say(loader.loading) }));
    }
    const release = await loading;
    if (load !== this.#loads) return;
    if (release instanceof Error) {
      this.#fail(release.message);
    } else if (release.Game === Game) {
      this.configure(options);
    } else {
      this.free();
      this.#successor = new release.Game(this.#root, options, this.#emit);
      this.#successor?.override?.(this.#messages);
    }
  }

  /** @param {string} english */
  #fail(english) {
    const message = this.#say(english);
    const alert = create("p", { className: "alert", textContent: message });
    alert.setAttribute("role", "alert");
    const onclick = () => [...failed].forEach((game) => game.configure(game.#options));
    const retry = create("button", { className: "button", textContent: this.#say(loader.tryAgain), onclick });
    this.#showBox(alert, retry);
    if (this.#hadFocus && document.activeElement === document.body) retry.focus({ preventScroll: true });
    this.#hadFocus = false;
    failed.add(this);
    this.#emit("error", { message });
  }

  /**
   * Shows a box in the game's place.
   * @param {HTMLElement[]} contents
   */
  #showBox(...contents) {
    const box = create("div", { className: "lights-out waiting", lang: this.#words?.tag ?? "en", dir: this.#words?.isRightToLeft ? "rtl" : "ltr" });
    box.dataset.theme = new URLSearchParams(this.#options).get("theme")?.toLowerCase();
    box.append(...contents);
    this.#replaceContents(box);
    this.#apps.leave();
  }

  /** @param {HTMLElement} contents */
  #replaceContents(contents) {
    this.#hadFocus ||= Boolean(/** @type {ShadowRoot} */ (this.#root.getRootNode()).activeElement);
    this.#root.replaceChildren(contents);
  }
}
