"""`./run package [SYSTEM]`: builds a download into dist/, and prints its path."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from retro import __version__
from tools import ROOT
from tools.package.icon import icon, write_icns, write_ico
from tools.package.web.site import zipped_site

HERE = Path(__file__).resolve().parent
THIS_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
FOLDER, APP = "retro-regime", "Retro Regime.app"
"""retro.spec builds these."""

_SOURCES = "README.md", "setup.cfg", "pyproject.toml", "retro", "gifsets", "voc", "saves"
_PROCESSORS = {"amd64": "x64", "x86_64": "x64", "aarch64": "arm64"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="run package", description="Build a download.")
    parser.add_argument(
        "system",
        nargs="?",
        type=str.lower,
        choices=("linux", "windows", "macos", "web"),
        default=THIS_SYSTEM,
        help="by default, this one; Linux can also build for Windows, through Wine, and the web",
    )
    system = parser.parse_args().system
    if system == "web":
        print(zipped_site())
        return
    if system != THIS_SYSTEM and (THIS_SYSTEM, system) != ("linux", "windows"):
        sys.exit(f"The download for {system} cannot be built on {THIS_SYSTEM}.")
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        _install_project(work)
        write_ico(work / "retro.ico")
        write_icns(work / "retro.icns")
        if _run_pyinstaller(work, through_wine=system != THIS_SYSTEM):
            sys.exit("PyInstaller failed.")
        print(pack(work / "dist", system))


def _install_project(work: Path) -> None:
    """Into `site`, so that a download holds just what setup.cfg ships."""
    source = work / "source"  # in the checkout, pip would ship what an earlier build left there
    source.mkdir()
    for name in _SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("*.pyc*"))
        else:
            shutil.copy(ROOT / name, source)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--no-deps", "--no-compile", "--target", str(work / "site"), str(source)]
    if subprocess.run(pip, timeout=600).returncode:
        sys.exit("pip could not build the project.")


def _run_pyinstaller(work: Path, through_wine: bool) -> int:
    words = "-m", "PyInstaller", "--log-level=WARN", "retro.spec"
    shutil.copy(HERE / "retro.spec", work)
    path = work / "site", ROOT
    if through_wine:
        from tools.wine.install import install
        from tools.wine.session import run_in_wine, windows_path

        install()
        return run_in_wine("python", *words, cwd=work, PYTHONPATH=";".join(map(windows_path, path)))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, path))}
    return subprocess.call([sys.executable, *words], cwd=work, env=environment, timeout=1800)


def _finish_folder(built: Path, system: str) -> None:
    folder = built / FOLDER
    if system == "windows":
        (folder / "console.exe").rename(folder / "retro.com")
        (folder / "console.pkg").unlink()
    elif system == "macos":
        shutil.rmtree(folder)  # the app holds all of it again
        folder.mkdir()
        (built / APP).rename(folder / APP)
        (folder / "retro").symlink_to(f"{APP}/Contents/MacOS/retro")
    else:
        icon(256).save(folder / "retro.png")
    (built / "LICENCES").rename(folder / "LICENCES")
    start = (HERE / f"start-{system}.txt").read_text("ascii").strip()
    readme = (HERE / "README.TXT").read_text("ascii").format(version=__version__, start=start)
    (folder / "README.TXT").write_text(readme, newline="\r\n" if system == "windows" else "\n")


def pack(built: Path, system: str) -> Path:
    """Make what PyInstaller built into an archive in dist/."""
    _finish_folder(built, system)
    dist = ROOT / "dist"
    dist.mkdir(exist_ok=True)
    for earlier in list(dist.glob(f"{FOLDER}-*-{system}-*")):
        earlier.unlink()
    processor = platform.machine().lower()
    name = f"{FOLDER}-{__version__}-{system}-{_PROCESSORS.get(processor, processor)}"
    kind = "zip" if system == "windows" else "gztar"  # which keeps links and modes
    return Path(shutil.make_archive(str(dist / name), kind, built, FOLDER))


if __name__ == "__main__":
    main()
