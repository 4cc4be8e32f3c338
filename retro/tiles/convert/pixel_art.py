"""Scaling and turning pictures. Pixel art gains no colours and keeps its hard edges.

The method is RotSprite's: enlarge with Scale2x, which rounds off stairs, then turn and sample.
"""

from math import cos, gcd, radians, sin

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from retro.machine.geometry import Size

Pixels = NDArray[np.uint32]
_SAMPLES = 5
"""Each new pixel takes the commonest colour among this many by this many points."""
_LARGEST = 96
_SOFTEST_EDGES = 8
"""More levels of alpha than this come from anti-aliasing."""


def pixels_of(picture: Image.Image) -> Pixels:
    """One number for each RGBA pixel, and 0 for every clear one."""
    pixels = np.frombuffer(picture.tobytes(), "<u4").reshape(picture.height, picture.width)
    return np.where(pixels >> 24 == 0, 0, pixels).astype("<u4")


def picture_of(pixels: Pixels) -> Image.Image:
    return Image.frombytes("RGBA", (pixels.shape[1], pixels.shape[0]), pixels.tobytes())


def enlargement(picture: Image.Image) -> int:
    """How many times its true size the picture is, if it is made of equal square blocks."""
    pixels = pixels_of(picture)
    across = np.flatnonzero((pixels[:, 1:] != pixels[:, :-1]).any(axis=0)) + 1
    down = np.flatnonzero((pixels[1:] != pixels[:-1]).any(axis=1)) + 1
    return gcd(*picture.size, *across.tolist(), *down.tolist())


def is_pixel_art(picture: Image.Image) -> bool:
    alphas = picture.getchannel("A").getcolors(_SOFTEST_EDGES)
    return bool(alphas and picture_of(pixels_of(picture)).getcolors(257))


def resampled(picture: Image.Image, size: Size, scale: float, degrees: float = 0) -> Image.Image:
    """The picture scaled, turned clockwise, and centred on a clear canvas of that size."""
    if not is_pixel_art(picture):
        return _smooth(picture, size, scale, degrees)
    times = enlargement(picture)
    pixels = pixels_of(picture)[::times, ::times]
    scale *= times
    if not degrees and (abs(scale - round(scale)) < 1e-9 or max(size) > _LARGEST):
        return _centred(picture_of(pixels), size, scale, Image.Resampling.NEAREST)
    if scale < 0.45:
        return _smooth(picture, size, scale / times, degrees)  # thin lines would drop out
    for _ in range(3 if scale > 0.8 else 2):
        pixels, scale = _scale2x(pixels), scale / 2
    return picture_of(_commonest(pixels, size, scale, degrees))


def _centred(picture: Image.Image, size: Size, scale: float, how: Image.Resampling) -> Image.Image:
    width, height = (max(round(side * scale), 1) for side in picture.size)
    canvas = Image.new("RGBA", size)
    at = (size[0] - width) // 2, (size[1] - height) // 2
    canvas.paste(picture.resize((width, height), how), at)
    return canvas


def _smooth(picture: Image.Image, size: Size, scale: float, degrees: float) -> Image.Image:
    if not degrees:
        return _centred(picture, size, scale, Image.Resampling.LANCZOS)
    large = _centred(picture, (8 * size[0], 8 * size[1]), 4 * scale, Image.Resampling.LANCZOS)
    turned = large.rotate(-degrees, Image.Resampling.BICUBIC)
    return _centred(turned, size, 1 / 4, Image.Resampling.LANCZOS)


def _scale2x(pixels: Pixels) -> Pixels:
    framed = np.pad(pixels, 1, "edge")
    up, down = framed[:-2, 1:-1], framed[2:, 1:-1]
    left, right = framed[1:-1, :-2], framed[1:-1, 2:]
    stair = (up != down) & (left != right)
    large = np.empty((2 * pixels.shape[0], 2 * pixels.shape[1]), pixels.dtype)
    for y, vertical in enumerate((up, down)):
        for x, horizontal in enumerate((left, right)):
            large[y::2, x::2] = np.where(stair & (vertical == horizontal), vertical, pixels)
    return large


def _commonest(pixels: Pixels, size: Size, scale: float, degrees: float) -> Pixels:
    offsets = (np.arange(_SAMPLES) + 0.5) / _SAMPLES - 0.5
    dx, dy = (each.ravel() for each in np.meshgrid(offsets, offsets))
    x = (np.arange(size[0]) + 0.5 - size[0] / 2)[None, :, None] + dx
    y = (np.arange(size[1]) + 0.5 - size[1] / 2)[:, None, None] + dy
    c, s = cos(radians(degrees)) / scale, sin(radians(degrees)) / scale
    height, width = pixels.shape
    columns = np.floor(c * x + s * y + width / 2).astype(int).clip(-1, width) + 1
    rows = np.floor(c * y - s * x + height / 2).astype(int).clip(-1, height) + 1
    samples = np.pad(pixels, 1)[rows, columns]
    # The middle counts for more, and so do dark colours, since an outline must not break.
    light = sum((samples >> shift & 255) for shift in (0, 8, 16)) / 765
    weight = (1.2 - np.hypot(dx, dy)) * np.where(samples == 0, 1, 1.5 - light / 2)
    votes = ((samples[..., None] == samples[..., None, :]) * weight[..., None, :]).sum(axis=-1)
    chosen: Pixels = np.take_along_axis(samples, votes.argmax(axis=-1)[..., None], -1)[..., 0]
    return chosen
