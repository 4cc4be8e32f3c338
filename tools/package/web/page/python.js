// Fetching and starting Python. Everything comes from beside this file.
import { lock, sizes } from "./build.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const HERE = new URL(".", import.meta.url).href;
const FIRST = ["python.pack", "library.pack", "game.pack"];
const PACKAGES = "/game";

/** Packs are gzipped here, since a plain server would not. @param {Response} response */
function unzipped(response, count = (/** @type {number} */ _bytes) => {}) {
  if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      count(chunk.length);
      out.enqueue(chunk);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/** A file, or with no data a folder. @param {Disk} FS @param {string} path @param {Uint8Array?} data */
export function put(FS, path, data) {
  FS.mkdirTree(data ? path.slice(0, path.lastIndexOf("/")) : path);
  if (data) FS.writeFile(path, data, { canOwn: true });
}

/** @param {Disk} FS @param {Uint8Array} pack as tools/package/web/site.py writes it */
function unpack(FS, pack) {
  let at = pack.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    put(FS, `${PACKAGES}/${path}`, size === null ? null : pack.subarray(at, at + size));
    at += size ?? 0;
  }
}

/** @param {(share: number) => void} progress */
export async function startPython(progress) {
  const total = FIRST.reduce((sum, name) => sum + sizes[name], 0);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    progress((0.8 * arrived) / total);
  };
  const [python, library, game] = FIRST.map(async (name) =>
    unzipped(await fetch(HERE + name), count),
  );
  const gameBytes = game.then((response) => response.arrayBuffer());
  // Pyodide asks for these two, and is given nothing else: its default for packages is a CDN.
  const own = { [`${HERE}pyodide.asm.wasm`]: python, [`${HERE}python_stdlib.zip`]: library };
  const realFetch = fetch;
  globalThis.fetch = async (address) => own[String(address)] ?? Response.error();
  const options = { indexURL: HERE, packageBaseUrl: HERE, lockFileContents: lock };
  // Pyodide would wait for ever for a part that has failed.
  const [pyodide, bytes] = await Promise.all([
    loadPyodide({ ...options, createPyodideModule }),
    gameBytes,
    python,
    library,
  ]);
  globalThis.fetch = realFetch;
  unpack(pyodide.FS, new Uint8Array(bytes));
  pyodide.pyimport("sys").path.append(PACKAGES);
  progress(0.9);
  return pyodide;
}

/** numpy and the sounds, which the first frame does without. */
export class Later {
  /** @param {Pyodide} pyodide @param {() => void} arrived */
  constructor(pyodide, arrived) {
    this.arrived = arrived;
    this.fetching = new AbortController();
    this.pyodide = pyodide;
    this.here = false;
  }

  async fetch() {
    const { signal } = this.fetching;
    const pack = await unzipped(await fetch(`${HERE}later.pack`, { signal })).arrayBuffer();
    this.#take(new Uint8Array(pack));
  }

  /** For an import that cannot wait. Throws if the network fails. */
  fetchNow() {
    this.fetching.abort(); // nothing would read it meanwhile, and it may hold the cache's lock
    const request = new XMLHttpRequest();
    request.open("GET", `${HERE}later.pack`, false);
    request.responseType = "arraybuffer";
    request.send();
    const packed = this.pyodide.toPy(request.response);
    const pack = this.pyodide.pyimport("gzip").decompress(packed);
    this.#take(pack.toJs());
    for (const proxy of [packed, pack]) proxy.destroy();
  }

  /** @param {Uint8Array} pack */
  #take(pack) {
    if (this.here) return;
    unpack(this.pyodide.FS, pack);
    this.here = true;
    this.arrived();
  }
}
