"""The battle screen for a lesson, a mission or a puzzle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.play.hall import Award, Hall
from retro.tanks.army import Dice
from retro.tanks.game import Battle
from retro.tanks.land import Square
from retro.tanks.rules import Action, Event, Position, Roll
from retro.tanks.scenarios import prompts
from retro.tanks.scenarios.goal_plan import meets_goal, plan_for_goal
from retro.tanks.scenarios.goals import Score, outcome, stands
from retro.tanks.scenarios.referee import Referee
from retro.tanks.scenarios.scenario import IDLE, LESSON, MISSION, PUZZLE, Prompt, Scenario
from retro.tanks.scenarios.solving import puzzle_solution
from retro.tanks.screens.aids import Aids
from retro.tanks.screens.battle import BattleScreen
from retro.tanks.screens.campaign import words
from retro.tanks.screens.campaign.briefing import Briefing
from retro.tanks.screens.campaign.ending import Exits, MissionEnding, ignore_space
from retro.tanks.screens.campaign.pictures import first_row
from retro.tanks.screens.field import square_rect
from retro.tanks.screens.marks import pointing_frame
from retro.tanks.screens.more_menu import MenuEntry
from retro.tanks.screens.words import threat_words
from retro.ui.dialogs import ask, tell
from retro.ui.identity_cache import IdentityCache
from retro.ui.loading import load_then
from retro.ui.screen import DeskServices, Script

_SOLUTION_SEEN = "SEEN"
_GREY_TICK = "a grey tick, which does not count as solved"
_NO_DICE = Dice(0, 0, 0, 0)


class _PuzzleAids(Aids):
    """Aids that give no advice, since the marked firing squares would be the answer."""

    def update(self, own_turn: bool, on_top: bool) -> None:
        super().update(False, on_top)


class ScenarioScreen(BattleScreen):
    """A battle with a goal, and perhaps a lesson's prompts."""

    aids_kind = Aids

    def __init__(self, desk: DeskServices, game: Battle, scenario: Scenario, exits: Exits) -> None:
        super().__init__(desk, game)
        self.scenario, self.exits = scenario, exits
        self._referee = Referee(scenario, self.loop)
        self._due = IdentityCache[Prompt | None]()
        self._prompt: Prompt | None = None
        self.pointed: tuple[Square | str, ...] = ()
        """The squares, and the controls by name, that are framed."""
        if scenario.enemy_level == IDLE:  # it is no danger, so none is shown
            self.aids = self.aids_kind(desk, self.view, {**game.dice, scenario.enemy: _NO_DICE})
            self.view.paint_aids = self.aids.paint

    @property
    def outcome(self) -> Score:
        ending = outcome(self.scenario, self.game.actions())
        assert ending, "the game is not over"
        return ending

    @property
    def helped(self) -> bool:
        return self.game.taken_back

    def open(self) -> None:
        self._referee.check()
        super().open()
        if not self.game.turns:
            self.view.top = first_row(self.scenario)

    def show(self, action: Action, after: Position, events: list[Event]) -> Script:
        script = super().show(action, after, events)
        kind, framed = self.scenario.kind, self.scenario.view is not None
        staged = kind == PUZZLE or (framed and (kind != MISSION or not self.game.turns))
        return self._in_first_view(script) if staged and isinstance(action, Roll) else script

    def _in_first_view(self, script: Script) -> Script:
        """A roll scrolls to the tanks, which could hide part of what the author has framed."""
        for seconds in chain(script, [0]):
            self.view.top = first_row(self.scenario)
            yield seconds

    def status(self) -> str:
        if self._prompt:
            return self._prompt.text
        return words.progress_words(self.scenario, self.shown, len(self.view.log.turns))

    def paint(self, frame: Framebuffer) -> None:
        if not self.script or self.view.banner:  # a new turn's banner ends the last one's step
            self._point()
        super().paint(frame)

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        for widget in self.widgets:
            if widget.name in self.pointed:
                pointing_frame(frame, widget.rect)
        for target in self.pointed:
            if not isinstance(target, str) and self.view.sees(target):
                pointing_frame(frame, square_rect(target, self.view.top))

    def _point(self) -> None:
        """At what the prompt that is due names, or else at the goal."""
        scenario, shown, goal = self.scenario, self.shown, self.scenario.goal
        due = self._due.get(self._find_prompt, shown, self.view.selected)
        self._prompt = None if self.script else due
        standing = (at for at in (*goal.destroy, *goal.keep) if stands(scenario, shown, at))
        self.pointed = self._prompt.points_at if self._prompt else (*standing, *goal.reach)

    def _find_prompt(self) -> Prompt | None:
        scenario, shown = self.scenario, self.shown
        if shown.result or shown.to_move != scenario.player:
            return None
        if not (prompt := prompts.due(scenario, shown, self.view.selected)):
            return None
        text = scenario.worded(prompt.text)
        if "{danger}" in text and (threat := prompts.worst_threat(scenario, shown)):
            text = text.replace("{danger}", threat_words(threat.points, threat.chance))
        return prompt._replace(text=text)

    def hint(self) -> None:
        """A lesson repeats its own step, since the computer's plan may skip what it teaches."""
        self.check_own_turn()
        prompt = self._find_prompt() if self.scenario.kind == LESSON else None
        if prompt and (prompt.when or prompt.points_at):
            tell(self.desk, "Hint", prompt.text)
        else:
            super().hint()

    def show_hint(self, actions: list[Action]) -> None:
        super().show_hint(plan_for_goal(self.scenario, self.game.position, actions))

    def explain(self, position: Position, actions: list[Action]) -> str:
        if meets_goal(self.scenario, position, actions):
            return f"This wins the {self.scenario.kind}."
        return super().explain(position, actions)

    def menu_entries(self) -> list[MenuEntry]:
        return [*self.own_entries(), *super().menu_entries()]

    def own_entries(self) -> list[MenuEntry]:
        return [
            MenuEntry("g", "Goal", self._show_briefing, "Read the briefing again"),
            MenuEntry("y", "Start again", self._ask_to_start_again, "From the first turn"),
        ]

    def _show_briefing(self) -> None:
        self.desk.push(Briefing(self.desk, self.scenario))

    def _ask_to_start_again(self) -> None:
        answers = {"Start again": partial(self.before_leaving, self.exits.again), "Fight on": None}
        ask(self.desk, "Start again?", "This attempt will wait in Load old game.", answers)

    def prepare_turn(self) -> bool:
        if not self._referee.plan_enemy_turn():
            return super().prepare_turn()
        self.script_ended()
        return True

    def enter_in_hall(self) -> None:
        scenario, hall = self.scenario, Hall(self.desk.home, self.desk.warn)
        if medal := self.outcome.medal:
            hall.add_award(
                Award(scenario.name, scenario.shipped, medal, self.helped, scenario.player)
            )
        if scenario.kind != PUZZLE:
            hall.add_result(self.game, scenario.title)

    def show_ending(self) -> None:
        self.desk.replace(MissionEnding(self, self.scenario, self.outcome, self.exits))


class PuzzleScreen(ScenarioScreen):
    """One roll to win with. Every try is part of the same game, so the history keeps one file."""

    aids_kind = _PuzzleAids
    _showing_solution = False

    @property
    def helped(self) -> bool:
        return _SOLUTION_SEEN in self.game.extras

    def status(self) -> str:
        scenario = self.scenario
        task = scenario.text("briefing") or "Destroy every enemy capital, or every tank."
        seen = "\nSolution seen: grey tick." * self.helped
        return f"{scenario.title.upper()}\n{words.goal_words(scenario)} {task}{seen}"

    def _as_shown(self, position: Position) -> Position:
        """A failed try is recorded as a resignation, but the enemy has won nothing."""
        player = self.scenario.player
        if position.result != self.scenario.enemy or position.lacks(player):
            return position
        return replace(position, result=None, to_move=player, points=0, turn_start=None)

    def show(self, action: Action, after: Position, events: list[Event]) -> Script:
        return super().show(action, self._as_shown(after), events)

    def jump(self, position: Position, last_action: Action | None) -> None:
        super().jump(self._as_shown(position), last_action)

    def menu_entries(self) -> list[MenuEntry]:
        return [entry for entry in super().menu_entries() if entry.key not in ("t", "b")]

    def own_entries(self) -> list[MenuEntry]:
        return [
            MenuEntry("y", "Try again", self._try_again, "Back to the start"),
            MenuEntry("l", "Solution", self._solve, "Watch it won, for a grey tick"),
        ]

    def hint(self) -> None:
        text = self.scenario.text("hint") or "This puzzle has no hint."
        text += f"\n\nSeeing the solution gives {_GREY_TICK}."
        ask(self.desk, "Hint", text, {"Thank you": None, "Show the solution": self._solve})

    def _try_again(self) -> None:
        self.finish_script()
        self._showing_solution = False
        self.loop.go_back(min(self.game.length, 1))
        self.show_latest()
        self.view.top = first_row(self.scenario)
        self.script_ended()

    def _solve(self) -> None:
        def show(solution: tuple[Action, ...] | Refused) -> None:
            if isinstance(solution, Refused):
                tell(self.desk, "No solution", f"The computer {solution}.")
                return
            self.game.extras[_SOLUTION_SEEN] = b""
            self._try_again()
            self._showing_solution = True
            self.loop.plan.extend(solution[1:])
            self.script_ended()

        load_then(self.desk, "Solving", lambda _: puzzle_solution(self.scenario), show)

    def back(self) -> None:
        self.before_leaving(self.exits.leave)

    def show_ending(self) -> None:
        exits, answers = self.exits, dict[str, Callable[[], object] | None]()
        if self.outcome.verdict.won:
            title, text = self._winning_words()
            if not self._showing_solution:
                self.desk.sound.effect("MEDAL")
            if exits.onward:
                answers["Next puzzle"] = partial(self.before_leaving, exits.onward)
            answers["Try again"] = self._try_again
        else:
            title, text = (
                "Not solved",
                f"That did not win.\n\nSeeing the solution gives {_GREY_TICK}.",
            )
            answers |= {"Try again": self._try_again, "Solution": self._solve}
        ask(self.desk, title, text, {**answers, exits.list_name: self.back})
        ignore_space(self.desk.top)

    def _winning_words(self) -> tuple[str, str]:
        if not self.helped:
            return "Solved!", self.scenario.text("victory") or "Well counted."
        tick = f"It has {_GREY_TICK}. For a full one, begin it afresh from the list."
        if self._showing_solution:
            return "The solution", f"That is how it is done.\n\n{tick}"
        return "Solved, with help", f"You had seen the solution.\n\n{tick}"
