"""A position in the form that the search needs, seen from the side to move."""

from functools import lru_cache
from typing import NamedTuple

from retro.tanks.rules import Position
from retro.tanks.rules.land import DIRECTIONS, ENEMY, FACING_ENEMY, TANKS, Kind, Land, Side, Terrain
from retro.tanks.search.bits import (
    BIT,
    EIGHTHS,
    first_along,
    mask_of,
    spot_of,
    spots_in,
    terrain_mask,
)


class Tank(NamedTuple):
    """A tank's type and the heading of its turret."""

    forest: bool
    """False for a water tank. It also indexes (water, forest) pairs, such as `TANKS`."""
    turret: int

    @property
    def alike(self) -> "Tank":
        """A cache key: water tanks turn for free, so their turrets make no difference to costs."""
        return self if self.forest else WATER_TANK

    def turning(self, heading: int) -> int:
        return EIGHTHS[self.turret][heading] if self.forest else 0


WATER_TANK = Tank(False, 0)
TYPES = (False, True)


class Ground(NamedTuple):
    """The set of spots of each terrain, in the order of `Terrain`."""

    plain: int
    forest: int
    water: int
    mountain: int
    building: int
    rubble: int
    bridge: int

    def slow(self, forest: bool) -> int:
        """The spots that cost a type of tank 2 points to enter."""
        return self.rubble | (self.forest if forest else self.water)

    def firm(self, forest: bool) -> int:
        """The spots that a type of tank can stand on."""
        return self.plain | self.bridge | self.slow(forest)


class Mover(NamedTuple):
    """A tank in the field, or one that could leave the warehouse on that spot."""

    spot: int
    tank: Tank
    housed: bool = False


class Force(NamedTuple):
    """One side's pieces and reserve."""

    tanks: dict[int, Tank]
    field: int
    """The spots of `tanks`."""
    capitals: int
    warehouses: int
    reserve: tuple[int, ...]
    facing: int

    @property
    def bases(self) -> int:
        """The capitals and warehouses."""
        return self.capitals | self.warehouses

    @property
    def pieces(self) -> int:
        return self.field | self.capitals | self.warehouses

    @property
    def stores(self) -> int:
        """The warehouses, while there is anything in them."""
        return self.warehouses if any(self.reserve) else 0

    @property
    def strength(self) -> int:
        """The number of tanks, in the field and in reserve."""
        return len(self.tanks) + sum(self.reserve)

    @property
    def beaten(self) -> bool:
        return not (self.capitals and self.strength)

    def movers(self) -> list[Mover]:
        movers = [Mover(spot, tank) for spot, tank in self.tanks.items()]
        for forest in TYPES:
            if self.reserve[forest]:
                tank = Tank(forest, self.facing)
                movers += [Mover(spot, tank, True) for spot in spots_in(self.warehouses)]
        return movers

    def lifted(self, mover: Mover) -> "Force":
        """This force without that tank."""
        if not mover.housed:
            return self.without(mover.spot)
        reserve = list(self.reserve)
        reserve[mover.tank.forest] -= 1
        return self._replace(reserve=tuple(reserve))

    def with_tank(self, spot: int, tank: Tank) -> "Force":
        return self._replace(tanks={**self.tanks, spot: tank}, field=self.field | BIT[spot])

    def without(self, spot: int) -> "Force":
        tanks, rest = dict(self.tanks), ~BIT[spot]
        tanks.pop(spot, None)
        warehouses = self.warehouses & rest
        reserve = (0, 0) if self.warehouses and not warehouses else self.reserve
        return Force(
            tanks, self.field & rest, self.capitals & rest, warehouses, reserve, self.facing
        )


class Board(NamedTuple):
    """The terrain, the side to move (`us`) and its enemy (`them`)."""

    ground: Ground
    us: Force
    them: Force

    @property
    def pieces(self) -> int:
        return self.us.pieces | self.them.pieces

    def in_line(self, spot: int, heading: int) -> int | None:
        """The spot of whatever a shot would destroy."""
        ground = self.ground
        stops = self.pieces | ground.mountain | ground.building | ground.bridge
        met = first_along(spot, heading, stops)
        return None if met is None or ground.mountain & BIT[met] else met

    def hit(self, spot: int) -> "Board":
        """The board after a shot destroys what is on a spot."""
        ground, us, them = self
        bit = BIT[spot]
        if not bit & (us.field | them.field):
            if bit & ground.bridge:
                ground = ground._replace(bridge=ground.bridge ^ bit, water=ground.water | bit)
            else:
                ground = ground._replace(
                    plain=ground.plain & ~bit,
                    building=ground.building & ~bit,
                    rubble=ground.rubble | bit,
                )
        us = us.without(spot) if bit & us.pieces else us
        return Board(ground, us, them.without(spot) if bit & them.pieces else them)


@lru_cache(maxsize=4)
def ground_of(land: Land) -> Ground:
    return Ground(*(terrain_mask(land, terrain) for terrain in Terrain))


def force_of(position: Position, side: Side) -> Force:
    # Sorted, so that a loaded game is played just as it would have been without the save.
    own = sorted((spot_of(at), p) for at, p in position.pieces.items() if p.side == side)
    tanks = {
        spot: Tank(piece.kind is Kind.FOREST, DIRECTIONS.index(piece.turret))
        for spot, piece in own
        if piece.turret
    }
    return Force(
        tanks,
        mask_of(tanks),
        mask_of(spot for spot, piece in own if piece.kind is Kind.CAPITAL),
        mask_of(spot for spot, piece in own if piece.kind is Kind.WAREHOUSE),
        tuple(position.reserve[side][kind] for kind in TANKS),
        DIRECTIONS.index(FACING_ENEMY[side]),
    )


def board_of(position: Position) -> Board:
    side = position.to_move
    return Board(
        ground_of(position.land), force_of(position, side), force_of(position, ENEMY[side])
    )
