"""Finding scenarios of either game: the shipped ones and the player's own."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from retro.errors import Refused
from retro.play.scenario.reading import MAX_BYTES, SUFFIX, split_scenario
from retro.storage.files import modified, read_file
from retro.storage.home import Entry, Home, folded, shipped

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

S = TypeVar("S", bound="DataclassInstance")


def load_named(path: Path, read: Callable[[bytes], S]) -> S:
    """A game's scenario, with its `name` and `shipped` filled in."""
    scenario = read_file(path, MAX_BYTES, read)
    return replace(scenario, name=folded(path.stem), shipped=path.parent == shipped("saves"))


def shipped_file(name: str) -> Path:
    return shipped("saves") / f"{name}{SUFFIX}"


def shipped_series(stem: str) -> list[Path]:
    """The shipped files whose names are that stem and a number, in order."""
    return sorted(shipped("saves").glob(f"{stem}[0-9]*{SUFFIX}"))


def scenario_files(home: Home) -> dict[str, Entry]:
    """By name, without the suffix. The player's own wins over a shipped one of the same name."""
    entries = home.entries("saves").items()
    return {name.removesuffix(SUFFIX): entry for name, entry in entries if name.endswith(SUFFIX)}


@lru_cache(1000)
def _game_and_kind(path: Path, date: float) -> tuple[str, str]:
    file = read_file(path, MAX_BYTES, split_scenario)
    return file.game.word, file.kind


def own_files(home: Home, word: str, kinds: tuple[str, ...]) -> list[Path]:
    """The player's files of those kinds for one game, with any too damaged to tell."""

    def is_wanted(path: Path) -> bool:
        with suppress(Refused):
            game, kind = _game_and_kind(path, modified(path))
            return game == word and kind in kinds
        return True

    files = sorted(home.listing("saves").items())
    return [path for name, path in files if name.endswith(SUFFIX) and is_wanted(path)]
