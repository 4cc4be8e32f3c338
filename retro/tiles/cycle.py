"""Palette cycling for water. CYCLE.GIF names the colours: three rings of eight swatches."""

from itertools import product

from retro.machine.palette import RGB, VGA, shown
from retro.machine.sprites import Art

RINGS, STEPS, SWATCH = 3, 8, 8
ENTRIES = range(256 - RINGS * STEPS, 256)
"""The palette entries that turn. Only water uses them, so a tank of the same colour stays still."""
WATERY = ("WATER", "WATERVAR", "WAVES", "SHOALS", "SHORE")


def ring_colours(swatches: Art) -> list[RGB]:
    """The colour of each of `ENTRIES`."""
    pixels, colours = swatches.image.tobytes(), swatches.entries()
    middles = (
        (SWATCH * ring + SWATCH // 2) * swatches.image.width + SWATCH * step + SWATCH // 2
        for ring, step in product(range(RINGS), range(STEPS))
    )
    return [shown(colours[pixels[at]], VGA) for at in middles]


def turned(palette: bytes, steps: int) -> bytes:
    """The palette with each ring's colours moved so many swatches to the right."""
    first, cut = 3 * ENTRIES.start, 3 * (-steps % STEPS)
    rings = (palette[at : at + 3 * STEPS] for at in range(first, 768, 3 * STEPS))
    return palette[:first] + b"".join(ring[cut:] + ring[:cut] for ring in rings)
