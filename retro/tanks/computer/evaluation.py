"""What a position is worth, in thousandths of a tank. Integers keep every machine alike."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from retro.tanks.computer.levels import Style
from retro.tanks.rules.army import Dice
from retro.tanks.search.bits import BIT, FAR, mask_of, spots_in
from retro.tanks.search.board import TYPES, Board, Force, Mover, Tank
from retro.tanks.search.costs import Aim, capital_routes, enemy_shot_costs
from retro.tanks.search.plans import TankPlan

TANK = 1000
GAME = 12 * TANK
"""The worth of the last capital or the last tank, whose loss ends the game."""
SURE = 1000
"""A certainty: chances are in thousandths."""
PRICES = range(FAR + 1)

_NEAR_CAPITAL = 1200
"""The bonus for a tank at the enemy's capital. It fades with distance, so leaders press on."""
_TOWARD_CAPITAL = 90
"""The bonus for each average roll nearer to that capital, from however far."""
_SHOT_AT_CAPITAL = GAME // 10
"""The bonus for a sure shot at it next turn, which the enemy may yet prevent."""
_SHOT_AT_TANK = 80
"""The same for a shot at a tank, which will probably drive off."""
_TOWARD_TANK = 36
"""The bonus for each average roll nearer to a shot at a tank."""
_ENEMY_NEAR_CAPITAL = 3 * TANK
"""The penalty for an enemy tank at our own capital."""
_GUARD = 35
"""The percentage of that penalty which a tank earns back by having a shot at that enemy."""
_IN_RESERVE = 20
"""The bonus for staying in the warehouse."""


class Odds(NamedTuple):
    """The chances of one side's dice."""

    at_least: list[int]
    """For each cost in points, the chance of rolling that many or more."""
    mean: int
    most: int

    @property
    def exactly(self) -> list[int]:
        """The chance of each roll, from 0 to the highest."""
        return [chance - higher for chance, higher in pairwise(self.at_least[: self.most + 2])]


@lru_cache(maxsize=8)
def odds_of(dice: Dice) -> Odds:
    ways = dice.ways
    paying = total = ways.total()
    at_least = []
    for cost in PRICES:
        at_least.append(-(-SURE * paying // total))
        paying -= ways[cost]
    return Odds(at_least, (dice.rolls[0] + dice.rolls[-1] + 1) // 2, dice.rolls[-1])


def tank_worth(count: int) -> int:
    """What the loss of one of so many tanks costs."""
    return GAME if count == 1 else TANK * 3 // 4 + 2 * TANK // count


def capital_worth(count: int) -> int:
    return GAME if count == 1 else TANK // 2 + GAME // (2 * count)


def warehouse_worth(force: Force) -> int:
    count = force.stores.bit_count()
    return TANK * sum(force.reserve) // (count * count) + TANK // 5 if count else 0


def piece_worth(force: Force, spot: int) -> int:
    if BIT[spot] & force.capitals:
        return capital_worth(force.capitals.bit_count())
    return tank_worth(force.strength) if spot in force.tanks else warehouse_worth(force)


def _material(force: Force) -> int:
    stores = force.stores.bit_count()
    return (
        sum(map(tank_worth, range(1, force.strength + 1)))
        + sum(map(capital_worth, range(1, force.capitals.bit_count() + 1)))
        + sum(warehouse_worth(force._replace(warehouses=2**n - 1)) for n in range(2, stores + 1))
    )


def _nearness(odds: Odds, turns: int) -> list[int]:
    """A weight for each cost in points: SURE at 0, and a quarter of that at `turns` mean rolls."""
    span = turns * odds.mean
    return [SURE * span * span // (span + cost) ** 2 for cost in PRICES]


Posts = Callable[[Tank], Callable[[int], int]]
"""For a tank, what each spot is worth to it."""


class Evaluation(NamedTuple):
    """A position's score, and what each tank would gain by driving elsewhere."""

    worth: int
    posts: Posts
    standing: dict[Mover, int]
    """What each tank is worth where it is."""


class Evaluator:
    """Scores positions for one turn, given a level's settings and both sides' dice."""

    def __init__(
        self, style: Style, caution: int, watching: bool, ours: Dice, theirs: Dice
    ) -> None:
        self.style, self.caution, self.watching = style, caution, watching
        self.ours, self.theirs = mine, enemy = odds_of(ours), odds_of(theirs)
        self.feared = enemy.at_least[style.misjudges :] + [0] * style.misjudges
        self.sight = max(2, style.sight * mine.mean // 100)
        near = _nearness(mine, 3)
        self.siege = [
            _NEAR_CAPITAL * near[cost] // SURE
            + _TOWARD_CAPITAL * (FAR - cost) // mine.mean
            + _SHOT_AT_CAPITAL * mine.at_least[cost] // SURE
            for cost in PRICES
        ]
        self.hunt = [
            _SHOT_AT_TANK * mine.at_least[cost] // SURE + _TOWARD_TANK * (FAR - cost) // mine.mean
            for cost in PRICES
        ]
        self.guard = [(mine.at_least[cost] + near[cost]) // 2 for cost in PRICES]
        self.menace = [_ENEMY_NEAR_CAPITAL * share // SURE for share in _nearness(enemy, 2)]

    def headway(self, board: Board, drives: list[TankPlan]) -> int:
        """How many points nearer to the enemy's capital some drives bring our tanks."""
        siege = capital_routes(board, board.us, board.them)[1]
        gained = 0
        for (start, tank, _), end, *_ in drives:
            to_capital = siege.prices(Tank(tank.forest, board.us.facing))
            gained += to_capital[start] - to_capital[end]
        return gained

    def verdict(self, board: Board) -> Evaluation:
        _, us, them = board
        their_routes = capital_routes(board, them, us)[1]
        enemy_costs = enemy_shot_costs(board, self.theirs.most)
        capital = capital_worth(us.capitals.bit_count()) if self.watching else 0
        losses = [
            worth * self.feared[enemy_costs[spot]] // SURE
            for worth, bases in ((capital, us.capitals), (warehouse_worth(us), us.stores))
            for spot in spots_in(bases)
        ]
        menace = {}
        for spot, tank in them.tanks.items():
            to_capital = their_routes.prices(Tank(tank.forest, them.facing))[spot]
            menace[spot] = self.menace[to_capital] * capital // GAME
        worth = _material(us) - _material(them) - _combined(losses) - _combined(menace.values())

        stake = self.caution * tank_worth(us.strength) // 100
        risk = [stake * share // SURE for share in self.feared]
        posts = self._posts(board, menace, risk, enemy_costs)
        standing = {Mover(spot, tank): posts(tank)(spot) for spot, tank in us.tanks.items()}
        worth += sum(standing.values())
        for forest in TYPES:
            if us.reserve[forest]:
                # A reserve tank cannot be shot, and can leave by the best-placed warehouse.
                tank, warehouses = Tank(forest, us.facing), spots_in(us.warehouses)
                post = posts(tank)
                waiting = _IN_RESERVE + max(
                    (post(at) + risk[enemy_costs[at]] for at in warehouses), default=0
                )
                standing.update((Mover(at, tank, True), waiting) for at in warehouses)
                worth += us.reserve[forest] * waiting
        return Evaluation(worth, posts, standing)

    def _posts(
        self, board: Board, menace: dict[int, int], risk: list[int], enemy_costs: bytes
    ) -> Posts:
        _, us, them = board
        view, siege = capital_routes(board, us, them)
        worst_threat = max(menace.values(), default=0)
        raiders = mask_of(spot for spot, threat in menace.items() if 4 * threat >= 3 * worst_threat)
        hunt = Aim(view, them.field | them.stores, FAR, us.warehouses)
        guard = Aim(view, raiders, 3 * self.ours.mean, us.warehouses)
        guarding = [worst_threat * _GUARD // 100 * share // SURE for share in self.guard]
        sieging, hunting = self.siege, self.hunt

        def posts(tank: Tank) -> Callable[[int], int]:
            # The turret is ignored here, or a forest tank would never turn it to clear its road.
            to_capital = siege.prices(Tank(tank.forest, us.facing))
            to_target, to_raider = hunt.prices(tank), guard.prices(tank)
            return lambda spot: (
                sieging[to_capital[spot]]
                + hunting[to_target[spot]]
                + guarding[to_raider[spot]]
                - risk[enemy_costs[spot]]
            )

        return posts


def _combined(threats: Iterable[int]) -> int:
    """One roll cannot carry out every threat: each counts half as much as the one before."""
    return sum(threat >> place for place, threat in enumerate(sorted(threats, reverse=True)))
