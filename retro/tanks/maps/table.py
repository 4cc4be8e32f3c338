"""A map as a table, as a spreadsheet or Tiled saves it."""

import csv
import re
from collections.abc import Sequence
from string import ascii_uppercase

from retro.errors import BadLine
from retro.formats.tiled import FLIPS
from retro.tanks.rules.land import COLUMNS, REGION_ROWS, Terrain

Row = tuple[int, list[str]]
"""A line's number, and its cells."""

_SEPARATORS = "\t;,"
"""The comma is last, since it may be a decimal comma."""
_FEWEST_SEPARATORS = 9
_LETTER_OF = {
    name: terrain.value
    for number, terrain in enumerate(Terrain)
    for name in (terrain.value, terrain.name, str(number))
} | {"": Terrain.PLAIN.value, "-1": Terrain.PLAIN.value}  # -1 is Tiled's empty cell
_NUMBER = re.compile(r"(-?[0-9]{1,10})([.,]0*)?")
# A comment, but not a spreadsheet's #N/A or #REF!; and Excel's line that names the separator.
_NO_ROW = re.compile(r' *#(?!N/A|[A-Z/0]+[!?])|"?sep=')
_LABELS = [
    [str(number) for number in range(COLUMNS)],
    [str(number + 1) for number in range(COLUMNS)],
    list(ascii_uppercase[:COLUMNS]),
]


def separator_in(lines: Sequence[str]) -> str | None:
    """What parts the cells, or None if these lines are not a table."""
    bare = [line for line in lines if line.strip() and not _NO_ROW.match(line)]
    for separator in _SEPARATORS:
        if 2 * sum(line.count(separator) >= _FEWEST_SEPARATORS for line in bare) > len(bare):
            return separator
    return None


def letter_of(cell: str) -> str | None:
    """The terrain that a cell gives by its letter, number or name."""
    cell = cell.upper().removeprefix("'")  # a spreadsheet's mark of text, needed before "="
    if found := _NUMBER.fullmatch(cell):
        number = int(found[1])
        cell = str(number if abs(number) < 1 << 24 else number & 0xFFFFFFFF & ~FLIPS)
    return _LETTER_OF.get(cell)


def read_table(lines: Sequence[str], separator: str) -> tuple[str, list[Row]]:
    """The title and the rows, less any margins and any numbering of the rows and columns."""
    rows = [
        (number, _cells(number, line, separator))
        for number, line in enumerate(lines, 1)
        if not _NO_ROW.match(line)
    ]
    rows = [(number, cells) for number, cells in rows if len(cells) > 1 or any(cells)]
    headings, top = [], 0
    for at, (_, cells) in enumerate(rows):
        words = [cell for cell in cells if cell]
        if [word.upper() for word in words[-COLUMNS:]] in _LABELS:
            top = at + 1
        elif len(cells) == 1 or (0 < len(words) < _FEWEST_SEPARATORS and not letter_of(words[0])):
            headings.append(f"{separator} ".join(words))
            top = at + 1
        elif words:
            break
    return (headings or [""])[0], _without_margins(_without_spare_rows(rows[top:]))


def _without_spare_rows(rows: list[Row]) -> list[Row]:
    """An empty row is open plain, unless the map has its 20 without it."""
    filled = [at for at, (_, cells) in enumerate(rows) if any(cells)]
    if len(rows) <= REGION_ROWS or not filled:
        return rows
    if len(filled) >= REGION_ROWS:
        return [rows[at] for at in filled]
    return rows[filled[0] : filled[-1] + 1]


def _cells(number: int, line: str, separator: str) -> list[str]:
    line = line if '"' in line else line.partition(" #")[0]
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise BadLine(number, str(error)) from error
    return [cell.strip() for cell in cells]


def _without_margins(rows: list[Row]) -> list[Row]:
    width = min((len(cells) for _, cells in rows), default=0)
    first = 0
    while width - first > COLUMNS:
        column = [cells[first] for _, cells in rows]
        if any(column) and column not in _LABELS:
            break
        first += 1
    trimmed = []
    for number, cells in rows:
        last = max((at + 1 for at, cell in enumerate(cells) if cell), default=0)
        trimmed.append((number, cells[first : max(last, first + COLUMNS)]))
    return trimmed
