// What the page shows of the player's storage before any wasm has loaded. docs/progress.md has the formats.

const KEY = "lights-out";
const root = document.documentElement;

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} [theme] `auto`, `light` or `dark`. Without one, it is the stored one. */
export function showTheme(theme = /theme=(\w+)/.exec(read(`${KEY}:settings`))?.[1] ?? "auto") {
  root.dataset.theme = theme;
  // The browser's own bars take their colour from the first of these that applies.
  for (const meta of /** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll("meta[data-scheme]"))) {
    const { scheme } = meta.dataset;
    meta.media = theme === "auto" ? `(prefers-color-scheme: ${scheme})` : theme === scheme ? "all" : "not all";
  }
}

/** The language that the player chose, if any. */
export const storedLanguage = () => /language=([\w-]+)/.exec(read(`${KEY}:settings`))?.[1] ?? "";

/** Whether the player has a setting that changes what a tap does. */
export const hasInputAid = () => /(confirm-presses|ignore-repeats|one-switch)=1/.test(read(`${KEY}:settings`));

/** Marks the page if someone who has played here has yet to win today's puzzle. */
export function showWhetherDailyWaits() {
  let saves = read(KEY);
  for (let slot = 2; read(`${KEY}:${slot}`); slot += 1) saves += read(`${KEY}:${slot}`);
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  // A won puzzle's record has a `best`. Before version 3 it was a result, whose moves are a number where a game's are a list.
  const isWon = new RegExp(`"daily=${today}",(("game":[^}]*},)?"best"|"moves":\\d)`).test(saves);
  root.toggleAttribute("data-daily-waits", /"moves":\[?\d/.test(saves) && !isWon);
}
