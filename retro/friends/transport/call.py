"""Whom a live link is to reach and through which servers, and what it reports."""

import os
import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from retro.errors import Refused, quoted
from retro.storage.settings import PUBLIC, SERVERS, Settings, is_address

_PUBLIC = {
    "mailbox": "ws://relay.magic-wormhole.io:4000/v1",
    "relay": "tcp:transit.magic-wormhole.io:4001",
}


class Servers(NamedTuple):
    """Where two friends meet, and what carries their game."""

    mailbox: str
    relay: str


def server_variable(server: str) -> str:
    """The environment variable that replaces a public server."""
    return f"RETRO_{server.upper()}"


def servers_for(settings: Settings) -> Servers:
    addresses = {}
    for server, (form, _) in SERVERS.items():
        variable, address = server_variable(server), getattr(settings, server)
        if address == PUBLIC:
            address = os.environ.get(variable) or _PUBLIC[server]
        if not is_address(server, address):
            raise Refused(f"{variable} is {quoted(address)}, but takes {form}.")
        addresses[server] = address
    return Servers(**addresses)


def read_code(typed: str) -> str:
    """A code however it was typed, or from the sentence that it was pasted with."""
    text = typed[:1000].lower()
    found = re.search(r"\b([0-9]{1,6})-([a-z]+)-([a-z]+)\b", text) or re.fullmatch(
        r"\W*(?:code\W*)?([0-9]{1,6})\W*([a-z]+)\W+([a-z]+)\W*", text
    )
    if not found:
        raise Refused("A code is a number and two words, such as 7-guitarist-revenge.")
    return "-".join(found.groups())


class Report(Enum):
    """What a link tells the game. Each comes with some bytes, which are text unless noted."""

    CODE = auto()
    """With the code to read out. A later one replaces it."""
    NOTICE = auto()
    """With a message from whoever runs the mailbox. It says nothing of the link."""
    PAIRED = auto()
    """With the key that the two now share, just before the first `UP`."""
    UP = auto()
    DATA = auto()
    """With a packet."""
    DOWN = auto()
    """With the reason. The link goes on trying."""
    FAILED = auto()
    """With the reason. The link has given up."""


Listener = Callable[[Report, bytes], object]


class Call(NamedTuple):
    """Whom to reach: by a code, by the key of an earlier pairing, or with neither, a new guest."""

    servers: Servers
    hosting: bool
    code: str = ""
    key: bytes = b""
