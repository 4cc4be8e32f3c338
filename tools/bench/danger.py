"""How long the danger aids take: `python -m tools.bench.danger`.

Each figure is the CPU time for one position: the threats to every piece, and the shading.
"""

import statistics
import time
from collections.abc import Iterator

from retro.play.turn_loop import TurnLoop
from retro.tanks.advice.danger import Danger
from retro.tanks.game import Battle
from retro.tanks.rules import Position
from retro.tanks.rules.army import Dice
from retro.work import finish
from tools.bench.largest import LARGEST_ARMY, LARGEST_TITLE, largest_battle


def default_armies() -> Iterator[Position]:
    """The start of every turn of ten battles between computers."""
    for seed in range(10):
        loop = TurnLoop(Battle.between(("easy", "easy"), seed))
        while loop.seat and loop.game.turns < 40:
            yield loop.game.position
            loop.run(loop.game.turns + 1)


def report(name: str, positions: Iterator[Position], dice: Dice) -> None:
    times = []
    for position in positions:
        start = time.process_time()
        danger = Danger(position, dice)
        finish(danger.threats())
        danger.chances()
        times.append(1000 * (time.process_time() - start))
    print(f"{name}: {len(times)} positions, median {statistics.median(times):.1f} ms,", end=" ")
    print(f"worst {max(times):.1f} ms")


if __name__ == "__main__":
    report("Default armies and dice", default_armies(), Dice())
    openings = (largest_battle("easy", seed).opening for seed in range(3))
    report(LARGEST_TITLE, openings, LARGEST_ARMY.dice)
