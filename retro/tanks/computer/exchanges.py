"""What the enemy can expect to gain by shooting our tanks, given that the others shoot back."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from retro.tanks.computer.evaluation import SURE, Evaluator, tank_worth
from retro.tanks.search.bits import BIT, FAR, prices, spots_in
from retro.tanks.search.board import Board, Force, Ground, Mover, Tank
from retro.tanks.search.costs import Aim, Obstacles, reach_from

_ATTACKS = 4
"""How many of the cheapest attacks on a tank are weighed."""
_MOST_WORTH = 3000
"""Even the last tank must take some risk, or it could never win."""
_RETREAT = 120
"""The points that an attacker adds to the cost of our reply, in percent of those it drives away."""
_SECOND_REPLY = 3
"""How many points more a later shot of an exchange costs than a shot at the first attacker."""


class _ShotCosts(dict[int, Aim]):
    """For each spot, what a shot at it costs from everywhere. Tanks are not counted as obstacles,
    so the answers last from turn to turn."""

    def __init__(self, ground: Ground, capitals: int, warehouses: int, most: int) -> None:
        nobody = Force({}, 0, 0, 0, (0, 0), 0)
        self.view = Obstacles(Board(ground, nobody, nobody), walls=capitals | warehouses)
        self.warehouses, self.most = warehouses, most

    def __missing__(self, spot: int) -> Aim:
        aim = self[spot] = Aim(self.view, BIT[spot], self.most, self.warehouses)
        return aim


_shot_costs = lru_cache(maxsize=3)(_ShotCosts)


class _Attack(NamedTuple):
    """One way for an enemy tank to destroy a tank of ours."""

    cost: int
    spot: int
    """Where it fires from."""
    tank: Tank
    """With its turret as the shot leaves it."""
    enemy: Mover
    """The same tank before it sets out."""
    backing: int
    """What a shot at `spot` costs the nearest other enemy tank."""


class Exchanges:
    """Weighs the enemy's next turn on one board, for any placing of our tanks."""

    def __init__(self, board: Board, evaluator: Evaluator, trading: int, land: Board) -> None:
        """`trading` is the stance's. The terrain and buildings are taken from `land`."""
        _, us, them = board
        self.ours, self.theirs = evaluator.ours, evaluator.theirs
        most = max(self.ours.most, self.theirs.most)
        capitals = land.us.capitals | land.them.capitals
        self.aims = _shot_costs(
            land.ground, capitals, land.us.warehouses | land.them.warehouses, most
        )
        self.enemies = them.movers()
        self.our_worth = min(tank_worth(us.strength), _MOST_WORTH)
        self.their_worth = tank_worth(them.strength)
        self.trading = trading
        self.next_worth = tank_worth(us.strength - 1) if us.strength > 1 else 0
        self.weighed = 0
        """How many attacks and answers have been weighed: a measure of the work done."""
        self.chances = self.theirs.exactly
        self._drives: dict[Mover, tuple[int, bytes]] = {}
        self._attacks: dict[int, list[_Attack]] = {}
        self._gains: dict[tuple[int, ...], list[int]] = {}

    def loss(self, tanks: Sequence[Mover]) -> int:
        """The mean, over the enemy's rolls, of what its best attack gains."""
        aims = self.aims
        exposed = [
            (m, attacks) for m in tanks if not m.housed and (attacks := self.attacks(m.spot))
        ]
        gains = []
        for victim, attacks in exposed:
            for cost, spot, tank, enemy, backing in attacks:
                aim = aims[spot]
                replies = sorted([aim.prices(m.tank)[m.spot] for m in tanks if m is not victim])
                second = FAR
                for other, its_attacks in exposed:
                    if other is not victim:
                        second = min(second, aims[other.spot].prices(tank)[spot])
                        if its_attacks[0].enemy.spot != enemy.spot:
                            second = min(second, its_attacks[0].cost)
                gains.append(self._gain(cost, second, backing, *replies[:2]))
        self.weighed += len(gains)
        if not gains:
            return 0
        return sum(map(mul, self.chances, map(max, gains[0], *gains))) // SURE

    def _gain(
        self, cost: int, second: int, backing: int, reply: int = FAR, next_reply: int = FAR
    ) -> list[int]:
        """What an attack gains the enemy, for each roll.

        `second` is the cost of a second kill, and the replies are what it costs our two nearest
        tanks to shoot the attacker. Points left over take the attacker away from them.
        """
        key = cost, second, backing, reply, next_reply
        if key not in self._gains:

            def ours(points: int) -> int:
                return self.ours.at_least[min(points, FAR)]

            # The tank that shoots back may be shot in its turn, and so may the one that shoots it.
            again = self.theirs.at_least[min(backing + _SECOND_REPLY, FAR)]
            again = again * (SURE - ours(next_reply + _SECOND_REPLY)) // SURE
            trade = max(0, self.their_worth - self.next_worth * again // SURE) * self.trading // 100
            gains = self._gains[key] = [0] * cost
            for left in range(self.theirs.most + 1 - cost):
                gain = self.our_worth - trade * ours(reply + left * _RETREAT // 100) // SURE
                if left >= second:
                    both = self.our_worth + self.next_worth
                    # Tanks close enough for a second kill often give a third.
                    both += self.next_worth // 2 if left >= 2 * second else 0
                    gain = max(gain, both - trade * ours(next_reply + left - second) // SURE)
                gains.append(max(0, gain))
        return self._gains[key]

    def attacks(self, target: int) -> list[_Attack]:
        """The enemy's cheapest ways to shoot a spot, the cheapest first."""
        if target not in self._attacks:
            aim, most = self.aims[target], self.theirs.most
            found = []
            for enemy in self.enemies:
                if aim.prices(enemy.tank)[enemy.spot] <= most:
                    found += self.ways(enemy, aim)
            self._attacks[target] = [
                _Attack(cost, spot, tank, enemy, self._backing(spot, enemy))
                for cost, spot, tank, enemy in sorted(found)[:_ATTACKS]
                if cost <= most
            ]
        return self._attacks[target]

    def ways(self, mover: Mover, aim: Aim) -> list[tuple[int, int, Tank, Mover]]:
        """A tank's cheapest shot on each heading: its cost, its spot, and the tank afterward."""
        most, forest = self.aims.most, mover.tank.forest
        if mover not in self._drives:
            layers = reach_from(BIT[mover.spot], self.aims.view.tolls[forest], most - 1)
            self._drives[mover] = layers[-1], prices(layers)
        reach, drive_costs = self._drives[mover]
        ways = []
        for heading, sights in enumerate(aim.sights):
            if sights[-1] & reach:
                cost, spot = min(
                    (drive_costs[spot] + shots, spot)
                    for shots in range(1, len(sights))
                    for spot in spots_in(sights[shots] & ~sights[shots - 1] & reach)
                )
                if (cost := cost + mover.tank.turning(heading)) <= most:
                    ways.append((cost, spot, Tank(forest, heading), mover))
        return ways

    def _backing(self, spot: int, attacker: Mover) -> int:
        aim = self.aims[spot]
        costs = (aim.prices(m.tank)[m.spot] for m in self.enemies if m is not attacker)
        return min(costs, default=FAR)
