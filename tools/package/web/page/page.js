// The page: carries events to Python, which runs in a worker, and carries out its orders.
import { copy, paste } from "./clipboard.js";
import { download, listenForDrops, pick } from "./files.js";
import { listenForKeys, listenForPointer } from "./input.js";
import { listenForTyping, raiseKeyboard } from "./keyboard.js";
import { fillScreen, listenForRoom, place, show } from "./screen.js";
import { listenForFirstTouch, play } from "./sound.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** @type {Send} */
const send = (message) => worker.postMessage(message);
const listening = new AbortController();
let unsaved = false;

/** The game has ended in this tab, and a reload starts it again. @param {string} words */
function stop(words) {
  listening.abort();
  worker.terminate();
  document.body.style.cursor = "auto";
  element("screen").style.opacity = "0.4";
  element("words").textContent = words;
  element("notice").hidden = false;
  element("again").onclick = () => location.reload();
}

function begin() {
  const { signal } = listening;
  element("loading").remove();
  element("screen").hidden = false;
  listenForPointer(send, signal);
  listenForKeys(send, signal);
  listenForTyping(send, signal);
  listenForDrops(send, signal);
  listenForFirstTouch(signal);
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault(), { signal });
  performance.mark("first frame");
}

/** @type {Record<string, (order: any) => unknown>} */
const orders = {
  progress: ({ share }) => element("bar")?.style.setProperty("transform", `scaleX(${share})`),
  begin,
  frame: show,
  place: (order) => place(order, send),
  caption: ({ text }) => Object.assign(document, { title: text }),
  cursor: ({ style }) => document.body.style.setProperty("cursor", style),
  busy: ({ on }) => element("screen").classList.toggle("busy", on),
  fullscreen: ({ on }) => fillScreen(on, send),
  keyboard: ({ on }) => raiseKeyboard(on),
  "forget link": () => history.replaceState(null, "", location.pathname + location.search),
  sound: play,
  copy: ({ text }) => copy(text, send),
  paste: () => paste(send),
  pick: () => pick(send),
  download,
  persist: () => navigator.storage?.persist?.(),
  unsaved: (order) => {
    unsaved = order.unsaved;
  },
  stop: ({ words }) => stop(words),
};

worker.onmessage = ({ data }) => {
  for (const order of data) orders[order.kind](order);
};
worker.onerror = (error) => stop(`The games cannot run in this browser. ${error.message ?? ""}`);

const sendAddress = () =>
  send({ kind: "address", site: location.origin + location.pathname, fragment: location.hash });
sendAddress();
addEventListener("hashchange", sendAddress);
listenForRoom(send);
