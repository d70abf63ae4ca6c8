// The fragment holds the route, so the skip link moves focus and leaves the address alone.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  const stops = [...document.querySelectorAll("main :is(h1[tabindex], .game .tile.selected, .boardless + * .pictured [aria-pressed=true])")];
  const target = stops.findLast((stop) => stop.getClientRects().length > 0);
  if (target instanceof HTMLElement) {
    event.preventDefault();
    target.focus();
  }
});
