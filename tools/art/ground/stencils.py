"""The shapes that the game fills with a set's own tiles, in the greys of `Tone`.

The light is from the north-west, and things are seen a little from the south.
"""

from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.field.corners import Course
from retro.tiles.banks import DEPTHS
from retro.tiles.names import HALF, SIDE
from retro.tiles.stencils import Tone
from tools.art.ground.canvas import Array, cell_noise, corner_block, noise, shifted, table
from tools.art.ground.shore import POINTS, bank_parts, outline

_Y, _X = np.indices((SIDE, SIDE))
_MIDDLES = (abs(POINTS.real) > HALF - 2) & (abs(POINTS.imag) > HALF - 2)
"""A cell's corners are the middles of squares, which show their own tiles."""
_CROWN = 4.6
_BORDERS = (np.s_[0], -0.5j), (np.s_[-1], 0.5j), (np.s_[:, 0], -0.5), (np.s_[:, -1], 0.5)
"""A cell's outer rows and columns, and the step from each to its very edge."""
_Layers = list[tuple[Array, int]]
_Draw = Callable[[Random, Array, Array], Array]
"""A cell, from how far inside the outline each pixel is, and the way inwards from it."""


def _picture(greys: Array) -> Image.Image:
    return Image.fromarray(greys.astype(np.uint8)).convert("RGBA")


def _layered(*layers: tuple[Array, int]) -> Array:
    """Each over those before it."""
    greys = np.full(layers[0][0].shape, Tone.OUTSIDE)
    for where, tone in layers:
        greys[where] = tone
    return greys


def _winding(draw: _Draw) -> Image.Image:
    """In the layout of SHORE.GIF."""
    dice = Random(3)

    def cell(courses: tuple[Course, Course], quarters: str) -> Image.Image:
        return _picture(draw(dice, *outline(dice, courses, quarters)))

    return table([[corner_block(partial(cell, (a, b))) for b in Course] for a in Course])


def _depths(dice: Random, depth: Array, inward: Array) -> Array:
    across = np.where(inward.imag > 0, 0, 1)
    side = np.where(abs(inward.imag) >= abs(inward.real), across, np.where(inward.real > 0, 2, 3))
    return np.asarray(DEPTHS * side + np.clip(np.floor(depth + DEPTHS / 2), 0, DEPTHS - 1))


def _lee(inward: Array) -> Array:
    """1 where an edge faces away from the light, and 0 where it does not."""
    return np.asarray(np.clip(-0.85 * inward.imag - 0.55 * inward.real, 0, 1))


def _crowns(dice: Random, depth: Array) -> list[complex]:
    """Those on a border are placed by its depths alone, so that the next cell has them too."""
    crowns = []
    for border, out in _BORDERS:
        if depth[border].min() < 0 < depth[border].max():
            inside = np.flatnonzero(depth[border] > 0)
            crowns.append(POINTS[border][inside[0] + 1 if inside[0] else inside[-1] - 1] + out)
    clear = np.maximum(abs(POINTS.real), abs(POINTS.imag)) < HALF - _CROWN - 0.5
    for low, high in ((1, 2.5), (2.5, 5), (6, 11)):
        places = [*POINTS[clear & (low < depth) & (depth <= high)]]
        dice.shuffle(places)
        for at in places:
            apart = all(abs(at - other) > 6.2 for other in crowns)
            if apart and abs(abs(at.real) - HALF + 1j * (abs(at.imag) - HALF)) > _CROWN + 4.5:
                crowns.append(at)
    return sorted(crowns, key=lambda at: at.imag)


def _canopy(dice: Random, depth: Array, inward: Array) -> Array:
    crowns, lee = _crowns(dice, depth), _lee(inward)
    layers = [(depth > -1.5 - 5 * lee, Tone.SHADOW), (depth > -1 - lee, Tone.LINE)]
    layers += [(abs(POINTS - at) < _CROWN + 0.8, Tone.LINE) for at in crowns]
    layers += [(depth > 0, Tone.DARK), (depth > 1 + lee, Tone.DIM), (depth > 3.5, Tone.INSIDE)]
    for at in crowns:
        away = POINTS - at
        leafy = 0.5 * np.cos(5 * np.angle(away) + 1)
        crown = abs(away) < _CROWN
        layers += [
            (crown, Tone.DARK),
            (crown & (abs(away + 0.5 + 0.9j) < _CROWN), Tone.DIM),
            (crown & (abs(away + 0.9 + 1.5j) + leafy < _CROWN - 0.2), Tone.INSIDE),
            (abs(away + 1 + 1.5j) + leafy < 2.5, Tone.LIGHT),
            (abs(away + 1.5 + 2j) < 1, Tone.BRIGHT),
        ]
    return _layered(*layers)


def _crags(dice: Random, depth: Array, inward: Array) -> Array:
    if depth.min() > 0:
        return _layered((depth > 0, Tone.INSIDE), *_peak(dice, 11, 20, 21))
    south = np.clip(-inward.imag, 0, 1)
    # Buttresses. They repeat with the square, so that a cliff runs on into the next cell.
    along = np.where(abs(inward.imag) > 0.6, _X + 2.5 * cell_noise(dice, 3), _Y + 2.0)
    rib = along % 6 / 3 - 1
    near = np.clip(9 - abs(depth), 0, 3) / 3
    foot = depth + near * (2.2 + south - 2 * abs(rib))
    top = depth - near * (1.6 + 3.4 * south + 1.4 * abs(rib) - 0.7 + 1.5 * cell_noise(dice, 4))
    sun = 0.8 * inward.real + 0.45 * inward.imag - 0.45 * np.sign(rib)
    slope = foot > 0
    return _layered(
        (foot > -1 - 3.5 * _lee(inward), Tone.SHADOW),
        (foot > -1, Tone.LINE),
        (slope, Tone.DARK),
        (slope & (sun > -0.45), Tone.DIM),
        (slope & (sun > 0.4), Tone.LIGHT),
        (top > 0, Tone.LIGHT),
        ((top > 0) & (inward.real > -0.5), Tone.BRIGHT),
        (top > 1.1, Tone.INSIDE),
        *_foothill(dice, top),
        (_MIDDLES & (depth > 0), Tone.INSIDE),
    )


def _foothill(dice: Random, top: Array) -> _Layers:
    """The highest peak that has level rock under it and keeps within the cell."""
    for height in (16, 13, 10):
        half = round(0.5 * height)
        level = (top > 0) & shifted(top > -1, half - 1, 2) & shifted(top > -1, 1 - half, 2)
        room = (abs(_X - 11.5) < HALF - half - 1) & (height <= _Y) & (_Y < SIDE - 2)
        if len(places := np.argwhere(level & room)):
            y, x = places[dice.randrange(len(places))]
            return _peak(dice, x, y, height)
    return []


def _peak(dice: Random, x: int, foot: int, height: int) -> _Layers:
    down = _Y - foot + height - 1
    across = _X - x - 1.4 * cell_noise(dice, 5)
    lit = across < 1.2 * np.sin(down / 1.8 + dice.random() * 6) + 0.1 * down
    base = _Y + 0.3 * abs(across) - foot
    peak = (abs(across) < 0.58 * down + 0.4) & (base < 1)
    fading = base + 2 * ((_X + _Y) % 2) > 0.5
    gully = (abs(abs(across) - 0.3 * down) < 0.6) & (down > 0.45 * height)
    cap = down + 1.5 * (_X % 2) < 0.42 * height
    sides = shifted(peak, -1, 0) | shifted(peak, 1, 0) | shifted(peak, 0, -1)
    return [
        (sides & (base < -2), Tone.LINE),
        (peak, Tone.DARK),
        (peak & (fading | gully), Tone.DIM),
        (peak & lit, Tone.LIGHT),
        (peak & lit & (across < -0.38 * down), Tone.BRIGHT),
        (peak & lit & (fading | gully), Tone.INSIDE),
        (peak & cap, Tone.LIGHT),
        (peak & cap & lit, Tone.WALL),
    ]


def _scree(dice: Random, depth: Array, inward: Array) -> Array:
    depth = depth + 1.5 + 2 * cell_noise(dice, 8) * (abs(depth) < 6)
    layers: _Layers = [((depth > -1.5) & ((_X + _Y) % 2 == 0) | (depth > 0), Tone.INSIDE)]
    for left, top in product(range(0, SIDE, 6), repeat=2):
        x, y = left + dice.randrange(3), top + dice.randrange(3)
        stone = (x <= _X) & (x + dice.choice((2, 3)) > _X) & (y <= _Y) & (y + 2 > _Y)
        if 0 < depth[y + 1, x + 1] < 8.5 and dice.random() < 0.8:
            layers += [(shifted(stone, 1, 1), Tone.DARK), (stone, Tone.LIGHT)]
            layers.append((stone & (y == _Y), Tone.BRIGHT))
    return _layered(*layers, (_MIDDLES & (depth > 0), Tone.INSIDE))


def _bridge(upright: bool, built: bool) -> list[Image.Image]:
    """A row of BRIDGES.GIF. Unless it is `built`, there are only the lanes."""
    y, x = np.indices((3 * SIDE, 3 * SIDE)) - SIDE
    along, across = (y, x) if upright else (x, y)
    own, aside = (along >= 0) & (along < SIDE), abs(across - 11.5)

    def deck(where: Array) -> _Layers:
        return [(where, Tone.INSIDE), (where & (along % 4 == 3), Tone.DIM)]

    def rails(length: Array, posts: Array) -> _Layers:
        rail = length & (abs(aside - 7) < 1)
        post = posts & (abs(aside - 7) < 2)
        solid = rail | post
        around = [shifted(solid, *move) for move in ((-1, 0), (1, 0), (0, -1), (0, 1))]
        return [
            (np.any(around, axis=0), Tone.LINE),
            (rail, Tone.DIM),
            (rail & (across % 2 == 0), Tone.BRIGHT),
            (post, Tone.LIGHT),
            (post & ~(shifted(post, -1, 0) & shifted(post, 0, -1)), Tone.DARK),
        ]

    def span() -> _Layers:
        return [
            (own & (across > 11) & (across < 25), Tone.SHADOW),
            (np.isin(along, (-1, SIDE)) & (aside < 8), Tone.LINE),
            *deck(own & (aside < 7)),
            *rails(own, abs(along - 11.5) < 2),
        ]

    def end(first: bool) -> _Layers:
        inland = -1 - along if first else along - SIDE
        rough = 1.5 * noise(Random(first), 3 * SIDE, 24)
        lane = (inland >= 0) & (aside + rough < np.interp(inland, (2, 6, 12), (9, 7, 4)))
        lane &= inland + 2 * rough < 8 + 5 * ((x + y) % 2)
        ramp = (inland >= 0) & (inland < 3)
        if not built:
            return [(lane, Tone.EARTH)]
        return [
            (lane, Tone.EARTH),
            ((inland == 3) & (aside < 7), Tone.DARK),
            *deck(ramp & (aside < 7)),
            *rails(ramp, abs(inland - 0.5) < 2),
        ]

    def join(first: bool) -> _Layers:
        side = (aside > 3) & (aside < HALF) & ((across < HALF) == first)
        return deck(side & (abs(along - 11.5) < HALF + 4))

    sides = [(end, True), (join, False), (end, False), (join, True)]
    if not upright:
        sides = [(join, True), (end, False), (join, False), (end, True)]
    nothing: _Layers = [(own, Tone.OUTSIDE)]
    parts = [draw(first) if built or draw is end else nothing for draw, first in sides]
    return [_picture(_layered(*each)) for each in (span() if built else nothing, *parts)]


def pictures() -> dict[str, Image.Image]:
    return {
        "BANKS": _winding(bank_parts),
        "DEPTHS": _winding(_depths),
        "CANOPY": _winding(_canopy),
        "CRAGS": _winding(_crags),
        "SCREE": _winding(_scree),
        "SPANS": table([_bridge(upright, built=True) for upright in (False, True)]),
        "LANES": table([_bridge(upright, built=False) for upright in (False, True)]),
    }
