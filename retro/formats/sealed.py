"""The wrapping of maps and saves: a signature, a version, a body, and a CRC-32 of all that."""

import struct
import zlib
from typing import Any

from retro.errors import Refused

_VERSION = struct.Struct("<H")
_CRC = struct.Struct("<I")


def seal(signature: bytes, version: int, body: bytes) -> bytes:
    data = signature + _VERSION.pack(version) + body
    return data + _CRC.pack(zlib.crc32(data))


def is_intact(data: bytes) -> bool:
    return data.endswith(_CRC.pack(zlib.crc32(data[: -_CRC.size])))


class Body:
    """The checked body of a sealed file, read field by field.

    It may be of any version from 1 to `version`. `size` is for a file of fixed length, whose
    later bytes are ignored.
    """

    def __init__(
        self, data: bytes, signature: bytes, version: int, what: str, size: int | None = None
    ) -> None:
        if not signature.startswith(data[: len(signature)]):
            raise Refused(f"is not a {what}: its signature is wrong")
        self._at = len(signature) + _VERSION.size
        if len(data) < (size or self._at + _CRC.size):
            raise Refused(f"is truncated: {len(data)} bytes are too few for a {what}")
        data = data[:size]
        self._data = data[: -_CRC.size]
        (found,) = _VERSION.unpack_from(data, len(signature))
        intact = is_intact(data)
        if found > version:
            doubt = "" if intact else ", or is damaged"
            raise Refused(f"is a version {found} {what} and needs a newer release{doubt}")
        if not intact:
            raise Refused("is damaged or truncated: its checksum is wrong")
        if found < 1:
            raise Refused(f"is damaged: there is no version {found}")
        self.version: int = found

    def take(self, size: int) -> bytes:
        if self._at + size > len(self._data):
            raise Refused("it ends before all that it announces")
        self._at += size
        return self._data[self._at - size : self._at]

    def fields(self, layout: struct.Struct) -> tuple[Any, ...]:
        return layout.unpack(self.take(layout.size))

    @property
    def has_more(self) -> bool:
        return self._at < len(self._data)

    def finish(self) -> None:
        if self.has_more:
            raise Refused("it is longer than it announces")
