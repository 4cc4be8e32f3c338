"""Chance that neither side can foresee or choose.

Each side has a secret for every turn, and each secret is the hash of the next. The one for turn 0
is sent first, which fixes all the others and gives none away. A roll takes both sides' secrets.
"""

import os
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256

MOST_TURNS = 10_000
SECRET_BYTES = 32


def digest(purpose: str, *parts: bytes) -> bytes:
    """A hash that serves one purpose only."""
    framed = (len(part).to_bytes(4, "little") + part for part in (purpose.encode(), *parts))
    return sha256(b"".join(framed)).digest()


def new_key() -> bytes:
    return os.urandom(SECRET_BYTES)


def earlier(secret: bytes, of_host: bool, turns: int) -> bytes:
    """The secret of so many turns before. The sides hash differently, so neither can copy."""
    for _ in range(turns):
        secret = sha256(bytes([of_host]) + secret).digest()
    return secret


@lru_cache(4)
def secrets(private_key: bytes, of_host: bool) -> list[bytes]:
    """A side's secrets, by turn."""
    chain = [digest("chain", private_key)]
    for _ in range(MOST_TURNS):
        chain.append(earlier(chain[-1], of_host, 1))
    return chain[::-1]


def draw(host_secret: bytes, guest_secret: bytes, ranges: Iterable[range]) -> int:
    """The sum of one number from each range."""
    number, total = int.from_bytes(digest("draw", host_secret, guest_secret), "little"), 0
    for each in ranges:
        number, place = divmod(number, len(each))
        total += each[place]
    return total
