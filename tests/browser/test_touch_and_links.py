"""A tablet's real touch events, and a game by link between a tab and the desktop."""

import pytest

from retro.formats.link import Linked, write_link
from tests.friends.desk_kit import Exchange, end_turn, game_of
from tools.bench.speed.desktop import until

pytestmark = pytest.mark.slow
CLIPBOARD = "navigator.clipboard.readText()"
PLACING = "desk.top.game.advice('easy')()[0]"


class Tablet:
    """Sends touches as the screen's driver would, so that the browser makes its own events."""

    def __init__(self, tab):
        self.tab, self.device = tab, tab.page.context.new_cdp_session(tab.page)

    def touch(self, kind, *places):
        points = [dict(zip("xy", self.tab.place(at), strict=True)) for at in places]
        self.device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap(self, at):
        self.tab.run("desk.controls._last_press = None")
        self.tab.page.touchscreen.tap(*self.tab.place(at))
        self.tab.until(f"desk.controls.pointer == {at}")
        self.tab.settle()

    def use(self, name):
        self.tap(self.tab.centre(name))


def test_a_tablet_previews_acts_informs_and_types(open_tablet):
    tablet = Tablet(tab := open_tablet())
    tab.run("desk.settings.override('speed', 'instant')")
    tab.run("desk.settings.override('offer_lesson', False)")
    tablet.use("Full screen")
    tab.page.wait_for_function("() => document.fullscreenElement")
    tablet.use("BLUE vs RED")
    tablet.use("Play")
    tab.until("hasattr(desk.top, 'grid')")
    rank, square = tab.value(f"(lambda a: (a.rank.name, a.square))({PLACING})")

    tablet.touch("touchStart", tab.centre(rank))
    tab.until("type(desk.top).__name__ == 'Information'")
    tablet.touch("touchEnd")
    tablet.use(tab.value("desk.top.widgets[-1].name"))

    tablet.use(rank)
    at = tab.value(f"tuple(desk.top.grid.cell_rect({square}).centre)")
    tablet.tap(at)
    assert tab.value("desk.top.game.length") == 0
    tablet.tap(at)
    tab.until("desk.top.game.length")

    tab.run("desk.top.save()")
    tab.page.locator("#typing:focus").wait_for(state="attached")
    tablet.use("text")
    tab.page.keyboard.press("Home")
    tab.page.keyboard.insert_text("pad")  # as a tablet's keyboard does, with no keys
    tab.until("desk.top.box.text.startswith('PAD')")
    tablet.use(tab.value("desk.top.widgets[-1].name"))
    tab.page.locator("#typing").wait_for(state="hidden")


def test_a_game_by_link_against_the_desktop(open_tab, address, tmp_path):
    def answer():
        tab.page.evaluate("navigator.clipboard.writeText('nothing')")
        tab.click("Copy link")
        until(lambda: tab.page.evaluate(CLIPBOARD) != "nothing")
        friend.host.copy(tab.page.evaluate(CLIPBOARD))
        assert friend.host.clipboard.startswith(f"{address}#retro1-")
        friend.press("ctrl+v")

    friend = Exchange().player(tmp_path / "friend", "bluered", site=address)
    for name in ("Begin by mail", "Begin", "Copy link"):
        friend.click(name)
    tab = open_tab(friend.host.clipboard.removeprefix(address))
    tab.until("'An invitation' in getattr(desk.top, 'text', '')")
    assert tab.value("[p.name for p in desk.home.root.rglob('*.SAV')]") == []
    tab.page.wait_for_url(address)
    tab.click("Open it")
    tab.click("Accept")
    answer()
    end_turn(friend)
    friend.click("Copy link")
    tab.page.goto(friend.host.clipboard)
    tab.click("Open it")
    tab.until("getattr(desk.top, 'game', None) and desk.top.game.length and not desk.top.script")
    tab.press("p")
    answer()
    assert game_of(friend).friend.my_move and game_of(friend).friend.game.length == 2

    tab.page.goto(write_link(address, Linked("<img id=x>.TXT", (b"W" * 20 + b"\n") * 20)))
    tab.until("'<img id=x>.TXT' in getattr(desk.top, 'text', '')")
    assert "id=x" not in tab.page.content() and not tab.page.locator("#x").count()
