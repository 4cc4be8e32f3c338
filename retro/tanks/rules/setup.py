"""The rules of Map Setup: one side placing its army in its own region."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from retro.tanks.rules import IllegalAction, Position
from retro.tanks.rules.army import Item
from retro.tanks.rules.land import (
    COLUMNS,
    FACING_ENEMY,
    HOME_ROWS,
    REGION_ROWS,
    TANKS,
    Kind,
    Land,
    Piece,
    Side,
    Square,
    Terrain,
    can_stand,
    on_land,
    terrain_at,
    with_terrain,
)
from retro.tanks.rules.routes import closed_to_fire

KIND_OF: Mapping[Item, Kind] = {
    Item.CAPITAL: Kind.CAPITAL,
    Item.WAREHOUSE: Kind.WAREHOUSE,
    Item.WATER_TANK: Kind.WATER,
    Item.FOREST_TANK: Kind.FOREST,
}
ITEM_OF = {kind: item for item, kind in KIND_OF.items()}
EARTHWORKS: Mapping[Item, Mapping[Terrain, Terrain]] = {
    Item.BUILDING: {Terrain.PLAIN: Terrain.BUILDING},
    Item.BRIDGE: {Terrain.WATER: Terrain.BRIDGE},
    Item.BULLDOZER: {
        Terrain.PLAIN: Terrain.MOUNTAIN,
        Terrain.MOUNTAIN: Terrain.PLAIN,
        Terrain.FOREST: Terrain.PLAIN,
        Terrain.BUILDING: Terrain.PLAIN,
        Terrain.RUBBLE: Terrain.PLAIN,
        Terrain.BRIDGE: Terrain.WATER,
    },
}


@dataclass(frozen=True)
class Setup:
    """One side's Map Setup so far. It never changes: each step gives a new one."""

    side: Side
    land: Land
    """All three maps, with this side's work only: the enemy's stays hidden until the battle."""
    left: Mapping[Item, int]
    pieces: Mapping[Square, Piece] = field(default_factory=dict)
    earthworks: tuple[tuple[Item, Square], ...] = field(default=(), compare=False)
    """What has changed the land, in order. With the pieces, that is the whole setup as steps."""

    def place(self, item: Item, square: Square) -> "Setup":
        if not self.left[item]:
            raise IllegalAction(f"No {item.value}s are left.")
        if square[1] not in HOME_ROWS[self.side] or not on_land(self.land, square):
            raise IllegalAction("That square is outside your own region.")
        if square in self.pieces:
            raise IllegalAction(f"That square is occupied by a {self.pieces[square].kind.word}.")
        terrain = terrain_at(self.land, square)
        left = {**self.left, item: self.left[item] - 1}
        if terrain in EARTHWORKS.get(item, ()):
            land = with_terrain(self.land, square, EARTHWORKS[item][terrain])
            return replace(
                self, land=land, left=left, earthworks=(*self.earthworks, (item, square))
            )
        kind = KIND_OF.get(item)
        if kind is None or not can_stand(kind, terrain):
            raise IllegalAction(f"A {item.value} cannot go on a {terrain.word} square.")
        piece = Piece(self.side, kind, FACING_ENEMY[self.side] if kind in TANKS else None)
        return replace(self, pieces={**self.pieces, square: piece}, left=left)

    def take_back(self, square: Square) -> "Setup":
        if square not in self.pieces:
            raise IllegalAction("Only a tank, capital or warehouse can be taken back.")
        pieces = dict(self.pieces)
        item = ITEM_OF[pieces.pop(square).kind]
        return replace(self, pieces=pieces, left={**self.left, item: self.left[item] + 1})

    def has(self, *kinds: Kind) -> bool:
        return any(piece.kind in kinds for piece in self.pieces.values())

    def check_done(self) -> None:
        if not self.has(Kind.CAPITAL):
            raise IllegalAction("Place a capital first.")
        if not self.has(Kind.WAREHOUSE, *TANKS):
            raise IllegalAction("Place a tank or a warehouse first.")

    @property
    def reserve(self) -> dict[Kind, int]:
        housed = self.has(Kind.WAREHOUSE)
        return {kind: self.left[ITEM_OF[kind]] if housed else 0 for kind in TANKS}

    @property
    def forfeited(self) -> int:
        """The tanks that are neither placed nor have a warehouse to wait in."""
        return sum(self.left[ITEM_OF[kind]] for kind in TANKS) - sum(self.reserve.values())

    def closed_buildings(self) -> list[Square]:
        """The capitals and warehouses that are not open to enemy fire."""
        buildings = [square for square, piece in self.pieces.items() if piece.kind not in TANKS]
        return closed_to_fire(self.land, self.side, buildings)


def opening(blue: Setup, pink: Setup) -> Position:
    """The two finished setups, joined for the battle."""
    blue.check_done()
    pink.check_done()
    border = COLUMNS * REGION_ROWS
    return Position(
        blue.land[:border] + pink.land[border:],
        {**blue.pieces, **pink.pieces},
        {"blue": blue.reserve, "pink": pink.reserve},
    )
