"""A reference picture of every screen. `./run test --renew-pictures` redraws them."""

import os
import time
from pathlib import Path

import pytest

from retro.bluered.screens import main_window
from retro.machine.events import Motion
from retro.storage.home import Home
from retro.tanks.screens.help import PAGES
from retro.tanks.screens.menus import main_menu
from tests.effort import some
from tests.player import Player, launcher

COURT = """
gold blue 9000
piece blue king a1
piece blue earl b2
piece blue soldier c2
piece blue duke f6
piece red king l12
piece red duke k11
piece red earl h7
piece red soldier e7
moves
place soldier a2
place soldier h6
"""


def test_launcher(compare, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    home = Home()
    home.root = Path("retro-regime")  # with no separator, which Windows writes as a backslash
    player = launcher(home)
    compare("launcher", player)
    player.press("f1")
    compare("keys", player)


def test_menus_and_help(compare, home):
    player = Player(home, main_menu.start)
    compare("title", player)
    player.click_at((5, 5))
    compare("main-menu", player)
    player.click("stamp")
    compare("registration", player)
    player.click("Close")
    player.click("Help")
    for number in range(len(PAGES)):
        compare(f"help-{number + 1}", player)
        player.click("Next")
    player.click("Game Menu")
    compare("game-menu", player)
    player.click("Load old game")
    compare("game-list", player)


def test_editor(compare, tanks):
    player = tanks()
    player.click("Map Editor")
    player.click("Load")
    compare("map-list", player)
    player.choose("RUINS.MAP")
    player.click_cell((0, 9))
    compare("editor", player)
    player.click("Quit")
    compare("question", player)


def test_scenario_editor(compare, tanks):
    player = tanks()
    player.click("Map Editor")
    player.click("Load")
    player.choose("RUINS.MAP")
    player.click("Scenario")
    compare("scenario-armies", player)
    player.click("1 Land")
    compare("scenario-land", player)
    player.click("3 Goal")
    player.click("Reach")
    player.click_cell((10, 18))
    compare("scenario-goal", player)
    player.click("4 Rules")
    compare("scenario-rules", player)
    player.click("Done")
    player.click("5 Story")
    player.click("Briefing")
    player.screen.pasted("The road south is open, for a day at most. " * 3 + "\n\nTake it.")
    compare("scenario-story", player)


def test_setup(compare, tanks):
    player = tanks()
    player.click("Game Menu")
    player.click("Begin game")
    for name in ("WOOD.MAP", "LAKE.MAP", "BRIDGES.MAP"):
        player.choose(name)
    compare("game-setup", player)
    player.click("Done")
    land = player.screen.setup.land[800:]
    plains = [(at % 20, at // 20) for at in range(250, 400, 7) if land[at] == "."]
    for thing, cell in zip(["Capital", "Warehouse", "Water tank"], plains, strict=False):
        player.click(thing)
        player.click_cell(cell)
    compare("map-setup", player)
    player.click("View Recon")
    compare("recon", player)
    player.click_at((5, 5))
    player.click("Done")
    compare("hand-over", player)


@pytest.mark.parametrize("gifset", some(["CLASSIC", "WINTER", "DESERT", "CONTRAST"]))
def test_both_games_in_each_set(compare, tanks, board, gifset):
    player = tanks(gifset=gifset, edition="registered", overlay=gifset != "CONTRAST")
    player.press("f3")
    player.choose("RIVER.SAV")
    player.press("shift+tab")
    compare(f"battle-{gifset.lower()}", player)
    compare(f"board-{gifset.lower()}", board(COURT, gifset=gifset, edition="registered"))


def test_a_tip_a_refusal_and_the_name_box(compare, battle):
    player = battle()
    player.click_cell((5, 1))
    player.click("FIRE")
    player.send(Motion((60, 84)))
    player.wait(1)
    compare("tip-and-refusal", player, bare=False)
    player.click("Main Menu")
    compare("name-box", player)


@pytest.mark.parametrize(
    ("name", "keys"),
    [("prince", "tab tab f f"), ("princess", "t tab enter"), ("draw", "t enter enter")],
)
def test_tank_endings(compare, battle, name, keys):
    player = battle()
    player.press(*keys.split())
    compare(f"ending-{name}", player)


def test_replay(compare, battle):
    player = battle()
    player.press("tab", "tab", "f", "f")
    player.patient = False
    player.click("Watch replay")
    player.press("home", "right", "right")
    player.wait(0.95)
    compare("replay", player)


def test_blue_vs_red_windows(compare, home, board):
    compare("board-title", Player(home, lambda desk: main_window.start(desk, seed=7)))
    player = board(COURT)
    player.click("DUKE", right=True)
    compare("board-information", player)
    player.click("OK")
    player.click("Help")
    player.click("Conquest")
    compare("board-help", player)
    player.press("escape", "f2", "enter", "p")
    for kept in player.home.listing("history").values():
        os.utime(kept, (time.mktime((1997, 5, 17, 20, 30, 0, 0, 0, -1)),) * 2)
    os.utime(player.home.path("saves", "BLUE.SAV"), (8e8, 8e8))
    player.press("f3")
    compare("board-list", player)


def test_blue_vs_red_lessons_and_puzzles(compare, board):
    player = board("", speed="instant")
    player.click("Lessons")
    player.press("enter", "enter")
    compare("board-lesson", player)
    player.click("Puzzles")
    compare("board-puzzles", player)
    player.press("enter")
    compare("board-puzzle", player)


@pytest.mark.parametrize(("name", "points"), [("win", 9), ("loss", 1), ("draw", 5)])
def test_blue_vs_red_endings(compare, board, name, points):
    player = board(f"gold red 45001\npoints red 5\npoints blue {points}\nmoves\npass")
    compare(f"board-{name}", player)
