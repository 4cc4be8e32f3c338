"""An arch of stone that runs either way, its ends, and paving that joins it to one alongside."""

from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.ground import SIDE
from tools.art.ground.canvas import Array, Canvas, lay, noise, stamp, table
from tools.art.ground.floors import brushwork
from tools.art.ground.styles import Style

_POST = "..10.. .1540. 155430 154320 011100 .4320. .4320. .3210. .0000."
_WING = 7
"""How far a parapet runs on over the land."""


class _Bridge:
    """One square of bridge amid its neighbours, measured along and across its roadway."""

    def __init__(self, style: Style, upright: bool) -> None:
        self.style, self.upright, self.stone = style, upright, style.arches
        self.canvas = canvas = Canvas(3 * SIDE, 3 * SIDE)
        x, y = canvas.x - SIDE, canvas.y - SIDE
        self.along, self.across = (y, x) if upright else (x, y)
        self.far, self.near = (2, 17) if upright else (1, 14)
        self.own = (self.along >= 0) & (self.along < SIDE)

    def _pave(self, where: Array, shade: Array | int = 0) -> None:
        """With setts, in a pattern that repeats every square."""
        x, y = self.canvas.x, self.canvas.y
        run = x + 2 * (y // 3 % 2)
        tones = noise(Random(7), SIDE, SIDE)[y // 3 % 8, run // 4 % 6]
        tones = tones + 0.7 - abs(self.along - 11.5) / 9 * self.own  # each arch has a crown
        joint = (y % 3 == 2) | (run % 4 == 3)
        worn = abs(abs(self.across - (self.far + self.near + 3) / 2) - 3) < 1.1
        steps = np.where(joint, 2 + worn * (tones > 0.3), 3 + (tones > 0.3) - (tones < -0.9))
        self.canvas.paint(where, self.style.paving, np.maximum(steps - shade, 0))

    def _slope(self) -> Array:
        """The ramp at the first end faces the sun, and the other does not."""
        return np.asarray((self.along >= SIDE) * 1 - (self.along < 0))

    def _parapet(self, where: Array, line: Array | int, face: int) -> None:
        """Coping stones, and so many rows of the wall under them."""
        row, joint = self.across - line, self.along % 6 == 5
        steps = np.select([row < 0, row == 0, row == 1, row == 2], [1, 5, 4 - joint, 1], 2 - joint)
        self.canvas.paint(where & (row >= -1) & (row < 2 + face), self.stone, steps)
        if self.style.climate == "winter":
            self.canvas.paint(where & (row >= 0) & (row < 2 - joint), self.style.cap, 3 - row)

    def span(self) -> Image.Image:
        canvas, along, across, style = self.canvas, self.along, self.across, self.style
        foot, middle = SIDE + 2 + 2 * self.upright, abs(along - 11.5)
        # Its shadow on the water, with the sun showing through the arch.
        out = across - foot
        shadow = (out < 5 + along % 2 * self.upright) & (np.hypot(middle / 6, (out - 6) / 4) > 1)
        canvas.paint(self.own & (out >= -1) & shadow & (middle < 10), style.deep, 0)
        face = self.own & (across > self.near) & (across < foot)
        course = (across - self.near) // 2
        blocks = 3 - self.upright - ((along + 2 * course) % 4 == 0) * (across % 2)
        canvas.paint(face, self.stone, blocks)
        arch = np.hypot(middle / 7, (across - foot) / (foot - self.near - 4.6))
        canvas.paint(face & (arch < 1.3), self.stone, 5 - self.upright - along // 2 % 2)
        canvas.paint(face & (arch < 1), self.stone, 0)
        canvas.paint(face & (arch < 0.72) & (along > 8), style.deep, across - foot + 3)
        # A pier at each end of the square lets a long bridge be counted.
        pier = self.own & (middle > 9) & (across > self.near + 3)
        tip = foot + middle - 10
        canvas.paint(pier & (across < tip + 1), style.shallows, 2)
        canvas.paint(pier & (across < tip), self.stone, np.where(along > 12, 4, 1))
        canvas.paint(self.own & (across < self.far) & (-across < middle - 9), self.stone, 2)
        deck = self.own & (across > self.far) & (across < self.near)
        self._pave(deck, 2 * (across < self.far + 5 - self.upright))
        self._parapet(self.own, self.far, 2 - self.upright)
        self._parapet(self.own, self.near, 1)
        return canvas.picture()

    def end(self, first: bool) -> Image.Image:
        """A lane that comes up between splayed walls, each with a post."""
        canvas, style, dice = self.canvas, self.style, Random(first)
        inland = -1 - self.along if first else self.along - SIDE
        rough = brushwork(style, dice, 3 * SIDE) + 1.5 * noise(dice, 3 * SIDE, 12)
        aside = abs(self.across - (self.far + self.near + 2) / 2 - 1.5 * np.sin(inland / 5 - 1))
        lane = (inland >= 0) & (aside + rough < np.interp(inland, (4, 13, 22), (11, 9, 4)))
        rut = abs(aside - 3) < 1.1
        lane &= inland + 2 * rough < 17 + 3 * rut
        canvas.paint(lane, style.earth, 3 - rut + (rough > 0.9))
        splay = np.clip(inland // 2, 0, 3)
        far, near = self.far - splay // 3, self.near + splay
        ramp = (inland >= 0) & (self.across > far) & (self.across < near)
        self._pave(ramp & (inland < _WING + 2 * rough), self._slope() + 2 * (self.across < far + 4))
        walled = (inland >= 0) & (inland < _WING)
        abutment = (inland >= -3) & (inland < _WING) & (self.across > near + 2)
        abutment &= self.across < SIDE - np.maximum(inland - 2, 0)
        blocks = 3 - self.upright - ((self.along + self.across // 2 * 2) % 4 == 0)
        canvas.paint(abutment, self.stone, blocks)
        canvas.paint(abutment & ~np.roll(abutment, -1, int(self.upright)), self.stone, 0)
        self._parapet(walled, far, 2 - self.upright)
        self._parapet(walled, near, 1)
        picture, post = canvas.picture(), stamp(_POST, self.stone)
        if style.climate == "winter":
            lay(post, stamp(".32. 3321", style.cap), 1, 1)
        along = SIDE - _WING - 3 - 3 * self.upright if first else 2 * SIDE + _WING - 4
        for across in (SIDE, SIDE + self.near + self.upright):
            lay(picture, post, *((across, along) if self.upright else (along, across)))
        return picture

    def join(self, first: bool) -> Image.Image:
        """Paving in place of one parapet, and of its posts."""
        side = self.across < 9 if first else self.across > self.near - 2
        side &= abs(self.across - 11.5) < 12
        out = abs(self.along - 11.5) - 11.5
        self.canvas.paint(side & (out < _WING + 7 + 1.5 * np.sin(self.across)), self.style.earth, 3)
        self._pave(side & (out < _WING + self.across // 3 % 3), self._slope())
        gutter = (out < 0) & (self.across == SIDE - 1)  # which keeps the squares apart
        self.canvas.paint(gutter & (not first), self.style.paving, 1)
        return self.canvas.picture()


def sheet(style: Style) -> Image.Image:
    rows = []
    for upright in (False, True):
        vertical, horizontal = (_Bridge.end, _Bridge.join)[:: 1 if upright else -1]
        sides = (vertical, True), (horizontal, False), (vertical, False), (horizontal, True)
        pieces = [draw(_Bridge(style, upright), first) for draw, first in sides]
        rows.append([_Bridge(style, upright).span(), *pieces])
    return table(rows)
