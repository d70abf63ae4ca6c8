// The <lights-out> element: the entry of `lights-out.js`, which exports nothing.
import { ATTRIBUTES } from "./attributes.js";
import { Game, loadRelease } from "./embedded-game.js";
import { offerRelease } from "./latest-release.js";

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

  connectedCallback() {
    // A script may set the attributes just after it adds the element, and they choose what to download.
    queueMicrotask(() => {
      if (this.#game || !this.isConnected) return;
      const root = this.#shadow.appendChild(document.createElement("div"));
      this.#applied = this.#options();
      this.#game = new Game(root, this.#applied, (name, detail) => this.#emit(name, detail));
    });
  }

  disconnectedCallback() {
    // A move disconnects the element too, and has connected it again by then.
    setTimeout(() => {
      if (this.isConnected) return;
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
    return `${options}`;
  }

  /**
   * Events wait, in order, for the wasm call to end, so that a listener may do anything.
   * @param {string} name
   * @param {object} detail
   */
  #emit(name, detail) {
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(`lights-out:${name}`, { detail, bubbles: true, composed: true })));
  }
}

const earlier = globalThis.customElements?.get("lights-out");
if (earlier) offerRelease(earlier, loadRelease);
else globalThis.customElements?.define("lights-out", LightsOut);
