import gc
import os
import shutil
import sys
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import settings

from retro.storage.home import Home
from tests import effort, loopback

pytest_plugins = ["tests.picture_kit", "tests.screen_kit", "tests.shared_work"]
_numbers = count()

os.environ.update(loopback.SERVERS)
os.environ["LANGUAGE"] = "C"  # or argparse searches the disk for a translation of every phrase
sys.addaudithook(loopback.watch)


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="redraw the reference pictures")
    parser.addoption("--full", action="store_true", help="every case, and the thorough tests")


def pytest_configure(config):
    effort.full = config.getoption("--full")
    if not effort.full:
        gc.set_threshold(100_000, 50)
    settings.register_profile(
        "seeded", derandomize=True, database=None, deadline=None, max_examples=effort.tries(100)
    )
    settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if not effort.full:
        config.hook.pytest_deselected(items=list(filter(_is_thorough, items)))
        items[:] = [item for item in items if not _is_thorough(item)]
    # What has been collected stays to the end, so the garbage collector need not go through it.
    gc.freeze()


def _is_thorough(item):
    """Marked so, or in need of a real display, sound device or server. `-m` decides on the slow."""
    real = {"need", "servers"}.intersection(item.fixturenames)
    return (real or item.get_closest_marker("thorough")) and not item.get_closest_marker("slow")


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder to find a free number."""
    return tmp_path_factory.mktemp(f"test{next(_numbers)}", numbered=False)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A player's folder of the test's own, with a name that careless code would trip on."""
    monkeypatch.setenv("RETRO_HOME", str(tmp_path / "мой дом 家"))
    monkeypatch.delenv("BLASTER", raising=False)
    return Home()


@pytest.fixture(autouse=True)
def only_loopback():
    """Fails a test that reached for another computer, even where a library hid the error."""
    yield
    loopback.check()


@pytest.fixture
def opened(monkeypatch):
    """The desks that reached the window."""
    desks = []
    window = SimpleNamespace(run=lambda desk, clock: desks.append(desk))
    monkeypatch.setitem(sys.modules, "retro.host.window.opening", window)
    return desks


@pytest.fixture(scope="session")
def need():
    """`need("Xvfb")` skips the test without that program; in CI on Linux it fails instead."""
    required = os.environ.get("CI") and sys.platform == "linux"

    def check(*programs):
        for program in programs:
            if not shutil.which(program):
                (pytest.fail if required else pytest.skip)(f"needs {program}")

    return check
