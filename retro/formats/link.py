"""A link: an address whose fragment holds one named file. See docs/browser-reference.md."""

import base64
import re
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from retro.errors import Refused
from retro.storage.files import KIB, MIB

VERSION = 1
LONGEST = 64_000
"""Characters after the mark."""
MAX_BYTES = 256 * KIB
"""Once unpacked."""
MOST_TEXT = 2 * MIB
_LONGEST_NAME = 200
_MARK = re.compile(r"#retro([0-9]{1,3})-", re.IGNORECASE | re.ASCII)
# Mail wraps and quotes a long line. Words that follow do no harm: the stream marks its own end.
_BODY = re.compile(r"[A-Za-z2-7\s>]*", re.ASCII)
_DAMAGED = "The link is damaged or cut short. Ask your friend to send it again."


class Linked(NamedTuple):
    """What a link holds."""

    name: str
    data: bytes


def write_link(site: str, file: Linked) -> str:
    whole = file.name.encode(errors="replace") + b"\0" + file.data
    body = base64.b32encode(zlib.compress(whole, 9)).decode().rstrip("=").lower()
    if len(whole) > MAX_BYTES or len(body) > LONGEST:
        raise Refused("That is too long for a link. Send it as a file.")
    return f"{site}#retro{VERSION}-{body}"


def holds_link(text: str) -> bool:
    return bool(_MARK.search(text, 0, MOST_TEXT))


def links_in(text: str) -> Iterator[str]:
    """Each from its mark on, with no site: nothing is ever fetched."""
    for mark in _MARK.finditer(text, 0, MOST_TEXT):
        body = _BODY.match(text, mark.end(), mark.end() + 2 * LONGEST)
        yield mark[0] + (body[0] if body else "")


def read_link(text: str) -> Linked:
    """The first link in a text."""
    mark, _, body = next(links_in(text), "").partition("-")
    if not (found := _MARK.match(f"{mark}-")):
        raise Refused("That text holds no link to a map, a scenario, a replay or a letter.")
    if int(found[1]) != VERSION:
        raise Refused("The link needs a newer release, or is damaged.")
    name, _, data = _unpacked(re.sub(r"[\s>]", "", body)).partition(b"\0")
    file = Linked(name.decode(errors="replace"), data)
    if not (data and 0 < len(file.name) <= _LONGEST_NAME and file.name.isprintable()):
        raise Refused(_DAMAGED)
    return file


def _unpacked(body: str) -> bytes:
    taken, stream = body[:LONGEST], zlib.decompressobj()
    packed = base64.b32decode(taken + "a" * (-len(taken) % 8), casefold=True)
    try:
        whole = stream.decompress(packed, MAX_BYTES + 1)
    except zlib.error as error:
        raise Refused(_DAMAGED) from error
    if len(whole) > MAX_BYTES or (len(body) > LONGEST and not stream.eof):
        limits = f"{LONGEST:,} characters, or {MAX_BYTES // KIB} KiB unpacked"
        raise Refused(f"The link is past the limit of {limits}.")
    if not stream.eof:
        raise Refused(_DAMAGED)
    return whole
