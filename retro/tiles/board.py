"""What the game makes of a set's files for BLUE vs RED: edges to the squares, and shadows."""

from PIL import Image, ImageStat

from retro.formats.gif import index_colours
from retro.machine.palette import RGB565
from retro.machine.sprites import Art, Sprite, high_colour
from retro.tiles.colours import SHADOW
from retro.tiles.names import PIECES
from retro.tiles.set_art import SetArt

_CAST = 3, 2
_PLAIN_EDGE = 20
"""The difference in light at which a square's own edge is plain to see."""
_PATTERNED = 3
"""The spread of light above which a floor's pattern vies with a thin edge."""
_BEVEL, _DEEP_BEVEL = [(130, 110)], [(110, 170), (70, 70), (30, 30)]
"""From a square's edge inwards: how much white is on its lit sides, and black on the others."""


def edged(square: Art) -> Art:
    """The board's square for a 256-colour screen."""
    return Art(index_colours(_with_edge(square.image), 256))


def board_sprites(art: SetArt) -> dict[str, Sprite]:
    """In high colour, as the game shows them."""
    floor = _with_edge(art.files["SQUARE"].image)
    sprites = {name: high_colour(each) for name, each in art.files.items()}
    sprites["SQUARE"] = Sprite(floor.point(RGB565))
    shaded = Image.blend(floor, Image.new("RGB", floor.size, SHADOW.towards), SHADOW.part)
    for name in PIECES & art.painted if art.joining else ():
        if mask := sprites[name].mask:
            cast = mask.rotate(0, translate=_CAST)
            sprites[f"{name} shadow"] = Sprite(shaded.point(RGB565), cast)
    return sprites


def _has_edge(square: Image.Image) -> bool:
    """Whether the board's squares can be told apart as they are, both ways."""

    def has_line(picture: Image.Image) -> bool:
        rows = picture.reduce((picture.width, 1)).tobytes()
        inner = rows[4:-4]
        return any(
            not min(inner) - _PLAIN_EDGE < rows[y] < max(inner) + _PLAIN_EDGE for y in (0, -1)
        )

    grey = square.convert("L")
    return has_line(grey) and has_line(grey.rotate(90))


def _with_edge(square: Image.Image) -> Image.Image:
    """In RGB. A dark floor depends on the lit sides, and any other on the shaded ones."""
    picture = square.convert("RGB")
    if _has_edge(picture):
        return picture
    from PIL import ImageDraw  # with its fonts, it would delay the first frame

    patterned = ImageStat.Stat(picture.convert("L")).stddev[0] > _PATTERNED
    pen = ImageDraw.Draw(picture, "RGBA")
    for near, (lit, shaded) in enumerate(_DEEP_BEVEL if patterned else _BEVEL):
        far = picture.width - 1 - near
        pen.line([(near, far - 1), (near, near), (far - 1, near)], (255, 255, 255, lit))
        pen.line([(near, far), (far, far), (far, near)], (0, 0, 0, shaded))
    return picture
