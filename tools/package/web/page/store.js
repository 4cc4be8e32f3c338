// The player's folder lives in memory, and each change is copied to IndexedDB in one transaction.
// Every transaction checks the store's revision, so a tab that has fallen behind writes nothing.
import { put } from "./python.js";

export const HOME = "/retro";
const NAME = "retro-regime";
const STAGED = /^\.[0-9a-f]+\.tmp$/;
const overtaken = () => new DOMException("Another tab has written.", "Overtaken");

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    for (const table of ["files", "facts"]) request.result.createObjectStore(table);
  };
  return answer(request);
}

/** Every file and folder, with the revision that they belong to. */
export async function readStore() {
  const base = await open();
  const reading = base.transaction(["files", "facts"]);
  const files = reading.objectStore("files");
  const [paths, contents, revision] = await Promise.all([
    answer(files.getAllKeys()),
    answer(files.getAll()),
    answer(reading.objectStore("facts").get("revision")),
  ]);
  base.close();
  return { paths, contents, revision };
}

export class Store {
  /**
   * @param {Disk} FS
   * @param {Awaited<ReturnType<typeof readStore>> | undefined} found nothing if it was refused
   * @param {() => void} heard called as soon as another tab has written
   */
  constructor(FS, found, heard) {
    this.FS = FS;
    /** @type {string | undefined} */
    this.revision = found?.revision;
    put(FS, HOME, null);
    found?.paths.forEach((path, number) => {
      const { data, time } = found.contents[number];
      put(FS, `${HOME}/${path}`, data);
      FS.utime(`${HOME}/${path}`, time, time);
    });
    this.stored = this.seen = this.#stamps();
    this.overtaken = false;
    this.tabs = new BroadcastChannel(NAME);
    this.tabs.onmessage = () => {
      this.overtaken = true;
      heard();
    };
  }

  /** For each path, what changes when it is written. The nodes are far quicker than `stat`. */
  #stamps() {
    /** @type {Map<string, string>} */
    const stamps = new Map();
    /** @param {FileNode} folder @param {string} above */
    const walk = (folder, above) => {
      for (const [name, node] of Object.entries(folder.contents)) {
        if (STAGED.test(name)) continue;
        const inner = this.FS.isDir(node.mode);
        stamps.set(above + name, inner ? "" : `${node.id} ${node.mtime} ${node.usedBytes}`);
        if (inner) walk(node, `${above}${name}/`);
      }
    };
    walk(this.FS.lookupPath(HOME).node, "");
    return stamps;
  }

  /** The paths that have been written or deleted since the last call. */
  changes() {
    const before = this.seen;
    this.seen = this.#stamps();
    return differing(before, this.seen);
  }

  /** Store all that `changes` has seen, or nothing. It is on the disk when this ends. */
  async keep() {
    if (this.overtaken) throw overtaken();
    const paths = differing(this.stored, this.seen);
    if (!paths.length) return;
    // Opened each time, since a browser may close a connection that is left open.
    const base = await open();
    const revision = crypto.getRandomValues(new Uint32Array(2)).join();
    const writing = base.transaction(["files", "facts"], "readwrite", { durability: "strict" });
    base.close();
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
      const facts = writing.objectStore("facts");
      answer(facts.get("revision"))
        .then((latest) => {
          if (latest && latest !== this.revision) throw overtaken();
          // With no revision, the store is new or has been cleared, and needs everything.
          for (const path of latest ? paths : this.seen.keys()) this.#write(writing, path);
          facts.put(revision, "revision");
        })
        .catch((error) => {
          reject(error);
          writing.abort();
        });
    });
    this.revision = revision;
    this.stored = this.seen;
    this.tabs.postMessage(revision);
  }

  /** @param {IDBTransaction} writing @param {string} path */
  #write(writing, path) {
    const files = writing.objectStore("files");
    if (!this.seen.has(path)) {
      files.delete(path);
      return;
    }
    const { mode, mtime } = this.FS.lookupPath(`${HOME}/${path}`).node;
    const data = this.FS.isDir(mode) ? null : this.FS.readFile(`${HOME}/${path}`);
    files.put({ data, time: mtime }, path);
  }
}

/** @param {Map<string, string>} before @param {Map<string, string>} after */
function differing(before, after) {
  const written = [...after.keys()].filter((path) => before.get(path) !== after.get(path));
  return [...written, ...[...before.keys()].filter((path) => !after.has(path))];
}
