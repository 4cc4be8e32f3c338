// What Python cannot decode here, the browser turns into a PNG or a plain WAV under the same name.
// Whatever it cannot either is passed on as it is, and Python says what is wrong.
const PICTURE = /^(\xff\xd8\xff|RIFF.{4}WEBP)/s;
const SOUND = /^(ID3|OggS|fLaC|\xff[\xe2-\xfd]|RIFF.{4}WAVE|FORM.{4}AIF|.{4}ftypM4A)/s;
const PLAIN_WAV = /^RIFF.{4}WAVEfmt /s; // if its codec, at byte 20, is 1
const MOST_BYTES = 32 * 2 ** 20;
const MOST_PIXELS = 8192 ** 2;
const RATE = 44100;

/** @param {File} file */
export async function decoded(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const head = String.fromCharCode(...bytes.subarray(0, 40));
  if (bytes.length > MOST_BYTES) return bytes;
  try {
    if (PICTURE.test(head)) return await asPng(file);
    const plain = PLAIN_WAV.test(head) && bytes[20] === 1;
    if (SOUND.test(head) && !plain) return await asWav(file);
  } catch {}
  return bytes;
}

/** @param {File} file */
async function asPng(file) {
  const picture = await createImageBitmap(file, { colorSpaceConversion: "none" });
  if (picture.width * picture.height > MOST_PIXELS) throw new RangeError("too large");
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** @param {File} file */
async function asWav(file) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await file.arrayBuffer());
  const channels = sound.numberOfChannels;
  const size = 2 * channels * sound.length;
  const wav = new Uint8Array(44 + size);
  wav.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  const words = new Uint32Array(wav.buffer, 0, 11);
  words[1] = 36 + size;
  words.set([16, 1 | (channels << 16), RATE, 2 * channels * RATE, (2 * channels) | (16 << 16)], 4);
  words[10] = size;
  const samples = new Int16Array(wav.buffer, 44);
  for (let channel = 0; channel < channels; channel++) {
    const levels = sound.getChannelData(channel);
    for (let at = 0; at < levels.length; at++) {
      samples[at * channels + channel] = Math.round(32767 * Math.max(-1, Math.min(1, levels[at])));
    }
  }
  return wav;
}
