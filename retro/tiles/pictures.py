"""Reading any common picture file as frames in RGBA."""

import io
import re
import warnings
from contextlib import suppress
from itertools import islice
from pathlib import PurePath

from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from retro.errors import Refused
from retro.formats import gif

FORMATS = ("PNG", "GIF", "BMP", "PCX", "JPEG", "TGA", "TIFF", "WEBP", "PPM")
SUFFIXES = (
    ".GIF",
    ".PNG",
    ".BMP",
    ".PCX",
    ".JPG",
    ".JPEG",
    ".TGA",
    ".TIF",
    ".TIFF",
    ".WEBP",
    ".PPM",
)
"""Where two files have one tile's name, the earlier kind is taken."""
Frames = list[Image.Image]

_SIGNATURE = re.compile(rb"GIF8[79]a|\x89PNG|\xff\xd8\xff|BM..\0\0\0\0\0\0|RIFF.{4}WEBP", re.DOTALL)
_MOST_FRAMES = 33
"""One more than a tank can use, so that a longer animation is not taken for its headings."""
_LARGEST_ANIMATION = 512
"""Of a larger picture, only the first frame is read."""


def is_picture(name: str, head: bytes) -> bool:
    """By a file's name or its first bytes."""
    return PurePath(name).suffix.upper() in SUFFIXES or bool(_SIGNATURE.match(head))


def read_frames(data: bytes) -> tuple[Frames, list[str]]:
    """One frame, or those of an animation, and any warnings."""
    headers = None
    with suppress(Refused):
        headers = gif.read_headers(data)
    if headers is None or headers.broken_rules:
        return _read_with_pillow(data), []
    # The game's own reader forgives more than Pillow, and what it accepts has to convert.
    picture, notes = gif.decode(headers)
    with suppress(Refused):
        if len(frames := _read_with_pillow(data)) > 1:
            return frames, notes
    return [picture.convert("RGBA")], notes


def _read_with_pillow(data: bytes) -> Frames:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture = Image.open(io.BytesIO(data), formats=FORMATS)
            frames: Frames = []
            for frame in islice(ImageSequence.Iterator(picture), _MOST_FRAMES):
                gif.check_sides(*frame.size)
                if frames and frame.size != frames[0].size:
                    break
                frames.append(_rgba(frame))
                if max(frame.size) > _LARGEST_ANIMATION:
                    break
            return frames
    except Image.DecompressionBombError:
        raise Refused(f"is past the limit of {gif.MAX_SIDE}x{gif.MAX_SIDE}") from None
    except UnidentifiedImageError:
        raise Refused(f"is not a picture. These can be read: {', '.join(FORMATS)}") from None
    except Refused:
        raise
    except Exception as error:  # Pillow's readers raise many kinds, KeyError among them
        raise Refused(f"is a damaged picture: {error}") from error


def _rgba(frame: Image.Image) -> Image.Image:
    upright = ImageOps.exif_transpose(frame)
    if upright.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        upright = upright.convert("I").point(lambda level: level / 256)
    return upright.convert("RGBA")
