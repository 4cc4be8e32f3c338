"""From a sheet of 16x16 sprites to a second player's folder, with no terminal."""

import time

import pytest

from retro.launcher.screen import Launcher
from retro.storage.home import Home
from retro.storage.settings import Settings
from retro.tiles.names import TANK_TILES
from retro.ui.controls import DOUBLE_CLICK
from tests.file_kit import retro, snapshot
from tests.host.window_kit import Sitting
from tests.player import Player, launcher
from tests.workshop.kit import CELLS, GRASS, downloads
from tools.bench.speed.desktop import desktop, until


def make_and_share(player, sheet, shot, ford):
    player.click("Workshop")
    player.drop(sheet)
    for slot, cell in CELLS.items():
        if slot == "BSOLDIER":
            player.click("Board")
        player.click(slot)
        player.click_at(player.widget("sheet").cell_rect(cell).centre)
        if slot == "BFTANK":  # it points right on the sheet
            player.click("Turn")
        if slot not in [*TANK_TILES][:7]:
            player.click("Paint it blue")
            player.click("Copy to red" if slot == "BSOLDIER" else "Copy to pink")
    for name in ("Close", "Sounds"):
        player.click(name)
    player.drop(shot, on="FIRE")
    player.drop(ford)
    for name in ("Battle", "Share", "Write ZIP"):
        player.click(name)


def check_friend_has_it_all(maker, friend):
    mine, theirs = snapshot(maker.root), snapshot(friend.root)
    wanted = {name for name in mine if not name.startswith("share") and ".sources" not in name}
    assert theirs == {name: mine[name] for name in wanted}
    assert {"voc/FIRE.VOC", "saves/ford.txt", "gifsets/MYCLASSIC/PFTANK.GIF"} < wanted
    assert Settings(friend).gifset == "MYCLASSIC"
    assert retro("gif", "check", friend.path("gifsets", "MYCLASSIC")).status == 0


@pytest.mark.thorough
def test_a_sheet_becomes_a_set_that_a_friend_plays_with(home, tmp_path):
    make_and_share(maker := launcher(home), *downloads(tmp_path / "downloads"))
    assert "FIRE" in maker.heard
    friend = launcher(Home(tmp_path / "friend"))
    friend.drop(home.path("share", "MYCLASSIC.ZIP"))
    friend.click("Add")
    check_friend_has_it_all(home, friend.home)
    friend.click("Tank Regime")
    plain = friend.screen.tiles["PLAIN"].rgb()
    assert max(plain.getcolors())[1] == pytest.approx(GRASS[:3], abs=3)


class WindowPlayer(Player):
    """Does everything in the real window too, and waits until that shows the same."""

    def __init__(self, screen, home, twin_home):
        super().__init__(twin_home, lambda desk: desk.push(Launcher(desk)), scale=1)
        self.game = Sitting(screen, "--home", home.root, "--scale", 1)
        self.game.picture_at, self.game.scale = self.game.place, 1

    def click_at(self, at, right=False):
        time.sleep(DOUBLE_CLICK * (at == self.desk.controls.pointer))
        self.game.point(at)
        self.game.xdotool("click", 1)
        super().click_at(at)
        self._catch_up()

    def drop(self, *paths, on=None):
        x, y = self.widget(on).rect.centre if on else (1, 1)
        left, top = self.game.picture_at.corner
        words = "tests.host.drag_source", self.game.window, *paths
        self.game.desktop.python(*words, DROP_AT=f"{left + x} {top + y}").wait()
        # Reading a file holds off clicks, and may leave the picture as it was.
        self.game.program.wait_for_rest(0.2)
        super().drop(*paths, on=on)
        self._catch_up()

    def _catch_up(self):
        if not self.screen.overlay:  # a dialog may name the player's folder
            self.game.park(self)
            part = (0, 20, 640, 450)
            wanted = self.look().crop(part).tobytes()
            box = self.game.picture_at.box
            until(lambda: self.game.desktop.picture().crop(box).crop(part).tobytes() == wanted)


@pytest.mark.slow
def test_the_same_in_the_real_window(need, home, tmp_path):
    need("Xvfb", "xdotool", "xwininfo")
    friend_home, pack = Home(tmp_path / "friend"), home.path("share", "MYCLASSIC.ZIP")
    with desktop((800, 600)) as screen:
        maker = WindowPlayer(screen, home, Home(tmp_path / "twin"))
        make_and_share(maker, *downloads(tmp_path / "downloads"))
        until(pack.exists)
        maker.game.program.end()
        friend = WindowPlayer(screen, friend_home, Home(tmp_path / "second twin"))
        friend.drop(pack)
        friend.game.program.wait_for_rest(0.5)
        friend.click("Add")
    check_friend_has_it_all(home, friend_home)
