"""Six buildings for each set."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

from retro.tanks.screens.ground import SIDE
from tools.art.ground.canvas import Array, Canvas, Ramp, ramp, shifted, table
from tools.art.ground.styles import Style

_INK, _LAMP = ramp("14141c ffd040")
_TERRACOTTA = ramp("7c3434 c46438 e08848")


class Wing(NamedTuple):
    """Part of a building: walls so wide and high, standing on row `foot`, under a roof."""

    roof: Callable[[Canvas, "Wing", Ramp, Ramp], Array]
    left: int
    foot: int
    width: int
    walls: int
    rise: int
    door: bool = True

    @property
    def eaves(self) -> int:
        return self.foot - self.walls + 1


def _hipped(canvas: Canvas, wing: Wing, roof: Ramp, wall: Ramp) -> Array:
    """The ridge runs across, and courses of tiles face the viewer."""
    x, up = canvas.x - wing.left + 1, wing.eaves - 1 - canvas.y
    from_right, inset = wing.width + 1 - x, up // 3
    shape = (up >= 0) & (up < wing.rise) & (x >= inset) & (from_right >= inset)
    tiles = 2 - (up % 2 == 0) * ((x + up) % 4 != 0)
    step = np.select(
        [up == wing.rise - 1, x == inset, from_right <= inset + 1, up == 0], [3, 3, 0, 1], tiles
    )
    canvas.paint(shape, roof, step)
    return np.asarray(shape)


def _gabled(canvas: Canvas, wing: Wing, roof: Ramp, wall: Ramp) -> Array:
    """The gable faces the viewer, and two slopes run back from it."""
    x = canvas.x - wing.left - (wing.width - 1) / 2
    verge = wing.eaves - np.floor((wing.width / 2 + 0.5 - abs(x)) * 0.7)
    back = verge - canvas.y
    gable = (back < 0) & (canvas.y <= wing.eaves) & (abs(x) < wing.width / 2)
    canvas.paint(gable, wall, np.where(back == -1, 1, 2 + (x < 0)))
    canvas.paint(gable & (abs(x) < 1) & (back < -2) & (back > -5), [_INK])
    shape = (back >= 0) & (back < wing.rise) & (abs(x) <= wing.width / 2 + 0.5)
    course = (np.floor(abs(x)) % 2 == 1) & (back > 0)
    canvas.paint(shape, roof, np.where(x < 0, 3 - course, 1 - course * (back % 2) + (back == 0)))
    return np.asarray(shape | gable)


def _flat(canvas: Canvas, wing: Wing, roof: Ramp, wall: Ramp) -> Array:
    """A terrace inside a parapet."""
    top = wing.eaves - wing.rise
    shape = canvas.box(wing.left, top, wing.width, wing.rise)
    canvas.paint(shape, wall, 3)
    floor = canvas.box(wing.left + 1, top + 1, wing.width - 2, wing.rise - 2)
    paving = 2 - ((canvas.x + 2 * (canvas.y % 2)) % 4 == 0)
    canvas.paint(floor, _TERRACOTTA, np.where(shifted(floor, 1, 1), paving, 0))
    return shape


def _domed(canvas: Canvas, wing: Wing, roof: Ramp, wall: Ramp) -> Array:
    shape = _flat(canvas, wing._replace(rise=4), roof, wall)
    radius = wing.width / 2 - 0.6
    x = (canvas.x - wing.left - (wing.width - 1) / 2) / radius
    y = (canvas.y - wing.eaves + 3) / (wing.rise - 2)
    dome = (np.hypot(x, y) < 1) & (canvas.y < wing.eaves - 1)
    canvas.paint(dome, roof, 4 - 2.6 * np.hypot(x + 0.35, y + 0.5))
    return np.asarray(shape | dome)


# Wings from back to front.
_VILLAGE = (
    (Wing(_hipped, 3, 21, 17, 9, 9),),
    (Wing(_hipped, 9, 18, 12, 6, 8, False), Wing(_gabled, 2, 21, 10, 8, 8)),
    (Wing(_gabled, 4, 21, 16, 8, 7),),
    (Wing(_hipped, 2, 18, 13, 7, 8, False), Wing(_gabled, 11, 21, 10, 7, 8)),
    (Wing(_hipped, 2, 13, 11, 5, 7, False), Wing(_hipped, 7, 21, 14, 6, 7)),
    (Wing(_gabled, 13, 19, 8, 10, 6, False), Wing(_hipped, 2, 21, 13, 7, 8)),
)
_KASBAH = (
    (Wing(_flat, 11, 21, 10, 8, 6, False), Wing(_domed, 2, 21, 11, 11, 9)),
    (Wing(_flat, 2, 14, 12, 7, 6, False), Wing(_flat, 7, 21, 14, 7, 6)),
    (Wing(_flat, 2, 21, 19, 8, 7), Wing(_domed, 10, 11, 10, 3, 7, False)),
    (Wing(_flat, 13, 19, 8, 13, 5, False), Wing(_flat, 2, 21, 13, 8, 7)),
    (Wing(_flat, 2, 19, 9, 12, 5, False), Wing(_domed, 9, 21, 12, 8, 9)),
    (Wing(_flat, 3, 21, 18, 8, 8), Wing(_flat, 4, 11, 10, 5, 5, False)),
)


def materials(style: Style, variant: int) -> tuple[Ramp, Ramp]:
    """The walls and the roof."""
    walls, roof = ((0, 0), (0, 2), (1, 0), (0, 0), (0, 1), (1, 0))[variant]
    if style.climate == "desert":
        walls, roof = variant in (1, 4), variant in (2, 3)
    return style.walls[walls % len(style.walls)], style.roofs[roof % len(style.roofs)]


def _wing(style: Style, wing: Wing, wall: Ramp, roof: Ramp) -> Image.Image:
    canvas = Canvas(SIDE, SIDE)
    front, right = canvas.box(wing.left, wing.eaves, wing.width, wing.walls), wing.left + wing.width
    logs = (style.climate == "winter") & (canvas.y % 2 == 0)
    shaded = (canvas.y == wing.foot) | (canvas.x >= right - 1)
    shaded |= (canvas.y == wing.eaves) & (wing.roof is not _gabled)
    canvas.paint(front, wall, np.where(shaded, 1, 2 + (logs | (canvas.x == wing.left))))
    openings = range(wing.left + 2, right - 2, 4)
    door = openings[len(openings) // 2] if wing.door else None
    for x in openings:
        for y in range(wing.eaves + 2, wing.foot - 1, 4):
            if x != door or y < wing.foot - 6:
                canvas.paint(canvas.box(x, y, 2, 2), [_LAMP if style.climate == "winter" else _INK])
                canvas.paint(canvas.box(x, y + 2, 2, 1), wall, 3)
    if door:
        canvas.paint(canvas.box(door - 1, wing.foot - 4, 3, 5), [_INK])
        canvas.paint(canvas.box(door, wing.foot - 3, 2, 4), style.wood, door + 2 - canvas.x)
    if style.climate == "desert":
        canvas.paint(front & (canvas.x >= right - 2), wall, canvas.x < right - 1)
        beams = front & (canvas.y == wing.eaves) & ((canvas.x - wing.left) % 3 == 1)
        canvas.paint(beams, style.wood, 1)
        if door:
            awning = canvas.box(door - 2, wing.foot - 5, 6, 2)
            canvas.paint(awning, roof, 3 - 2 * (canvas.x % 2) - (canvas.y == wing.foot - 4))
    wing.roof(canvas, wing, roof, wall)
    if wing.roof is _hipped and wing.door:
        top = wing.eaves - wing.rise - 2
        canvas.paint(
            canvas.box(right - 6, top, 3, 4), style.stone, right - 2 - canvas.x - (canvas.y > top)
        )
    solid = canvas.solid
    around = [shifted(solid, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    canvas.paint(np.any(around, axis=0) & ~solid, style.stone)
    return canvas.picture()


def _house(style: Style, variant: int) -> Image.Image:
    house = Image.new("RGBA", (SIDE, SIDE))
    for wing in (_KASBAH if style.climate == "desert" else _VILLAGE)[variant]:
        house.alpha_composite(_wing(style, wing, *materials(style, variant)))
    canvas, solid = Canvas(SIDE, SIDE), np.asarray(house.getchannel("A")) > 0
    canvas.paint((shifted(solid, 2, 1) | shifted(solid, 1, 1)) & (canvas.y > 8), style.shadow, 1)
    return Image.alpha_composite(canvas.picture(), house)


def sheet(style: Style) -> Image.Image:
    return table([[_house(style, variant) for variant in range(len(_VILLAGE))]])
