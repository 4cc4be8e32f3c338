"""The lists of lessons and of puzzles, their honours in the hall, and the ways between them."""

from functools import partial
from pathlib import Path

from retro.bluered.game import BlueRed
from retro.bluered.scenarios import words
from retro.bluered.scenarios.library import load_scenario, shipped_of
from retro.bluered.scenarios.scenario import Scenario
from retro.bluered.screens.board import draw_board
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.play.hall.honours import Award
from retro.play.rng import next_seed
from retro.play.scenario import LESSON, MISSION, PUZZLE
from retro.play.scenario.library import own_files
from retro.play.screens.hall_screen import HallScreen
from retro.play.screens.scenarios import (
    FAINT_TICK,
    TICK,
    Exits,
    ScenarioList,
    award_words,
    solved_words,
)
from retro.storage.home import Entry
from retro.ui.looks.windows import WINDOWS
from retro.ui.pictures import high_colour_picture
from retro.ui.screen import DeskServices, leave_screens

_LIST_NAMES = {LESSON: "Lessons", PUZZLE: "Puzzles"}


def pin(kind: str, award: Award | None) -> Sprite:
    pins = high_colour_picture("PINS", True).frames(7)
    if award and kind == PUZZLE:
        return pins[FAINT_TICK if award.helped else TICK]
    return pins[award.medal if award else 0]


def begin(desk: DeskServices, scenario: Scenario) -> None:
    leave_screens(
        desk.stack, lambda: desk.open_game(BlueRed.of_scenario(scenario, next_seed(desk)))
    )


def open_hall(desk: DeskServices) -> None:
    desk.push(BoardHall(desk))


def open_list(desk: DeskServices, kind: str) -> None:
    desk.push(BoardScenarios(desk, kind))


def exits_of(desk: DeskServices, scenario: Scenario) -> Exits:
    kind = PUZZLE if scenario.kind == PUZZLE else LESSON
    later = [path for path in shipped_of(kind) if scenario.shipped and path.stem > scenario.name]
    onward = (lambda: begin(desk, load_scenario(later[0]))) if later else None
    leave = partial(open_list, desk, kind)
    return Exits(partial(begin, desk, scenario), onward, leave, _LIST_NAMES[kind])


class BoardScenarios(ScenarioList[Scenario]):
    """The shipped lessons or puzzles, and then the player's own. Missions count as lessons."""

    def __init__(self, desk: DeskServices, kind: str) -> None:
        super().__init__(desk, WINDOWS, _LIST_NAMES[kind], BlueRed, partial(begin, desk))
        # Closer than in other lists, so that every shipped puzzle is in sight.
        self.rows.row_height -= 1
        self.rows.page = self.rows.rect.height // self.rows.row_height
        self._kinds = (PUZZLE,) if kind == PUZZLE else (LESSON, MISSION)
        self._shipped = {path: load_scenario(path) for path in shipped_of(kind)}
        self._numbers = {path: number for number, path in enumerate(self._shipped, 1)}

    def resume(self) -> None:
        first_time = not self.entries
        super().resume()
        if first_time:
            names = enumerate(scenario.name for scenario in self._shipped.values())
            self.rows.go_to(next((number for number, name in names if not self.fame.best(name)), 0))

    def find(self) -> list[Entry]:
        own = own_files(self.desk.home, BlueRed.word, self._kinds)
        return [Entry(path) for path in dict.fromkeys([*self._shipped, *own])]

    def read(self, path: Path) -> Scenario:
        return load_scenario(path)

    def prefix(self, entry: Entry) -> str:
        return f"{self._numbers[entry.path]}.  " if entry.path in self._numbers else ""

    def label(self, entry: Entry) -> str:
        scenario = self._shipped.get(entry.path)
        return scenario.title if scenario else super().label(entry)

    def remark_on(self, entry: Entry, value: Scenario) -> str:
        award = self.fame.best(value.name, value.shipped)
        earned = award_words(value.kind, award) if award else ""
        stars = "*" * value.grade if value.kind == PUZZLE else ""
        return f"{earned}   {stars}".strip()

    def preview(self, value: Scenario) -> tuple[Sprite, str]:
        picture = draw_board(self.tiles, value.opening.pieces).shrunk((312, 312))
        lines = [value.title, words.goal_words(value)]
        if value.kind == PUZZLE:
            lines.append(f"Grade {value.grade} of 5.")
        if value.kind == PUZZLE and value.shipped:
            names = [scenario.name for scenario in self._shipped.values()]
            lines.append(f"{solved_words(self.fame, names)}.")
        return picture, "\n".join(lines)


class BoardHall(HallScreen):
    """BLUE vs RED's hall of fame, with the lessons' medals and the puzzles' ticks."""

    shelf_height = 54

    def __init__(self, desk: DeskServices) -> None:
        super().__init__(desk, WINDOWS, BlueRed)
        self._names = {kind: [path.stem for path in shipped_of(kind)] for kind in _LIST_NAMES}

    def paint_shelf(self, frame: Framebuffer, rect: Rect) -> None:
        shelves = {
            LESSON: (rect._replace(width=84), "Lessons"),
            PUZZLE: (
                rect._replace(x=rect.x + 96, width=rect.width - 96),
                solved_words(self.fame, self._names[PUZZLE]),
            ),
        }
        for kind, (shelf, heading) in shelves.items():
            self.headed_well(frame, shelf, heading)
            names = self._names[kind]
            for number, name in enumerate(names):
                x = shelf.x + shelf.width * (2 * number + 1) // (2 * len(names))
                frame.blit_centred(pin(kind, self.fame.best(name)), (x, shelf.centre[1]))
