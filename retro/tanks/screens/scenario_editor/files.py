"""Saving a draft under a name, and the list of the scenarios that can be edited."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from retro.play.scenario.library import shipped_file
from retro.play.scenario.reading import SUFFIX
from retro.storage.files import has_bytes
from retro.storage.home import DOS_NAME, Entry, is_in_shipped
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.library import shipped_puzzles
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.screens.campaign.lists import OwnScenarios
from retro.tanks.screens.register import locked
from retro.tanks.screens.scenario_editor.in_hand import DraftInHand
from retro.ui.dialogs import NameBox, ask
from retro.ui.screen import DeskServices

_MENDING = (
    "Only a scenario that can be played is saved. Mending moves stranded pieces, adds missing "
    "ones, and drops marks that mean nothing."
)


class DraftFile:
    """Where the draft in hand was read from, or last saved."""

    def __init__(self, desk: DeskServices, work: DraftInHand, path: Path | None) -> None:
        self._desk, self._work, self.path = desk, work, path
        self._data = work.now.source

    @property
    def is_saved(self) -> bool:
        """Whether the player's folder has the draft as it is now."""
        if not self.path or self._work.unsaved:
            return False
        own = self._desk.home.path("saves", self.path.name)
        return own == self.path and has_bytes(own, self._data)

    def _offered_name(self, title: str) -> str:
        path = self.path
        if path and DOS_NAME.fullmatch(path.stem) and not is_in_shipped("saves", path):
            return path.stem.upper()
        words = re.findall("[A-Z0-9]{4,}", title.upper())
        stem = max(words, key=len, default=self._work.now.kind.upper())
        names = stem[:8], *(stem[: 8 - len(str(n))] + str(n) for n in range(2, 100))
        taken = self._desk.home.entries("saves")
        return next((name for name in names if name + SUFFIX not in taken), "")

    def save(self, then: Callable[[], object]) -> None:
        desk = self._desk
        if not desk.settings.registered:
            locked(desk, "Only the registered edition saves scenarios.", partial(self.save, then))
            return
        if not (scenario := self._work.checked.scenario):
            self._offer_to_mend(then)
            return
        name, named = self._offered_name(scenario.title), partial(self._named, scenario, then)
        desk.push(NameBox(desk, f"Save the {scenario.kind}", name, {"Cancel": None}, named))

    def _offer_to_mend(self, then: Callable[[], object]) -> None:
        """A file with a mistake would not open again, and a mistake must not cost the work."""

        def mend() -> None:
            self._work.change(self._work.now.mended())
            self._work.scenario()  # a text that is too long is its author's to shorten
            self.save(then)

        text = f"{self._work.checked.mistake}\n\n{_MENDING}"
        ask(self._desk, "Mend it first?", text, {"Mend and save": mend, "Keep editing": None})

    def _named(self, scenario: Scenario, then: Callable[[], object], name: str) -> None:
        home, file = self._desk.home, f"{name}{SUFFIX}"

        def write() -> None:
            self.path = home.write("saves", file, scenario.source)
            self._data, self._work.saved = scenario.source, self._work.now
            then()

        there = home.listing("saves").get(file)
        if there is None or (there == self.path and has_bytes(there, self._data)):
            write()
            return
        text = f"You already have a scenario called {name}."
        if there == self.path:
            text = f"{file} has been changed by another program."
        ask(self._desk, "Replace?", text, {"Replace it": write, "Cancel": None}, focus_last=True)


class ScenariosToEdit(OwnScenarios):
    """The player's own, and then the shipped ones to start from."""

    def __init__(self, desk: DeskServices, edit: Callable[[Path, Scenario], object]) -> None:
        super().__init__(desk, lambda scenario: None)
        self.title, self._edit = "Load a scenario", edit

    def find(self) -> list[Entry]:
        stages = (Entry(shipped_file(stage.name), stage.registered_only) for stage in STAGES)
        return [*super().find(), *stages, *map(Entry, shipped_puzzles())]

    def remark_on(self, entry: Entry, value: Scenario) -> str:
        return value.title if value.shipped else f"your {value.kind}"

    def chosen(self, entry: Entry, value: Scenario) -> None:
        self.desk.pop()
        self._edit(entry.path, value)

    def unlock(self) -> None:
        locked(self.desk, "That episode comes with the registered edition.")
