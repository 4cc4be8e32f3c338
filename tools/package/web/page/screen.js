// The canvas. Python says where the picture lies, in the display's own pixels.
import { Tube } from "./tube.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("screen"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const sheet = document.createElement("canvas");
/** @type {ImageData | undefined} */
let frame;
/** @type {Tube | undefined} */
let tube;
let size = [1, 1];
let due = false;

/** @param {{width: number, pixels: Uint8Array<ArrayBuffer>}} order */
export function show({ width, pixels }) {
  frame = new ImageData(new Uint8ClampedArray(pixels.buffer), width);
  drawSoon();
}

/** @param {{rect: number[], shader?: string}} order @param {Send} send */
export function place({ rect, shader }, send) {
  const [left, top, width, height] = rect.map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(canvas.style, { left, top, width, height });
  size = rect.slice(2);
  try {
    tube = shader ? (tube ?? new Tube(shader)) : undefined;
  } catch {
    send({ kind: "failed", what: "tube" });
  }
  drawSoon();
}

function drawSoon() {
  if (!due) requestAnimationFrame(draw);
  due = true;
}

function draw() {
  due = false;
  if (!frame) return;
  const zoom = size[0] / frame.width;
  if (tube && zoom >= 1 && !tube.lost) {
    resize(canvas, size[0], size[1]);
    pen.setTransform(1, 0, 0, -1, 0, size[1]); // WebGL counts rows from the bottom
    pen.drawImage(tube.shown(frame, size), 0, 0);
    return;
  }
  // Enlarged by a whole scale here, and smoothly shrunk by the browser: only seams are blended.
  const scale = Math.ceil(zoom);
  resize(sheet, frame.width, frame.height);
  resize(canvas, frame.width * scale, frame.height * scale);
  sheet.getContext("2d")?.putImageData(frame, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.drawImage(sheet, 0, 0);
}

/** @param {HTMLCanvasElement} target @param {number} width @param {number} height */
function resize(target, width, height) {
  if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
}

/** @param {Send} send */
export function listenForRoom(send) {
  const tell = () => {
    const room = [innerWidth, innerHeight].map((units) => Math.round(units * devicePixelRatio));
    send({ kind: "room", size: room });
  };
  const watchDensity = () => {
    tell();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", watchDensity, { once: true });
  };
  watchDensity();
  addEventListener("resize", tell);
  addEventListener("fullscreenchange", () => {
    send({ kind: "fullscreen", on: Boolean(document.fullscreenElement) });
  });
}

/** @param {boolean} on @param {Send} send */
export async function fillScreen(on, send) {
  if (on === Boolean(document.fullscreenElement)) return;
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    // Where the browser allows, Esc then goes to the game, and only a held Esc ends full screen.
    navigator.keyboard?.lock?.(["Escape"]).catch(() => {});
  } catch {
    send({ kind: "fullscreen", on: !on });
    send({ kind: "failed", what: "fullscreen" });
  }
}
