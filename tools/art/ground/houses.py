"""Twelve buildings for each set."""

import numpy as np
from PIL import Image

from tools.art.ground.canvas import Array, Ramp, lay, ramp, shifted, stamp, table
from tools.art.ground.masonry import Part, View
from tools.art.ground.styles import Style

_LAMP = ramp("f0a828 ffd040")
_TERRACOTTA = ramp("582430 7c3434 a04834 c46438 e08848 f4ac68")
_SAILS = """
    ..00.......00..
    .0440.....0140.
    04430....01440.
    .11440..014430.
    ..011400143400.
    ...00111440....
    .....01210.....
    ....04411100...
    .003410041100..
    .034410.044110.
    .04410...03440.
    .0410.....0440.
    ..00.......00..
"""


def _chimney(a: float, b: float, top: float) -> Part:
    return Part("flat", a, b, 1, 1, top, trim="blank")


_MILL = (Part("cone", 2, 0, 4.2, 4.2, 11, 6, "door"),)
_VILLAGE = (
    (Part("along", 0, 0, 6, 4, 7, 5.5, "door"), _chimney(3, 0, 15)),
    # a chapel
    (Part("along", 1.5, 0, 5, 3.5, 5.5, 5), Part("hip", -3, 3, 2.2, 2.2, 10, 7, "door")),
    (Part("athwart", 0, 0, 4, 6, 7, 5.5, "door"), _chimney(0, -3.5, 14)),
    # a farmhouse with a wing
    (
        Part("along", 0, -1.5, 6, 3, 7, 4.5),
        Part("athwart", -2, 2, 3, 3.5, 6, 4, "door"),
        _chimney(3.5, -1.5, 14),
    ),
    _MILL,
    # a barn and a rick
    (Part("athwart", -1, -0.5, 4.5, 5, 6, 6, "barn"), Part("dome", 7, -1, 2.4, 2.4, 1, 4, "hay")),
    # two cottages
    (Part("athwart", -1, -5, 3, 3.5, 7, 4), Part("along", 0.5, 3, 4.5, 3, 5.5, 4, "door")),
    # a watchtower
    (Part("battlement", 0, -3, 3.5, 3.5, 13), Part("athwart", 0.5, 3.5, 3, 3.5, 5, 4, "door")),
    (Part("hip", 0, 0, 5.5, 4.5, 9, 5, "door"), _chimney(-2.5, 1, 15)),
    # a walled yard
    (
        Part("along", 0, -2.5, 5.5, 3, 7.5, 4.5, "door"),
        Part("open", 0, 2, 5, 4.5, 2, trim="blank"),
        _chimney(-2, -2.5, 14),
    ),
    # a manor with a turret
    (Part("athwart", -1.5, 0, 3.5, 5, 7, 5, "door"), Part("cone", 4, -2, 2.7, 2.7, 10, 6)),
    # an inn with a lean-to
    (
        Part("along", -2, -0.5, 3.5, 4, 9, 5, "door"),
        Part("along", 4, 0, 3, 3, 5, 3.5),
        _chimney(-3, -0.5, 15),
    ),
)
_KASBAH = (
    (Part("flat", 0, 0, 5, 5, 7, trim="door"), Part("dome", 0, 0, 3.8, 3.8, 8, 5.5, "blank")),
    (Part("flat", 1.5, 0, 5, 4, 6, trim="door"), Part("dome", -3.5, 3, 2, 2, 13, 3.5)),
    (Part("flat", 0, -2.5, 5, 3, 11), Part("flat", 0, 3, 5, 2.5, 6, trim="door")),
    (Part("flat", -2.5, 0, 3, 5, 11, trim="door"), Part("flat", 3, 0, 2.5, 5, 6)),
    (Part("dome", 0, 0, 6, 6, 7, 7, "door"),),
    (Part("battlement", 0, 0, 5.5, 4.5, 10, trim="barn"),),
    (Part("dome", 1, -4, 3.8, 3.8, 8, 5), Part("flat", 0, 3, 4.5, 3, 6, trim="door")),
    (Part("battlement", 0, -3, 3.5, 3.5, 13), Part("flat", 0.5, 3, 4, 3.5, 6, trim="door")),
    (Part("flat", 0, 0, 5.5, 5, 7, trim="door"), Part("flat", -1.5, -1.5, 3, 3, 11.5)),
    (Part("flat", 0, -2.5, 5.5, 3, 10, trim="door"), Part("open", 0, 1.5, 5.5, 4, 3, trim="blank")),
    (Part("flat", -1.5, 0, 4, 5, 8, trim="door"), Part("dome", 4, -2, 3, 3, 10, 4.5)),
    (
        Part("flat", 0, 0, 6.5, 3.5, 7, trim="door"),
        Part("dome", -3, 0, 2.8, 2.8, 7.5, 4, "blank"),
        Part("dome", 3, 0, 2.8, 2.8, 7.5, 4, "blank"),
    ),
)


def _raised(part: Part) -> Part:
    """With more wall and less roof, since a roof under snow is the colour of the ground."""
    if not part.rise or part.trim == "hay":
        return part
    return part._replace(walls=part.walls + 2, rise=part.rise - 1.5)


def plans(style: Style) -> tuple[tuple[Part, ...], ...]:
    if style.climate == "winter":
        return tuple(tuple(map(_raised, parts)) for parts in _VILLAGE)
    return _KASBAH if style.climate == "desert" else _VILLAGE


def materials(style: Style, variant: int) -> tuple[Ramp, Ramp]:
    """The walls and the roof."""
    walls, roof = variant % 3 == 2, (0, 0, 1, 0, 1, 1, 2, 0, 2, 1, 0, 2)[variant]
    return style.walls[walls % len(style.walls)], style.roofs[roof % len(style.roofs)]


def _walls(style: Style, view: View, part: Part, where: Array, wall: Ramp) -> None:
    canvas, z = view.canvas, view.z
    lit = view.normal[1] > view.normal[0]
    steps = np.digitize(view.sun, (-0.6, 0, 0.2, 0.4, 0.7))
    steps = np.where(view.normal[2] > 0.8, 5, steps + (steps == 1) * (z < part.walls - 1.5))
    steps = np.where(view.shaded & (steps > 3), steps - 1, steps)
    if style.climate == "winter" and wall is style.walls[1]:
        steps -= np.floor(z) % 2 == 0  # logs
    elif style.climate != "desert":
        steps -= ((canvas.x // 2 + 2 * np.floor(z)) % 7 == 0) | (z < 1)  # odd stones
    canvas.paint(where, wall, steps)
    if part.trim in ("blank", "hay"):
        return
    where = where & (view.normal[2] < 0.5) & (part.plan(view.a, view.b) > -0.5)
    along = np.where(lit, view.a - part.a, view.b - part.b) + 0.01
    half = np.where(lit, part.length, part.width) * (0.6 if part.round else 1)
    column = np.floor(np.where(half > 3.2, along + 0.5, along + 2)) % 3 == 1
    column = np.where(half > 3.2, abs(abs(along) - 0.58 * half) < 0.5, column & (abs(along) < 1.5))
    down = (
        part.walls - z - 2 - 0.6 * (style.climate == "winter") - 1.5 * (part.roof == "battlement")
    )
    windows = where & column & (down > 0) & (down % 4 < 2) & (z > 1.4)
    if style.climate == "winter":
        canvas.paint(where & shifted(windows, 0, 1), wall, 1)
        canvas.paint(where & shifted(windows, 1, 0) & ~lit, _LAMP, 0)
    canvas.paint(windows & lit, _LAMP[1:] if style.climate == "winter" else wall, 0)
    canvas.paint(windows & ~lit, wall if style.climate == "desert" else _LAMP, down % 4 > 1)
    if part.trim != "windows":
        wide = part.trim == "barn"
        door = where & lit & (abs(along) < 1 + 1.5 * wide) & (z < 3.8 + wide)
        canvas.paint(door, style.wood, (z < 2.8 + wide) * (1 + canvas.x % 2))


def _roof(style: Style, view: View, part: Part, where: Array, roof: Ramp) -> None:
    canvas = view.canvas
    steps = np.digitize(view.sun, (-0.6, -0.3, 0.45, 0.97))
    steps = np.where(view.shaded, np.minimum(steps, 2), steps)
    if part.roof == "dome":
        shades = [style.wood[0], *style.wood] if part.trim == "hay" else roof
        canvas.paint(where, shades, 1.9 + 3.4 * view.sun)
    elif not part.rise:
        canvas.paint(where, _TERRACOTTA if style.climate == "desert" else roof, steps + 1)
    else:
        course = np.floor((view.z - part.walls) * 0.7)
        slates = (course % 2 == 0) & ((canvas.x + course) % 4 > 0)
        ridge = where & (view.z > part.walls + part.rise - 0.9)
        verge = where & ~shifted(where, 1, 0) & (steps > 2)
        canvas.paint(where, roof, np.where(ridge | verge, 5, steps + slates))
    if style.climate == "winter":
        _snow(style, view, part, where)


def _snow(style: Style, view: View, part: Part, roof: Array) -> None:
    """It has slid from the eaves, whose dark edge parts the roof from the white ground."""
    canvas = view.canvas
    slid = 0.06 + 0.13 * np.sin(0.9 * canvas.x + part.walls)
    lying = roof & (view.z >= part.walls + part.rise * slid - 0.6 * (not part.rise))
    steps = np.digitize(view.sun, (-0.7, -0.45, -0.1, 0.3)) - view.shaded * (view.sun > 0.45)
    canvas.paint(lying, [*style.ground[:3], style.ground[4], style.cap[3]], steps)
    canvas.paint(shifted(roof, 0, 1) & ~roof & view.seen, style.walls[0], 0)


def _finished(style: Style, view: View, ink: Ramp) -> Image.Image:
    """With its shadow, and an outline that is lighter on the side of the sun."""
    canvas, seen = view.canvas, view.seen
    canvas.paint(view.behind, ink, 0)
    canvas.paint(~seen & (view.shaded | shifted(seen, 2, 1) & (canvas.y > 14)), style.shadow, 1)
    sunny = ink[0] if style.climate in ("harvest", "winter") else ink[1]
    canvas.paint(~seen & (shifted(seen, -1, 0) | shifted(seen, 0, -1)), [sunny])
    canvas.paint(~seen & (shifted(seen, 1, 0) | shifted(seen, 0, 1)), ink, 0)
    return canvas.picture()


def _house(style: Style, variant: int) -> Image.Image:
    parts, (wall, roof) = plans(style)[variant], materials(style, variant)
    view = View([shape for part in parts for shape in (part.body, part.cover)])
    for number, part in enumerate(parts):
        _walls(style, view, part, view.solid == 2 * number, wall)
        _roof(style, view, part, view.solid == 2 * number + 1, roof)
    picture = _finished(style, view, wall)
    if style.climate != "desert" and _VILLAGE[variant] is _MILL:
        lay(picture, stamp(_SAILS, [wall[0], *style.wood[1:4], style.cap[3]]), 1, 1)
    return picture


def sheet(style: Style) -> Image.Image:
    return table([[_house(style, variant) for variant in range(len(plans(style)))]])
