"""The text box, the window that holds it, and scrolling rows."""

from random import Random

import pytest

from retro.friends.screens.hub import ServersWindow
from retro.machine.events import Typed, Wheel
from retro.machine.geometry import Rect
from retro.ui.dialogs import NameBox, tell
from retro.ui.dialogs.window import Window
from retro.ui.looks.dos import DOS
from retro.ui.looks.windows import WINDOWS
from retro.ui.widgets.rows import text_rows
from retro.ui.widgets.text_box import TextBox
from retro.workshop.screens.workshop import Workshop
from tests.player import Player


class Form(Window):
    def __init__(self, desk, look):
        super().__init__(desk, look, "Form", look.mode.rect)
        self.widgets += [TextBox(Rect(20, 50 * n, 94, 24), f"box {n}", look, 20) for n in (1, 2)]
        self.widgets.append(text_rows(Rect(20, 200, 200, 60), look.font, [("a", look.text)] * 9, 0))


def form(home, look=DOS):
    return Player(home, lambda desk: desk.push(Form(desk, look)))


def name_box(home, saved):
    player = form(home)
    player.desk.push(NameBox(player.desk, "Save", "GAME1", {"Cancel": None}, saved.append))
    return player


def test_any_editing_gives_the_text_that_was_meant(home):
    player, chance, left, right = form(home), Random(1), "", ""
    for _ in range(400):
        key = chance.choice(["backspace", "delete", "home", "end", "left", "right", *"aЖλ aé"])
        if len(key) == 1:
            player.type(key)
            left += key if len(left + right) < 20 else ""
        else:
            player.press(key)
            left, right = {
                "backspace": (left[:-1], right),
                "delete": (left, right[1:]),
                "home": ("", left + right),
                "end": (left + right, ""),
                "left": (left[:-1], left[-1:] + right),
                "right": (left + right[:1], right[1:]),
            }[key]
        player.screen.focus = 0  # an arrow past either end moves the focus on
        assert player.widget("box 1").text == left + right


def test_a_paste_goes_in_at_the_caret_as_one_line_and_says_when_it_is_cut(home):
    player = form(home)
    player.press("tab")
    player.type("<>")
    player.host.copy(" Cafe\u0301\r\n\tnoir\0\n")
    player.press("left", "ctrl+v")
    assert (player.widget("box 2").text, player.note) == ("<Café noir>", "")
    player.host.copy("x" * 1_000_000)
    player.press("ctrl+v")
    assert player.widget("box 2").text == "<Café noirxxxxxxxxx>"
    assert (player.widget("box 1").text, player.note) == ("", "No more letters fit here.")


@pytest.mark.parametrize("look", [DOS, WINDOWS])
def test_a_long_text_scrolls_to_the_caret_and_a_click_lands_on_what_is_shown(home, look):
    player = form(home, look)
    box = player.widget("box 1")
    player.type("MMMMMMMMMMWWWWWWWWWW")
    at_end = player.look()
    player.click_at((box.rect.x + 4, box.rect.centre[1]))
    assert 10 <= box.caret < 20
    player.press("home")
    assert player.look() != at_end
    player.click_at((box.rect.x + 5 + look.font.width("MM"), box.rect.centre[1]))
    assert box.caret == 2


def test_an_offered_name_can_be_edited_and_the_keys_still_reach_the_buttons(home):
    saved = []
    player = name_box(home, saved)
    player.press("left")
    player.type("x")
    player.press("enter")
    player = name_box(home, saved)
    player.press("right", "enter")
    assert saved == ["GAMEX1"] and isinstance(player.screen, Form)


def test_a_host_can_ask_whether_text_is_being_typed(home):
    player = name_box(home, [])
    assert player.screen.takes_text
    tell(player.desk, "A message", "With nothing to type.")
    assert not player.screen.takes_text


def test_the_letter_that_opens_a_window_is_not_typed_in_it(home):
    player = Player(home, lambda desk: desk.push(Workshop(desk)))
    player.screen.keys["t"] = lambda: player.desk.push(Form(player.desk, DOS))
    player.type("t")
    player.send(Typed("é"))  # as a tablet sends it, with no key
    assert player.widget("box 1").text == "é"


def test_the_wheel_scrolls_no_further_than_the_rows_go(home):
    player = form(home)
    rows = player.widget("list")
    for down, first in ((1, 3), (5, 6), (-9, 0)):
        player.send(Wheel(down))
        assert (rows.first, len(rows.shown)) == (first, 3)


def test_the_focus_stays_on_its_button_when_the_workshops_tools_change(home):
    player = Player(home, lambda desk: desk.push(Workshop(desk)))
    player.press("shift+tab")
    counts = set()
    for _ in range(12):
        player.press("n")
        counts.add(len(player.screen.widgets))
        assert player.screen.focused.name == "Close"
    assert len(counts) > 1


def test_an_address_takes_the_place_of_public_even_after_a_click(home):
    player = Player(home, lambda desk: desk.push(ServersWindow(desk, DOS)))
    player.click("relay")
    player.type("tcp:a:1")
    assert (player.widget("mailbox").text, player.widget("relay").text) == ("public", "tcp:a:1")


def test_a_name_box_takes_no_ninth_letter_and_says_so_at_once(home):
    saved = []
    player = name_box(home, saved)
    player.type("waterloo2")
    assert (player.screen.box.text, player.note) == ("WATERLOO", "A name has 8 letters at most.")
    player.press("enter")
    assert saved == ["WATERLOO"]
