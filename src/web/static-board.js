// Plays the copy of the challenge that paints before its wasm arrives.
//
// It knows no rule: the build has written what each tile flips, and each of its names,
// into the markup. What the player does is kept, for site.js to replay on the real game.

/** @type {Record<string, [down: number, right: number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`.static ${selector}`)]);
const buttons = () => all("button");
/** @param {HTMLElement} tile */
const flippedBy = (tile) => (tile.dataset.flips ?? "").split(" ").map((index) => all(".tile")[Number(index)]);

/** Whether any of the board is within the window. */
function boardShows() {
  const { top, bottom } = all(".board")[0].getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * @param {Boot["inputs"]} inputs Is kept up to date.
 * @param {() => void} hide
 */
export function playStaticBoard(inputs, hide) {
  let moves = 0;

  /** @param {HTMLElement} selected */
  function draw(selected) {
    const preview = flippedBy(selected);
    for (const tile of all(".tile")) {
      const [lit, isSelected] = [tile.classList.contains("lit"), tile === selected];
      const [word, name, selectedName] = JSON.parse(tile.dataset.words ?? "")[Number(lit)];
      tile.classList.toggle("selected", isSelected);
      tile.classList.toggle("preview", !isSelected && preview.includes(tile));
      tile.tabIndex = isSelected ? 0 : -1;
      tile.setAttribute("aria-label", isSelected ? selectedName : name);
      tile.children[0].textContent = word;
    }
    const [movesMade, lightsOn] = all(".counter b > span");
    movesMade.textContent = `${moves}`;
    lightsOn.textContent = `${all(".lit").length}`;
  }

  /**
   * @param {HTMLElement} tile
   * @param {number} times 1, or -1 to take a press back.
   */
  function flip(tile, times) {
    for (const other of flippedBy(tile)) other.classList.toggle("lit");
    moves += times;
  }

  /** @param {(button: HTMLElement) => boolean} isForgotten */
  function forget(isForgotten) {
    inputs.splice(0, Infinity, ...inputs.filter(({ button }) => !isForgotten(buttons()[button])));
  }

  /** @param {HTMLElement} button */
  function operate(button) {
    const { does } = button.dataset;
    const [status] = all("[role=status]");
    let [selected] = all(".selected");
    if (does === "press" || button.matches(".tile")) {
      if (!does) selected = button;
      flip(selected, 1);
      inputs.push({ button: buttons().indexOf(selected) });
    } else if (does === "hide") {
      hide();
    } else if (does === "restart") {
      for (const { button } of inputs) if (buttons()[button].matches(".tile")) flip(buttons()[button], -1);
      forget((earlier) => earlier.matches(".tile, [data-does]"));
      [selected] = all(".tile");
      status.textContent = "";
    } else {
      // Only the latest check waits, so that tapping again cannot lock the board.
      forget((earlier) => earlier === button);
      inputs.push({ button: buttons().indexOf(button) });
      if (does === "check") status.textContent = button.dataset.note ?? "";
    }
    draw(selected);
    return selected;
  }

  addEventListener("click", ({ target, detail }) => {
    const button = buttons().find((button) => target instanceof Node && button.contains(target));
    if (!button) return;
    const selected = operate(button);
    // As in the game, a pointer leaves focus on the board.
    if (button.matches(".tile") || detail > 0) selected.focus({ preventScroll: true });
  });

  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.matches(".static .tile")) draw(target);
  });

  addEventListener("keydown", (event) => {
    const { key, target, repeat } = event;
    const [selected] = all(".selected");
    if (!selected?.offsetParent || !(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return;
    const onBoard = target.matches("body, .static .tile");
    if (!onBoard && !target.matches(".static button")) return;
    // A visitor who has scrolled the board away is reading on, and these keys are the page's. On a tile, Space would click.
    if (onBoard && /^( |ArrowUp|ArrowDown)$/.test(key) && !boardShows()) {
      if (key !== " ") return;
      event.preventDefault();
      return scrollBy(0, innerHeight * (event.shiftKey ? -0.8 : 0.8));
    }
    // A control takes its own Space and Enter, though not again and again while one is held.
    const isOurs = key in STEPS || /^c$/i.test(key) || (/^(Enter| )$/.test(key) && (onBoard || repeat));
    if (isOurs) event.preventDefault();
    if (!isOurs || repeat) return;
    if (key in STEPS) {
      const rows = all(".row").map((row) => /** @type {HTMLElement[]} */ ([...row.querySelectorAll(".tile")]));
      const [row, [down, right]] = [rows.findIndex((tiles) => tiles.includes(selected)), STEPS[key]];
      const next = rows[row + down]?.[rows[row].indexOf(selected) + right] ?? selected;
      draw(next);
      next.focus({ preventScroll: true });
    } else {
      operate(key === " " ? selected : all("[data-does=check]")[0]);
    }
    if (onBoard || key in STEPS) all(".selected")[0].scrollIntoView({ block: "nearest" });
  });
}
