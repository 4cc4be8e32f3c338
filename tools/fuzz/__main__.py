"""`python -m tools.fuzz READER [SECONDS]` runs atheris on one reader."""

import argparse
import gc
import os
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from types import FunctionType

from retro.tiles.convert import pixel_art
from tools.fuzz.readers import READERS, Reader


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
            shutil.rmtree(corpus)  # it is kept only with a fault, whose input is in it
            os._exit(0)

    options = ["-seed=1", f"-max_len={reader.longest}", f"-artifact_prefix={corpus}{os.sep}"]
    atheris.Setup([sys.argv[0], str(corpus), *options], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
