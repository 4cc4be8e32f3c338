"""The pieces of a ruin. Its walls lie square to the grid, so that no outline is like a peak's."""

from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from retro.tanks.screens.ground import SIDE
from tools.art.ground.canvas import Array, Canvas, lay, noise, shifted, stamp
from tools.art.ground.styles import Style

# Digits are the wall's material, r to t the roof, and p to q timber, each from dark to light.
_HEAPS = {
    "brick": "554 332 .11",
    "bricks": "554... 3321.. .11554 ...332 ....11",
    "heap": "..554.. .543354 5421432 3325421 .11111.",
    "slates": "tts... ssrtts .11ssr ....11",
    "sail": "qqqqqqqq q5p5p5q1 qqqqqqq1 .1111111",
}


class Walls(NamedTuple):
    """A room whose north-west corner is at `x`, `y`. Each digit is the height of two pixels."""

    x: int
    y: int
    north: str
    west: str
    east: str
    south: str
    windows: tuple[int, ...] = ()
    """Their columns, in the north wall."""

    @property
    def floor(self) -> tuple[int, int, int, int]:
        return self.x, self.y, 2 * len(self.north), 2 * len(self.west) + 4

    def heights(self) -> Array:
        plan = np.zeros((len(self.west) + 2, len(self.north)), int)
        plan[0], plan[1:-1, 0], plan[1:-1, -1], plan[-1] = (
            [*map(int, wall)] for wall in (self.north, self.west, self.east, self.south)
        )
        x, y, width, depth = self.floor
        margins = (y, SIDE - y - depth), (x, SIDE - x - width)
        heights = plan.repeat(2, 0).repeat(2, 1)
        # From the south a wall's top is foreshortened to one pixel.
        heights[0] = heights[-2, 2:-2] = 0
        return np.pad(heights, margins)


class Site:
    """A square with the floor and the walls of a room, on which rubbish can be laid."""

    def __init__(self, style: Style, dice: Random, walls: Walls) -> None:
        self._style = style
        floor, standing = Canvas(SIDE, SIDE), self._raised(dice, walls)
        solid, grit = standing.solid, noise(dice, SIDE, 7)
        # Bare floor inside the walls says that the roof is gone, and that a tank can cross.
        room = floor.box(*walls.floor) & (grit + (floor.y - 14) / 12 < 0.85)
        joints = (floor.y % 3 == 0) & (grit < 0.3)
        floor.paint(room, style.hearth, 2 - joints)
        cast = shifted(solid, 2, 1) | shifted(solid, 1, 2)
        floor.paint(cast, style.shadow, 1)
        floor.paint(cast & room, style.hearth, 0)
        floor.paint(shifted(solid, -1, 0) | shifted(solid, 0, -1), style.ruins, 1)
        floor.paint(shifted(solid, 1, 0), style.ruins, 1)
        floor.paint(shifted(solid, 0, 1) & ~room, style.ruins, 0)
        self.picture = Image.alpha_composite(floor.picture(), standing.picture())

    def _raised(self, dice: Random, walls: Walls) -> Canvas:
        style, canvas, heights = self._style, Canvas(SIDE, SIDE), walls.heights()
        worn = noise(dice, SIDE, 6)
        for foot, tall in enumerate(heights):
            up = foot - canvas.y
            face = (up >= 0) & (up < tall)
            joints = (canvas.x + up // 2 * 2) % 4 == 0
            canvas.paint(face, style.ruins, np.where(up % 2, 4 - joints, 3 - joints))
            canvas.paint(face & (worn > 0.5), style.bricks, 3 + up % 2 - joints)
            for column in walls.windows if foot == walls.y + 1 else ():
                canvas.paint(face & canvas.box(column, foot - 4, 2, 3), style.ruins, 0)
            top = (up == tall) & (tall > 0)
            canvas.paint(top, style.ruins, 5 - ((canvas.x // 2 + foot // 2) % 4 == 0))
            if style.climate == "winter":
                canvas.paint(top & (worn < -0.15), style.cap, 3)
        return canvas

    def beam(self, *points: tuple[int, int]) -> None:
        pen, wood = ImageDraw.Draw(self.picture), self._style.wood
        pen.line([(x, y + 1) for x, y in points], wood[0])
        pen.line(points, wood[2])

    def heap(self, kind: str, x: int, y: int) -> None:
        """Placed by its foot."""
        style = self._style
        others = dict(zip("rstpq", [*style.bricks[2:5], style.wood[0], style.wood[2]], strict=True))
        thing = stamp(_HEAPS[kind], style.ruins, **others)
        lay(self.picture, thing, x, y + 1 - thing.height)
