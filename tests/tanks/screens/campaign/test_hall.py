"""The hall of fame, through its screen."""

from retro.play.hall.database import FILE
from retro.play.record import read_record
from retro.tanks.game import Battle
from retro.tanks.rules import Fire
from retro.tanks.screens.campaign import flow
from tests.file_kit import SAMPLES
from tests.tanks.screens.campaign.kit import give


def test_an_ordinary_win_is_entered_once_however_often_it_is_loaded(opened, home):
    record = b"game tanks\npiece blue capital a1\npiece blue water c4\npiece pink capital c9\n"
    for seed in (1, 2):
        game = read_record(record + b"piece pink water t40\nmoves\nroll 3", [Battle], seed)
        game.set_level("hard")
        give(opened(lambda desk, game=game: desk.open_game(game)), [Fire((2, 3))])
    assert opened(flow.open_hall).screen.rows["hard"] == ["1", "0", "0", "1 turn", "-"]


def test_a_newer_hall_does_not_stop_the_campaign(opened, home):
    newer = bytearray((SAMPLES / FILE).read_bytes())
    newer[63] = 3
    home.write("", FILE, newer)
    player = opened(flow.open_campaign)
    assert "newer release" in player.note
    player.click("Hall of fame")
    assert player.widget("LESSON1") and home.path(FILE).read_bytes() == newer
