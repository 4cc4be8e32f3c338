// Plays Python's mix. Each piece reaches well ahead, and takes over from the last at one sample.
const LEAD = 0.06; // seconds from when a piece was mixed until it is heard
const SOONEST = 0.01;
const DRIFT = 0.25;
const LINGER = 10; // an open device uses the processor, so it rests after so many silent seconds

/** @type {AudioContext | undefined} */
let device;
/** @type {AudioBufferSourceNode | undefined} */
let playing;
let allowed = false;
let origin = 0; // the device's frame at Python's frame 0
let rest = 0;

/** A browser plays nothing until the player has done something. @param {AbortSignal} signal */
export function listenForFirstTouch(signal) {
  const allow = () => {
    allowed = true;
    if (playing) device?.resume();
  };
  for (const type of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(type, allow, { signal });
  }
}

/** @param {{rate: number, first: number, samples: Uint8Array}} order 16-bit stereo, or none */
export function play({ rate, first, samples }) {
  if (!allowed || !(device || samples.length)) return;
  device ??= new AudioContext({ sampleRate: rate });
  const now = device.currentTime;
  const wait = (origin + first) / rate - now;
  if (!playing || Math.abs(wait - LEAD) > DRIFT) origin = Math.round((now + LEAD) * rate) - first;
  const from = Math.max(origin + first, Math.round((now + SOONEST) * rate));
  playing?.stop(from / rate);
  playing = undefined;
  clearTimeout(rest);
  rest = setTimeout(() => device?.suspend(), 1000 * LINGER);
  if (!samples.length) return;
  device.resume();
  playing = new AudioBufferSourceNode(device, { buffer: buffered(samples, rate) });
  playing.connect(device.destination);
  playing.start(from / rate, (from - origin - first) / rate);
}

/** @param {Uint8Array} bytes @param {number} sampleRate */
function buffered(bytes, sampleRate) {
  const samples = new Int16Array(bytes.buffer);
  const buffer = new AudioBuffer({ numberOfChannels: 2, length: samples.length / 2, sampleRate });
  for (const side of [0, 1]) {
    const levels = buffer.getChannelData(side);
    for (let at = 0; at < levels.length; at++) levels[at] = samples[2 * at + side] / 32768;
  }
  return buffer;
}
