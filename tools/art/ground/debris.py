"""The pieces of a ruin, seen from the same corner as a house, and placed by their feet."""

from random import Random
from typing import Literal

import numpy as np
from PIL import Image, ImageDraw

from retro.tanks.screens.ground import SIDE
from tools.art.ground.canvas import Array, Canvas, lay, noise, shifted, stamp
from tools.art.ground.styles import Style

# Digits are stone, r to t the roof, and p to q timber, each from dark to light.
_HEAPS = {
    "stone": "54. 321 .00",
    "stones": ".54... 4321.. .00542 ...000",
    "heap": "...54... ..4325.. .5410421 43254210 21132100 .000000.",
    "slates": ".tts.. tssrts 0rr0sr .00.00",
    "roof": """
        ....tt........ ...tsstt...... ..tsrssstt.... ..ssstsrssq0.. .tsrsss0q0ptq.
        .ssstsr0p0q0p1 tsrssstq00p021 00sstsrss0q321 ..00ssstsr5410 ....00srs43210
        ......00.0000.
    """,
    "sail": "......qq. ....qq4pq ..qq4p4q0 qq4p4qq0. q4pqq00.. .qq00.... .00......",
    "crater": """
        ...333443... .3310000134. 310000001145 300000011245 431001122354 .4543344541. ..11211211..
    """,
}


class Site:
    """A square on which pieces are laid from back to front."""

    def __init__(self, style: Style, dice: Random) -> None:
        self._style, self._stone = style, style.ruins
        self.picture = Image.new("RGBA", (SIDE, SIDE))
        canvas = Canvas(SIDE, SIDE)
        x, y, grit = abs(canvas.x - 11.5), abs(canvas.y - 14.5), noise(dice, SIDE, 12)
        # Bare floor inside the walls is what says that the roof is gone.
        self._floor = x / 2 + y + 0.9 * grit < 6.9 - x / 12
        joints = ((canvas.x // 2 + canvas.y) % 4 == 0) | ((canvas.x // 2 - canvas.y) % 4 == 0)
        canvas.paint(self._floor, style.hearth, 2 - (joints | (grit < -0.5)))
        lay(self.picture, canvas.picture(), 0, 0)

    def _stand(self, canvas: Canvas) -> None:
        solid = canvas.solid
        canvas.paint(shifted(solid, 3, 1) & ~solid & self._floor, self._style.hearth, 0)
        canvas.paint(~solid & (shifted(solid, -1, 0) | shifted(solid, 0, -1)), self._stone, 1)
        canvas.paint(~solid & (shifted(solid, 1, 0) | shifted(solid, 0, 1)), self._stone, 0)
        lay(self.picture, canvas.picture(), 0, 0)

    def _courses(self, canvas: Canvas, up: Array) -> Array:
        """1 on the odd darker stone."""
        return np.asarray(((canvas.x + 2 * up) % 5 < 2) & (up % 2 == 1))

    def _cope(self, canvas: Canvas, where: Array) -> None:
        if self._style.climate == "winter":
            canvas.paint(where, self._style.cap, 3)
        else:
            canvas.paint(where, self._stone, 5)

    def wall(self, x: int, y: int, way: Literal[1, -1], heights: str, gaps: str = "") -> None:
        """It runs right, down the picture in the sun (1) or up it in shade (-1).

        Each column has a digit for its height. In `gaps`, a digit is a doorway and `w` a window.
        """
        canvas = Canvas(SIDE, SIDE)
        column = canvas.x - x
        up = y + way * (column // 2) - canvas.y
        index = np.clip(column, 0, len(heights) - 1)
        top = np.array([int(digit, 16) for digit in heights])[index]
        face = (column == index) & (up >= 0) & (up < top)
        canvas.paint(face, self._stone, 3 + way - self._courses(canvas, up) * way)
        # Its thickness shows as a pale top, and as a broken end.
        canvas.paint(shifted(face, way, 0) & ~face & (up > 0), self._stone, 3 - way)
        self._cope(canvas, shifted(face, 0, -1) & ~face)
        # Where the plaster has fallen, brick shows.
        bare = face & ((column + 2 * up + x) % 11 < 3) & (up < top - 1) & (up < 4) & (top > 3)
        canvas.paint(bare, self._style.bricks, 2 + (way > 0))
        for at, gap in enumerate(gaps):
            if gap != ".":
                low, high = (2, 5) if gap == "w" else (0, int(gap))
                canvas.paint((column == at) & (up >= low) & (up < high), self._stone, 0)
        self._stand(canvas)

    def ring(self, x: int, y: int, far: str, near: str) -> None:
        """The stump of a round tower, with a digit for each column's height on either side."""
        radius = len(far) / 2
        for heights, side in ((far, -1), (near, 1)):
            canvas = Canvas(SIDE, SIDE)
            across = (canvas.x - x + 0.5) / radius
            bulge = np.round(0.55 * radius * np.sqrt(np.maximum(1 - across**2, 0)))
            up = y + side * bulge - canvas.y
            index = np.clip(canvas.x - x + int(radius), 0, len(far) - 1)
            top = np.array([int(digit) for digit in heights])[index]
            face = (abs(across) < 1) & (up >= 0) & (up <= top) & (top > 0)
            light = 3 + 0.4 * side - 1.5 * side * across - self._courses(canvas, up)
            canvas.paint(face, self._stone, np.clip(light, 1, 4))
            self._cope(canvas, face & ((up == top) | ~shifted(face, 0, 1)))
            self._stand(canvas)

    def pillar(self, x: int, y: int, height: int, width: int = 3, flue: bool = False) -> None:
        canvas = Canvas(SIDE, SIDE)
        up, shade = y - canvas.y, canvas.x - x >= 0.6 * width
        shaft = canvas.box(x, y - height, width, height + 1)
        steps = 4 - 2 * shade - self._courses(canvas, up)
        canvas.paint(shaft, self._style.bricks if flue else self._stone, steps)
        self._cope(canvas, shaft & (up >= height - 1 + shade * (not flue)))
        if flue:
            canvas.paint(canvas.box(x + 1, y - height, width - 2, 1), self._stone, 0)
            canvas.paint(canvas.box(x + 1, y - 2, width - 2, 3), self._stone, 0)
        self._stand(canvas)

    def beam(self, *points: tuple[int, int]) -> None:
        pen, wood = ImageDraw.Draw(self.picture), self._style.wood
        pen.line([(x, y + 1) for x, y in points], self._stone[0])
        pen.line([(x + 1, y) for x, y in points], wood[0])
        pen.line(points, wood[2])

    def heap(self, kind: str, x: int, y: int) -> None:
        style = self._style
        shades = [*self._stone[:5], style.cap[3]] if style.climate == "winter" else self._stone
        others = dict(zip("rstpq", [*style.bricks[2:5], style.wood[0], style.wood[2]], strict=True))
        thing = stamp(_HEAPS[kind], shades, **others)
        lay(self.picture, thing, x, y + 1 - thing.height)

    def weeds(self, x: int, y: int) -> None:
        style = self._style
        if style.climate in ("winter", "desert"):  # nothing grows, but a drift gathers
            lay(self.picture, stamp("..76.. .77653 665432", style.ground), x - 1, y - 2)
        else:
            lay(self.picture, stamp(".54. 4432 3221", style.leaves[0]), x, y - 2)
