"""An arch of stone that runs either way, its ends, and paving that joins it to one alongside."""

from random import Random

import numpy as np
from PIL import Image

from retro.tanks.screens.ground import SIDE
from tools.art.ground.canvas import Array, Canvas, lay, noise, shifted, stamp, table
from tools.art.ground.floors import brushwork
from tools.art.ground.styles import Style

_POST = "..10.. .1540. 155430 154320 011100 .4320. .4320. .3210. .0000."
# Cutwaters, to the west and the east: a top (t and u), a face to the south, and foam (f).
_PIERS = (
    """
    .....00 ...00tt .00tttt 0tttttt 0uutttt 044uutt 04344uu 0443434 0334443 0433343
    f334433 ff02222 .ff0011 ...ff00 .....ff
    """,
    """
    00..... uu00... uttt00. uttttt0 utttuu0 uuuu220 2222120 1212220 2221120 1222210
    222111f 11110ff 1100ff. 00ff... ff.....
    """,
)
_WING = 7
"""How far a parapet runs on over the land."""


class _Bridge:
    """One square of bridge amid its neighbours, measured along and across its roadway."""

    def __init__(self, style: Style, upright: bool) -> None:
        self.style, self.upright, self.stone = style, upright, style.arches
        self.canvas = canvas = Canvas(3 * SIDE, 3 * SIDE)
        x, y = canvas.x - SIDE, canvas.y - SIDE
        self.along, self.across = (y, x) if upright else (x, y)
        self.far, self.near = (2, 19) if upright else (1, 14)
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

    def _drifts(self, where: Array) -> None:
        """Snow lies along each parapet, and in its shadow on the far side."""
        if self.style.climate == "winter":
            depth = 1.3 * np.sin(self.along * np.pi / 6) + 0.8 * np.sin(self.along * np.pi / 4)
            far = self.across < self.far + 5.5 - self.upright + 0.7 * depth
            self.canvas.paint(where & far, self.style.ground, 0)
            self.canvas.paint(where & (self.across > self.near - 3 + depth), self.style.ground, 3)

    def _slope(self) -> Array:
        """The ramp at the first end faces the sun, and the other does not."""
        return np.asarray((self.along >= SIDE) * 1 - (self.along < 0))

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
        self._heads()
        deck = self.own & (self.across > self.far) & (self.across < self.near)
        self._pave(deck, 2 * (self.across < self.far + 5 - self.upright))
        self._drifts(deck)
        self._parapet(self.own, self.far, 2 - self.upright)
        self._parapet(self.own, self.near, 1 + self.upright)
        if not self.upright:
            return self.canvas.picture()
        self.canvas.paint(self.own & np.isin(self.across, (1, SIDE - 2)), self.stone, 0)
        picture = self.canvas.picture()
        for across in (0, self.near - 1):  # a post over each pier
            lay(picture, self._post(), SIDE + across, SIDE + 4)
        return picture

    def _heads(self) -> None:
        """A round bastion beyond each end, which shows where a jetty stops in open water."""
        canvas, out = self.canvas, abs(self.along - 11.5) - 11.5
        middle, half = (self.far + self.near + 1) / 2, (self.near - self.far + 4) / 2
        reach = np.hypot(np.maximum(out, 0) / 7, (self.across - middle) / half)
        top = (out > 0) & (reach < 1)
        drop = 4 if self.upright else 8
        wall = np.any([shifted(top, 0, down) for down in range(drop + 1)], axis=0) & (out > 0)
        canvas.paint(shifted(wall, 3, 2) & (out > 0), self.style.deep, 0)
        canvas.paint(shifted(wall, 0, 2) & (out > 0), self.style.shallows, 2)
        edge = np.any([shifted(wall, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))], axis=0)
        canvas.paint(edge & (out > 0), self.stone, 0)
        joints = ((canvas.x + canvas.y // 2 * 2) % 4 == 0) & (canvas.y % 2 == 0)
        canvas.paint(wall, self.stone, 3 - (canvas.x > 1.5 * SIDE) - joints)
        canvas.paint(top, self.style.cap[3:] if self.style.climate == "winter" else self.stone, 5)
        self._pave(top & (reach < 0.74))

    def _post(self) -> Image.Image:
        post = stamp(_POST, self.stone)
        if self.style.climate == "winter":
            lay(post, stamp(".32. 3332 3221", self.style.cap), 1, 1)
        return post

    def _piers(self) -> None:
        canvas, style = self.canvas, self.style
        reach = 6 + 5 * np.clip(1.5 - abs(self.along - 16) / 5, 0, 1) + self.along % 2
        shadow = self.own & (self.across > self.near) & (self.across < SIDE - 1 + reach)
        canvas.paint(shadow, style.deep, 0)
        tops = (style.cap[3], style.cap[1]) if style.climate == "winter" else self.stone[:3:-1]
        picture = canvas.picture()
        for rows, x in zip(_PIERS, (SIDE - 5, 2 * SIDE - 2), strict=True):
            pier = stamp(rows, self.stone, t=tops[0], u=tops[1], f=style.shallows[2])
            lay(picture, pier, x, SIDE + 4)
        canvas.pixels[:] = np.asarray(picture)

    def _arch(self) -> None:
        canvas, along, across, style = self.canvas, self.along, self.across, self.style
        foot, middle = SIDE + 2, abs(along - 11.5)
        # Its shadow on the water, with the sun showing through the arch.
        out = across - foot
        shadow = (out < 5) & (np.hypot(middle / 6, (out - 6) / 4) > 1)
        canvas.paint(self.own & (out >= -1) & shadow & (middle < 10), style.deep, 0)
        face = self.own & (across > self.near) & (across < foot)
        course = (across - self.near) // 2
        blocks = 3 - ((along + 2 * course) % 4 == 0) * (across % 2)
        canvas.paint(face, self.stone, blocks)
        arch = np.hypot(middle / 7, (across - foot) / (foot - self.near - 4.6))
        canvas.paint(face & (arch < 1.3), self.stone, 5 - along // 2 % 2)
        canvas.paint(face & (arch < 1), self.stone, 0)
        canvas.paint(face & (arch < 0.72) & (along > 8), style.deep, across - foot + 3)
        # A pier at each end of the square lets a long bridge be counted.
        pier = self.own & (middle > 9) & (across > self.near + 3)
        tip = foot + middle - 10
        canvas.paint(pier & (across < tip + 1), style.shallows, 2)
        canvas.paint(pier & (across < tip), self.stone, np.where(along > 12, 4, 1))
        canvas.paint(self.own & (across < self.far) & (-across < middle - 9), self.stone, 2)
        if style.climate == "winter":  # icicles
            drip = across - self.near < np.array([0, 5, 4, 0, 6, 0, 4, 0])[along % 8]
            canvas.paint(face & drip, style.cap, 2)

    def end(self, first: bool) -> Image.Image:
        """A lane that comes up between splayed walls, each with a post."""
        canvas, style, dice = self.canvas, self.style, Random(first)
        inland = -1 - self.along if first else self.along - SIDE
        rough = brushwork(style, dice, 3 * SIDE) + 1.5 * noise(dice, 3 * SIDE, 12)
        aside = abs(self.across - (self.far + self.near + 2) / 2 - 1.5 * np.sin(inland / 5 - 1))
        lane = (inland >= 0) & (aside + rough < np.interp(inland, (4, 13, 22), (11, 9, 4)))
        rut = abs(aside - 3) < 1.1
        lane &= inland + 2 * rough < 17 + 3 * rut
        if style.climate == "winter":  # packed snow, and ruts that run on through it
            canvas.paint(lane, style.ground, 2 + (inland + 3 * rough > 15))
            canvas.paint(lane & rut, style.earth, 2 + (inland > 14))
        else:
            canvas.paint(lane, style.earth, 3 - rut + (rough > 0.9))
        splay = np.clip(inland // 2, 0, 3)
        far, near = self.far - splay // 3, self.near + (splay // 3 if self.upright else splay)
        if self.upright:  # the shadow of its east wall falls on the bank
            east = (self.across > near) & (self.across < SIDE)
            canvas.paint(east & (inland >= 0) & (inland < _WING + 2), style.shadow)
        ramp = (inland >= 0) & (self.across > far) & (self.across < near)
        self._pave(ramp & (inland < _WING + 2 * rough), self._slope() + 2 * (self.across < far + 4))
        self._drifts(ramp & (inland < _WING))
        walled = (inland >= 0) & (inland < _WING)
        abutment = (inland >= -3) & (inland < _WING) & (self.across > near + 2)
        abutment &= (self.across < SIDE - np.maximum(inland - 2, 0)) & (not self.upright)
        blocks = 3 - ((self.along + self.across // 2 * 2) % 4 == 0)
        canvas.paint(abutment, self.stone, blocks)
        canvas.paint(abutment & ~np.roll(abutment, -1, 0), self.stone, 0)
        self._parapet(walled, far, 2 - self.upright)
        self._parapet(walled, near, 1)
        picture, post = canvas.picture(), self._post()
        along = SIDE - _WING - 3 - 3 * self.upright if first else 2 * SIDE + _WING - 4
        for across in (SIDE, SIDE + self.near - self.upright):
            lay(picture, post, *((across, along) if self.upright else (along, across)))
        return picture

    def join(self, first: bool) -> Image.Image:
        """Paving in place of one parapet, and of its posts."""
        side = self.across < 9 if first else self.across > self.near - 6
        side &= abs(self.across - 11.5) < 12
        out = abs(self.along - 11.5) - 11.5
        lane = self.style.ground[2] if self.style.climate == "winter" else self.style.earth[3]
        self.canvas.paint(side & (out < _WING + 7 + 1.5 * np.sin(self.across)), [lane])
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
