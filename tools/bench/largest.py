"""The largest battle that Game Setup allows, on which the benchmarks find their worst cases."""

from retro.tanks.game import Battle, drawn_land
from retro.tanks.rules.army import MOST, Army, Dice, Item
from tools.maps.battles import between_equals

LARGEST_ARMY = Army(dict.fromkeys(Item, MOST), Dice(20, 20, 19, 19))
LARGEST_TITLE = "99 of everything, rolls up to 58"


def largest_battle(level: str, seed: int) -> Battle:
    return between_equals(drawn_land(seed), LARGEST_ARMY, level, seed)
