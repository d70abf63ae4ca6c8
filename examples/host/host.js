const challenge = document.getElementById("challenge");

// The page's own words for some of the game's, by their keys in its catalogue.
challenge.messages = { "challenge.next": "On to the daily" };

challenge.addEventListener("lights-out:complete", ({ detail }) => {
  document.getElementById("score").value = detail.score.toLocaleString("en");
});
