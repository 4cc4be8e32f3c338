"""Palette cycling for water. CYCLE.GIF names the colours: three rings of eight swatches."""

from collections.abc import Mapping
from itertools import product

from retro.machine.palette import INKS
from retro.machine.sprites import Sprite

RINGS, STEPS, SWATCH = 3, 8, 8
ENTRIES = range(256 - RINGS * STEPS, 256)
"""The palette entries that turn. Only water uses them, so a tank of the same colour stays still."""
_WATERY = ("WATER", "WAVES", "SHOALS", "SHORE")


def with_moving_water(sprites: Mapping[str, Sprite]) -> dict[str, Sprite]:
    """The set with its water's cycling colours moved to `ENTRIES`."""
    swatches = sprites["CYCLE"]
    pixels, width = swatches.pixels.tobytes(), swatches.size[0]
    named = bytes(
        pixels[(SWATCH * ring + SWATCH // 2) * width + SWATCH * step + SWATCH // 2]
        for ring, step in product(range(RINGS), range(STEPS))
    )
    still = (swatches.palette or INKS).ljust(768, b"\0")
    palette = still[: 3 * ENTRIES.start] + b"".join(still[3 * n : 3 * n + 3] for n in named)
    table = bytes.maketrans(named, bytes(ENTRIES))
    return {
        name: Sprite(
            sprite.pixels.point(list(table)) if name in _WATERY else sprite.pixels,
            sprite.mask,
            palette,
        )
        for name, sprite in sprites.items()
    }


def turned(palette: bytes, steps: int) -> bytes:
    """The palette with each ring's colours moved so many swatches to the right."""
    first, cut = 3 * ENTRIES.start, 3 * (-steps % STEPS)
    rings = (palette[at : at + 3 * STEPS] for at in range(first, 768, 3 * STEPS))
    return palette[:first] + b"".join(ring[cut:] + ring[:cut] for ring in rings)
