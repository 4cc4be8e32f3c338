"""Each game from the launcher to its ending, by mouse alone and by keyboard alone."""

import pytest

from retro.launcher.screen import Launcher
from retro.tanks.rules import End
from retro.tanks.rules.land import Kind
from retro.tanks.screens.battle.ending import Ending
from tests.effort import some
from tests.whole_game_kit import Keyboard, Mouse, command, finish_board


@pytest.fixture(params=some([Mouse, Keyboard]))
def player(request, home, monkeypatch):
    monkeypatch.setattr("os.urandom", lambda count: bytes(range(count)))
    return request.param(home, lambda desk: desk.push(Launcher(desk)), level="easy")


def test_tank_regime_for_two_from_title_to_ending(player):
    player.use("Tank Regime")
    player.go_on()
    player.use("Game Menu")
    player.use("Begin game")
    for name in ("FARMS.MAP", "BRIDGES.MAP", "LAKE.MAP"):
        player.choose(name)
    for top in (40, 0):
        player.use("Done")
        land = player.screen.setup.land[top * 20 :]
        plains = [(at % 20, at // 20) for at in range(160, 400) if land[at] == "."]
        for thing, cell in zip(["Capital", "Warehouse", "Water tank"], plains, strict=False):
            player.use(thing)
            player.square(cell)
        player.use("Done")
        player.use("Ready")

    game = player.screen.game
    assert game.position.reserve["pink"] == {Kind.WATER: 4, Kind.FOREST: 5}
    while not game.position.result:
        assert game.turns < 200
        prince = game.position.to_move == "blue"
        for action in game.advice("normal")() if prince else [End()]:
            length = game.length
            command(player, action)
            assert game.action(length) == action

    assert isinstance(player.screen, Ending)
    assert game.position.result == "blue"
    assert {"BUZZER", "TITLE", "PLACE", "DICE", "MOVE", "FIRE", "EXPLODE", "PRINCE"} <= {
        *player.heard
    }
    player.go_on()
    player.use("Quit")
    assert isinstance(player.screen, Launcher)


def test_blue_vs_red_from_title_to_ending(player):
    player.use("BLUE vs RED")
    player.use("Play")
    game = player.screen.game
    finish_board(player, lambda game: game.advice("baseline")()[0])
    titles = {"blue": "You win!", "red": "RED wins", "draw": "A draw"}
    assert player.screen.title == titles[game.position.result]
    player.use("Quit")
    assert isinstance(player.screen, Launcher)
