"""What travels between two friends, by letter or live link. docs/protocol.md has the bytes."""

import struct
from enum import IntEnum
from typing import Any, NamedTuple

from retro.errors import Refused
from retro.formats.sealed import Body, seal
from retro.storage.files import KIB, check_size

VERSION = 1
SIGNATURE = b"REGIMSG\x1a"
MAX_BYTES = 64 * KIB
ID_BYTES = 8

_HEAD = struct.Struct(f"<{ID_BYTES}s?II")
_MESSAGE = struct.Struct("<BH")
_ROOM = MAX_BYTES - 64


class Topic(IntEnum):
    """What a message is about."""

    TERMS = 1
    ACCEPT = 2
    DECLINE = 3
    SETUP_HASH = 4
    SETUP = 5
    ACTIONS = 6
    RESIGN = 7
    DRAW = 8
    OFFER_DRAW = 9
    REFUSE_DRAW = 10
    CHAT = 11
    REMATCH = 12


class Message(NamedTuple):
    """One thing that a side says."""

    topic: Topic
    body: bytes = b""

    def pack(self) -> bytes:
        return _MESSAGE.pack(self.topic, len(self.body)) + self.body


class Packet(NamedTuple):
    """Some messages of one side, in order. Each side numbers its own from 0."""

    game_id: bytes
    from_host: bool
    first: int
    """The number of the first message."""
    received: int
    """How many of the other side's messages the sender has."""
    messages: tuple[Message, ...]

    @property
    def end(self) -> int:
        return self.first + len(self.messages)

    @property
    def invites(self) -> bool:
        topics = [message.topic for message in self.messages[:1]]
        return self.from_host and not self.first and topics == [Topic.TERMS]

    def pack(self) -> bytes:
        body = b"".join(message.pack() for message in self.messages)
        return seal(SIGNATURE, VERSION, _HEAD.pack(*self[:4]) + body)


def fitting(messages: tuple[Message, ...]) -> tuple[Message, ...]:
    """As many as one packet holds."""
    size = 0
    for count, message in enumerate(messages):
        size += _MESSAGE.size + len(message.body)
        if size > _ROOM:
            return messages[:count]
    return messages


def read_messages(body: Body) -> tuple[Message, ...]:
    messages = []
    while body.has_more:
        number, size = body.fields(_MESSAGE)
        if not min(Topic) <= number <= max(Topic):
            raise Refused(f"there is no message number {number}")
        messages.append(Message(Topic(number), body.take(size)))
    return tuple(messages)


def read_packet(data: bytes, what: str = "message") -> Packet:
    try:
        check_size(len(data), MAX_BYTES)
        body = Body(data, SIGNATURE, VERSION, what)
    except Refused as error:
        raise Refused(f"The {what} {error}.") from error
    try:
        game_id, from_host, first, received = body.fields(_HEAD)
        return Packet(game_id, from_host, first, received, read_messages(body))
    except Refused as error:
        raise Refused(f"The {what} is damaged: {error}.") from error


def split(body: bytes, head: struct.Struct) -> tuple[tuple[Any, ...], bytes]:
    """A message's fixed fields, and what follows them."""
    if len(body) < head.size:
        raise Refused("a message is cut short")
    return head.unpack_from(body), body[head.size :]
