// Runs Python, away from the page's thread. Nothing that a turn makes is shown or sent out
// until the files that it wrote are stored.
import { Later, put, startPython } from "./python.js";
import { HOME, readStore, Store } from "./store.js";

/** @type {Message[]} */
const inbox = [];
let wake = () => {};
let arrivals = 0;
const instant = new MessageChannel(); // a timer of 0 would wait 4 ms
instant.port1.onmessage = () => wake();

/** @param {Message} message */
function receive(message) {
  inbox.push(message);
  wake();
}
self.onmessage = ({ data }) => receive(data);

/** @param {Message[]} orders */
function order(...orders) {
  const buffers = orders.flatMap(Object.values).filter((value) => value instanceof Uint8Array);
  postMessage(orders, { transfer: buffers.map((bytes) => bytes.buffer) });
}

/** Until a message comes, or for so many seconds. @param {number | undefined} seconds */
async function sleep(seconds) {
  let timer;
  await new Promise((resolve) => {
    wake = () => resolve(null);
    if (seconds === 0 || inbox.length) instant.port2.postMessage(null);
    else if (seconds) timer = setTimeout(wake, Math.ceil(1000 * seconds));
  });
  clearTimeout(timer);
}

/** The files of a drop or a pick become paths. @param {Disk} FS @param {Message} message */
function withPaths(FS, { files, ...message }) {
  if (!files) return message;
  const folder = `/files/${++arrivals}`;
  for (const [path, data] of files) put(FS, `${folder}/${path}`, data);
  return { ...message, folder };
}

async function run() {
  const pyodide = await startPython((share) => order({ kind: "progress", share }));
  /** @type {string | undefined} */
  let failure;
  const found = await readStore().catch((error) => {
    failure = error.name;
    return undefined;
  });
  const store = new Store(pyodide.FS, found, () => receive({ kind: "nothing" }));
  const later = new Later(pyodide, () => receive({ kind: "later" }));
  const tab = pyodide.pyimport("retro.host.browser.start").start(HOME, () => {
    order({ kind: "busy", on: true });
    try {
      later.fetchNow();
    } finally {
      order({ kind: "busy", on: false });
    }
  });
  Object.assign(globalThis, { pyodide, tab, store }); // for the console, and the tests
  for (let first = true; ; first = false) {
    tab.turn(JSON.stringify(inbox.splice(0).map((message) => withPaths(pyodide.FS, message))));
    const changes = store.changes();
    if (changes.length || store.overtaken || (failure && tab.sends_out)) {
      failure = await store.keep().then(
        () => undefined,
        (error) => error?.name ?? "UnknownError",
      );
    }
    const orders = tab.orders(JSON.stringify(changes), failure);
    if (orders.length) order(...orders.toJs({ dict_converter: Object.fromEntries }));
    orders.destroy();
    if (first) {
      order({ kind: "begin" });
      later.fetch().catch(() => later.here || receive({ kind: "failed", what: "later" }));
    }
    await sleep(tab.rest());
  }
}

run().catch((error) => {
  order({ kind: "stop", words: `The games have stopped, or could not start.\n\n${error}` });
});
