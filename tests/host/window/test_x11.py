"""The real window on X11: keys under other layouts, its icon, and the clipboard."""

import signal
import struct
import subprocess

import pytest
from PIL import Image

from retro.storage.home import DATA, Home
from tests.host.window_kit import Sitting
from tools.bench.speed.desktop import desktop, until

# Each key is printed and goes no further, but F9 copies what is on standard input and F8 pastes.
PRINTING = """
from retro.errors import Refused
from retro.machine.events import Key
from retro.ui.desk import Desk

def handle(desk, event):
    try:
        if event == Key("f9"):
            print(desk.host.copy(eval(input())), flush=True)
        elif event == Key("f8"):
            desk.host.paste(lambda text: print(ascii(text), flush=True))
        elif isinstance(event, Key):
            print(event.name, flush=True)
    except Refused as error:
        print(error, flush=True)

Desk.handle = handle
"""
ONE, TWO, ZERO, Q, U, P, A, SEMICOLON, M, CTRL, SHIFT = 10, 11, 19, 24, 30, 33, 38, 47, 58, 37, 50
"""X11's key codes, named as on a US keyboard."""


@pytest.fixture(scope="module")
def game(need, tmp_path_factory):
    need("Xvfb", "xdotool", "xwininfo", "setxkbmap")
    with desktop((700, 500)) as screen:
        home = Home(tmp_path_factory.mktemp("home"))
        yield Sitting(screen, "--scale", 1, "--home", home.root, before=PRINTING)


def answer(game, *keys):
    game.xdotool("key", *keys)
    return game.program.stdout.readline().strip()


@pytest.mark.parametrize(
    ("layout", "keys", "names"),
    [
        ("fr", (ONE, TWO, ZERO, A, SEMICOLON, M, f"{SHIFT}+{TWO}"), "1 2 0 q m comma 2"),
        ("cz", (ONE, TWO, ZERO, Q, U), "1 2 0 q u"),
        ("ru", (ONE, Q, U, P, f"{SHIFT}+{U}", f"{CTRL}+{M}"), "1 q u p u ctrl+m"),
        ("gr", (TWO, Q, U, P, f"{CTRL}+{M}"), "2 q u p ctrl+m"),
        ("us -variant dvorak", (ONE, Q, U), "1 apostrophe g"),
    ],
)
def test_digits_and_letters_on_any_layout(game, layout, keys, names):
    game.desktop.start("setxkbmap", *layout.split()).wait()
    assert " ".join(answer(game, key) for key in keys) == names


def test_the_window_has_its_icon(game):
    words = "xprop", "-id", game.window, "-notype", "32c", "_NET_WM_ICON"
    printed = until(lambda: game.desktop.start(*words).communicate()[0].partition("=")[2])
    numbers = printed.split(",")
    with Image.open(DATA / "icon.png") as icon:
        pixels = struct.unpack("<1024I", icon.tobytes("raw", "BGRA"))
    assert [int(number) for number in numbers[:1026]] == [32, 32, *pixels]


@pytest.fixture
def xclip(game, need):
    need("xclip")
    return ["xclip", "-selection", "clipboard", "-display", game.desktop.environment["DISPLAY"]]


def offer(game, xclip, data):
    """Another program copies this."""
    owner = game.desktop.start(*xclip, "-quiet")
    owner.stdin.buffer.write(data)
    owner.stdin.close()
    next(line for line in owner.stderr if "Control-C" in line)
    subprocess.run([*xclip, "-o", "-t", "TARGETS"], capture_output=True, timeout=60)
    return owner


@pytest.mark.parametrize("lines", [0, 1, 40_000])
def test_copied_text_arrives_whole(game, xclip, lines):
    line = "Привет, é 家 🎲\n"
    print(f"{line!a} * {lines}", file=game.program.stdin, flush=True)
    assert answer(game, "F9") == "None"
    assert subprocess.check_output([*xclip, "-o"], timeout=60).decode() == line * lines
    assert answer(game, "F8") == ascii(line * lines)


@pytest.mark.parametrize(
    ("data", "pasted"),
    [
        ("é 🎲\r\nend".encode(), ascii("é 🎲\nend")),
        (b"caf\xe9", ascii("caf\ufffd")),
        ("家".encode() * 600_000, ascii("家" * 600_000)),
        (b"x" * 1_000_001, "That is more than the 1,000,000 characters that can be copied."),
    ],
    ids=["foreign", "not UTF-8", "in parts", "too long"],
)
def test_pasting(game, xclip, data, pasted):
    offer(game, xclip, data)
    assert answer(game, "F8") == pasted


@pytest.mark.slow
def test_a_hung_program_that_holds_the_clipboard_does_not_hang_the_game(game, xclip):
    offer(game, xclip, b"text").send_signal(signal.SIGSTOP)
    assert "does not answer" in answer(game, "F8")
