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
  mode?: "challenge" | "play" | "daily" | "journey" | "solver";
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
  goal?: "off" | "on" | "same" | number | `${number}`;
  /** A picture to reach, written like `board`. */
  target?: string;
  wrap?: boolean | "" | "0" | "1";
  /** Rows joined by `-`: `1` is lit, `0` dark, `_` missing. With more states, each digit is one. */
  board?: string;
  par?: number | string;
  level?: number | string;
  difficulty?: "easy" | "medium" | "hard" | "expert";
  /** A title for the puzzle that `board` gives, of up to 40 characters. */
  name?: string;
  /** How more than two states are drawn. */
  face?: "digits" | "arrows" | "brightness";
  /** The day whose daily puzzle to show, such as `2026-12-24`. Without it, that is today. */
  date?: string;
  theme?: "auto" | "light" | "dark";
  /** `auto` follows the page around the element. */
  language?: "en" | "es" | "zh-Hans" | "ar" | "auto" | (string & {});
  /** With `contain`, the game fills the height and the width that the element is given. */
  fit?: "auto" | "contain";
  boss?: "on" | "off";
  /** The `localStorage` key to save under. Without it, nothing is saved. */
  "storage-key"?: string;
  /** The address of the standalone site. Without it, there is no Share button. */
  "share-url"?: string;
}

/** `<lights-out>`. Importing the package defines it; nothing but types is exported. */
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
