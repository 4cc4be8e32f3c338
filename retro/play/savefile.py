"""Saved games. docs/formats.md gives every byte."""

import re
import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from retro.catalogue import CATALOGUE
from retro.errors import Refused, quoted
from retro.formats.sealed import Body, seal
from retro.play.game import DECLARED, HUMAN, MOVE_BYTES, REMOTE, AnyGame, G
from retro.play.record import read_record
from retro.storage.files import MIB, first_bytes, read_file, write_file
from retro.storage.history import History, holds
from retro.storage.home import Home

VERSION = 2
MAX_BYTES = 16 * MIB
SUFFIXES = (".SAV", ".REC")
SIGNATURES = {signature: game for game in CATALOGUE.values() for signature in game.signatures}

T = TypeVar("T")
_HEAD = struct.Struct("<QQBBI")
_EXTRA = struct.Struct("<4sI")
_MOST_EXTRAS = 64
_PLAYERS = "PLAY"


def numbered(options: Sequence[T], number: int, what: str) -> T:
    """What a number in a save stands for."""
    if number >= len(options):
        raise Refused(f"there is no {what} number {number}")
    return options[number]


def pack_game(game: AnyGame) -> bytes:
    """In version 1 where that holds the whole game, so that every release can open it."""
    names, known = [game.players[side] for side in game.sides], (HUMAN, *game.numbered_levels)
    if game.extras or not set(names) <= set(known):
        version, players = VERSION, [0, 0]
        extras = {_PLAYERS: " ".join(names).encode(), **game.extras}
    else:
        version, players, extras = 1, list(map(known.index, names)), {}
    head = _HEAD.pack(game.seed, game.chance.state, *players, game.length)
    body = head + game.layout.pack_position(game.opening) + game.pack_settings() + game.moves
    for tag, value in extras.items():
        body += _EXTRA.pack(tag.encode(), len(value)) + value
    return seal(game.signature, version, body)


def _unpack_extras(body: Body) -> dict[str, bytes]:
    extras: dict[str, bytes] = {}
    while body.has_more:
        tag, size = body.fields(_EXTRA)
        if not re.fullmatch(rb"[A-Z]{4}", tag) or tag.decode() in extras:
            raise Refused("an extra part has a wrong or repeated tag")
        if len(extras) == _MOST_EXTRAS:
            raise Refused(f"it has more than {_MOST_EXTRAS} extra parts")
        extras[tag.decode()] = body.take(size)
    return extras


def _named_players(game: AnyGame) -> list[str]:
    names = game.extras.pop(_PLAYERS, b"").decode("ascii", "replace").split(" ", 2)
    if len(names) != len(game.sides):
        raise Refused("it does not name two players")
    for name in names:
        if name not in (HUMAN, REMOTE, *game.levels):
            raise Refused(f"this release has no player or level {quoted(name)}")
    return names


def unpack_game(
    data: bytes, games: Sequence[type[G]], progress: Callable[[float], object] | None = None
) -> G:
    """`progress` is told the share that is done, and may raise to stop."""
    kind = next((game for game in games if game.signature.startswith(data[:8])), games[0])
    listing = SIGNATURES.get(data[:8])
    if listing and data[:8] != kind.signature and listing.word in (game.word for game in games):
        raise Refused(f"is still being set up. Go on with it in {listing.title}")
    titles = " or ".join(dict.fromkeys(game.title for game in games))
    body = Body(data, kind.signature, VERSION, f"{titles} save")
    try:
        seed, generator, *players, length = body.fields(_HEAD)
        game = kind(kind.layout.unpack_position(body), seed)
        game.chance.state = generator
        game.unpack_settings(body)
        moves = body.take(length * MOVE_BYTES)
        if body.version == 1:
            names = [numbered((HUMAN, *game.numbered_levels), n, "player") for n in players]
        else:
            game.extras = _unpack_extras(body)
            names = _named_players(game)
            if any(players):
                raise Refused("it gives its players both by name and by number")
        game.players = dict(zip(game.sides, names, strict=True))
        body.finish()
        for number in range(length):
            if progress and number % 64 == 0:
                progress(number / length)
            at = number * MOVE_BYTES
            game.play(game.layout.unpack_action(moves[at : at + MOVE_BYTES]))
        if game.moves != moves:
            raise Refused("a move has stray bytes")
        if DECLARED in game.extras:
            game.declare(game.extras[DECLARED].decode("latin-1"))
    except Refused as error:
        raise Refused(f"holds an impossible game: {error}") from error
    return game


def load_game(
    path: Path,
    games: Sequence[type[G]],
    seed: int = 0,
    progress: Callable[[float], object] | None = None,
) -> G:
    """A save or a record of one of `games`. A record has no dice of its own: `seed` gives them."""

    def parse(data: bytes) -> G:
        if path.suffix.upper() == ".SAV" or data[:8] in SIGNATURES:
            return unpack_game(data, games, progress)
        return read_record(data, games, seed, progress)

    return read_file(path, MAX_BYTES, parse)


def check_save_name(name: str) -> None:
    if f"{name}.SAV" in (game.autosave for game in CATALOGUE.values()):
        raise Refused(f"{name} is the autosave's name. Choose another.")


def save_as(home: Home, name: str, game: AnyGame) -> None:
    """Save under a DOS name. A game that had the name stays in the history."""
    check_save_name(name)
    path = home.path("saves", f"{name}.SAV")
    if is_for_another_game(path, type(game)):
        raise Refused(f"Not saved: the other game has a {name}.SAV. Choose another name.")
    data = pack_game(game)
    if not holds(path, data):
        History(home, game.word).keep(path)
        write_file(path, data)


def game_word(path: Path) -> str | None:
    """Which game a save or record is for, by its first bytes alone."""
    return game_named(first_bytes(path))


def game_named(head: bytes) -> str | None:
    for signature, game in SIGNATURES.items():
        if head.startswith(signature[:7]):
            return game.word
    named = re.search(rb"(?m)^(?:\xef\xbb\xbf)?[ \t>]*game[ \t]+([a-z]+)", head.lower())
    return named[1].decode() if named and named[1].decode() in CATALOGUE else None


def is_for_another_game(path: Path, kind: type[AnyGame]) -> bool:
    """A file too damaged to tell is listed by both games."""
    return game_word(path) not in (None, kind.word)
