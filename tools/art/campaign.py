"""The campaign's pictures: the map of the three lands for each twin, medals, pins and shields."""

from math import cos, dist, pi, sin
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from retro.machine.fonts import DOS, NARROW, Font
from retro.machine.palette import RGB, Ink
from retro.tanks.rules.land import Side
from retro.tanks.scenarios.campaign import MAP_SIZE, STAGES
from tools.art.kit import BAYER, Spot, grid, rgb, strip
from tools.art.medals import medals, pins, shields

WIDTH, HEIGHT = MAP_SIZE
Layer = NDArray[np.float64]

_COAST = (
    (58, 40), (104, 22), (170, 30), (232, 20), (300, 34), (350, 58), (362, 104), (336, 140),
    (360, 176), (368, 232), (338, 282), (364, 330), (356, 386), (304, 408), (240, 398), (168, 410),
    (108, 392), (84, 344), (96, 296), (56, 262), (38, 208), (60, 160), (36, 116), (40, 72),
)  # fmt: skip
_RIVERS = (
    ((176, 92), (204, 104), (236, 104), (262, 124), (300, 122), (346, 138)),
    ((214, 244), (226, 220), (252, 212), (290, 214), (326, 200), (372, 206)),
    ((250, 306), (226, 330), (232, 358), (246, 380), (240, 404)),
)
_LAKES = ((308, 184, 15, 7), (316, 212, 17, 8), (258, 182, 10, 5), (84, 226, 14, 7))
_RANGES = (
    ((160, 96), (186, 86)), ((64, 150), (104, 156)), ((170, 150), (226, 152)),
    ((180, 272), (232, 262)), ((290, 256), (340, 250)), ((112, 276), (150, 268)),
    ((262, 296), (322, 300)), ((322, 100), (344, 96)),
)  # fmt: skip
_WOODS = ((84, 108, 26), (250, 52, 20), (108, 190, 24), (128, 326, 30), (190, 322, 26),
          (334, 326, 18), (300, 150, 16), (124, 244, 16), (132, 372, 16))  # fmt: skip
_BORDERS = 156, 282
_INK, _PAPER = rgb("412810"), rgb("ead6a2")
_WASH = {"blue": rgb("86b0e4"), "king": rgb("c8d070"), "pink": rgb("f0a0b8")}
_LETTERS = {
    "o": _INK, "g": rgb("4c8a3c"), "G": rgb("7cb454"), "d": rgb("2c5c2c"), "w": rgb("fff3cb"),
    "s": rgb("b8a888"), "b": rgb("754d24"),
}  # fmt: skip
_TREE = "...ooo... ..oGGgo.. .oGGggdo. .oGgggdo. oGGgggddo oGggggddo .ogggddo. ..ooboo.. ....b...."
_HOUSE = "....o.... ...oro... ..orrRo.. .orrrRRo. ooooooooo .owwwsso. .owowsso. .ooooooo."
_TOWER = """....oRR.. ....oRRR. ....o.... ...oro... ..orrRo.. .orrrRRo. ooooooooo .owwwsso.
    .owwosso. .owwosso. .owwwsso. .owwwsso. .owwwsso. .owwosso. .owwosso. ooooooooo"""
_SHIP = """.......o....... ......owo...... .....owwso..... ....owwwsso.... ...owwwwssso...
    ...ooooooooo... .......o....... ooooooooooooooo .obbbbbbbbbbbo. ..ooooooooooo.."""
_ROOFS = {"blue": ("2859e3", "18308a"), "king": ("ffba28", "c07818"), "pink": ("eb499e", "a02870")}


def _noise(seed: int, cell: int) -> Layer:
    """Smooth hills and hollows from -1 to 1, about `cell` pixels across."""
    size = WIDTH // cell + 2, HEIGHT // cell + 2
    coarse = Image.frombytes("L", size, Random(seed).randbytes(size[0] * size[1]))
    return np.asarray(coarse.resize(MAP_SIZE, Image.Resampling.BICUBIC), np.float64) / 127.5 - 1


def _blurred(mask: Image.Image, radius: float) -> Layer:
    return np.asarray(mask.filter(ImageFilter.GaussianBlur(radius)), np.float64) / 255


def _dry_land() -> Image.Image:
    shape = Image.new("L", MAP_SIZE)
    ImageDraw.Draw(shape).polygon(_COAST, 255)
    ragged = _blurred(shape, 7) + 0.22 * _noise(1, 16) + 0.1 * _noise(2, 6) > 0.5
    water = Image.new("L", MAP_SIZE)
    pen = ImageDraw.Draw(water)
    for river in _RIVERS:
        for width, part in ((4, river), (6, river[2:])):
            pen.line(part, 255, width, "curve")
    for x, y, wide, tall in _LAKES:
        pen.ellipse((x - wide, y - tall, x + wide, y + tall), 255)
    wet = _blurred(water, 2) * (1 + 0.35 * _noise(3, 7)) > 0.45
    return Image.fromarray(((ragged & ~wet) * 255).astype(np.uint8))


def _ground(dry: Image.Image, own: Side, other: Side) -> Image.Image:
    """Paper, washed with the sea and each ruler's colour, the player's land being at the top."""
    land, (y, x) = np.asarray(dry) > 0, np.mgrid[:HEIGHT, :WIDTH]
    picture = np.ones((HEIGHT, WIDTH, 3)) * _PAPER
    bayer = np.reshape(BAYER, (4, 4))[y % 4, x % 4] / 16

    def wash(colour: RGB, amount: Layer) -> None:
        steps = np.floor(np.clip(amount, 0, 1) * 6 + bayer) / 6
        picture[:] += (np.array(colour) - picture) * steps[..., None]

    shore, along = _blurred(dry, 7), y + 7 * _noise(4, 34)
    realm = np.digitize(along, _BORDERS)
    from_border = np.minimum(*(abs(along - border) for border in _BORDERS))
    edge = np.maximum(1 - from_border / 26, 2 - 2 * shore)
    for number, ruler in enumerate((own, "king", other)):
        wash(_WASH[ruler], (land & (realm == number)) * (0.3 + 0.5 * edge + 0.1 * _noise(5, 24)))
    wash(rgb("3c7c9c"), ~land * (0.62 + 0.6 * shore + 0.08 * _noise(6, 30)))
    for level in (0.06, 0.22):
        picture[~land & (abs(shore - level) < level / 9)] = rgb("b4d4c8")
    picture[land & (from_border < 1) & (x // 4 % 2 == 0)] = rgb("8a2820")
    picture[land & (np.asarray(dry.filter(ImageFilter.MinFilter(3))) == 0)] = _INK
    margin = np.minimum(np.minimum(x, WIDTH - 1 - x), np.minimum(y, HEIGHT - 1 - y))
    picture[margin < 7] = _INK
    picture[(margin > 1) & (margin < 6) & ((x + 10) // 20 % 2 == (y + 6) // 20 % 2)] = _PAPER
    return Image.fromarray(picture.round().astype(np.uint8))


def _glyph(rows: str, ruler: str = "king") -> Image.Image:
    light, dark = map(rgb, _ROOFS[ruler])
    return grid(rows, {**_LETTERS, "r": light, "R": dark})


def _peak(height: int, lean: int) -> Image.Image:
    picture = Image.new("RGBA", (2 * height + 1, height + 1))
    pen, top = ImageDraw.Draw(picture), (height + lean, 0)
    ridge = [top, (height + lean + 2, height // 2), (height, height)]
    pen.polygon([(0, height), *ridge], rgb("e0c890"))
    pen.polygon([(2 * height, height), *ridge], rgb("98744c"))
    pen.polygon([top, (top[0] - 4, 5), (top[0] - 1, 4), (top[0] + 1, 6)], Ink.WHITE.rgb)
    pen.line([(0, height), top, (2 * height, height)], _INK)
    return picture


def _castle(ruler: str) -> Image.Image:
    picture, tower = Image.new("RGBA", (35, 30)), _glyph(_TOWER, ruler)
    for corner in ((13, 0), (7, 6), (19, 6)):
        picture.alpha_composite(tower, corner)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((6, 20, 28, 29), _LETTERS["w"], _INK)
    for x in range(9, 27, 3):
        pen.line((x, 20, x, 22), _INK)
    pen.rounded_rectangle((15, 24, 19, 31), 2, _INK)
    for corner in ((0, 14), (26, 14)):
        picture.alpha_composite(tower, corner)
    return picture


def _scenery(dry: Image.Image, own: Side, other: Side) -> list[tuple[Spot, Image.Image]]:
    """Everything that stands up from the map, each by its middle."""
    dice = Random(1995)
    things = [((76, 58), _castle(own)), ((186, 196), _castle("king")), ((324, 366), _castle(other))]
    things += [(at, _glyph(_TOWER, other)) for at in ((174, 378), (216, 366))]
    things += [
        ((102, 130), _glyph(_TOWER, own)),
        ((26, 300), _glyph(_SHIP)),
        ((376, 30), _glyph(_SHIP)),
    ]
    for ruler, houses in (
        (own, ((314, 62), (324, 72), (270, 82), (214, 130), (150, 118))),
        ("king", ((200, 222), (170, 232), (280, 236), (232, 190))),
        (other, ((270, 384), (296, 334), (262, 336))),
    ):
        things += [(at, _glyph(_HOUSE, ruler)) for at in houses]
    for (x, y), (to_x, to_y) in _RANGES:
        for along in range(0, to_x - x + 1, 9):
            at = x + along, y + (to_y - y) * along // (to_x - x) + dice.randint(-6, 6)
            things.append((at, _peak(dice.randint(11, 16), dice.randint(-2, 2))))
    for x, y, radius in _WOODS:
        for row, dy in enumerate(range(-radius, radius, 6)):
            for dx in range(-radius + 4 * (row % 2), radius, 8):
                at = x + dx + dice.randint(-1, 1), y + dy + dice.randint(-1, 1)
                clear = all(dist(at, (stage.x, stage.y)) > 17 for stage in STAGES)
                if dist((dx, 1.3 * dy), (0, 0)) < radius and clear and dry.getpixel(at):
                    things.append((at, _glyph(_TREE)))
    return things


def _letter(picture: Image.Image, font: Font, at: Spot, text: str, colour: RGB) -> None:
    mask = font.mask(text)
    x, y = at[0] - mask.width // 2, at[1] - mask.height // 2
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        picture.paste(_LETTERS["w"], (x + dx, y + dy), mask)
    picture.paste(colour, (x, y), mask)


def _compass(picture: Image.Image, x: int, y: int) -> None:
    pen = ImageDraw.Draw(picture)
    pen.ellipse((x - 15, y - 15, x + 15, y + 15), _PAPER, _INK)
    for eighth in (1, 3, 5, 7, 0, 2, 4, 6):
        angle, length = eighth * pi / 4, 14 if eighth % 2 else 24
        tip = round(x + length * sin(angle)), round(y - length * cos(angle))
        for turn, colour in ((-pi / 4, Ink.CREAM), (pi / 4, Ink.RED)):
            heel = round(x + 6 * sin(angle + turn)), round(y - 6 * cos(angle + turn))
            pen.polygon([(x, y), tip, heel], colour.rgb, _INK)
    _letter(picture, DOS, (x + 1, y - 32), "N", _INK)


def lands(own: Side, other: Side) -> Image.Image:
    """The prince's land is in the north on both maps, so the princess's road runs upward."""
    dry = _dry_land()
    picture = _ground(dry, own, other)

    def placed(at: Spot) -> Spot:
        return at if own == "blue" else (at[0], HEIGHT - at[1])

    if own == "pink":
        picture = picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    things = [(placed(at), thing) for at, thing in _scenery(dry, own, other)]
    for (x, y), thing in sorted(things, key=lambda pair: pair[0][1] + pair[1].height // 2):
        picture.paste(thing, (x - thing.width // 2, y - thing.height // 2), thing)
    names = {"blue": ("THE PRINCE'S LAND", Ink.NAVY), "pink": ("THE PRINCESS'S LAND", Ink.PLUM)}
    for (name, ink), at in ((names[own], (200, 14)), (names[other], (200, 414))):
        _letter(picture, NARROW, placed(at), name, ink.rgb)
    _letter(picture, NARROW, placed((203, 174)), "THE KING'S COUNTRY", _INK)
    _compass(picture, *placed((44, 364)))
    return picture


def pictures() -> dict[str, Image.Image]:
    return {
        "BLANDS": lands("blue", "pink"),
        "PLANDS": lands("pink", "blue"),
        "MEDALS": strip(medals()),
        "PINS": strip(pins()),
        "SHIELDS": strip(shields()),
    }
