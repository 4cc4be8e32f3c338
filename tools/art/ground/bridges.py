"""A deck of planks on piers of stone, its ends, and planks that join it to one alongside.

Whatever stands up keeps to the bridge's own square, or a shot that passes would seem to hit it.
"""

from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.field.ground import SIDE
from tools.art.ground.canvas import Array, Canvas, lay, noise, stamp, table
from tools.art.ground.floors import brushwork
from tools.art.ground.styles import Style

_POST = ".00. 0540 0430 0320 0210 .00."
# Cutwaters, to the west and the east: a top (t and u), a face to the south, and foam (f).
_PIERS = (
    "...00 .00tt 0tttt 0uutt 044uu 04344 03443 f0333 .f000 ..fff",
    "00... uu00. uttt0 uuuu0 22220 21220 22110 1110f 000f. fff..",
)
_RAMP = 2
"""How far the planks run on over the land."""


class _Bridge:
    """One square of bridge amid its neighbours, measured along and across its roadway."""

    def __init__(self, style: Style, upright: bool) -> None:
        self.style, self.upright, self.stone = style, upright, style.arches
        self.canvas = canvas = Canvas(3 * SIDE, 3 * SIDE)
        x, y = canvas.x - SIDE, canvas.y - SIDE
        self.along, self.across = (y, x) if upright else (x, y)
        self.far, self.near = (4, 18) if upright else (1, 14)
        self.own = (self.along >= 0) & (self.along < SIDE)

    def _planks(self, where: Array, shade: Array | int = 0) -> None:
        """Laid across the way, in a pattern that repeats every square."""
        plank = self.along // 3 % 8
        tones = np.array([3, 4, 3, 3, 4, 3, 4, 3])[plank]
        grain = (self.across + 5 * plank) % 11 < 2
        steps = np.where(self.along % 3 == 2, 1, tones - (grain & (self.along % 3 == 1)))
        self.canvas.paint(where, self.style.wood, np.maximum(steps - shade, 0))

    def _parapet(self, where: Array, line: Array | int, face: int) -> None:
        """Coping stones, and so many rows of the wall under them."""
        row, joint = self.across - line, self.along % 6 == 5
        steps = np.select([row < 0, row == 0, row == 1, row == 2], [1, 5, 4 - joint, 1], 2 - joint)
        self.canvas.paint(where & (row >= -1) & (row < 2 + face), self.stone, steps)
        if self.style.climate == "winter":
            lying = (row == 0) & ~joint | (row == 1) & (self.along % 12 < 4)
            self.canvas.paint(where & lying, self.style.cap, 3)

    def span(self) -> Image.Image:
        """Seen from the south, only a bridge that runs across shows its arches."""
        if self.upright:
            self._piers()
        else:
            self._arch()
        deck = self.own & (self.across > self.far) & (self.across < self.near)
        # Beyond its ends: this shows only where it stops in open water.
        beyond = np.isin(self.along, (-1, SIDE))
        breadth = (self.across >= self.far - 1) & (self.across <= self.near + 2)
        self.canvas.paint(beyond & breadth, self.stone, 0)
        self._planks(deck, self.across < self.far + 5 - self.upright)
        self._parapet(self.own, self.far, 2 - self.upright)
        self._parapet(self.own, self.near, 1)
        if self.upright:
            edges = np.isin(self.across, (self.far - 1, self.near + 2))
            self.canvas.paint(self.own & edges, self.stone, 0)
        return self.canvas.picture()

    def _post(self) -> Image.Image:
        post = stamp(_POST, self.stone)
        if self.style.climate == "winter":
            lay(post, stamp("33 21", self.style.cap), 1, 1)
        return post

    def _piers(self) -> None:
        canvas, style = self.canvas, self.style
        # Its shadow on the water shows the arch that cannot be seen from here.
        reach = 3 + 4 * np.sin(np.pi * (self.along - 1) / SIDE) ** 2
        shadow = self.own & (self.across > self.near) & (self.across < self.near + 2 + reach)
        canvas.paint(shadow, style.deep, 0)
        tops = (style.cap[3], style.cap[1]) if style.climate == "winter" else self.stone[:3:-1]
        picture = canvas.picture()
        for rows, x in zip(_PIERS, (SIDE - 1, 2 * SIDE - 4), strict=True):
            pier = stamp(rows, self.stone, t=tops[0], u=tops[1], f=style.shallows[2])
            lay(picture, pier, x, SIDE + 8)
        canvas.pixels[:] = np.asarray(picture)

    def _arch(self) -> None:
        canvas, along, across, style = self.canvas, self.along, self.across, self.style
        foot, middle = SIDE, abs(along - 11.5)
        # Its shadow on the water, with the sun showing through the arch.
        out = across - foot
        shadow = (out < 5) & (np.hypot(middle / 6, (out - 6) / 4) > 1)
        canvas.paint(self.own & (out >= -1) & shadow & (middle < 10), style.deep, 0)
        face = self.own & (across > self.near) & (across < foot)
        course = (across - self.near) // 2
        blocks = 3 - ((along + 2 * course) % 4 == 0) * (across % 2)
        canvas.paint(face, self.stone, blocks)
        arch = np.hypot(middle / 7, (across - foot) / (foot - self.near - 3.6))
        canvas.paint(face & (arch < 1.3), self.stone, 5 - along // 2 % 2)
        canvas.paint(face & (arch < 1), self.stone, 0)
        canvas.paint(face & (arch < 0.72) & (along > 8), style.deep, across - foot + 3)
        # A pier at each end of the square lets a long bridge be counted.
        pier = self.own & (middle > 9) & (across > self.near + 3)
        tip = foot + middle - 10
        canvas.paint(pier & (across < tip + 1), style.shallows, 2)
        canvas.paint(pier & (across < tip), self.stone, np.where(along > 12, 4, 1))
        if style.climate == "winter":  # icicles
            drip = across - self.near < np.array([0, 5, 4, 0, 6, 0, 4, 0])[along % 8]
            canvas.paint(face & drip, style.cap, 2)

    def end(self, first: bool) -> Image.Image:
        """A lane that comes up to the planks, between two posts."""
        canvas, style, dice = self.canvas, self.style, Random(first)
        inland = -1 - self.along if first else self.along - SIDE
        rough = brushwork(style, dice, 3 * SIDE) + 1.5 * noise(dice, 3 * SIDE, 12)
        aside = abs(self.across - (self.far + self.near + 2) / 2 - 1.5 * np.sin(inland / 5 - 1))
        lane = (inland >= 0) & (aside + rough < np.interp(inland, (2, 10, 22), (8, 6, 3)))
        rut = abs(aside - 3) < 1.1
        lane &= inland + 2 * rough < 17 + 3 * rut
        if style.climate == "winter":  # packed snow, and ruts that run on through it
            canvas.paint(lane, style.ground, 2 + (inland + 3 * rough > 15))
            canvas.paint(lane & rut, style.earth, 2 + (inland > 14))
        else:
            canvas.paint(lane, style.earth, 3 - rut + (rough > 0.9))
        ramp = (self.across > self.far) & (self.across < self.near + 2)
        self._planks(ramp & (inland >= 0) & (inland < _RAMP))
        picture, post = canvas.picture(), self._post()
        length = post.height if self.upright else post.width
        along = SIDE - _RAMP if first else 2 * SIDE + _RAMP - length
        for across in (SIDE + self.far - 1, SIDE + self.near - 1):
            lay(picture, post, *((across, along) if self.upright else (along, across)))
        return picture

    def join(self, first: bool) -> Image.Image:
        """Planks in place of one parapet, and of its posts."""
        side = self.across < 9 if first else self.across > self.near - 6
        side &= abs(self.across - 11.5) < 12
        out = abs(self.along - 11.5) - 11.5
        self._planks(side & (out <= _RAMP))
        gutter = (out < 0) & (self.across == SIDE - 1)  # which keeps the squares apart
        self.canvas.paint(gutter & (not first), self.style.wood, 1)
        return self.canvas.picture()


def sheet(style: Style) -> Image.Image:
    rows = []
    for upright in (False, True):
        vertical, horizontal = (_Bridge.end, _Bridge.join)[:: 1 if upright else -1]
        sides = (vertical, True), (horizontal, False), (vertical, False), (horizontal, True)
        pieces = [draw(_Bridge(style, upright), first) for draw, first in sides]
        rows.append([_Bridge(style, upright).span(), *pieces])
    return table(rows)
