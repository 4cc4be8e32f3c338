"""Map Setup, by the manual's hints: bridges, a capital behind mountains, tanks under cover."""

from retro.play.rng import Rng
from retro.tanks.computer.capital_site import dug_out, with_any_tank
from retro.tanks.computer.levels import Style
from retro.tanks.rules import IllegalAction
from retro.tanks.rules.army import Item
from retro.tanks.rules.land import DIRECTIONS, ENEMY, FACING_ENEMY, HOME_ROWS, RULER, TANKS, Kind
from retro.tanks.rules.setup import ITEM_OF, Setup
from retro.tanks.search.bits import (
    ALL,
    BIT,
    EIGHTHS,
    HEADINGS,
    STEP,
    WIDTH,
    beside,
    distance,
    flood,
    has_spot,
    mask_of,
    price,
    prices,
    rows_mask,
    spot_of,
    spots_in,
    square_of,
)
from retro.tanks.search.board import TYPES, Board, Force, Ground, Tank, ground_of
from retro.tanks.search.costs import Obstacles, danger, reach_from, roaming, under_fire
from retro.work import Work

_MOST_POINTS = 90
_SAFE = 16
"""A shot that costs the enemy this much is not to be feared on the first turn."""
_MOST_FIELDED = 48
_NO_PIECES = Force({}, 0, 0, 0, (0, 0), 0)


def auto_setup(setup: Setup, style: Style, rng: Rng) -> Work[Setup]:
    placer = _Placer(setup, rng)
    yield from placer.lay_bridges()
    if (yield from placer.build(Item.CAPITAL, 1)):
        done = yield from placer.completed(style)
        if done.has(Kind.WAREHOUSE, *TANKS):
            return done
    # An awkward map: make sure of one capital and one tank before spending anything else.
    for dug in dug_out(setup):
        yield None
        if with_tank := with_any_tank(dug):
            return (yield from _Placer(with_tank, rng).completed(style))
    raise IllegalAction(f"The {RULER[setup.side]}'s map has no room for a capital and a tank.")


class _Placer:
    """One side's setup in progress, with the steps that add to it."""

    def __init__(self, setup: Setup, rng: Rng) -> None:
        self.setup, self.rng = setup, rng
        self.ground = ground_of(setup.land)
        self.home = rows_mask(HOME_ROWS[setup.side])
        self.enemy_home = rows_mask(HOME_ROWS[ENEMY[setup.side]])
        self.facing = DIRECTIONS.index(FACING_ENEMY[setup.side])
        self.bases, self.taken = self.spots(Kind.CAPITAL), mask_of(map(spot_of, setup.pieces))
        self.exits = 0
        """A spot beside each warehouse, kept free for its tanks to drive out."""

    def completed(self, style: Style) -> Work[Setup]:
        left = self.setup.left
        capital = self.bases.bit_length() - 1
        yield from self.wall_in(capital, style.open_sides)
        yield from self.build(Item.WAREHOUSE, min(2, left[Item.WAREHOUSE]), near=capital)
        for store in spots_in(self.spots(Kind.WAREHOUSE)):
            yield from self.wall_in(store, style.open_sides + 2)
        yield from self.build(Item.CAPITAL, left[Item.CAPITAL])
        if self.setup.has(Kind.WAREHOUSE):
            yield from self.screen(capital)
        yield from self.field_tanks()
        yield from self.build(Item.WAREHOUSE, self.setup.left[Item.WAREHOUSE])
        if self.setup.forfeited and self.setup.left[Item.WAREHOUSE]:
            self.place_any_warehouse()
        yield from self.screen(capital)
        return self.setup

    def spots(self, kind: Kind) -> int:
        return mask_of(spot_of(at) for at, p in self.setup.pieces.items() if p.kind is kind)

    def place(self, item: Item, spot: int) -> None:
        self.setup = self.setup.place(item, square_of(spot))
        if item in ITEM_OF.values():
            self.taken |= BIT[spot]
        else:
            self.ground = ground_of(self.setup.land)

    @property
    def free(self) -> int:
        return self.ground.plain & self.home & ~self.taken

    @property
    def view(self) -> Obstacles:
        return Obstacles(Board(self.ground, _NO_PIECES, _NO_PIECES))

    def exposure(self) -> bytes:
        """What a shot at each spot costs the enemy, from the best spot in its own region."""
        guns = [(Tank(f, self.facing ^ 4), self.enemy_home & self.ground.firm(f)) for f in TYPES]
        return prices(danger(self.view, guns, 0, _MOST_POINTS))

    def open_to_fire(self, ground: Ground) -> int:
        water, forest = (
            under_fire(
                ground, roaming(ground, f, self.enemy_home & (ground.firm(f) | ground.building))
            )
            for f in TYPES
        )
        return water & forest

    def roads(self, blocked: int = 0) -> list[int]:
        """For each type, where our tanks can set out from for the neutral zone, firing no shot."""
        firm = [self.ground.firm(forest) & ~self.bases & ~blocked for forest in TYPES]
        return [flood(ground & ~self.home, ground) for ground in firm]

    def blocks_no_road(self, spot: int, roads: list[int]) -> bool:
        """Whether a spot can be built on with no road cut, and no warehouse shut in."""
        return not self.exits & BIT[spot] and self.roads(BIT[spot]) == [
            road & ~BIT[spot] for road in roads
        ]

    def lay_bridges(self) -> Work[None]:
        """Span the water wherever that saves a forest tank the longest way round."""
        while spans := self.spans():
            yield None
            for spot in max(spans, key=lambda span: span[0])[1]:
                self.place(Item.BRIDGE, spot)

    def spans(self) -> list[tuple[int, list[int]]]:
        ground, found = self.ground, []
        banks, water = ground.firm(True) & ~ground.bridge, ground.water & self.home
        tolls = (ground.plain | ground.bridge, ground.slow(True), ground.building)
        for bank in self.rng.shuffled(spots_in(beside(water) & banks & self.home)):
            for step in (1, WIDTH):
                span = [bank + step]
                while has_spot(water, span[-1]):
                    span.append(span[-1] + step)
                far_bank = span.pop()
                side = WIDTH + 1 - step
                if (
                    0 < len(span) <= self.setup.left[Item.BRIDGE]
                    and has_spot(banks, far_bank)
                    and any(
                        has_spot(water, at - side) and has_spot(water, at + side) for at in span
                    )
                ):
                    way_round = price(reach_from(BIT[bank], tolls, 20), far_bank) or 20
                    if (saved := way_round - len(span) - 1) >= 5:
                        found.append((saved * (2 if step == WIDTH else 1) // len(span), span))
        return found

    def build(self, item: Item, count: int, near: int | None = None) -> Work[bool]:
        """Put capitals or warehouses on the safest spots that are open to fire."""
        if not count:
            return False
        exposure, roads = self.exposure(), self.roads()
        sites = self.free & self.open_to_fire(self.ground)
        if item is Item.WAREHOUSE:
            sites &= beside(roads[0] & roads[1] & self.home)
        scores = {}
        for spot in spots_in(sites):
            scores[spot] = min(exposure[spot], _MOST_POINTS) + self.rng.choice(range(8))
            if near is not None:
                # Near enough to send help, but not so near that one raid takes both.
                apart = distance(spot, near)
                scores[spot] -= 2 * abs(apart - 8) + (_MOST_POINTS if apart < 4 else 0)
            elif not self.bases:
                scores[spot] += 2 * len(self.lines(spot, shut=True)) + self.depth(spot)
        built = 0
        while scores and built < count:
            yield None
            spot = max(scores, key=scores.__getitem__)
            del scores[spot]
            exits = beside(BIT[spot]) & roads[0] & roads[1] & ~self.taken
            if (exits or item is Item.CAPITAL) and self.blocks_no_road(spot, roads):
                self.place(item, spot)
                self.bases |= BIT[spot]
                self.exits |= exits & -exits if item is Item.WAREHOUSE else 0
                roads, built = self.roads(), built + 1
                for other in scores:
                    scores[other] -= 4 * max(0, 6 - distance(spot, other))
        return built > 0

    def place_any_warehouse(self) -> None:
        """Place a warehouse anywhere open to fire, so that the unplaced tanks are not forfeited."""
        ground = self.ground
        rough = ground.forest | ground.rubble | ground.building | ground.mountain
        sites = self.open_to_fire(ground) & self.home & ~self.taken
        if spots := spots_in(sites & ground.plain):
            self.place(Item.WAREHOUSE, min(spots, key=self.depth))
        elif self.setup.left[Item.BULLDOZER] and (spots := spots_in(sites & rough)):
            for item in (Item.BULLDOZER, Item.WAREHOUSE):
                self.place(item, min(spots, key=self.depth))

    def depth(self, spot: int) -> int:
        """How many rows behind the front a spot is."""
        rows = HOME_ROWS[self.setup.side]
        return abs(spot // WIDTH - rows[-1 if self.setup.side == "blue" else 0])

    def lines(self, spot: int, shut: bool = False) -> list[int]:
        """The headings on which a spot is not (or is) next to a mountain or the edge."""
        clear = ALL & ~self.ground.mountain
        return [way for way in HEADINGS if has_spot(clear, spot + STEP[way]) != shut]

    def weakest_lines(self, spot: int) -> list[int]:
        """The open headings from a spot, the one that the enemy can fire down soonest first."""
        view = self.view
        layers = [reach_from(self.enemy_home, tolls, _MOST_POINTS) for tolls in view.tolls]
        ready = list(map(int.__or__, *layers))
        costs = {
            way: price(view.volleys(ready, way ^ 4), spot) or _MOST_POINTS
            for way in self.lines(spot)
        }
        return sorted(costs, key=lambda way: (costs[way], EIGHTHS[way][self.facing]))

    def wall_in(self, base: int, open_sides: int) -> Work[None]:
        """Raise mountains beside a capital or warehouse, on the sides that need them most."""
        for way in self.weakest_lines(base):
            yield None
            spot = base + STEP[way]
            if not self.setup.left[Item.BULLDOZER] or len(self.lines(base)) <= open_sides:
                return
            if self.free & BIT[spot] and self.blocks_no_road(spot, self.roads()):
                walled = ground_of(self.setup.place(Item.BULLDOZER, square_of(spot)).land)
                if not self.bases & ~self.open_to_fire(walled):
                    self.place(Item.BULLDOZER, spot)

    def screen(self, capital: int) -> Work[None]:
        """Put grey buildings in the lines of fire that are left: each costs the enemy a shot."""
        others = spots_in(self.bases & ~BIT[capital])[:8]
        lines = {base: self.weakest_lines(base) for base in (capital, *others)}
        wanted = [(capital, way, reach) for reach in (1, 2) for way in lines[capital]]
        wanted += [
            (base, lines[base][n], 1) for n in range(2) for base in others if lines[base][n:]
        ]
        wanted += [(base, way, r) for r in range(1, 5) for base in lines for way in lines[base]]
        for base, way, reach in wanted:
            yield None
            line = [base + STEP[way] * n for n in range(1, reach + 1)]
            if (
                self.setup.left[Item.BUILDING]
                and all(has_spot(self.home & ~self.ground.mountain, spot) for spot in line)
                and self.free & BIT[line[-1]]
                and self.blocks_no_road(line[-1], self.roads())
            ):
                self.place(Item.BUILDING, line[-1])

    def field_tanks(self) -> Work[None]:
        """Most go well forward, out of the enemy's first shot. The rest wait in the warehouses."""
        exposure, roads, left = self.exposure(), self.roads(), self.setup.left
        items = [ITEM_OF[kind] for kind in TANKS]
        wanted = [left[item] for item in items]
        if self.setup.has(Kind.WAREHOUSE):
            wanted = [min(count - count // 3, _MOST_FIELDED // 2) for count in wanted]
        scores = {
            spot: 3 * min(exposure[spot], _SAFE) - self.depth(spot) + self.rng.choice(range(4))
            for spot in spots_in(self.home & ~self.taken)
        }
        spacing = 5 if sum(wanted) < 16 else 3
        for number in range(max(wanted)):
            yield None
            for forest in TYPES:
                room = self.ground.firm(forest) & self.home & ~self.taken
                if number < wanted[forest] and room:
                    room = room & roads[forest] & ~self.exits or room
                    spot = max(spots_in(room), key=scores.__getitem__)
                    self.place(items[forest], spot)
                    for other in scores:
                        scores[other] -= 2 * max(0, spacing - distance(spot, other))
