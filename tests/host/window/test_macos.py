"""pyglet's own Cocoa handlers, run with a stand-in for Cocoa, feeding the host."""

import signal
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet
import pytest

import retro.host.window.opening  # noqa: F401 (it stops pyglet from opening a window of its own)
from retro.launcher.screen import Launcher
from retro.machine.events import Key, Press, Wheel
from retro.machine.geometry import Rect
from retro.storage.settings import Settings
from tests.player import Player

inputs = pytest.importorskip("retro.host.window.inputs", reason="needs libGL", exc_type=ImportError)
pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="Cocoa cannot be replaced there")
CONTROL, COMMAND = 1 << 18, 1 << 20


class ObjCSubclass:
    """Keeps the methods that Cocoa would call."""

    def __init__(self, *_):
        self.methods = {}

    def method(self, _encoding):
        return lambda function: self.methods.setdefault(function.__name__, function)


def package(name, **names):
    """One of pyglet's packages, whose modules can be imported without running its __init__."""
    module = ModuleType(name)
    module.__path__ = [str(Path(pyglet.__file__).parents[1].joinpath(*name.split(".")))]
    module.__getattr__ = lambda attribute: names.get(attribute) or MagicMock()
    return module


@pytest.fixture
def mac(monkeypatch):
    masks = dict.fromkeys(["NSAlphaShiftKeyMask", "NSShiftKeyMask", "NSAlternateKeyMask"], 1)
    masks |= {"NSFunctionKeyMask": 1, "NSControlKeyMask": CONTROL, "NSCommandKeyMask": COMMAND}
    cocoapy = MagicMock(ObjCSubclass=ObjCSubclass, cfstring_to_string=str, **masks)
    stand_ins = {
        "pyglet.libs.darwin": package(
            "pyglet.libs.darwin", cocoapy=cocoapy, ObjCSubclass=ObjCSubclass
        ),
        "pyglet.libs.darwin.cocoapy": cocoapy,
        "pyglet.window.cocoa": package("pyglet.window.cocoa"),
    }
    monkeypatch.setattr(inputs, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(signal, "signal", MagicMock())
    sent = []
    host = inputs.Inputs(lambda x, y: (5, 7), sent.append)
    view = MagicMock()
    view._window.dispatch_event = lambda name, *values: getattr(host, name)(*values)
    with patch.dict(sys.modules, stand_ins):
        import_module("pyglet.libs.darwin.quartzkey")
        macos = import_module("retro.host.window.macos")
        macos.mend_keys()
        handlers = import_module("pyglet.window.cocoa.pyglet_view").PygletView_Implementation

        def cocoa(handler, **facts):
            facts = {"isARepeat": False, "modifierFlags": 0} | facts
            event = MagicMock(**{f"{name}.return_value": fact for name, fact in facts.items()})
            getattr(handlers, handler)(view, event)
            return [(type(event), *event) for event in sent]

        yield SimpleNamespace(cocoa=cocoa, macos=macos)


@pytest.mark.parametrize(
    ("code", "character", "flags", "name"),
    [
        (0x12, "&", 0, "1"),  # French
        (0x13, "é", 0, "2"),
        (0x00, "q", 0, "q"),
        (0x2E, ",", 0, "comma"),
        (0x13, "ě", 0, "2"),  # Czech
        (0x21, "ü", 0, "user_key(21)"),  # German
        (0x21, "", 0, "user_key(21)"),  # a dead key
        (0x1F, "щ", 0, "o"),  # Russian
        (0x09, "м", COMMAND, "ctrl+v"),
        (0x0C, ";", 0, "q"),  # Greek
        (0x23, "π", 0, "p"),
    ],
)
def test_keys_on_any_layout(mac, code, character, flags, name):
    facts = {"keyCode": code, "charactersIgnoringModifiers": character, "modifierFlags": flags}
    ((kind, sent),) = mac.cocoa("keyDown_", **facts)
    assert (kind, sent) == (Key, name)


def test_the_wheel_turns_the_same_way_as_elsewhere(mac):
    assert mac.cocoa("scrollWheel_", deltaX=0, deltaY=2.0) == [(Wheel, -2)]  # positive is up


def test_a_click_with_control_is_a_right_click(mac):
    assert mac.cocoa("mouseDown_", modifierFlags=CONTROL) == [(Press, (5, 7), True)]


def test_quit_is_left_to_the_desk(mac):
    asked = []
    mac.macos.on_quit(lambda: asked.append("close"))
    delegate = sys.modules["pyglet.app.cocoa"]._AppDelegate_Implementation._AppDelegate
    cancel = 0
    assert (delegate.methods["applicationShouldTerminate_"](None, None), asked) == (
        cancel,
        ["close"],
    )


def test_full_screen_is_the_systems_own_and_follows_the_green_button(mac, home, monkeypatch):
    from retro.host.window import loop, pyglet_window

    monkeypatch.setattr(pyglet_window, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(pyglet_window, "macos", mac.macos, raising=False)
    mac.macos.cocoapy.get_selector = str
    with patch("ctypes.c_void_p"):  # pyglet reads a constant from AppKit
        mac.macos.report_full_screen()
    module = sys.modules["pyglet.window.cocoa.pyglet_delegate"]
    heard = module.PygletDelegate_Implementation.PygletDelegate.methods

    class Unopened(pyglet_window.PygletWindow):
        place = windowed = Rect(5, 5, 640, 480)
        _filling = _enable_event_queue = False
        _nswindow, set_minimum_size, set_fullscreen = MagicMock(), MagicMock(), None
        __init__ = __del__ = close = lambda *_: None

    window, desk = Unopened(), Player(home, lambda desk: desk.push(Launcher(desk))).desk
    monkeypatch.setattr(loop, "PygletWindow", lambda *_: window)
    for name in ("size_on", "SystemClipboard", "Presenter"):
        monkeypatch.setattr(loop, name, MagicMock())
    monkeypatch.setattr(loop.WindowLoop, "_soon", lambda *_: None)
    shown = loop.WindowLoop(desk, MagicMock(), None)
    toggles = window._nswindow.performSelector_withObject_afterDelay_

    def after(*notifications):
        for name in notifications:
            heard[f"window{name}FullScreen_"](SimpleNamespace(_window=window), None)
        shown._sizer.follow()
        return toggles.call_count, desk.settings.fullscreen

    desk.change("fullscreen", True)
    assert after() == after("WillEnter", "DidEnter") == (1, True)
    toggles.assert_called_with("toggleFullScreen:", None, 0)
    assert after("DidExit") == (1, False)
    assert after("WillEnter") == (1, True)
    desk.change("fullscreen", False)  # too soon, so macOS goes on
    assert after() == (2, False)
    assert after("DidEnter") == (2, True)


def test_a_whole_scale_on_a_retina_display_is_counted_in_pixels(monkeypatch, home):
    from retro.host.window import size

    monkeypatch.setattr(size, "sys", SimpleNamespace(platform="darwin"))
    screen = SimpleNamespace(x=0, y=0, width=1440, height=900, get_scale=lambda: 2.0)
    desk = SimpleNamespace(settings=Settings(home), mode=SimpleNamespace(size=(640, 480)))
    assert size.size_on(screen, desk) == (1067, 800)
    desk.settings.scale = 0
    assert size.size_on(screen, desk) == (960, 720)
