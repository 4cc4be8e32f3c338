"""Banks, seen a little from the south: a north bank shows its face, and the others a beach."""

import math
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from retro.tanks.screens.field.corners import BORDERS, Course
from retro.tanks.screens.field.ground import SIDE
from retro.tiles.banks import Part
from retro.tiles.cycle import STEPS
from tools.art.ground.canvas import (
    Array,
    Canvas,
    cell_noise,
    corner_block,
    dabs,
    lay,
    noise,
    stamp,
    table,
)
from tools.art.ground.floors import brushwork
from tools.art.ground.styles import Style
from tools.art.ground.water import RIPPLES

_HALF = SIDE / 2
POINTS = np.add.outer(1j * (np.arange(SIDE) - 11.5), np.arange(SIDE) - 11.5)
"""A cell's pixels. A point is a complex number: east and south of the cell's middle."""
_CORNERS = (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j)
_SHIFT = {Course.BEFORE: -3.0, Course.AFTER: 3.0}
_LEAN = {Course.FALLING: 0.62, Course.RISING: -0.62}
_FAR = 10
"""The distance from the bank that every cell gives to the middle of a square."""
_CLEAR = 10.5
"""How near a bank's middle line may come to the middle of a square."""
# Digits are rock, f is foam and s is shadow; then reeds, in the leaves' colours.
_ROCKS = (
    ".554.. 56432. 44321s f211fs .fff..",
    ".54. 5632 f21f .ff.",
    "..55... .56432. 554321s 43221fs .ffff..",
)
_REEDS = ("..5..5 5.4.4. 4.3.35 .333.3 .1221.", ".5.. .4.5 53.4 .332 .11.")


class Crossing(NamedTuple):
    """Where a bank passes through a cell's border."""

    border: tuple[int, int]
    at: complex
    inward: complex
    seaward: complex
    """Along the border, towards its wet end."""
    beach: float


def _crossing(quarters: str, border: tuple[int, int], course: Course) -> Crossing:
    one, other = (_CORNERS[quarter] for quarter in border)
    middle, along = (one + other) / 2, (other - one) / 2
    lean, shift = _LEAN.get(course, 0), _SHIFT.get(course, 0)
    onward = math.cos(lean) * (1 + 1j - along) + math.sin(lean) * along
    wet = 1 if quarters[border[1]] == "W" else -1
    inward = -onward * (middle.real + middle.imag)
    return Crossing(
        border, _HALF * middle + shift * along, inward, wet * along, 1.8 + wet * shift * 0.55
    )


def _bank(start: Crossing, end: Crossing) -> tuple[Array, Array, Array]:
    """For each point: how far offshore it is, the way out to sea, and the width of the beach."""
    t, pull = np.linspace(0, 1, 40), 0.38 * abs(end.at - start.at)
    handles = start.at, start.at + pull * start.inward, end.at + pull * end.inward, end.at
    curve = sum(math.comb(3, n) * t**n * (1 - t) ** (3 - n) * at for n, at in enumerate(handles))
    beyond = np.arange(0.5, 9, 0.5)
    line = np.r_[start.at - beyond[::-1] * start.inward, curve, end.at - beyond * end.inward]
    normals = 1j * np.gradient(line)
    normals *= np.sign((normals[0] / start.seaward).real) / abs(normals)
    nearest = abs(POINTS[..., None] - line).round(6).argmin(-1)
    offshore = ((POINTS - line[nearest]) / normals[nearest]).real
    beach = np.interp(nearest, (len(beyond), len(beyond) + len(t)), (start.beach, end.beach))
    return offshore, normals[nearest], beach


def _joined(offshore: Array, quarters: str, crossings: list[Crossing]) -> Array:
    """Bent so that along each border it has the values that any neighbouring cell has there."""
    offshore = np.clip(offshore, -_FAR, _FAR)
    ends, along = [_FAR if q == "W" else -_FAR for q in quarters], np.arange(SIDE) - 11.5
    wanted = {border: np.full(SIDE, float(ends[border[0]])) for border in BORDERS}
    for crossing in crossings:
        first, last = (ends[quarter] for quarter in crossing.border)
        at = crossing.at.real if crossing.seaward.real else crossing.at.imag
        wanted[crossing.border] = np.interp(along, (-11.5, at, 11.5), (first, 0, last))
    top, left, right, bottom = wanted.values()
    near = np.clip(1 - np.arange(SIDE) / 8, 0, 1)
    offshore += np.outer(near, top - offshore[0]) + np.outer(near[::-1], bottom - offshore[-1])
    offshore += np.outer(left - offshore[:, 0], near) + np.outer(
        right - offshore[:, -1], near[::-1]
    )
    return offshore


def _lie(quarters: str, courses: tuple[Course, Course]) -> tuple[Array, Array, Array]:
    borders = [(one, other) for one, other in BORDERS if quarters[one] != quarters[other]]
    if len(borders) == 2:
        crossings = [_crossing(quarters, *each) for each in zip(borders, courses, strict=True)]
        offshore, seaward, beach = _bank(*crossings)
    else:  # two corners of land, with the water passing between them
        crossings = [_crossing(quarters, border, Course.BEFORE) for border in borders]
        dry = (quarter for quarter in range(4) if quarters[quarter] != "W")
        one, other = (_bank(*(c for c in crossings if q in c.border)) for q in dry)
        offshore, seaward, beach = (
            np.where(one[0] < other[0], a, b) for a, b in zip(one, other, strict=True)
        )
    return _joined(offshore, quarters, crossings), seaward, beach


def _clear_of_middles(offshore: Array, quarters: str) -> Array:
    for quarter, corner in zip(quarters, _CORNERS, strict=True):
        room = _CLEAR - abs(POINTS - _HALF * corner)
        offshore = np.maximum(offshore, room) if quarter == "W" else np.minimum(offshore, -room)
    return offshore


def _cell(style: Style, dice: Random, courses: tuple[Course, Course], quarters: str) -> Image.Image:
    canvas = Canvas(SIDE, SIDE)
    canvas.paint(canvas.x >= 0, style.deep, 4)
    if "." not in quarters:
        return canvas.picture()
    offshore, seaward, beach = _lie(quarters, courses)
    offshore += 2 * cell_noise(dice, 2) + 1.5 * cell_noise(dice, 4) + 0.7 * cell_noise(dice, 8)
    offshore = _clear_of_middles(offshore, quarters)
    facing = np.clip(seaward.imag + 0.3 * seaward.real + 0.15, 0, 1)
    face = (5.6 + 3 * cell_noise(dice, 3)) * facing**1.3
    beach = np.maximum(beach + 2.5 * cell_noise(dice, 3), 0.6) * (1 - 0.85 * facing)
    inland = -offshore - 0.5 * face - 0.6 * beach + 0.2
    out = -inland - face - beach

    depth = out + 1.1 * dabs(dice, SIDE, RIPPLES) + np.clip(2.5 - beach, 0, 2) * (1 - facing)
    shallow = (depth < 7) & (offshore < _FAR - 0.7)
    canvas.paint(shallow, style.shallows, 2 - np.digitize(depth + 3 * facing, (2.2, 4.6)))
    lapping = np.floor(4 + 5 * noise(dice, SIDE, 4)) % STEPS
    ripple = (abs(out - 3.4) < 0.5) & (noise(dice, SIDE, 5) > 0)
    canvas.paint(ripple, style.rings[1], (lapping + 2) % STEPS)
    canvas.paint((out < 2.6 * facing) & (facing > 0.4), style.deep, 2)
    canvas.paint(out < 0.8 + noise(dice, SIDE, 6) - 0.5 * facing, style.rings[2], lapping)
    canvas.paint(out < 0, style.beach, 2 - (out > -1) - ((out > -1.8) & (facing > 0.3)))
    ribs = noise(dice, SIDE, 12, 3)
    cliff = 3.3 + 2.2 * inland / np.maximum(face, 1) + 1.3 * ribs - seaward.real
    canvas.paint(
        (-inland < face) & (face > 1.2), style.bank, np.where(inland > -1, 0.6 + ribs, cliff)
    )
    turf = inland + 0.7 * brushwork(style, dice, SIDE)
    canvas.paint(turf > 0, style.ground, np.where(facing > 0.4, 6, 2))
    canvas.pixels[turf > 1.1] = 0
    return _dressed(style, dice, canvas.picture(), out)


def _dressed(style: Style, dice: Random, picture: Image.Image, out: Array) -> Image.Image:
    """With a few rocks or reeds at the water's edge."""
    reeds = style.climate != "winter" and dice.random() < 0.6
    others = {"f": style.rings[2][3], "s": style.deep[2]}
    for _ in range(dice.choice((0, 1, 1, 2, 4))):
        rows = dice.choice(_REEDS if reeds else _ROCKS)
        thing = stamp(rows, style.leaves[0] if reeds else style.rock, **others)
        width, height = thing.size
        places = np.argwhere(abs(out[height - 1 :, width // 2 : -width // 2] - 1) < 0.6)
        if len(places):
            y, x = places[dice.randrange(len(places))]
            lay(picture, thing, int(x), int(y))
    return picture


def sheet(style: Style) -> Image.Image:
    draw = partial(_cell, style, Random(3))
    return table([[corner_block(partial(draw, (a, b))) for b in Course] for a in Course])


def outline(dice: Random, courses: tuple[Course, Course], quarters: str) -> tuple[Array, Array]:
    """For each of `POINTS`: how far offshore it is, and the way out to sea."""
    if "." not in quarters:
        return np.full(POINTS.shape, float(_FAR)), np.full(POINTS.shape, 1j)
    offshore, seaward, _ = _lie(quarters, courses)
    offshore += 1.6 * cell_noise(dice, 2) + 0.9 * cell_noise(dice, 4)
    # Rounded, so that a tie falls the same way on every processor.
    return _clear_of_middles(offshore, quarters).round(6), seaward.round(6)


def bank_parts(dice: Random, offshore: Array, seaward: Array) -> Array:
    """A shore in greys, for the game to colour from a set's own plain and water."""
    parts = np.full(POINTS.shape, Part.WATER.value)
    facing = np.clip(seaward.imag + 0.3 * seaward.real + 0.1, 0, 1)
    face = 0.9 + 2.8 * facing
    out = offshore - 0.25 * face
    ribs = noise(dice, SIDE, 12, 3) > 0.25
    for where, part in (
        ((offshore < 4.4) & ((POINTS.real + POINTS.imag) % 2 == 1), Part.SHALLOWS),
        (offshore < 3.2, Part.SHALLOWS),
        (out < 1.1, Part.FOAM),
        ((out < 1.8) & (facing > 0.55), Part.SHADOW),
        (out < 0, Part.FOOT),
        (out < -1, Part.FACE),
        ((out < -1) & ribs & (facing > 0.4), Part.FOOT),
        (out < -face, Part.RIM),
        ((out < -face) & (facing > 0.4), Part.LIP),
        (out < -face - 1.2, Part.LAND),
    ):
        parts[where] = part.value
    return parts
