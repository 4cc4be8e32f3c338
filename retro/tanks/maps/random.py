"""A made-up region, with water, ranges, woods and hamlets, that both tank types can cross."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import groupby, product
from math import cos, dist, pi, sin

from retro.play.rng import Rng
from retro.tanks.maps.region import Map
from retro.tanks.rules.land import (
    COLUMNS,
    DIRECTIONS,
    REGION_ROWS,
    STRAIGHT,
    Square,
    Terrain,
    squares_in,
    step,
)

_FIRST_WORDS = "Amber Badger Cold Crow Elder Fox Grey Heron Kestrel Miller's Otter Raven Willow"
_LAST_WORDS = "Crossing Dale Fields Ford Gap Heath Hollow March Meadows Moor Reach Vale"
_ROAD_COST = {
    Terrain.PLAIN: 1,
    Terrain.BRIDGE: 1,
    Terrain.RUBBLE: 2,
    Terrain.FOREST: 5,
    Terrain.WATER: 8,
    Terrain.MOUNTAIN: 14,
    Terrain.BUILDING: 30,
}
_SIDES = (0, COLUMNS - 1)
_LAST_ROW = REGION_ROWS - 1


def random_title(rng: Rng) -> str:
    return f"{rng.choice(_FIRST_WORDS.split())} {rng.choice(_LAST_WORDS.split())}"


def random_map(seed: int) -> Map:
    rng = Rng(seed)
    region = _Region(rng)
    has_river, lakes = rng.choice([(True, 0), (True, 0), (True, 1), (False, 2)])
    if has_river:
        region.river()
    for _ in range(lakes):
        region.patch(Terrain.WATER, region.open_square(margin=4), region.between(2, 3.4))
    for band in range(3):  # spread over the width, so that few columns are open to a long shot
        region.range_in(band)
    for _ in range(rng.choice([5, 6, 7])):
        region.patch(Terrain.FOREST, region.open_square(margin=0), region.between(1.5, 3))
    region.clear_specks()
    for columns in (range(2, 8), range(12, 18)):
        region.hamlet(region.road(rng.choice(columns)))
    return Map(random_title(rng), "".join(each.value for each in region.ground.values()))


class _Region:
    """A region being laid out. Each feature takes only squares that are still plain."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self.ground = dict.fromkeys(squares_in(range(REGION_ROWS)), Terrain.PLAIN)
        self._roads: set[Square] = set()

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._rng.fraction()

    def _lay(self, terrain: Terrain, squares: Iterable[Square]) -> None:
        for x, y in squares:
            # The top and bottom rows stay open, so that the roads join any neighbour's.
            border = y in (0, _LAST_ROW) and 2 <= x < COLUMNS - 2
            if self.ground.get((x, y)) is Terrain.PLAIN and not (border or (x, y) in self._roads):
                self.ground[x, y] = terrain

    def open_square(self, margin: int, columns: range = range(COLUMNS)) -> Square:
        """The roomiest of a few squares."""
        xs = range(max(columns.start, margin), min(columns.stop, COLUMNS - margin))
        ys = range(margin, REGION_ROWS - margin)
        tries = [(self._rng.choice(xs), self._rng.choice(ys)) for _ in range(5)]
        taken = [square for square, each in self.ground.items() if each is not Terrain.PLAIN]
        return max(tries, key=lambda at: min((dist(at, other) for other in taken), default=0))

    def _disc(self, x: float, y: float, radius: float) -> Iterator[Square]:
        return (square for square in self.ground if dist(square, (x, y)) <= radius)

    def river(self) -> None:
        middle, slope = self.between(8, 11), self.between(-0.25, 0.25)
        swing, bends, phase = self.between(1.2, 2.6), self.between(0.28, 0.5), self.between(0, 7)
        for tick in range(-2, 2 * COLUMNS + 1):
            x = tick / 2
            y = middle + slope * (x - COLUMNS / 2) + swing * sin(bends * x + phase)
            self._lay(Terrain.WATER, self._disc(x, y, 0.95 + 0.2 * sin(x / 3 + phase)))

    def patch(self, terrain: Terrain, centre: Square, radius: float) -> None:
        """A few discs that overlap, which make a rounded but uneven shape."""
        for _ in range(4):
            x, y = (middle + radius * self.between(-0.6, 0.6) for middle in centre)
            self._lay(terrain, self._disc(x, y, radius * self.between(0.5, 0.8)))

    def range_in(self, band: int) -> None:
        """A ridge that is thickest in the middle, in one third of the width."""
        start = self.open_square(2, range(7 * band, 7 * band + 6))
        heading, length = self.between(-pi / 4, pi / 4), self._rng.choice([6, 7, 8, 9])
        x, y = start[0] - cos(heading) * length / 2, start[1] - sin(heading) * length / 2
        for along in range(length):
            thickness = 0.7 + 0.65 * sin(pi * (along + 0.5) / length)
            self._lay(Terrain.MOUNTAIN, self._disc(x, y, thickness))
            heading += self.between(-0.4, 0.4)
            x, y = x + cos(heading), y + sin(heading)

    def clear_specks(self) -> None:
        for square, terrain in self.ground.items():
            if all(self.ground.get(step(square, way)) is not terrain for way in STRAIGHT):
                self.ground[square] = Terrain.PLAIN

    def road(self, column: int) -> list[Square]:
        """Open the cheapest way from the top of a column to its foot, bridging any water."""
        came_from: dict[Square, Square] = {}
        start, at = (column, 0), (column, _LAST_ROW)
        edge = [(0, start, start)]
        while at not in came_from:
            cost, square, before = heappop(edge)
            if square in came_from:
                continue
            came_from[square] = before
            for way in STRAIGHT:
                terrain = self.ground.get(near := step(square, way))
                if terrain and near not in came_from:
                    # Bridges run straight, and a road keeps near its column and off the sides.
                    askew = way.dx != 0 and Terrain.WATER in (terrain, self.ground[square])
                    extra = 30 * askew + abs(near[0] - column) // 3 + 9 * (near[0] in _SIDES)
                    heappush(edge, (cost + _ROAD_COST[terrain] + extra, near, square))
        road = [at]
        while road[-1] != start:
            road.append(came_from[road[-1]])
        for square in road:
            wet = self.ground[square] in (Terrain.WATER, Terrain.BRIDGE)
            self.ground[square] = Terrain.BRIDGE if wet else Terrain.PLAIN
        self._roads.update(road)
        for terrain, run in groupby(road, self.ground.__getitem__):
            span = [*run]
            if terrain is Terrain.BRIDGE and self._hugs_a_bank(span):
                self.ground.update(dict.fromkeys(span, Terrain.PLAIN))
        for bridge in (square for square in road if self.ground[square] is Terrain.BRIDGE):
            self._clear_approaches(bridge)
        return road

    def _hugs_a_bank(self, span: list[Square]) -> bool:
        """Whether land runs all along one side, so that a bridge would cross nothing."""
        sides = ({self.ground.get((x + dx, y)) for x, y in span} for dx in (-1, 1))
        return any(side.isdisjoint((Terrain.WATER, Terrain.BRIDGE)) for side in sides)

    def _clear_approaches(self, bridge: Square) -> None:
        """No mountain or house stands beside a bridge, or within two squares of its ends."""
        for square in product(
            range(bridge[0] - 1, bridge[0] + 2), range(bridge[1] - 2, bridge[1] + 3)
        ):
            if self.ground.get(square) in (Terrain.MOUNTAIN, Terrain.BUILDING):
                self.ground[square] = Terrain.PLAIN
            self._roads.add(square)

    def hamlet(self, road: list[Square]) -> None:
        """A few houses and a ruin beside a road, where there is most room."""

        def plots(centre: Square) -> list[Square]:
            around = (step(centre, way) for way in DIRECTIONS)
            free = (at for at in around if self.ground.get(at) is Terrain.PLAIN)
            return [at for at in free if at not in self._roads]

        centre = max(self._rng.shuffled(road[2:-2]), key=lambda at: len(plots(at)))
        chosen = self._rng.shuffled(plots(centre))
        self._lay(Terrain.BUILDING, chosen[:4])
        self._lay(Terrain.RUBBLE, chosen[4:5])
