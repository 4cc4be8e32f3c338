"""Playing with a finger."""

import pytest

from retro.bluered.rules import Place
from retro.bluered.screens import main_window
from retro.bluered.screens.dialogs import Information
from retro.bluered.screens.new_game import new_game
from retro.launcher.screen import Launcher
from retro.machine.events import Finger
from retro.machine.geometry import Rect
from retro.tanks.rules import Move
from retro.tanks.rules.land import Direction
from retro.tanks.screens.menus import main_menu
from retro.ui.dialogs import tell
from retro.ui.screen import Screen
from retro.ui.touch import LONG_PRESS
from retro.ui.widgets import Button, Grid, Repeater
from tests.whole_game_kit import Mouse, finish_battle, finish_board


class Fingers(Mouse):
    """Taps a button once, and a square twice."""

    def click_at(self, at, right=False):
        widget = self.screen.widget_at(at)
        if widget and widget.name == "board" and not right:
            game = self.screen.game
            length = game.length
            self.tap(at)
            assert game.length == length
        self.tap(at, 1 if right else 0.1)


class Pad(Screen):
    """A board, one to paint on, a button and one that repeats. It lists what they are asked."""

    def __init__(self, desk):
        super().__init__(desk)
        self.did = did = []

        def grid(x, drag):
            right = lambda cell: did.append(("right", cell))  # noqa: E731
            return Grid(Rect(x, 0, 100, 100), 20, did.append, lambda cell: "", drag, right)

        self.widgets += [
            grid(0, None),
            grid(100, did.append),
            Button(Rect(0, 100, 100, 50), "Go", lambda: did.append("go"), "It goes"),
            Repeater(Rect(100, 100, 100, 50), "More", lambda: did.append("more")),
        ]


@pytest.fixture
def pad(home):
    return Mouse(home, lambda desk: desk.push(Pad(desk)))


def test_a_square_acts_only_when_it_is_tapped_twice_running(pad):
    for at in [(10, 10), (30, 10), (10, 10), (50, 120), (10, 10)]:
        pad.tap(at)
    assert (pad.screen.did, pad.desk.controls.pointer) == (["go"], (10, 10))
    pad.tap((18, 2))
    pad.tap((18, 2))
    assert pad.screen.did == ["go", (0, 0)]


def test_a_quick_second_tap_acts_on_a_square_but_not_again_on_a_button(pad):
    for at in [(10, 10), (12, 12), (50, 120), (58, 127)]:
        pad.desk.handle(Finger("down", at))
        pad.desk.handle(Finger("up", at))
    assert pad.screen.did == [(0, 0), "go"]


def test_a_slide_aims_and_one_tap_then_acts(pad):
    pad.slide((10, 10), (40, 40), (70, 70))
    assert (pad.screen.did, pad.desk.controls.pointer) == ([], (70, 70))
    pad.tap((70, 70))
    assert pad.screen.did == [(3, 3)]


def test_a_tap_or_a_drag_paints_at_once_from_where_it_began(pad):
    pad.tap((110, 90))
    pad.slide((110, 10), (113, 10), (170, 10))
    assert pad.screen.did == [(0, 4), (0, 0), (1, 0), (2, 0), (3, 0)]
    assert pad.desk.controls.held is None


@pytest.mark.parametrize("x", [10, 110])
def test_a_long_press_is_the_right_button_alone_even_if_it_wobbles(pad, x):
    pad.desk.handle(Finger("down", (x, 10)))
    pad.desk.handle(Finger("move", (x + 4, 14)))
    pad.wait(LONG_PRESS + 0.01)
    pad.send(Finger("move", (x + 60, 10)), Finger("up", (x + 60, 10)))
    assert pad.screen.did == [("right", (0, 0))]


def test_a_held_button_shows_its_tip_or_repeats(pad):
    pad.tap((50, 120), 2)
    assert (pad.screen.did, pad.desk.controls.tip) == ([], "It goes")
    pad.tap((150, 120), 1)
    times = len(pad.screen.did)
    pad.wait(1)
    assert times == len(pad.screen.did) > 5


def test_a_stall_does_not_make_a_long_press_of_a_tap(pad):
    pad.desk.handle(Finger("down", (50, 120)))
    pad.host.time += 5
    pad.send(Finger("up", (50, 120)))
    assert pad.screen.did == ["go"]


def test_a_touch_that_is_cancelled_slides_off_or_is_covered_does_nothing(pad):
    screen = pad.screen
    pad.desk.handle(Finger("down", (50, 120)))
    pad.desk.handle(Finger("cancel", None))
    pad.slide((50, 120), (300, 300))
    pad.desk.handle(Finger("down", (320, 270)))
    tell(pad.desk, "News", "Something has come.")
    pad.send(Finger("up", pad.widget("OK").rect.centre))
    pad.wait(2)
    assert screen.did == [] and pad.screen.title == "News"


def board(home):
    def start(desk):
        desk.push(main_window.BoardWindow(desk, new_game(desk, 7)))

    return Fingers(home, start, level="easy", speed="instant", offer_lesson=False)


def test_a_first_tap_shows_what_the_mouse_would_and_a_long_press_informs(home):
    player = board(home)
    action = player.screen.game.advice("easy")()[0]
    assert isinstance(action, Place)
    player.pick_up(action.rank)
    before = player.look()
    player.tap(player.widget("board").cell_rect(action.square).centre)
    assert player.look() != before and not player.screen.game.length
    player.click(action.rank.name, right=True)
    assert isinstance(player.screen, Information)


@pytest.mark.thorough
def test_a_whole_game_of_blue_vs_red(home):
    finish_board(board(home), lambda game: game.advice("easy")()[0])


@pytest.mark.thorough
def test_a_whole_skirmish_from_the_launcher(home, monkeypatch):
    monkeypatch.setattr("os.urandom", lambda count: bytes(range(count)))
    player = Fingers(home, lambda desk: desk.push(Launcher(desk)), speed="instant")
    player.use("Tank Regime")
    player.go_on()
    player.use("Quick battle")
    player.use("TO BATTLE!")
    finish_battle(player)


def test_a_tank_is_driven_by_tapping_where_it_should_go(home, monkeypatch):
    monkeypatch.setattr("os.urandom", lambda count: bytes(range(count)))
    player = Fingers(home, lambda desk: desk.push(main_menu.MainMenu(desk, 7, "easy")))
    player.use("Quick battle")
    player.use("TO BATTLE!")
    screen, game = player.screen, player.screen.game
    player.press("tab")
    player.look()
    x, y = screen.view.selected
    goal = next(at for at in screen.aids.outlook.reach if abs(at[0] - x) + abs(at[1] - y) == 1)
    at = player.widget("board").cell_rect((goal[0], goal[1] - screen.view.top)).centre
    before, length = player.look(), game.length
    player.tap(at)
    assert player.look() != before and game.length == length
    player.tap(at)
    assert game.action(length) == Move((x, y), Direction((goal[0] - x, goal[1] - y)))
