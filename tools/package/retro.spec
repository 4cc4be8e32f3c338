# PyInstaller's instructions. `python -m tools.package` runs them in a folder that holds the
# installed project as `site`, and the icons.
import platform
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from retro import __version__
from tools.package.licences import copy_licences

work = Path.cwd()

# Large, or under the GPL, and never used; the last are there only on a developer's machine.
unused = [
    "tkinter",
    "readline",
    "curses",
    "PIL._avif",
    "PIL._imagingft",
    "PIL._imagingtk",
]
unused += ["simpleaudio", "pytest", "hypothesis", "mypy", "rich", "pygments", "setuptools"]
analysis = Analysis(
    [str(work / "site" / "retro" / "__main__.py")],
    hiddenimports=[
        *collect_submodules("retro", on_error="raise"),
        *collect_submodules("wormhole", lambda name: not re.search("test|cli|__main__", name)),
        # The rest are imported by name, or from compiled code, where PyInstaller cannot see it.
        *collect_submodules("autobahn.nvx", lambda name: ".test" not in name),
        "_cffi_backend",
        "_nvx_utf8validator",
        "_nvx_xormasker",
        "txaio.tx",
    ],
    datas=[
        *collect_data_files("retro"),
        *collect_data_files("autobahn.nvx"),
    ],
    excludes=unused,
)

# The player's system has these, and its graphics driver may need newer ones than the builder's.
from_the_system = ("libstdc++.so", "libgcc_s.so", "libGL", "libX", "libxcb.so", "libz.so")
from_the_system += ("libmvec.so", "api-ms-win-", "ucrtbase.dll")
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(from_the_system)]

common = [PYZ(analysis.pure), analysis.scripts]
options = {"exclude_binaries": True, "upx": False}
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    title = "Tank Regime and BLUE vs RED"
    words = {"FileDescription": title, "ProductName": title, "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    options["version"] = info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [1033, 1200])]),
        ],
    )
    # A shell neither waits for a windowed program nor shows what it prints. So there is a twin
    # with a console, which becomes retro.com: given the word "retro", a shell tries that first.
    options["append_pkg"] = False  # the two share one copy of the code, retro.pkg
    programs = [
        EXE(*common, name="retro", console=False, icon=str(work / "retro.ico"), **options),
        EXE(*common, name="console", console=True, icon="NONE", **options),
    ]
else:
    # With a console, an app would stay out of the Dock. Without, it still prints in Terminal.
    programs = [EXE(*common, name="retro", console=sys.platform != "darwin", **options)]
folder = COLLECT(*programs, binaries, analysis.datas, name="retro-regime", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Retro Regime.app",
        icon=str(work / "retro.icns"),
        version=__version__,
        bundle_identifier="retro-regime",
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.strategy-games",
            # PyInstaller promises nothing on a release older than the builder's.
            "LSMinimumSystemVersion": f"{platform.mac_ver()[0].partition('.')[0]}.0",
        },
    )

bundled = [*analysis.scripts, *analysis.pure, *binaries]
copy_licences({Path(source) for _, source, _ in bundled}, Path(DISTPATH, "LICENCES"))
