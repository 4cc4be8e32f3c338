"""Pictures made ready for a video mode, each in its own colours."""

from collections.abc import Iterable, Mapping
from itertools import compress
from typing import NamedTuple

from PIL import Image

from retro.formats.gif import index_colours
from retro.machine.geometry import Rect, Size
from retro.machine.palette import ART_COLOURS, INKS, RGB, RGB565, VGA, Ink, shown


class Art(NamedTuple):
    """A picture as its file has it: mode P, with a palette of its own."""

    image: Image.Image
    see_through: bool = False

    def entries(self) -> dict[int, RGB]:
        """The palette entries that it shows: a tile uses few of its 256.

        GIF87a has no transparency, so a sprite's top left colour stands for it and is left out.
        """
        levels = bytes(self.image.getpalette() or ()).ljust(768, b"\0")
        used = {
            number: (levels[3 * number], levels[3 * number + 1], levels[3 * number + 2])
            for number in compress(range(256), self.image.histogram())
        }
        key = used[self.image.crop((0, 0, 1, 1)).tobytes()[0]] if self.see_through else None
        return {number: colour for number, colour in used.items() if colour != key}

    def translated(self, numbers: Mapping[int, int]) -> bytes:
        """Its pixels with other numbers, and 0 where there is none."""
        table = bytearray(256)
        for old, new in numbers.items():
            table[old] = new
        return self.image.tobytes().translate(table)

    def mask(self, entries: Iterable[int]) -> Image.Image | None:
        if not self.see_through:
            return None
        solid = self.translated(dict.fromkeys(entries, 1))
        return Image.frombytes("1", self.image.size, solid, "raw", "1;8")


class Sprite(NamedTuple):
    """A picture in a video mode's own pixels, ready to draw."""

    pixels: Image.Image
    mask: Image.Image | None = None
    palette: bytes | None = None
    """The 256 entries that its pixels need, unless the inks are enough."""

    @property
    def size(self) -> Size:
        return self.pixels.size

    def part(self, rect: Rect) -> "Sprite":
        return Sprite(
            self.pixels.crop(rect.box), self.mask and self.mask.crop(rect.box), self.palette
        )

    def frames(self, count: int) -> list["Sprite"]:
        width, height = self.size[0] // count, self.size[1]
        return [self.part(Rect(number * width, 0, width, height)) for number in range(count)]

    def enlarged(self, times: int) -> "Sprite":
        size = self.size[0] * times, self.size[1] * times
        pixels = self.pixels.resize(size, Image.Resampling.NEAREST)
        return Sprite(pixels, self.mask and self.mask.resize(size), self.palette)

    def rgb(self) -> Image.Image:
        picture = self.pixels.copy()
        if picture.mode == "P":
            picture.putpalette(self.palette or INKS)
        return picture.convert("RGB")

    def shrunk(self, size: Size) -> "Sprite":
        """A small copy of an opaque sprite, in the nearest colours that the mode has."""
        # Across, then down: left to choose, Pillow 12 and 13 differ in order, and so in rounding.
        narrow = self.rgb().resize((size[0], self.size[1]), Image.Resampling.BOX)
        small = narrow.resize(size, Image.Resampling.BOX)
        if self.pixels.mode != "P":
            return Sprite(small.point(RGB565))
        colours = Image.new("P", (1, 1))
        colours.putpalette(self.palette or INKS)
        return Sprite(small.quantize(palette=colours, dither=Image.Dither.NONE), None, self.palette)


def high_colour(art: Art) -> Sprite:
    pixels = art.image.convert("RGB").point(RGB565)
    return Sprite(pixels, art.mask(art.entries()) if art.see_through else None)


def share_palette(
    arts: Mapping[str, Art],
    room: int = ART_COLOURS,
    placed: Mapping[str, Mapping[RGB, int]] | None = None,
) -> tuple[dict[str, Sprite], int]:
    """Sprites that can be on the 256-colour screen together, and how many colours they asked for.

    Only past `room` colours does any colour change. `placed` gives, by picture, the colours that
    have entries beyond the room, which the caller fills.
    """
    entry = {ink.rgb: number for number, ink in enumerate(Ink)}
    own = {
        name: {number: shown(colour, VGA) for number, colour in art.entries().items()}
        for name, art in arts.items()
    }
    beyond = {name: (placed or {}).get(name, {}) for name in arts}
    used = {colour for name in arts for colour in own[name].values() if colour not in beyond[name]}
    wanted = sorted(used - entry.keys())
    levels = bytes(level for colour in wanted for level in colour)
    numbers: Iterable[int] = range(len(wanted))
    if len(wanted) > room:
        reduced = index_colours(Image.frombytes("RGB", (len(wanted), 1), levels), room)
        levels = bytes(VGA[level] for level in reduced.getpalette() or ())
        numbers = reduced.tobytes()
    entry.update(zip(wanted, (len(Ink) + number for number in numbers), strict=True))
    palette = (INKS + levels).ljust(768, b"\0") if wanted else None
    sprites = {}
    for name, art in arts.items():
        pixels = art.translated(
            {n: beyond[name].get(colour) or entry[colour] for n, colour in own[name].items()}
        )
        picture = Image.frombytes("P", art.image.size, pixels)
        sprites[name] = Sprite(picture, art.mask(own[name]), palette)
    return sprites, len(wanted)
