/** What boot.js leaves for site.js. boot.js keeps its name, so it may meet the cached site.js of an earlier release. */
interface Boot {
  /** The fetch of the wasm module, which began before site.js arrived. */
  download?: Promise<Response>;
  /** What the player did to the static board, as clicks on the game's buttons, by number. */
  inputs: { button: number }[];
  /** Translates one of the loader's sentences. */
  say(english: string): string;
  /** Ends the page's loading state. */
  finish(): void;
  /** Shows why there is no game, unless the page is out of date and a reload mends it. */
  fail(message: string): Promise<void>;
}

interface Window {
  boot: Boot;
}

/** A fresh copy of a module's generated glue. */
interface Glue {
  imports: WebAssembly.Imports;
  attach(instance: { exports: object }): void;
  Embed: typeof import("./engine-full.js").Embed;
}

declare module "*?fresh" {
  export default function freshGlue(): Glue;
}

/** How a cached `lights-out.js` has a later release load the module for its attributes. */
type LoadRelease = (cache: RequestCache, options: string) => Promise<Release>;

interface Release {
  Game: new (root: HTMLElement, options: string, emit: (name: string, detail: object) => void) => ReleasedGame;
}

interface ReleasedGame {
  configure(options: string): void;
  /** Takes the host's own texts. */
  override(messages: object | undefined): void;
  readonly isPlaying: boolean;
  /** Draws the spreadsheet of `boss="page"` in this element, or takes it away. */
  drawSpreadsheet(root: HTMLElement | undefined): void;
  /** Is called when the element has moved to another document. */
  restyle(): void;
  restart(): void;
  free(): void;
}

/** The name of the service worker's file. The release build defines it. */
declare const SERVICE_WORKER: string | undefined;

declare module "*.css" {
  const text: string;
  export default text;
}
