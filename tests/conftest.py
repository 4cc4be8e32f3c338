import os
import shutil
import sys
from types import SimpleNamespace

import pytest
from hypothesis import settings

from retro.storage.home import Home
from tests import loopback

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

os.environ.update(loopback.SERVERS)
sys.addaudithook(loopback.watch)


def pytest_addoption(parser):
    parser.addoption("--renew-pictures", action="store_true", help="redraw the reference pictures")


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
    monkeypatch.setitem(sys.modules, "retro.host.window", window)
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
