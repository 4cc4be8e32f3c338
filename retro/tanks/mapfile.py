"""One region on disk: the binary .MAP, the .TXT that a player types, a table or a picture."""

import re
import struct
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from retro.errors import BadLine, BadLines, Refused, naming, quoted
from retro.formats.foreign import foreign_kind
from retro.formats.sealed import Body, seal
from retro.formats.sound_kinds import sound_kind
from retro.play.savefile import game_named
from retro.plurals import counted
from retro.storage.files import KIB, read_file, text_lines
from retro.storage.members import HEAD_BYTES, one_file
from retro.tanks.land import COLUMNS, REGION_ROWS, Land, Terrain, rows_of
from retro.tanks.map_table import letter_of, read_table, separator_in

SIGNATURE = b"REGIMAP\x1a"
VERSION = 1
MAX_BYTES = 64 * KIB
TEXT_SUFFIXES = (".TXT", ".CSV", ".TSV")
SUFFIXES = (".MAP", *TEXT_SUFFIXES, ".PNG", ".GIF", ".BMP", ".PCX", ".JPG", ".JPEG")
LETTERS = "".join(terrain.value for terrain in Terrain)

_SIZE = 448
_BODY = struct.Struct(f"<BB32s{COLUMNS * REGION_ROWS}s")
_TITLE_SIGNATURE = b"REGITTL\x1a"
_TITLE_SIZE = 270
_TITLE = struct.Struct("256s")
_ROW_LIKE = re.compile(rb"""(?i)[-\s.FWMBR=0-9,;"']{15,}""")
_SCENARIO = re.compile(rb"(?mi)^(\xef\xbb\xbf)?[ \t]*scenario[ \t:]+(mission|lesson|puzzle)\b")

T = TypeVar("T")


@dataclass(frozen=True)
class Map:
    """One region's terrain and title."""

    title: str = ""
    land: Land = Terrain.PLAIN.value * (COLUMNS * REGION_ROWS)


def pack_land(land: Land) -> bytes:
    return bytes(map(LETTERS.index, land))


def unpack_land(codes: bytes) -> Land:
    if max(codes) >= len(LETTERS):
        raise Refused(f"there is no terrain number {max(codes)}")
    return "".join(LETTERS[code] for code in codes)


def pack_map(region: Map) -> bytes:
    title = region.title.encode("cp437", errors="replace")
    data = seal(SIGNATURE, VERSION, _BODY.pack(COLUMNS, REGION_ROWS, title, pack_land(region.land)))
    if title[:32].decode("cp437") == region.title:
        return data
    # After the map, where a release that knows only code page 437 does not look.
    return data + seal(_TITLE_SIGNATURE, 1, _TITLE.pack(region.title.encode(errors="replace")))


def unpack_map(data: bytes) -> Map:
    width, height, field, codes = Body(data, SIGNATURE, VERSION, "map", _SIZE).fields(_BODY)
    if (width, height) != (COLUMNS, REGION_ROWS):
        raise Refused(f"is {width}x{height}, but a map is {COLUMNS}x{REGION_ROWS}")
    title = field.partition(b"\0")[0].decode("cp437")
    with suppress(Refused):  # any other later bytes are ignored
        (field,) = Body(data[_SIZE:], _TITLE_SIGNATURE, 1, "title", _TITLE_SIZE).fields(_TITLE)
        title = field.partition(b"\0")[0].decode(errors="ignore")
    return Map(printable(title), unpack_land(codes))


def type_map(region: Map) -> str:
    # Quotes keep a title from being read back as a comment, as markup or as a row of terrain.
    plain = not set('#"`<{') & set(region.title) and _is_title(region.title, spare=True)
    title = [region.title if plain else f'"{region.title}"'] if region.title else []
    return "\n".join([*title, *rows_of(region.land), ""])


def table_of(region: Map) -> str:
    """The terrain's numbers, parted by commas, under the title if there is one."""
    title = ['"{}"'.format(region.title.replace('"', '""'))] if region.title else []
    rows = (",".join(map(str, pack_land(row))) for row in rows_of(region.land))
    return "\n".join([*title, *rows, ""])


def read_typed_map(data: bytes) -> Map:
    """Rows of letters, or a table. A refusal lists every mistake."""
    # A map copied from a chat or a forum comes between lines of ```.
    lines = ["" if line.startswith("```") else line.rstrip("\n") for line in text_lines(data)]
    if separator := separator_in(lines):
        title, table = read_table(lines, separator)
        return Map(printable(title), _read_rows(table, _read_cells))
    title, rows = _typed_rows(lines)
    if len(rows) > 1 and all(_is_title(line, spare=False) for _, line in rows):
        raise Refused(f"is text, but no map: it has no row of the letters {' '.join(LETTERS)}")
    return Map(printable(title), _read_rows(rows, read_row))


def _typed_rows(lines: list[str]) -> tuple[str, list[tuple[int, str]]]:
    title = ""
    rows: list[tuple[int, str]] = []
    for number, whole in enumerate(map(str.strip, lines), 1):
        line = whole.partition("#")[0].strip()
        if line and not title and not rows and whole[0] == whole[-1] == '"':
            title = whole[1:-1]
        elif line:
            rows.append((number, line))
    if rows and not title and _is_title(rows[0][1], spare=len(rows) > REGION_ROWS):
        title = rows.pop(0)[1]
    return title, rows


def _read_rows(rows: list[tuple[int, T]], read: Callable[[int, T], str]) -> Land:
    land, mistakes = "", []
    for number, row in rows[: 2 * REGION_ROWS]:
        try:
            land += read(number, row)
        except BadLines as error:
            mistakes += error.mistakes
    if (extra := len(rows) - REGION_ROWS) > 0:
        more = "this is one more" if extra == 1 else f"this one has {len(rows)}"
        mistakes.append(BadLine(rows[REGION_ROWS][0], f"a map has {REGION_ROWS} rows, and {more}"))
    elif extra:
        short = f"the map ends after {counted(len(rows), 'row')}, but needs {REGION_ROWS}"
        mistakes.append(BadLine(rows[-1][0] if rows else 1, short))
    if mistakes:
        raise BadLines(sorted(mistakes, key=lambda mistake: mistake.line))
    return land


def read_row(number: int, line: str) -> str:
    row = _letters(line)
    _check_row(number, [letter for letter in row if letter not in LETTERS], len(row), "")
    return row


def _read_cells(number: int, cells: list[str]) -> str:
    letters = [letter_of(cell) for cell in cells]
    wrong = [cell for cell, letter in zip(cells, letters, strict=True) if not letter]
    _check_row(number, wrong, len(cells), f" or 0 to {len(LETTERS) - 1}")
    return "".join(filter(None, letters))


def _check_row(number: int, wrong: list[str], length: int, or_else: str) -> None:
    reasons = []
    if names := [quoted(name) for name in dict.fromkeys(wrong)]:
        which = ", ".join(names[:5]) + " and others" * (len(names) > 5)
        verb = "are" if names[1:] else "is"
        reasons.append(f"{which} {verb} no terrain. Use {' '.join(LETTERS)}{or_else}")
    if length != COLUMNS:
        reasons.append(f"this row has {counted(length, 'square')}, but needs {COLUMNS}")
    if reasons:
        raise BadLines([BadLine(number, reason) for reason in reasons])


def _letters(line: str) -> str:
    # Word processors turn three full stops into one ellipsis.
    return "".join(line.split()).upper().replace("\N{HORIZONTAL ELLIPSIS}", "...")


def _is_title(line: str, spare: bool) -> bool:
    """Whether a first line is a title, or a row with a slip in it. `spare`: 20 lines follow."""
    letters = _letters(line)
    terrain = sum(letter in LETTERS for letter in letters)
    if spare:  # even "Web", which has only terrain letters
        return len(letters) != COLUMNS or terrain < COLUMNS - 3
    return terrain < 5 or 2 * terrain <= len(letters)


def printable(text: str) -> str:
    """With spaces for control codes. A byte that is not UTF-8 stays visible as a question mark."""
    letters = unicodedata.normalize("NFC", text.encode(errors="replace").decode())
    return "".join(letter if letter.isprintable() else " " for letter in letters).strip()


def has_rows(head: bytes) -> bool:
    """Whether a file begins as a typed map or a table does, mistakes or not."""
    if head.startswith((b"<", b"{")) and foreign_kind(head):
        return False  # Tiled's own files, and rich text, hold rows too
    lines = (line.partition(b"#")[0] for line in head.splitlines())
    return sum(bool(_ROW_LIKE.fullmatch(line)) for line in lines) >= 10


def is_scenario(head: bytes) -> bool:
    return bool(_SCENARIO.search(head))


def _other_kind(head: bytes) -> str | None:
    """What a file is instead of a map, with the cure."""
    if is_scenario(head):
        return "a scenario, not a map. Drop it on the window, or end its name in .SCN"
    if game_named(head):
        what, suffix = ("a saved game", "SAV") if b"\0" in head else ("a game record", "REC")
        return f"{what}, not a map. Drop it on the window, or end its name in .{suffix}"
    if kind := sound_kind(head):
        return f"a sound ({kind}), not a map. Drop it on a sound in the workshop"
    return None


def read_map(data: bytes, suffix: str = "") -> Map:
    """A .MAP, a typed map or a table, by what it holds. Any other file is named for what it is."""
    if data.startswith(SIGNATURE):
        return unpack_map(data)
    _refuse_other_kinds(data[:HEAD_BYTES])
    damaged = suffix == ".MAP" and not has_rows(data[:HEAD_BYTES])
    return unpack_map(data) if damaged else read_typed_map(data)


def _refuse_other_kinds(head: bytes) -> None:
    if not has_rows(head) and (what := foreign_kind(head) or _other_kind(head)):
        raise Refused(f"is {what}")


def load_map(path: Path) -> Map:
    file = one_file(path)
    if not file.head.startswith(SIGNATURE):
        # Here, because a .MAP needs no picture decoders.
        from retro.formats.gif import MAX_BYTES as PICTURE_BYTES
        from retro.tanks.map_picture import read_land
        from retro.tiles.pictures import is_picture

        with naming(path):
            _refuse_other_kinds(file.head)  # first, since such a file may be past a map's limit
        if is_picture(file.name, file.head) and not has_rows(file.head):
            return Map("", read_file(path, PICTURE_BYTES, read_land))
    return read_file(path, MAX_BYTES, lambda data: read_map(data, file.suffix))
