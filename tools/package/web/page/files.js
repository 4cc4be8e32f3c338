// Files come in by a drop or the picker, and go out as downloads.
import { decoded } from "./decode.js";
import { placeOf } from "./input.js";

const MOST_FILES = 5000;
const MOST_BYTES = 256 * 2 ** 20;

/** @typedef {[path: string, file: File | null]} Found A folder has no file. */

/** @param {Send} send @param {AbortSignal} signal */
export function listenForDrops(send, signal) {
  /** @param {DragEvent} event */
  const drop = (event) => {
    event.preventDefault();
    // They can be had only during the event.
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    const tops = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    if (tops.length) hand(walk(tops), { kind: "drop", at: placeOf(event) }, send);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", drop, { signal });
}

/** @param {Send} send */
export function pick(send) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.onchange = () => hand(walk([...(picker.files ?? [])]), { kind: "picked" }, send);
  picker.click();
}

/** @param {{name: string, data: Uint8Array<ArrayBuffer>}} order */
export function download({ name, data }) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(FileSystemEntry | File | null)[]} entries @returns {AsyncGenerator<Found>} */
async function* walk(entries) {
  for (const entry of entries) {
    if (entry instanceof File) {
      yield [entry.name, entry];
    } else if (entry?.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      yield [entry.fullPath.slice(1), await new Promise((ok, no) => file.file(ok, no))];
    } else if (entry) {
      yield [entry.fullPath.slice(1), null];
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      for (;;) {
        const some = await new Promise((ok, no) => reader.readEntries(ok, no));
        if (!some.length) break;
        yield* walk(some);
      }
    }
  }
}

/** @param {AsyncGenerator<Found>} walking @param {Message} message @param {Send} send */
async function hand(walking, message, send) {
  try {
    const found = [];
    let bytes = 0;
    for await (const each of walking) {
      bytes += each[1]?.size ?? 0;
      if (found.push(each) > MOST_FILES || bytes > MOST_BYTES) {
        send({ kind: "failed", what: "too much" });
        return;
      }
    }
    /** @type {Message["files"]} */
    const files = [];
    for (const [path, file] of found) files.push([path, file && (await decoded(file))]);
    if (files.length) send({ ...message, files });
  } catch {
    send({ kind: "failed", what: "read" });
  }
}
