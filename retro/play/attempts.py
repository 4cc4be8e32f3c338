"""The player's attempts at scenarios, among the games in the history."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from retro.errors import Refused
from retro.play.game import HUMAN, AnyGame, G
from retro.play.marks import SCENARIO_TAG, ScenarioFile
from retro.play.savefile import MAX_BYTES, load_game, unpack_opening
from retro.play.scenario import MISSION
from retro.play.scenario.reading import split_scenario
from retro.storage.files import modified, read_file
from retro.storage.history import History
from retro.storage.home import Home


class _Attempt(NamedTuple):
    """What was attempted, and as which side."""

    kind: str
    name: str
    shipped: bool
    player: str


@lru_cache(64)
def _kind_of(source: bytes) -> str:
    return split_scenario(source).kind


def _attempt_at(file: ScenarioFile, player: str) -> _Attempt:
    return _Attempt(_kind_of(file.source), file.name, file.shipped, player)


@lru_cache(10_000)
def _read_attempt(path: Path, date: float, kind: type[AnyGame]) -> _Attempt | None:
    data = read_file(path, MAX_BYTES, bytes)
    with suppress(Refused):
        game = unpack_opening(data, [kind]) if SCENARIO_TAG in data else None
        if game and (file := game.marks.scenario):
            first, second = game.sides
            return _attempt_at(file, first if game.players[first] == HUMAN else second)
    return None


def _attempt_in(path: Path, kind: type[AnyGame]) -> _Attempt | None:
    """No move is played to tell, and a file is read again only once it has changed."""
    with suppress(Refused):
        return _read_attempt(path, modified(path), kind)
    return None


def is_practice(path: Path, kind: type[AnyGame]) -> bool:
    """Whether a save is of a lesson or a puzzle."""
    attempt = _attempt_in(path, kind)
    return attempt is not None and attempt.kind != MISSION


def latest_unfinished(home: Home, kind: type[G], file: ScenarioFile, player: str) -> G | None:
    """That side's latest attempt at a scenario in the history, unless it has ended."""
    wanted = _attempt_at(file, player)
    for path in History(home, kind.word).files():
        if _attempt_in(path, kind) == wanted:
            with suppress(Refused):
                game = load_game(path, [kind])
                game.read_referee()  # it refuses one that could not be resumed
                return None if game.position.result else game
    return None
