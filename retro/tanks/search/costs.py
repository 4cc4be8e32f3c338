"""How many points a drive or a shot takes, worked out for every square at once."""

from collections.abc import Iterable
from functools import lru_cache

from retro.tanks.search.bits import (
    ALL,
    BIT,
    FAR,
    HEADINGS,
    Layers,
    beside,
    flood,
    lanes,
    price,
    prices,
    sweep,
)
from retro.tanks.search.board import TYPES, Board, Force, Ground, Mover, Tank

NO_LIMIT = 9999

Tolls = tuple[int, int, int]
"""The spots that cost 1, 2 and 3 points to enter."""


def open_road(board: Board, forest: bool) -> Tolls:
    """The entry costs for a tank that shoots nothing out of its way."""
    ground, free = board.ground, ~board.pieces
    return (ground.plain | ground.bridge) & free, ground.slow(forest) & free, 0


def reach_from(starts: int, tolls: Tolls, points: int) -> Layers:
    """Where tanks on `starts` can drive to with 0, 1, 2... points."""
    one, two, three = tolls
    layers = [starts]
    last = before = 0
    for _ in range(points):
        near = beside(starts)
        starts |= near & one | last & two | before & three
        layers.append(starts)
        last, before = near, last
    return layers


class Obstacles:
    """What blocks drives and shots on a board, and what it costs to shoot it out of the way.

    `walls` are spots that, like mountains, cannot be cleared. `ghosts` are pieces to ignore.
    `once` and `twice` are the spots that take one shot and two shots to clear.
    """

    def __init__(self, board: Board, walls: int = 0, ghosts: int = 0) -> None:
        ground = board.ground
        tanks = (board.us.field | board.them.field) & ~ghosts & ~walls
        buildings = (ground.building | (board.us.bases | board.them.bases) & ~ghosts) & ~walls
        bridges = ground.bridge & ~walls
        self.once = buildings | tanks ^ bridges
        self.twice = tanks & bridges
        clear = ALL & ~(ground.mountain | walls | self.once | self.twice)
        self.lanes = [lanes(clear, heading) for heading in HEADINGS]
        quick = (ground.plain | bridges) & ~buildings & ~walls
        self.tolls: list[Tolls] = [
            (quick & ~tanks, quick & tanks | slow & ~tanks, slow & tanks | buildings)
            for slow in (ground.slow(forest) & ~walls for forest in TYPES)
        ]

    def volleys(self, guns: Iterable[int], heading: int) -> Layers:
        """What can be hit along a heading, given where a gun can be ready for 0, 1, 2... points."""
        layers, runs = [0], self.lanes[heading]
        fired = hit = earlier = 0
        for ready in guns:
            ready |= hit & self.once | earlier & self.twice
            earlier = hit
            if ready != fired:
                hit, fired = sweep(ready, heading, runs), ready
            layers.append(hit)
        return layers

    def sights(self, targets: int, heading: int, most: int) -> Layers:
        """Where a tank with this heading hits a target within 0, 1, 2... shots."""
        back = heading ^ 4
        layers = [0, sweep(targets, back, self.lanes[back])]
        while len(layers) <= most:
            through = targets | layers[-1] & self.once | layers[-2] & self.twice
            if through == targets and not layers[-1] & self.twice & ~targets:
                break
            layers.append(sweep(targets := through, back, self.lanes[back]))
        return layers


def danger(view: Obstacles, guns: Iterable[tuple[Tank, int]], stores: int, points: int) -> Layers:
    """What tanks can hit with 0, 1, 2... points.

    `guns` pairs each kind of tank with its spots. A tank on one of `stores` is in a warehouse,
    and must drive out before it fires.
    """
    fleets = [
        (
            tank,
            [layer & ~stores for layer in reach_from(spots, view.tolls[tank.forest], points - 1)],
        )
        for tank, spots in guns
    ]
    total = [0] * (points + 1)
    for heading in HEADINGS:
        ready = [0] * points
        for tank, layers in fleets:
            turning = tank.turning(heading)
            ready[turning:] = map(int.__or__, ready[turning:], layers)
        total = list(map(int.__or__, total, view.volleys(ready, heading)))
    return total


def fleets_of(movers: Iterable[Mover]) -> list[tuple[Tank, int]]:
    """Group tanks whose costs are the same, each group with its set of spots."""
    fleets: dict[Tank, int] = {}
    for spot, tank, _ in movers:
        fleets[tank.alike] = fleets.get(tank.alike, 0) | BIT[spot]
    return list(fleets.items())


class Aim:
    """What it costs, from every spot, to destroy the nearest of some targets.

    It leaves out only the turning that a forest tank needs to shoot its road clear. `housed` are
    warehouses, which a tank must leave before it fires.
    """

    def __init__(
        self, view: Obstacles, targets: int, most: int = NO_LIMIT, housed: int = 0
    ) -> None:
        self.view, self.most = view, most
        self.sights = [
            [layer & ~housed for layer in view.sights(targets, heading, most)]
            for heading in HEADINGS
        ]
        self._layers: dict[Tank, Layers] = {}
        self._prices: dict[Tank, bytes] = {}

    def layers(self, tank: Tank) -> Layers:
        tank = tank.alike
        if tank not in self._layers:
            self._layers[tank] = self._spread(tank)
        return self._layers[tank]

    def prices(self, tank: Tank) -> bytes:
        if (known := self._prices.get(tank)) is None:
            alike = tank.alike
            known = prices(self.layers(tank)) if tank == alike else self.prices(alike)
            self._prices[tank] = known
        return known

    def nearest(self, movers: Iterable[Mover]) -> list[Mover]:
        """The tanks that can get a shot at all, the cheapest first."""
        costs = {mover: price(self.layers(mover.tank), mover.spot) for mover in movers}
        able = {mover: cost for mover, cost in costs.items() if cost}
        return sorted(able, key=able.__getitem__)

    def firing_spots(self, tank: Tank) -> list[int]:
        """For each number of points, the spots where they pay for the shot with no driving."""
        firing_spots = [0] * (max(map(len, self.sights)) + 4)
        for heading, sights in enumerate(self.sights):
            for cost, layer in enumerate(sights, tank.turning(heading)):
                firing_spots[cost] |= layer
        return firing_spots

    def _spread(self, tank: Tank) -> Layers:
        """Work backward from the firing spots, one point at a time."""
        firing_spots = self.firing_spots(tank)
        one, two, three = self.view.tolls[tank.forest]
        layers = [0]
        now = last = before = 0
        for cost in range(1, self.most + 1):
            more = now | beside(now & one | last & two | before & three) & ALL
            if cost < len(firing_spots):
                more |= firing_spots[cost]
            elif more == before:
                break
            now, last, before = more, now, last
            layers.append(now)
        return layers


def capital_routes(board: Board, attacker: Force, defender: Force) -> tuple[Obstacles, Aim]:
    """The routes to a shot at the defender's capitals. They ignore tanks, which move."""
    return _capital_routes(board.ground, *(_bases(force) for force in (attacker, defender)))


def _bases(force: Force) -> tuple[int, int]:
    return force.capitals, force.warehouses


@lru_cache(maxsize=16)
def _capital_routes(
    ground: Ground, attacker: tuple[int, int], defender: tuple[int, int]
) -> tuple[Obstacles, Aim]:
    us, them = (Force({}, 0, *bases, (0, 0), 0) for bases in (attacker, defender))
    view = Obstacles(Board(ground, us, them), walls=us.bases)
    return view, Aim(view, them.capitals, FAR, us.warehouses)


def enemy_shot_costs(board: Board, points: int) -> bytes:
    """What a shot at each spot costs the enemy, up to `points`, if no tank is in its way."""
    view = capital_routes(board, board.them, board.us)[0]
    return _enemy_shot_costs(
        view, tuple(fleets_of(board.them.movers())), board.them.warehouses, points
    )


@lru_cache(maxsize=8)
def _enemy_shot_costs(
    view: Obstacles, guns: tuple[tuple[Tank, int], ...], stores: int, points: int
) -> bytes:
    return prices(danger(view, guns, stores, points))


def roaming(ground: Ground, forest: bool, starts: int) -> int:
    """Where a type of tank can go, given time to shoot its way."""
    return flood(starts, ground.firm(forest) | ground.building)


def under_fire(ground: Ground, guns: int) -> int:
    """What can be hit from these spots, given time to shoot the lines clear."""
    reached = 0
    for heading in HEADINGS:
        reached |= sweep(guns, heading, lanes(ALL & ~ground.mountain, heading))
    return reached
