"""Painting a piece in a side's colour, with its shading and its other colours left alone."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from retro.formats.pictures import Frames
from retro.tiles.names import COURT_TILES

_HUES = 256
_SPREAD = 26
"""Hues this near to a piece's main one are its livery."""
_SKIN = 16
_ENOUGH = 0.04
"""The least share of a piece that its livery can be."""
_PLAIN_TO_SEE = 0.25
"""With less livery than this, the outline is painted too."""


class Livery(NamedTuple):
    """A side's colour."""

    word: str
    hue: int
    lift: float
    """How far it is lightened or darkened, so that the sides differ in greyscale too."""


_LIVERIES = {"B": Livery("blue", 156, 0), "P": Livery("pink", 232, 0.4), "R": Livery("red", 254, 0)}


def livery(name: str) -> Livery:
    return _LIVERIES[name[0]]


def rival(name: str) -> str:
    """The same piece of the other side."""
    return ("B" if name[0] != "B" else "R" if name in COURT_TILES else "P") + name[1:]


def recoloured(frames: Frames, old: Livery, new: Livery) -> Frames:
    """`old` is the colour to look for. A piece with little of it has its main colour changed."""
    rgba = np.stack([np.asarray(frame) for frame in frames])
    tall = Image.fromarray(np.concatenate(list(rgba))[..., :3].copy())
    hue, saturation, value = np.asarray(tall.convert("HSV")).astype(float).transpose(2, 0, 1)
    solid = np.concatenate(list(rgba))[..., 3] >= 128
    skin = (np.abs(hue - _SKIN) <= 10) & (saturation < 150) & (value > 190)
    vivid = solid & (saturation > 50) & (saturation * value > 30 * 255) & ~skin

    def away(centre: float) -> NDArray[np.float64]:
        return np.asarray((hue - centre + _HUES / 2) % _HUES - _HUES / 2, np.float64)

    def share(centre: int) -> float:
        return float((vivid & (np.abs(away(centre)) <= _SPREAD)).sum() / max(solid.sum(), 1))

    # Hair, leather and wood are brown, so that is the livery only for want of another colour.
    hues = range(0, _HUES, 4)
    main = max((h for h in hues if 2 * _SPREAD < h < _HUES - _SPREAD // 2), key=share)
    main = main if share(main) >= _ENOUGH else max(hues, key=share)
    main = old.hue if share(old.hue) >= max(_ENOUGH, share(main) / 3) else main
    if share(main) >= _ENOUGH:
        paint = vivid & (np.abs(away(main)) <= _SPREAD)
        hue = new.hue + (away(main) - away(main)[paint].mean()) / 3
        saturation = np.maximum(saturation, 110)
    else:  # a grey piece is tinted
        paint = solid & ~skin & (value > 40)
        hue, saturation = np.full_like(hue, new.hue), np.full_like(hue, 160)
    if paint.sum() < _PLAIN_TO_SEE * solid.sum():
        framed = np.pad(solid, 1)
        inside = framed[:-2, 1:-1] & framed[2:, 1:-1] & framed[1:-1, :-2] & framed[1:-1, 2:]
        edge = solid & ~inside
        hue[edge], saturation[edge], value[edge] = new.hue, 220, 190
        paint |= edge
    value = 255 * (value / 255) ** ((1 - new.lift) / (1 - old.lift))
    painted = np.stack([hue % _HUES, saturation, value], axis=-1).astype(np.uint8)
    colours = np.asarray(Image.frombytes("HSV", tall.size, painted.tobytes()).convert("RGB"))
    mixed = np.where(paint[..., None], colours, np.asarray(tall))
    rgba[..., :3] = mixed.reshape(*rgba.shape[:3], 3)
    return [Image.fromarray(frame) for frame in rgba]
