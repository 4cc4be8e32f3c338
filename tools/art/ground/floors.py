"""Open ground: rolling land lit from the north-west, with a faint furrow round each square."""

from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image

from retro.tiles.cycle import SWATCH
from retro.tiles.names import GROUND_TILES
from tools.art.ground.canvas import Array, Canvas, Ramp, dabs, finer, noise, table
from tools.art.ground.styles import Style

SIZE = GROUND_TILES["GROUND"].size[0]
_BLADES = ("..#.. #.#.# ##### .###.", ".#..# .##.# ##### ####.", "#..#.. ##.#.# ###### .####.")
_FLECKS = ("..####.. ########", ".#####.. ..######", "###### .####.")
_STEPS = {"=": -2, "-": -1, "+": 1, "*": 2}


class Litter(NamedTuple):
    """Small things that lie in drifts. `spread` is the share of the land that they grow on.

    The signs of `_STEPS` darken or lighten the ground, a to c are flowers, and digits are stone.
    """

    shapes: tuple[str, ...]
    number: int
    spread: float


_TUFTS = (
    "...*... *..+..* +.-+-.+ -+=+=+- .=====.",
    ".*...*.. .+.*.+.* *+-+-+-+ +-=+=-+= .======.",
    "*...* +.*.+ -+++- .===.",
    "....*.... .*..+..*. .+.-+-.+. *-+=+=+-* +=-=-=-=+ .=======.",
)
_PEBBLES = (".43. 4321 .===", "43. 21= .=.", "43 ==")
_LITTER = {
    "summer": (
        Litter(
            ("+.+ -.- -.-", ".+. +-+ -.-", "-...- -.-.- .-.-.", "+..+ -+.- .--.", "*.* -.-"),
            600,
            0.6,
        ),
        Litter(_TUFTS, 340, 0.3),
        Litter((".--. -++- .--.", "-+. +-- .-.", ".-+ --- +-."), 260, 0.07),
        Litter(("aa aa ==", ".a. aba =a= .=.", "a ="), 170, 0.05),
        Litter((".b. bab .b. .=.", "b =", "b.. =.b ..="), 130, 0.05),
        Litter(("c. cc =.", ".c. cbc .=."), 45, 0.02),
        Litter(_PEBBLES, 22, 0.4),
    ),
    "winter": (
        Litter((".***. *---- ", "..**.. **---- ..--..", "** --"), 420, 0.7),
        Litter(("a.a .a. -=-", "a..a. .a.a. .aa.a -===-", ".a. .aa -=-"), 130, 0.12),
        Litter((".**. *b*b bbb= .===", "**. bb= .=."), 40, 0.2),
        Litter(("=......... ...=...... ..=...=... .....=...= ........=.",), 22, 0.6),
    ),
    "desert": (
        Litter(("-", "+ -", "++ --"), 900, 0.5),
        Litter(("a.a.a .aaa. ..===", ".a.a. a.aa. .aa.a .-===", "a.a .a. .=="), 120, 0.14),
        Litter((".*b. bbb= .==.", "*b ==", "b ="), 190, 0.12),
        Litter(("..=.....=. ...=..==.. ===.==.... ....=..... ...=.==... ..=....=..",), 26, 0.1),
    ),
    "harvest": (
        Litter(("+.+ -.- -.-", ".+. +-+ -.-", "-...- -.-.- .-.-.", "*.* -.-"), 800, 0.7),
        Litter(_TUFTS, 460, 0.35),
        Litter(_PEBBLES, 18, 0.4),
        Litter(("aa aa ==", ".a. aaa .=.", "a ="), 130, 0.04),
        Litter((".b. b*b .b. .=.", "b =", "b.. =.b ..="), 90, 0.04),
        Litter(("c. cc =.", "c ="), 30, 0.02),
    ),
}


def brushwork(style: Style, dice: Random, size: int) -> Array:
    """What roughens an edge: blades of grass, or flecks of sand or snow."""
    shapes = _BLADES if style.climate in ("summer", "harvest") else _FLECKS
    return dabs(dice, size, shapes)


def _dunes(canvas: Canvas, dice: Random) -> Array:
    """Low ridges of sand or snow: a lit slope, a sharp crest, and a shadow behind it."""
    bend = 20 * noise(dice, SIZE, 9, 5) + 5 * noise(dice, SIZE, 22, 9)
    past = (canvas.y + canvas.x / 5 + bend) % 48
    height = np.clip(1.7 * noise(dice, SIZE, 8, 11) + 0.55, 0, 1)
    lee = -1.9 * np.clip(1.25 - past / (1 + 15 * height), 0, 1)
    return np.asarray(np.sqrt(height) * (lee + np.interp(past, (30, 45, 48), (0, 0.8, 2))))


def _knolls(canvas: Canvas, dice: Random) -> Array:
    """Low hills, one before another: a sunlit brow, shade behind it, and a lee to the east."""
    shade, warp = np.zeros((SIZE, SIZE)), noise(dice, SIZE, 11, 13)
    for row, column in product(range(8), range(4)):
        left = (column + row % 2 / 2 + dice.uniform(-0.3, 0.3)) * SIZE / 4
        top, width = (row + dice.uniform(-0.3, 0.3)) * SIZE / 8, dice.uniform(48, 88)
        x = ((canvas.x - left + SIZE / 2) % SIZE - SIZE / 2) / width
        y = ((canvas.y - top + 7 * warp + SIZE / 2) % SIZE - SIZE / 2) / (0.55 * width)
        under = y + np.cos(np.clip(x, -1.5, 1.5) * 1.9) * 0.42
        brow = np.interp(under, (-0.6, -0.03, 0.03, 0.3, 0.9), (0, -1.3, 1.6, 0.75, 0))
        lee = np.exp(-(((x - 0.5) / 0.4) ** 2) - ((under - 0.45) / 0.4) ** 2)
        shade += brow * np.clip(1.5 - 1.5 * abs(x + 0.12), 0, 1) - 1.1 * lee
    return shade


def _relief(style: Style, canvas: Canvas, dice: Random) -> Array:
    """Each pixel's step of the ground's ramp, to the nearest half, before anything lies on it."""
    heights = noise(dice, SIZE, 6, 9) + 0.45 * np.roll(noise(dice, SIZE, 13, 19), 17, (0, 1))
    slope = heights - np.roll(heights, (7, 5), (0, 1))
    shade = 4.45 + 3.4 * slope + 0.7 * noise(dice, SIZE, 5, 7) + 0.25 * noise(dice, SIZE, 30, 48)
    grassy = style.climate in ("summer", "harvest")
    if grassy:
        shade = 4.3 + 0.45 * (shade - 4.45) + _knolls(canvas, dice)
    else:
        shade = 4.75 + 0.45 * (shade - 4.45) + _dunes(canvas, dice)
        # Wind ripples, which come and go. Their slope and spacing wrap round the picture.
        spacing = 8 if style.climate == "desert" else 20
        bend = 14 * heights + 1.6 * np.sin((canvas.x + canvas.y / 2) * np.pi / 15)
        crest = (canvas.y + canvas.x / 4 + bend) % spacing
        strength = np.clip(2 * noise(dice, SIZE, 11, 15), 0, 1)
        shade += strength * np.interp(
            crest, (0, 1.5, 1.6, 0.45 * spacing, spacing), (1, 1, -1, 0, 0.3)
        )
    if style.climate == "harvest":  # paler, so that every piece and obstacle is dark against it
        shade = 4.75 + 1.1 * (shade - 4.3)
    shade += 0.2 * brushwork(style, dice, SIZE)
    if grassy:
        return np.asarray(np.floor(2 * np.clip(shade, 2.1, 6.3)) / 2)
    return np.asarray(np.floor(np.clip(shade, 2.75, 6.3)))


def _strew(steps: Array, things: Canvas, style: Style, dice: Random, litter: Litter) -> None:
    drifts = noise(dice, SIZE, 14, 18) + 0.5 * noise(dice, SIZE, 31)
    places = np.argwhere(drifts.round(6) >= np.quantile(drifts, 1 - litter.spread))
    colours = dict(zip("abc", style.flowers, strict=False))
    colours |= {str(step): colour for step, colour in enumerate(style.stone)}
    bare = steps.copy()
    for _ in range(litter.number):
        top, left = places[dice.randrange(len(places))]
        for down, row in enumerate(dice.choice(litter.shapes).split()):
            for across, sign in enumerate(row):
                at = (top + down) % SIZE, (left + across) % SIZE
                if sign in _STEPS:
                    steps[at] = bare[top, left] + _STEPS[sign]
                elif sign != ".":
                    things.pixels[at] = *colours[sign], 255


def ground(style: Style) -> Image.Image:
    canvas, things, dice = Canvas(SIZE, SIZE), Canvas(SIZE, SIZE), Random(1)
    steps = _relief(style, canvas, dice)
    for litter in _LITTER[style.climate]:
        _strew(steps, things, style, dice, litter)
    canvas.paint(canvas.x >= 0, finer(style.ground), 2 * steps)
    if style.climate == "summer":
        wear = noise(dice, SIZE, 12, 17) + 0.6 * noise(dice, SIZE, 29, 41)
        wear += 0.16 * brushwork(style, dice, SIZE)
        bare = wear > 1.26
        canvas.paint(wear > 1.12, style.ground, np.maximum(steps, 4) + 1)
        canvas.paint(bare, style.earth, 2 + np.roll(bare, 1, 0) + (wear > 1.4))
    return Image.alpha_composite(canvas.picture(), things.picture())


def swatches(*rows: Ramp) -> Image.Image:
    return table([[Image.new("RGBA", (SWATCH, SWATCH), colour) for colour in row] for row in rows])
