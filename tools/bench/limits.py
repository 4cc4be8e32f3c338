"""Measure the limits on files: `python -m tools.bench.limits [WORD]`. Linux only.

Each file goes through the real command, in a process of its own with 1 GiB of address space.
A backup has no command, and goes through the calls that the window makes.
Times are the processor's, and include starting Python. WORD picks cases by suffix or name.
"""

import base64
import io
import random
import resource
import struct
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from retro.formats import gif
from retro.formats.sealed import seal
from retro.formats.voc import Pcm, write_voc
from retro.formats.wav import write_wav
from retro.friends.transport.letter import FIRST_LINE, LAST_LINE
from retro.launcher.games import GAMES
from retro.play.marks import Marks
from retro.play.record import read_record
from retro.play.savefile import pack_game
from retro.storage.files import KIB, MIB

_CAP = 1024 * MIB
_REFUSAL_SECONDS = 2
_FULL = 16 * MIB - 4 * KIB
# A child inherits the peak memory of its parent, so a small parent stands between.
_MEASURE = """
import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
print(os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""
_RESTORE = """
import sys
from pathlib import Path
from retro.errors import Refused
from retro.storage.backup import Restoring, read_backup
from retro.storage.home import Home
from retro.work import finish
path = Path(sys.argv[1])
try:
    finish(finish(Restoring(Home(path.parent)).add(finish(read_backup(path)))).install())
except Refused as error:
    sys.exit(str(error))
"""
_NAMES = {".CFG": "RETRO.CFG", ".SET": "SET.TXT"}
"""Files that are known by their whole names."""
_COMMANDS = {
    ".GIF": "gif check {}",
    ".PNG": "gif convert {} OUT.GIF",
    ".VOC": "voc convert {} OUT.WAV",
    ".MAP": "map check {}",
    ".TXT": "map check {}",
    ".TMX": "map check {}",
    ".TMJ": "map check {}",
    ".SAV": "replay {}",
    ".REC": "replay {}",
    ".WAV": "voc convert {} OUT.VOC",
    ".SCN": "scenario solve {}",
    ".ZIP": "import {}",
    ".SET": "import {}",
    ".CFG": "edition",
    ".LTR": "mail answer {} OUT.TXT --bot easy",
}

_SIZE_LIMITS = {
    **dict.fromkeys([".GIF", ".PNG", ".SAV", ".REC"], 16 * MIB),
    **dict.fromkeys([".MAP", ".TXT", ".CFG"], 64 * KIB),
    **dict.fromkeys([".TMX", ".TMJ"], 512 * KIB),
    ".VOC": 32 * MIB,
    ".WAV": 256 * MIB,
    ".SCN": 256 * KIB,
    ".ZIP": 32 * MIB,
    ".LTR": 2 * MIB,
    ".SET": 4 * KIB,
    ".BACKUP": 256 * MIB,
}
_BATTLE = (
    b"game tanks\npiece blue capital a1\npiece blue water b1\n"
    b"piece pink capital a60\npiece pink water c60\nmoves\n"
)
_BOARD_LESSON = b"scenario lesson\ngame bluered\nlimit 40000\n"
_TEN_ACTIONS = (
    b"roll 9\nmove b1 e\nundo\nfire b1\nend\nroll 9\nmove c60 n\nmove c59 s\nfire c60\nend\n"
)


class Case(NamedTuple):
    """One file to measure. Its suffix picks the command."""

    name: str
    suffix: str
    make: Callable[[], bytes]
    limit: str = ""
    """What the refusal must say, for a file past a limit."""
    loads: bool = False
    """Whether it must, since the time of a refusal would pass for that of the work."""


def _noise(side: int, mode: str, kind: str) -> bytes:
    picture = Image.frombytes(mode, (side, side), random.Random(1).randbytes(side**2 * len(mode)))
    picture.save(file := io.BytesIO(), kind, interlace=False)
    return file.getvalue()


def _blank(side: int) -> bytes:
    picture = Image.new("RGBA", (side, side))
    picture.paste("red", (9, 9, side, side))
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _gif(
    before: bytes = b"", side: int = 1, codes: bytes = b"\2\x44\1", after: bytes = b""
) -> bytes:
    screen = b"GIF87a" + struct.pack("<HHB8x", side, side, 0x80)
    return screen + before + b"," + struct.pack("<4xHHxB", side, side, 2) + codes + b"\0" + after


def _voc(seconds: int) -> bytes:
    return write_voc(Pcm(10_000, 1, 8, random.Random(1).randbytes(10_000 * seconds)))


def _repeated_voc() -> bytes:
    once = _voc(1)
    return once[:26] + b"\6\2\0\0\xfe\xff" + once[26:-1] + b"\7\0\0\0\0"


def _blocks(blocks: bytes) -> bytes:
    return _voc(1)[:26] + blocks + b"\0"


def _zip(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def _backup(files: dict[str, bytes]) -> bytes:
    return b"RETRO BACKUP 1\r\n" + _zip(files)


def _small_files(count: int) -> dict[str, bytes]:
    return {f"saves/{number}.TXT": b"." for number in range(count)}


def _tiled(side: int, cells: bytes, groups: int = 0) -> bytes:
    size = f'width="{side}" height="{side}"'
    packed = base64.b64encode(zlib.compress(cells)).decode()
    layer = f'<layer {size}><data encoding="base64" compression="zlib">{packed}</data></layer>'
    layer = "<group>" * groups + layer + "</group>" * groups
    tiles = 'orientation="orthogonal" tilewidth="24" tileheight="24"'
    return f"<map {tiles} {size}>{layer}</map>".encode()


def _link(content: bytes) -> bytes:
    return b"#retro1-" + base64.b32encode(zlib.compress(b"LETTER\0" + content))


def _letter(packet: bytes) -> bytes:
    return FIRST_LINE.encode() + base64.b32encode(packet) + LAST_LINE.encode()


def _save_with_parts(count: int) -> bytes:
    game = read_record(_record(10), GAMES, 0)
    tags = islice(product(b"WXYZ", repeat=4), count - 1)  # the players are one
    game.marks = Marks(trial=None, unknown=tuple((bytes(tag), b"") for tag in tags))
    return pack_game(game)


def _record(actions: int) -> bytes:
    return _BATTLE + _TEN_ACTIONS * (actions // 10)


def _save(actions: int) -> bytes:
    game = read_record(_record(10), GAMES, 0)
    game.moves *= actions // 10
    return pack_game(game)


def _crowded() -> bytes:
    """Two equal armies that never touch, so that every pass judges 120 pieces."""
    pieces = (
        f"piece {'blue' if row < 6 else 'red'} soldier {column}{row}\n"
        for row in (1, 2, 3, 4, 5, 8, 9, 10, 11, 12)
        for column in "abcdefghijkl"
    )
    return f"game bluered\nlimit 50000\n{''.join(pieces)}moves\n".encode()


def _filled(start: bytes, unit: bytes, size: int = _FULL) -> bytes:
    return start + unit * (size // len(unit))


def _past_limits() -> Iterator[Case]:
    # These are told from files with other limits by how they begin.
    starts = {".VOC": _voc(1), ".TMX": _tiled(20, b""), ".TMJ": b'{"layers":'}
    for suffix, size in _SIZE_LIMITS.items():
        start = starts.get(suffix, b"")
        yield Case("past: one byte over", suffix, partial(start.ljust, size + 1, b"\0"), "limit of")
    yield Case("past: 4097 wide", ".GIF", lambda: _gif(side=gif.MAX_SIDE + 1), "4096x4096")
    empty = _filled(b"", b"!\1\0")
    yield Case("past: extensions first", ".GIF", lambda: _gif(empty), "65536")
    yield Case("past: extensions last", ".GIF", lambda: _gif(after=empty), "65536")
    yield Case("past: 4097 wide", ".PNG", lambda: _blank(gif.MAX_SIDE + 1), "4096x4096")
    yield Case("past: 18 hours by repeats", ".VOC", _repeated_voc, "10 minutes")
    marker, repeat, end = b"\4\2\0\0\1\0", b"\6\2\0\0\xe7\3", b"\7\0\0\0"
    sample = b"\1\3\0\0\x9c\0\x80"
    scenario = b"scenario puzzle\n"
    others: dict[tuple[str, str, str], Callable[[], bytes]] = {
        ("50,000 blocks", ".VOC", "separate"): lambda: _blocks((marker + sample) * 25_001),
        ("250,000 unrolled", ".VOC", "unroll"): lambda: _blocks(
            repeat + (marker + sample) * 130 + end
        ),
        ("100,000 Hz", ".VOC", "Hz"): lambda: _blocks(b"\1\3\0\0\xff\0\x80"),
        ("384 kHz", ".WAV", "Hz"): lambda: write_wav(384_001, 1, [bytes(2)]),
        ("10 minutes", ".WAV", "10 minutes"): lambda: write_wav(8000, 1, [bytes(16_000 * 601)]),
        ("5,000 files", ".ZIP", "5,000"): lambda: _zip(dict.fromkeys(map(str, range(5001)), b"")),
        ("32 MiB unpacked", ".ZIP", "32 MiB"): lambda: _zip(
            dict.fromkeys(["PLAIN.GIF", "WATER.GIF", "BKING.GIF"], bytes(11 * MIB))
        ),
        ("50,000 files", ".BACKUP", "50,000"): lambda: _backup(_small_files(50_001)),
        ("256 MiB unpacked", ".BACKUP", "256 MiB"): lambda: _backup({"A": bytes(256 * MIB + 1)}),
        ("64 parts", ".SAV", "64"): lambda: _save_with_parts(65),
        ("a line of 500", ".CFG", "500"): lambda: b"gifset = " + b"a" * 500,
        ("50 prompts", ".SCN", "50"): lambda: scenario + b"prompt Fire.\nwhen begun\n" * 51,
        ("700 letters", ".SCN", "700"): lambda: scenario + b"briefing " + b"a" * 701,
        ("50 prompts on the board", ".SCN", "50"): lambda: (
            _BOARD_LESSON + b"prompt Buy.\nwhen empty c3\n" * 51
        ),
        ("65,536 cells", ".TMX", "65,536"): lambda: _tiled(257, bytes(4 * 257**2)),
        ("a link of 256 KiB", ".LTR", "256 KiB"): lambda: _link(bytes(30 * MIB)),
        ("1,000 letters", ".LTR", "1,000"): lambda: FIRST_LINE.encode() * 1001,
        ("40,000 tags", ".LTR", "too long"): lambda: _filled(b"<html>", b"<b>", MIB),
        ("a packet of 64 KiB", ".LTR", "64 KiB"): lambda: _letter(seal(bytes(64 * KIB), 1, b"")),
    }
    for (name, suffix, said), make in others.items():
        yield Case(f"past: {name}", suffix, make, said)


def _growth() -> Iterator[Case]:
    for times, side in ((1, 256), (10, 810), (100, 2560)):
        rows = (b"." * 20 + b" " * (21 * times - 21) + b"\n") * 20
        sizes: dict[tuple[str, str], Callable[[], bytes]] = {
            (f"{side} wide", ".GIF"): partial(_noise, side, "L", "GIF"),
            (f"{side // 2} wide", ".PNG"): partial(_noise, side // 2, "RGB", "PNG"),
            (f"{5 * times} s", ".VOC"): partial(_voc, 5 * times),
            (f"{2000 * times} actions", ".REC"): partial(_record, 2000 * times),
            (f"{2000 * times} actions", ".SAV"): partial(_save, 2000 * times),
            (f"{len(rows)} bytes", ".TXT"): partial(bytes, rows),
        }
        for (name, suffix), make in sizes.items():
            yield Case(f"growth {times}x: {name}", suffix, make, loads=True)


def _hostile() -> Iterator[Case]:
    shapes: dict[tuple[str, str], Callable[[], bytes]] = {
        ("stray zeros", ".GIF"): lambda: _gif(bytes(_FULL)),
        ("one long extension", ".GIF"): lambda: _gif(_filled(b"!\1", b"\1\1") + b"\0"),
        ("one-byte blocks", ".GIF"): lambda: _gif(side=4096, codes=_filled(b"", b"\1\x24")),
        ("4096 wide, no pixels", ".GIF"): lambda: _gif(side=4096),
        ("4096 wide, see-through", ".PNG"): lambda: _blank(gif.MAX_SIDE),
        ("noise", ".PNG"): lambda: _noise(2300, "RGB", "PNG"),
        ("empty lines", ".REC"): lambda: _filled(_BATTLE, b"\n") + b"roll 1",
        ("comments", ".REC"): lambda: _filled(_BATTLE, b"#\n"),
        ("one word", ".REC"): lambda: _filled("🏰".encode(), b"a"),
        ("one line of words", ".REC"): lambda: _filled(b"game tanks\nrow 1", b" ww"),
        ("one word a line", ".TXT"): lambda: _filled(b"", b"w\n", 64 * KIB),
        ("empty lines", ".SCN"): lambda: _filled(b"scenario puzzle\n", b"\n", 255 * KIB) + b"x",
        ("300 MiB in one layer", ".TMX"): lambda: _tiled(20, bytes(300 * MIB)),
        ("30,000 nested groups", ".TMX"): lambda: _tiled(20, bytes(1600), 30_000),
        ("nested lists", ".TMJ"): lambda: _filled(b'{"tiledversion":', b"[", 500 * KIB),
        ("10,000 links", ".LTR"): lambda: (_link(bytes(20 * KIB)) + b".") * 10_000,
        ("unknown names", ".CFG"): lambda: b"".join(b"%x=1\n" % n for n in range(9000)),
        ("one line of spaces", ".CFG"): lambda: b"a" + b" " * (63 * KIB) + b"b",
        ("5,000 maps", ".ZIP"): lambda: _zip(
            {f"{n}.txt": (b"." * 20 + b"\n") * 20 for n in range(5000)}
        ),
        ("1,000 damaged letters", ".LTR"): lambda: _letter(bytes(1200)) * 1000,
        ("a chat among the lines", ".LTR"): lambda: _letter(bytes(60 * KIB)).replace(
            b"A" * 50, b"A" * 50 + b"\n6:23 PM ANN "
        ),
        ("20,000 tags", ".LTR"): lambda: b"<html>" + b"<b>" * 20_000 + _letter(bytes(1200)),
        ("50,000 files", ".BACKUP"): lambda: _backup(_small_files(50_000)),
        ("255 MiB of noise", ".BACKUP"): lambda: _backup(
            {"saves/A": random.Random(1).randbytes(MIB) * 255}
        ),
        ("10 minutes, 48 kHz stereo", ".WAV"): lambda: write_wav(
            48_000, 2, [random.Random(1).randbytes(192_000)] * 600
        ),
        ("20000 passes, crowded", ".REC"): lambda: _crowded() + b"pass\n" * 20_000,
    }
    for (name, suffix), make in shapes.items():
        yield Case(f"hostile: {name}", suffix, make)


def _longest() -> Iterator[Case]:
    yield Case("longest: 16 MiB of actions", ".SAV", lambda: _save(_FULL // 4), loads=True)


def _command(suffix: str, path: Path) -> list[str]:
    if suffix == ".BACKUP":
        return [sys.executable, "-c", _RESTORE, str(path)]
    words = (
        str(path.with_name(word)) if word.startswith("OUT.") else word.format(path)
        for word in _COMMANDS[suffix].split()
    )
    return [sys.executable, "-m", "retro", *words, "--home", str(path.parent)]


def measure(case: Case, folder: Path) -> bool:
    """Print a case's figures, and say whether it kept to the rules."""
    path = folder / _NAMES.get(case.suffix, f"IN{case.suffix}")
    size = path.write_bytes(case.make())
    run = subprocess.run(
        [sys.executable, "-c", _MEASURE, *_command(case.suffix, path)],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (_CAP, _CAP)),
    )
    status, seconds, memory = map(float, run.stdout.split())
    good = status in ((0,) if case.loads else (0, 1)) and "Traceback" not in run.stderr
    if case.limit:
        refused = status == 1 or case.suffix == ".CFG"  # bad settings only give way to the defaults
        good &= refused and case.limit in run.stderr and seconds < _REFUSAL_SECONDS
    said = run.stderr.strip().replace(str(path), "")[-70:] if status or case.limit else "loads"
    figures = f"{size:9} bytes {seconds:6.2f} s {memory:4.0f} MiB"
    print(f"{'ok' if good else 'FAILED'} {case.suffix} {case.name:36} {figures} {said}", flush=True)
    return good


if __name__ == "__main__":
    results = []
    for case in (*_past_limits(), *_growth(), *_hostile(), *_longest()):
        if "".join(sys.argv[1:]) in f"{case.suffix} {case.name}":
            with tempfile.TemporaryDirectory() as scratch:
                results.append(measure(case, Path(scratch)))
    sys.exit(not all(results) if results else "No case has that word.")
