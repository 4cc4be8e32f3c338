"""WAV files, for converting to and from VOC."""

import io
import wave
from collections.abc import Iterable


def write_wav(rate: int, channels: int, pieces: Iterable[bytes | bytearray]) -> bytes:
    """A file of signed 16-bit samples, which may arrive a piece at a time."""
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        for piece in pieces:
            file.writeframesraw(piece)
    return data.getvalue()
