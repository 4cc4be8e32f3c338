"""The scenario editor's screen: the field, five steps, and what to do next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from retro.errors import Refused
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.play.scenario import PUZZLE
from retro.play.scenario.reading import SUFFIX
from retro.storage.home import folded
from retro.storage.text import encoding_warnings
from retro.tanks.mapfile import load_map
from retro.tanks.rules.land import REGION_ROWS, Square
from retro.tanks.scenarios.checking import RollCheck, check_roll
from retro.tanks.scenarios.draft import Draft
from retro.tanks.scenarios.library import load_scenario
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.screens.campaign import pictures
from retro.tanks.screens.campaign.flow import open_scenario
from retro.tanks.screens.editor.dialogs import ask_to_save
from retro.tanks.screens.field.drawing import MAP
from retro.tanks.screens.field.water import MovingWater
from retro.tanks.screens.map_screen import MapScreen
from retro.tanks.screens.scenario_editor.board import Board
from retro.tanks.screens.scenario_editor.files import DraftFile, ScenariosToEdit
from retro.tanks.screens.scenario_editor.in_hand import DraftInHand
from retro.tanks.screens.scenario_editor.pages import ArmiesPage, GoalPage, LandPage, Page
from retro.tanks.screens.scenario_editor.rules_window import RulesWindow
from retro.tanks.screens.scenario_editor.story_window import StoryWindow
from retro.tanks.screens.scenario_editor.trial import try_out
from retro.tiles.convert.survey import tile_named
from retro.ui.dialogs import Answers, ask
from retro.ui.dialogs.chooser import warn_of
from retro.ui.looks.dos import DOS
from retro.ui.painting.undo import undo_keys
from retro.ui.scheduler import Job, LatestJob
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, Toggle, Widget

_STEP = Rect(486, 34, 100, 24)
_LEFT, _RIGHT = Rect(486, 378, 73, 23), Rect(561, 378, 73, 23)
_SAVE = _LEFT.moved(0, 48)
_STALE = "The stored moves no longer win. Saving keeps them as a comment."


class ScenarioEditor(MapScreen):
    """Edits one draft. Loading another opens a new editor in its place."""

    is_editor = True
    message_area = Rect(488, 308, 144, 64)
    key_help = (
        ("1 to 5", "land, armies, goal, rules, story"),
        ("Arrows, Tab", "move the focus mark"),
        ("Enter, Delete", "place or mark, remove"),
        ("Q, E", "turn the turret"),
        ("Page keys, wheel", "scroll"),
        ("Ctrl+Z, Ctrl+Y", "undo, redo"),
        ("P, S, Esc", "test play, share, quit"),
    )

    def __init__(self, desk: DeskServices, draft: Draft, path: Path | None = None) -> None:
        super().__init__(desk)
        self.work = work = DraftInHand(draft)
        self._file, self._water = DraftFile(desk, work, path), MovingWater(desk)
        self.board = board = Board(work, self._click, self._drag, self._clear)
        self._land = LandPage(desk, work, board)
        self._armies, self._goal = ArmiesPage(desk, work, board), GoalPage(desk, work, board)
        self._page: Page = self._armies
        self._laid_out: tuple[Page, bool] | None = None
        self._goal_seen = bool(draft.source)
        self._tested: Draft | None = None
        self._solver = LatestJob[RollCheck](desk.scheduler)
        self._solving: Job[RollCheck] | None = None
        self._steps, self._commands = self._step_buttons(), self._command_buttons()
        self.keys |= undo_keys(work.undo, work.redo) | {"u": work.undo}
        self.keys |= {"p": self._test_play, "s": self._share}
        self.keys |= {"q": partial(self._turn, -1), "e": partial(self._turn, 1)}
        self.keys["delete"] = self.keys["backspace"] = lambda: self._clear(self._pointed)
        self.keys["pageup"] = partial(board.scroll, -REGION_ROWS // 2)
        self.keys["pagedown"] = partial(board.scroll, REGION_ROWS // 2)
        self._lay_out()
        scenario = work.checked.scenario
        board.top = pictures.first_row(scenario) if scenario else REGION_ROWS

    def _step_buttons(self) -> list[Widget]:
        desk, work = self.desk, self.work
        steps: list[tuple[str, Page | Callable[[], object], str]] = [
            ("Land", self._land, "Choose or paint the three regions"),
            ("Armies", self._armies, "Place both armies, and turn their turrets"),
            ("Goal", self._goal, "What wins: squares, turns, or a puzzle's roll"),
            ("Rules", lambda: desk.push(RulesWindow(desk, work)), "Reserves, dice, enemy, medals"),
            ("Story", lambda: desk.push(StoryWindow(desk, work)), "The title and the briefing"),
        ]
        buttons: list[Widget] = []
        for number, (name, step, tip) in enumerate(steps, 1):
            go = partial(self._turn_to, step) if isinstance(step, Page) else step
            rect, self.keys[str(number)] = _STEP.moved(0, 25 * (number - 1)), go
            buttons.append(Toggle(rect, f"{number} {name}", go, tip, partial(self._is_at, step)))
        return buttons

    def _command_buttons(self) -> list[Widget]:
        wide = _LEFT._replace(width=148).moved(0, 24)
        return [
            Button(_LEFT, "Undo", self.work.undo, "Take back the last change"),
            Button(_RIGHT, "Redo", self.work.redo, "Make it again"),
            Button(wide, "Test play", self._test_play, "Play it now, and come back here"),
            Button(_SAVE, "Save", self.save, self._save_tip),
            Button(_RIGHT.moved(0, 48), "Share", self._share, "Pack it in one file for a friend"),
            Button(_LEFT.moved(0, 72), "Load", self.load, "Edit another scenario"),
            Button(_RIGHT.moved(0, 72), "Quit", self.back, "Leave the scenario editor"),
        ]

    def _save_tip(self) -> str:
        return "Save under a name" if self.desk.settings.registered else "Register, free, to save"

    def _is_at(self, step: object) -> bool:
        return step is self._page

    def _turn_to(self, page: Page) -> None:
        self._page = page
        self._goal_seen |= page is self._goal
        self._lay_out()

    def _lay_out(self) -> None:
        """A page's controls depend on the kind of scenario, which Undo can change too."""
        if (wanted := (self._page, self.work.now.kind == PUZZLE)) != self._laid_out:
            self._laid_out, board, focused = wanted, self.board, self.focused
            page = self._page.widgets()
            self.widgets = [board, *self._steps, *page, *self._commands, board.overview]
            if focused:
                self.focus_on(focused)

    def _click(self, square: Square) -> None:
        self._page.click(square)

    def _drag(self, square: Square) -> None:
        self._page.drag(square)

    def _clear(self, square: Square) -> None:
        self._page.clear(square)

    @property
    def _pointed(self) -> Square:
        """The square with the keyboard's mark, which the last click has too."""
        return self.board.square(self.board.cursor)

    def _turn(self, eighths: int) -> None:
        self.work.change(self.work.now.turned(self._pointed, eighths))

    def wheel(self, down: int) -> None:
        self.board.scroll(2 * down)

    def resume(self) -> None:
        self.root = False

    def _stop_solving(self) -> None:
        if self._solving and not self._solving.ended:
            self._solving.cancel()

    def _play(self, begin: Callable[[DeskServices, Scenario], object], scenario: Scenario) -> None:
        self._stop_solving()
        self.root = True  # until `resume`, so that every way out of the battle leads here
        begin(self.desk, scenario)

    def _test_play(self) -> None:
        self._play(try_out, replace(self.work.scenario(), name="Test play"))
        self._tested = self.work.now

    def save(self) -> None:
        self._file.save(self._offer_next)

    def _offer_next(self) -> None:
        path = self._file.path
        assert path, "it has just been saved"
        text = f"Saved as {path.name}.\n\nIt waits on the main menu, under Your scenarios."
        answers: Answers = {
            "Play it": lambda: self._play(open_scenario, load_scenario(path)),
            "Share it": self._share,
            "Go on editing": None,
        }
        ask(self.desk, "Saved", text, answers)

    def _share(self) -> None:
        if self._file.is_saved and self._file.path:
            self.desk.openers.share(self.desk, self._file.path)
        else:
            self._file.save(self._share)

    def load(self) -> None:
        self.desk.push(ScenariosToEdit(self.desk, self._edit))

    def _edit(self, path: Path, scenario: Scenario) -> None:
        other = ScenarioEditor(self.desk, Draft.of_scenario(scenario), path)
        self.before_leaving(partial(self.desk.replace, other))

    def dropped(self, paths: Sequence[Path], at: Point | None) -> bool:
        """A scenario is opened, and a map that lands on the squares becomes that region."""
        if len(paths) != 1 or tile_named(paths[0].name):
            return False
        try:
            if folded(paths[0].suffix) == SUFFIX:
                self._edit(paths[0], scenario := load_scenario(paths[0]))
                warn_of(self.desk, paths[0], encoding_warnings(scenario.source))
            elif at and MAP.holds(at):
                row = self.board.square(self.board.cell_at(at))[1]
                self._land.lay(row // REGION_ROWS, region := load_map(paths[0]))
                self.desk.say("Here is that map. Undo brings yours back.")
                warn_of(self.desk, paths[0], region.warnings)
            else:
                return False
        except Refused:
            return False
        return True

    def back(self) -> None:
        self.before_leaving(self.desk.pop)

    @property
    def has_unsaved_work(self) -> bool:
        return self.work.unsaved

    def before_leaving(self, leave: Callable[[], object]) -> None:
        def go() -> None:
            self._stop_solving()
            leave()

        if self.work.unsaved:
            ask_to_save(self.desk, "scenario", self._file.save, go)
        else:
            go()

    def status(self) -> list[tuple[str, Ink]]:
        """A mistake, or else what the solver says and the step that is due."""
        checked = self.work.checked
        if not checked.scenario:
            return [(checked.mistake, Ink.ORANGE)]
        then = (_STALE, Ink.AMBER) if checked.stale_moves else (self._next_step(), Ink.LIGHT)
        if checked.scenario.kind == PUZZLE:
            return [self._solver_words(), then]
        self._stop_solving()
        return [("It can be played.", Ink.LIME), then]

    def _solver_words(self) -> tuple[str, Ink]:
        question = self.work.now.opening, self.work.now.roll
        self._solving = self._solver.job(question, check_roll(*question))
        if not self._solving.ended:
            return "The computer is trying it...", Ink.STEEL
        sound, words = self._solving.result
        return words, Ink.LIME if sound else Ink.AMBER

    def _next_step(self) -> str:
        draft = self.work.now
        if self._file.path and not self.work.unsaved:
            return "Share packs it for a friend."
        if not self._goal_seen:
            return "Set out the armies.\nNext: 3 Goal."
        if not draft.texts.get("title" if draft.kind == PUZZLE else "briefing"):
            return "Next: 5 Story."
        return "Next: Save." if draft == self._tested else "Next: Test play, or Save."

    @property
    def heading(self) -> str:
        draft, path = self.work.now, self._file.path
        name = draft.texts.get("title") or (path.stem if path else f"New {draft.kind}")
        star = "*" if self.work.unsaved else ""
        return NARROW.shortened(name, self.message_area.width - 14) + star

    def paint(self, frame: Framebuffer) -> None:
        self._lay_out()
        self.board.paint_field(frame, self.tiles)
        self.paint_panel(frame, "Scenario")
        self.board.paint_overview(frame, self.tiles)
        self._page.paint(frame)
        DOS.well(frame, well := self.message_area)
        y = well.y + 2
        for text, colour in ((self.heading, Ink.WHITE), *self.status()):
            room = Rect(well.x + 3, y, well.width - 5, well.bottom - y)
            y = frame.paragraph(NARROW, room, text, colour)

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        step = self._steps[[self._land, self._armies, self._goal].index(self._page)].rect
        frame.text(DOS.font, (step.x + 5, step.y + 5), "\u25ba", Ink.RED)
        if not self.desk.settings.registered:
            for x in (_SAVE.x, _RIGHT.x):  # Share has to save first
                frame.blit_centred(pictures.pin(pictures.PADLOCK), (x + 9, _SAVE.centre[1]))
        self._water.paint(frame)
