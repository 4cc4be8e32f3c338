"""Setting up Wine and Windows Python in the user's cache, once."""

import configparser
import fcntl
import os
import shutil
import subprocess
import sys

from tools import ROOT
from tools.wine.session import (
    CACHE,
    PREFIX,
    PYTHON,
    run_in_wine,
    stop_wine,
    wine_variables,
)

# The newest that run on Debian 12's Wine 8: Python 3.12 calls VariantToString, and numpy 2.2.2
# calls crealf, which that Wine lacks.
PYTHON_VERSION = "3.11"
NUMPY = "numpy<2.2.2"

# Code written in Rust, as in cryptography, takes its random bytes from a DLL that Wine 8 lacks.
# This one only forwards the call to RtlGenRandom.
_RANDOM_DLL = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def install() -> None:
    """Do each step that has not been done, or that was done for other versions."""
    if missing := [name for name in ("wine", "micromamba", "ld") if not shutil.which(name)]:
        sys.exit(f"Windows Python needs {' and '.join(missing)}: see docs/building.md.")
    CACHE.mkdir(parents=True, exist_ok=True)
    steps = [
        (_make_prefix, PREFIX / "made", _RANDOM_DLL),
        (_fetch_python, PYTHON / "made", PYTHON_VERSION),
        (_install_packages, PYTHON / "installed", "\n".join(_requirements())),
    ]
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for step, stamp, wanted in steps:
            if not stamp.exists() or stamp.read_text() != wanted:
                print(f"Setting up {stamp.parent} (once)...", file=sys.stderr)
                step()
                stamp.write_text(wanted)


def _requirements() -> list[str]:
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", "utf-8")
    extras = setup["options.extras_require"]
    lists = setup["options"]["install_requires"], extras["online"], extras["test"]
    return [NUMPY, *filter(None, "\n".join([*lists, extras["package"]]).splitlines())]


def _make_prefix() -> None:
    shutil.rmtree(PREFIX, ignore_errors=True)
    environment = {**os.environ, **wine_variables(PREFIX), "DISPLAY": ""}
    try:
        for words in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            subprocess.run(["wine", *words], env=environment, timeout=300, check=True)
    finally:
        stop_wine(environment)
    dll = PREFIX / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not dll.exists():
        exports = dll.with_suffix(".def")
        exports.write_text(_RANDOM_DLL)
        link = ["ld", "-m", "i386pep", "--shared", "--entry=0", str(exports), "-o", str(dll)]
        subprocess.run(link, timeout=60, check=True)


def _fetch_python() -> None:
    shutil.rmtree(PYTHON, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", "--platform", "win-64"]
    create += ["--prefix", str(PYTHON), "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*create, f"python={PYTHON_VERSION}", "pip"], timeout=600, check=True)
    # micromamba puts pip where Linux would look for it.
    misplaced = PYTHON / "lib" / f"python{PYTHON_VERSION}" / "site-packages"
    shutil.copytree(misplaced, PYTHON / "Lib" / "site-packages", dirs_exist_ok=True)
    shutil.rmtree(PYTHON / "lib")


def _install_packages() -> None:
    options = "--quiet", "--no-compile", "--no-warn-script-location", "--prefer-binary"
    if run_in_wine("python", "-m", "pip", "install", *options, *_requirements()):
        sys.exit("pip failed under Wine.")
