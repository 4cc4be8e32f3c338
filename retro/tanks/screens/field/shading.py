"""Shadows, and the faint lines that the aids rule between squares, on any set's ground."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property

from PIL import Image, ImageChops

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import INKS, Ink
from retro.machine.sprites import Sprite
from retro.tanks.rules.land import Square
from retro.tanks.screens.field.canvas import Canvas, covered
from retro.tiles.active import Tiles
from retro.tiles.colours import SHADOW, Shade, line_for, shaded_entries
from retro.tiles.names import SHEETS, SIDE

ARM = 2
"""The length of each arm of the cross where four squares meet."""
_CAST = 2


def _lines(length: int) -> Image.Image:
    """A square's last row and column, for so far from each of its corners."""
    mask = Image.new("1", (SIDE, SIDE))
    for along in (*range(length), *range(SIDE - 1 - length, SIDE)):
        mask.putpixel((along, SIDE - 1), 1)
        mask.putpixel((SIDE - 1, along), 1)
    return mask


_MASKS = _lines(SIDE // 2), _lines(ARM)


class Shading:
    """Both are shades of whatever they fall on, in one tile set's colours."""

    def __init__(self, tiles: Tiles) -> None:
        self._tiles = tiles
        self._palette = tiles["PLAIN"].palette or INKS.ljust(768, b"\0")
        self._line = cache(
            lambda ground: line_for((tiles.get(SHEETS[ground]) or tiles[ground]).rgb())
        )

    def rule(self, canvas: Canvas, grounds: Mapping[str, Sequence[Square]]) -> None:
        """Each square's lines suit the terrain that it is listed under, and deepen at corners."""
        area, shades = canvas.area, dict[Shade, bytearray]()
        for ground, squares in grounds.items():
            chosen = shades.setdefault(self._line(ground), bytearray(area.width * area.height))
            for x, y in squares:
                chosen[(y - area.y) * area.width + x - area.x] = 1
        for mask in _MASKS:
            lines = covered(area, mask).image
            for shade, chosen in shades.items():
                part = Image.frombytes("1", area.size, chosen, "raw", "1;8").resize(lines.size)
                self.darken(canvas.image, ImageChops.logical_and(lines, part), shade)

    def darken(self, picture: Image.Image, mask: Image.Image, shade: Shade = SHADOW) -> None:
        if mask.getbbox():
            entries = shaded_entries(self._palette, shade, "CYCLE" in self._tiles)
            picture.paste(picture.point(entries), mask=mask)

    def cast(self, canvas: Canvas, things: Mapping[Square, Sprite]) -> None:
        """The shadows of things that stand on these squares."""
        shadows = Canvas(canvas.area, "1")
        for square, thing in things.items():
            if thing.mask:
                shadows.image.paste(1, shadows.place(square, _CAST), thing.mask)
        self.darken(canvas.image, shadows.image)

    @cached_property
    def cross(self) -> Sprite:
        """For a corner inside a wood, where the lines are hidden and tanks still drive."""
        side = 2 * ARM + 2
        frame, mask = Framebuffer(Mode((side, side), indexed=True)), Image.new("1", (side, side))
        frame.fill(frame.rect, Ink.COAL)
        for arm in (Rect(0, ARM, side - 1, 1), Rect(ARM, 0, 1, side - 1)):
            frame.blit(
                self._tiles["plain dot"].enlarged(side).part(Rect(0, 0, *arm.size)), arm.corner
            )
            mask.paste(1, arm.box)
            mask.paste(1, arm.moved(1, 1).box)
        if "WOODS" not in self._tiles:  # on the set's own pale ground it would sparkle
            for _ in range(2):
                self.darken(frame.image, mask)
        return Sprite(frame.image, mask)
