"""The fewest points in which one tank can destroy a given piece, and the actions that do it.

This is an A* search. Its bound (`Aim`) leaves out only the turning that a forest tank needs to
shoot its road clear, so most searches walk straight to the answer. A shot is tried only at the
target, or at something that the tank then drives over: whatever merely blocks a later shot costs
no more to clear at that time.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from retro.tanks.rules import Action, Deploy, Fire, Move, Turn
from retro.tanks.rules.land import DIRECTIONS, TANKS
from retro.tanks.search.bits import (
    BIT,
    HEADINGS,
    STEP,
    distance,
    has_spot,
    price,
    spots_in,
    square_of,
)
from retro.tanks.search.board import Board, Mover, Tank
from retro.tanks.search.costs import NO_LIMIT, Aim, Obstacles, open_road
from retro.work import Work

BUDGET = 20_000
"""Past this many steps, a search looks only at roads that are cleared at point-blank range."""


class Kill(NamedTuple):
    """A way to destroy a piece. It is the cheapest of all unless the search ran out of budget."""

    points: int
    actions: tuple[Action, ...]


class _Scene:
    """The board as one tank has left it, without that tank."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.roads = open_road(board, False), open_road(board, True)
        self.aim: Aim | None = None


class _State(NamedTuple):
    """A tank on its way."""

    scene: _Scene
    spot: int
    tank: Tank
    owed: int
    """The spots that it has shot clear in order to drive over them, and not yet reached."""
    spent: int
    actions: tuple[Action, ...]


def last_pieces(board: Board) -> int:
    """The spots that cannot be shot out of the way, because the game would end."""
    us, them = board.us, board.them
    lasts = [us.capitals, them.capitals, them.field | them.stores]
    return sum(spots for spots in lasts if spots.bit_count() == 1)


def cheapest_kill(board: Board, movers: list[Mover], target: int, most: int) -> Work[Kill | None]:
    """The cheapest way for one of `movers` to destroy the piece on a spot within `most` points."""
    search = _Search(target, most)
    kill = yield from search.run(board, movers, thorough=True)
    return kill if search.steps < BUDGET else (yield from search.run(board, movers, thorough=False))


class _Search:
    """The search for one target."""

    def __init__(self, target: int, most: int) -> None:
        self._target, self._most = target, most
        self._scenes: dict[tuple[int, ...], _Scene] = {}
        self.steps = 0

    def _scene(self, board: Board) -> _Scene:
        key = board.pieces, board.ground.building, board.ground.bridge
        if key not in self._scenes:
            self._scenes[key] = _Scene(board)
        return self._scenes[key]

    def _aim(self, scene: _Scene) -> Aim:
        if scene.aim is None:
            self.steps += 10
            walls = last_pieces(scene.board) | BIT[self._target]
            scene.aim = Aim(Obstacles(scene.board, walls), BIT[self._target], self._most)
        return scene.aim

    def _bound(self, state: _State, aim: Aim) -> int:
        """The points still needed are at least this many."""
        layers = aim.layers(state.tank)
        return max(
            distance(state.spot, via) + (price(layers, via) or NO_LIMIT)
            for via in (state.spot, *spots_in(state.owed))
        )

    def run(self, board: Board, movers: list[Mover], thorough: bool) -> Work[Kill | None]:
        queue: list[tuple[int, int, int, _State | Mover]] = []
        order, seen = count(), set[object]()

        def offer(least: int, spent: int, state: _State | Mover) -> None:
            if least <= self._most:
                heappush(queue, (least, -spent, next(order), state))

        whole = self._aim(self._scene(board))
        for mover in movers:
            offer(price(whole.layers(mover.tank), mover.spot) or NO_LIMIT, 0, mover)
        while queue and (self.steps < BUDGET or not thorough):
            least, _, _, state = heappop(queue)
            if isinstance(state, Mover):
                for start in self._starts(board, state):
                    offer(least, start.spent, start)
                continue
            scene, spot, tank, owed, spent, actions = state
            if not scene.board.pieces & BIT[self._target]:
                return Kill(spent, actions)
            key = (scene, spot, tank.alike, owed) if thorough else (spot, tank.alike, owed)
            if key in seen:
                continue
            yield None
            # A bound is worked out only for a board that reaches the front of the queue.
            aim = self._aim(scene)
            if (sharper := spent + self._bound(state, aim)) > least:
                offer(sharper, spent, state)
                continue
            seen.add(key)
            self.steps += 1
            for after in self._drives(state, Move):
                offer(max(least, after.spent + self._bound(after, aim)), after.spent, after)
            for after, shots in self._volleys(state, afar=thorough and tank.forest):
                left = self._bound(after, aim) - shots if after.owed else 0
                offer(max(least, after.spent + left), after.spent, after)
        return None

    def _starts(self, board: Board, mover: Mover) -> Iterator[_State]:
        scene = self._scene(board._replace(us=board.us.lifted(mover)))
        state = _State(scene, mover.spot, mover.tank, 0, 0, ())
        return self._drives(state, Deploy) if mover.housed else iter([state])

    def _drives(self, state: _State, how: type[Move | Deploy]) -> Iterator[_State]:
        scene, spot, tank, owed, spent, actions = state
        quick, slow, _ = scene.roads[tank.forest]
        for heading in HEADINGS[::2]:
            if has_spot(quick | slow, end := spot + STEP[heading]):
                square, way = square_of(spot), DIRECTIONS[heading]
                action = (
                    Move(square, way) if how is Move else Deploy(square, TANKS[tank.forest], way)
                )
                cost = 1 if quick & BIT[end] else 2
                yield _State(scene, end, tank, owed & ~BIT[end], spent + cost, (*actions, action))

    def _volleys(self, state: _State, afar: bool) -> Iterator[tuple[_State, int]]:
        """Each run of shots that ends at the target or clears a road, with its length."""
        scene, spot, tank, owed, spent, actions = state
        square = square_of(spot)
        for heading in HEADINGS:
            board, turning = scene.board, tank.turning(heading)
            eighths = (heading - tank.turret + 4) % 8 - 4
            aimed = Tank(tank.forest, heading)
            for shots in range(1, self._most - spent - turning + 1):
                met = board.in_line(spot, heading)
                if met is None:
                    break
                cost = spent + turning + shots
                done = met == self._target
                road = has_spot(board.pieces | board.ground.building, met) and (
                    cost + distance(spot, met) < self._most if afar else distance(spot, met) == 1
                )
                board = board.hit(met)
                if not done and (board.them.beaten or not board.us.capitals):
                    break
                if done or road:
                    played = (Turn(square, eighths > 0),) * abs(eighths) + (Fire(square),) * shots
                    debt = 0 if done else owed | BIT[met]
                    yield (
                        _State(self._scene(board), spot, aimed, debt, cost, actions + played),
                        shots,
                    )
                if done:
                    break
