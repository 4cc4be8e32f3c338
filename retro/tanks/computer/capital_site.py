"""Finding the first capital a place that is open to enemy fire, whatever the map."""

from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heappush

from retro.tanks.rules import IllegalAction
from retro.tanks.rules.army import Item
from retro.tanks.rules.land import (
    DIRECTIONS,
    ENEMY,
    ENTRY_COST,
    HOME_ROWS,
    TANKS,
    Kind,
    Square,
    Terrain,
    on_land,
    squares_in,
    step,
    terrain_at,
)
from retro.tanks.rules.routes import reachable
from retro.tanks.rules.setup import EARTHWORKS, Setup

_DRIVING = -1
_SITES_TRIED = 12
Works = tuple[tuple[Item, Square], ...]


def _made_plain(setup: Setup, square: Square) -> Setup:
    if terrain_at(setup.land, square) is Terrain.PLAIN:
        return setup
    return setup.place(Item.BULLDOZER, square)


def _price(setup: Setup, item: Item) -> int:
    """The cost of using up an item: the fewer are left, the higher."""
    return 10_000 // setup.left[item]


def _approaches(setup: Setup, kind: Kind) -> dict[Square, tuple[int, Works]]:
    """For each square, the least work that lets an enemy tank of this type shoot at it."""
    home = HOME_ROWS[setup.side]
    starts = reachable(setup.land, kind, squares_in(HOME_ROWS[ENEMY[setup.side]]))
    # A tank drives, and then its shell flies along one heading.
    edge: list[tuple[int, Square, int, int, Works]] = [
        (0, square, _DRIVING, 0, ()) for square in sorted(starts)
    ]
    seen = {(square, _DRIVING) for square in starts}
    found: dict[Square, tuple[int, Works]] = {}
    while edge:
        cost, square, mode, _, works = heappop(edge)
        ways = [(way, way) for way in range(8)] + [(way, _DRIVING) for way in range(0, 8, 2)]
        for way, then in ways if mode == _DRIVING else [(mode, mode)]:
            near = step(square, DIRECTIONS[way])
            if (near, then) in seen or not on_land(setup.land, near):
                continue
            seen.add((near, then))
            terrain = terrain_at(setup.land, near)
            if then == _DRIVING:
                free = terrain in ENTRY_COST[kind] or terrain is Terrain.BUILDING
            else:
                found.setdefault(near, (cost, works))
                free = terrain is not Terrain.MOUNTAIN
            item = Item.BRIDGE if terrain is Terrain.WATER else Item.BULLDOZER
            if free:
                heappush(edge, (cost, near, then, len(seen), works))
            elif near[1] in home and sum(used is item for used, _ in works) < setup.left[item]:
                more = (*works, (item, near))
                heappush(edge, (cost + _price(setup, item), near, then, len(seen), more))
    return found


def _back_to_front(setup: Setup) -> list[Square]:
    return squares_in(HOME_ROWS[setup.side])[:: 1 if setup.side == "blue" else -1]


def _sites(setup: Setup) -> list[Square]:
    """Where a capital could stand."""
    ground = {Terrain.PLAIN}
    if setup.left[Item.BULLDOZER]:
        ground |= {old for old, new in EARTHWORKS[Item.BULLDOZER].items() if new is Terrain.PLAIN}
    return [square for square in _back_to_front(setup) if terrain_at(setup.land, square) in ground]


def dug_out(setup: Setup) -> Iterator[Setup]:
    """Setups with one capital: first those opened to fire by earthworks, then any at all."""
    sites = _sites(setup)
    first, second = (_approaches(setup, kind) for kind in TANKS)

    def work(site: Square) -> int:
        bare = terrain_at(setup.land, site) is Terrain.PLAIN
        levelling = 0 if bare else _price(setup, Item.BULLDOZER)
        return max(first[site][0], second[site][0]) + levelling

    hopeful = sorted((site for site in sites if site in first and site in second), key=work)
    for site in hopeful[:_SITES_TRIED]:
        for kinds in (TANKS, TANKS[::-1]):
            with suppress(IllegalAction):
                trial = _made_plain(setup, site)
                for kind in kinds:
                    for item, square in _approaches(trial, kind).get(site, (0, ()))[1]:
                        trial = trial.place(item, square)
                trial = trial.place(Item.CAPITAL, site)
                if not trial.closed_buildings():
                    yield trial
    # Whether a tank still fits depends only on the kind of ground that the capital takes.
    for site in {terrain_at(setup.land, site): site for site in sites}.values():
        yield _made_plain(setup, site).place(Item.CAPITAL, site)


def with_any_tank(setup: Setup) -> Setup | None:
    """One tank on the map, even if the ground has to be made for it."""
    for works in ((), (Item.BRIDGE,), (Item.BULLDOZER,)):
        for item in (Item.WATER_TANK, Item.FOREST_TANK):
            for square in reversed(_back_to_front(setup)):
                with suppress(IllegalAction):
                    trial = setup
                    for thing in (*works, item):
                        trial = trial.place(thing, square)
                    return trial
    return None
