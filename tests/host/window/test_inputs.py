from pathlib import Path

import pytest

import retro.host.window.opening  # noqa: F401 (it stops pyglet from opening a window of its own)
from retro.machine.events import Close, Drop, Key, Motion, Press, Release, Typed, Wheel
from tests.player import keystroke

inputs = pytest.importorskip("retro.host.window.inputs", reason="needs libGL", exc_type=ImportError)
key, mouse = inputs.key, inputs.mouse


@pytest.fixture
def sent():
    return []


@pytest.fixture
def window(sent):
    """Its picture is all that lies right of x = 10."""
    return inputs.Inputs(lambda x, y: (x - 10, 7) if x >= 10 else None, sent.append)


@pytest.mark.parametrize(
    ("symbol", "modifiers", "name"),
    [
        (key.Q, key.MOD_SHIFT | key.MOD_CAPSLOCK, "q"),
        (key._1, key.MOD_NUMLOCK, "1"),
        (key.NUM_4, key.MOD_NUMLOCK, "4"),
        (key.NUM_UP, 0, "up"),
        (key.NUM_PAGE_DOWN, 0, "pagedown"),
        (key.NUM_ENTER, 0, "enter"),
        (key.RETURN, key.MOD_ALT, "alt+enter"),
        (key.RETURN, key.MOD_OPTION, "alt+enter"),
        (key.RETURN, key.MOD_SHIFT, "shift+enter"),
        (key.TAB, key.MOD_SHIFT, "shift+tab"),
        (key.M, key.MOD_CTRL, "ctrl+m"),
        (key.Z, key.MOD_CTRL | key.MOD_SHIFT, "ctrl+shift+z"),
        (key.M, key.MOD_COMMAND, "ctrl+m"),
        (key.F12, 0, "f12"),
        (key.ESCAPE, 0, "escape"),
        (key.LSHIFT, 0, None),
        (None, 0, None),
        (key.M, key.MOD_CTRL | key.MOD_ALT, None),  # AltGr on Windows, which types a letter
        (key.RALT, key.MOD_ALT, None),
    ],
)
def test_key_names(window, sent, symbol, modifiers, name):
    assert window.on_key_press(symbol, modifiers)
    assert sent == ([Key(name)] if name else [])


def test_a_held_arrow_counts_once_for_each_repeat(window, sent):
    window.on_key_press(key.LEFT, 0)
    window.on_text_motion(key.MOTION_LEFT)
    window.on_text_motion(key.MOTION_LEFT)
    window.on_text_motion_select(key.MOTION_BACKSPACE)
    assert sent == [Key("left"), Key("left"), Key("backspace")]


def test_only_letters_and_spaces_are_typed(window, sent):
    for text in "a\r é":
        window.on_text(text)
    assert sent == [Typed("a"), Typed(" "), Typed("é")]


@pytest.mark.parametrize(("symbol", "letter"), [(key.SPACE, " "), (key.A, "A"), (key._3, "3")])
def test_the_tests_player_types_as_the_window_does(window, sent, symbol, letter):
    window.on_key_press(symbol, 0)
    window.on_text(letter)
    assert sent == keystroke(letter)


def test_the_mouse(window, sent):
    window.on_mouse_press(9, 0, mouse.LEFT, 0)
    window.on_mouse_press(12, 0, mouse.MIDDLE, 0)
    assert not sent
    window.on_mouse_press(12, 0, mouse.RIGHT, 0)
    window.on_mouse_drag(9, 0, 0, 0, mouse.LEFT, 0)
    window.on_mouse_release(13, 0, mouse.LEFT, 0)
    window.on_deactivate()
    assert [(type(event), *event) for event in sent] == [
        (Press, (2, 7), True),
        (Motion, None),
        (Release, (3, 7)),
        (Release, None),
    ]


def test_a_touchpads_fractions_add_up_to_notches(window, sent):
    for up in (-0.5, -0.25, -0.25, 2):
        window.on_mouse_scroll(0, 0, 0, up)
    assert sent == [Wheel(1), Wheel(-2)]


def test_drops_and_the_close_button_go_to_the_desk(window, sent):
    window.on_file_drop(12, 0, ["/a b/ц.MAP"])
    assert window.on_close()
    assert sent == [Drop((Path("/a b/ц.MAP"),), (2, 7)), Close()]
