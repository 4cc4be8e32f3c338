"""What both games' lessons and puzzles show alike: their list, their ticks and their ways on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from retro.errors import Refused
from retro.play.game import AnyGame
from retro.play.hall.database import Fame
from retro.play.hall.honours import Award
from retro.play.scenario import MEDALS, PUZZLE
from retro.play.scenario.reading import MAX_BYTES
from retro.play.screens.game_screen import GameScreen
from retro.play.screens.hall_screen import show_any_fame
from retro.storage.files import read_file
from retro.storage.home import Entry
from retro.storage.text import encoding_warnings
from retro.ui.dialogs import ask, tell
from retro.ui.dialogs.chooser import Chooser, T
from retro.ui.dialogs.loading import load_then
from retro.ui.looks.look import Look
from retro.ui.screen import DeskServices, Screen
from retro.work import Work

TICK, FAINT_TICK = 4, 5
"""The frames of PINS.GIF that follow no medal, bronze, silver and gold."""
GREY_TICK = "a grey tick, which does not count as solved"


class Exits(NamedTuple):
    """Where a scenario can lead: to itself again, to the next one, and to its list."""

    again: Callable[[], object]
    onward: Callable[[], object] | None
    leave: Callable[[], object]
    list_name: str


def ignore_space(screen: Screen) -> None:
    """Space ends turns, and one too many must not press a button of the ending."""
    screen.keys["space"] = lambda: None


def award_words(kind: str, award: Award) -> str:
    if kind == PUZZLE:
        return "solution seen" if award.helped else "solved"
    marked = ", taken back" if award.helped else ""
    return MEDALS[award.medal].lower() + marked


def solved_words(fame: Fame, names: list[str]) -> str:
    solved = sum(not award.helped for award in map(fame.best, names) if award)
    return f"{solved} of {len(names)} puzzles solved"


class ScenarioList(Chooser[T]):
    """A list of .SCN files that knows what each has earned."""

    def __init__(
        self,
        desk: DeskServices,
        look: Look,
        title: str,
        kind: type[AnyGame],
        play: Callable[[T], object],
    ) -> None:
        super().__init__(desk, look, title)
        self._play = play
        show_any_fame(desk, kind, self._take_fame)

    def _take_fame(self, fame: Fame) -> None:
        self.fame = fame

    def chosen(self, entry: Entry, value: T) -> None:
        self._play(value)

    def warnings_on(self, entry: Entry, value: T) -> Sequence[str]:
        return read_file(entry.path, MAX_BYTES, encoding_warnings)


def find_solution(screen: GameScreen[Any], search: Work[T], show: Callable[[T], object]) -> None:
    """Hand a puzzle's solution to `show`, once the game has been marked for it."""

    def found(solution: T | Refused) -> None:
        if isinstance(solution, Refused):
            tell(screen.desk, "No solution", f"The computer {solution}.")
        else:
            screen.game.marks = replace(screen.game.marks, solution_seen=True)
            show(solution)

    load_then(screen.desk, "Solving", search, found)


class PuzzleWays(NamedTuple):
    """What a puzzle's screen can do when the player is stuck, or has finished."""

    screen: GameScreen[Any]
    exits: Exits
    try_again: Callable[[], object]
    solve: Callable[[], object]

    def give_hint(self, hint: str) -> None:
        text = f"{hint or 'This puzzle has no hint.'}\n\nSeeing the solution gives {GREY_TICK}."
        ask(self.screen.desk, "Hint", text, {"Thank you": None, "Show the solution": self.solve})

    def tell_failure(self, why: str) -> None:
        text = f"{why}\n\nSeeing the solution gives {GREY_TICK}."
        self._end("Not solved", text, {"Try again": self.try_again, "Solution": self.solve})

    def tell_success(self, praise: str, only_watched: bool) -> None:
        screen, exits = self.screen, self.exits
        tick = f"This try earns {GREY_TICK}. For a full one, begin it afresh from the list."
        if not screen.game.marks.solution_seen:
            title, text = "Solved!", praise
        elif only_watched:
            title, text = "The solution", f"That is how it is done.\n\n{tick}"
        else:
            title, text = "Solved, with help", f"You had seen the solution.\n\n{tick}"
        if screen.counted is False:
            text += "\n\nThe hall of fame cannot be used now, so the tick comes later."
        if not only_watched:
            screen.desk.sound.effect("MEDAL")
        onward = (
            {"Next puzzle": partial(screen.before_leaving, exits.onward)} if exits.onward else {}
        )
        self._end(title, text, {**onward, "Try again": self.try_again})

    def _end(self, title: str, text: str, answers: dict[str, Callable[[], object]]) -> None:
        desk, leave = self.screen.desk, partial(self.screen.before_leaving, self.exits.leave)
        ask(desk, title, text, {**answers, self.exits.list_name: leave})
        ignore_space(desk.top)
