"""How long the danger aids take: `python -m tools.bench.danger`.

Each figure is the CPU time for one position: the threats to every piece, and the shading.
"""

import statistics
import time
from collections.abc import Iterator

from retro.play.turn_loop import TurnLoop
from retro.tanks.advice.danger import Danger
from retro.tanks.computer_setup import computer_setup
from retro.tanks.game import Battle, drawn_land
from retro.tanks.rules import Position
from retro.tanks.rules.army import Dice, Item
from retro.tanks.rules.land import SIDES
from retro.tanks.rules.setup import Setup, opening
from retro.work import finish


def default_armies() -> Iterator[Position]:
    """The start of every turn of ten battles between computers."""
    for seed in range(10):
        loop = TurnLoop(Battle.between(("easy", "easy"), seed))
        while loop.seat and loop.game.turns < 40:
            yield loop.game.position
            loop.run(loop.game.turns + 1)


def largest_armies() -> Iterator[Position]:
    for seed in range(3):
        setups = (Setup(side, drawn_land(seed), dict.fromkeys(Item, 99)) for side in SIDES)
        yield opening(*(finish(computer_setup(setup, "easy", seed)) for setup in setups))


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
    report("99 of everything, rolls up to 58", largest_armies(), Dice(20, 20, 19, 19))
