"""The downloads that `./run package` left in dist/, unpacked somewhere awkward."""

import os
import shutil
import sys
from contextlib import ExitStack

import pytest

from tests.downloads.download_kit import Copy
from tools.bench.speed.desktop import ROOT, desktop, until
from tools.package.__main__ import FOLDER, THIS_SYSTEM
from tools.wine.session import PYTHON, python_variables, windows_path, wine_session


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    """`unpacked("linux")` is the folder of that system's download."""
    parent = tmp_path_factory.mktemp("downloads") / "Mes jeux é игры 家"

    def unpack(system):
        if not (parent / system).exists():
            archives = list(ROOT.glob(f"dist/{FOLDER}-*-{system}-*"))
            if not archives:
                (pytest.fail if os.environ.get("CI") else pytest.skip)(f"./run package {system}")
            safely = {} if system == "windows" or sys.version_info < (3, 12) else {"filter": "data"}
            shutil.unpack_archive(archives[0], parent / system, **safely)
        (folder,) = (parent / system).iterdir()
        return folder

    return unpack


@pytest.fixture(scope="module")
def screen(need):
    need("Xvfb", "openbox", "xdotool", "xwininfo")
    with desktop((1280, 1024)) as opened:
        opened.start("openbox", "--sm-disable")
        until(lambda: opened.xdotool("get_num_desktops"))
        yield opened


@pytest.fixture
def copy(request, unpacked, need, tmp_path):
    """Its parameter is a download: "native" or "wine". "wine-checkout" is Python under Wine."""
    windowed = "screen" in request.fixturenames
    environment = request.getfixturevalue("screen").environment if windowed else os.environ
    environment = {name: value for name, value in environment.items() if "PYTHON" not in name}
    home = tmp_path / "дом"
    with ExitStack() as stack:
        if request.param == "native":
            program = unpacked(THIS_SYSTEM) / ("retro.exe" if sys.platform == "win32" else "retro")
            command, environment["RETRO_HOME"] = [program], str(home)
        else:
            need("wine")
            if request.param == "wine":
                command = ["wine", unpacked("windows") / "retro.exe"]
            else:
                from tools.wine.install import install

                install()
                command = ["wine", PYTHON / "python.exe", "-m", "retro"]
            environment = stack.enter_context(wine_session(environment))
            environment["RETRO_HOME"] = windows_path(home)
            if request.param == "wine-checkout":
                environment |= python_variables() | {"PYTHONPATH": windows_path(ROOT)}
        yield Copy(command, environment, tmp_path, home, stack)
