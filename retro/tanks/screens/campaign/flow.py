"""The ways into and between the campaign, the puzzles, the player's scenarios and the hall."""

from collections.abc import Callable
from functools import partial

from retro.play.attempts import latest_unfinished
from retro.play.rng import next_seed
from retro.play.scenario import PUZZLE
from retro.play.screens.scenarios import Exits
from retro.tanks.game import Battle
from retro.tanks.rules.land import Side
from retro.tanks.scenarios.campaign import STAGES, stage_after
from retro.tanks.scenarios.library import shipped_puzzles, shipped_scenario
from retro.tanks.scenarios.mirror import played_as
from retro.tanks.scenarios.referee import scenario_of
from retro.tanks.scenarios.scenario import Scenario
from retro.tanks.screens.campaign.briefing import Briefing
from retro.tanks.screens.campaign.lists import BattleHall, OwnScenarios, PuzzleList
from retro.tanks.screens.campaign.playing import PuzzleScreen, ScenarioScreen
from retro.tanks.screens.campaign.war_map import WarMap
from retro.tanks.screens.register import locked
from retro.ui.screen import DeskServices


def open_campaign(desk: DeskServices, side: Side | None = None) -> None:
    desk.push(WarMap(desk, partial(open_scenario, desk), partial(open_hall, desk), side))


def open_first_lesson(desk: DeskServices) -> None:
    open_scenario(desk, shipped_scenario(STAGES[0].name))


def open_puzzles(desk: DeskServices) -> None:
    desk.push(PuzzleList(desk, partial(open_scenario, desk)))


def open_own_scenarios(desk: DeskServices) -> None:
    desk.push(OwnScenarios(desk, partial(open_scenario, desk)))


def open_hall(desk: DeskServices) -> None:
    desk.push(BattleHall(desk))


def open_scenario(desk: DeskServices, scenario: Scenario) -> None:
    """Its briefing, or a puzzle at once."""
    closed = [stage.name for stage in STAGES if stage.registered_only]
    begin = partial(_begin, desk, scenario)
    if scenario.shipped and scenario.name in closed and not desk.settings.registered:
        reason = "That episode comes with the registered edition."
        desk.push(Briefing(desk, scenario, partial(locked, desk, reason, begin)))
    elif scenario.kind == PUZZLE:
        begin()
    else:
        game = latest_unfinished(desk.home, Battle, scenario.file, scenario.player)
        if game and not scenario.shipped and game.marks.scenario != scenario.file:
            game = None  # the file has been edited since, and this briefing is not that battle's
        go_on = partial(desk.open_game, game) if game else None
        desk.push(Briefing(desk, scenario, begin, go_on))


def scenario_screen(desk: DeskServices, game: Battle) -> ScenarioScreen:
    """The screen for a battle that carries a lesson, a mission or a puzzle."""
    scenario = scenario_of(game)
    screen = PuzzleScreen if scenario.kind == PUZZLE else ScenarioScreen
    return screen(desk, game, scenario, _exits(desk, scenario))


def _begin(desk: DeskServices, scenario: Scenario) -> None:
    desk.open_game(Battle.of_scenario(scenario, next_seed(desk)))


def _exits(desk: DeskServices, scenario: Scenario) -> Exits:
    open_list: Callable[[DeskServices], None]
    if not scenario.shipped:
        list_name, open_list, following = "Scenarios", open_own_scenarios, None
    elif scenario.kind == PUZZLE:
        list_name, open_list = "Puzzles", open_puzzles
        following = next((p.stem for p in shipped_puzzles() if p.stem > scenario.name), None)
    else:
        list_name, open_list = "Campaign", partial(open_campaign, side=scenario.player)
        stage = stage_after(scenario.name)
        following = stage.name if stage else None

    def leave() -> None:
        desk.back_to_root()
        open_list(desk)

    def onward(name: str) -> None:
        leave()
        open_scenario(desk, played_as(shipped_scenario(name), scenario.player))

    again = partial(_begin, desk, scenario)
    return Exits(again, partial(onward, following) if following else None, leave, list_name)
