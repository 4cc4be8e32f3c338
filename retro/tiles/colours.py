"""A set's colours: shades made from them, and fitting them all into one palette."""

import heapq
from bisect import bisect, bisect_left
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from math import dist, sqrt
from typing import NamedTuple

from PIL import Image

from retro.machine.palette import ART_COLOURS, INKS, RGB, VGA, Ink, shown
from retro.machine.sprites import Art, Sprite, share_palette
from retro.tiles import cycle

_DARK = 78
_BESIDE = 8
_INKS = {ink.rgb for ink in Ink}


def light(colour: RGB) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def mixed(colour: RGB, other: RGB, part: float) -> RGB:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def counted_colours(art: Art) -> Counter[RGB]:
    """The pixels of each colour, as the 256-colour screen shows it."""
    pixels, counts = art.image.histogram(), Counter[RGB]()
    for entry, colour in art.entries().items():
        counts[shown(colour, VGA)] += pixels[entry]
    return counts


def average(picture: Image.Image) -> RGB:
    red, green, blue = picture.convert("RGB").reduce(picture.size).tobytes()
    return red, green, blue


def swatches(colours: Sequence[RGB]) -> Art:
    """A pixel of each, which is how a colour that is in no file gets into the palette."""
    picture = Image.frombytes("P", (len(colours), 1), bytes(range(len(colours))))
    picture.putpalette([level for colour in colours for level in colour])
    return Art(picture)


class Shade(NamedTuple):
    """A change to whatever colour it falls on."""

    towards: RGB
    part: float
    least: int
    most: int
    """By how much the light must change, and may."""

    def on(self, colour: RGB) -> RGB:
        return mixed(colour, self.towards, self.part)


SHADOW = Shade((0, 8, 40), 0.28, -10, -90)


def line_for(ground: Image.Image) -> Shade:
    """The grid, which is pale on dark ground."""
    if light(average(ground)) < _DARK:
        return Shade((200, 224, 255), 0.1, 6, 64)
    return Shade((0, 8, 24), 0.1, -6, -64)


@lru_cache(6)
def shaded_entries(palette: bytes, shade: Shade, moving: bool) -> bytes:
    """For each entry, the nearest to its shade that is visibly another. None is moving water's."""
    colours = [(palette[at], palette[at + 1], palette[at + 2]) for at in range(0, 768, 3)]
    still = sorted(range(cycle.ENTRIES.start if moving else 256), key=lambda n: light(colours[n]))
    ordered = [colours[entry] for entry in still]
    lights = [*map(light, ordered)]
    table = bytearray()
    for entry, colour in enumerate(colours):
        ends = (bisect(lights, light(colour) + by) for by in (shade.least, shade.most))
        first, last = sorted(ends)
        fitting = ordered[first:last]
        table.append(still[first + _nearest(shade.on(colour), fitting)] if fitting else entry)
    return bytes(table)


def _nearest(colour: RGB, others: Sequence[RGB]) -> int:
    """Its place among the others. The first, if several are as near."""
    distances = [*map(dist, repeat(colour), others)]
    return distances.index(min(distances))


def _nearest_other(colour: RGB, ordered: list[RGB]) -> RGB:
    """A near neighbour in the order limits how far the nearest can differ in red."""
    before, after = bisect_left(ordered, colour), bisect(ordered, colour)
    beside = ordered[max(before - _BESIDE, 0) : before] + ordered[after : after + _BESIDE]
    reach = min(map(dist, repeat(colour), beside))
    first, last = (bisect(ordered, (colour[0] + by,)) for by in (-reach - 1, reach + 1))
    others = ordered[first:before] + ordered[after:last]
    return others[_nearest(colour, others)]


def in_one_palette(
    arts: Mapping[str, Art], yielding: Collection[str]
) -> tuple[dict[str, Sprite], str]:
    """The sprites, and a warning if the set has too many colours.

    The pictures in `yielding` give up their least needed colours so that the others stay exact.
    """
    counts = {name: counted_colours(art) for name, art in arts.items()}
    rings = cycle.ring_colours(arts["CYCLE"]) if "CYCLE" in arts else []
    room, entries = ART_COLOURS - len(rings), dict(zip(rings, cycle.ENTRIES, strict=False))
    placed = dict.fromkeys(cycle.WATERY, entries)
    exact, spare = {*_INKS}, Counter[RGB]()
    for name, colours in counts.items():
        still = {c: count for c, count in colours.items() if c not in placed.get(name, ())}
        if name in yielding:
            # The swatches never show, so their still copies are the first to go.
            spare.update(dict.fromkeys(still, 0) if name == "CYCLE" else still)
        else:
            exact.update(still)
    if len(exact - _INKS) <= room:
        others = _stand_ins(exact, spare, room + len(_INKS))
        arts = {
            name: _recoloured(art, others, placed.get(name, ())) if name in yielding else art
            for name, art in arts.items()
        }
    elif rings and "CYCLE" in yielding:
        return in_one_palette({n: art for n, art in arts.items() if n != "CYCLE"}, yielding)
    sprites, wanted = share_palette(arts, room, placed)
    if rings:
        first = (sprites["CYCLE"].palette or INKS).ljust(768, b"\0")[: 3 * cycle.ENTRIES.start]
        palette = first + bytes(level for colour in rings for level in colour)
        sprites = {name: sprite._replace(palette=palette) for name, sprite in sprites.items()}
    words = f"use {len(exact - _INKS)} colours, reduced to the {room} that fit"
    return sprites, f"warning: its Tank Regime tiles {words}" if wanted > room else ""


def _stand_ins(exact: set[RGB], spare: Counter[RGB], room: int) -> dict[RGB, RGB]:
    """For each colour that has to go, the nearest that stays. Rare ones with a near twin go."""
    kept, gone = sorted(exact | spare.keys()), dict[RGB, RGB]()
    if len(kept) <= room:
        return {}

    def loss(colour: RGB) -> tuple[float, RGB, RGB]:
        nearest = _nearest_other(colour, kept)
        return dist(colour, nearest) ** 2 * sqrt(spare[colour]), colour, nearest

    losses = sorted(map(loss, spare.keys() - exact))
    while len(kept) > room:
        _, colour, nearest = heapq.heappop(losses)
        if nearest not in gone:
            kept.remove(colour)
            gone[colour] = nearest
            spare[nearest] += spare[colour]
        else:
            heapq.heappush(losses, loss(colour))
    return {colour: loss(colour)[2] if twin in gone else twin for colour, twin in gone.items()}


def _recoloured(art: Art, others: Mapping[RGB, RGB], but: Collection[RGB]) -> Art:
    if not others:
        return art
    image, levels = art.image.copy(), art.image.getpalette() or []
    for entry, colour in art.entries().items():
        if (seen := shown(colour, VGA)) in others and seen not in but:
            levels[3 * entry : 3 * entry + 3] = others[seen]
    image.putpalette(levels)
    return Art(image, art.see_through)
