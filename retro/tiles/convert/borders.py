"""What lies round a sheet's cells: bare gaps of any width, and edges that are drawn twice."""

from math import gcd
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.tiles.convert.pixel_art import Pixels


class Bands(NamedTuple):
    """Where the cells lie along one axis."""

    cell: int
    margin: int
    gap: int | None
    """None if there is only one."""


def bare_colour(pixels: Pixels) -> int | None:
    """The commonest among the lines that have only one, which is 0 for clear ones."""
    columns, rows = (pixels == pixels[0]).all(axis=0), (pixels.T[0] == pixels.T).all(axis=0)
    colours, counts = np.unique([*pixels[0, columns], *pixels[rows, 0]], return_counts=True)
    return int(colours[counts.argmax()]) if len(colours) else None


def bands(used: NDArray[np.bool_]) -> Bands | None:
    """The widest runs of lines that are in use, if they are evenly spaced and hold all others."""
    edges = np.flatnonzero(np.diff(used, prepend=False, append=False))
    if not len(edges):
        return None
    starts, lengths = edges[::2], edges[1::2] - edges[::2]
    cell = int(lengths.max())
    if len(starts) == 1:
        return Bands(cell, int(starts[0]), None)
    whole = starts[lengths == cell]
    period = gcd(*np.diff(whole).tolist())
    if period <= cell or ((np.flatnonzero(used) - whole[0]) % period >= cell).any():
        return None
    margin = int(starts[0] - (starts[0] - whole[0]) % period)
    return Bands(cell, margin, period - cell) if margin >= 0 else None


def extrusion(cells: Pixels) -> int:
    """How many times each cell's outermost pixels are repeated round it, as game engines like.

    `cells` is indexed by cell, row and column. Edges of one flat colour prove nothing.
    """
    turned = cells.transpose(0, 2, 1)
    sides = cells, cells[:, ::-1], turned, turned[:, ::-1]
    if all((side[:, 0] == side[:, 0, :1]).all() for side in sides):
        return 0
    lines = range(1, min(cells.shape[1:]) // 2)
    changes = (at for at in lines if any((side[:, at] != side[:, at - 1]).any() for side in sides))
    first, second = next(changes, 0), next(changes, 0)
    # In enlarged art every line is repeated, so only what the outermost has more of counts.
    return max(first - (second - first), 0) if second else 0
