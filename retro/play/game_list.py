"""Going on with an old game: the list of saves, records and history, and the offer to continue."""

import time
from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from retro.errors import Refused
from retro.machine.sprites import Sprite
from retro.play.autosave import previous_name
from retro.play.chance import fresh_seed
from retro.play.deleting_list import DeletingList
from retro.play.friend_hooks import FILE_MARK
from retro.play.game import HUMAN, REMOTE, AnyGame, G
from retro.play.savefile import MAX_BYTES, SUFFIXES, is_for_another_game, load_game
from retro.storage.files import first_bytes, read_file
from retro.storage.history import History, holds, modified
from retro.storage.home import Entry
from retro.ui.dialogs import Answers, ask
from retro.ui.loading import Progress, load_then
from retro.ui.look import Look
from retro.ui.screen import DeskServices


def _date(path: Path, with_year: bool = False) -> str:
    when = time.localtime(modified(path))
    if with_year:
        return time.strftime("%d %B %Y, %H:%M", when).lstrip("0")
    this_year = when.tm_year == time.localtime().tm_year
    return time.strftime("%d %b %H:%M" if this_year else "%d %b %Y", when)


def _sides(game: AnyGame) -> str:
    """Such as "you v hard", in the order of the sides."""
    players = [game.players[side] for side in game.sides]
    if set(players) == {HUMAN}:
        return "two people"
    return " v ".join({HUMAN: "you", REMOTE: "friend"}.get(player, player) for player in players)


class GameList(DeletingList[G]):
    """Load old game: the named saves and records, then the history with the latest first."""

    list_width = 304
    other_phases: Sequence[type[Any]] = ()
    """The classes of whatever comes before the game itself, such as a battle's setup."""

    def __init__(
        self, desk: DeskServices, look: Look, kind: type[G], go_on: Callable[[G], object]
    ) -> None:
        super().__init__(desk, look, "Load old game")
        self._kind, self._go_on = kind, go_on
        self._history = History(desk.home, kind.word)
        self._dated: set[Path] = set()
        self.level: str | None = None
        """The computer's level in a record, which names no players."""

    def find(self) -> list[Entry]:
        named = [
            entry
            for name, entry in self.desk.home.entries("saves").items()
            if name.endswith(SUFFIXES) and not is_for_another_game(entry.path, self._kind)
        ]
        history = self._history.files()
        self._dated = set(history)
        return named + [Entry(path) for path in history]

    def read(self, path: Path) -> G:
        return self.read_with_progress(path, lambda share: None)

    def read_with_progress(self, path: Path, progress: Progress) -> G:
        game: G = load_game(path, [self._kind, *self.other_phases], fresh_seed(), progress)
        if game.from_record and self.level:
            game.set_level(self.level)
        return game

    @abstractmethod
    def picture(self, game: G) -> Sprite: ...

    def scenario_title(self, game: G) -> str:
        """That of the lesson, mission or puzzle that it is, if any."""
        return ""

    def label(self, entry: Entry) -> str:
        return _date(entry.path) if entry.path in self._dated else super().label(entry)

    def remark_on(self, entry: Entry, value: G) -> str:
        if title := self.scenario_title(value):
            return f"{title}, {value.brief_standing}"
        if entry.path in self._dated:
            return f"{_sides(value)}, {value.brief_standing}"
        kept = {self._kind.autosave: "your last game", previous_name(self._kind): "the one before"}
        return kept.get(entry.path.name.upper(), value.standing)

    def preview(self, value: G) -> tuple[Sprite, str]:
        who = {HUMAN: "a person", REMOTE: "a friend"}
        lines = [value.standing.capitalize() + ", with moves taken back" * value.taken_back]
        lines += [f"{side}: {who.get(p, f'computer, {p}')}" for side, p in value.players.items()]
        if (path := self.entries[self.rows.current].path) in self._dated:
            lines.append(_date(path, with_year=True))
        return self.picture(value), "\n".join(lines)

    def chosen(self, entry: Entry, value: G) -> None:
        self._go_on(value)

    def deletion(self, entry: Entry) -> tuple[str, list[Path]]:
        if not entry.path.is_relative_to(self.desk.home.root):
            raise Refused(f"{entry.path.name} comes with the game, and stays.")
        what = self.label(entry)
        if entry.path in self._dated:
            what = f"the game of {_date(entry.path, with_year=True)}"
        text = f"Delete {what} for good?\n({self.remark(entry)[0]})"
        autosave = self.desk.home.path("saves", self._kind.autosave)
        with suppress(Refused):
            data = read_file(autosave, MAX_BYTES, bytes)
            if entry.path in self._dated and holds(entry.path, data):  # or it would come back
                text += f"\n\n{autosave.name} is the same game, and goes too."
                return text, [entry.path, autosave]
        return text, [entry.path]


def offer_to_continue(
    desk: DeskServices,
    kind: type[G],
    go_on: Callable[[G], object],
    other_phases: Sequence[type[Any]] = (),
    others: Answers | None = None,
    scenario_title: Callable[[G], str] = lambda game: "",
) -> None:
    """Offer the autosave, or a later setup or game with a friend. `others` are more answers."""
    path = desk.home.path("saves", kind.autosave)
    signatures = tuple(phase.signature for phase in other_phases)
    for latest in History(desk.home, kind.word).files()[:1]:
        no_autosave = FILE_MARK in latest.name or first_bytes(latest).startswith(signatures)
        if no_autosave and modified(latest) >= modified(path):
            path = latest
    if not modified(path):
        return

    def offer(game: G | Refused) -> None:
        if isinstance(game, Refused):
            desk.report("Autosave", [f"{game}. It will be kept in the history."])
        elif not game.position.result:
            which = ", with a friend," if REMOTE in game.players.values() else ""
            standing = ", ".join(filter(None, (scenario_title(game), game.standing)))
            text = f"Your last game{which} is unfinished:\n{standing}."
            answers = {"Continue": lambda: go_on(game), **(others or {}), "Not now": None}
            ask(desk, "Continue?", text, answers)

    kinds = [kind, *other_phases]
    load_then(desk, "Your last game", lambda progress: load_game(path, kinds, 0, progress), offer)
