"""Playing blue against the computer, by mouse, from any position to the ending."""

from retro.bluered.rules import Pass, Place
from retro.bluered.screens.dialogs import Poster
from retro.tanks.screens.battle.ending import Ending
from tests.launcher.test_whole_games import command


def finish_battle(player):
    game = player.screen.game
    turns = game.turns
    while not game.position.result:
        assert game.turns < 200
        for action in game.advice("normal")():
            length = game.length
            command(player, action)
            assert game.action(length) == action
    assert game.turns > turns + 1, "the computer never had a turn"
    assert isinstance(player.screen, Ending)


def finish_board(player, choose):
    game = player.screen.game
    while not game.position.result:
        length, action = game.length, choose(game)
        if isinstance(action, Pass):
            player.use("PASS YOUR TURN")
        else:
            if isinstance(action, Place):
                player.pick_up(action.rank)
            player.square(action.square)
        assert game.action(length) == action
    assert game.length > 2, "the computer never had a turn"
    assert isinstance(player.screen, Poster)
