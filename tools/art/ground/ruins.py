"""What a shell leaves of each building: low and broken, so that it looks fit to drive over."""

from random import Random

from PIL import Image

from retro.tanks.screens.corners import VARIANTS
from retro.tanks.screens.ground import SIDE
from tools.art.ground.canvas import Canvas, lay, noise, shifted, stamp, table
from tools.art.ground.houses import materials
from tools.art.ground.styles import Style

# What still stands of the walls. `k` is the darkest stone.
_WALLS = (
    """
    kkk........
    k33kk......
    k3223k.....
    k3kk23k.kk.
    k3kk222k33k
    k3222122221
    k2111111110
    .kkkkkkkkkk
    """,
    """
    .......kkk.
    ....kkk332k
    ...k333221k
    kk.k32kk21k
    k3k322kk21k
    k322212221k
    k211111110k
    .kkkkkkkkk.
    """,
    """
    ...kkk.....
    ..k332k....
    .k3221k.kkk
    k32kk2kk32k
    k32kk23321k
    k32kk22211k
    k21kk11110k
    .kkkkkkkkk.
    """,
)
_STONES = (".333. 32221 2111k .kkk.", ".33. 3221 211k .kk.", "332. 211k .kk.", "32. 1kk")
_HEAP = ((15, 7), (12, 11), (17, 12), (9, 15), (14, 16), (3, 17), (8, 20), (18, 19))
_BEAMS = ("32..... k232... .kk232. ...kk21 .....kk", ".....32 ...321k .321kk. 21kk... kk.....")


def _ruin(style: Style, variant: int) -> Image.Image:
    canvas, dice, side = Canvas(SIDE, SIDE), Random(variant), variant % 2
    wall, roof = materials(style, variant)
    dark, stone = style.stone[0], style.stone[1:]
    if style.climate == "desert":  # half buried, so that it is never taken for a house
        dark, stone, roof = style.earth[0], style.earth[1:], style.rock[3:]
        wall = style.stone[1:]
    out = ((canvas.x - 11.5) ** 4 + (1.15 * (canvas.y - 13)) ** 4) ** 0.25
    out += 1.8 * noise(dice, SIDE, 8)
    canvas.paint(shifted(out < 9.5, 1, 1), style.shadow, 1)
    canvas.paint(out < 9.5, [stone[0], *style.track], out / 7 + 0.3 * noise(dice, SIDE, SIDE))
    picture = canvas.picture()
    lay(picture, stamp(_WALLS[variant % 3], wall, k=dark), 2 + 9 * side, 2)
    for number, (x, y) in enumerate(_HEAP):
        shades = roof if number in (1, 6) else dice.choice((wall, stone, stone))
        thing = stamp(_STONES[(number + variant) % (2 if number < 6 else 4)], shades, k=dark)
        x = SIDE - x - thing.width if side else x
        lay(picture, thing, x + dice.randint(-1, 1), y + dice.randint(-1, 0))
        if number == 2:
            lay(picture, stamp(_BEAMS[1 - side], style.wood, k=dark), 4 + 9 * side, 11)
    return picture


def sheet(style: Style) -> Image.Image:
    return table([[_ruin(style, variant) for variant in range(VARIANTS)]])
