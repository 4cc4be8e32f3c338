"""Files that no game here can use, told by their first bytes so that a refusal can name them."""

import re

_EXPORT = "Export it as PNG"
_TILED = "a Tiled map. In Tiled, export it as CSV"
_OFFICE = "an office document. Save it as plain text or CSV"
_KNOWN = {
    rb".{0,400}<map\b": _TILED,
    rb'\s*\{.{0,400}"(compressionlevel|infinite)"': _TILED,
    rb".{0,400}<tileset\b": "a Tiled tile set. Use the picture that it names",
    rb".{0,400}<svg\b": f"an SVG drawing. {_EXPORT}",
    rb"(?i).{0,400}<html\b": "a web page. Save it as plain text, or download the file itself",
    rb"8BPS": f"a Photoshop picture. {_EXPORT}",
    rb"gimp xcf": f"a GIMP picture. {_EXPORT}",
    rb"PDN3": f"a Paint.NET picture. {_EXPORT}",
    rb".{4}\xe0\xa5": f"an Aseprite picture. {_EXPORT}",
    rb".{4}ftyp(hei|mif|avif)": f"a HEIC or AVIF picture. {_EXPORT}",
    rb"Rar!|7z\xbc\xaf|\x1f\x8b": "an archive, but not a ZIP. Unpack it and drop the folder",
    rb"PK.{28}(\[Content_Types|mimetype|_rels|docProps/|xl/|word/)|\xd0\xcf\x11\xe0": _OFFICE,
    rb"PK\x03\x04": "a ZIP. Drop it by itself, not inside another, under a name ending in .ZIP",
    rb"\{\\rtf": "rich text. Save it as plain text",
    rb".*\[BEGIN RETRO LETTER\]": "a friend's letter. Drop it on the window by itself",
    rb"%PDF": "a PDF document",
    rb"MZ.*\0|\x7fELF": "a program",
    rb"L\0\0\0\x01\x14\x02": "a shortcut. Drop the file that it leads to",
}


def foreign_kind(head: bytes) -> str | None:
    """What a file is, with the cure if there is one: "rich text. Save it as plain text"."""
    return next((what for start, what in _KNOWN.items() if re.match(start, head, re.DOTALL)), None)
