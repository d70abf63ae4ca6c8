const game = document.querySelector("lights-out");
const ids = ["article", "boss", "score", "theme", "mode", "language", "hide", "back", "log"];
const [article, boss, score, theme, mode, language, hide, back, log] = ids.map((id) => document.getElementById(id));

let best = 0;
game.addEventListener("lights-out:complete", ({ detail }) => {
  best = Math.max(best, detail.score ?? 0);
  score.value = best.toLocaleString("en");
});

theme.addEventListener("change", () => {
  document.documentElement.dataset.theme = theme.value;
  game.setAttribute("theme", theme.value);
});

mode.addEventListener("change", () => game.setAttribute("mode", mode.value));

// The page's own words for some of the game's, by their keys in its catalogue.
const OWN_WORDS = { en: { challenge: { title: "Today’s brain-teaser" } } };
game.messages = OWN_WORDS.en;
language.addEventListener("change", () => {
  game.setAttribute("language", language.value);
  game.messages = OWN_WORDS[language.value];
});

// Send these to your analytics. This page only lists them.
for (const name of ["start", "check", "hint", "restart", "complete", "locked"]) {
  game.addEventListener(`lights-out:${name}`, ({ detail }) => {
    const line = document.createElement("li");
    line.textContent = `${name} ${JSON.stringify(detail)}`;
    log.prepend(line);
  });
}

let returnTo = hide;

/** @param {boolean} shown */
function showBoss(shown) {
  if (shown) returnTo = game.shadowRoot?.activeElement ?? hide;
  article.hidden = shown;
  boss.hidden = !shown;
  (shown ? boss.querySelector("h1") : returnTo).focus();
}

// A hidden game hears no keys, so each gesture that arrives means "hide", whatever `shown` says.
game.addEventListener("lights-out:boss", () => showBoss(true));
hide.addEventListener("click", () => showBoss(true));
back.addEventListener("click", () => showBoss(false));

// Escape twice brings the game back, as it hid it.
let lastEscape = -Infinity;
addEventListener("keydown", ({ key, repeat, timeStamp }) => {
  if (boss.hidden || key !== "Escape" || repeat) return;
  const second = timeStamp - lastEscape < 500;
  lastEscape = second ? -Infinity : timeStamp;
  if (second) showBoss(false);
}, { capture: true });
