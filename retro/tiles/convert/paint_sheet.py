"""All of a set's tiles in one picture, to be painted over and read back."""

from pathlib import Path

from PIL import Image

from retro.formats.png import png
from retro.machine.fonts import SMALL
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.storage.changes import Changes
from retro.storage.home import Home, portable_name
from retro.tiles.convert.fitting import MAGENTA, cut_out
from retro.tiles.convert.sources import Source
from retro.tiles.names import COURT_TILES, TANK, TANK_TILES
from retro.tiles.tileset import load_art

SIZE = (448, 300)
_TILES = TANK_TILES | COURT_TILES
_SIGNATURE = b"SHEET1"
_CODE = Rect(0, SIZE[1] - 4, SIZE[0], 4)
"""The signature and the set's name, a bit to a pixel, since paint programs drop a file's notes."""
_ADVICE = (
    "Paint inside the boxes, save as PNG, and drop the file on the game.",
    "In a piece, the top left colour is see-through. Leave the bottom edge.",
)


def _places() -> dict[str, Rect]:
    places, x, y, last = {}, 8, 8, (24, 24)
    for name, tile in _TILES.items():
        if tile.size != last or x + max(tile.size[0], 48) > SIZE[0]:
            x, y = 8, y + last[1] + 16
        places[name] = Rect(x, y, *tile.size)
        x, last = x + (216 if tile.size == TANK else 72 if name in TANK_TILES else 54), tile.size
    return places


PLACES = _places()


def draw_sheet(home: Home, folder: Path) -> Image.Image:
    sheet = Image.new("RGB", SIZE, Ink.SHADOW.rgb)
    for name, art in load_art(home, folder, _TILES)[0].items():
        place = PLACES[name]
        sheet.paste(Ink.BLACK.rgb, place.inset(-1).box)
        sheet.paste(MAGENTA, place.box)
        sheet.paste(art.image.convert("RGB"), place.corner, art.mask(art.entries()))
        sheet.paste(Ink.WHITE.rgb, (place.x - 1, place.bottom + 3), SMALL.mask(name))
    for row, line in enumerate(SMALL.wrap(" ".join(_ADVICE), SIZE[0] - 80)):
        sheet.paste(Ink.AMBER.rgb, (70, 244 + 12 * row), SMALL.mask(line))
    code = (_SIGNATURE + folder.name.encode(errors="replace")).ljust(_CODE.width // 2, b"\0")
    sheet.paste(Image.frombytes("1", _CODE.size, code), _CODE.corner)
    return sheet


def put_sheet(home: Home, folder: Path, path: Path) -> Changes:
    """What to write. A sheet that is there may have been painted on, so it is kept."""
    changes = Changes()
    changes[path] = png(draw_sheet(home, folder))
    changes.kept.add(path)
    return changes


def sheet_set(picture: Image.Image) -> str | None:
    """The set that a picture is the sheet of, even if it was enlarged. None for any other."""
    if picture.width % SIZE[0] or picture.height * SIZE[0] != picture.width * SIZE[1]:
        return None
    bits = picture.resize(SIZE, Image.Resampling.NEAREST).crop(_CODE.box)
    code = bits.convert("1", dither=Image.Dither.NONE).tobytes()
    if not code.startswith(_SIGNATURE):
        return None
    return portable_name(code[len(_SIGNATURE) :].rstrip(b"\0").decode(errors="ignore"), "SET")


def painted_tiles(picture: Image.Image, home: Home, folder: Path, origin: str) -> dict[str, Source]:
    """The tiles that differ from those of a set."""
    now = picture.resize(SIZE, Image.Resampling.NEAREST)
    before = draw_sheet(home, folder).convert("RGBA")
    tiles = {}
    for name, place in PLACES.items():
        cell = now.crop(place.box)
        if cell.tobytes() != before.crop(place.box).tobytes():
            # An eraser leaves clear pixels among the magenta ones.
            flat = Image.alpha_composite(Image.new("RGBA", cell.size, MAGENTA), cell)
            tiles[name] = Source([cut_out(flat, _TILES[name].sprite, whole=True)], origin)
    return tiles
