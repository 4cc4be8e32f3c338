"""Reading any common picture file as frames in RGBA."""

import io
import sys
import warnings
from contextlib import suppress
from itertools import islice

from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from retro.errors import Refused
from retro.formats import gif
from retro.plurals import counted
from retro.storage.kinds import Family, kind_of

FORMATS = ("PNG", "GIF", "BMP", "PCX", "JPEG", "TGA", "TIFF", "WEBP", "PPM")
Frames = list[Image.Image]

_MOST_FRAMES = 33
"""One more than a tank can use, so that a longer animation is not taken for its headings."""
_LARGEST_ANIMATION = 512
"""Of a larger picture, only the first frame is read."""
_PCX_HEADER = 128
_PCX_FORMS = ((1, 1), (1, 2), (1, 4), (8, 1), (8, 3))
"""The bits and planes that Pillow reads."""
_PNG_DEPTH = 24
"""Where a PNG gives its bits per sample."""


def read_frames(data: bytes) -> tuple[Frames, list[str]]:
    """One frame, or those of an animation, and any warnings."""
    headers = None
    with suppress(Refused):
        headers = gif.read_headers(data)
    if headers is None or headers.broken_rules:
        _check_form(data)
        return _with_something_to_see(_read_with_pillow(data), data)
    # The game's own reader forgives more than Pillow, and what it accepts has to convert.
    picture, notes = gif.decode(headers)
    with suppress(Refused):
        if len(frames := _read_with_pillow(data)) > 1:
            return frames, notes
    return [picture.convert("RGBA")], notes


def _with_something_to_see(frames: Frames, data: bytes) -> tuple[Frames, list[str]]:
    if any(frame.getchannel("A").getextrema() != (0, 0) for frame in frames):
        return frames, []
    if kind_of(data).name in ("PNG", "GIF", "WEBP"):
        return frames, ["it is wholly see-through, so nothing of it shows"]
    # Programs that have no use for a TGA's or a BMP's fourth channel fill it with zeros.
    opaque = [frame.convert("RGB").convert("RGBA") for frame in frames]
    return opaque, ["it is marked as wholly see-through. The mark is ignored, and its colours used"]


def _check_form(data: bytes) -> None:
    """Name the formats that Pillow would call damaged, or would misread."""
    kind = kind_of(data)
    if kind.family is Family.OTHER and kind.cure:
        raise Refused(kind.refusal())
    if kind.name == "PCX" and len(data) > _PCX_HEADER:
        is_compressed, bits, planes, palette = data[2], data[3], data[65], data[16:64]
        if (bits, planes) not in _PCX_FORMS:
            raise _unreadable(f"a PCX of {bits}-bit pixels in {counted(planes, 'plane')}")
        if not is_compressed:
            raise _unreadable("an uncompressed PCX")
        if bits == 1 and planes > 1 and not any(palette):
            raise _unreadable("a PCX with no palette")


def _unreadable(what: str) -> Refused:
    return Refused(f"is {what}, which cannot be read. Save it as PNG")


def _read_with_pillow(data: bytes) -> Frames:
    if sys.platform == "emscripten" and (kind := kind_of(data).name) in ("JPEG", "WEBP"):
        # Pillow has no decoder for these there. The page makes PNGs of those that it is given.
        raise Refused(
            f"is a picture ({kind}) that this browser has not decoded. If it is in a ZIP, unpack "
            "it first. Otherwise save it as PNG"
        )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture = Image.open(io.BytesIO(data), formats=FORMATS)
            frames: Frames = []
            for frame in islice(ImageSequence.Iterator(picture), _MOST_FRAMES):
                gif.check_sides(*frame.size)
                if frames and frame.size != frames[0].size:
                    break
                frames.append(_rgba(frame, data[_PNG_DEPTH] if picture.format == "PNG" else 8))
                if max(frame.size) > _LARGEST_ANIMATION:
                    break
            return frames
    except Image.DecompressionBombError:
        raise Refused(f"is past the limit of {gif.MAX_SIDE}x{gif.MAX_SIDE}") from None
    except UnidentifiedImageError:
        if (kind := kind_of(data)).family is Family.PICTURE:
            raise _unreadable(f"a damaged {kind.name} or a rare form of one") from None
        raise Refused(f"is not a picture. These can be read: {', '.join(FORMATS)}") from None
    except Refused:
        raise
    except Exception as error:  # Pillow's readers raise many kinds, KeyError among them
        if "libtiff not available" in str(error):
            raise Refused("is a TIFF that cannot be read here. Save it as PNG") from error
        raise Refused(f"is a damaged picture: {error}") from error


def _rgba(frame: Image.Image, bits: int) -> Image.Image:
    upright = ImageOps.exif_transpose(frame)
    # Pillow brings a PNG's pixels to 8 bits, but not the colour that is to be see-through.
    key = upright.info.get("transparency")
    if upright.mode == "F":
        raise _unreadable("a picture of floating-point levels")
    if upright.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        levels = upright.convert("I")
        upright = levels.point([level >> 8 for level in range(1 << 16)], "L")
        upright.putalpha(levels.point([0 if n == key else 255 for n in range(1 << 16)], "L"))
        upright.info.pop("transparency", None)
    elif upright.mode == "L" and isinstance(key, int) and key < 1 << bits:
        upright.info["transparency"] = key * 255 // ((1 << bits) - 1)
    elif bits == 16 and isinstance(key, tuple):
        upright.info["transparency"] = tuple(level >> 8 for level in key)
    return upright.convert("RGBA")
