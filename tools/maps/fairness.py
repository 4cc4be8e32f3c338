"""The prince's wins on each map: `python -m tools.maps.fairness [NAME...]`.

A map is never flipped, so its lie could favour one end. It is used here for all three regions.
"""

import sys
from collections import Counter

from retro.play.rng import side_seed
from retro.tanks.rules.army import Army
from retro.tanks.rules.land import Land
from tools.computer_turn import play_computer_turn
from tools.maps.battles import between_equals
from tools.maps.regions import regions

GAMES = 100


def result(land: Land, seed: int) -> str | None:
    game = between_equals(land, Army(), "normal", seed)
    while not game.position.result and game.turns < game.most_turns:
        play_computer_turn(game)
    return game.position.result


if __name__ == "__main__":
    for name, region in regions().items():
        if name in sys.argv[1:] or not sys.argv[1:]:
            wins = Counter(result(region.land * 3, side_seed(1, n)) for n in range(GAMES))
            print(f"{name:8} prince {wins['blue']}, princess {wins['pink']} of {GAMES}", flush=True)
