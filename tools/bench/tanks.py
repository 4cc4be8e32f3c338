"""Time Tank Regime's computer: `python -m tools.bench.tanks`. Times are the processor's."""

from statistics import mean
from time import process_time

from retro.storage.settings import LEVELS
from retro.tanks.game import drawn_land
from retro.tanks.rules.army import DEFAULT_COUNTS, MOST, Army, Item
from tools.bench.largest import LARGEST_ARMY
from tools.computer_turn import play_computer_turn
from tools.maps.battles import between_equals

_198_TANKS = {**DEFAULT_COUNTS, Item.WATER_TANK: MOST, Item.FOREST_TANK: MOST}
ARMIES = {
    "default armies": (Army(), 10),
    "198 tanks": (Army(_198_TANKS, LARGEST_ARMY.dice), 3),
    "198 tanks, no warehouse": (Army({**_198_TANKS, Item.WAREHOUSE: 0}, LARGEST_ARMY.dice), 3),
    "99 of everything": (LARGEST_ARMY, 3),
}
"""Each with the number of games to time."""


def timed_game(army: Army, level: str, seed: int) -> tuple[float, list[float]]:
    """The seconds that one side's setup takes, and each turn."""
    land = drawn_land(seed)
    start = process_time()
    game = between_equals(land, army, level, seed)
    setup = (process_time() - start) / 2
    turns = []
    while not game.position.result and game.turns < game.most_turns:
        start = process_time()
        play_computer_turn(game)
        turns.append(process_time() - start)
    return setup, turns


if __name__ == "__main__":
    for name, (army, games) in ARMIES.items():
        for level in LEVELS:
            setups, lists = zip(*(timed_game(army, level, n) for n in range(games)), strict=True)
            turns = [seconds for each in lists for seconds in each]
            print(
                f"{name:24} {level:7} setup {1000 * max(setups):4.0f} ms; {len(turns):4} turns: "
                f"mean {1000 * mean(turns):4.0f} ms, longest {1000 * max(turns):4.0f} ms",
                flush=True,
            )
