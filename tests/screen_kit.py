"""Fixtures that open each game's screens."""

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.screens import main_window
from retro.play.record import read_record
from retro.tanks.game import Battle
from retro.tanks.screens.menus import main_menu
from tests.player import Player

SKIRMISH = """
row 4 ..W.................
row 9 ..B.................
piece blue capital a1
piece blue warehouse f2
piece blue water c3 s
piece blue forest h5 s
piece pink capital c58
piece pink forest t60 n
reserve blue water 1
reserve blue forest 2
moves
roll 9
"""


@pytest.fixture
def tanks(home):
    """Opens Tank Regime, past its title."""

    def open_menu(**settings):
        player = Player(home, lambda desk: main_menu.start(desk, seed=7), **settings)
        player.click_at((5, 5))
        return player

    return open_menu


@pytest.fixture
def battle(home):
    """Opens a battle from the lines of a record."""

    def open_battle(record=SKIRMISH, level=None, **settings):
        game = read_record(f"game tanks\n{record}".encode(), [Battle], 7)
        if level:
            game.set_level(level)
        return Player(home, lambda desk: main_menu.start(desk, 7, loaded=game), **settings)

    return open_battle


@pytest.fixture
def board(home):
    """Opens BLUE vs RED from the lines of a record, against the baseline."""

    def open_board(record="", **settings):
        game = read_record(f"game bluered\nlimit 30000\n{record}".encode(), [BlueRed], 7)
        game.set_level("baseline")
        return Player(home, lambda desk: main_window.start(desk, loaded=game), **settings)

    return open_board
