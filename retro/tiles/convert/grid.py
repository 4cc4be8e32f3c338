"""The grid of a sprite sheet, and guessing it from the picture."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from retro.machine.geometry import Rect, Size
from retro.tiles.convert.borders import bands, bare_colour, extrusion
from retro.tiles.convert.pixel_art import Pixels, enlargement, pixels_of

_SMALLEST, _LARGEST = 8, 256
_WIDEST_GAP, _WIDEST_MARGIN = 8, 16
"""That are tried where the cells' edges do not show."""
_USUAL = (8, 16, 24, 32, 48, 64, 128)
_LARGEST_BLOCK = 12
_LINES_READ = 512
_SURE = 7.0
"""A score above this is seldom reached by a single picture."""


class SheetGrid(NamedTuple):
    """Cells of one size, the first at `left` and `top`, with `gap` pixels between them."""

    width: int
    height: int
    left: int = 0
    top: int = 0
    gap: int = 0

    def counts(self, size: Size) -> Size:
        """The whole columns and rows that a sheet holds, and at least one."""
        return (
            max((size[0] - self.left + self.gap) // (self.width + self.gap), 1),
            max((size[1] - self.top + self.gap) // (self.height + self.gap), 1),
        )

    def cell(self, column: int, row: int) -> Rect:
        x, y = column * (self.width + self.gap), row * (self.height + self.gap)
        return Rect(self.left + x, self.top + y, self.width, self.height)


class _Cut(NamedTuple):
    """One way to divide a sheet along one axis."""

    score: float
    cell: int
    margin: int
    gap: int


def guess_grid(sheet: Image.Image) -> tuple[SheetGrid, bool]:
    """The likeliest grid, and whether the picture is surely a sheet."""
    pixels = pixels_of(sheet)
    parted = _parted_grid(pixels)
    grid, surely = (parted, False) if parted else _scored_grid(sheet)
    columns, rows = grid.counts(sheet.size)
    inner = _without_extrusion(grid, pixels)
    return inner, (surely or parted is not None or inner != grid) and columns * rows >= 6


def _cells(grid: SheetGrid, pixels: Pixels) -> Pixels:
    """Indexed by cell, row and column."""
    columns, rows = grid.counts((pixels.shape[1], pixels.shape[0]))
    windows = sliding_window_view(pixels[grid.top :, grid.left :], (grid.height, grid.width))
    cells = windows[:: grid.height + grid.gap, :: grid.width + grid.gap]
    return cells.reshape(columns * rows, grid.height, grid.width)


def _parted_grid(pixels: Pixels) -> SheetGrid | None:
    """The grid of a sheet whose cells stand apart on a bare ground, and reach their own edges."""
    if (bare := bare_colour(pixels)) is None:
        return None
    used = pixels != bare
    x, y = bands(used.any(axis=0)), bands(used.any(axis=1))
    if not (x and y) or min(x.cell, y.cell) < _SMALLEST:
        return None
    if len(gaps := {each.gap for each in (x, y) if each.gap}) != 1:
        return None
    grid = SheetGrid(x.cell, y.cell, x.margin, y.margin, gaps.pop())
    # Figures are smaller than their cells, and the room round them is no gap.
    cells = _cells(grid, pixels) != bare
    filled = 8 * (cells.mean(axis=(1, 2)) > 0.95).sum() >= cells.any(axis=(1, 2)).sum()
    usual = x.cell == y.cell and x.cell in _USUAL and x.cell + grid.gap not in _USUAL
    return grid if filled or usual else None


def _without_extrusion(grid: SheetGrid, pixels: Pixels) -> SheetGrid:
    width, height, left, top, gap = grid
    if top + height > pixels.shape[0] or left + width > pixels.shape[1]:
        return grid
    depth = extrusion(_cells(grid, pixels))
    # The art's own outermost lines may be alike too.
    by = next((by for by in range(depth, 0, -1) if width - 2 * by in _USUAL), depth)
    return SheetGrid(width - 2 * by, height - 2 * by, left + by, top + by, gap + 2 * by)


def _scored_grid(sheet: Image.Image) -> tuple[SheetGrid, bool]:
    """By where the picture breaks off."""
    # The blocks of enlarged pixel art would pass for cells, but large ones may well be cells.
    times = enlargement(sheet)
    times = times if times < _LARGEST_BLOCK else 1
    rgba = np.asarray(sheet)[::times, ::times]
    across, down = _best_cuts(rgba), _best_cuts(rgba.transpose(1, 0, 2))

    def score(pair: tuple[_Cut, _Cut]) -> float:
        x, y = pair
        alike = 1.5 if x.cell == y.cell else 1
        return (x.score + y.score) * alike * (1.03 if x.margin == y.margin else 1)

    x, y = max(((x, y) for x in across for y in down if x.gap == y.gap), key=score)
    grid = SheetGrid(*(times * each for each in (x.cell, y.cell, x.margin, y.margin, x.gap)))
    return grid, score((x, y)) > _SURE


def _best_cuts(rgba: NDArray[np.uint8]) -> list[_Cut]:
    length = rgba.shape[1]
    joined, blank = _columns(rgba[:: -(-len(rgba) // _LINES_READ)])
    best = sorted(_cuts(joined, blank), key=lambda cut: -cut.score)[:120]
    # A sheet may be a single row.
    margins = [m for m in range(min(_WIDEST_MARGIN, length // 4) + 1) if blank[:m].all()]
    return best + [_Cut(0, length - 2 * m, m, g) for m in margins for g in range(_WIDEST_GAP + 1)]


def _columns(rgba: NDArray[np.uint8]) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """For each column: how well it carries on from the one before, and whether it is plain."""
    solid = rgba[..., 3] >= 128
    colours = rgba[..., :3].astype(np.int16) * solid[..., None]
    plain = (solid == solid[0]).all(axis=0) & (colours == colours[0]).all(axis=(0, 2))
    if solid.all():  # the commonest colour is then the background
        values, counts = np.unique(colours @ np.array([65536, 256, 1]), return_counts=True)
        if counts.max() > solid.size / 5:
            solid = colours @ np.array([65536, 256, 1]) != values[counts.argmax()]
    step = np.abs(colours[:, 1:] - colours[:, :-1]).sum(axis=2)
    alike = (np.exp(-step / 48) * (solid[:, 1:] & solid[:, :-1])).mean(axis=0)
    return np.concatenate([[0], alike]), plain


def _cuts(joined: NDArray[np.float64], blank: NDArray[np.bool_]) -> Iterator[_Cut]:
    """A cut scores by how much less joined its lines are than the columns round them."""
    length = len(joined)
    usual, spread = joined[1:].mean() if length > 1 else 0, joined.std() + 0.01
    for margin in range(min(_WIDEST_MARGIN, length) + 1):
        for period in range(_SMALLEST, min(_LARGEST + _WIDEST_GAP, length * 2 // 3) + 1):
            starts = np.arange(margin + period, length - period // 2, period)
            for gap in range(min(_WIDEST_GAP, period - _SMALLEST) + 1 if len(starts) else 0):
                if gap and not blank[starts - gap].all():
                    break
                edges = (joined[starts].mean() + joined[starts - gap].mean()) / 2
                score = (usual - edges) / spread * len(starts) ** 0.5
                spare = (length - margin + gap) % period
                score *= 1.25 if spare == margin else 1.15 if spare in (0, gap) else 1
                score *= 1.1 if period - gap in _USUAL else 1
                score *= 1 if blank[:margin].all() else 0.5 if spare else 0.85
                yield _Cut(float(score) - (gap + margin) / 1000, period - gap, margin, gap)
