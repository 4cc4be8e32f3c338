"""Pillow for Pyodide, compiled from its source, since there is no wheel of it."""

import hashlib
import os
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.package.web.parts import CACHE, PILLOW, PYTHON, TOOLCHAIN, TOOLS, run

_EMCC = PYTHON, (TOOLCHAIN / "bin" / "emcc")
_EXCEPTIONS = "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"
_BESIDE_IMAGING = "decode", "encode", "map", "display", "outline", "path"


def pillow() -> Path:
    """A folder that holds PIL and its licence. It has no JPEG, WebP or libtiff."""
    pins = " ".join([PILLOW.checksum, *TOOLS]).encode()
    recipe = hashlib.sha256(Path(__file__).read_bytes() + pins).hexdigest()
    if not (built := CACHE / f"pillow-{recipe[:12]}").exists():
        print("Compiling Pillow (once)...", file=sys.stderr)
        with tempfile.TemporaryDirectory(dir=CACHE) as work:
            _build(Path(work)).replace(built)
    return built


def _build(work: Path) -> Path:
    run("tar", "xzf", PILLOW.fetched(), "--strip-components=1", cwd=work)
    source, made = work / "src", work / "made"
    shutil.copytree(source / "PIL", made / "PIL")
    shutil.copy(work / "LICENSE", made)
    version = PILLOW.name.removeprefix("pillow-").removesuffix(".tar.gz")
    flags = ["-O2", "-fPIC", "-DNDEBUG", "-DHAVE_LIBZ", f'-DPILLOW_VERSION="{version}"']
    flags += [*_EXCEPTIONS, f"-I{_headers(work)}"]
    flags.append(f"-ffile-prefix-map={work}=pillow")  # or its errors would name the builder's home

    def compiled(file: Path) -> Path:
        run(*_EMCC, *flags, "-c", file, "-o", target := file.with_suffix(".o"))
        return target

    imaging = [source / f"{name}.c" for name in _BESIDE_IMAGING]
    imaging += sorted(source.glob("libImaging/*.c"))
    for name, more in (("_imagingmath", []), ("_imaging", imaging)):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compiled, [source / f"{name}.c", *more]))
        # The toolchain's binaryen breaks an optimised link. zlib comes from Pyodide's exports.
        link = "-O0", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_PyInit_{name}", *_EXCEPTIONS
        module = made / "PIL" / f"{name}.cpython-314-wasm32-emscripten.so"
        run(*_EMCC, *link, *objects, "-o", module)
    return made


def _headers(work: Path) -> Path:
    """The toolchain's own Python headers, changed to describe a 32-bit machine."""
    headers = shutil.copytree(TOOLCHAIN / "include" / "python3.14", work / "headers")
    for name in ("zlib.h", "zconf.h"):
        shutil.copy(TOOLCHAIN / "include" / name, headers)
    text = (config := headers / "pyconfig.h").read_text()
    text = re.sub(r"((SIZE|ALIGN)OF_(LONG|SIZE_T|PTHREAD_T|UINTPTR_T|VOID_P)) 8", r"\1 4", text)
    config.write_text(re.sub(r"#define HAVE_(GCC_ASM_FOR_X\w+|\w+INT128_T) 1", "", text))
    return headers
