"""A packet as plain text that survives e-mail and chat programs."""

import base64
import binascii
import re
import textwrap
from pathlib import Path

from retro.errors import Refused
from retro.friends.friend_game import FriendGame
from retro.friends.packet import Packet, read_packet
from retro.storage.files import MIB, check_size, read_file, text_lines

MAX_BYTES = 2 * MIB
MOST_LETTERS = 1000
FIRST_LINE, LAST_LINE = "[BEGIN RETRO LETTER]", "[END RETRO LETTER]"


def _bare(text: str) -> str:
    """Less all that quoting, wrapping and formatting can add."""
    return re.sub("[^A-Za-z0-9]+", "", text).upper()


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
    lines = [f"{friend.terms.title}, game {game_name(friend)}: {standing}."]
    if packet.invites:
        lines.append("An invitation! Copy all of this, and paste it in Play a friend.")
    body = textwrap.wrap(_encoded(packet.pack()), 60)
    return "\n".join([*lines, FIRST_LINE, *body, LAST_LINE, ""])


def holds_letter(text: str) -> bool:
    return _bare(FIRST_LINE) in _bare(text)


def read_letters(text: str) -> list[Packet | Refused]:
    """Every letter in a text, or why it cannot be read."""
    try:
        check_size(len(text), MAX_BYTES)
    except Refused as error:
        raise Refused(f"The text {error}. Copy only the last letter.") from error
    parts = _bare(text).split(_bare(FIRST_LINE))[1:]
    if not parts:
        raise Refused(f"That text holds no letter. Copy all from {FIRST_LINE} to {LAST_LINE}.")
    if len(parts) > MOST_LETTERS:
        raise Refused(f"The text has over {MOST_LETTERS:,} letters. Copy only the last.")
    found: list[Packet | Refused] = []
    for part in parts:
        try:
            found.append(_read_one(part))
        except Refused as error:
            found.append(error)
    return found


def _read_one(part: str) -> Packet:
    body, last_line, _ = part.partition(_bare(LAST_LINE))
    if not last_line:
        raise Refused(f"The letter is cut short. Copy all of it, down to {LAST_LINE}.")
    damaged = Refused("The letter is damaged. Ask your friend to send it again.")
    try:
        data = base64.b32decode(body + "=" * (-len(body) % 8))
    except binascii.Error as error:
        raise damaged from error
    if _encoded(data) != body:
        raise damaged
    return read_packet(data, "letter")


def letter_text(path: Path) -> str:
    """The text of a file, or of an e-mail that a mail program saved."""

    def parse(data: bytes) -> str:
        if path.suffix.upper() != ".EML":
            return "".join(text_lines(data))
        from email import message_from_bytes

        parts = message_from_bytes(data).walk()
        texts = (p.get_payload(decode=True) for p in parts if p.get_content_type() == "text/plain")
        return "".join(text.decode("latin-1") for text in texts if isinstance(text, bytes))

    return read_file(path, MAX_BYTES, parse)
