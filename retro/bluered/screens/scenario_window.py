"""The main window for a lesson, a mission or a puzzle."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from retro.bluered.advice.words import verdict
from retro.bluered.game import BlueRed
from retro.bluered.rules import Action, Conquest, Position, has_ended
from retro.bluered.scenarios import prompts, words
from retro.bluered.scenarios.best_play import puzzle_solution
from retro.bluered.scenarios.scenario import IDLE, Scenario
from retro.bluered.screens import panel
from retro.bluered.screens.board import BOARD, square_rect
from retro.bluered.screens.main_window import BoardWindow
from retro.bluered.screens.school.card import card_place, dialog_place, paint_card, pointing_frame
from retro.bluered.screens.school.lists import exits_of
from retro.errors import Refused
from retro.machine.fonts import WINDOWS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.play.scenario import PUZZLE
from retro.play.scenario.prompts import Prompt
from retro.play.screens.scenarios import PuzzleWays, find_solution, ignore_space
from retro.ui.dialogs import ask, tell
from retro.ui.dialogs.dialog import Answer
from retro.ui.identity_cache import IdentityCache
from retro.ui.screen import DeskServices, Script
from retro.ui.widgets import Button

_PAUSE_IN_SOLUTION = 0.9
_MOST_LINES_ASIDE = 10


def scenario_window(desk: DeskServices, game: BlueRed) -> "ScenarioWindow":
    scenario = game.read_referee()
    return (PuzzleWindow if scenario.kind == PUZZLE else ScenarioWindow)(desk, game, scenario)


class ScenarioWindow(BoardWindow):
    """A game with a goal, and perhaps a lesson's prompts. Start again takes the level's place."""

    key_help = (*BoardWindow.key_help, ("G, Y", "the goal, start again"))

    def __init__(self, desk: DeskServices, game: BlueRed, scenario: Scenario) -> None:
        super().__init__(desk, game)
        self.scenario, self.exits = scenario, exits_of(desk, scenario)
        self.step = Prompt(words.goal_words(scenario), (), scenario.goal.squares)
        """What the card says and points at. It stays while the enemy moves."""
        self._due = IdentityCache[Prompt]()
        goal, again = panel.LEVEL._replace(width=70), panel.LEVEL.moved(73, 0)._replace(width=100)
        at = self.widgets.index(self.display.level_button)
        self.widgets[at : at + 1] = [
            Button(goal, "Goal", self.show_briefing, "What you have to do"),
            Button(again, "Start again", self.start_again, "Back to the first turn"),
        ]
        self.keys |= {"g": self.show_briefing, "y": self.start_again}
        self._controls = {
            **{order.rank.word: order.rect for order in self.display.orders},
            "pass": panel.PASS,
            "scores": panel.SCORES.inset(-2),
            "gap": Rect(panel.GAP.x, panel.GAP.y - 17, panel.GAP.width, 28).inset(-3),
            "again": again,
            prompts.DANGER: panel.STATUS.inset(-2),
        }
        self.display.status = self._status

    @property
    def advises(self) -> bool:
        """In a puzzle, advice would be the answer. An idle enemy threatens only as an example."""
        scenario, example = self.scenario, prompts.DANGER in self.step.points_at
        return scenario.kind != PUZZLE and (scenario.enemy_level != IDLE or example)

    @property
    def _task(self) -> str:
        return f"{words.goal_words(self.scenario)} {words.terms_words(self.scenario)}"

    def _status(self) -> str:
        if not self.game.length:
            return "" if self.scenario.prompts else self._task
        if self.shown.result == self.scenario.enemy and not has_ended(self.shown):
            return self._why_it_ended()
        return self.display.news()

    def open(self) -> None:
        super().open()
        if not self.game.length and self.scenario.kind != PUZZLE:
            self.show_briefing()

    def _aside(self, open_dialog: Callable[[], object]) -> None:
        """Where it hides the least of what it talks of."""
        self.dialog_area = dialog_place(self.scenario.goal.squares, self.shown.pieces)
        open_dialog()
        self.dialog_area = BOARD

    def show_briefing(self) -> None:
        scenario, text = self.scenario, self.scenario.text("briefing")
        if not (text and scenario.prompts):
            text = f"{text}\n\n{self._task}".strip()
        show = partial(tell, self.desk, scenario.title, text)
        if len(FONT.wrap(text, BOARD.width - 96)) <= _MOST_LINES_ASIDE:
            self._aside(show)
        else:
            show()

    def start_again(self) -> None:
        self.exits.again()

    def hint(self) -> None:
        """A lesson keeps to its own step, since the computer's move may skip what it teaches."""
        self.check_own_turn()
        if self.scenario.prompts:
            self.desk.say("The yellow card says what to do next.")
        elif hint := self.scenario.text("hint"):
            self._aside(partial(tell, self.desk, "Hint", hint))
        else:
            super().hint()

    def _find_step(self) -> Prompt:
        scenario, position = self.scenario, self.game.position
        found = prompts.due(scenario.prompts, position, self.desk.settings.aided)
        return found or Prompt(words.goal_words(scenario), (), scenario.goal.squares)

    @property
    def _awaits_player(self) -> bool:
        position = self.game.position
        return not (self.script or position.result) and position.to_move == self.scenario.player

    @property
    def _turn_words(self) -> str:
        most = self.scenario.goal.turns
        return f"Turn {min(self.game.turns // 2 + 1, most)} of {most}" if most else ""

    def _card_place(self) -> Rect:
        if not self.scenario.prompts:
            return panel.LOGO.inset(-2)
        pointed = (at for at in self.step.points_at if not isinstance(at, str))
        return card_place([*self.shown.pieces, *pointed])

    def draw(self, frame: Framebuffer) -> None:
        if self._awaits_player:
            self.step = self._due.get(self._find_step, self.game.position, self.desk.settings.aids)
        super().draw(frame)
        if self.scenario.prompts and (self.shown.result or self is not self.desk.top):
            return  # one instruction at a time
        if self._awaits_player or not self.scenario.prompts:
            for target in self.step.points_at:
                place = self._controls[target] if isinstance(target, str) else square_rect(target)
                pointing_frame(frame, place)
        paint_card(frame, self._card_place(), self.scenario.title, self._turn_words, self.step.text)

    @property
    def _won(self) -> bool:
        return self.game.position.result == self.scenario.player

    def _why_it_ended(self) -> str:
        position = self.game.position
        if has_ended(position):
            return verdict(position)
        return "" if self._won else words.failure_words(self.scenario, position)

    def tell_ending(self) -> None:
        self._aside(self._tell_result)

    def _tell_result(self) -> None:
        scenario, exits = self.scenario, self.exits
        answers: dict[str, Answer] = {}
        if self._won:
            medal = words.medal_words(scenario, scenario.turns_to_win(self.game.actions()))
            later = " It goes into the hall of fame later." if self.counted is False else ""
            title = f"{scenario.title}: done!"
            lines = [scenario.text("victory"), medal + later]
            if exits.onward:
                answers["Next lesson"] = exits.onward
            answers["Play a game"] = partial(self._new_game, "blue")
        else:
            title, lines = f"{scenario.title}: not won", []
            answers |= {"Take back": self.take_back, "Start again": self.start_again}
        self.desk.sound.effect("MEDAL" if self._won else "BUZZER")
        text = "\n\n".join(filter(None, [self._why_it_ended(), *lines]))
        ask(
            self.desk, title, text, {**answers, exits.list_name: exits.leave, "See the board": None}
        )
        ignore_space(self.desk.top)


class PuzzleWindow(ScenarioWindow):
    """The enemy plays the best defence. Every try up to a win is one game, with one file."""

    _showing_solution = False

    @property
    def _ways(self) -> PuzzleWays:
        return PuzzleWays(self, self.exits, self.start_again, self._solve)

    def hint(self) -> None:
        self._ways.give_hint(self.scenario.text("hint"))

    def act(self, action: Action) -> None:
        if self._showing_solution and not self.game.position.result:
            raise Refused("The solution is being shown.")
        super().act(action)

    def show(self, action: Action, after: Position, events: list[Conquest]) -> Script:
        pause = [_PAUSE_IN_SOLUTION] if self._showing_solution else []
        return chain(pause, super().show(action, after, events))

    def take_back(self) -> None:
        self._showing_solution = False
        super().take_back()

    def start_again(self) -> None:
        self.finish_script()
        self._showing_solution = False
        self.loop.go_back(0)
        self.show_latest()

    def _solve(self) -> None:
        def show(solution: tuple[Action, ...]) -> None:
            self.start_again()
            self._showing_solution = True
            self.loop.plan.extend(solution)
            self.script_ended()

        find_solution(self, puzzle_solution(self.scenario), show)

    def _tell_result(self) -> None:
        why = self._why_it_ended()
        if self._won:
            praise = f"{why}\n\n{self.scenario.text('victory') or 'Well seen.'}".strip()
            self._ways.tell_success(praise, self._showing_solution)
        else:
            self._ways.tell_failure(why)
