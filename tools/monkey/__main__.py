"""The monkey's command line."""

import argparse
import faulthandler
import io
import math
import tempfile
from collections import Counter
from contextlib import redirect_stderr
from pathlib import Path

from tools.monkey.events import EVENTS_A_VISIT, visit
from tools.monkey.games import check_game
from tools.monkey.screens import screen_names

parser = argparse.ArgumentParser(prog="python -m tools.monkey")
parser.add_argument("--events", type=int, default=0, help="random inputs through the screens")
parser.add_argument("--games", type=int, default=0, help="whole games, saved at random points")
parser.add_argument("--seed", type=int, default=0, help="the first visit's or game's seed")
args = parser.parse_args()
if not (args.events or args.games):
    parser.error("give --events, --games or both")

seen: Counter[str] = Counter()
for seed in range(args.seed, args.seed + math.ceil(args.events / EVENTS_A_VISIT)):
    print(f"visit {seed}", end="\r", flush=True)
    faulthandler.dump_traceback_later(300, exit=True)  # an endless loop shows where it is
    with tempfile.TemporaryDirectory() as folder, redirect_stderr(io.StringIO()):
        seen += visit(Path(folder), seed, mishaps=seed % 4 >= 2)
faulthandler.cancel_dump_traceback_later()
if args.events:
    print(f"{seen.total()} events, no crash, dead end or loss: {dict(seen.most_common())}")
    every = screen_names()
    print(f"{len(every & seen.keys())} of {len(every)} screens.", end=" ")
    print("Not reached:", ", ".join(sorted(every - seen.keys())) or "none")
loads = 0
for seed in range(args.seed, args.seed + args.games):
    print(f"game {seed}", end="\r", flush=True)
    loads += check_game(seed)
if args.games:
    print(f"{args.games} games, saved and loaded {loads} times, ended as they do unsaved")
