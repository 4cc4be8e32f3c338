// A tablet's keyboard, which rises only for a field of the page. The field is never seen.
const PADDING = " ".repeat(8); // so that Backspace always has something to delete

const field = /** @type {HTMLInputElement} */ (document.getElementById("typing"));
let wanted = false;
let before = PADDING;

function refill() {
  field.value = before = PADDING;
}

/** @param {boolean} on */
export function raiseKeyboard(on) {
  wanted = on;
  refill();
  field.hidden = !on;
  if (on) field.focus({ preventScroll: true });
  else field.blur();
}

/** Such a keyboard may name no keys, and only edit the field. @param {Send} send @param {AbortSignal} signal */
export function listenForTyping(send, signal) {
  const edited = () => {
    send({ kind: "edited", before, after: field.value });
    before = field.value;
    if (before.length < PADDING.length) refill();
  };
  /** Some tablets raise it only during a tap, and the player may have put it away. @param {Event} event */
  const tapped = (event) => {
    if (!wanted) return;
    event.preventDefault(); // or the tap would take the focus from the field
    raiseKeyboard(true);
  };
  field.addEventListener("input", edited, { signal });
  addEventListener("touchend", tapped, { signal, passive: false });
}
