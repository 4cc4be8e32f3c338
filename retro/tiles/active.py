"""The tile set in use. It follows the settings and the edition, and is read again on a change."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from retro.errors import Problem, Refused
from retro.machine.framebuffer import Mode
from retro.machine.sprites import Sprite
from retro.storage.home import Home
from retro.storage.settings import Settings
from retro.tiles.convert.survey import misnamed, renaming_advice
from retro.tiles.names import FALLBACK
from retro.tiles.tileset import find_set, load_set

Tiles = Mapping[str, Sprite]


class ActiveTileSet:
    """Loads the chosen set for each video mode, and reports each of its problems once."""

    def __init__(
        self, home: Home, settings: Settings, report: Callable[[Path, Sequence[Problem]], None]
    ) -> None:
        self._home, self._settings, self._report = home, settings, report
        self._choice: tuple[str, str] | None = None
        self._loaded: dict[Mode, Tiles] = {}
        self._told: list[Problem] = []
        self.reloads = 0
        self.any_edition = False
        """For the file tools, which work in both editions."""
        self.repainted = False
        """Whether the last reading followed a save, which no dialog may interrupt."""

    def reload(self) -> None:
        self._loaded, self._told, self.repainted = {}, [], False
        self.reloads += 1

    def refresh(self) -> None:
        """Read the files again, and report only what is new."""
        self._loaded, self.repainted = {}, True
        self.reloads += 1

    def for_mode(self, mode: Mode) -> Tiles:
        """The same object for as long as the tiles are the same, so that drawings can be kept."""
        if self._choice != (choice := (self._settings.gifset, self._settings.edition)):
            self._choice, self._loaded, self.repainted = choice, {}, False
        if mode not in self._loaded:
            folder, problems = self.chosen_folder()
            tiles = load_set(self._home, folder, mode)
            self._loaded[mode] = tiles.sprites
            for path, tile in misnamed(folder).items():
                problems.append(Problem(renaming_advice(path, tile), path))
            news = [each for each in problems + tiles.problems if each not in self._told]
            self._told += news
            self._report(folder, news)
        return self._loaded[mode]

    def chosen_folder(self) -> tuple[Path, list[Problem]]:
        """The chosen set's, or else CLASSIC's and the reason."""
        name = self._settings.gifset
        try:
            entry = find_set(self._home, name)
        except Refused as error:
            problem = str(error)
        else:
            if self.any_edition or not entry.is_locked(self._settings.registered):
                return entry.path, []
            problem = f"{name} needs the registered edition, which is a free switch"
        return find_set(self._home, FALLBACK).path, [Problem(f"{problem}. Using {FALLBACK}.")]
