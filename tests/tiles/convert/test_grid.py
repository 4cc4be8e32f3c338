"""The grid guess, over made-up sheets whose grid is known."""

import numpy as np
import pytest
from PIL import Image

from retro.tiles.convert.grid import SheetGrid, guess_grid
from tests.effort import some

GROUNDS = [(0, 0, 0, 0), (255, 0, 255, 255), (255, 255, 255, 255)]


def cell_of(chance, side, figure=False, speckled=True):
    """A disc on speckled terrain, or on nothing."""
    cell = np.full((side, side, 4), 255, np.uint8)
    cell[..., :3] = chance.integers(40, 220, 3)
    y, x = np.ogrid[:side, :side]
    disc = (x - side / 2 + 0.5) ** 2 + (y - side / 2 + 0.5) ** 2 < (
        side * chance.uniform(0.2, 0.35)
    ) ** 2
    cell[disc, :3] = chance.integers(40, 220, 3)
    if speckled:
        cell[chance.random((side, side)) < 0.15, :3] -= 30
    return cell * disc[..., None] if figure else cell


def sheet_of(chance, side, margin=0, gap=0, extruded=0, ground=GROUNDS[0], figures=0.0, **look):
    columns, rows, outer = *chance.integers(4, 8, 2).tolist(), side + 2 * extruded
    step = outer + gap
    size = [2 * margin + count * step - gap for count in (columns, rows)]
    sheet = Image.new("RGBA", size, ground)
    for x, y in np.ndindex(columns, rows):
        cell = cell_of(chance, side, chance.random() < figures, **look)
        cell = np.pad(cell, [(extruded,) * 2] * 2 + [(0, 0)], "edge")
        sheet.alpha_composite(Image.fromarray(cell), (margin + x * step, margin + y * step))
    return sheet


@pytest.mark.parametrize("seed", some(range(60)))
def test_gaps_and_margins_of_any_width(seed):
    chance = np.random.default_rng(seed)
    side, margin, gap = chance.integers([8, 0, 1], [49, 41, 41]).tolist()
    sheet = sheet_of(chance, side, margin, gap, 0, GROUNDS[seed % 3], figures=0.3 * (seed % 2))
    assert guess_grid(sheet) == (SheetGrid(side, side, margin, margin, gap), True)


@pytest.mark.parametrize("seed", some(range(40)))
def test_extruded_cells_lose_their_repeated_edges(seed):
    chance = np.random.default_rng(seed)
    side, by = int(chance.choice([8, 16, 20, 24, 32])), int(chance.integers(1, 3))
    margin, gap = [(0, 0), (0, 0), (0, 1), (3, 12)][seed % 4]
    sheet = sheet_of(chance, side, margin, gap, by, figures=0.3 * (seed % 3 == 0))
    assert guess_grid(sheet) == (
        SheetGrid(side, side, margin + by, margin + by, gap + 2 * by),
        True,
    )


@pytest.mark.parametrize("side", [16, 18, 20])
def test_a_flat_border_is_no_extrusion(side):
    sheet = sheet_of(np.random.default_rng(side), side, speckled=False)
    assert guess_grid(sheet)[0] == SheetGrid(side, side)


@pytest.mark.parametrize("extruded", [0, 1])
def test_enlarged_art_keeps_its_whole_cells(extruded):
    sheet = sheet_of(np.random.default_rng(1), 16, extruded=extruded)
    sheet = sheet.resize((sheet.width * 3, sheet.height * 3), Image.Resampling.NEAREST)
    assert guess_grid(sheet)[0] == SheetGrid(48, 48, 3 * extruded, 3 * extruded, 6 * extruded)


def test_the_room_round_figures_is_no_gap():
    sheet = sheet_of(np.random.default_rng(1), 16, figures=1)
    assert guess_grid(sheet)[0] == SheetGrid(16, 16)
