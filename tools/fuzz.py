"""Fuzz one reader of outside bytes: `python -m tools.fuzz READER [SECONDS]`. Needs atheris.

Every input must load or be refused. What loads must also write out and read back the same.
The tests put seeded damage through the same checks.
"""

import argparse
import gc
import os
import sys
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import NamedTuple

from retro.errors import Refused
from retro.formats import gif
from retro.formats.voc import read_voc
from retro.formats.wav import write_wav
from retro.launcher.games import GAMES
from retro.machine.sound.importer import plain_voc
from retro.play.game import AnyGame
from retro.play.record import read_record, write_record
from retro.play.savefile import pack_game, unpack_game
from retro.tanks.game import Battle
from retro.tanks.scenarios.mirror import played_as
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.scenarios.referee import new_game, scenario_of
from retro.tanks.setup_phase import BattleSetup
from retro.tiles import pixel_art
from tools import fuzz_files, fuzz_friends, fuzz_maps

_ROOT = Path(__file__).resolve().parent.parent
_SAVED: list[type[AnyGame]] = [*GAMES, BattleSetup]


def mended(data: bytes) -> bytes:
    """With a checksum that fits, so that the damage reaches the checks behind it."""
    return data[:-4] + zlib.crc32(data[:-4]).to_bytes(4, "little")


def _gif(data: bytes) -> None:
    headers = gif.read_headers(data)
    if not headers.broken_rules:
        assert gif.decode(headers)[0].size == headers.size


def _save(data: bytes) -> None:
    assert pack_game(unpack_game(data, _SAVED)) == data


def _record(data: bytes) -> None:
    game = read_record(data, GAMES, 0)
    assert read_record(write_record(game), GAMES, 0).state() == game.state()


def _scenario(data: bytes) -> None:
    scenario = read_scenario(data)
    game = new_game(played_as(scenario, scenario.enemy), 0)
    assert (
        played_as(scenario_of(unpack_game(pack_game(game), [Battle])), scenario.player) == scenario
    )


def _sound(data: bytes) -> None:
    assert not read_voc(plain_voc(data)).warnings


def _sounds() -> list[bytes]:
    wave = bytes(range(256)) * 4
    files = [write_wav(rate, channels, [wave]) for rate, channels in ((8000, 1), (44100, 2))]
    return files + [path.read_bytes() for path in sorted(_ROOT.glob("tests/**/tones/*"))]


class Reader(NamedTuple):
    """A reader's checks, and the inputs to start from: some patterns of files, or their maker."""

    seeds: str | Callable[[], list[bytes]]
    checks: tuple[Callable[[bytes], object], ...]
    longest: int = 4096

    def samples(self) -> list[bytes]:
        if callable(self.seeds):
            return self.seeds()
        paths = (path for pattern in self.seeds.split() for path in sorted(_ROOT.glob(pattern)))
        return [path.read_bytes() for path in paths]

    def loads(self, data: bytes) -> bool:
        """Whether any check took the input. Anything but a worded refusal is raised."""
        loaded = False
        for check in self.checks:
            try:
                check(data)
                loaded = True
            except Refused as refusal:
                assert str(refusal)
        return loaded


READERS = {
    "voc": Reader("voc/*.VOC", (read_voc,)),
    "sound": Reader(_sounds, (_sound,)),
    "zip": Reader(fuzz_files.packs, (fuzz_files.check_pack,)),
    "drop": Reader(
        "tests/samples/FORD.* tests/samples/TANKS.* voc/CLICK.VOC",
        (fuzz_files.check_drop,),
    ),
    "picture": Reader(fuzz_files.pictures, (fuzz_files.check_picture,)),
    "source": Reader(fuzz_files.sources, (fuzz_files.check_source,)),
    "settings": Reader("tests/samples/RETRO.CFG", (fuzz_files.check_settings,)),
    "hall": Reader("tests/samples/HALL.DB", (fuzz_files.check_hall,), longest=32_768),
    "gif": Reader("gifsets/CLASSIC/*.GIF", (_gif,)),
    "map": Reader(
        fuzz_maps.seeds,
        (
            fuzz_maps.check_file,
            lambda data: fuzz_maps.check_file(mended(data)),
            fuzz_maps.check_picture,
        ),
    ),
    "save": Reader("tests/samples/*.SAV", (_save, lambda data: _save(mended(data)))),
    "record": Reader("tests/samples/*.REC", (_record,)),
    "scenario": Reader("tests/samples/*.SCN saves/LESSON1.SCN saves/PUZZLE01.SCN", (_scenario,)),
    "letter": Reader(fuzz_friends.letters, (fuzz_friends.check_letter,)),
    "email": Reader(fuzz_friends.emails, (fuzz_friends.check_email,)),
    "code": Reader(lambda: [b"7-guitarist-revenge", b"code: 7 a b"], (fuzz_friends.check_code,)),
    "peer": Reader(fuzz_friends.states, (fuzz_friends.check_state,)),
    "message": Reader(
        fuzz_friends.packets,
        (fuzz_friends.check_packet, lambda data: fuzz_friends.check_packet(mended(data))),
    ),
}


def _functions_behind(reader: Reader) -> list[FunctionType]:
    """Those of each module of ours or Pillow's that the seeds run. All would take a minute."""
    samples, modules = reader.samples(), set()
    for sample in samples:  # once beforehand, so that what imports run does not count
        reader.loads(sample)
    sys.setprofile(lambda frame, event, value: modules.add(frame.f_globals.get("__name__")))
    for sample in samples:
        reader.loads(sample)
    sys.setprofile(None)
    wanted = {name for name in modules if str(name).startswith(("retro.", "PIL."))}
    # atheris never frees the result of a comparison that it traces, and these are large arrays.
    wanted.discard(pixel_art.__name__)
    functions = (each for each in gc.get_objects() if type(each) is FunctionType)
    return [function for function in functions if function.__globals__.get("__name__") in wanted]


def main() -> None:
    import atheris

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("seconds", type=float, nargs="?", default=300, help="of processor time")
    args = parser.parse_args()
    reader = READERS[args.reader]
    corpus = Path(tempfile.mkdtemp(prefix=f"fuzz-{args.reader}-"))
    for number, sample in enumerate(reader.samples()):
        (corpus / f"seed{number}").write_bytes(sample[: reader.longest])
    for function in _functions_behind(reader):
        atheris.instrument_func(function)
    tally: Counter[bool] = Counter()
    end = time.process_time() + args.seconds

    def try_one(data: bytes) -> None:
        tally[reader.loads(data)] += 1
        # libFuzzer's own time limit goes by the clock, which a busy machine would shorten.
        if time.process_time() > end:
            print(f"{args.reader}: {tally[True]} loaded, {tally[False]} refused", flush=True)
            os._exit(0)

    options = ["-seed=1", f"-max_len={reader.longest}", f"-artifact_prefix={corpus}{os.sep}"]
    atheris.Setup([sys.argv[0], str(corpus), *options], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
