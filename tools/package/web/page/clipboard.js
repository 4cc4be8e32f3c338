// The clipboard. `navigator.clipboard` is missing on plain http, and may be refused anywhere.

/** @param {string} text @param {Send} send */
export async function copy(text, send) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    if (!document.execCommand("copy")) send({ kind: "failed", what: "copy" });
    removeEventListener("copy", fill);
  }
}

/** @param {Send} send */
export async function paste(send) {
  try {
    send({ kind: "pasted", text: await navigator.clipboard.readText() });
  } catch {
    send({ kind: "failed", what: "paste" });
  }
}
