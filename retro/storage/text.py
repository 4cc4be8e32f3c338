"""The one place where the bytes of a player's file become text."""

import io
import json
import re
import unicodedata
from collections.abc import Iterator

from retro.errors import Refused

_NOT_TEXT = "is not plain text, or is damaged. Save it again as plain text"


def text_of(data: bytes, errors: str = "replace") -> str:
    """UTF-8, UTF-16 or UTF-32, less any byte-order mark."""
    return data.decode(json.detect_encoding(data), errors)


def is_text(data: bytes) -> bool:
    return "\0" not in text_of(data)


def encoding_warnings(data: bytes) -> list[str]:
    """What to say of a file in a Windows or DOS code page, since some letters will not show."""
    try:
        text_of(data, "strict")
    except UnicodeDecodeError as error:
        line = len(re.split("\r\n?|\n", text_of(error.object[: error.start])))
        return [f"line {line} is not UTF-8, so some letters show as ?. Save the file as UTF-8"]
    return []


def text_lines(data: bytes) -> Iterator[str]:
    """The lines of a typed file as an editor counts them, less a closing Ctrl-Z.

    A byte that is not UTF-8 is kept as a lone surrogate, so that it can be written back.
    """
    try:
        text = text_of(data, "surrogateescape")
    except UnicodeDecodeError as error:
        raise Refused(_NOT_TEXT) from error
    if "\0" in text:
        raise Refused(_NOT_TEXT)
    return io.StringIO(text.rstrip("\x1a \t\r\n"), newline=None)


def printable(text: str) -> str:
    """With spaces for control codes. A byte that is not UTF-8 stays visible as a question mark."""
    letters = unicodedata.normalize("NFC", text.encode(errors="replace").decode())
    return "".join(letter if letter.isprintable() else " " for letter in letters).strip()
