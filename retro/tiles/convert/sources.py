"""The picture that a tile was made from, kept so that the tile can be made again.

That is how a tank is turned without loss, and how a forest follows a new plain.
"""

import io
import zlib
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from retro.errors import Refused
from retro.formats.gif import MAX_BYTES
from retro.formats.pictures import Frames, read_frames
from retro.storage.files import read_file
from retro.storage.home import listing

FOLDER = ".sources"


class Source(NamedTuple):
    """A picture for a tile, at its own size."""

    frames: Frames
    origin: str
    """Where it came from, for the player to read."""
    facing: int | None = None
    """Which way a tank's first frame points, in eighths clockwise from north, if known."""


def source_path(folder: Path, name: str) -> Path:
    return folder / FOLDER / f"{name}.PNG"


def source_file(source: Source, made: bytes) -> bytes:
    """A PNG of the frames side by side, which holds only while the tile's GIF is `made`."""
    width, height = source.frames[0].size
    strip = Image.new("RGBA", (width * len(source.frames), height))
    for number, frame in enumerate(source.frames):
        strip.paste(frame, (number * width, 0))
    notes = PngInfo()
    notes.add_text("Source", source.origin.encode(errors="replace").decode())
    notes.add_text("Tile", f"{zlib.crc32(made)} {len(source.frames)} {source.facing or 0}")
    strip.save(file := io.BytesIO(), "PNG", pnginfo=notes)
    return file.getvalue()


def read_source(folder: Path, name: str) -> Source | None:
    """None if there is none, or if the tile has been painted since."""
    try:
        strip = read_file(source_path(folder, name), MAX_BYTES, read_frames)[0][0]
        checksum, count, facing = map(int, strip.info["Tile"].split())
        if read_file(listing(folder)[f"{name}.GIF"], MAX_BYTES, zlib.crc32) != checksum:
            return None
        if not 1 <= count <= min(strip.width, 8):
            return None
        width = strip.width // count
        frames = [strip.crop((n * width, 0, (n + 1) * width, strip.height)) for n in range(count)]
        return Source(frames, str(strip.info["Source"]), facing)
    except (Refused, KeyError, ValueError):
        return None
