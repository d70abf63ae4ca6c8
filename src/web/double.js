// The gestures of two halves that the page must know before the module does. src/store/shell/tap.rs has the same limit.

/** Two inputs this many milliseconds apart, or fewer, are one gesture. */
const DOUBLE_MS = 500;

/** @param {() => void} onGesture */
export function onDoubleEscape(onGesture) {
  let first = -Infinity;
  addEventListener("keydown", ({ key, repeat, timeStamp }) => {
    if (repeat) return;
    const isSecond = key === "Escape" && timeStamp - first <= DOUBLE_MS;
    first = key === "Escape" && !isSecond ? timeStamp : -Infinity;
    if (isSecond) onGesture();
  });
}

/** The real board may replace the static one between the halves of a double tap on Check board. This drops the second half. */
export function guardDoubleCheck() {
  let first = -Infinity;
  const hear = (/** @type {MouseEvent} */ event) => {
    // A key or a script clicks with a count of 0.
    const check = event.detail > 0 && event.target instanceof Element && event.target.closest("[data-once]");
    if (!check) return;
    if (check.matches(".static *")) first = event.timeStamp;
    else if (event.timeStamp - first <= DOUBLE_MS) event.stopPropagation();
  };
  addEventListener("click", hear, { capture: true });
}
