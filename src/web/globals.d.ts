/** What boot.js leaves for site.js. A cached site.js of an earlier release uses `inputs`, `finish` and `fail` too. */
interface Boot {
  /** The fetch of the first screen's module, which began before site.js arrived. */
  download?: { module: string; response: Promise<Response> };
  /** What the player did to the static board, as clicks on the game's buttons, by number. */
  inputs: { button: number }[];
  /** Translates one of the loader's sentences. */
  say(english: string): string;
  /** Ends the page's loading state. */
  finish(): void;
  /** Shows why there is no game, unless the page is out of date and a reload mends it. */
  fail(message: string, retry?: () => void): Promise<void>;
}

interface Window {
  boot: Boot;
}

/** One wasm module's screens, in the site or in an element. */
type App = import("./engine-solver.js").App;

/** A fresh copy of a module's generated glue. */
interface Glue {
  imports: WebAssembly.Imports;
  attach(instance: { exports: object }): void;
  /** Only the solver's module has `provideReader`, only "playembed" `checkPuzzle`, and only the reader's `read`. */
  api: Pick<typeof import("./engine-solver.js"), "App" | "provideReader"> & {
    checkPuzzle(options: string): string | undefined;
    read(request: string): string;
  };
}

/** What one release of `lights-out.js` offers to the element of an earlier one. */
interface Release {
  Game: new (root: HTMLElement, options: string, emit: (name: string, detail: object) => void) => ReleasedGame;
  css: string;
}

interface ReleasedGame {
  configure(options: string): void;
  /** Takes the host's own texts. The first release lacks it. */
  override?(messages: object | undefined): void;
  restart(): void;
  free(): void;
}

/** The name of the service worker's file. The release build defines it. */
declare const SERVICE_WORKER: string | undefined;

declare module "*.css" {
  const text: string;
  export default text;
}
