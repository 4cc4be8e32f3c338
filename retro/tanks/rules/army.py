"""What Game Setup decides for one side: the things it may place, and its dice."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from itertools import product
from typing import NamedTuple

MOST = 99


class Item(Enum):
    """A thing that a side is given to place or spend in Map Setup."""

    CAPITAL = "capital"
    WAREHOUSE = "warehouse"
    BUILDING = "grey building"
    BRIDGE = "bridge"
    BULLDOZER = "bulldozer"
    WATER_TANK = "water tank"
    FOREST_TANK = "forest tank"


DEFAULT_COUNTS: Mapping[Item, int] = dict(zip(Item, (1, 2, 10, 4, 8, 5, 5), strict=True))


class Dice(NamedTuple):
    """The first die runs from `low` to `high`, the other two from 0."""

    low: int = 2
    high: int = 6
    second: int = 6
    third: int = 4

    @property
    def faces(self) -> tuple[range, range, range]:
        return range(self.low, self.high + 1), range(self.second + 1), range(self.third + 1)

    @property
    def rolls(self) -> range:
        return range(self.low, self.high + self.second + self.third + 1)

    @property
    def ways(self) -> Counter[int]:
        """How many throws give each roll."""
        return Counter(map(sum, product(*self.faces)))

    @property
    def allowed(self) -> bool:
        return 1 <= self.low <= self.high <= 20 and 0 <= self.second < 20 and 0 <= self.third < 20


@dataclass(frozen=True)
class Army:
    """How many of each thing a side has, and its dice."""

    counts: Mapping[Item, int] = field(default_factory=lambda: DEFAULT_COUNTS)
    dice: Dice = field(default_factory=Dice)

    @property
    def allowed(self) -> bool:
        return (
            self.dice.allowed
            and all(0 <= count <= MOST for count in self.counts.values())
            and self.counts[Item.CAPITAL] > 0
            and self.counts[Item.WATER_TANK] + self.counts[Item.FOREST_TANK] > 0
        )
