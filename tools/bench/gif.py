"""`python -m tools.bench.gif`: the time and size of `replay --gif` for five whole battles."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from retro.play.match import play_match
from retro.play.record import write_record
from retro.tanks.game import Battle

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        record, gif = Path(folder, "GAME.REC"), Path(folder, "GAME.GIF")
        for game, _ in play_match(Battle, ("normal", "normal"), games=5, seed=0):
            record.write_bytes(write_record(game))
            command = ["-m", "retro", "replay", str(record), "--gif", str(gif), "--home", folder]
            start = time.perf_counter()
            subprocess.run([sys.executable, *command], check=True, capture_output=True)
            seconds, megabytes = time.perf_counter() - start, gif.stat().st_size / 1e6
            print(f"{game.turns} turns, {game.length} actions: {seconds:.1f} s, {megabytes:.1f} MB")
