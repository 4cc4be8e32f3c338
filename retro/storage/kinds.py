"""What a file is, by its first bytes and its name. A new kind of file is one row of `_KINDS`."""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from retro.catalogue import CATALOGUE, Listing
from retro.storage.text import is_text, text_of

HEAD_BYTES = 2048
"""Enough of a file to tell what it is."""


class Family(Enum):
    """Which reader a kind of file is for."""

    MAP = auto()
    SCENARIO = auto()
    GAME = auto()
    SOUND = auto()
    PICTURE = auto()
    TEXT = auto()
    """Notes, or a map with too many mistakes to look like one."""
    OTHER = auto()
    """Known only so that a refusal can name it."""
    UNKNOWN = auto()


class Kind(NamedTuple):
    """One kind of file, and what to say of it."""

    family: Family
    name: str
    """The format of a sound or a picture. Of anything else, the words for it."""
    begins: bytes | str | Callable[[str], bool] | None = None
    """A pattern for its first bytes, a pattern for its first text, or a test of that text."""
    suffixes: tuple[str, ...] = ()
    cure: str = ""
    """What to do with one that has come to the wrong place."""
    game: str | None = None
    """The word of the game that it is for."""
    may_be_mail: bool = False

    def refusal(self, wanted: str = "") -> str:
        """Such as "is a scenario, not a map. Drop it on the window"."""
        what = f"a sound ({self.name})" if self.family is Family.SOUND else self.name
        if wanted and self.family is not Family.OTHER:
            what += f", not {wanted}"
        return f"is {what}. {self.cure}" if self.cure else f"is {what}"


_ROW_LIKE = re.compile(r"""(?ai)[-\s.FWMBR=0-9,;"']{15,}""")
_ID3 = re.compile(rb"ID3[\2-\4]..([\0-\x7f]{4})", re.DOTALL)
_MARKUP = r"\s*(?=<).{0,400}"
_TILED = _MARKUP + r'<map\b|\s*\{.*"(compressionlevel|infinite|layers)"\s*:'
_TILED_SET = _MARKUP + r'<tileset\b|\s*\{.*"tilecount"\s*:'
_OFFICE = rb"PK.{28}(\[Content_Types|mimetype|_rels|docProps/|xl/|word/)|\xd0\xcf\x11\xe0"
_LAYERED = rb"PK.{28}mimetype.{0,40}(krita|openraster)"
_SCENARIO = r"(?aim).*^[ \t]*scenario[ \t:]+(mission|lesson|puzzle)\b"

_EXPORT, _PLAIN = "Export it as PNG", "Save it as plain text"
_DROP = "Drop it on the window, or end its name in "
_UNPACK = "Unpack it and drop the folder"
_ZIP_ALONE = "Drop it by itself, not inside another, under a name ending in .ZIP"


def _has_rows(text: str) -> bool:
    """Whether it begins as a typed map or a table does, mistakes or not."""
    lines = (line.partition("#")[0] for line in re.split("[\r\n]", text))
    return sum(bool(_ROW_LIKE.fullmatch(line)) for line in lines) >= 10


_SAVE = Kind(Family.GAME, "a saved game", None, (".SAV",), f"{_DROP}.SAV")
_RECORD = Kind(Family.GAME, "a game record", None, (".REC",), f"{_DROP}.REC")


def _save(game: Listing) -> Kind:
    # Less the closing Ctrl-Z, so that one sent as text is still refused as that game's.
    starts = b"|".join(signature[:-1] for signature in game.signatures)
    return _SAVE._replace(begins=starts, suffixes=(), game=game.word)


def _record(game: Listing) -> Kind:
    line = rf"(?im).*^[ \t>]*game[ \t]+{game.word}(?![a-z])"
    return _RECORD._replace(begins=line, suffixes=(), game=game.word)


def _sound(name: str, begins: bytes, *suffixes: str) -> Kind:
    return Kind(Family.SOUND, name, begins, suffixes, "Drop it on a sound in the workshop")


def _picture(name: str, begins: bytes | None, *suffixes: str) -> Kind:
    return Kind(Family.PICTURE, name, begins, suffixes)


def _other(name: str, begins: bytes | str, cure: str = "") -> Kind:
    return Kind(Family.OTHER, name, begins, cure=cure)


def _mail(name: str, begins: str, cure: str) -> Kind:
    return Kind(Family.OTHER, name, begins, cure=cure, may_be_mail=True)


BINARY_MAP = Kind(Family.MAP, "a map", rb"REGIMAP\x1a", (".MAP",))
TYPED_MAP = Kind(Family.MAP, "a typed map", _has_rows)
TILED_MAP = Kind(Family.MAP, "a Tiled map", _TILED, (".TMX", ".TMJ"))
VOC = _sound("VOC", rb"Creative Voice File", ".VOC")
# A frame's header, after any padding. \xff\xfe is one too, but UTF-16 text begins so.
_MP3 = _sound("MP3", rb"\0{0,4096}\xff[\xe2-\xe5\xf2-\xf5\xfa-\xfd]", ".MP3", ".MP2")
ZIP = Kind(Family.OTHER, "a ZIP", rb"PK\x03\x04", (".ZIP",), _ZIP_ALONE)
BACKUP = _other("a backup", rb"RETRO BACKUP \d", "Drop it on the launcher by itself")

# The first row that fits has the file.
_KINDS = (
    BACKUP,
    BINARY_MAP,
    *map(_save, CATALOGUE.values()),
    _SAVE,
    # These come before the typed map, since they may hold rows too.
    TILED_MAP,
    _other("a Tiled tile set", _TILED_SET, "Use the map painted with it, or the picture it names"),
    _other("an SVG drawing", rf"{_MARKUP}<svg\b", _EXPORT),
    _mail("a web page", rf"(?i){_MARKUP}<html\b", f"{_PLAIN}, or download the file itself"),
    _mail("rich text", r"\{\\rtf", _PLAIN),
    # And this before the rest, since its title may be anything.
    TYPED_MAP,
    _picture("GIF", rb"GIF8[79]a", ".GIF"),
    _picture("PNG", rb"\x89PNG", ".PNG"),
    _picture("BMP", rb"BM..\0\0\0\0\0\0", ".BMP"),
    _picture("PCX", rb"\x0a[\0\2-\5][\0\1][\1\2\4\x08]", ".PCX"),
    _picture("JPEG", rb"\xff\xd8\xff", ".JPG", ".JPEG"),
    _picture("TGA", None, ".TGA"),
    _picture("TIFF", None, ".TIF", ".TIFF"),
    _picture("WEBP", rb"RIFF.{4}WEBP", ".WEBP"),
    _picture("PPM", None, ".PPM"),
    # With those that cannot be read, so that they are refused as sounds, with advice.
    VOC,
    _sound("WAV", rb"(RIFF|RIFX|RF64).{4}WAVE|riff.{20}wave|RIFF.{0,7}\Z", ".WAV", ".WAVE", ".W64"),
    _sound("AIFF", rb"FORM.{4}AIF[FC]", ".AIF", ".AIFF"),
    _sound("FLAC", rb"fLaC|OggS.{24}\x7fFLAC", ".FLAC"),
    _sound("Opus", rb"OggS.{24}OpusHead", ".OPUS"),
    _sound("Ogg", rb"OggS", ".OGG", ".OGA"),
    _sound("AAC", rb"\xff[\xf0\xf1\xf8\xf9]|.{4}ftypM4A", ".M4A", ".AAC"),
    _MP3,
    _sound("WMA", rb"\x30\x26\xb2\x75\x8e\x66\xcf\x11", ".WMA"),
    _sound("MIDI", rb"MThd|RIFF.{4}RMID", ".MID", ".MIDI"),
    _sound("AU", rb"\.snd\0", ".AU"),
    Kind(Family.SCENARIO, "a scenario", _SCENARIO, (".SCN",), f"{_DROP}.SCN"),
    *map(_record, CATALOGUE.values()),
    _RECORD,
    _other("a Photoshop picture", rb"8BPS", _EXPORT),
    _other("a GIMP picture", rb"gimp xcf", _EXPORT),
    _other("a Paint.NET picture", rb"PDN3", _EXPORT),
    _other("an Aseprite picture", rb".{4}\xe0\xa5", _EXPORT),
    _other("a Deluxe Paint picture (LBM)", rb"FORM.{4}(ILBM|PBM )", "Save it as PNG"),
    _other("a Krita or OpenRaster picture", _LAYERED, _EXPORT),
    _other("a QOI, DDS or JPEG XL picture", rb"qoif|DDS \x7c|\xff\x0a|.{4}JXL ", _EXPORT),
    _other("a HEIC or AVIF picture", rb".{4}ftyp(hei|mif|avif)", _EXPORT),
    _other("an archive, but not a ZIP", rb"Rar!|7z\xbc\xaf|\x1f\x8b", _UNPACK),
    Kind(Family.OTHER, "an office document", _OFFICE, (".XLSX", ".ODS"), f"{_PLAIN} or CSV"),
    ZIP,
    _mail("a friend's letter", r".*\[BEGIN RETRO LETTER\]", "Drop it on the window by itself"),
    _other("a PDF document", rb"%PDF"),
    _other("a program", rb"MZ.*\0|\x7fELF"),
    _other("a shortcut", rb"L\0\0\0\x01\x14\x02", "Drop the file that it leads to"),
    Kind(Family.TEXT, "text", None, (".TXT", ".CSV", ".TSV")),
)


def kind_of(data: bytes, name: str = "") -> Kind:
    """By what a file holds, of which its head is enough, or failing that by its name."""
    start, head = sound_start(data), data[:HEAD_BYTES]
    first_bytes, text = data[start : start + 4 * HEAD_BYTES], text_of(head)

    def fits(kind: Kind) -> bool:
        if isinstance(kind.begins, bytes):
            return bool(re.match(kind.begins, first_bytes, re.DOTALL))
        if isinstance(kind.begins, str):
            return bool(re.match(kind.begins, text, re.DOTALL))
        return kind.begins is not None and kind.begins(text)

    if start:
        return next((kind for kind in _KINDS if kind.family is Family.SOUND and fits(kind)), _MP3)
    kind = next(filter(fits, _KINDS), None) or kind_named(name)
    return kind._replace(may_be_mail=is_text(head)) if kind.family is Family.UNKNOWN else kind


def kind_named(name: str) -> Kind:
    """By a file's name, or a suffix, alone."""
    name = name.upper()
    return next((k for k in _KINDS if name.endswith(k.suffixes)), Kind(Family.UNKNOWN, "unknown"))


def suffixes_of(family: Family) -> tuple[str, ...]:
    return tuple(suffix for kind in _KINDS if kind.family is family for suffix in kind.suffixes)


def is_named_as(family: Family, name: str) -> bool:
    return kind_named(name).family is family


def sound_start(data: bytes, at: int = 0) -> int:
    """Where a sound begins, after any ID3 tag with its title and cover picture."""
    if not (tag := _ID3.match(data, at)):
        return at
    return tag.end() + sum(byte << 7 * place for place, byte in enumerate(reversed(tag[1])))
