// The <lights-out> element: the entry of `lights-out.js`, which exports nothing.
import { ATTRIBUTES } from "./attributes.js";
import { languageAround } from "./embed-language.js";
import { Game, loadRelease } from "./embedded-game.js";
import { offerRelease } from "./latest-release.js";
import { setPageBoss, showPageBoss } from "./page-boss.js";

/** @import { LightsOutElement } from "./lights-out.js" */

/**
 * It extends Object on a server that renders the host's page, which has no HTMLElement.
 * @implements {LightsOutElement}
 */
class LightsOut extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open" });
  /** @type {Game | undefined} */
  #game;
  /** The attributes that the game was last given. */
  #applied = "";
  /** @type {LightsOutElement["messages"]} */
  #messages;
  /** Hears the page change its language, while the element follows that. */
  #languageWatch = new MutationObserver(() => this.attributeChangedCallback());
  #coversPage = false;
  /** @type {import("./page-boss.js").Member} */
  #bossMember = {
    isPlaying: () => Boolean(this.#game?.isPlaying),
    draw: (root) => this.#game?.drawSpreadsheet(root),
    tell: (shown) => this.#dispatch("boss", { shown }),
  };

  constructor() {
    super();
    // A host may set the property before this script has defined the element.
    const { messages } = this;
    Reflect.deleteProperty(this, "messages");
    this.messages = messages;
  }

  get messages() {
    return this.#messages;
  }

  /** Texts of the host's own, by their keys in the catalogue. */
  set messages(messages) {
    this.#messages = messages && typeof messages === "object" ? messages : undefined;
    queueMicrotask(() => this.#game?.override(this.#messages));
  }

  connectedCallback() {
    // A move may bring it into another language.
    this.attributeChangedCallback();
    // A script may set the attributes just after it adds the element, and they choose what to download.
    queueMicrotask(() => {
      if (this.#game || !this.isConnected) return;
      const root = this.#shadow.appendChild(document.createElement("div"));
      this.#applied = this.#options();
      this.#game = new Game(root, this.#applied, (name, detail) => this.#emit(name, detail));
      this.#game.override(this.#messages);
      setPageBoss(this.#bossMember, this.#coversPage);
    });
  }

  adoptedCallback() {
    this.#game?.restyle();
  }

  disconnectedCallback() {
    // A move disconnects the element too, and has connected it again by then.
    setTimeout(() => {
      if (this.isConnected) return;
      this.#languageWatch.disconnect();
      setPageBoss(this.#bossMember, false);
      this.#game?.free();
      this.#game = undefined;
      this.#shadow.replaceChildren();
    });
  }

  attributeChangedCallback() {
    // Attributes set together are applied together, as each alone may disagree with the rest.
    queueMicrotask(() => {
      const options = this.#options();
      if (options !== this.#applied) this.#game?.configure((this.#applied = options));
      setPageBoss(this.#bossMember, this.#coversPage && Boolean(this.#game));
    });
  }

  /** Begins a new run of the same puzzle. */
  restart() {
    // The host may be calling from a focus listener, which runs inside a wasm call.
    queueMicrotask(() => this.#game?.restart());
  }

  #options() {
    const options = new URLSearchParams();
    for (const name of ATTRIBUTES) {
      const value = this.getAttribute(name);
      if (value !== null) options.set(name, value);
    }
    this.#languageWatch.disconnect();
    if (options.get("language")?.toLowerCase() === "auto" && this.isConnected) {
      options.set("language", languageAround(this));
      this.#languageWatch.observe(this.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    }
    const asksForPage = options.get("boss")?.toLowerCase() === "page";
    // From inside a frame, only that frame could be covered.
    this.#coversPage = asksForPage && this.ownerDocument === document && window === top;
    if (asksForPage && !this.#coversPage) options.set("boss", "on");
    return `${options}`;
  }

  /**
   * @param {string} name
   * @param {{ shown?: boolean }} detail
   */
  #emit(name, detail) {
    // Each element that shares the page's spreadsheet fires its event.
    if (name === "boss" && this.#coversPage) queueMicrotask(() => showPageBoss(Boolean(detail.shown)));
    else this.#dispatch(name, detail);
  }

  /**
   * Events wait, in order, for the wasm call to end, so that a listener may do anything.
   * @param {string} name
   * @param {object} detail
   */
  #dispatch(name, detail) {
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(`lights-out:${name}`, { detail, bubbles: true, composed: true })));
  }
}

const earlier = globalThis.customElements?.get("lights-out");
if (earlier) offerRelease(earlier, loadRelease);
else globalThis.customElements?.define("lights-out", LightsOut);
