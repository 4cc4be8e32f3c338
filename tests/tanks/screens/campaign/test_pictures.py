"""Reference pictures of the campaign, the puzzles and both halls of fame."""

import shutil

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.screens import main_window
from retro.bluered.screens.school.lists import BoardHall
from retro.play.hall.database import FILE
from retro.play.record import read_record
from retro.tanks.screens.campaign import flow
from retro.tanks.screens.campaign.playing import ScenarioScreen
from tests.file_kit import SAMPLES
from tests.player import Player
from tests.tanks.screens.campaign.kit import obey


@pytest.mark.thorough
def test_pictures(opened, home, compare):
    home.make_folders()
    shutil.copy(SAMPLES / FILE, home.root)
    player = opened(flow.open_campaign)
    compare("campaign", player)
    player.click("Play as the prince")
    player.click("BRIDGE")
    compare("briefing", player)
    player.press("escape")
    player.click("LESSON1")
    player.press("enter", "tab")
    compare("lesson", player)
    for _ in range(30):
        if isinstance(player.screen, ScenarioScreen):
            obey(player)
    compare("mission-ending", player)
    compare("puzzles", opened(flow.open_puzzles))
    shutil.copy(SAMPLES / FILE, home.root)  # the lesson just won bears today's date
    shutil.rmtree(home.path("history"))
    compare("hall", opened(flow.open_hall))
    game = read_record(b"game bluered\nlimit 30000", [BlueRed], 7)
    player = Player(home, lambda desk: main_window.start(desk, loaded=game))
    player.desk.push(BoardHall(player.desk))
    compare("board-hall", player)
