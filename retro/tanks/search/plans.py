"""Plans for one tank: finding them, applying them to a board, and turning them into actions."""

from collections.abc import Iterable
from typing import NamedTuple

from retro.tanks.rules import Action, Deploy, Fire, Move, Turn
from retro.tanks.rules.land import DIRECTIONS, TANKS
from retro.tanks.search.bits import (
    BIT,
    EIGHTHS,
    HEADINGS,
    STEP,
    first_along,
    has_spot,
    price,
    spots_in,
    square_of,
)
from retro.tanks.search.board import TYPES, Board, Mover, Tank
from retro.tanks.search.costs import Aim, Obstacles, Tolls, open_road, reach_from

ROADS = HEADINGS[::2]
TANKS_TRIED = 12
"""Of a bigger army, only so many are looked at for each choice."""


class TankPlan(NamedTuple):
    """One tank drives to `end`, turns its turret to `heading`, and fires `shots` times."""

    mover: Mover
    end: int
    heading: int
    shots: int
    cost: int


def toll(tolls: Tolls, spot: int) -> int:
    """What a spot costs to enter, or 0 if it cannot be entered."""
    return next((cost for cost, spots in enumerate(tolls, 1) if has_spot(spots, spot)), 0)


def after(board: Board, tank_plan: TankPlan) -> Board:
    tank = Tank(tank_plan.mover.tank.forest, tank_plan.heading)
    board = board._replace(us=board.us.lifted(tank_plan.mover).with_tank(tank_plan.end, tank))
    for _ in range(tank_plan.shots):
        spot = board.in_line(tank_plan.end, tank_plan.heading)
        assert spot is not None
        board = board.hit(spot)
    return board


def actions_of(board: Board, tank_plans: Iterable[TankPlan]) -> list[Action]:
    actions: list[Action] = []
    for tank_plan in tank_plans:
        spot, tank, housed = tank_plan.mover
        for heading in _road(board, tank_plan):
            at, direction = square_of(spot), DIRECTIONS[heading]
            actions.append(
                Deploy(at, TANKS[tank.forest], direction) if housed else Move(at, direction)
            )
            spot, housed = spot + STEP[heading], False
        clockwise = (tank_plan.heading - tank.turret) % 8 <= 4
        actions += [Turn(square_of(spot), clockwise)] * EIGHTHS[tank.turret][tank_plan.heading]
        actions += [Fire(square_of(spot))] * tank_plan.shots
        board = after(board, tank_plan)
    return actions


def _road(board: Board, tank_plan: TankPlan) -> list[int]:
    """The headings of a cheapest drive, with few bends so that the eye can follow it."""
    tolls = open_road(board, tank_plan.mover.tank.forest)
    layers = reach_from(BIT[tank_plan.mover.spot], tolls, tank_plan.cost)
    road: list[int] = []
    spot = tank_plan.end
    while cost := price(layers, spot):
        before = layers[cost - toll(tolls, spot)]
        road.append(next(way for way in (*road[-1:], *ROADS) if has_spot(before, spot - STEP[way])))
        spot -= STEP[road[-1]]
    return road[::-1]


def kills(board: Board, points: int) -> list[tuple[int, TankPlan]]:
    """Enemy pieces that can be shot, each with a way to do it."""
    targets = board.them.pieces
    aim = Aim(Obstacles(board, walls=board.pieces), targets, points, board.us.warehouses)
    roads = [open_road(board, forest) for forest in TYPES]
    found: dict[tuple[int, Mover, int], TankPlan] = {}
    for mover in aim.nearest(board.us.movers())[:TANKS_TRIED]:
        layers = reach_from(BIT[mover.spot], roads[mover.tank.forest], points - 1)
        for heading, sights in enumerate(aim.sights):
            turning = mover.tank.turning(heading)
            for shots in range(1, min(len(sights), points - turning + 1)):
                posts = sights[shots] & ~sights[shots - 1] & layers[points - turning - shots]
                for post in spots_in(posts):
                    victim = first_along(post, heading, targets)
                    assert victim is not None
                    cost = (price(layers, post) or 0) + turning + shots
                    known = found.get(key := (victim, mover, heading))
                    if known is None or cost < known.cost:
                        found[key] = TankPlan(mover, post, heading, shots, cost)
    return [(victim, tank_plan) for (victim, _, _), tank_plan in found.items()]


def assault(board: Board, targets: int) -> Aim:
    """The routes to a shot at the targets that harm none of our own."""
    return Aim(Obstacles(board, walls=board.us.pieces), targets, housed=board.us.warehouses)


def march(board: Board, aim: Aim, mover: Mover, points: int) -> TankPlan | None:
    """Follow a tank's cheapest route as far as its first shot, or until the points run out."""
    spot, tank, housed = mover
    layers, tolls = aim.layers(tank), aim.view.tolls[tank.forest]
    road = open_road(board, tank.forest)
    spent = 0
    while True:
        heading, firing = _next_on_route(aim, tank, spot, price(layers, spot) or 0, tolls)
        cost = 0 if firing else toll(road, spot + STEP[heading])
        if not cost or spent + cost > points:
            break
        spot, spent = spot + STEP[heading], spent + cost
    left = points - spent
    if cost or not left or (housed and not spent):
        return TankPlan(mover, spot, tank.turret, 0, spent) if spent else None
    if tank.turning(heading) < left:
        return TankPlan(mover, spot, heading, 1, spent + tank.turning(heading) + 1)
    part_way = tank.turret + (left if (heading - tank.turret) % 8 <= 4 else -left)
    return TankPlan(mover, spot, part_way % 8, 0, points)


def _next_on_route(aim: Aim, tank: Tank, spot: int, cost: int, tolls: Tolls) -> tuple[int, bool]:
    """The heading to take from a spot, and whether it is to fire rather than to drive."""
    for heading, sights in enumerate(aim.sights):
        shots = price(sights, spot)
        if shots and shots + tank.turning(heading) == cost:
            return heading, True
    layers = aim.layers(tank)
    return next(
        (heading, False)
        for heading in ROADS
        if 0 < (entry := toll(tolls, spot + STEP[heading])) <= cost
        and layers[cost - entry] & BIT[spot + STEP[heading]]
    )


def advance(board: Board, points: int) -> TankPlan | None:
    """Send the nearest tank toward a shot at a capital or, failing that, at anything."""
    for targets in (board.them.capitals, board.them.pieces):
        aim = assault(board, targets)
        for mover in aim.nearest(board.us.movers()):
            if tank_plan := march(board, aim, mover, points):
                return tank_plan
    return None
