"""The battle screen for a lesson, a mission or a puzzle."""

from dataclasses import replace
from functools import partial
from itertools import chain

from retro.machine.framebuffer import Framebuffer
from retro.play.analyst import Analyst
from retro.play.scenario import LESSON, MISSION, PUZZLE
from retro.play.scenario.prompts import Prompt
from retro.play.screens.scenarios import Exits, PuzzleWays, find_solution
from retro.play.screens.source import Source
from retro.tanks.advice.hint import Hint
from retro.tanks.advice.words import threat_words
from retro.tanks.campaign.review import judged_by_goal
from retro.tanks.campaign.solving import puzzle_solution
from retro.tanks.game import Battle
from retro.tanks.rules import Action, Event, Position, Roll
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import Square
from retro.tanks.scenarios import prompts, words
from retro.tanks.scenarios.advice import meets_goal, plan_for_goal
from retro.tanks.scenarios.goals import Score, outcome, stands
from retro.tanks.scenarios.scenario import IDLE, Scenario
from retro.tanks.screens.aids.marks import pointing_frame
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.battle.messages import Message
from retro.tanks.screens.campaign.briefing import Briefing
from retro.tanks.screens.campaign.ending import MissionEnding
from retro.tanks.screens.campaign.pictures import first_row
from retro.tanks.screens.field.drawing import square_rect
from retro.ui.dialogs import ask, tell
from retro.ui.dialogs.menu import MenuEntry
from retro.ui.identity_cache import IdentityCache
from retro.ui.screen import DeskServices, Script
from retro.work import Work

_NO_DICE = Dice(0, 0, 0, 0)


class ScenarioScreen(BattleScreen):
    """A battle with a goal, and perhaps a lesson's prompts."""

    def __init__(
        self,
        desk: DeskServices,
        game: Battle,
        scenario: Scenario,
        exits: Exits,
        source: Source[Battle] | None = None,
    ) -> None:
        super().__init__(desk, game, source)
        self.scenario, self.exits = scenario, exits
        self._due = IdentityCache[Prompt | None]()
        self._prompt: Prompt | None = None
        self.pointed: tuple[Square | str, ...] = ()
        """The squares, and the controls by name, that are framed."""
        if scenario.enemy_level == IDLE:  # it is no danger, so none is shown
            self.aids.dice = {**game.dice, scenario.enemy: _NO_DICE}
        self.aids.finds_shots, self.aids.spared = scenario.kind != PUZZLE, scenario.goal.keep
        # The game itself calls an idle enemy or a sentry easy.
        self.display.players = {**game.players, scenario.enemy: scenario.enemy_level}

    @property
    def outcome(self) -> Score:
        ending = outcome(self.scenario, self.game.actions())
        assert ending, "the game is not over"
        return ending

    def open(self) -> None:
        super().open()
        if not self.game.turns:
            self._show_first_view()

    def _show_first_view(self) -> None:
        self.view.top = first_row(self.scenario)
        self.view.find_own_tank()

    def show(self, action: Action, after: Position, events: list[Event]) -> Script:
        script = super().show(action, after, events)
        kind, framed = self.scenario.kind, self.scenario.view is not None
        staged = kind == PUZZLE or (framed and (kind != MISSION or not self.game.turns))
        return self._in_first_view(script) if staged and isinstance(action, Roll) else script

    def _in_first_view(self, script: Script) -> Script:
        """A roll scrolls to the tanks, which could hide part of what the author has framed."""
        for seconds in chain(script, [0]):
            self._show_first_view()
            yield seconds

    def status(self) -> str:
        if self._prompt:
            return self._prompt.text
        return words.progress_words(self.scenario, self.shown, len(self.view.log.turns))

    def message(self) -> Message:
        """A lesson's step stays up, but for the preview of a shot, a frame or the last point."""
        preview = self.aids.preview_at(self.aids.pointed)
        plan = preview.plan if preview else None
        telling = plan and (plan.shots or plan.ends_turn or plan.square in self.pointed)
        if self._prompt and self.shown.points and not telling and not self.view.hint:
            return Message(self._prompt.text)
        return super().message()

    @property
    def _pointing(self) -> bool:
        return self.desk.settings.aided and self.desk.settings.overlay

    def paint(self, frame: Framebuffer) -> None:
        if not self.script or self.view.banner:  # a new turn's banner ends the last one's step
            self._point()
        super().paint(frame)

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        for name, widget in self.display.present_controls.items():
            if name in self.pointed:
                pointing_frame(frame, widget.rect)
        for target in self.pointed:
            if not isinstance(target, str) and self.view.sees(target):
                pointing_frame(frame, square_rect(target, self.view.top))

    def _point(self) -> None:
        """At what the prompt that is due names, or else at the goal."""
        scenario, shown, goal = self.scenario, self.shown, self.scenario.goal
        due = self._due.get(self._find_prompt, shown, self.view.selected, self._pointing)
        self._prompt = None if self.script else due
        standing = (at for at in (*goal.destroy, *goal.keep) if stands(scenario, shown, at))
        self.pointed = self._prompt.points_at if self._prompt else (*standing, *goal.reach)

    def _find_prompt(self) -> Prompt | None:
        scenario, shown = self.scenario, self.shown
        if shown.result or shown.to_move != scenario.player:
            return None
        if not (prompt := prompts.due(scenario, shown, self.view.selected, self._pointing)):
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

    def as_debriefed(self, game: Battle) -> tuple[Battle, Analyst]:
        return judged_by_goal(self.scenario, game)

    def advise(self, game: Battle, actions: list[Action]) -> Work[Hint]:
        position = game.position
        actions = plan_for_goal(self.scenario, position, actions)
        if meets_goal(self.scenario, position, actions):
            return Hint(position, actions, f"This wins the {self.scenario.kind}.")
        return (yield from super().advise(game, actions))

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
        kept = self.source.in_history and not self.source.failure
        text = "This attempt will wait in Load old game." if kept else "Go back to the first turn?"
        ask(self.desk, "Start again?", text, answers)

    def show_ending(self) -> None:
        self.desk.replace(MissionEnding(self, self.scenario, self.outcome, self.exits))


class PuzzleScreen(ScenarioScreen):
    """One roll to win with. Every try up to a win is part of one game, with one file."""

    _showing_solution = False

    @property
    def helped(self) -> bool:
        return self.game.marks.solution_seen

    def status(self) -> str:
        scenario = self.scenario
        task = scenario.text("briefing") or "Destroy every enemy capital, or every tank."
        seen = "\nSolution seen: grey tick." if self.helped else ""
        return f"{words.goal_words(scenario)} {task}{seen}"

    def _as_shown(self, position: Position) -> Position:
        """A failed try is lost, but the enemy has won nothing."""
        player = self.scenario.player
        if position.result != self.scenario.enemy or position.lacks(player):
            return position
        return replace(position, result=None, to_move=player, points=0, turn_start=None)

    def show(self, action: Action, after: Position, events: list[Event]) -> Script:
        return super().show(action, self._as_shown(after), events)

    def show_latest(self) -> None:
        super().show_latest()
        if (shown := self._as_shown(self.shown)) is not self.shown:
            self.display.animator.jump(shown, self.game.action(self.game.length - 1))

    def menu_entries(self) -> list[MenuEntry]:
        return [entry for entry in super().menu_entries() if entry.key not in ("t", "b")]

    def own_entries(self) -> list[MenuEntry]:
        return [
            MenuEntry("y", "Try again", self._try_again, "Back to the start"),
            MenuEntry("l", "Solution", self._solve, "Watch it won, for a grey tick"),
        ]

    def hint(self) -> None:
        self._ways.give_hint(self.scenario.text("hint"))

    @property
    def _ways(self) -> PuzzleWays:
        return PuzzleWays(self, self.exits, self._try_again, self._solve)

    def _try_again(self) -> None:
        self.finish_script()
        self._showing_solution = False
        self.loop.go_back(min(self.game.length, 1))
        self.show_latest()
        self._show_first_view()
        self.script_ended()

    def _solve(self) -> None:
        def show(solution: tuple[Action, ...]) -> None:
            self._try_again()
            self._showing_solution = True
            self.loop.plan.extend(solution[1:])
            self.script_ended()

        find_solution(self, puzzle_solution(self.scenario), show)

    def back(self) -> None:
        self.before_leaving(self.exits.leave)

    def show_ending(self) -> None:
        if self.outcome.verdict.won:
            praise = self.scenario.text("victory") or "Well counted."
            self._ways.tell_success(praise, self._showing_solution)
        else:
            self._ways.tell_failure("That did not win.")
