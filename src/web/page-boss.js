// The one spreadsheet that covers a host's whole window, for all its elements that have boss="page".
//
// It is a modal dialog at the end of the body. So no ancestor of a game can clip or hide it,
// it lies over a dialog of the host's, and the page under it takes no focus.
import { doubleEscape } from "./double.js";
import { adoptStyles } from "./styles.js";

/**
 * @typedef {object} Member
 * @property {() => boolean} isPlaying Whether it could draw the spreadsheet at once.
 * @property {(root: HTMLElement | undefined) => void} draw Draws the spreadsheet in the root, or takes it away.
 * @property {(shown: boolean) => void} tell Tells its host.
 */

/** @type {Set<Member>} */
const members = new Set();
/** @type {{ box: HTMLElement, dialog: HTMLDialogElement, focus: HTMLElement | null, drawer?: Member } | undefined} */
let cover;

const hearGesture = doubleEscape((second) => {
  second.preventDefault();
  second.stopImmediatePropagation();
  showPageBoss(!cover);
});

/** @param {KeyboardEvent} event */
function hearKey(event) {
  if (cover) {
    event.stopPropagation();
    // One Escape would close the dialog.
    if (event.key === "Escape") event.preventDefault();
  }
  hearGesture(event);
}

/**
 * @param {Member} member
 * @param {boolean} takesPart
 */
export function setPageBoss(member, takesPart) {
  if (takesPart === members.has(member)) return;
  if (takesPart) {
    members.add(member);
    return addEventListener("keydown", hearKey, { capture: true });
  }
  if (members.size === 1) {
    showPageBoss(false);
    removeEventListener("keydown", hearKey, { capture: true });
  }
  members.delete(member);
  if (cover?.drawer === member) draw();
}

/** @param {boolean} shown */
export function showPageBoss(shown) {
  if (shown === Boolean(cover)) return;
  if (shown) open();
  else close();
  for (const member of members) member.tell(shown);
}

function open() {
  const [box, dialog] = [document.createElement("div"), document.createElement("dialog")];
  box.attachShadow({ mode: "open" }).append(dialog);
  box.dataset.lightsOutBoss = "";
  adoptStyles(dialog);
  // A phone's Back gesture closes it too.
  dialog.onclose = () => cover?.dialog === dialog && showPageBoss(false);
  cover = { box, dialog, focus: deepestFocus() };
  document.body.append(box);
  dialog.showModal();
  draw();
}

/** It is blank until a game's module has loaded. */
function draw() {
  if (!cover) return;
  cover.drawer?.draw(undefined);
  cover.drawer = [...members].find((member) => member.isPlaying()) ?? [...members][0];
  cover.drawer.draw(cover.dialog);
}

function close() {
  if (!cover) return;
  const { box, dialog, focus, drawer } = cover;
  cover = undefined;
  drawer?.draw(undefined);
  dialog.close();
  box.remove();
  focus?.focus({ preventScroll: true });
}

function deepestFocus() {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return /** @type {HTMLElement | null} */ (focused);
}
