import pytest

from retro.tanks.screens.menus import main_menu
from tests.player import Player


@pytest.fixture
def opened(home):
    """Opens Tank Regime's main menu, and one of `flow`'s screens above it."""

    def open_screen(way, **settings):
        def start(desk):
            main_menu.start(desk, seed=7)
            desk.pop()
            way(desk)

        return Player(home, start, **{"speed": "instant", "confirm_turn": False, **settings})

    return open_screen
