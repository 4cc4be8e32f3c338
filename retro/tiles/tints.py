"""The ground's colours in a low, warm sun, for shading squares by table lookup."""

from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from retro.formats.gif import index_colours
from retro.machine.palette import INKS, RGB, VGA
from retro.machine.sprites import Sprite
from retro.tiles import cycle

_FLOORS = (("GROUND", "PLAIN"), ("WOODS", "FOREST"), ("WAVES", "WATER"), ("SHOALS", "WATER"))
"""Each is an optional file, and the tile that shows without it."""
_RARE = 0.004
"""A colour with less than this share of a file, such as a pebble's, is left as it is."""
_HALF = 0.55


class Tints(NamedTuple):
    """Tables from each palette entry to another."""

    mild: bytes
    warm: bytes
    """These two change only the ground, so that pieces, rock and buildings keep their colours."""
    ember: bytes
    """For hatching. It darkens what is light and lightens what is dark, so shows in greyscale."""


def _warmed(colour: RGB, part: float = 1) -> RGB:
    """Lit grass turns gold while its shadows stay green. Sand turns coral, and snow pink."""
    red, green, blue = colour
    gold = 0.85 * min(green / 190, 1) ** 2 * max(green - red, 0) if green > blue else 0
    redder = 9 + gold + 0.25 * max(blue - green, 0)
    greener = 0.15 * gold - 0.06 * blue - 0.25 * max(red - green, 0)
    return (
        min(round(red + part * redder), 255),
        max(round(green + part * greener), 0),
        round(blue * (1 - 0.07 * part)),
    )


def _ember(colour: RGB) -> RGB:
    red, green, blue = colour
    light = 0.3 * red + 0.59 * green + 0.11 * blue > 115
    to_red, to_green, to_blue = (208, 64, 32) if light else (255, 150, 96)
    return (red + 2 * to_red) // 3, (green + 2 * to_green) // 3, (blue + 2 * to_blue) // 3


def _ground(sprites: Mapping[str, Sprite], fixed: int) -> dict[int, float]:
    """The entries that the ground is drawn in, each with its largest share of a file."""
    shares: dict[int, float] = {}
    for sheet, single in _FLOORS:
        sprite = sprites.get(sheet) or sprites[single]
        counts = sprite.pixels.histogram(sprite.mask)
        least = _RARE * (total := sum(counts))
        for entry, count in enumerate(counts[:fixed]):
            if count > least:
                shares[entry] = max(shares.get(entry, 0), count / total)
    return shares


def _colours(sprites: Mapping[str, Sprite]) -> list[RGB]:
    levels = (sprites["PLAIN"].palette or INKS).ljust(768, b"\0")
    return [*zip(levels[::3], levels[1::3], levels[2::3], strict=True)]


def _strip(colours: list[RGB]) -> Image.Image:
    return Image.frombytes("RGB", (len(colours), 1), b"".join(map(bytes, colours)))


def with_tints(sprites: Mapping[str, Sprite], spare: range) -> dict[str, Sprite]:
    """The set with tints of its ground in the palette entries that it leaves spare."""
    colours, wanted = _colours(sprites), list[RGB]()
    for entry, share in _ground(sprites, spare.start).items():
        colour, weight = colours[entry], 1 + int(12 * share)
        wanted += weight * [_warmed(colour), _warmed(colour, _HALF)]
        wanted += (weight - 1) * [_ember(colour)]
    if not spare or not wanted:
        return dict(sprites)
    chosen = index_colours(_strip(wanted), len(spare))
    levels = bytes(VGA[level] for level in chosen.getpalette() or ())[: 3 * len(spare)]
    old = _strip(colours).tobytes()
    palette = old[: 3 * spare.start] + levels + old[3 * spare.start + len(levels) :]
    return {name: sprite._replace(palette=palette) for name, sprite in sprites.items()}


def tint_tables(sprites: Mapping[str, Sprite]) -> Tints:
    """Where water cycles, its entries keep turning under a tint, and nothing else is given one."""
    fixed = cycle.ENTRIES.start if "CYCLE" in sprites else 256
    colours, ground = _colours(sprites), _ground(sprites, fixed)
    still = Image.new("P", (1, 1))
    still.putpalette(_strip(colours[:fixed]).tobytes())

    def nearest(tinted: list[RGB]) -> bytes:
        return _strip(tinted).quantize(palette=still, dither=Image.Dither.NONE).tobytes()

    def on_ground(part: float) -> bytes:
        tinted = nearest([_warmed(colours[entry], part) for entry in ground])
        return bytes.maketrans(bytes(ground.keys()), tinted)

    return Tints(on_ground(_HALF), on_ground(1), nearest([*map(_ember, colours)]))
