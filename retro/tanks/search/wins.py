"""The search for a win that one tank can reach with the points in hand, and for a deadlock.

It tries every drive and every shot that could matter, and drops a line of play only when a bound
that never overestimates shows that the points cannot last.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from retro.tanks.search.bits import (
    BIT,
    HEADINGS,
    STEP,
    distance,
    first_along,
    has_spot,
    price,
    spots_in,
)
from retro.tanks.search.board import TYPES, Board, Force, Ground, Mover, Tank
from retro.tanks.search.costs import NO_LIMIT, Aim, Obstacles, open_road, roaming, under_fire
from retro.tanks.search.plans import ROADS, TankPlan, toll
from retro.work import Work

BUDGET = 600_000
"""The most bounds to look up. It keeps a turn short when big dice meet a dozen targets."""


class _Stage(NamedTuple):
    """A point in the search: the board, the playing tank, and its plans so far."""

    board: Board
    """Without the tank that is playing."""
    mover: Mover
    left: int
    plans: tuple[TankPlan, ...]


def winning_turn(board: Board, points: int) -> Work[list[TankPlan] | None]:
    them = board.them
    effort = 0
    for targets in sorted((them.capitals, them.field | them.stores), key=int.bit_count):
        if targets.bit_count() <= points:
            win_search = _WinSearch(targets, points, effort)
            if plans := (yield from win_search.search(board)):
                return plans
            effort = win_search.effort
    return None


class _WinSearch:
    """A best-first search for one tank's way to destroy all of some targets."""

    def __init__(self, targets: int, points: int, effort: int) -> None:
        self.targets, self.points, self.effort = targets, points, effort
        self.spots = spots_in(targets)
        self.aims: dict[tuple[int, ...], tuple[Obstacles, dict[int, Aim]]] = {}
        self.queue: list[tuple[int, int, int, _Stage]] = []
        self.most_left: dict[tuple[object, ...], int] = {}

    def search(self, board: Board) -> Work[list[TankPlan] | None]:
        for mover in board.us.movers():
            yield None
            # On the whole board, so that all the tanks share one set of bounds.
            if self.within(board, mover.spot, mover.tank, self.points):
                alone = board._replace(us=board.us.lifted(mover))
                self.offer(_Stage(alone, mover, self.points, ()))
        while self.queue and self.effort < BUDGET:
            yield None
            stage = heappop(self.queue)[-1]
            for tank_plan, now in self.plans(stage):
                if now.them.beaten:
                    return [*stage.plans, tank_plan]
                mover = Mover(tank_plan.end, Tank(stage.mover.tank.forest, tank_plan.heading))
                self.offer(
                    _Stage(now, mover, stage.left - tank_plan.cost, (*stage.plans, tank_plan))
                )
        return None

    def offer(self, stage: _Stage) -> None:
        board, (spot, tank, housed), left, _ = stage
        key = (spot, tank.alike, housed, board.pieces, board.ground.building, board.ground.bridge)
        self.effort += 3
        if self.most_left.get(key, -1) < left:
            self.most_left[key] = left
            if bounds := [0] if housed else self.within(board, spot, tank, left):
                # Search first where few targets are left, they are near, and many points remain.
                rank = 4 * len(bounds) + sum(bounds) // len(bounds) - left
                heappush(self.queue, (rank, left, self.effort, stage))

    def bounds(self, board: Board, spot: int, tank: Tank) -> Iterator[int]:
        """Lower bounds on the cost of a win, one for each target left: the points to destroy that
        target from here, plus one shot for each of the others."""
        pieces = board.pieces
        key = (pieces & ~self.targets, board.ground.building, board.ground.bridge)
        if key not in self.aims:
            self.aims[key] = Obstacles(board, ghosts=self.targets), {}
        view, aims = self.aims[key]
        others = (pieces & self.targets).bit_count() - 1
        for target in self.spots:
            if pieces & BIT[target]:
                if target not in aims:
                    aims[target] = Aim(view, BIT[target], self.points)
                    self.effort += 60 + 2 * self.points
                self.effort += 1
                yield (price(aims[target].layers(tank), spot) or NO_LIMIT) + others

    def within(self, board: Board, spot: int, tank: Tank, left: int) -> list[int]:
        """The bounds, or an empty list if one of them exceeds the points left."""
        bounds = []
        for bound in self.bounds(board, spot, tank):
            if bound > left:
                return []
            bounds.append(bound)
        return bounds

    def plans(self, stage: _Stage) -> Iterator[tuple[TankPlan, Board]]:
        board, mover, left, _ = stage
        spot, tank, housed = mover
        road = open_road(board, tank.forest)
        for heading in ROADS:
            if 0 < (cost := toll(road, spot + STEP[heading])) < left:
                yield TankPlan(mover, spot + STEP[heading], tank.turret, 0, cost), board
        standing = board.them.pieces & self.targets
        obstacles = board.pieces | board.ground.building
        for heading in () if housed else HEADINGS:
            # Only a forest tank gains by clearing its road from afar, to save turning.
            wanted = obstacles if tank.forest else standing
            met = first_along(spot, heading, wanted | board.ground.mountain)
            if (met is not None and wanted & BIT[met]) or (
                heading in ROADS and has_spot(obstacles, spot + STEP[heading])
            ):
                yield from self.volleys(stage, heading, obstacles)

    def volleys(
        self, stage: _Stage, heading: int, obstacles: int
    ) -> Iterator[tuple[TankPlan, Board]]:
        """Fire until a target falls, or something to be driven over. A thing that only blocks
        a later shot costs no more to clear at that time, so it is left."""
        board, mover, left, _ = stage
        turning = mover.tank.turning(heading)
        for shots in range(1, left - turning + 1):
            met = board.in_line(mover.spot, heading)
            if met is None or BIT[met] == board.us.capitals:
                return
            self.effort += 3
            board = board.hit(met)
            tank_plan = TankPlan(mover, mover.spot, heading, shots, turning + shots)
            if BIT[met] & obstacles:
                if BIT[met] & self.targets or board.them.beaten:
                    yield tank_plan, board
                    return
                if self.worth_clearing(stage, tank_plan, met):
                    yield tank_plan, board
                obstacles ^= BIT[met]

    def worth_clearing(self, stage: _Stage, tank_plan: TankPlan, met: int) -> bool:
        board, (spot, tank, _), left, _ = stage
        if not tank.forest:
            return distance(spot, met) == 1
        left -= tank.turning(tank_plan.heading) + 1 + distance(spot, met)
        return any(
            bound <= left for bound in self.bounds(board, met, Tank(True, tank_plan.heading))
        )


def _range_of(ground: Ground, force: Force) -> int:
    """Every spot that a tank of this force could ever stand on."""
    starts = [0, 0]
    for spot, tank, _ in force.movers():
        starts[tank.forest] |= BIT[spot]
    water, forest = (roaming(ground, forest, starts[forest]) for forest in TYPES)
    return water | forest


def deadlocked(board: Board) -> bool:
    """Whether no tank can ever hit an enemy capital, tank, or warehouse with tanks in it."""
    ground, us, them = board
    ours, theirs = _range_of(ground, us), _range_of(ground, them)
    return not (
        under_fire(ground, ours) & (them.capitals | theirs)
        or under_fire(ground, theirs) & us.capitals
    )
