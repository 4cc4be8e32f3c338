"""A packet as plain text that survives e-mail and chat programs."""

import base64
import binascii
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

from retro.errors import Refused
from retro.formats.link import links_in, read_link
from retro.formats.sealed import is_intact
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.protocol.packet import Packet, read_packet
from retro.friends.transport.sifting import WIDTH, guesses
from retro.friends.transport.wrapping import TOO_LONG, readings
from retro.storage.files import MIB, check_size, read_file
from retro.storage.text import text_of

MAX_BYTES = 2 * MIB
MOST_LETTERS = 1000
FIRST_LINE, LAST_LINE = "[BEGIN RETRO LETTER]", "[END RETRO LETTER]"
LINKED_NAME = "LETTER"
"""What a link calls a packet."""
_MOST_LINKS = 100
_GUESSED_CHARACTERS = 400_000
"""Shared among the letters of a text, so that guessing ends soon."""


class CutShort(Refused):
    """A letter that has its beginning but no end. The rest may be in another message."""

    def __init__(self) -> None:
        super().__init__(f"The letter is cut short. Copy all of it, down to {LAST_LINE}.")


def _bare(text: str) -> str:
    """Less all that quoting, wrapping and formatting can add."""
    return re.sub("[^A-Za-z0-9]+", "", text).upper()


def _marker(line: str) -> re.Pattern[str]:
    """The line however it is spaced, or with the start of a chat's next message between words."""
    spaced = "[^A-Za-z0-9]*".join(_bare(line))
    parted = r"\s.{0,80}?".join(map(re.escape, line.split()))
    # The first form takes the bracket too, or the second would start sooner and might run on.
    return re.compile(rf"(?i:(?:\[ ?)?{spaced})|{parted}", re.ASCII | re.DOTALL)


_FIRST, _LAST = _marker(FIRST_LINE), _marker(LAST_LINE)


def _encoded(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def game_name(friend: FriendGame) -> str:
    """Enough of its id for two friends to tell their games apart."""
    return friend.state.game_id[:2].hex().upper()


def write_letter(friend: FriendGame) -> str:
    packet = friend.packet()
    if friend.result:
        standing = f"turn {friend.turn}, {friend.game.standing}"
    elif friend.state.begun:
        standing = friend.game.standing
    else:
        standing = f"before turn 1, {friend.their_side} to answer"
    lines = [f"{friend.terms.listing.title}, game {game_name(friend)}: {standing}."]
    if packet.invites:
        lines.append("An invitation! Copy all of this, and paste it in Play a friend.")
    body = textwrap.wrap(_encoded(packet.pack()), WIDTH)
    return "\n".join([*lines, FIRST_LINE, *body, LAST_LINE, ""])


def holds_letter(text: str) -> bool:
    """Or a part of one."""
    with suppress(Refused):
        return any(
            _is_overfull(each) or _FIRST.search(each) or _LAST.search(each) or any(_linked(each))
            for each in readings(text)
        )
    return False


def _is_overfull(text: str) -> bool:
    """It is asked first, since the search for a marker is slow wherever one begins."""
    return any(text.count(line.split()[0]) > MOST_LETTERS for line in (FIRST_LINE, LAST_LINE))


def read_letters(text: str) -> list[Packet | Refused]:
    """Every letter in a text, or why it cannot be read. The text may be a mail or a web page."""
    try:
        check_size(len(text), MAX_BYTES)
    except Refused as error:
        raise Refused(f"The text {error}. Copy only the last letter.") from error
    best: list[Packet | Refused] = []
    try:
        for each in readings(text):
            best = max(_letters_in(each), best, key=_worth)
    except Refused:
        if not any(isinstance(letter, Packet) for letter in best):
            raise
    if not best:
        raise Refused(f"That text holds no letter. Copy all from {FIRST_LINE} to {LAST_LINE}.")
    return best


def _worth(found: list[Packet | Refused]) -> tuple[int, bool]:
    return sum(isinstance(letter, Packet) for letter in found), bool(found)


def _letters_in(text: str) -> list[Packet | Refused]:
    if _is_overfull(text) or len(starts := _FIRST.split(text, MOST_LETTERS + 1)[1:]) > MOST_LETTERS:
        raise Refused(f"The text has over {MOST_LETTERS:,} letters. Copy only the last.")
    parts = [_LAST.split(part, 1) for part in starts]
    length = sum(len(body) for body, *ended in parts if ended)
    tries = _GUESSED_CHARACTERS // (1 + length)
    found: list[Packet | Refused] = []
    for body, *ended in parts:
        try:
            found.append(_read_one(body, tries) if ended else CutShort())
        except Refused as error:
            found.append(error)
    found += _linked(text)
    if not found and _LAST.search(text):
        return [Refused(f"That is only a letter's end. First paste the part with {FIRST_LINE}.")]
    return list(dict.fromkeys(found))  # a mail holds each twice, as text and as HTML


def _linked(text: str) -> Iterator[Packet | Refused]:
    for link in islice(links_in(text), _MOST_LINKS):
        try:
            if (file := read_link(link)).name == LINKED_NAME:
                yield read_packet(file.data, "letter")
        except Refused as error:
            yield error


def _read_one(body: str, tries: int) -> Packet:
    for guess in chain([_bare(body)], islice(guesses(body), tries)):
        with suppress(binascii.Error):
            data = base64.b32decode(guess + "=" * (-len(guess) % 8))
            if is_intact(data) and _encoded(data) == guess:
                return read_packet(data, "letter")
    if not tries:
        raise Refused(TOO_LONG)
    raise Refused("The letter is damaged. Ask your friend to send it again.")


def letter_text(path: Path) -> str:
    return read_file(path, MAX_BYTES, text_of)
