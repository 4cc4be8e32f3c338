"""Test play: the draft as a player would meet it. It is kept nowhere, and earns nothing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from retro.errors import Refused
from retro.play.rng import next_seed
from retro.play.scenario import PUZZLE
from retro.play.screens.scenarios import Exits
from retro.play.screens.source import Source
from retro.tanks.game import Battle
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.screens.campaign.briefing import Briefing
from retro.tanks.screens.campaign.playing import PuzzleScreen, ScenarioScreen
from retro.ui.screen import DeskServices


def try_out(desk: DeskServices, scenario: Scenario) -> None:
    """The editor must be the root meanwhile."""
    if scenario.kind == PUZZLE:
        _begin(desk, scenario)
    else:
        desk.push(Briefing(desk, scenario, partial(_begin, desk, scenario)))


def _begin(desk: DeskServices, scenario: Scenario) -> None:
    game = Battle.of_scenario(scenario, next_seed(desk))
    game.marks = replace(game.marks, trial=True)
    exits = Exits(partial(_begin, desk, scenario), None, desk.back_to_root, "Editor")
    kind = _PuzzleTrial if scenario.kind == PUZZLE else ScenarioTrial
    screen = kind(desk, game, scenario, exits, _Unkept(game))
    screen.display.way_out = "Editor", "End the test, and go on with the scenario"
    screen.open()


class _Unkept(Source[Battle]):
    """A test in the history would be offered as an attempt to resume."""

    failure, in_history = "", False

    def play(self, action: Any) -> tuple[Any, list[Any]]:
        events = self.loop.play(action)
        return self.loop.game.position, events

    def before_leaving(self, leave: Callable[[], object]) -> None:
        leave()


class ScenarioTrial(ScenarioScreen):
    """A battle that is left without a question."""

    key_help = (*ScenarioScreen.key_help[:-1], ("M, Esc", "more, back to the editor"))

    def back(self) -> None:
        self.exits.leave()

    def load(self) -> None:
        raise Refused("This is a test of your scenario. Go back to the editor first.")

    def count_if_over(self) -> None:
        """The hall of fame is not told."""


class _PuzzleTrial(ScenarioTrial, PuzzleScreen):
    pass
