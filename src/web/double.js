// The gestures of two halves that a script must know, with or without a module. src/store/shell/tap.rs has the same limit.

/** Two inputs this many milliseconds apart, or fewer, are one gesture. */
const DOUBLE_MS = 500;

/**
 * Makes a `keydown` listener.
 * @param {(second: KeyboardEvent) => void} onGesture
 */
export function doubleEscape(onGesture) {
  let first = -Infinity;
  return (/** @type {KeyboardEvent} */ event) => {
    const { key, repeat, timeStamp } = event;
    if (repeat) return;
    const isEscape = key === "Escape" && !(event.isComposing || event.ctrlKey || event.metaKey || event.altKey);
    const isSecond = isEscape && timeStamp - first <= DOUBLE_MS;
    first = isEscape && !isSecond ? timeStamp : -Infinity;
    if (isSecond) onGesture(event);
  };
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
