"""A display draws a game alone, and its controller gives each control something to do."""

import pytest

from retro.bluered.game import BlueRed
from retro.play.savefile import load_game
from retro.play.screens.game_display import GameDisplay
from retro.storage.home import shipped
from retro.tanks.game import Battle
from tests.player import Player


@pytest.mark.parametrize(
    "new", [lambda: BlueRed.new(1), lambda: load_game(shipped("saves") / "RIVER.SAV", [Battle])]
)
def test_the_controller_has_just_the_commands_that_the_display_gives(home, monkeypatch, new):
    given, command = set(), GameDisplay.command

    def noting(display, name, *details):
        given.add(name)
        return command(display, name, *details)

    monkeypatch.setattr(GameDisplay, "command", noting)
    player = Player(home, lambda desk: desk.open_game(new()), speed="instant")
    assert given == set(player.screen.display.commands)
