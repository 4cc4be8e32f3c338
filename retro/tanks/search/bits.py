"""Sets of squares as big integers, so that one shift moves every square of a set at once.

A spot is a square's bit number. Each row has one spare bit, which no set ever holds, so that
nothing wraps round the edge. A heading is a direction's number, clockwise from north.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import xor

from retro.tanks.rules.land import COLUMNS, DIRECTIONS, ROWS, Land, Square, Terrain, rows_of

WIDTH = COLUMNS + 1
SIZE = WIDTH * ROWS
FAR = 255
"""The cost in points given to a spot that cannot be reached."""
BIT = tuple(1 << spot for spot in range(SIZE))
HEADINGS = range(8)
STEP = tuple(direction.dx + WIDTH * direction.dy for direction in DIRECTIONS)
EIGHTHS = tuple(tuple(min((a - b) % 8, (b - a) % 8) for b in HEADINGS) for a in HEADINGS)
"""How many turns of the turret lie between two headings."""

Layers = list[int]
"""Item n is the set of spots that cost at most n points."""

_LOW_BITS = int.from_bytes(b"\1" * SIZE, "big")


def spot_of(square: Square) -> int:
    return square[0] + WIDTH * square[1]


def square_of(spot: int) -> Square:
    return spot % WIDTH, spot // WIDTH


def distance(a: int, b: int) -> int:
    return abs(a % WIDTH - b % WIDTH) + abs(a // WIDTH - b // WIDTH)


def mask_of(spots: Iterable[int]) -> int:
    return sum(BIT[spot] for spot in spots)


def rows_mask(rows: range) -> int:
    return sum((BIT[COLUMNS] - 1) << WIDTH * row for row in rows)


ALL = rows_mask(range(ROWS))


def terrain_mask(land: Land, terrain: Terrain) -> int:
    digits = {ord(other.value): "01"[other is terrain] for other in Terrain}
    return int("0".join(rows_of(land.translate(digits)))[::-1], 2)


def spots_in(mask: int) -> list[int]:
    spots = []
    while mask:
        spots.append(spot := mask.bit_length() - 1)
        mask ^= BIT[spot]
    return spots


def has_spot(mask: int, spot: int) -> bool:
    return 0 <= spot < SIZE and bool(mask & BIT[spot])


def beside(mask: int) -> int:
    """The spots one move from any of these. The result may hold spare bits, so mask it."""
    return mask << 1 | mask >> 1 | mask << WIDTH | mask >> WIDTH


def flood(starts: int, ground: int) -> int:
    """The starts, and all the ground joined to them."""
    while (more := starts | beside(starts) & ground) != starts:
        starts = more
    return starts


def lanes(clear: int, heading: int) -> list[int]:
    """For `sweep`: the spots that end 1, 2, 4... 32 clear spots in a row along a heading."""
    runs, step = [clear], STEP[heading]
    for _ in range(5):
        clear &= clear << step if step > 0 else clear >> -step
        runs.append(clear)
        step *= 2
    return runs


def sweep(guns: int, heading: int, runs: Sequence[int]) -> int:
    """Every spot that shells from the guns fly over, and the spots that stop them."""
    step = leap = abs(STEP[heading])
    if STEP[heading] > 0:
        for run in runs:
            guns |= guns << leap & run
            leap *= 2
        return guns << step & ALL
    for run in runs:
        guns |= guns >> leap & run
        leap *= 2
    return guns >> step & ALL


def _rays(heading: int) -> tuple[int, ...]:
    rays, step = [0] * SIZE, STEP[heading]
    for spot in range(SIZE)[:: -1 if step > 0 else 1]:
        if has_spot(ALL, spot + step):
            rays[spot] = BIT[spot + step] | rays[spot + step]
    return tuple(rays)


_RAYS = tuple(map(_rays, HEADINGS))


def first_along(spot: int, heading: int, mask: int) -> int | None:
    """The nearest spot of a set in a straight line from here."""
    met = _RAYS[heading][spot] & mask
    if not met:
        return None
    return (met & -met if STEP[heading] > 0 else met).bit_length() - 1


def price(layers: Layers, spot: int) -> int | None:
    """A spot's cost in points, or None if it is in no layer."""
    bit = BIT[spot]
    if not layers[-1] & bit:
        return None
    low, high = 0, len(layers) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if layers[middle] & bit else (middle + 1, high)
    return low


def prices(layers: Layers) -> bytes:
    """The cost in points of every spot, a byte each."""
    outside = [ALL & ~layer for layer in layers[:FAR]]
    total = 0
    for place in range(len(outside).bit_length()):
        # Counting upward, bit k of a cost flips at each multiple of 2**k. So it is the parity
        # of how many of those layers leave the spot out.
        digits = reduce(xor, outside[(1 << place) - 1 :: 1 << place])
        total |= (int.from_bytes(f"{digits:b}".encode(), "big") & _LOW_BITS) << place
    return total.to_bytes(SIZE, "little").replace(bytes([len(outside)]), bytes([FAR]))
