"""One side's part of the protocol, as it is kept in that player's save."""

import struct
from dataclasses import dataclass, fields
from typing import Any

from retro.errors import Refused
from retro.formats.sealed import Body, seal
from retro.friends.protocol.packet import Message, read_messages

_SIGNATURE = b"REGIPEER"
_VERSION = 1
_NUMBER = struct.Struct("<I")


@dataclass
class PeerState:
    """No value is changed in place, so a shallow copy is a snapshot. Saved in this order."""

    game_id: bytes = b""
    hosting: bool = False
    terms: bytes = b""
    private_key: bytes = b""
    """The source of this side's secrets and salt. It never leaves the save."""
    link_key: bytes = b""
    """Shared with the friend at the first pairing. A game begun by mail has none."""
    by_mail: bool = False
    revision: int = 0
    """Rises with every save, to tell the later of two."""

    accepted: bool = False
    declined: bool = False
    setup: bytes = b""
    setup_done: bool = False
    setup_sent: bool = False
    """The host's hash, or the guest's steps."""
    their_setup_hash: bytes = b""
    begun: bool = False

    their_secret: bytes = b""
    their_turn: int = 0
    """The turn that `their_secret` is for."""
    actions_sent: int = 0
    """How many of the game's actions the friend has made or been sent."""

    offer_until: int = 0
    """The last turn in which this side's offer of a draw stands."""
    their_offer_until: int = 0
    resigning: bool = False
    wants_rematch: bool = False
    they_want_rematch: bool = False
    chat: bytes = b""

    received: int = 0
    delivered: int = 0
    """How many of this side's messages the friend is known to have."""
    posted: int = 0
    """How many of them were in a letter that the player has copied or saved."""
    outbox: tuple[Message, ...] = ()
    """The messages after the delivered ones."""

    @property
    def sent(self) -> int:
        return self.delivered + len(self.outbox)

    def pack(self) -> bytes:
        values = (getattr(self, field.name) for field in fields(self)[:-1])
        body = b"".join(
            _NUMBER.pack(len(value)) + value if isinstance(value, bytes) else _NUMBER.pack(value)
            for value in values
        )
        return seal(_SIGNATURE, _VERSION, body + b"".join(each.pack() for each in self.outbox))


def read_state(data: bytes) -> PeerState:
    body = Body(data, _SIGNATURE, _VERSION, "game with a friend")
    values: list[Any] = []
    for field in fields(PeerState)[:-1]:
        (number,) = body.fields(_NUMBER)
        if number >= 2**31:
            raise Refused("holds an impossible count")
        if field.type is bool and number > 1:
            raise Refused("holds a flag that is neither yes nor no")
        values.append(body.take(number) if field.type is bytes else number)
    state = PeerState(*values)
    state.outbox = read_messages(body)
    return state
