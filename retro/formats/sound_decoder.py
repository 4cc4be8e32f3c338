"""WAV, MP3, Ogg Vorbis and FLAC files, decoded by miniaudio. No sound device is opened."""

import io
import re
import sys
import wave
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.errors import Refused
from retro.formats.sound_parts import is_cut_mp3, mp3_parts, ogg_parts
from retro.formats.voc import SOURCE_LIMIT, Pcm, check_length
from retro.storage.files import check_size
from retro.storage.kinds import Family, kind_of, sound_start

if sys.platform != "emscripten":
    import miniaudio

# A row for each frame and a column for each channel, on the scale of 16-bit samples.
Frames = NDArray[np.float32]

READABLE = "WAV, MP3, Ogg Vorbis, FLAC or VOC"
FULL_SCALE = 32768
_HIGHEST_RATE = 384_000
_BLOCK_FRAMES = 1 << 15
# Plain, Microsoft ADPCM, float, A-law, mu-law and IMA ADPCM.
_WAV_CODECS = (1, 2, 3, 6, 7, 0x11)
_EXTENSIBLE, _MP3_IN_WAV = 0xFFFE, 0x55
_WAV_FORMAT = re.compile(rb"RIFF.{4,4096}?fmt .{4}(..)..(.{4})", re.DOTALL)
_WAV_SAMPLES = re.compile(rb"data.{4}(?=\xff)", re.DOTALL)


class Recording(NamedTuple):
    """A mono or stereo sound that is decoded as its blocks are taken."""

    rate: int
    channels: int
    frames: int
    blocks: Iterator[Frames]


class _Header(NamedTuple):
    """What a file says of itself, and the bytes to give the decoder."""

    data: bytes
    rate: int
    channels: int
    # 0 if it does not say, or cannot be trusted to.
    frames: int
    eight_bit: bool = False


def decode(data: bytes) -> Recording:
    """More than two channels are mixed to mono, since formats differ on which channel is which."""
    check_size(len(data), SOURCE_LIMIT)
    family, kind, *_ = kind_of(data)
    if family is Family.UNKNOWN and is_cut_mp3(data):
        family, kind = Family.SOUND, "MP3"
    if family is not Family.SOUND:
        raise Refused(f"is not a sound file. Use {READABLE}.")
    if sys.platform == "emscripten":
        return _plain_wav(kind, data)
    try:
        parts = _parts(kind, data[sound_start(data) :])
    except (miniaudio.MiniaudioError, ZeroDivisionError) as error:
        article = "a" if kind in ("WAV", "FLAC") else "an"
        raise Refused(
            f"cannot be read as {article} {kind} file: it is damaged or truncated"
        ) from error
    rate = max(part.rate for part in parts)
    channels = 2 if any(part.channels == 2 for part in parts) else 1
    frames = sum(part.frames * rate // part.rate for part in parts)
    return Recording(rate, channels, frames, _end_to_end(parts, rate, channels))


def _plain_wav(kind: str, data: bytes) -> Recording:
    """In a browser, which has no miniaudio. The page has decoded what it could to this form."""
    try:
        with wave.open(io.BytesIO(data)) as wav:
            channels, width, rate = wav.getparams()[:3]
            raw = wav.readframes(min(wav.getnframes(), len(data)))
    except (wave.Error, EOFError, RuntimeError) as error:
        raise Refused(
            f"is a sound ({kind}) that this browser has not decoded. If it is in a ZIP, unpack "
            "it first. Otherwise save it as 16-bit WAV."
        ) from error
    _check_rate(rate)
    count = len(raw) // (channels * width)
    check_length(count / rate)
    rows = np.frombuffer(raw, np.uint8, count * channels * width).reshape(count, channels, width)

    def blocks() -> Iterator[Frames]:
        for first in range(0, count, _BLOCK_FRAMES):
            part = rows[first : first + _BLOCK_FRAMES]
            top = part[..., -1] ^ 0x80 if width == 1 else part[..., -1]
            samples = top.view(np.int8).astype(np.float32) * 256
            if width > 1:
                samples += part[..., -2]
            yield samples if channels <= 2 else samples.mean(axis=1, keepdims=True)

    return Recording(rate, 2 if channels == 2 else 1, count, blocks())


def _check_rate(rate: int) -> None:
    if not 0 < rate <= _HIGHEST_RATE:
        raise Refused(f"has a sample rate of {rate} Hz, outside the limit of 1 to {_HIGHEST_RATE}")


def _parts(kind: str, data: bytes) -> list[_Header]:
    """The recordings in a file, which may be several files joined, each with its length."""
    pieces = [(kind, data)]
    if kind == "MP3":
        pieces = [(kind, part) for part in mp3_parts(data)]
    elif data.startswith(b"OggS"):
        pieces = ogg_parts(data) or [(kind, b"")]
    parts: list[_Header] = []
    for piece in pieces:
        try:
            header = _header(*piece)
        except miniaudio.MiniaudioError:
            if parts and piece is pieces[-1]:  # cut short before its first sound
                break
            raise
        _check_rate(header.rate)
        parts.append(header._replace(frames=header.frames or sum(map(len, _blocks(header)))))
        check_length(sum(part.frames / part.rate for part in parts))
    return parts


def _end_to_end(parts: list[_Header], rate: int, channels: int) -> Iterator[Frames]:
    frames = 0
    for part in parts:
        for block in _blocks(part._replace(rate=rate)):
            check_length((frames := frames + len(block)) / rate)
            yield block if block.shape[1] == channels else block.repeat(channels, axis=1)


def _header(kind: str, data: bytes) -> _Header:
    if kind in ("WAV", "AIFF"):
        return _wav_header(data)
    readers = {
        "MP3": miniaudio.mp3_get_info,
        "Ogg": miniaudio.vorbis_get_info,
        "FLAC": miniaudio.flac_get_info,
    }
    if kind not in readers:
        raise Refused(f"is in {kind} format, which cannot be read. Save it as {READABLE}.")
    facts = readers[kind](data)
    if (kind, facts.nchannels) == ("Ogg", 6):  # miniaudio decodes these as loud noise
        raise Refused("is an Ogg file in 5.1 surround, which cannot be read. Save it as stereo.")
    return _Header(data, facts.sample_rate, facts.nchannels, facts.num_frames)


def _wav_header(data: bytes) -> _Header:
    codec = 1
    if found := _WAV_FORMAT.match(data):
        codec, rate = (int.from_bytes(field, "little") for field in found.groups())
        _check_rate(rate)  # the decoder would only call the file damaged
    if codec == _MP3_IN_WAV and (samples := _WAV_SAMPLES.search(data)):
        return _header("MP3", data[samples.end() :])
    if codec not in (*_WAV_CODECS, _EXTENSIBLE):
        raise Refused(f"is a WAV of codec {codec}, which cannot be read. Save it as 16-bit PCM.")
    # `wav_get_info` raises on ADPCM and on 64-bit samples, which the decoder reads well.
    wav = miniaudio.ffi.new("ma_dr_wav *")
    if not miniaudio.lib.ma_dr_wav_init_memory(wav, data, len(data), miniaudio.ffi.NULL):
        raise miniaudio.DecodeError
    # A WAV that was written to a pipe claims gigabytes, so its frames are counted instead.
    header = _Header(data, wav.sampleRate, wav.channels, 0, wav.bitsPerSample == 8)
    miniaudio.lib.ma_dr_wav_uninit(wav)
    return header


def _blocks(header: _Header) -> Iterator[Frames]:
    """As far as the file can be read: a sound that is cut short keeps what is there."""
    channels, frames = header.channels, 0
    # Floats keep what is over full scale, but miniaudio moves 8-bit silence off zero in them.
    form = miniaudio.SampleFormat.SIGNED16 if header.eight_bit else miniaudio.SampleFormat.FLOAT32
    scale = 1 if header.eight_bit else FULL_SCALE
    try:
        for block in miniaudio.stream_memory(
            header.data, form, channels, header.rate, _BLOCK_FRAMES
        ):
            frames += len(block) // channels
            check_length(frames / header.rate)
            samples = np.nan_to_num(np.array(block, np.float32), posinf=1, neginf=-1)
            samples = samples.clip(-FULL_SCALE, FULL_SCALE).reshape(-1, channels) * scale
            yield samples if channels <= 2 else samples.mean(axis=1, keepdims=True)
    except miniaudio.DecodeError as error:
        if not frames:
            raise Refused("cannot be decoded: it is damaged or truncated") from error


def joined(blocks: Iterator[Frames]) -> Frames:
    if not (filled := [block for block in blocks if len(block)]):
        raise Refused("holds no sound")
    return np.concatenate(filled)


def to_pcm(rate: int, frames: Frames) -> Pcm:
    """16 bits, or 8 if that loses nothing. A sound over full scale is turned down, not clipped."""
    peak = max(frames.max() / (FULL_SCALE - 1), frames.min() / -FULL_SCALE, 1)
    samples = np.rint(frames / peak).astype("<i2")
    if (samples & 0xFF).any():
        return Pcm(rate, frames.shape[1], 16, samples.tobytes())
    return Pcm(rate, frames.shape[1], 8, ((samples >> 8) + 128).astype(np.uint8).tobytes())
