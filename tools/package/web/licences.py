"""The licence texts of all that the site holds."""

import json
from pathlib import Path

from tools.package.web.parts import PYODIDE, TOOLCHAIN
from tools.package.web.pillow import pillow

# Pyodide's package has no licence text, neither its own nor those of what is linked into it.
_PYODIDE = f"""{PYODIDE.name.removesuffix(".tgz")}, with its standard library compiled.

Its source code is at https://github.com/pyodide/pyodide, and is subject to the licence below.

"""
_MPL = Path("/usr/share/common-licenses/MPL-2.0")
_LINKED = "python", "zlib", "bzip2", "libffi", "libexpat", "liblzma", "libmpdec", "zstd"


def write_licences(folder: Path, unpacked: Path) -> None:
    """`unpacked` has a folder for each wheel."""
    (emscripten,) = TOOLCHAIN.glob("lib/emscripten-*")
    found = {name: _of_conda(name) for name in _LINKED}
    found["emscripten"] = [emscripten / "LICENSE", emscripten / "system/lib/libc/musl/COPYRIGHT"]
    found["pillow"] = [pillow() / "LICENSE"]
    for name in ("numpy", "platformdirs"):
        found[name] = _texts(next(unpacked.glob(f"{name}/*.dist-info/licenses")))
    if not _MPL.exists():
        raise SystemExit(f"The site needs Pyodide's licence at {_MPL}, where Debian keeps it.")
    found["pyodide"] = [_MPL]
    folder.mkdir()
    for name, files in found.items():
        if not files:
            raise SystemExit(f"{name} would be in the site, but no licence text of it was found.")
        notice = _PYODIDE.encode() if name == "pyodide" else b""
        (folder / f"{name}.txt").write_bytes(notice + b"\n\n".join(map(Path.read_bytes, files)))


def _of_conda(name: str) -> list[Path]:
    (record,) = TOOLCHAIN.glob(f"conda-meta/{name}-[0-9]*.json")
    return _texts(Path(json.loads(record.read_bytes())["extracted_package_dir"], "info/licenses"))


def _texts(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
