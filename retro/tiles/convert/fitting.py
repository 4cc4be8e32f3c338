"""Making a picture of any size and shape into what one tile needs, as a contest GIF."""

from itertools import cycle, product
from math import sqrt

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageOps

from retro.formats import gif
from retro.formats.pictures import Frames
from retro.machine.geometry import Size
from retro.tiles.convert.pixel_art import enlargement, is_pixel_art, resampled
from retro.tiles.convert.side_view import LEFT, RIGHT, guessed_facing
from retro.tiles.names import KEY, SIDE, TANK, TILES, Tile

HEADINGS = 8
MAGENTA = (*KEY, 255)
_WORKING_LENGTH = 480
_NEAR_ENOUGH = 0.8
"""Pixel art is scaled by a whole number when that gives this much of the full size."""


def fitted(frames: Frames, tile: Tile, facing: int | None = None) -> Image.Image:
    """At the tile's size, still with its clear parts. `facing` is a tank's, in eighths."""
    if tile.size == TANK:
        frames = needed_frames(frames, tile)
        return _tank_strip(frames, tank_facing(frames) if facing is None else facing)
    if tile.more_of:
        row = Image.new("RGBA", tile.size)
        for x, each in zip(range(0, row.width, SIDE), cycle(needed_frames(frames, tile))):
            row.paste(each, (x, 0))
        return row
    (picture,) = needed_frames(frames, tile)
    if picture.size == tile.size:
        return cut_out(picture, tile.sprite, whole=True)
    picture = cut_out(picture, tile.sprite, whole=bool(tile.covers))
    if tile.covers:
        return contained(picture, tile.size)
    if _is_opaque(picture) and not tile.sprite:
        cover = max(tile.size[0] / picture.width, tile.size[1] / picture.height)
        return resampled(picture, tile.size, cover)
    if tile.planted == "FOREST" and max(picture.size) < SIDE:
        # Small trees are planted several to a square, so they can keep their own pixels.
        return resampled(picture, tile.size, SIDE // max(picture.size))
    return _figure(picture, tile.size, margin=1 if tile.planted else 0)


def needed_frames(frames: Frames, tile: Tile) -> Frames:
    """As much of a picture or an animation as the tile can use."""
    if tile.more_of:
        cells = _cells(frames[0]) if len(frames) == 1 and tile.size[0] > SIDE else frames
        one = TILES[tile.more_of]._replace(planted=tile.planted)
        return [fitted([each], one) for each in cells[: tile.size[0] // SIDE]]
    if tile.size != TANK:
        return [workable(frames[0])]
    if frames[0].size == TANK:
        frames = [cut_out(frames[0], sprite=True, whole=True)]
    return [workable(frame) for frame in _headings(frames)]


def tank_facing(frames: Frames) -> int:
    """Which way the first of a tank's needed frames seems to point."""
    return guessed_facing(cut_out(frames[0], sprite=True)) if len(frames) == 1 else 0


def _cells(picture: Image.Image) -> Frames:
    """The squares of a row or a column of them. Any other picture is one."""
    side = min(picture.size)
    if max(picture.size) % side:
        return [picture]
    corners = product(range(0, picture.width, side), range(0, picture.height, side))
    return [picture.crop((x, y, x + side, y + side)) for x, y in corners]


def contained(picture: Image.Image, size: Size) -> Image.Image:
    """As large as fits, in its own shape, with clear bands beside it."""
    return resampled(picture, size, min(size[0] / picture.width, size[1] / picture.height))


def workable(picture: Image.Image) -> Image.Image:
    """No larger than any tile could use, so that each later step is quick."""
    if max(picture.size) <= _WORKING_LENGTH:
        return picture
    if (times := enlargement(picture)) > 1 and max(picture.size) <= times * _WORKING_LENGTH:
        size = picture.width // times, picture.height // times
        return picture.resize(size, Image.Resampling.NEAREST)
    return picture.reduce(-(-max(picture.size) // _WORKING_LENGTH))


def _is_opaque(picture: Image.Image) -> bool:
    return not any(picture.getchannel("A").histogram()[:128])


def cut_out(picture: Image.Image, sprite: bool, whole: bool = False) -> Image.Image:
    """A picture with no clear parts has its background made clear.

    That is magenta for terrain, and the top left colour for a sprite. `whole` says that the
    picture is laid out as a tile is, so that the contest's rule holds with no exception.
    """
    if not _is_opaque(picture):
        return picture
    key = picture.getpixel((0, 0)) if sprite else MAGENTA
    assert isinstance(key, tuple)
    tolerance = 0 if whole or not sprite or is_pixel_art(picture) else 24
    solid = _unlike(picture, key, tolerance)
    if not (whole and sprite):
        right, bottom = picture.width - 1, picture.height - 1
        corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)]
        if sum(not solid.getpixel(at) for at in corners) < 1 + sprite or not solid.getbbox():
            return picture
        if max(key[:3]) - min(key[:3]) < 32:  # white, grey and black are in the figure too
            solid = _with_holes_filled(solid)
    result = picture.copy()
    result.putalpha(solid)
    return result


def _unlike(picture: Image.Image, colour: tuple[int, ...], tolerance: int = 0) -> Image.Image:
    """A mask of the pixels that have another colour."""
    flat = Image.new("RGBA", picture.size, colour)
    red, green, blue, _ = ImageChops.difference(picture, flat).split()
    distance = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return distance.point(lambda level: 255 * (level > tolerance))


def backdrop(sheet: Image.Image) -> tuple[int, ...] | None:
    """The commonest colour of a sheet that has no clear parts, which may stand for them."""
    counts = sheet.resize((256, 256), Image.Resampling.NEAREST).getcolors(256 * 256) or []
    colours = [colour for _, colour in sorted(counts, reverse=True) if isinstance(colour, tuple)]
    return (MAGENTA if MAGENTA in colours[:8] else colours[0]) if _is_opaque(sheet) else None


def without(picture: Image.Image, colour: tuple[int, ...]) -> Image.Image:
    result = picture.copy()
    result.putalpha(_unlike(picture, colour))
    return result


def _with_holes_filled(solid: Image.Image) -> Image.Image:
    framed = solid.crop((-1, -1, solid.width + 1, solid.height + 1))
    ImageDraw.floodfill(framed, (0, 0), 1)
    inside = framed.crop((1, 1, solid.width + 1, solid.height + 1))
    return inside.point(lambda level: 255 * (level != 1))


def _solid_box(pictures: Frames) -> tuple[int, int, int, int]:
    """What holds the visible part of every one."""
    solids = (each.getchannel("A").point(lambda alpha: alpha // 32) for each in pictures)
    boxes = [box for solid in solids if (box := solid.getbbox())] or [(0, 0, *pictures[0].size)]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _figure(picture: Image.Image, size: Size, margin: int) -> Image.Image:
    """A square cell keeps its margins, so that a sheet's figures keep their relative sizes.

    `margin` is more room, for an outline.
    """
    trimmed = picture.crop(_solid_box([picture]))
    if picture.width != picture.height or max(trimmed.size) < 0.6 * picture.width:
        picture = trimmed
    return resampled(picture, size, (size[0] - 2 * margin) / max(picture.size))


def _headings(frames: Frames) -> Frames:
    """The 1, 4 or 8 headings that an animation or a strip holds."""
    first = frames[0]
    count, spare = divmod(max(first.size), min(first.size))
    if len(frames) == 1 and not spare and count in (4, 8, 16, 32):
        frames = _cells(first)
    if len(frames) in (8, 16, 24, 32):
        return frames[:: len(frames) // HEADINGS]
    return frames if len(frames) == 4 else frames[:1]


def _tank_strip(frames: Frames, facing: int) -> Image.Image:
    frames = [cut_out(each, sprite=True) for each in frames]
    if len(frames) == HEADINGS:
        if frames[0].size != (SIDE, SIDE):
            box = _solid_box(frames)
            frames = [contained(each.crop(box), (SIDE, SIDE)) for each in frames]
    elif len(frames) == 1 and facing in (RIGHT, LEFT):
        frames, facing = _sideways(frames[0] if facing == RIGHT else ImageOps.mirror(frames[0])), 0
    else:
        frames = _turned(frames)
    strip = Image.new("RGBA", TANK)
    for number, frame in enumerate(frames):
        strip.paste(frame, ((number + facing) % HEADINGS * SIDE, 0))
    return strip


def _sideways(rightward: Image.Image) -> Frames:
    """From north, for a tank drawn pointing right. Leftwards it is mirrored, to stay upright."""
    east, south_east, south, *_, north, north_east = _turned([rightward])
    leftward = map(ImageOps.mirror, (south_east, east, north_east))
    return [north, north_east, east, south_east, south, *leftward]


def _turned(given: Frames) -> Frames:
    """Eight headings from one or four. Quarter turns are exact, so the tank does not shimmer."""
    as_drawn = given[0].size == (SIDE, SIDE)
    given = given if as_drawn else [each.crop(_solid_box([each])) for each in given]
    slanted = min(map(_slanted_scale, given))
    straight = 1.0 if as_drawn else min(SIDE / max(max(e.size) for e in given), 1.1 * slanted)
    if int(straight) >= _NEAR_ENOUGH * straight and is_pixel_art(given[0]):
        straight = int(straight)
    pairs = [
        (
            resampled(each, (SIDE, SIDE), straight),
            resampled(each, (SIDE, SIDE), min(straight, slanted), 45),
        )
        for each in given
    ]
    if len(pairs) > 1:
        return [frame for pair in pairs for frame in pair]
    return [frame.rotate(-90 * quarter) for quarter in range(4) for frame in pairs[0]]


def _slanted_scale(picture: Image.Image) -> float:
    """The largest at which it fits a frame when turned by 45 degrees, less its very tips."""
    rows, columns = np.nonzero(np.asarray(picture.getchannel("A")) >= 128)
    reach = np.abs(columns + 0.5 - picture.width / 2) + np.abs(rows + 0.5 - picture.height / 2)
    return (SIDE / 2) * sqrt(2) / float(reach.max(initial=1))


def picture_gif(frames: Frames, size: Size | None) -> bytes:
    """For a picture that is no particular tile. Only a tank's strip is known by its size."""
    picture = frames[0]
    if size and size != picture.size:
        gif.check_sides(*size)
        picture = fitted(frames, Tile(size, True)) if size == TANK else contained(picture, size)
    return _encoded(picture, sprite=False)


def tile_gif(
    frames: Frames, tile: Tile, ground: Image.Image | None, facing: int | None = None
) -> bytes:
    """`ground` shows through the clear parts of a tile that has to be opaque.

    A tree, a rock or a house keeps magenta behind it instead, so that the game can plant it.
    """
    picture = fitted(frames, tile, facing)
    if not ground:
        return _encoded(picture, tile.sprite)
    laid, clear = Image.new("RGBA", tile.size), Image.new("L", tile.size)
    for x, y in product(*map(range, (0, 0), tile.size, ground.size)):
        laid.paste(ground.convert("RGBA"), (x, y))
    laid.alpha_composite(picture)
    for x in range(0, picture.width, SIDE) if tile.planted else ():
        if _stands_free(cell := _clear_parts(picture.crop((x, 0, x + SIDE, SIDE)))):
            cell.putpixel((0, 0), 255)
            clear.paste(cell, (x, 0))
    flat = laid.convert("RGB")
    if clear.getbbox():
        flat = gif.index_colours(flat, 255).convert("RGB")
        flat.paste(KEY, mask=clear)
    return gif.encode(flat)


def _stands_free(clear: Image.Image) -> bool:
    """Whether a tile has something in it, and half of its border is clear."""
    whole, inner = (each.histogram()[0] for each in (clear, ImageOps.crop(clear, 1)))
    return whole > 0 and whole - inner <= 2 * (SIDE - 1)


def _clear_parts(picture: Image.Image) -> Image.Image:
    return picture.getchannel("A").point(lambda alpha: 255 if alpha < 128 else 0)


def _encoded(picture: Image.Image, sprite: bool) -> bytes:
    clear, flat = _clear_parts(picture), picture.convert("RGB")
    if sprite or clear.getbbox():
        _paint_see_through(flat, clear)
    return gif.encode(flat)


def _paint_see_through(flat: Image.Image, clear: Image.Image) -> None:
    """Give the clear pixels, and the top left one that announces it, a colour of their own."""
    clear.putpixel((0, 0), 255)
    # Colours hidden under the clear pixels must not take entries from the visible ones.
    solid = max(clear.tobytes().find(0), 0)
    visible = flat.getpixel((solid % flat.width, solid // flat.width))
    flat.paste(visible or 0, mask=clear)
    flat.paste(gif.index_colours(flat, 255).convert("RGB"))
    used = {colour for _, colour in flat.getcolors() or ()}
    magentas = product([255], range(256), [255])
    flat.paste(next(colour for colour in magentas if colour not in used), mask=clear)
