"""Saved games. docs/formats.md gives every byte."""

import re
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from retro.catalogue import CATALOGUE
from retro.errors import Refused, naming, quoted
from retro.formats.sealed import Body, seal
from retro.play.game import HUMAN, MOVE_BYTES, REMOTE, AnyGame, G
from retro.play.marks import read_marks
from retro.play.record import reading_record
from retro.storage.files import MIB, first_bytes, has_bytes, read_file, write_file
from retro.storage.history import History
from retro.storage.home import Home, dos_name, is_in_shipped
from retro.storage.kinds import kind_of
from retro.work import Work, finish

VERSION = 2
MAX_BYTES = 16 * MIB
SUFFIXES = (".SAV", ".REC")
SIGNATURES = {signature: game for game in CATALOGUE.values() for signature in game.signatures}

T = TypeVar("T")
_HEAD = struct.Struct("<QQBBI")
_PART = struct.Struct("<4sI")
_MOST_PARTS = 64
_PLAYERS = b"PLAY"


def numbered(options: Sequence[T], number: int, what: str) -> T:
    """What a number in a save stands for."""
    if number >= len(options):
        raise Refused(f"there is no {what} number {number}")
    return options[number]


def pack_game(game: AnyGame) -> bytes:
    names = " ".join(game.players[side] for side in game.sides)
    head = _HEAD.pack(game.seed, game.rng.state, 0, 0, game.length)
    body = head + game.layout.pack_position(game.opening) + game.pack_settings() + game.moves
    for tag, value in {_PLAYERS: names.encode(), **game.marks.parts()}.items():
        body += _PART.pack(tag, len(value)) + value
    return seal(game.signature, VERSION, body)


def _unpack_parts(body: Body) -> dict[bytes, bytes]:
    parts: dict[bytes, bytes] = {}
    while body.has_more:
        tag, size = body.fields(_PART)
        if not re.fullmatch(rb"[A-Z]{4}", tag) or tag in parts:
            raise Refused("an extra part has a wrong or repeated tag")
        if len(parts) == _MOST_PARTS:
            raise Refused(f"it has more than {_MOST_PARTS} extra parts")
        parts[tag] = body.take(size)
    return parts


def _named_players(game: AnyGame, part: bytes) -> list[str]:
    names = part.decode("ascii", "replace").split(" ", 2)
    if len(names) != len(game.sides):
        raise Refused("it does not name two players")
    for name in names:
        if name not in (HUMAN, REMOTE, *game.levels):
            raise Refused(f"this release has no player or level {quoted(name)}")
    return names


def _unpack(data: bytes, games: Sequence[type[G]]) -> tuple[G, bytes]:
    """The game at its opening, and its moves."""
    kind = next((game for game in games if game.signature.startswith(data[:8])), games[0])
    listing = SIGNATURES.get(data[:8])
    if listing and data[:8] != kind.signature and listing.word in (game.word for game in games):
        raise Refused(f"is still being set up. Go on with it in {listing.title}")
    titles = " or ".join(dict.fromkeys(game.title for game in games))
    body = Body(data, kind.signature, VERSION, f"{titles} save")
    with _possible():
        seed, generator, *players, length = body.fields(_HEAD)
        game = kind(kind.layout.unpack_position(body), seed)
        game.rng.state = generator
        game.unpack_settings(body)
        moves = body.take(length * MOVE_BYTES)
        parts = _unpack_parts(body) if body.version > 1 else {}
        if body.version == 1:
            names = [numbered((HUMAN, *game.numbered_levels), n, "player") for n in players]
        else:
            names = _named_players(game, parts.pop(_PLAYERS, b""))
            if any(players):
                raise Refused("it gives its players both by name and by number")
        game.players = dict(zip(game.sides, names, strict=True))
        game.marks = read_marks(parts)
        body.finish()
    return game, moves


@contextmanager
def _possible() -> Iterator[None]:
    try:
        yield
    except Refused as error:
        raise Refused(f"holds an impossible game: {error}") from error


def unpack_opening(data: bytes, games: Sequence[type[G]]) -> G:
    """A quick look at a save's opening, seed, players and marks. No move is played."""
    return _unpack(data, games)[0]


def unpack_game(data: bytes, games: Sequence[type[G]]) -> G:
    return finish(_unpacking(data, games))


def _unpacking(data: bytes, games: Sequence[type[G]]) -> Work[G]:
    game, moves = _unpack(data, games)
    length = len(moves) // MOVE_BYTES
    with _possible():
        for number in range(length):
            yield number / length
            at = number * MOVE_BYTES
            game.play(game.layout.unpack_action(moves[at : at + MOVE_BYTES]))
        if game.moves != moves:
            raise Refused("a move has stray bytes")
        if game.marks.declared is not None:
            game.declare(game.marks.declared)
    # Only now, since an older save goes on past its goal, to the loser's resignation.
    if game.marks.scenario:
        with suppress(Refused):  # it can still be watched. To play on is refused with the cause
            game.resume_scenario()
    if (packed := pack_game(game)) != data:
        game.older_save = data, packed
    return game


def load_game(path: Path, games: Sequence[type[G]], seed: int = 0) -> G:
    return finish(loading_game(path, games, seed))


def loading_game(path: Path, games: Sequence[type[G]], seed: int = 0) -> Work[G]:
    """A save or a record of one of `games`. A record has no dice of its own: `seed` gives them."""
    data = read_file(path, MAX_BYTES, bytes)
    with naming(path):
        game = yield from reading_game(data, path.suffix, games, seed)
    game.file = path
    return game


def reading_game(data: bytes, suffix: str, games: Sequence[type[G]], seed: int = 0) -> Work[G]:
    if suffix.upper() == ".SAV" or data[:8] in SIGNATURES:
        return _unpacking(data, games)
    return reading_record(data, games, seed)


def is_shipped(path: Path, kind: type[AnyGame]) -> bool:
    """The name counts too, since the player's own saves may share the shipped folder."""
    return path.name in kind.shipped_saves and is_in_shipped("saves", path)


def offered_name(home: Home, game: AnyGame) -> str:
    """That of the game's own file if it can be had. Never one that another game has."""
    if game.file and not is_shipped(game.file, type(game)):
        with suppress(Refused, OSError):
            name = dos_name(game.file.stem)
            check_save_name(name)
            holder = home.entries("saves").get(f"{name}.SAV")
            if not holder or holder.path.samefile(game.file):
                return name
    return home.unused_name("saves", game.word[:4].upper(), ".SAV").partition(".")[0]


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
    if not has_bytes(path, data):
        History(home, game.word).keep(path)
        write_file(path, data)
    game.file = path


def is_for_another_game(path: Path, kind: type[AnyGame]) -> bool:
    """A file too damaged to tell is listed by both games."""
    return kind_of(first_bytes(path)).game not in (None, kind.word)
