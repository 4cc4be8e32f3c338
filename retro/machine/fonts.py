"""Bitmap fonts, read from the grids of # and . in retro/data/fonts."""

import unicodedata
from functools import cached_property, lru_cache

from PIL import Image

from retro.storage.home import DATA

_PIXELS = bytes.maketrans(b".#", b"\0\1")
_MISSING = 0xFFFD
# Cyrillic and Greek letters that are drawn as another letter is, unless a font has its own.
_LOOK_ALIKES = str.maketrans(
    "АВЕЀЁЅІЇЈКМНОРСТХаеѐёѕіїјорсухΑΒΓΕΖΗΙΪΚΜΝΟΠΡΤΥΦΧκνοόʼ",
    "ABEÈËSIÏJKMHOPCTXaeèësiïjopcyxABГEZHIÏKMNOПPTYФXкvoó’",  # noqa: RUF001
)


class Font:
    """A bitmap font, as drawn, or made bold, or with each letter trimmed to its own width."""

    def __init__(self, name: str, height: int, bold: bool = False, trimmed: bool = False) -> None:
        self._name = name
        self.height = height
        self._bold, self._trimmed = bold, trimmed
        self._rows: dict[str, list[str]] = {}
        self.mask = lru_cache(256)(self._mask)

    @cached_property
    def _grids(self) -> dict[int, str]:
        return _read_grids(self._name)

    @cached_property
    def _more_grids(self) -> dict[int, str]:
        """Greek and Cyrillic, which are read only once such a letter is shown."""
        return _read_grids(f"{self._name}-more")

    def _grid(self, letter: str) -> str:
        bare = unicodedata.normalize("NFKD", letter)[0]
        for code in map(ord, letter + (letter + bare).translate(_LOOK_ALIKES)):
            if grid := self._grids.get(code) or self._more_grids.get(code):
                return grid
        return self._grids[_MISSING]

    def _glyph(self, letter: str) -> list[str]:
        if letter not in self._rows:
            rows = self._grid(letter).split("\n")[1:]
            rows = _trimmed(rows) if self._trimmed else rows
            self._rows[letter] = [_smeared(row) for row in rows] if self._bold else rows
        return self._rows[letter]

    def width(self, text: str) -> int:
        return sum(len(self._glyph(letter)[0]) for letter in text)

    def _mask(self, text: str, scale: int = 1) -> Image.Image:
        rows = ["".join(parts) for parts in zip(*map(self._glyph, text or " "), strict=True)]
        pixels = "".join(rows).encode().translate(_PIXELS)
        mask = Image.frombytes("1", (len(rows[0]), self.height), pixels, "raw", "1;8")
        return mask.resize((mask.width * scale, mask.height * scale))

    def fitting(self, text: str, width: int) -> int:
        """How many letters of a text fit a width."""
        for count, letter in enumerate(text):
            width -= len(self._glyph(letter)[0])
            if width < 0:
                return count
        return len(text)

    def shortened(self, text: str, width: int) -> str:
        if self.fitting(text, width) == len(text):
            return text
        return text[: self.fitting(text, width - self.width("..."))] + "..."

    def wrap(self, text: str, width: int) -> list[str]:
        lines = []
        for rest in text.split("\n"):
            while (count := max(self.fitting(rest, width), 1)) < len(rest):
                space = rest.rfind(" ", 1, count + 1)
                cut = space if space > 0 else count
                lines.append(rest[:cut])
                rest = rest[cut:].lstrip(" ")
            lines.append(rest)
        return lines


def _read_grids(name: str) -> dict[int, str]:
    text = (DATA / "fonts" / f"{name}.txt").read_text("utf-8")
    return {int(grid[2:6], 16): grid for grid in text.strip().split("\n\n")}


def _smeared(row: str) -> str:
    return (row + ".").replace("#.", "##")


def _trimmed(rows: list[str]) -> list[str]:
    inked = [x for row in rows for x, pixel in enumerate(row) if pixel == "#"] or [0, 1]
    return [row[min(inked) : max(inked) + 1] + "." for row in rows]


DOS = Font("dos", 16)
SMALL = Font("small", 10)
NARROW = Font("small", 10, trimmed=True)
TINY = Font("tiny", 6)
"""Digits, % and a few capitals, for marks on the battlefield."""
WINDOWS = Font("windows", 13)
WINDOWS_BOLD = Font("windows", 13, bold=True)
