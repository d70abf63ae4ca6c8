// The language that has been asked for, and how its download stands. The site and each element have one.

/** @import { Catalogue } from "./translation.js" */

/** How long the game waits for a catalogue before it starts in English. */
export const PATIENCE_MS = 2000;

/**
 * @typedef {object} Speaker
 * @property {(tag: string) => Promise<Catalogue | undefined>} fetch Rejects if the catalogue cannot be had.
 * @property {(tag: string, catalogue: Catalogue | undefined) => void} speak
 * @property {() => void} report Is called whenever `isSpoken` or `retry` has changed.
 */

export class LanguageChoice {
  #tag;
  #speaker;
  /** Counts the downloads, so that one that has been overtaken does nothing. */
  #loads = 0;
  /** Whether the language that was asked for is the one spoken. */
  isSpoken = true;
  /**
   * Tries again. It is there only after a failure.
   * @type {(() => void) | undefined}
   */
  retry;
  /**
   * What the game waits for before it starts, while there is anything. It ends with the download, or when patience does.
   * @type {Promise<void> | undefined}
   */
  wait;

  /**
   * @param {string} tag The language that is spoken at first.
   * @param {Speaker} speaker
   */
  constructor(tag, speaker) {
    this.#tag = tag;
    this.#speaker = speaker;
  }

  /**
   * Until the language arrives, and if it never does, the one before it is still spoken.
   * @param {string} tag
   */
  choose(tag) {
    if (tag !== this.#tag) this.#begin((this.#tag = tag));
  }

  /** @param {string} tag */
  #begin(tag) {
    const load = (this.#loads += 1);
    [this.isSpoken, this.retry] = [false, undefined];
    this.#speaker.report();
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    this.wait = Promise.race([this.#load(tag, load), patience]).then(() => {
      if (load === this.#loads) this.wait = undefined;
    });
  }

  /**
   * @param {string} tag
   * @param {number} load
   */
  async #load(tag, load) {
    const [fetched] = await Promise.allSettled([this.#speaker.fetch(tag)]);
    if (load !== this.#loads) return;
    if (fetched.status === "fulfilled") {
      this.#speaker.speak(tag, fetched.value);
      this.isSpoken = true;
    } else {
      console.error(`Lights Out could not load the language “${tag}”.`, fetched.reason);
      this.retry = () => this.#begin(tag);
    }
    this.#speaker.report();
  }
}

/**
 * A catalogue's file. It rejects for any answer but the file, with the cause.
 * @param {URL | string} address
 */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${response.url}`);
  return response;
}
