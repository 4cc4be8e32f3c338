"""A map as a player types it: rows of letters, or a table."""

from collections.abc import Callable
from typing import TypeVar

from retro.errors import BadLine, BadLines, Refused, quoted
from retro.plurals import counted
from retro.storage.text import encoding_warnings, printable, text_lines
from retro.tanks.maps.binary import pack_land
from retro.tanks.maps.region import LETTERS, Map
from retro.tanks.maps.table import Row, letter_of, read_table, separator_in
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Land, rows_of

T = TypeVar("T")
_BLANK_EDGES = "A spreadsheet drops blank rows and columns at the edges: type . in each corner"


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
    warnings = tuple(encoding_warnings(data))
    if separator := separator_in(lines):
        title, table = read_table(lines, separator)
        _check_edges(table)
        return Map(printable(title), _read_rows(table, _read_cells), warnings)
    title, rows = _typed_rows(lines)
    if len(rows) > 1 and all(_is_title(line, spare=False) for _, line in rows):
        raise Refused(f"is text, but no map: it has no row of the letters {' '.join(LETTERS)}")
    return Map(printable(title), _read_rows(rows, read_row), warnings)


def _check_edges(table: list[Row]) -> None:
    """A table that is too small, and has blank cells, has most likely lost its open edges."""
    width = max((len(cells) for _, cells in table), default=0)
    is_small = width < COLUMNS or len(table) < REGION_ROWS
    if is_small and any("" in cells for _, cells in table):
        size = f"{counted(len(table), 'row')} of {counted(width, 'cell')}"
        needed = f"{REGION_ROWS} of {COLUMNS}"
        raise BadLine(table[-1][0], f"the table has {size}, but needs {needed}. {_BLANK_EDGES}")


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
    land, mistakes = "", list[BadLine]()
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
        which = ", ".join(names[:5]) + (" and others" if names[5:] else "")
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
