"""Where a highlighted piece can go, what it can shoot, and what pointing at a square would do."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from retro.tanks.advice.plan import Plan
from retro.tanks.rules import Position
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import ENTRY_COST, TANKS, Kind, Piece, Square, Terrain, terrain_at
from retro.tanks.rules.routes import within_reach

if TYPE_CHECKING:
    from retro.tanks.advice.danger import Danger
    from retro.tanks.advice.shots import Gunner

_WEIGHED = 3
"""Of many equal shots, so many of the likeliest are weighed exactly: all would miss a frame."""


def danger_in(position: Position, dice: Dice, leaving: Square | None = None) -> "Danger":
    from retro.tanks.advice.danger import Danger  # its tables would delay the first frame

    return Danger(position, dice, leaving)


class Preview(NamedTuple):
    """A plan, and the chances of being shot if the turn ended with it."""

    plan: Plan
    capital_risk: float
    risk: float
    """To the tank itself."""


def _capitals(position: Position) -> list[Square]:
    capital = Piece(position.to_move, Kind.CAPITAL)
    return [at for at, piece in position.pieces.items() if piece == capital]


def preview_of(plan: Plan, dice: Dice) -> Preview:
    worst = danger_in(plan.after, dice).worst_chance
    return Preview(plan, worst(_capitals(plan.after)), worst(plan.route[-1:]))


class Outlook:
    """What the highlighted piece, if any, can do in a position."""

    def __init__(
        self,
        position: Position,
        dice: Dice,
        selected: Square | None,
        kind: Kind,
        spared: Collection[Square] = (),
        finds_shots: bool = True,
    ) -> None:
        """`dice` are the enemy's, and `kind` is the type chosen in a warehouse.

        Nothing `spared` is ever shot. Without `finds_shots`, a tank shoots only from where it is.
        """
        self._position, self._dice, self._selected = position, dice, selected
        self._spared, self._finds_shots = spared, finds_shots
        piece = position.pieces.get(selected) if selected else None
        self.enemy = piece is not None and piece.side != position.to_move
        self._kinds = [piece.kind] if piece and piece.turret else []
        if piece and piece.kind is Kind.WAREHOUSE:
            chosen_first = sorted(TANKS, key=lambda other: other is not kind)
            self._kinds = [each for each in chosen_first if position.reserve[piece.side][each]]
        self.takes_orders = bool(self._kinds) and not self.enemy
        self._previews: dict[Square, Preview | None] = {}

    @cached_property
    def chances(self) -> dict[Square, float]:
        """The chance of being shot on each free square, once the tank has left its own."""
        position, start = self._position, self._selected
        leaving = start if start and self.takes_orders and position.pieces[start].turret else None
        kinds = self._kinds if self.takes_orders else TANKS
        ground = {terrain for kind in kinds for terrain in ENTRY_COST[kind]}
        return {
            at: chance
            for at, chance in danger_in(position, self._dice, leaving).chances().items()
            if at not in position.pieces and terrain_at(position.land, at) in ground
        }

    @cached_property
    def _gunners(self) -> "list[Gunner]":
        from retro.tanks.advice.shots import Gunner

        start, kinds = self._selected, self._kinds if self.takes_orders else []
        return [Gunner(self._position, start, kind, self._spared) for kind in kinds if start]

    @cached_property
    def reach(self) -> dict[Square, int]:
        """The points to drive to each square. An enemy's reach is that of its largest roll."""
        reaches = [gunner.reach for gunner in self._gunners]
        if self.enemy and self._selected:
            rolled = replace(self._position, points=self._dice.rolls[-1])
            reaches = [within_reach(rolled, self._selected, kind) for kind in self._kinds]
        return {at: cost for reach in reversed(reaches) for at, cost in reach.items()}

    @cached_property
    def targets(self) -> list[Square]:
        """The enemy's pieces that it can destroy."""
        position, gunners = self._position, self._gunners if self._finds_shots else []
        enemies = (at for at, piece in position.pieces.items() if piece.side != position.to_move)
        return sorted(at for at in enemies if any(gunner.shots_at(at) for gunner in gunners))

    def is_target(self, square: Square) -> bool:
        """Whether pointing at it means a shot. A bridge is for driving on."""
        if piece := self._position.pieces.get(square):
            return piece.side != self._position.to_move
        return terrain_at(self._position.land, square) is Terrain.BUILDING

    def preview(self, square: Square) -> Preview | None:
        """What a click there would do. It depends on nothing but the position and the highlight."""
        if square not in self._previews:
            self._previews[square] = self._best(square)
        return self._previews[square]

    def _best(self, square: Square) -> Preview | None:
        """A warehouse sends the type that is not chosen only if the chosen one cannot do it."""
        for gunner in self._gunners:
            ways = [gunner.drive(square)] if square in gunner.reach else []
            if self.is_target(square):
                ways = gunner.shots_at(square, standing=not self._finds_shots)
            if ways and self._selected:
                return self._safest([Plan(self._position, self._selected, way) for way in ways])
        return None

    def _safest(self, plans: list[Plan]) -> Preview:
        """For the capital, then for the tank. Of those, the one that wrecks least on the way."""
        plans = sorted(plans, key=lambda plan: len(plan.shots))
        if len(plans) > _WEIGHED:
            after = plans[0].after
            rough = danger_in(after, self._dice, leaving=plans[0].route[-1]).chances()
            plans.sort(key=lambda plan: rough.get(plan.route[-1], 0))
            if rough.keys().isdisjoint(_capitals(after)):  # else any of them might shield it
                del plans[_WEIGHED:]
        previews = []
        for plan in plans:
            previews.append(preview_of(plan, self._dice))
            if not previews[-1].capital_risk and not previews[-1].risk:
                break
        return min(previews, key=lambda each: (each.capital_risk, each.risk, len(each.plan.shots)))
