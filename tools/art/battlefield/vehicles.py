"""Tanks modelled as solids, turned whole to each heading and seen from a little to the south.

A part's paints run from dark to light. Paints 0 to 5 are the side's colour, and `z` is the shadow.
"""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from retro.machine.palette import RGB
from tools.art.battlefield.brush import TILE, Paints, paints
from tools.art.ground.canvas import Array, Canvas, shifted
from tools.art.kit import grid, strip
from tools.art.shapes import HEADINGS, layered, moved, outlined, silhouette

BLUE = paints("0=040828 1=142478 2=1834a8 3=204cd4 4=3068f0 5=a8d4ff")
PINK = paints("0=982468 1=d04088 2=f068ac 3=fc90c8 4=ffc4e0 5=fff4fc")
_BADGES = {"B": "..w.. ..w.. wwwww .www. .w.w.", "P": "hh.hh hhhhh .hhh. ..h.."}
_SQUASH, _RISE = 0.8, 0.72
"""How far down the picture a step to the south goes, and how far up it a step upwards."""
_SUN = (-0.55, -0.25, 0.8)
# By heading: where the hull's middle stands, which is back from the muzzle.
_STANDS = ((12, 16), (10, 16), (10, 15), (10, 12), (12, 12), (14, 12), (14, 15), (14, 16))
_ON_THE_SLANT = 0.94, 0.72
"""A tank's size and height on a diagonal, where it must leave the corner to its gun."""
_BEHIND_MUZZLE = {0: (0, 4, 24, 24), 2: (0, 0, 20, 24), 4: (0, 0, 24, 20), 6: (4, 0, 24, 24)}


class Livery(NamedTuple):
    """The paints of a set's running gear."""

    colours: Paints
    tracks: str
    floats: str
    gun: str
    rim: str = ""
    """A paint round the outline: a pale halo for a dark tank, or more black for a light one."""
    closed: bool = False
    """Whether the rim takes the outline's place wherever it has no room outside it."""
    launch: bool = False
    """Whether a water tank has a long bow, to be unlike a forest tank in outline."""


class Solid(NamedTuple):
    """A part of a tank: a box whose corners are rounded in plan and whose sides slope."""

    ahead: float
    aside: float
    length: float
    width: float
    """Like `length`, from its middle to its edge."""
    foot: float
    top: float
    corner: float
    bevel: float
    paints: str
    prow: float = 0
    """How sharply it narrows to the front."""

    def outside(self, ahead: Array, aside: Array, up: Array) -> Array:
        along = abs(ahead - self.ahead) - self.length + self.corner
        across = abs(abs(aside) - self.aside) - self.width + self.corner
        across += self.prow * np.maximum(ahead, 0) ** 2
        plan = np.hypot(np.maximum(along, 0), np.maximum(across, 0))
        plan += np.minimum(np.maximum(along, across), 0) - self.corner
        above = up - self.top
        slope = (plan + above + self.bevel) / math.sqrt(2)
        return np.asarray(np.max([plan, above, self.foot - up, slope], axis=0))


def _solids(livery: Livery, side: str, kind: str, heading: int) -> list[Solid]:
    """Running gear, hull and turret. Blue's turret has corners, and pink's is round."""
    # Height shortens a gun that points away, so there the turret sits further back.
    back = (-2.4, -1.4, -1, -0.4, 0.6, -0.4, -1, -1.4)[heading]
    corner = 1.6 if side == "B" else 4.8
    size = 5.2 if heading % 2 else 4.8  # the badge is no smaller on the slant
    turret = Solid(
        back, 0, size, size, 5, 9.2, min(corner, size), 1.1, "12445" if side == "B" else "12455"
    )
    if kind == "W" and not livery.launch:
        return [
            Solid(0, 7, 9.2, 3.1, 0, 4.2, 3, 1.7, livery.floats, prow=0.012),
            Solid(0.4, 0, 8.6, 6, 1.5, 5.2, 1.5, 0.9, "12335", prow=0.045),
            turret._replace(top=8.8),
        ]
    if kind == "W":
        return [
            Solid(-1.8, 6.8, 7.2, 2.9, 0, 4, 2.8, 1.5, livery.floats, prow=0.07),
            Solid(0.2, 0, 8.7, 6, 1, 5.2, 1.5, 0.9, "12335", prow=0.06),
            turret._replace(top=8.8),
        ]
    return [
        Solid(0, 7.2, 8.6, 2.6, 0, 4.8, 1.5, 0.5, livery.tracks),
        Solid(0, 0, 7.8, 5.8 if heading % 2 else 6.6, 2, 5.9, 1, 1.1, "12335"),
        turret,
    ]


def _scale(heading: int) -> tuple[float, float]:
    return _ON_THE_SLANT if heading % 2 else (1, 1)


def _body(solids: list[Solid], colours: Paints, heading: int, tracked: bool) -> Image.Image:
    canvas, (middle, base) = Canvas(TILE, TILE), _STANDS[heading]
    sine, cosine = math.sin(heading * math.pi / 4), math.cos(heading * math.pi / 4)
    size, height = _scale(heading)

    def turned(east: Array, south: Array) -> tuple[Array, Array]:
        return (east * sine - south * cosine) / size, (east * cosine + south * sine) / size

    def outside(east: Array, south: Array, up: Array) -> Array:
        point = *turned(east, south), up
        return np.array([solid.outside(*point) for solid in solids]).round(6)

    # Each pixel shows the highest point along its line of sight that is inside a part.
    levels = np.arange(12, 0, -0.1)[:, None, None] + np.zeros((TILE, TILE))
    east = canvas.x + 0.5 - middle
    rise = _RISE * height
    within = outside(east, (canvas.y + 0.5 - base + rise * levels) / _SQUASH, levels).min(0) < 0
    seen = within.any(0) & canvas.box(1, 1, TILE - 2, TILE - 2)  # leaving room for an outline
    up = 12 - 0.1 * within.argmax(0)
    south = (canvas.y + 0.5 - base + rise * up) / _SQUASH
    part = outside(east, south, up).argmin(0)
    point = np.array([east, south, up])
    toward = 0.3 * np.array(_SUN)[:, None, None]
    light = size * (outside(*(point + toward)) - outside(*(point - toward))) / 0.6
    ahead, aside = turned(east, south)
    for number, solid in enumerate(solids):
        step = np.digitize(light[number], (-0.25, 0.3, 0.9, 1.5))
        step = np.where(light[number] > 0.88, 4 if number else 3, step)
        if tracked and not number:  # a track has links on top, and wheels in its side
            links = np.floor(size * ahead / 1.414 if heading % 2 else ahead) % 2 == 0
            hub = np.hypot((ahead + 10) % 4 - 2, 0.75 * (up - 2.1))
            flank = (abs(aside) > solid.aside + solid.width - 0.4) & (up < solid.top - 0.7)
            step = np.where(
                flank, 4 - np.digitize(hub, (0.75, 1.3, 1.6, 1.6)), 1 + links + (links & (step > 1))
            )
        elif not number:  # a float is bright, is strapped on, and curves under
            straps = abs(abs(ahead - solid.ahead) - 0.39 * solid.length) < 0.65
            step = np.where(straps | (up < 0.9), 1, np.maximum(step, 1) + 1)
        mine, higher = seen & (part == number), seen & (part > number)
        ramp = [colours[paint] for paint in solid.paints]
        canvas.paint(mine, ramp, step)
        canvas.paint(mine & (shifted(higher, 0, -1) | shifted(higher, -1, 0)), ramp, 0)
        canvas.paint(mine & (shifted(higher, 0, 1) | shifted(higher, 1, 0)), [colours["0"]])
    return canvas.picture()


def _gun(colours: Paints, livery: Livery, heading: int, x: int, y: int) -> Image.Image:
    """From the turret's rim, at x, y, to the edge of the square."""
    canvas = Canvas(TILE, TILE)
    sine, cosine = math.sin(heading * math.pi / 4), math.cos(heading * math.pi / 4)
    east, south = canvas.x + 0.5 - x, canvas.y + 0.5 - y
    ahead, aside = east * sine - south * cosine, east * cosine + south * sine
    inside = canvas.box(1, 1, TILE - 2, TILE - 2)
    tip = ahead[inside & (abs(aside) < 0.6)].max() - 0.7 * (heading % 2)
    muzzle = ahead > tip - 1.6 - 0.6 * (heading % 2)
    barrel = inside & (ahead > 3.6) & (ahead < tip + 0.1) & (abs(aside) < 1 + 0.6 * muzzle)
    lit = aside * (1.01 * cosine + sine) < 0.1
    canvas.paint(barrel, [colours[paint] for paint in livery.gun], lit)
    if heading % 2:  # so long a gun has a sleeve of its side's colour
        canvas.paint(barrel & (ahead < 6), [colours["3"], colours["4"]], lit)
    return outlined(canvas.picture(), colours["k"])


def _rim(body: Image.Image, colours: Paints, livery: Livery, heading: int) -> Image.Image:
    """It keeps out of the strip where the muzzle stands clear."""
    rim = Image.new("RGBA", body.size)
    if livery.rim:
        room = _BEHIND_MUZZLE.get(heading, (0, 0, TILE, TILE))
        rim.paste(outlined(body, colours[livery.rim]).crop(room), room[:2])
    return rim


def _edge(picture: Image.Image, colour: RGB) -> Image.Image:
    """Its outermost pixels, in one colour."""
    canvas, solid = Canvas(TILE, TILE), np.asarray(picture)[..., 3] > 0
    inner = np.all([shifted(solid, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))], axis=0)
    canvas.paint(solid & ~inner, [colour])
    return canvas.picture()


def _tank(livery: Livery, side: str, kind: str, heading: int) -> Image.Image:
    colours = (BLUE if side == "B" else PINK) | livery.colours
    colours.setdefault("h", colours["0"])  # the heart
    solids, (middle, base) = _solids(livery, side, kind, heading), _STANDS[heading]
    plates = _body(solids, colours, heading, kind == "F")
    body = outlined(plates, colours["k"])
    rim = _rim(body, colours, livery, heading)
    if livery.closed:
        body = layered(body, _edge(layered(rim, body), colours[livery.rim]))
    if (
        side == "B" and kind == "F" and not livery.rim
    ):  # a glint at the top left keeps a dark hull clear of woods
        glint = silhouette(plates, colours["5"])
        body = layered(body, moved(glint, -1, 0), moved(glint, 0, -1), plates)
    angle, turret = heading * math.pi / 4, solids[-1]
    size, height = _scale(heading)
    ahead, up = size * turret.ahead, height * turret.top
    x = round(middle + ahead * math.sin(angle))
    y = round(base - ahead * math.cos(angle) * _SQUASH - _RISE * up + 0.2)
    # The badge stands back from the gun, and the shadow keeps out from under it.
    left, top = x - 3 + (heading > 4), y - 2 - (side == "B" and heading in (3, 4, 5))
    top += heading in (1, 7)
    badge = moved(grid(_BADGES[side], colours).crop((0, 0, TILE, TILE)), left, top)
    shadow = moved(silhouette(body, colours["z"]), int(heading != 2), 2 * (heading != 4))
    if heading % 2:  # on the square's own diagonal, as its shot will be
        y = x if heading in (3, 7) else TILE - x
    gun = _gun(colours, livery, heading, x, y + (heading in (2, 6)))
    return layered(shadow, rim, body, gun, badge)


def tanks(blue: Livery, pink: Livery | None = None) -> dict[str, Image.Image]:
    """A strip for each side (B, P) and kind (W, F)."""
    return {
        f"{side}{kind}TANK": strip([_tank(livery, side, kind, way) for way in HEADINGS])
        for side, livery in (("B", blue), ("P", pink or blue))
        for kind in "WF"
    }
