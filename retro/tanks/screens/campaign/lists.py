"""The list of puzzles, the list of the player's own scenarios, and the honours in the hall."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.hall.database import Fame
from retro.play.scenario import KINDS
from retro.play.scenario.library import own_files
from retro.play.scenario.reading import SUFFIX
from retro.play.screens.hall_screen import HallScreen, show_any_fame
from retro.play.screens.scenarios import FAINT_TICK, TICK, ScenarioList, award_words, solved_words
from retro.storage.home import Entry
from retro.tanks.game import Battle
from retro.tanks.rules.land import REGION_ROWS
from retro.tanks.scenarios import words
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.library import load_scenario, shipped_puzzles
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.screens.campaign import pictures
from retro.tanks.screens.campaign.war_map import Choice, ChoiceScreen
from retro.tiles.active import Tiles
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS
from retro.ui.looks.look import State
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button

_ABOUT = Rect(346, 332, 280, 98)


def _opening_view(tiles: Tiles, scenario: Scenario) -> Sprite:
    top = pictures.first_row(scenario)
    return pictures.field_picture(tiles, scenario, 14, range(top, top + REGION_ROWS))


def _tick(fame: Fame, name: str) -> Sprite | None:
    award = fame.best(name)
    return award and pictures.pin(FAINT_TICK if award.helped else TICK)


class PuzzleList(ChoiceScreen):
    """A row of puzzles for each grade, with a tick on those that are solved."""

    key_help = (("Arrows, Tab", "choose a puzzle"), ("Enter, Esc", "play, back"))

    def __init__(self, desk: DeskServices, play: Callable[[Scenario], object]) -> None:
        super().__init__(desk)
        self.puzzles = [load_scenario(path) for path in shipped_puzzles()]
        self._preview = IdentityCache[Sprite]()
        for number, puzzle in enumerate(self.puzzles):
            column = sum(other.grade == puzzle.grade for other in self.puzzles[:number])
            rect = Rect(14 + 46 * column, 62 + 80 * (puzzle.grade - 1), 42, 46)
            self.widgets.append(
                Choice(rect, puzzle.name, partial(play, puzzle), partial(self._show, number))
            )
        self.widgets.append(Button(Rect(526, 442, 100, 26), "Back", self.back))
        show_any_fame(desk, Battle, self._take_fame)

    def _take_fame(self, fame: Fame) -> None:
        self._fame = fame
        unsolved = (n for n, puzzle in enumerate(self.puzzles) if not fame.best(puzzle.name))
        self._show(next(unsolved, 0))

    def _show(self, number: int) -> None:
        self.current = self.focus = number
        self.desk.changed = True

    def paint(self, frame: Framebuffer) -> None:
        DOS.window(frame, frame.rect, "Puzzles: win with this roll")
        for row, grade in enumerate(words.GRADES):
            y = 42 + 80 * row
            frame.text(FONT, (14, y), grade, Ink.AMBER, shadow=Ink.BLACK)
            frame.text(FONT, (332, y), "*" * (row + 1), Ink.YELLOW, "right", Ink.BLACK)
        for number, (puzzle, widget) in enumerate(zip(self.puzzles, self.widgets, strict=False)):
            (x, y), current = widget.rect.centre, number == self.current
            DOS.button(frame, widget.rect, "", State(hovered=current, focused=current))
            frame.text(FONT, (x, y - 18), str(number + 1), Ink.BLACK, "centre")
            if tick := _tick(self._fame, puzzle.name):
                frame.blit_centred(tick, (x, y + 9))
        frame.text(FONT, (14, 447), _solved_words(self._fame), Ink.WHITE, shadow=Ink.BLACK)
        puzzle, tiles = self.puzzles[self.current], self.tiles
        view = self._preview.get(lambda: _opening_view(tiles, puzzle), tiles, puzzle)
        DOS.framed(frame, view, (346, 42))
        DOS.well(frame, _ABOUT)
        frame.text(FONT, (_ABOUT.x + 8, _ABOUT.y + 6), puzzle.title, Ink.YELLOW)
        about = f"{words.goal_words(puzzle)}\nIt takes every point."
        frame.paragraph(FONT, _ABOUT.inset(8).moved(0, 20), about, Ink.WHITE)
        note = "A grey tick: the solution was shown."
        frame.text(NARROW, (_ABOUT.x + 8, _ABOUT.bottom - 16), note, Ink.STEEL)


def _solved_words(fame: Fame) -> str:
    return solved_words(fame, [path.stem for path in shipped_puzzles()])


class OwnScenarios(ScenarioList[Scenario]):
    """The .SCN files in the player's folder."""

    def __init__(self, desk: DeskServices, play: Callable[[Scenario], object]) -> None:
        super().__init__(desk, DOS, f"Your scenarios ({SUFFIX})", Battle, play)

    def find(self) -> list[Entry]:
        return [Entry(path) for path in own_files(self.desk.home, Battle.word, KINDS)]

    def read(self, path: Path) -> Scenario:
        return load_scenario(path)

    def remark_on(self, entry: Entry, value: Scenario) -> str:
        award = self.fame.best(value.name, shipped=False)
        return f"{value.kind}, {award_words(value.kind, award)}" if award else value.kind

    def preview(self, value: Scenario) -> tuple[Sprite, str]:
        return _opening_view(self.tiles, value), f"{value.title}\n{words.goal_words(value)}"


class BattleHall(HallScreen):
    """Tank Regime's hall of fame, with the campaign's medals and the puzzles."""

    shelf_height = 160

    def __init__(self, desk: DeskServices) -> None:
        super().__init__(desk, DOS, Battle)
        self._puzzles = [path.stem for path in shipped_puzzles()]

    def take_fame(self, fame: Fame) -> None:
        super().take_fame(fame)
        self._solved = _solved_words(fame)

    def paint_shelf(self, frame: Framebuffer, rect: Rect) -> None:
        case = rect._replace(height=76)
        self.headed_well(frame, case, "Campaign medals")
        frame.shade(case, Ink.MAROON)
        frame.text(NARROW, (case.right, case.y - 15), "* with moves taken back", Ink.LIGHT, "right")
        for number, stage in enumerate(STAGES):
            place = Rect(case.x + 4 + 50 * number, case.y + 2, 50, 60)
            pictures.paint_award(frame, place, self.fame.best(stage.name))
            at = place.centre[0], place.bottom + 1
            frame.text(NARROW, at, stage.label, Ink.CREAM, "centre", Ink.BLACK)
        row = Rect(rect.x, case.bottom + 28, rect.width, 26)
        self.headed_well(frame, row, self._solved)
        for number, name in enumerate(self._puzzles):
            x = row.x + 14 + (row.width - 28) * number // (len(self._puzzles) - 1)
            frame.blit_centred(_tick(self.fame, name) or pictures.pin(0), (x, row.centre[1]))
