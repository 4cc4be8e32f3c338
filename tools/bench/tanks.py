"""Time Tank Regime's computer: `python -m tools.bench.tanks`. Times are the processor's."""

from statistics import mean
from time import process_time

from retro.storage.home import shipped
from retro.tanks.game import drawn_maps
from retro.tanks.mapfile import load_map
from retro.tanks.rules.army import MOST, Army, Dice, Item
from tools.computer_turn import play_computer_turn
from tools.maps.battles import between_equals

TOP_DICE = Dice(20, 20, 19, 19)
TANKS_198 = {Item.WATER_TANK: MOST, Item.FOREST_TANK: MOST}
ARMIES = {
    "default armies": (Army(), 10),
    "198 tanks": (Army({**Army().counts, **TANKS_198}, TOP_DICE), 3),
    "198 tanks, no warehouse": (
        Army({**Army().counts, **TANKS_198, Item.WAREHOUSE: 0}, TOP_DICE),
        3,
    ),
    "99 of everything": (Army(dict.fromkeys(Item, MOST), TOP_DICE), 3),
}
"""Each with the number of games to time."""


def timed_game(army: Army, level: str, seed: int) -> tuple[float, list[float]]:
    """The seconds that one side's setup takes, and each turn."""
    land = "".join(load_map(shipped("saves") / name).land for name in drawn_maps(seed))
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
        for level in ("easy", "normal", "hard", "expert"):
            setups, lists = zip(*(timed_game(army, level, n) for n in range(games)), strict=True)
            turns = [seconds for each in lists for seconds in each]
            print(
                f"{name:24} {level:7} setup {1000 * max(setups):4.0f} ms; {len(turns):4} turns: "
                f"mean {1000 * mean(turns):4.0f} ms, longest {1000 * max(turns):4.0f} ms",
                flush=True,
            )
