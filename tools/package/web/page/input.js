// The pointer and the keyboard, passed on as they come. Python decides what they mean.

// With Ctrl or Cmd, these stay the browser's: reload, the address bar, zoom and the tabs.
const BROWSERS_OWN = /^([rlwq\d=+-]|Tab|PageUp|PageDown)$/i;
const WHEEL_UNITS = [1 / 100, 1 / 3, 1]; // to a notch, from pixels, lines and pages
const ON_MAC = navigator.platform.startsWith("Mac");

/** In the display's own pixels. @param {MouseEvent} event */
export const placeOf = (event) => [event.clientX, event.clientY].map((n) => n * devicePixelRatio);

/** Every mouse, pen and finger comes through here. @param {Send} send @param {AbortSignal} signal */
export function listenForPointer(send, signal) {
  const page = document.documentElement;
  /** @param {PointerEvent} event */
  const pass = (event) => {
    if (!event.isPrimary) return;
    const { type, pointerType: device, buttons } = event;
    const button = ON_MAC && event.ctrlKey && type === "pointerdown" ? 2 : event.button;
    send({ kind: "pointer", type, device, button, buttons, at: placeOf(event) });
  };
  for (const type of /** @type {const} */ (["move", "down", "up", "cancel", "leave"])) {
    page.addEventListener(`pointer${type}`, pass, { signal });
  }
  /** @param {WheelEvent} event */
  const turn = (event) => {
    if (!event.ctrlKey) send({ kind: "wheel", down: event.deltaY * WHEEL_UNITS[event.deltaMode] });
  };
  addEventListener("wheel", turn, { signal, passive: true });
  addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  addEventListener("blur", () => send({ kind: "blur" }), { signal });
}

/** @param {Send} send @param {AbortSignal} signal */
export function listenForKeys(send, signal) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const { key, code, repeat, shiftKey: shift } = event;
    if (event.keyCode === 229) return; // a tablet's keyboard, which keyboard.js hears
    // AltGr types letters. Windows reports it as Ctrl with Alt.
    const graph = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
    const ctrl = (event.ctrlKey || event.metaKey) && !graph;
    const alt = event.altKey && !graph;
    // Left alone, Ctrl+V brings a paste event, which needs no permission.
    const pastes = key.toLowerCase() === "v" || (code === "KeyV" && !/^[ -~]$/.test(key));
    if (ctrl && (pastes || BROWSERS_OWN.test(key) || (shift && key.toLowerCase() !== "z"))) return;
    event.preventDefault();
    send({ kind: "key", key, code, repeat, shift, ctrl, alt, graph, mac: ON_MAC });
  };
  /** @param {ClipboardEvent} event */
  const pasted = (event) => {
    event.preventDefault(); // or keyboard.js would send it too
    send({ kind: "paste key", text: event.clipboardData?.getData("text/plain") ?? "" });
  };
  addEventListener("keydown", press, { signal });
  addEventListener("paste", pasted, { signal });
}
