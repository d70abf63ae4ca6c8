// A private X display and home folder, and the programs that run there. They share nothing with the user's own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { expect } from "@playwright/test";

export const until = (what, ready) => expect.poll(ready, { message: `${what} should start`, timeout: 30_000 }).toBeTruthy();

export class Session {
  home = mkdtempSync(join(tmpdir(), "lights-out-"));
  env = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, LANG: "C.UTF-8", GSETTINGS_BACKEND: "memory" };
  #children = [];

  static async open() {
    const session = new Session();
    process.once("exit", () => session.stop());
    session.env.DISPLAY = `:${await session.ask("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp")}`;
    return session;
  }

  /** Each program leads a process group, so that what it starts is stopped with it. */
  start(command, ...args) {
    const child = spawn(command, args, { env: this.env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    this.#children.push(child);
    child.stdout.resume();
    return child;
  }

  /** Starts a server, and returns the address that it prints. */
  async ask(command, ...args) {
    const { stdout } = this.start(command, ...args);
    return String(await once(stdout, "data", { signal: AbortSignal.timeout(30_000) })).trim();
  }

  stop() {
    for (const child of this.#children.splice(0).reverse()) {
      try {
        // Xvfb removes its socket if it is asked nicely. Orca can hang when it is.
        process.kill(-child.pid, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
      } catch {
        // It had already ended.
      }
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
