"""A tab's Python, with this test in the place of the page."""

import io
import json
import time
import zipfile

import pytest

from retro.bluered.screens import main_window
from retro.formats.link import Linked, write_link
from retro.host.browser.inputs import key_events, pointer_events
from retro.host.browser.launcher import TabLauncher
from retro.host.browser.tab import Tab
from retro.machine.events import Key, Motion, Press, Release, Typed
from retro.machine.sound.card_filter import RATE
from retro.tanks.screens.editor.map_editor import Editor
from retro.ui.dialogs.prompt import NameBox
from tests.file_kit import put
from tests.player import Player


def key(name, code="", **held):
    flags = dict.fromkeys(["repeat", "shift", "ctrl", "alt", "graph", "mac"], False)
    return {"kind": "key", "key": name, "code": code, **flags, **held}


class Page:
    def __init__(self, home):
        self.tab = Tab(home.root)
        self.time = time.monotonic()
        self.tab.host.now = lambda: self.time
        self.desk = self.tab.desk

    def turn(self, *messages, changes=(), failure=None):
        """The orders that come of it, by kind."""
        self.time += 0.02
        self.tab.turn(json.dumps(messages))
        return {order["kind"]: order for order in self.tab.orders(json.dumps(changes), failure)}


@pytest.fixture
def page(home):
    return Page(home)


@pytest.mark.parametrize(
    ("message", "events"),
    [
        (key("Q", "KeyQ", shift=True), [Key("q"), Typed("Q")]),
        (key("q", "KeyA"), [Key("q"), Typed("q")]),
        (key("й", "KeyQ"), [Key("q"), Typed("й")]),
        (key("&", "Digit1"), [Key("1"), Typed("&")]),
        (key("@", "KeyQ", graph=True), [Typed("@")]),
        (key(" ", "Space"), [Key("space"), Typed(" ")]),
        (key(" ", "Space", repeat=True), [Typed(" ")]),
        (key("ArrowUp", repeat=True), [Key("up")]),
        (key("Tab", shift=True), [Key("shift+tab")]),
        (key("m", "KeyM", ctrl=True), [Key("ctrl+m")]),
        (key("Z", "KeyZ", ctrl=True, shift=True), [Key("ctrl+shift+z")]),
        (key("†", "KeyT", alt=True, mac=True), [Key("ctrl+t")]),
        (key("Enter", alt=True), [Key("alt+enter")]),
        (key("Shift", "ShiftLeft", shift=True), []),
    ],
)
def test_keys_have_the_desktops_names(message, events):
    assert list(key_events(message)) == events


@pytest.mark.parametrize(
    ("kind", "button", "buttons", "events"),
    [
        ("move", -1, 0, [Motion((1, 2))]),
        ("down", 0, 1, [Motion((1, 2)), Press((1, 2))]),
        ("up", 0, 0, [Release((1, 2))]),
        ("move", 2, 3, [Motion((1, 2)), Press((1, 2), right=True)]),
        ("move", 0, 2, [Release((1, 2))]),
        ("up", 2, 0, []),
        ("cancel", 0, 0, [Release(None), Motion(None)]),
    ],
)
def test_the_pointer(kind, button, buttons, events):
    message = {"type": f"pointer{kind}", "device": "mouse", "button": button, "buttons": buttons}
    assert list(pointer_events(message, (1, 2))) == events


def test_a_still_screen_sends_nothing_and_asks_for_no_turn(page):
    assert page.turn({"kind": "room", "size": [1400, 960]})["place"]["rect"] == [60, 0, 1280, 960]
    assert page.tab.display.point(61.5, 959.5) == (0, 479)
    page.turn()
    page.turn()
    assert (page.turn(), page.tab.rest()) == ({}, None)


def test_the_launcher_as_it_looks(home, compare):
    compare("launcher-in-a-tab", Player(home, lambda desk: desk.push(TabLauncher(desk, print))))


def test_a_finger_can_fill_the_screen(page):
    page.turn({"kind": "room", "size": [640, 480]})
    at = next(each for each in page.desk.top.widgets if each.name == "Full screen").rect.centre
    touch(page, "down", at)
    assert touch(page, "up", at)["fullscreen"]["on"]


def test_the_launcher_cannot_be_quit(page):
    page.turn(key("Escape"))
    assert page.desk.stack and "close the tab" in page.desk.note


def test_nothing_but_a_backup_leaves_until_the_folder_is_stored(page, home):
    home.write("saves", "A.MAP", b"map")
    assert page.turn(failure="QuotaExceededError")["unsaved"]["unsaved"]
    assert "no more room" in page.desk.top.text.replace("\n", " ")
    page.turn(key("Escape"), failure="QuotaExceededError")
    page.tab.host.copy("a letter")
    home.write("letters", "A.TXT", b"a letter")
    orders = page.turn(changes=["letters/A.TXT"], failure="QuotaExceededError")
    assert not {"copy", "download"} & orders.keys() and page.desk.top.title == "Not sent"
    keys = [key("Tab"), key("Enter")], [], []
    orders = [page.turn(*messages, failure="QuotaExceededError") for messages in keys]
    assert any(b"PRIVATE" in each["download"]["data"] for each in orders if "download" in each)
    page.tab.host.copy("a letter")
    assert page.turn()["copy"]["text"] == "a letter"


def test_a_file_for_elsewhere_is_downloaded_and_a_tile_set_comes_as_a_zip(page, home):
    home.write("shots", "SHOT.PNG", b"picture")
    home.write("saves", "A.SAV", b"game")
    orders = page.turn(changes=["shots", "shots/SHOT.PNG", "saves/A.SAV"])
    assert orders["download"]["data"] == b"picture" and "persist" in orders
    page.tab.host.hand_out(put(home.path("gifsets", "MINE", "A.GIF"), b"tile").parent)
    assert (
        zipfile.ZipFile(io.BytesIO(page.turn()["download"]["data"])).read("MINE/A.GIF") == b"tile"
    )


def test_a_tab_that_is_overtaken_stops_and_sends_nothing_out(page):
    page.tab.host.copy("a letter")
    orders = page.turn(failure="Overtaken")
    assert "another tab" in orders["stop"]["words"] and "copy" not in orders


def test_a_map_that_is_not_saved_is_lost_neither_to_closing_nor_to_another_tab(page):
    page.desk.push(editor := Editor(page.desk))
    assert "unsaved" not in page.turn()
    x, y = next(each for each in editor.widgets if each.name == "board").rect.centre
    press = {"type": "pointerdown", "device": "mouse", "button": 0, "buttons": 1, "at": [x, y]}
    orders = page.turn({"kind": "pointer", **press})
    assert orders["unsaved"]["unsaved"]
    assert not any("stop" in page.turn(failure="Overtaken") for _ in range(2))
    assert "another tab" in page.desk.top.text and editor in page.desk.stack


def test_a_fault_stops_the_page_with_its_log(page, home):
    page.desk.scheduler.post(lambda: {}["lost"])
    assert "KeyError" in page.turn()["stop"]["words"] and home.listing("logs")


def test_each_piece_of_sound_goes_on_from_the_last_and_reaches_well_ahead(page):
    page.desk.sound.music("PRINCESS")
    first = page.turn({"kind": "later"})["sound"]
    page.time += 0.5
    second = page.turn()["sound"]
    overlap = first["samples"][4 * (second["first"] - first["first"]) :]
    assert len(second["samples"]) == 4 * RATE and any(overlap)
    assert second["samples"].startswith(overlap)


def touch(page, kind, at):
    place = [n + 0.5 for n in at]
    message = {"kind": "pointer", "type": f"pointer{kind}", "device": "touch", "at": place}
    return page.turn(message | {"button": 0, "buttons": 0})


def test_a_tablets_keyboard_rises_for_a_text_box_and_may_rewrite_a_word(page):
    page.turn({"kind": "room", "size": [640, 480]})
    for kind in ("down", "up", "leave"):
        touch(page, kind, (1, 1))
    assert page.desk.controls.pointer == (1, 1)
    page.desk.push(box := NameBox(page.desk, "Save", "", {"Cancel": None}, print))
    assert page.turn()["keyboard"]["on"]
    for before, after in [(" ", " fprd"), (" fprd", " ford")]:
        page.turn({"kind": "edited", "before": before, "after": after})
    assert box.box.text == "FORD"
    assert not page.turn(key("Escape"))["keyboard"]["on"]


def test_the_address_is_the_site_and_its_link_is_asked_about_once(page):
    link = write_link("", Linked("SEA.TXT", (b"W" * 20 + b"\n") * 20))
    link = f"{link[:20]}%3E%20{link[20:]}"  # quoted by a mail, as an address bar spells it
    orders = page.turn({"kind": "address", "site": "http://127.0.0.1/a/", "fragment": link})
    assert "forget link" in orders and page.desk.settings.site == "http://127.0.0.1/a/"
    for _ in range(20):
        page.turn()
    assert "SEA.TXT: new" in page.desk.top.text
    assert "forget link" not in page.turn({"kind": "address", "site": "", "fragment": "#top"})


def test_the_boards_frame_is_solid(page):
    main_window.start(page.desk)
    frame = page.turn()["frame"]
    assert frame["width"] == 800 and set(frame["pixels"][3::4]) == {255}
