"""The real window, worked with xdotool. Each wait is for a condition, and fails by timing out."""

import shutil
import signal
import subprocess
import sys
from functools import partial

import pytest
from PIL import Image, ImageStat

from retro.bluered.game import BlueRed
from retro.bluered.rules import Place, Rank
from retro.bluered.screens import main_window
from retro.launcher.screen import Launcher
from retro.machine.events import Motion
from retro.machine.geometry import Rect
from retro.play.savefile import load_game, pack_game
from retro.storage.home import Home, shipped
from retro.tanks.game import Battle
from retro.tanks.rules.land import Direction
from retro.tanks.screens.menus import main_menu
from tests.file_kit import put
from tests.host.window_kit import Sitting
from tests.player import Player
from tools.bench.speed.desktop import ROOT, desktop, until

RIVER = shipped("saves") / "RIVER.SAV"


@pytest.fixture
def screen(need, home):
    """The games on it keep to whole scales, so that every pixel can be compared."""
    need("Xvfb", "xdotool", "xwininfo")
    put(home.path("RETRO.CFG"), "scale = 0\n")
    with desktop((2000, 1500)) as opened:
        yield opened


@pytest.fixture
def managed(screen, need):
    need("openbox")
    screen.start("openbox", "--sm-disable")
    until(lambda: screen.xdotool("get_num_desktops"))
    return screen


@pytest.fixture
def twin(tmp_path):
    return partial(Player, Home(tmp_path / "twin"))


def saved(home, kind):
    path = home.path("saves", kind.autosave)
    return path.exists() and load_game(path, [kind])


def test_tank_regime_by_mouse(screen, twin, home):
    game = Sitting(screen, "tanks", "--load", RIVER, "--scale", 2)
    player = twin(partial(main_menu.start, loaded=load_game(RIVER, [Battle])))
    game.shows(player.look(), 2)
    game.click(player, "overview")
    game.click(player, cell=(2, 21 - player.screen.view.top))
    game.click(player, "turret left")
    game.click(player, "FIRE")
    game.park(player)
    game.shows(player.look(), 2)
    battle = saved(home, Battle)
    assert battle.position.pieces[2, 21].turret is Direction.SE
    assert (battle.length, pack_game(battle)) == (3, pack_game(player.screen.game))

    game.xdotool("key", "F12")
    until(home.path("shots", "SHOT.PNG").exists)
    with Image.open(home.path("shots", "SHOT.PNG")) as shot:
        assert shot.convert("RGB").tobytes() == player.look().tobytes()
    game.program.send_signal(signal.SIGINT)
    assert game.ended() == (130, "")


def test_blue_vs_red_by_mouse(screen, twin, home):
    game = Sitting(screen, "bluered", "--seed", 5, "--level", "easy")
    player = twin(partial(main_window.start, seed=5), level="easy")
    assert game.place.size == (1600, 1200)
    game.shows(player.look(), 2)
    game.click(player, "Play")
    game.click(player, "SOLDIER")
    game.click(player, cell=(0, 11))
    game.park(player)
    game.shows(player.look(), 2)
    played = saved(home, BlueRed)
    assert (played.length, played.action(0)) == (2, Place(Rank.SOLDIER, (0, 11)))
    assert played.position == player.screen.game.position
    game.click(player, "QUIT GAME")
    assert game.ended() == (0, "")


def test_every_size_is_exact_and_the_bars_are_dead(screen, twin):
    game, player = (
        Sitting(screen, "tanks", "--registered"),
        twin(main_menu.start, edition="registered", offer_tank_lesson=True),
    )
    title = player.look()
    assert game.place.size == (1280, 960)
    for size, scale in (((640, 480), 1), ((1921, 1441), 3), ((1279, 1001), 1), ((1333, 977), 2)):
        game.resize(*size)
        game.shows(title, scale)

    picture = game.picture_at
    for x, y in ((-1, 0), (0, -1), (picture.width, 9), (9, picture.height)):
        game.xdotool("mousemove", picture.x + x, picture.y + y, "click", 1)
    # Its own pointer, and not the system's, is on the very pixel. The title has not been left.
    for x, y in ((0, 0), (1, 1), (1279, 0), (0, 959), (1268, 948), (1269, 949)):
        game.xdotool("mousemove", picture.x + x, picture.y + y)
        player.send(Motion((x // 2, y // 2)))
        game.shows(player.look(bare=False), 2)
    game.xdotool("mousemove", picture.right - 1, picture.bottom - 1, "click", 1)
    player.click_at((639, 479))
    game.park(player)
    game.shows(player.look(), 2)

    game.xdotool("windowunmap", "--sync", window := game.window, "windowmap", window)
    game.shows(player.look(), 2)


def test_full_screen_and_back_to_where_it_was(managed, home):
    game = Sitting(managed)
    launcher = Player(home, lambda desk: desk.push(Launcher(desk))).look()
    game.shows(launcher, 2)
    game.resize(1001, 703)
    game.xdotool("windowmove", "--sync", game.window, 800, 600)
    game.shows(launcher)
    place = game.place
    for _ in range(2):
        game.xdotool("key", "alt+Return")
        game.becomes(managed.rect)
        game.shows(launcher, 3)
        assert "fullscreen = yes" in home.path("RETRO.CFG").read_text()
        game.xdotool("key", "alt+Return")
        game.becomes(place)
        game.shows(launcher)

    game.xdotool("windowsize", game.window, 300, 200)
    game.becomes(place._replace(width=640, height=480))
    game.xdotool("key", "2")
    game.becomes(Rect(392, 260, 1600, 1200))  # grown, and moved to stay on the desktop
    game.xdotool("key", "Return", "Escape", "Return")
    game.becomes(Rect(392, 260, 640, 480))
    game.xdotool("key", "alt+F4")  # openbox's close button
    assert game.ended() == (0, "")


@pytest.mark.slow
def test_a_held_alt_enter_switches_once(managed):
    counting = (
        "from retro.ui.hotkeys import HOTKEYS\n"
        "switch = HOTKEYS['alt+enter']\n"
        "HOTKEYS['alt+enter'] = lambda desk: (print('switch'), switch(desk))"
    )
    game = Sitting(managed, "--scale", 1, before=counting)
    game.xdotool("keydown", "alt+Return", "sleep", 1.2, "keyup", "alt+Return")
    game.becomes(managed.rect)
    game.xdotool("key", "alt+F4")
    assert game.ended() == (0, "switch\n")


@pytest.mark.slow
def test_full_screen_takes_the_size_that_the_window_manager_gives(screen, home):
    """A compositor may put it on another monitor, and say so only afterwards."""
    game = Sitting(screen, "--fullscreen")
    game.becomes(screen.rect)
    game.resize(1400, 1000)
    game.shows(Player(home, lambda desk: desk.push(Launcher(desk))).look(), 2)


def test_keys_and_drops(screen, twin, home, tmp_path):
    game = Sitting(screen, "tanks", "--load", RIVER, "--fullscreen")
    player = twin(partial(main_menu.start, loaded=load_game(RIVER, [Battle])))
    game.becomes(screen.rect)
    game.shows(player.look(), 3)
    # Shift comes up first, as a quick hand lets it.
    for _ in range(2):
        game.xdotool("keydown", "shift", "keydown", "Tab", "keyup", "shift", "keyup", "Tab")
    player.press("shift+tab", "shift+tab")
    game.shows(player.look(), 3)
    game.xdotool("keydown", "Next")
    player.press(*["pagedown"] * 4)
    game.shows(player.look(), 3)
    game.xdotool("keyup", "Next", "key", "F2", *["BackSpace"] * 8)
    game.xdotool("type", "My_war-2")
    game.xdotool("key", "Return")
    until(home.path("saves", "MY_WAR-2.SAV").exists)

    dropped = tmp_path / "мои карты 100%" / "FORD.MAP"
    dropped.parent.mkdir()
    shutil.copy(shipped("saves") / "FARMS.MAP", dropped)
    screen.python("tests.host.drag_source", game.window, dropped)
    until(home.path("saves", "FORD.MAP").exists)


def test_the_crt_filter_has_scan_lines_and_keeps_the_brightness(screen, twin):
    game = Sitting(screen, "tanks", "--registered", "--scale", 2)
    player = twin(main_menu.start, edition="registered")
    game.shows(sharp := player.look(), 2)

    def brightness(picture):
        return ImageStat.Stat(picture.convert("L")).mean[0]

    def lined():
        picture = screen.picture().crop((0, 0, 1280, 800))
        rows = picture.convert("L").resize((1, 800), Image.Resampling.BOX).tobytes()
        return sum(rows[1::2]) < 0.8 * sum(rows[::2]) and picture

    game.xdotool("key", "F11")
    expected = brightness(sharp.crop((0, 0, 640, 400)))
    assert brightness(until(lined)) == pytest.approx(expected, rel=0.06)


def test_a_crash_keeps_the_autosave_and_tells_where_the_log_is(screen, home):
    fault = "from retro.ui.hotkeys import HOTKEYS; HOTKEYS['f9'] = lambda desk: 1 / 0"
    game = Sitting(screen, "bluered", "--level", "easy", before=fault)
    game.xdotool("key", "Escape", "p", "F9")
    code, printed = game.ended()
    log = home.path("logs", "ERROR.LOG")
    assert code == 1
    assert "ZeroDivisionError" in printed and str(log) in printed and "Traceback" not in printed
    assert "Traceback" in log.read_text() and "desk.py" in log.read_text()
    assert saved(home, BlueRed).length >= 1


def test_the_window_closes_while_the_computer_thinks(screen):
    endless = (
        "from retro.bluered.game import BlueRed\n"
        "def think(*_):\n    print('thinking', flush=True)\n    while True: pass\n    yield\n"
        "BlueRed.thinking = think"
    )
    game = Sitting(screen, "bluered", "--scale", 1, before=endless)
    game.xdotool("key", "Escape", "p")
    assert game.program.stdout.readline() == "thinking\n"
    game.xdotool("key", "Escape", "Return")
    assert game.ended() == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.thorough
def test_with_no_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    command = [sys.executable, "-m", "retro", "tanks"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert run.stderr.startswith("There is no display") and "set DISPLAY" in run.stderr


@pytest.mark.parametrize(
    ("server", "driver", "needed"),
    [
        ((), {"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3"),
        (("-extension", "GLX"), {}, "OpenGL 3.3"),
        (("-screen", "0", "800x600x16"), {}, "24-bit colour"),
    ],
    ids=["old OpenGL", "no GLX", "few colours"],
)
def test_a_desktop_that_cannot_show_it(need, home, server, driver, needed):
    need("Xvfb")
    with desktop((800, 600), *server) as screen:
        program = screen.python("retro", **driver)
        out, error = program.communicate(timeout=60)
    assert (program.returncode, out, error.count("\n")) == (1, "", 1)
    assert error.startswith(f"The window needs {needed}")
    assert not home.path("logs").exists()


def test_an_old_opengl_that_is_given_in_place_of_the_one_asked_for(screen):
    """Windows does that."""
    unasked = (
        "import retro.host.window.opening, retro.host.window.pyglet_window as window\n"
        "config = window.Config\n"
        "window.Config = lambda **_: config(double_buffer=True)\n"
        "import retro.__main__"
    )
    program = screen.start(sys.executable, "-c", unasked, MESA_GL_VERSION_OVERRIDE="2.1")
    out, error = program.communicate(timeout=60)
    assert (program.returncode, out, error.count("\n")) == (1, "", 1)
    assert error.startswith("The window needs OpenGL 3.3") and "has 2.1" in error


@pytest.mark.slow
def test_a_driver_that_rejects_a_shader(screen):
    broken = (
        "from retro.host.window import opening, shaders\n"
        "shaders.CRT_SHADER += 'junk'; import retro.__main__"
    )
    program = screen.start(sys.executable, "-c", broken, "--filter", "crt", "--audio", "none")
    error = program.communicate(timeout=60)[1]
    assert program.returncode == 1
    assert error.startswith("The graphics driver cannot") and "Traceback" not in error
