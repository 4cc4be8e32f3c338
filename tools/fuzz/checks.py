"""What the fuzzer's checks share."""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from retro.errors import Refused


def mended(data: bytes) -> bytes:
    """With a checksum that fits, so that the damage reaches the checks behind it."""
    return data[:-4] + zlib.crc32(data[:-4]).to_bytes(4, "little")


@contextmanager
def holding(name: str, data: bytes) -> Iterator[Path]:
    """The only file in a new folder."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(data)
        yield path


@contextmanager
def unrefused() -> Iterator[None]:
    """Goes round what follows once an input has loaded. A refusal would pass for the input's."""
    try:
        yield
    except Refused as error:
        raise AssertionError(f"it loaded, but what follows is refused: {error}") from error
