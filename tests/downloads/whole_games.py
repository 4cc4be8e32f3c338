"""Each game from its title to its ending. They take minutes, so they run only when named:

./run test -m slow tests/downloads/whole_games.py
"""

from functools import partial

import pytest

from retro.bluered.screens import main_window
from retro.tanks.screens.menus import main_menu
from tests.downloads.download_kit import TwinPlayer
from tests.whole_game_kit import finish_battle, finish_board

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("copy", ["wine"], indirect=True)]


def test_tank_regime(screen, copy):
    start = partial(main_menu.start, seed=3, level="easy")
    player = TwinPlayer(screen, copy, ["tanks", "--seed", 3, "--level", "easy"], start)
    player.go_on()
    player.use("Game Menu")
    player.use("Begin game")
    for name in ("FARMS.MAP", "BRIDGES.MAP", "LAKE.MAP"):
        player.choose(name)
    for name in ("Done", "Done", "Auto place", "Done"):
        player.use(name)
    finish_battle(player)


def test_blue_vs_red(screen, copy):
    player = TwinPlayer(screen, copy, ["bluered", "--seed", 3], partial(main_window.start, seed=3))
    player.use("Play")
    finish_board(player, lambda game: game.advice("normal")()[0])
