// Types on the desktop as a person would, and writes down what Orca says to each key.
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { expect } from "@playwright/test";

/** Orca gives no sign that it has finished. To hear if it says more, we listen until its log has stood still for this long. */
const QUIET_MS = 700;
const SPEECH = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\[?\{|None|$)/gms;

export class Listener {
  /** @type {{ cause: string, said: string[] }[]} */
  transcript = [];
  #desktop;
  #read;

  constructor(desktop) {
    this.#desktop = desktop;
    this.#read = statSync(desktop.log).size;
  }

  /** Presses keys, by their X names, and returns what was then said. */
  keys(...names) {
    return this.hear(names.join(" "), () => this.#press(names));
  }

  /** Presses a space-separated list of keys, and expects exactly that string, or a match of that pattern. */
  ask(keys, words) {
    return this.hear(keys, () => this.#press(keys.split(" ")), words);
  }

  /** Presses a key until what is said matches, as someone does who is looking for a control. */
  async seek(key, wanted) {
    for (let tries = 0; tries < 30; tries += 1) {
      const said = await this.keys(key);
      if (wanted.test(said)) return said;
    }
    throw new Error(`Thirty presses of ${key} never reached ${wanted}.`);
  }

  /** Returns what is said after an act. Given `words`, it waits for them however slow Orca is, and they must still hold at the end. */
  async hear(cause, act, words) {
    const check = (expectation) => (words instanceof RegExp ? expectation.toMatch(words) : expectation.toBe(words));
    await act();
    try {
      if (words) await check(expect.poll(() => this.#unread().said.join(" "), cause));
      await this.#quiet();
    } finally {
      const { said, end } = this.#unread();
      this.#read = end;
      this.transcript.push({ cause, said });
    }
    const said = this.transcript.at(-1).said.join(" ");
    if (words) check(expect(said, cause));
    return said;
  }

  async #quiet() {
    for (let size = -1; size !== statSync(this.#desktop.log).size; ) {
      size = statSync(this.#desktop.log).size;
      await sleep(QUIET_MS);
    }
  }

  #unread() {
    const log = readFileSync(this.#desktop.log);
    const said = [...String(log.subarray(this.#read)).matchAll(SPEECH)].map(([, words]) => words.replace(/\s+/g, " ").trim()).filter(Boolean);
    return { said, end: log.length };
  }

  #press(names) {
    execFileSync("xdotool", ["key", "--delay", "120", ...names], { env: this.#desktop.env });
  }
}
