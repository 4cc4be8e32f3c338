"""Painting a tile. Ground wraps round the edges, so that a tile joins itself without a seam."""

import math
import random
from collections.abc import Sequence
from itertools import cycle, product

from PIL import Image, ImageChops

from retro.machine.palette import RGB, VGA, shown
from tools.art.kit import Spot, grid, rgb
from tools.art.shapes import centred, layered, moved, outlined, plot, silhouette

TILE = 24
Paints = dict[str, RGB]


def paints(listing: str) -> Paints:
    """Colours from words such as `g=208a30`, as the VGA shows them."""
    return {word[0]: shown(rgb(word[2:]), VGA) for word in listing.split()}


def ground(seed: int, colours: Paints, base: str, marks: Sequence[tuple[str, int]]) -> Image.Image:
    """A flat colour strewn with so many of each mark, evenly: a clump would repeat as a grid."""
    tile = Image.new("RGBA", (TILE, TILE), colours[base])
    dice = random.Random(seed)
    for rows, count in marks:
        strew(tile, grid(rows, colours), *_spots(dice, count))
    return tile


def _spots(dice: random.Random, count: int) -> list[Spot]:
    taken: list[Spot] = []
    for _ in range(count):
        tries = [(dice.randrange(TILE), dice.randrange(TILE)) for _ in range(20)]
        taken.append(max(tries, key=lambda spot: min((_gap(spot, t) for t in taken), default=0)))
    return taken


def _gap(one: tuple[float, float], other: Spot, squash: float = 1) -> float:
    across, down = (math.remainder(a - b, TILE) for a, b in zip(one, other, strict=True))
    return math.hypot(across, down * squash)


def strew(tile: Image.Image, mark: Image.Image, *spots: Spot) -> None:
    """Lay a mark at each spot. What runs off one edge comes back at the other."""
    for spot in spots:
        tile.alpha_composite(ImageChops.offset(mark.crop((0, 0, TILE, TILE)), *spot))


def pools(seed: int, count: int, rims: Sequence[RGB], floor: RGB) -> Image.Image:
    """A net of flattened cells, as of light on water. `rims` run from the line inwards."""
    middles = _spots(random.Random(seed), count)

    def colour_at(x: float, y: float) -> RGB:
        nearest, second, *_ = sorted(_gap((x, y), middle, 1.9) for middle in middles)
        return [*rims, floor][min(int((second - nearest) / 1.1), len(rims))]

    return plot(TILE, colour_at)


def stand(tile: Image.Image, shadow: RGB, *things: tuple[Image.Image, int, int]) -> Image.Image:
    """The tile with things standing on it, the nearest in front, and their shadows on the ground.

    A bough or a slope may overhang the side a little. It carries on in the next tile, which knits
    woods and ranges together.
    """
    copies = [(thing, x + shift, y) for thing, x, y in things for shift in (-TILE, 0, TILE)]
    upright = Image.new("RGBA", (TILE, TILE))
    for thing, x, y in sorted(copies, key=lambda copy: copy[2] + copy[0].height):
        upright.paste(thing, (x, y), thing)
    return layered(tile, moved(silhouette(upright, shadow), 2, 1), upright)


def deck(water: Image.Image, rows: str, post: str, colours: Paints) -> Image.Image:
    """A bridge. It has a post at each corner and no rail, as it may be crossed either way."""
    tile, pile = layered(water, grid(rows, colours)), grid(post, colours)
    strew(tile, pile, *product((0, TILE - pile.width), (0, TILE - pile.height)))
    return tile


def structures(
    plain: Image.Image, shadow: RGB, colours: Paints, sides: Sequence[Paints], plans: Sequence[str]
) -> dict[str, Image.Image]:
    """Tiles from plans of a house, two capitals and two warehouses, blue's first."""

    def built(plan: str, side: Paints) -> Image.Image:
        walls = outlined(centred(grid(plan, colours | side), TILE), colours["k"])
        return layered(moved(silhouette(walls, shadow), 2, 1), walls)

    house, *owned = plans
    names = "BCAPITAL", "PCAPITAL", "BWAREHSE", "PWAREHSE"
    return dict(zip(names, map(built, owned, cycle(sides)), strict=True)) | {
        "BUILDING": layered(plain, built(house, {})),
    }
