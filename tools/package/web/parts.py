"""What the site is made from. Each part is fetched once by its own client, and then checked."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

CACHE = user_cache_path("retro-regime") / "web"
TOOLCHAIN = CACHE / "emscripten"
PYTHON = TOOLCHAIN / "bin" / "python"
"""Of Pyodide's own version, whose headers and bytecode the site needs."""

TOOLS = "emscripten=4.0.9", "python=3.14.8", "zlib=1.3.2"
_PIP = sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"
_WHEEL = *_PIP, "--no-deps", "--only-binary=:all:", "--python-version=3.14"


class Part(NamedTuple):
    """A file, the command that fetches it, and its SHA-256."""

    name: str
    command: tuple[str, ...]
    checksum: str

    def fetched(self) -> Path:
        if not (path := CACHE / self.name).exists():
            CACHE.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=CACHE) as work:
                run(*self.command, cwd=Path(work))
                Path(work, self.name).replace(path)
        if hashlib.sha256(path.read_bytes()).hexdigest() != self.checksum:
            path.unlink()
            sys.exit(f"{self.name} does not have the checksum that is pinned, and was deleted.")
        return path


PYODIDE = Part(
    "pyodide-314.0.8.tgz",
    ("npm", "pack", "--silent", "pyodide@314.0.8"),
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
NUMPY = Part(
    "numpy-2.6.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    (*_WHEEL, "--platform=pyemscripten_2026_0_wasm32", "numpy==2.6.0"),
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
)
PLATFORMDIRS = Part(
    "platformdirs-4.16.0-py3-none-any.whl",
    (*_WHEEL, "platformdirs==4.16.0"),
    "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18",
)
PILLOW = Part(
    "pillow-13.0.0.tar.gz",
    (*_PIP, "--no-deps", "--no-binary=pillow", "pillow==13.0.0"),
    "cdcd1ba258178f7356d74170c9a81ba4eab6a5d55748bc402a5a2a6fe6be3510",
)


def run(*words: str | Path, cwd: Path | None = None) -> None:
    """With the toolchain's programs after the user's own."""
    environment = os.environ | {"PATH": f"{os.environ['PATH']}{os.pathsep}{PYTHON.parent}"}
    if subprocess.call(words, cwd=cwd, env=environment, stdout=sys.stderr, timeout=1200):
        sys.exit(f"This failed: {' '.join(map(str, words[:8]))}")


def install_toolchain() -> None:
    """It brings npm too."""
    stamp, wanted = TOOLCHAIN / "made", " ".join(TOOLS)
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not shutil.which("micromamba"):
        sys.exit("Building the site needs micromamba: see docs/browser-reference.md.")
    print(f"Setting up {TOOLCHAIN} (once, 2 GB)...", file=sys.stderr)
    shutil.rmtree(TOOLCHAIN, ignore_errors=True)
    channel = "--override-channels", "--channel", "conda-forge"
    run("micromamba", "create", "--yes", "--quiet", "--prefix", TOOLCHAIN, *channel, *TOOLS)
    stamp.write_text(wanted)
