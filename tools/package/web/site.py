"""Putting the site together: index.html, the licences, and one folder of scripts and packs."""

import base64
import gzip
import hashlib
import io
import json
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path
from string import Template

from retro import __version__
from retro.storage.home import DATA, FOLDERS
from tools import ROOT
from tools.package.web import parts
from tools.package.web.licences import write_licences
from tools.package.web.loading import loading_picture
from tools.package.web.parts import CACHE, NUMPY, PLATFORMDIRS, PYODIDE, PYTHON, run
from tools.package.web.pillow import pillow

PAGE = Path(__file__).with_name("page")

_SOURCES = "retro", *FOLDERS, "tools/package/web"
_UNUSED = shutil.ignore_patterns("__pycache__", "*.pyi", "tests", "f2py", "*.a", "*.h", "*.pxd")
_UNUSED_LIBRARY = "_pyrepl doctest.py pdb.py pydoc.py unittest multiprocessing xmlrpc wsgiref"


def site() -> Path:
    """The folder to serve. It is built if any of its sources has changed."""
    if sys.platform != "linux":
        sys.exit("The site is built on Linux, or in WSL. Its files then work on any web server.")
    else:
        import fcntl

        CACHE.mkdir(parents=True, exist_ok=True)
        with (CACHE / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            return _current()


def _current() -> Path:
    folder, build = ROOT / "build" / "web", _build_name()
    if not (folder / build).exists():
        parts.install_toolchain()
        folder.parent.mkdir(exist_ok=True)
        # Beside it, so that it arrives whole: half a site would be taken for a current one.
        with tempfile.TemporaryDirectory(dir=folder.parent) as work:
            _build(Path(work), made := Path(work, "site"), build)
            if folder.exists():
                folder.rename(Path(work, "outdated"))
            made.rename(folder)
    return folder


def _build_name() -> str:
    """All but index.html lies in a folder of this name, so no cache can mix two versions."""
    files = [path for name in _SOURCES for path in _files(ROOT / name)]
    digest = hashlib.sha256()
    for path in files:
        if "__pycache__" not in path.parts:
            digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _build(work: Path, folder: Path, build: str) -> None:
    (inner := folder / build).mkdir(parents=True)
    run("tar", "xzf", PYODIDE.fetched(), cwd=work)
    pyodide = work / "package"
    for script in PAGE.glob("*.js"):
        shutil.copy(script, inner)
    # Not every server knows the type of .mjs, and a browser runs no module without it.
    for name in ("pyodide", "pyodide.asm"):
        shutil.copy(pyodide / f"{name}.mjs", inner / f"{name}.js")
    packs = {
        "python.pack": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "library.pack": _library(pyodide / "python_stdlib.zip", work / "library"),
        "game.pack": _game(work / "game"),
        "later.pack": _later(work / "later"),
    }
    for name, data in packs.items():
        (inner / name).write_bytes(gzip.compress(data, 6, mtime=0))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    sizes = {name: (inner / name).stat().st_size for name in packs}
    (inner / "build.js").write_text(
        f"export const sizes = {json.dumps(sizes)};\nexport const lock = {json.dumps(lock)};\n"
    )
    pictures = {"loading": loading_picture(), "icon": (DATA / "icon.png").read_bytes()}
    inline = {name: base64.b64encode(data).decode() for name, data in pictures.items()}
    page = Template((PAGE / "index.html").read_text()).substitute(inline, build=build)
    (folder / "index.html").write_text(page)
    write_licences(folder / "licences", work)


def _compile(folder: Path, place: str, *options: str) -> None:
    """Bytecode in place of the source, which a browser would take seconds to compile."""
    names = "-s", folder, "-p", place
    run(PYTHON, "-m", "compileall", "-q", "-b", "-j0", *names, *options, folder)
    for source in list(folder.rglob("*.py")):
        source.unlink()


def _library(packed: Path, folder: Path) -> bytes:
    """The standard library as a ZIP that only stores, since it packs better as a whole."""
    shutil.unpack_archive(packed, folder)
    run("rm", "-rf", *_UNUSED_LIBRARY.split(), cwd=folder)
    _compile(folder, "library", "-o2")
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in _files(folder):
            archive.writestr(zipfile.ZipInfo(str(path.relative_to(folder))), path.read_bytes())
    return data.getvalue()


def _game(folder: Path) -> bytes:
    shutil.copytree(ROOT / "retro", folder / "retro", ignore=_UNUSED)
    run("rm", "-r", "cli", "host/audio", "host/system", "host/window", cwd=folder / "retro")
    for shelf in ("gifsets", "saves"):
        shutil.copytree(ROOT / shelf, folder / "retro" / "data" / shelf, ignore=_UNUSED)
    (folder / "retro" / "data" / "voc").mkdir()
    shutil.copytree(pillow() / "PIL", folder / "PIL", ignore=_UNUSED)
    _unpack_wheel(PLATFORMDIRS.fetched(), "platformdirs", folder)
    return _pack(folder)


def _later(folder: Path) -> bytes:
    """What the first frame does without."""
    shutil.copytree(ROOT / "voc", folder / "retro" / "data" / "voc", ignore=_UNUSED)
    _unpack_wheel(NUMPY.fetched(), "numpy", folder)
    return _pack(folder)


def _unpack_wheel(wheel: Path, package: str, folder: Path) -> None:
    shutil.unpack_archive(wheel, whole := folder.parent / package, "zip")
    shutil.copytree(whole / package, folder / package, ignore=_UNUSED)


def _pack(folder: Path) -> bytes:
    """A line of JSON that lists each path with its size, or null for a folder. Then the bytes."""
    _compile(folder, "")
    paths = sorted(folder.rglob("*"))
    contents = [path.read_bytes() if path.is_file() else None for path in paths]
    index = [
        (str(path.relative_to(folder)), None if data is None else len(data))
        for path, data in zip(paths, contents, strict=True)
    ]
    return b"".join([json.dumps(index).encode(), b"\n", *filter(None, contents)])


def zipped_site() -> Path:
    folder, dist = site(), ROOT / "dist"
    for earlier in list(dist.glob("retro-regime-*-web.zip")):
        earlier.unlink()
    return Path(shutil.make_archive(str(dist / f"retro-regime-{__version__}-web"), "zip", folder))
