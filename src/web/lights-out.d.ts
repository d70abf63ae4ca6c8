/** How far a run has come. */
export interface LightsOutProgress {
  moves: number;
  /** In the challenge only. */
  mistakes?: number;
  /** In the challenge only. */
  score?: number;
  /** Outside the challenge: the puzzle's link parameters, such as `rule=cross&size=5x5&level=12`. */
  puzzle?: string;
  /** Outside the challenge: the fewest moves that win, or `null` where that is not proven. */
  par?: number | null;
  /** Outside the challenge: whether a hint or the solution has been given. */
  helped?: boolean;
  /** Outside the challenge, after a win. */
  stars?: 1 | 2 | 3;
}

/** Texts by their keys in the catalogue: either `{ game: { restart: "Again" } }` or `{ "game.restart": "Again" }`. */
export type LightsOutMessages = Record<string, string | Record<string, string>>;

/** The element's events. Each bubbles, and leaves shadow roots. */
export interface LightsOutEventMap {
  /** The game is on screen and takes input. */
  "lights-out:ready": CustomEvent<LightsOutProgress>;
  /** Anything but the cursor changed. */
  "lights-out:change": CustomEvent<LightsOutProgress>;
  /** The run was won. This comes once for each run. */
  "lights-out:complete": CustomEvent<LightsOutProgress>;
  /** The challenge locked. This comes once for each run. */
  "lights-out:locked": CustomEvent<LightsOutProgress>;
  /** A run's first press was made. */
  "lights-out:start": CustomEvent<LightsOutProgress>;
  /** The challenge's board was checked. */
  "lights-out:check": CustomEvent<LightsOutProgress & { verdict: "incomplete" | "mistake" | "solved" | "locked" }>;
  /** A hint was given. */
  "lights-out:hint": CustomEvent<LightsOutProgress>;
  /** The same puzzle was begun again. */
  "lights-out:restart": CustomEvent<LightsOutProgress>;
  /** The player asked for the boss screen, or to leave it. */
  "lights-out:boss": CustomEvent<{ shown: boolean }>;
  /** An attribute is bad, or the game could not load. */
  "lights-out:error": CustomEvent<{ message: string }>;
}

/** The element's attributes, for a framework's template types. */
export interface LightsOutAttributes {
  /** Which game to show. */
  mode?: "challenge" | "play" | "daily" | "journey" | "solver";
  /** What a press flips. */
  rule?: "cross" | "tacoyaki" | "kishi" | "lines" | "block" | "hex";
  /** How many states a light has, from 2 to 9. */
  states?: number | string;
  /** What a press adds around its tile, such as `010-111-010`. */
  pattern?: string;
  /** For each tile, a digit for each tile: what a press of the one adds to the other. Groups are joined by `-`. */
  wiring?: string;
  /** The same, for switches that stand apart from the lights. */
  switches?: string;
  /** Columns x rows, such as `5x5`. */
  size?: string;
  /** The state that every light must reach. */
  goal?: "off" | "on" | "same" | number | `${number}`;
  /** A picture to reach, written like `board`. */
  target?: string;
  /** Whether opposite edges join. */
  wrap?: boolean | "" | "0" | "1";
  /** Rows joined by `-`: `1` is lit, `0` dark, `_` missing. With more states, each digit is one. */
  board?: string;
  /** A new puzzle whose shortest solution has this many presses. */
  par?: number | string;
  /** That level, from 1. In the journey, the puzzle to open. */
  level?: number | string;
  /** A new puzzle of this difficulty. */
  difficulty?: "easy" | "medium" | "hard" | "expert";
  /** A title for the puzzle that `board` gives, of up to 40 characters. */
  name?: string;
  /** How more than two states are drawn. */
  face?: "digits" | "arrows" | "brightness";
  /** The day whose daily puzzle to show, such as `2026-12-24`. Without it, that is today. */
  date?: string;
  /** `auto` follows the system, and lets the player choose. */
  theme?: "auto" | "light" | "dark";
  /** `auto` follows the page around the element. */
  language?: "en" | "es" | "zh-Hans" | "ar" | "auto" | (string & {});
  /** With `contain`, the game fills the height and the width that the element is given. */
  fit?: "auto" | "contain";
  /** What Escape twice covers with a spreadsheet: the element, the whole page, or nothing. */
  boss?: "on" | "page" | "off";
  /** With `lazy`, nothing is downloaded until the element is near the screen. */
  loading?: "eager" | "lazy";
  /** Where the challenge's win leads. */
  "next-url"?: string;
  /** The `localStorage` key to save under. Without it, nothing is saved. The challenge saves no run. */
  "storage-key"?: string;
  /** The address of the standalone site. Without it, there is no Share button. */
  "share-url"?: string;
}

/**
 * The Lights Out puzzle. Importing the package defines `<lights-out>`; nothing but types is exported.
 *
 * @csspart goal What to do, and what a press does.
 * @csspart status The row of counters.
 * @csspart board The frame of the board.
 * @csspart tile Each tile.
 * @csspart lit Each tile that is on.
 * @csspart controls Each row of buttons.
 * @csspart result The card that a win brings.
 * @cssprop --lights-out-on The colour of a lit tile.
 * @cssprop --lights-out-off The colour of a dark tile.
 * @cssprop --lights-out-accent The colour of the cursor, focus rings and the main button.
 * @cssprop --lights-out-surface The colour of the background.
 * @cssprop --lights-out-text The colour of all text on that background.
 * @cssprop --lights-out-radius The radius of corners.
 */
export interface LightsOutElement extends HTMLElement {
  /** Texts that take the place of the game's own. Assign a new object to change them. */
  messages?: LightsOutMessages;
  /** Begins a new run of the same puzzle. */
  restart(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "lights-out": LightsOutElement;
  }

  // Elements, the document and the window all take their events from this map.
  interface GlobalEventHandlersEventMap extends LightsOutEventMap {}
}
