"""Both games in a tab, against the same games on the desktop."""

from itertools import product
from types import SimpleNamespace

import pytest

from retro.bluered.game import BlueRed
from retro.bluered.rules import Place, Rank
from retro.bluered.screens import main_window
from retro.storage.backup import Restoring, unpacked_backup
from retro.tanks.game import Battle
from retro.tanks.screens.battle.ending import Ending
from retro.tanks.screens.menus import main_menu
from retro.work import finish
from tests.browser.twin import Twin
from tests.downloads.test_window import LATE_BATTLE, LATE_BOARD, save
from tests.friends.desk_kit import Exchange, end_turn, game_of
from tests.whole_game_kit import command, finish_board
from tools.bench.speed.desktop import until

pytestmark = pytest.mark.slow
BATTLE = LATE_BATTLE.replace("moves", "piece blue forest c3 s\nmoves")  # blue outlives a turn
CLIPBOARD = "navigator.clipboard.readText()"


def send_letter(tab, friend):
    tab.page.evaluate("navigator.clipboard.writeText('nothing')")
    tab.click("Copy letter")
    until(lambda: tab.page.evaluate(CLIPBOARD) != "nothing")
    friend.host.copy(tab.page.evaluate(CLIPBOARD))
    friend.press("ctrl+v")


def begun(tab, home, tmp_path, module, kind, record, level):
    data = save(SimpleNamespace(folder=tmp_path), kind, record, level).read_bytes()
    home.write("saves", "LATE.SAV", data)
    tab.drop({"LATE.SAV": data})
    tab.until("desk.home.path('saves', 'LATE.SAV').exists()")
    tab.settle()
    return Twin(tab, home, module, kind, "LATE.SAV")


def test_a_battle_outlives_a_reload_and_ends_as_on_the_desktop(open_tab, home, tmp_path):
    player = begun(tab := open_tab(), home, tmp_path, main_menu, Battle, BATTLE, "easy")
    command(player, player.screen.game.advice("normal")()[0])
    # The battle then has to fetch numpy itself, as it does on a slow line.
    tab.page.context.route("**/later.pack", lambda route: route.abort(), times=1)
    tab.reload()
    tab.until("'did not arrive' in desk.note")
    player = Twin(tab, home, main_menu, Battle, player.screen.game.autosave)
    game = player.screen.game
    assert game.turns > 1
    while not game.position.result:
        command(player, game.advice("normal")()[0])
    assert isinstance(player.screen, Ending)
    player.compare()


def test_a_board_game_outlives_its_tab_and_ends_as_on_the_desktop(open_tab, home, tmp_path):
    player = begun(tab := open_tab(), home, tmp_path, main_window, BlueRed, LATE_BOARD, "easy")
    player.press("p")
    tab.page.close()
    player = Twin(open_tab(), home, main_window, BlueRed, player.screen.game.autosave)
    free = (square for square in product(range(12), repeat=2) if square[0] < 11)
    finish_board(player, lambda game: Place(Rank.SOLDIER, next(free)))
    player.compare()


def test_a_tab_that_has_fallen_behind_stops_and_writes_nothing(open_tab):
    first, second = open_tab(), open_tab()
    # As if the browser had frozen it, so that it hears nothing from the other.
    first.page.workers[0].evaluate("store.tabs.close()")
    second.press("F6")
    speed = second.value("desk.settings.speed")
    first.page.keyboard.press("F11")
    first.page.locator("#notice").wait_for()
    assert "another tab" in first.notice
    first.reload()
    assert first.value("desk.settings.speed, desk.settings.filter") == (speed, "sharp")
    first.press("F6")
    second.page.locator("#notice").wait_for()


def test_letters_go_both_ways_and_none_leaves_while_the_store_is_full(open_tab, home, tmp_path):
    tab, friend = open_tab(), Exchange().player(tmp_path / "friend", "bluered")
    for name in ("Begin by mail", "Begin"):
        friend.click(name)
    friend.click("Save letter")
    (letter,) = friend.home.path("letters").iterdir()
    # Before the first write, since Chromium remembers for a while how much room it has found.
    browser, origin = tab.page.context.new_cdp_session(tab.page), tab.page.evaluate("origin")
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tab.page.evaluate("navigator.clipboard.writeText('nothing')")
    tab.drop({letter.name: letter.read_bytes()})
    tab.click("Accept")
    tab.until("getattr(desk.top, 'title', '') == 'Not stored'")
    assert "no more room" in tab.value("desk.top.text")
    tab.click("Close")
    tab.click("Copy letter")
    tab.until("getattr(desk.top, 'title', '') == 'Not sent'")
    assert tab.page.evaluate(CLIPBOARD) == "nothing"
    name, backup = tab.downloaded(lambda: tab.click("Save a backup"))
    added = finish(Restoring(home).add(finish(unpacked_backup(backup)))).added
    assert "PRIVATE" in name and any("-GUEST" in path.name for path in added)

    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    send_letter(tab, friend)
    end_turn(friend)
    friend.click("Copy letter")
    tab.page.evaluate("text => navigator.clipboard.writeText(text)", friend.host.clipboard)
    tab.press("Control+v")
    tab.until("getattr(desk.top, 'game', None) and desk.top.game.length and not desk.top.script")
    tab.press("p")
    send_letter(tab, friend)
    assert game_of(friend).friend.my_move and game_of(friend).friend.game.length == 2
