"""What a player is told of the computer's levels."""

import re

import pytest

from retro.bluered.advice.levels import SEES
from retro.bluered.computer import STYLES
from retro.bluered.game import BlueRed
from retro.bluered.rules import SQUARES
from retro.bluered.screens.main_window import start
from retro.play.record import read_record
from retro.storage.settings import Settings
from tests.player import Player, launcher


@pytest.mark.parametrize("level", STYLES)
def test_a_levels_line_has_the_figures_of_its_search(level):
    style, words = STYLES[level], SEES[level]
    assert re.findall(r"\d[\d,]*", words) == [f"{style.positions or style.sight:,}"]
    assert ("every square" in words) == (style.sight == len(SQUARES))
    assert ("no reply" in words) == (not style.positions)


def test_choosing_a_level_says_what_it_sees(board):
    player = board()
    player.click("RED's level: baseline")
    assert player.note == f"Easy {SEES['easy']}."


def ending_after(home, level, outcomes):
    """Plays a game of one move for each of W and L, and stays at the last one's ending."""
    for number, outcome in enumerate(outcomes):
        winner = {"W": "blue", "L": "red"}[outcome]
        record = f"game bluered\nlimit {30000 + number}\ngold red 99000\npoints {winner} 9\n"
        game = read_record(record.encode(), [BlueRed], number)
        game.players = {"blue": "human", "red": level}
        player = Player(home, lambda desk, game=game: start(desk, loaded=game))
        player.press("p")
    return player


@pytest.mark.parametrize(
    ("level", "outcomes"), [("easy", "W"), ("easy", "WLW"), ("easy", "WWL"), ("expert", "WW")]
)
def test_no_level_is_offered_without_two_wins_running(home, level, outcomes):
    names = [widget.name for widget in ending_after(home, level, outcomes).screen.widgets]
    assert "Rematch" in names and not any(name.startswith("Try") for name in names)


def test_two_wins_running_offer_the_next_level(home):
    player = ending_after(home, "normal", "LWW")
    assert SEES["hard"] in player.screen.text
    player.click("Try hard")
    game = player.screen.game
    assert (game.length, game.players["red"], Settings(home).level) == (0, "hard", "hard")


def test_the_launcher_says_what_the_chosen_level_sees(home):
    player = launcher(home)
    row, arrow, _ = (
        each for each in player.screen.widgets if SEES["normal"] in each.tip(each.rect.centre)
    )
    player.click_at(arrow.rect.centre)
    assert all(SEES["easy"] in each.tip(each.rect.centre) for each in (row, arrow))
