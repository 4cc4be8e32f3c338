"""The downloads in a real window, with real input."""

from functools import partial
from itertools import product

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.rules import Place, Rank
from retro.bluered.screens import main_window
from retro.play.savefile import load_game, pack_game
from retro.tanks.game import Battle
from retro.tanks.screens.menus import main_menu
from tests.downloads.download_kit import TwinPlayer, find_window, park
from tests.whole_game_kit import finish_battle, finish_board
from tools.bench.speed.desktop import PATIENCE, until

pytestmark = pytest.mark.slow
both = pytest.mark.parametrize("copy", ["native", "wine"], indirect=True)
under_wine = pytest.mark.parametrize("copy", ["wine"], indirect=True)

# The tanks are out of each other's sight, and the die gives blue too little to get round.
LATE_BATTLE = """game tanks
piece blue capital a1
piece blue forest j6 s
piece pink capital t60
piece pink forest l16 n
moves
roll 1
"""
# The king's third income takes BLUE's lead past the limit.
LATE_BOARD = """game bluered
limit 30000
gold blue 27500
gold red 100
piece blue king l12
moves
"""


def save(copy, kind, record, level):
    """A saved game against the computer, in the copy's working folder."""
    path = copy.folder / "ma partie é.SAV"
    path.with_suffix(".REC").write_text(record)
    game = load_game(path.with_suffix(".REC"), [kind], 7)
    game.players.update(dict(zip(game.players, ["human", level], strict=True)))
    path.write_bytes(pack_game(game))
    return path


@pytest.mark.parametrize("copy", ["wine-checkout"], indirect=True)
@pytest.mark.parametrize(
    ("kind", "record"),
    [(Battle, LATE_BATTLE + "end"), (BlueRed, LATE_BOARD + "pass")],
    ids=["tanks", "bluered"],
)
def test_on_windows_the_computer_answers_with_no_input(screen, copy, kind, record):
    park(screen)
    path = save(copy, kind, record, "hard")
    copy.start(kind.word, "--load", path.name, "--audio", "none")
    until(lambda: (game := copy.autosaved(kind)) and game.position.to_move == "blue")
    assert copy.autosaved(kind).length > load_game(path, [kind]).length


@both
def test_a_battle_is_played_to_its_ending(screen, copy):
    path = save(copy, Battle, LATE_BATTLE, "easy")
    start = partial(main_menu.start, loaded=load_game(path, [Battle]))
    finish_battle(TwinPlayer(screen, copy, ["tanks", "--load", path.name], start))


@both
def test_a_board_game_dropped_on_the_icon_is_played_to_its_ending(screen, copy):
    path = save(copy, BlueRed, LATE_BOARD, "easy")
    start = partial(main_window.start, loaded=load_game(path, [BlueRed]))
    player = TwinPlayer(screen, copy, [path.name], start)
    free = (square for square in product(range(12), repeat=2) if square[0] < 11)
    finish_board(player, lambda game: Place(Rank.SOLDIER, next(free)))
    assert copy.autosaved(BlueRed).position.result == "blue"


def double_click(copy, *words):
    """`start` gives a program no standard streams, as Explorer does."""
    return copy.start(*words, command=["wine", "start", "/wait", "/unix", copy.command[-1]])


@under_wine
def test_a_double_click_opens_the_launcher_which_closes_cleanly(screen, copy):
    program = double_click(copy)
    until(lambda: find_window(screen))
    until(lambda: screen.xdotool("key", "F12") or copy.home.path("shots").exists(), pause=0.5)
    screen.xdotool("key", "alt+F4")
    assert program.wait(PATIENCE) == 0


@under_wine
def test_with_no_console_a_refusal_comes_in_a_box(screen, copy):
    program = double_click(copy, "tanks", "--load", "missing.sav")
    until(lambda: find_window(screen))
    assert program.poll() is None
    until(lambda: screen.xdotool("key", "Return") or program.poll() is not None, pause=0.5)
    assert program.returncode == 1
