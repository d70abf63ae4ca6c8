// What is inside one <lights-out>: its game, or a box that says why there is none.
import { PUZZLE_ATTRIBUTES } from "./attributes.js";
import { catalogueFor, embedTranslation } from "./embed-language.js";
import { CHALLENGE, FULL } from "./engines.js";
import { LanguageChoice } from "./language-choice.js";
import { latestRelease } from "./latest-release.js";
import { adoptStyles } from "./styles.js";
import { loader } from "./words.js";

/**
 * @param {string} tag
 * @param {Partial<HTMLElement>} [properties]
 */
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** How near the screen a lazy game comes before it loads. */
const LAZY_MARGIN = "600px";

/**
 * The games that have stopped or could not load. A retry on one is a retry on all.
 * @type {Set<Game>}
 */
const failed = new Set();

/** @param {string} options */
const languageIn = (options) => new URLSearchParams(options).get("language") || "en";

/**
 * The small module has the plain challenge alone. Any other mode, or a puzzle attribute, needs the full one.
 * @param {string} options
 */
function engineFor(options) {
  const given = new URLSearchParams(options);
  const isChallenge = /^(challenge)?$/i.test(given.get("mode") ?? "");
  return isChallenge && !PUZZLE_ATTRIBUTES.some((name) => given.has(name)) ? CHALLENGE : FULL;
}

/** @type {LoadRelease} */
export async function loadRelease(cache, options) {
  await engineFor(options).load(cache);
  return { Game };
}

/** @implements {ReleasedGame} */
export class Game {
  #root;
  #options = "";
  #emit;
  /**
   * The game on screen, and the module that it runs in.
   * @type {{ embed: InstanceType<Glue["Embed"]>, engine: import("./engines.js").Engine } | undefined}
   */
  #running;
  /** The language that has been loaded, and the host's own texts. */
  #tag = "en";
  /** @type {object | undefined} */
  #catalogue;
  /** @type {object | undefined} */
  #messages;
  /** @type {import("./translation.js").Translation | undefined} */
  #words;
  #language = new LanguageChoice("en", {
    fetch: catalogueFor,
    speak: (tag, catalogue) => {
      [this.#tag, this.#catalogue] = [tag, catalogue];
      this.override(this.#messages);
      if (!this.#running && !this.#successor && !failed.has(this)) this.#showLoading();
    },
    report: () => this.#reportLanguage(),
  });
  /** The player's settings, from the game that ran here last. */
  #settings = "";
  /** Counts the loads, so that one that has been overtaken does nothing. */
  #loads = 0;
  /** Whether focus went with something that was taken off the screen. */
  #hadFocus = false;
  /**
   * The game of a later release, if this one's files have gone.
   * @type {ReleasedGame | undefined}
   */
  #successor;
  /** Whether the game has been wanted yet. A lazy one is not, until it nears the screen. */
  #isWanted = false;
  #nearness = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#want(), { rootMargin: LAZY_MARGIN });
  /**
   * Where it draws the spreadsheet that covers the page.
   * @type {HTMLElement | undefined}
   */
  #spreadsheet;

  /**
   * @param {HTMLElement} root A child of a shadow root.
   * @param {string} options The attributes, as a query string.
   * @param {(name: string, detail: object) => void} emit
   */
  constructor(root, options, emit) {
    this.#root = root;
    this.#emit = (/** @type {string} */ name, /** @type {object} */ detail) => {
      if (name === "ready" || name === "error") queueMicrotask(() => this.#holdHeight(0));
      emit(name, detail);
    };
    adoptStyles(root);
    this.configure(options);
  }

  /** @param {string} options */
  configure(options) {
    if (this.#successor) return this.#successor.configure(options);
    this.#options = options;
    if (!this.#isWanted && new URLSearchParams(options).get("loading")?.toLowerCase() === "lazy") return this.#waitUntilNear();
    this.#isWanted = true;
    this.#nearness.disconnect();
    if (this.#running) this.#holdHeight(this.#root.offsetHeight);
    this.#loads += 1;
    failed.delete(this);
    // A game in the full module stays there, since that has every mode.
    const engine = this.#running?.engine === FULL ? FULL : engineFor(options);
    const isInEngine = engine === this.#running?.engine;
    this.#language.choose(languageIn(options));
    if (!engine.Embed || this.#language.wait) {
      if (!isInEngine) this.#showLoading();
      return void this.#load(engine);
    }
    if (!isInEngine) {
      const root = create("div");
      this.#replaceContents(root);
      this.#running = { embed: new engine.Embed(root, this.#emit), engine };
      this.#running.embed.settings = this.#settings;
      this.#running.embed.translate(this.#words);
      this.#reportLanguage();
      engine.onCrash.add(this.#crashed);
      this.drawSpreadsheet(this.#spreadsheet);
    }
    const isNewGame = this.#running?.embed.configure(options, this.#hadFocus);
    if (!isNewGame) this.#holdHeight(0);
    this.#hadFocus = false;
  }

  /**
   * Keeps the height of a game that is being replaced until the next is whole, so that the host's page moves only once.
   * @param {number} pixels 0 lets it go.
   */
  #holdHeight(pixels) {
    Object.assign(this.#root.style, { height: pixels ? `${pixels}px` : "", overflow: pixels ? "clip" : "" });
  }

  #waitUntilNear() {
    // It is a tab stop, so that a keyboard does not pass over a game that has yet to load.
    if (!this.#root.hasChildNodes()) this.#showBox(create("p", { textContent: loader.loading, tabIndex: 0 }));
    this.#nearness.observe(this.#root);
  }

  #want() {
    if (this.#isWanted) return;
    this.#isWanted = true;
    this.configure(this.#options);
  }

  /** @returns {boolean} */
  get isPlaying() {
    return this.#successor?.isPlaying ?? Boolean(this.#running);
  }

  /** @param {HTMLElement | undefined} root */
  drawSpreadsheet(root) {
    this.#spreadsheet = root;
    if (root) this.#want();
    (this.#successor ?? this.#running?.embed)?.drawSpreadsheet(root);
  }

  restyle() {
    if (this.#successor) this.#successor.restyle();
    else adoptStyles(this.#root);
  }

  /** @param {object | undefined} messages */
  override(messages) {
    this.#messages = messages;
    this.#successor?.override(messages);
    this.#words = embedTranslation(this.#tag, this.#catalogue, messages);
    this.#running?.embed.translate(this.#words);
  }

  #reportLanguage() {
    this.#running?.embed.reportLanguage(this.#language.isSpoken, this.#language.retry);
  }

  /** @param {string} english One of the loader's sentences. */
  #say(english) {
    return this.#words?.fromLoader(english) ?? english;
  }

  restart() {
    (this.#successor ?? this.#running?.embed)?.restart();
  }

  free() {
    this.#loads += 1;
    failed.delete(this);
    this.#nearness.disconnect();
    this.#stop();
    this.#successor?.free();
  }

  /** @param {import("./engines.js").Engine} engine */
  async #load(engine) {
    const [load, options] = [this.#loads, this.#options];
    const loading = engine.load().then(() => ({ Game }), async (failure) => (await latestRelease(options)) ?? failure);
    await this.#language.wait;
    const release = await loading;
    if (load !== this.#loads) return;
    if (release instanceof Error) {
      this.#fail(release.message);
    } else if (release.Game === Game) {
      this.configure(options);
    } else {
      this.free();
      this.#successor = new release.Game(this.#root, options, this.#emit);
      this.#successor?.override(this.#messages);
      this.drawSpreadsheet(this.#spreadsheet);
    }
  }

  #stop() {
    this.#settings = this.#running?.embed.settings ?? this.#settings;
    this.#running?.engine.onCrash.delete(this.#crashed);
    this.#running?.embed.free();
    this.#running = undefined;
  }

  #crashed = () => {
    // Nothing may enter a module that has crashed, not even to free a game.
    this.#running?.engine.onCrash.delete(this.#crashed);
    this.#running = undefined;
    this.#fail(loader.crashed);
  };

  #showLoading() {
    this.#showBox(create("p", { textContent: this.#say(loader.loading) }));
  }

  /** @param {string} english */
  #fail(english) {
    const message = this.#say(english);
    const alert = create("p", { className: "alert", textContent: message });
    alert.setAttribute("role", "alert");
    const onclick = () => {
      for (const game of [...failed]) {
        game.#language.retry?.();
        game.configure(game.#options);
      }
    };
    // A host's shortcut must not take these keys from the button.
    const onkeydown = (/** @type {KeyboardEvent} */ event) => /^( |Enter)$/.test(event.key) && event.stopPropagation();
    const retry = create("button", { className: "button", textContent: this.#say(loader.tryAgain), onclick });
    retry.addEventListener("keydown", onkeydown);
    this.#showBox(alert, retry);
    if (this.#hadFocus && this.#root.ownerDocument.activeElement?.matches("body")) retry.focus({ preventScroll: true });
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
  }

  /** @param {HTMLElement} contents */
  #replaceContents(contents) {
    this.#hadFocus ||= Boolean(/** @type {ShadowRoot} */ (this.#root.getRootNode()).activeElement);
    this.#stop();
    this.#root.replaceChildren(contents);
  }
}
