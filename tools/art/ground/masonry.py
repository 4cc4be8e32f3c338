"""Buildings modelled as solids and seen from a corner, so that one wall is lit and one in shade.

`a` runs to the south-east, `b` to the south-west and `z` upwards, in pixels from the plot's middle.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from retro.tanks.screens.field.ground import SIDE
from tools.art.ground.canvas import Array, Canvas, shifted

Shape = Callable[[Array, Array, Array], Array]
"""How far outside a solid each point is."""
_SUN = np.array([-0.4, 0.72, 0.57])
_MIDDLE = 17
"""The row of the plot's middle."""


class Part(NamedTuple):
    """Walls round a middle at `a`, `b`, under a roof that rises so far above them."""

    roof: Literal["along", "athwart", "hip", "cone", "dome", "flat", "battlement", "open"]
    a: float
    b: float
    length: float
    """From its middle to its edge, along `a`."""
    width: float
    walls: float
    rise: float = 0
    trim: Literal["door", "windows", "blank", "barn", "hay"] = "windows"

    @property
    def round(self) -> bool:
        return self.roof in ("cone", "dome")

    def plan(self, a: Array, b: Array) -> Array:
        """How far outside the walls."""
        if self.round:
            return np.asarray(np.hypot(a - self.a, b - self.b) - self.length)
        return np.asarray(np.maximum(abs(a - self.a) - self.length, abs(b - self.b) - self.width))

    def top(self, a: Array, b: Array) -> Array:
        inward = -self.plan(a, b)
        if self.roof == "along":
            share = 1 - abs(b - self.b) / self.width
        elif self.roof == "athwart":
            share = 1 - abs(a - self.a) / self.length
        elif self.roof == "dome":
            share = np.sqrt(np.maximum(1 - (1 - inward / self.length) ** 2, 0))
        else:
            share = inward / min(self.length, self.width)
        return np.asarray(self.walls + self.rise * share)

    def body(self, a: Array, b: Array, z: Array) -> Array:
        plan, above = self.plan(a, b), z - self.top(a, b) + 0.5 * bool(self.rise)
        if self.rise:
            return np.asarray(np.maximum(plan, above))
        if self.roof == "battlement":
            above += 1.6 * (np.floor((a - b - self.a + self.b + 1) / 2) % 2)
        depth = {"open": 9, "battlement": 2.2}.get(self.roof, 0.5)
        hollow = np.minimum(-plan - 1.05, z - self.walls + depth)
        return np.asarray(np.max([plan, above, hollow], axis=0))

    def cover(self, a: Array, b: Array, z: Array) -> Array:
        """The roof, which overhangs, or the floor of a terrace."""
        plan = self.plan(a, b)
        if not self.rise:
            level = self.walls - {"open": 9, "battlement": 2.1}.get(self.roof, 0.4)
            return np.asarray(np.maximum(plan + 1, z - level))
        above, eaves = z - self.top(a, b), 0.1 if self.roof == "dome" else 0.55
        return np.asarray(np.max([plan - eaves, above, -above - 1.1], axis=0))


class View:
    """For each pixel: which solid shows, at what point, and how much sun it has, from -1 to 1."""

    def __init__(self, shapes: Sequence[Shape]) -> None:
        self.canvas = canvas = Canvas(SIDE, SIDE)

        def outside(point: Array) -> Array:
            return np.array([shape(*point) for shape in shapes]).round(6)

        def sight(z: Array) -> Array:
            east, south = (canvas.x - 11.5) / 2, canvas.y + 0.5 - _MIDDLE + z
            return np.array([south + east, south - east, z])

        levels = np.arange(22.03, 0, -0.1)
        within = outside(sight(levels[:, None, None] + 0 * canvas.x)).min(0) < 0
        self.seen = within.any(0)
        point = sight(np.where(self.seen, levels[within.argmax(0)], 0))
        self.a, self.b, self.z = point
        self.solid = np.where(self.seen, outside(point).argmin(0), -1)
        nudges = 0.15 * np.eye(3)[:, :, None, None]
        slopes = np.array([outside(point + nudge) - outside(point - nudge) for nudge in nudges])
        normal = slopes[:, self.solid, canvas.y, canvas.x]
        self.normal = normal / np.maximum(np.linalg.norm(normal, axis=0), 1e-6)
        self.sun = np.tensordot(_SUN, self.normal, 1).round(6)
        rays = _SUN[:, None, None, None] * np.arange(1.6, 16, 0.4)[:, None, None]
        self.shaded = (outside(point[:, None] + rays).min(0) < -0.1).any(0)

    @property
    def behind(self) -> Array:
        """Pixels next to something that stands well in front of them."""
        near = np.where(self.seen, self.a + self.b + self.z + 50, 0)
        beside = np.max([shifted(near, *way) for way in ((1, 0), (-1, 0), (0, -1))], axis=0)
        return np.asarray(self.seen & (beside - near > 5.5))
