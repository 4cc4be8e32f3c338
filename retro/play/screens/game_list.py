"""Going on with an old game: the list of saves, records and history, and the offer to continue."""

import time
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from retro.errors import Refused
from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.play.attempts import is_practice
from retro.play.game import HUMAN, REMOTE, AnyGame, G
from retro.play.rng import fresh_seed
from retro.play.savefile import MAX_BYTES, SUFFIXES, is_for_another_game, is_shipped, loading_game
from retro.storage.files import alike, delete_file, first_bytes, modified
from retro.storage.history import FOLDER, FRIEND_MARK, History
from retro.storage.home import Entry
from retro.ui.dialogs import Answers, ask
from retro.ui.dialogs.chooser import Chooser, T
from retro.ui.dialogs.loading import load_then
from retro.ui.looks.look import Look
from retro.ui.screen import DeskServices
from retro.ui.widgets import Toggle
from retro.work import Work, finish


class DeletingList(Chooser[T]):
    """Deletes a game, after a question, by its Delete button, the Delete key or a right click."""

    key_help = (*Chooser.key_help, ("Delete", "delete a game of your own"))

    def __init__(self, desk: DeskServices, look: Look, title: str) -> None:
        super().__init__(desk, look, title)
        cancel = self.widgets[-1].rect
        # The mark follows the pointer on its way to a button, so the button is clicked first.
        self._deleting = False
        tip = "Click this, and then the game to delete"
        place = Rect(cancel.x - 86, cancel.y, 78, cancel.height)
        delete = Toggle(place, "Delete", self._switch_deleting, tip, lambda: self._deleting)
        self.widgets.insert(-1, delete)
        self.keys["delete"] = self._delete_current

    @abstractmethod
    def deletion(self, entry: Entry) -> tuple[str, list[Path]]:
        """The question to ask, and the files that would go."""

    def _switch_deleting(self) -> None:
        self._deleting = not self._deleting
        if self._deleting:
            self.focus_on(self.rows)
            self.desk.say("Now click the game to delete.", lasting=True)

    def pick(self, entry: Entry) -> None:
        deleting, self._deleting = self._deleting, False
        if deleting:
            self.right_click(entry)
        else:
            super().pick(entry)

    def _delete_current(self) -> None:
        if self.entries:
            self.right_click(self.entries[self.rows.current])

    def right_click(self, entry: Entry) -> None:
        question, paths = self.deletion(entry)

        def delete() -> None:
            for path in paths:
                delete_file(path)

        ask(self.desk, "Delete?", question, {"Delete it": delete, "Keep it": None}, focus_last=True)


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


def _attempt_standing(game: AnyGame) -> str:
    """A scenario that ends without a win has often been won by nobody."""
    if not game.position.result:
        return game.brief_standing
    return "won" if game.is_settled else "not won"


class GameList(DeletingList[G]):
    """Load old game: the player's named games, the history from its latest, then the samples.

    A game that is in several files has one row.
    """

    list_width = 304
    other_phases: Sequence[type[Any]] = ()
    """The classes of whatever comes before the game itself, such as a battle's setup."""

    def __init__(self, desk: DeskServices, look: Look, kind: type[G]) -> None:
        super().__init__(desk, look, "Load old game")
        self._kind = kind
        self._history = History(desk.home, kind.word)
        self._dated: set[Path] = set()
        self._copies: dict[Path, list[Path]] = {}
        """For a row, the files that hold the very same game and so are not listed."""
        self._practice_row = Entry(desk.home.path(FOLDER))
        """Stands for all attempts at lessons and puzzles. A click lists them under it."""
        self._practice: list[Entry] = []
        self._practice_shown = False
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
        practice = {path for path in history if is_practice(path, self._kind)}
        autosave = [entry for entry in named if entry.path.name.upper() == self._kind.autosave]
        samples = [entry for entry in named if is_shipped(entry.path, self._kind)]
        own = [entry for entry in named if entry not in (*autosave, *samples)]
        own += [*map(Entry, history), *autosave]
        self._copies = self._find_copies([*(e for e in samples if not self.locked(e)), *own])
        hidden = {path for copies in self._copies.values() for path in copies}
        own = [entry for entry in own if entry.path not in hidden]
        self._practice = [entry for entry in own if entry.path in practice]
        games = [*(entry for entry in own if entry.path not in practice), *samples]
        if not self._practice:
            return games
        return [*games, self._practice_row, *(self._practice if self._practice_shown else ())]

    def _find_copies(self, entries: list[Entry]) -> dict[Path, list[Path]]:
        """The first of like files stands for the rest, but a name that was given keeps its row."""
        copies: dict[Path, list[Path]] = {}
        for first, *rest in alike((entry.path for entry in entries), MAX_BYTES):
            copies[first] = [path for path in rest if self._is_automatic(path)]
        return copies

    def _is_automatic(self, path: Path) -> bool:
        """Whether the game wrote the file unasked. A friend's game goes on only from its own."""
        if path in self._dated:
            return FRIEND_MARK not in path.name
        return path.name.upper() == self._kind.autosave

    def resume(self) -> None:
        opening = not self.entries
        super().resume()
        if opening and self.entries:
            dates = [self._played_at(entry) for entry in self.entries]
            self.rows.go_to(dates.index(max(dates)))

    def _played_at(self, entry: Entry) -> float:
        if entry == self._practice_row or is_shipped(entry.path, self._kind):
            return 0
        return max(map(modified, (entry.path, *self._copies.get(entry.path, ()))))

    def is_slow(self, entry: Entry) -> bool:
        return entry == self._practice_row or super().is_slow(entry)  # the row is never read

    def remark(self, entry: Entry) -> tuple[str, bool]:
        if entry == self._practice_row:
            return f"{'hide' if self._practice_shown else 'show'} {len(self._practice)}", False
        return super().remark(entry)

    def pick(self, entry: Entry) -> None:
        if self._deleting or entry != self._practice_row:
            super().pick(entry)
            return
        self._practice_shown = not self._practice_shown
        self.resume()
        if self._practice_shown:
            self.rows.scroll(self.rows.current - self.rows.first)

    def read(self, path: Path) -> G:
        return finish(self.reading(path))

    def reading(self, path: Path) -> Work[G]:
        seed = fresh_seed() if self.desk.seed is None else self.desk.seed
        game: G = yield from loading_game(path, [self._kind, *self.other_phases], seed)
        if game.from_record and self.level:
            game.set_level(self.level)
        return game

    @abstractmethod
    def picture(self, game: G) -> Sprite: ...

    def label(self, entry: Entry) -> str:
        if entry == self._practice_row:
            return "Lessons and puzzles"
        return _date(entry.path) if entry.path in self._dated else super().label(entry)

    def remark_on(self, entry: Entry, value: G) -> str:
        if title := value.scenario_title:
            return f"{title}, {_attempt_standing(value)}"
        if entry.path in self._dated:
            return f"{_sides(value)}, {value.brief_standing}"
        autosave = self._kind.autosave  # release 1.0 kept the one that it displaced beside it
        kept = {autosave: "your last game", autosave.replace("AUTO", "PREV"): "the one before"}
        return kept.get(entry.path.name.upper(), value.standing)

    def preview(self, value: G) -> tuple[Sprite, str]:
        who = {HUMAN: "a person", REMOTE: "a friend"}
        marked = ", with moves taken back" if value.taken_back else ""
        lines = [value.standing.capitalize() + marked]
        if not value.scenario_title:  # its enemy may be no level, though the save names one
            players = value.players.items()
            lines += [f"{side}: {who.get(p, f'computer, {p}')}" for side, p in players]
        elif value.position.result:
            lines = [_attempt_standing(value).capitalize()]
        if (path := self.entries[self.rows.current].path) in self._dated:
            lines.append(_date(path, with_year=True))
        return self.picture(value), "\n".join(lines)

    def chosen(self, entry: Entry, value: G) -> None:
        self.desk.open_game(value)

    def deletion(self, entry: Entry) -> tuple[str, list[Path]]:
        if entry == self._practice_row:
            raise Refused("Click this row to see its games, and delete them one by one.")
        if is_shipped(entry.path, self._kind) or not entry.path.is_relative_to(self.desk.home.root):
            raise Refused(f"{entry.path.name} comes with the game, and stays.")
        path, copies = entry.path, self._copies.get(entry.path, [])
        what = f"the game of {_date(path, with_year=True)}" if path in self._dated else None
        if copies and not what:
            text = f"Delete the name {self.label(entry)}?\nThe game itself stays in the list."
            return text, [path]
        text = f"Delete {what or self.label(entry)} for good?\n({self.remark(entry)[0]})"
        for autosave in {*copies} - self._dated:  # or the game would come back
            text += f"\n\n{autosave.name} is the same game, and goes too."
        return text, [path, *copies]


def offer_to_continue(
    desk: DeskServices,
    kind: type[G],
    other_phases: Sequence[type[Any]] = (),
    others: Answers | None = None,
) -> None:
    """Offer the autosave, or a later setup or game with a friend. `others` are more answers."""
    path = desk.home.path("saves", kind.autosave)
    signatures = tuple(phase.signature for phase in other_phases)
    for latest in History(desk.home, kind.word).files()[:1]:
        no_autosave = FRIEND_MARK in latest.name or first_bytes(latest).startswith(signatures)
        if no_autosave and modified(latest) >= modified(path):
            path = latest
    if not modified(path):
        return

    def offer(game: G | Refused) -> None:
        if isinstance(game, Refused):
            desk.report("Autosave", [f"{game}. It will be kept in the history."])
        elif not game.position.result:
            which = ", with a friend," if REMOTE in game.players.values() else ""
            standing = ", ".join(filter(None, (game.scenario_title, game.standing)))
            text = f"Your last game{which} is unfinished:\n{standing}."
            answers = {"Continue": lambda: desk.open_game(game), **(others or {}), "Not now": None}
            ask(desk, "Continue?", text, answers)

    load_then(desk, "Your last game", loading_game(path, [kind, *other_phases]), offer)
