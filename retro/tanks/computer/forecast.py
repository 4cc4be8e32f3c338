"""The enemy's next turn and our answer, played out for each roll of the dice.

An enemy that stays at home is taken to make its cheapest kills, and then to drive its tanks out of
danger, the most exposed first. So this finds the baits whose taker cannot get away, and the threats
that are too many for one roll to escape.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from retro.tanks.computer.evaluation import SURE, Odds
from retro.tanks.computer.exchanges import Exchanges
from retro.tanks.search.bits import ALL, BIT, FAR, SIZE
from retro.tanks.search.board import Mover, Tank
from retro.tanks.search.costs import Obstacles, danger, reach_from

_LOSS = 125
"""The percentage of a tank's worth that its loss counts for, so that poor gambles are left."""
_FIRST_SHOT = 80
"""The percentage that an unprovoked kill counts for. Tanks in the way spoil some of them."""
_AVENGED = 25
"""The chance, in percent, that we destroy the tank that shoots back at ours."""
_CAUGHT = 75
"""The chance that a tank is shot after it has spent its points on two kills."""
_MOST_LOSSES = 3
"""A run of enemy kills is followed no further."""
_WAYS_TRIED = 2

Rolls = list[tuple[int, int]]
"""Points to spend, each with its chance, the fewest first."""


class _Refuge(NamedTuple):
    """The safest spot within a tank's reach."""

    shot_cost: int
    spot: int
    drive_cost: int


def _rolls(odds: Odds) -> Rolls:
    return [(roll, chance) for roll, chance in enumerate(odds.exactly) if chance]


def _stacked(layers: Iterable[int]) -> int:
    """Layers end to end in one integer, so that a single AND works on them all."""
    return sum(layer << SIZE * cost for cost, layer in enumerate(layers))


@lru_cache(maxsize=1024)
def _unhit(view: Obstacles, spot: int, tank: Tank, housed: bool, most: int) -> int:
    """Stacked: the spots that a tank cannot hit with 0, 1, 2... points."""
    hit = danger(view, [(tank, BIT[spot])], BIT[spot] if housed else 0, most)
    return _stacked(ALL & ~layer for layer in hit)


@lru_cache(maxsize=128)
def _reach(view: Obstacles, spot: int, forest: bool, most: int) -> list[int]:
    """Where a tank can drive with 0, 1, 2... points, each repeated in every layer of a stack."""
    quick, slow, _ = view.tolls[forest]
    return [
        _stacked([spots] * (most + 1)) for spots in reach_from(BIT[spot], (quick, slow, 0), most)
    ]


class Forecast:
    """Weighs the next two turns on one board, for any placing of our tanks."""

    def __init__(self, exchanges: Exchanges) -> None:
        self.exchanges, self.aims, self.most = exchanges, exchanges.aims, exchanges.aims.most
        self.fielded = [enemy for enemy in exchanges.enemies if not enemy.housed]
        self.our_rolls, self.their_rolls = _rolls(exchanges.ours), _rolls(exchanges.theirs)
        self.everywhere = _stacked([ALL] * (self.most + 1))
        self._gains: dict[tuple[Mover, ...], int] = {}
        self._shots: dict[tuple[Mover, int, Mover], int] = {}

    def gain(self, tanks: Iterable[Mover]) -> int:
        """What we can expect to destroy, less what we can expect to lose."""
        field = tuple(sorted(tank for tank in tanks if not tank.housed))
        if field not in self._gains:
            self._gains[field] = self._played(field, {}, self.their_rolls, 0) // SURE
        return self._gains[field]

    def threat(self, tank: Tank, spot: int) -> int:
        """What a shot at an enemy tank would cost from a spot."""
        costs = (self.aims[enemy.spot].prices(tank)[spot] for enemy in self.fielded)
        return min(costs, default=FAR)

    def _played(
        self, tanks: Sequence[Mover], moved: dict[Mover, Mover], rolls: Rolls, lost: int
    ) -> int:
        """The gain times the chance, over `rolls`. `moved` has where each enemy that fired is."""
        exchanges, total = self.exchanges, 0
        exchanges.weighed += len(tanks)
        if kill := min(self._kills(tanks, moved, rolls[-1][0]), default=None):
            cost, shooter, enemy, victim = kill
            left = [(roll - cost, chance) for roll, chance in rolls if roll >= cost]
            rolls = rolls[: -len(left)]
            worth = exchanges.next_worth if lost else exchanges.our_worth
            total -= worth * _LOSS // 100 * sum(chance for _, chance in left)
            if lost + 1 < _MOST_LOSSES:
                rest = [tank for tank in tanks if tank != victim]
                total += self._played(rest, {**moved, enemy: shooter}, left, lost + 1)
        if rolls and tanks:
            total += self._answer(tanks, moved, rolls) * (100 if lost else _FIRST_SHOT) // 100
        return total

    def _kills(
        self, tanks: Sequence[Mover], moved: dict[Mover, Mover], points: int
    ) -> Iterable[tuple[int, Mover, Mover, Mover]]:
        """Cheap kills for the enemy: the cost, the shooter after and before, and the victim."""
        for victim in tanks:
            for attack in self.exchanges.attacks(victim.spot):
                if attack.cost <= points and attack.enemy not in moved:
                    yield attack.cost, Mover(attack.spot, attack.tank), attack.enemy, victim
                    break
            for enemy, now in moved.items():
                aim = self.aims[victim.spot]
                if aim.prices(now.tank)[now.spot] <= points:
                    for cost, spot, tank, _ in self.exchanges.ways(now, aim):
                        if cost <= points:
                            yield cost, Mover(spot, tank), enemy, victim

    def _answer(self, tanks: Sequence[Mover], moved: dict[Mover, Mover], rolls: Rolls) -> int:
        """The worth of our best shot times the chance, once the enemy has spent `rolls` fleeing."""
        unhit, exposed = self._unhit_by(tanks), []
        for enemy in dict.fromkeys([*self.fielded, *moved]):
            refuges = self._refuges(moved.get(enemy, enemy), unhit, rolls[-1][0])
            if refuges[0].shot_cost <= self.most:
                exposed.append((refuges[0].shot_cost, enemy, refuges))
        exposed.sort()
        total, worths = 0, dict[tuple[int, Mover], int]()
        for left, chance in rolls if exposed else ():
            best = 0
            for _, enemy, refuges in exposed:
                cost, spot, driven = refuges[min(left, len(refuges) - 1)]
                left -= driven
                if cost < self.most:
                    if (spot, enemy) not in worths:
                        worths[spot, enemy] = self._best_shot(tanks, spot, enemy, cost)
                    best = max(best, worths[spot, enemy])
            total += chance * best
        return total

    def _best_shot(self, tanks: Sequence[Mover], target: int, victim: Mover, least: int) -> int:
        aim, limit = self.aims[target], min(self.most, least + 2)
        nearest = sorted((aim.prices(m.tank)[m.spot], m) for m in tanks)[:_WAYS_TRIED]
        self.exchanges.weighed += 1
        worths = (self._shot(tank, target, victim) for cost, tank in nearest if cost <= limit)
        return max(worths, default=0)

    def _shot(self, tank: Mover, target: int, victim: Mover) -> int:
        """The mean gain if a tank shoots an enemy that has fled to `target`, and then retreats."""
        key = tank, target, victim
        if key not in self._shots:
            exchanges, kill = self.exchanges, self.exchanges.their_worth
            exchanges.weighed += len(self.our_rolls)
            others = [enemy for enemy in exchanges.enemies if enemy != victim]
            unhit = self._unhit_by(others)
            stake = exchanges.our_worth - (kill * _AVENGED // 100 if exchanges.next_worth else 0)
            best = [0] * len(self.our_rolls)
            for cost, spot, gun, _ in sorted(exchanges.ways(tank, self.aims[target]))[:_WAYS_TRIED]:
                refuges = self._refuges(Mover(spot, gun), unhit, exchanges.ours.most - cost)
                seconds = (self.aims[m.spot].prices(gun)[spot] for m in others if not m.housed)
                second = min(seconds, default=FAR)
                for number, (roll, _) in enumerate(self.our_rolls):
                    if (left := roll - cost) >= 0:
                        refuge = refuges[min(left, len(refuges) - 1)]
                        gain = kill - stake * exchanges.theirs.at_least[refuge.shot_cost] // SURE
                        both = 2 * kill - stake * _CAUGHT // 100 if left >= second else 0
                        best[number] = max(best[number], gain, both)
            mean = sum(
                gain * chance for gain, (_, chance) in zip(best, self.our_rolls, strict=True)
            )
            self._shots[key] = mean // SURE
        return self._shots[key]

    def _unhit_by(self, tanks: Iterable[Mover]) -> int:
        unhit = self.everywhere
        for spot, tank, housed in tanks:
            unhit &= _unhit(self.aims.view, spot, tank.alike, housed, self.most)
        return unhit

    def _refuges(self, mover: Mover, unhit: int, points: int) -> list[_Refuge]:
        """A tank's refuge with 0, 1, 2... points. The list ends early once the tank is safe."""
        refuges: list[_Refuge] = []
        best = _Refuge(0, mover.spot, 0)
        reach = _reach(self.aims.view, mover.spot, mover.tank.forest, self.most)
        for driven, spots in enumerate(reach[: max(points, 0) + 1]):
            # The top bit lies in the highest layer that has an unhit spot within reach.
            layer, spot = divmod((spots & unhit).bit_length() - 1, SIZE)
            if layer >= best.shot_cost:
                best = _Refuge(layer + 1, spot, driven)
            refuges.append(best)
            if layer == self.most:
                break
        return refuges
