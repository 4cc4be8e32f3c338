"""The shipped lessons, missions and battle briefings."""

from dataclasses import replace

import pytest

from retro.cli.main import main
from retro.machine.fonts import DOS
from retro.play.record import read_record
from retro.play.scenario import GOLD, SILVER
from retro.play.scenario.library import scenario_files
from retro.storage.home import shipped
from retro.tanks.advice.danger import Danger
from retro.tanks.battle_briefings import BRIEFINGS
from retro.tanks.game import Battle
from retro.tanks.rules.land import SIDES, TANKS, Kind
from retro.tanks.rules.routes import within_reach
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.goals import outcome
from retro.tanks.scenarios.library import shipped_scenario
from retro.tanks.scenarios.mirror import played_as
from retro.tanks.scenarios.scenario import IDLE
from retro.tanks.screens.battle.messages import BOX
from retro.tanks.search.shortest_win import shortest_win
from retro.ui.looks.dos import message_lines
from retro.ui.pictures import icons
from retro.work import finish
from tests.effort import some

NAMES = [stage.name for stage in STAGES]


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("name", some(NAMES))
def test_the_stored_record_wins_as_either_twin(name, side, capsys):
    scenario = played_as(shipped_scenario(name), side)
    assert scenario.solution  # so the computer, which may change, plays no part
    assert main(["scenario", "solve", name, "--side", side]) == 0
    game = read_record(capsys.readouterr().out.encode(), [Battle], 0)
    assert (game.opening, game.position.result) == (scenario.opening, side)
    assert outcome(scenario, game.actions()).medal


@pytest.mark.parametrize("name", some(NAMES))
def test_it_has_its_words_and_medals_and_no_first_roll_decides_it(name):
    scenario = shipped_scenario(name)
    assert all(map(scenario.text, ("title", "briefing", "hint", "victory")))
    assert set(scenario.medals) == {SILVER, GOLD}
    for side in SIDES:
        twin = played_as(scenario, side)
        assert "{" not in "".join(map(twin.text, twin.texts))
        for prompt in twin.prompts:
            text = twin.worded(prompt.text).replace("{danger}", "needs 4 points, 50%")
            assert len(message_lines(BOX.width, text)) <= 4  # one page
    if scenario.enemy_level != IDLE:
        opening = scenario.opening
        threats = finish(Danger(opening, scenario.dice[scenario.enemy]).threats())
        assert all(opening.pieces[square].kind is not Kind.CAPITAL for square in threats)
        first_roll = max(scenario.rolls[:1] or scenario.dice[scenario.player].rolls)
        assert finish(shortest_win(opening, first_roll)) is None


def test_shareware_has_the_lessons_and_the_first_episode(home):
    files = scenario_files(home)
    assert [name for name in NAMES if not files[name].registered_only] == NAMES[:6]


def test_each_shipped_battle_has_a_briefing_that_fits_beside_its_field():
    assert set(BRIEFINGS) == {path.name for path in shipped("saves").glob("*.SAV")}
    assert all(len(DOS.wrap(text, 178)) <= 16 for _, text in BRIEFINGS.values())


@pytest.mark.parametrize("name", ["MEDALS", "PINS", "SHIELDS"])
def test_the_honours_need_no_palette_so_they_suit_any_screen(name):
    assert icons(name)[0].palette is None


@pytest.mark.parametrize("name", NAMES)
def test_every_type_in_reserve_can_drive_out_of_every_warehouse(name):
    opening = replace(shipped_scenario(name).opening, points=2)
    for square, (side, kind, _) in opening.pieces.items():
        waiting = filter(opening.reserve[side].get, TANKS) if kind is Kind.WAREHOUSE else ()
        assert all(within_reach(opening, square, tank) for tank in waiting), square
