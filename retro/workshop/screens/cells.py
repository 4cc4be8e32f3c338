"""The widget that shows a sprite sheet as cells."""

from collections.abc import Callable
from itertools import product

from PIL import Image

from retro.formats.gif import index_colours
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect, Size, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Art, Sprite, share_palette
from retro.tiles.convert.grid import SheetGrid
from retro.ui.looks.look import Look, State
from retro.ui.widgets import Cell, Widget, cursor_mark

_SHEET = Rect(12, 30, 364, 298)
_SHOWN_COLOURS = 96


def shown_colours(picture: Image.Image) -> Image.Image:
    """A picture on grey, in few enough colours to share the screen with a tile set."""
    flat = Image.new("RGB", picture.size, Ink.SLATE.rgb)
    flat.paste(picture, mask=picture)
    return index_colours(flat, _SHOWN_COLOURS)


def thumbnail(picture: Image.Image) -> Sprite:
    """An RGBA picture for a screen that shows no other."""
    return share_palette({"": Art(shown_colours(picture))})[0][""]


class Cells(Widget):
    """The part of the sheet that is on show, a cell at a time with lines between."""

    rapid = True

    def __init__(
        self, size: Size, grid: SheetGrid, sprite: Callable[[], Sprite], pick: Callable[[], object]
    ) -> None:
        super().__init__(_SHEET, "sheet", pick)
        self._size, self.grid, self._sprite = size, grid, sprite
        self.cursor: Cell = (0, 0)
        self.first: Cell = (0, 0)
        self.span: Size = (1, 1)

    @property
    def counts(self) -> Size:
        return self.grid.counts(self._size)

    @property
    def _step(self) -> Size:
        """A cell's size on the screen, with its line."""
        width, height = self.grid[:2]
        columns, rows = self.counts
        whole = min((_SHEET.width // columns - 1) / width, (_SHEET.height // rows - 1) / height)
        longer = max(width, height)
        zoom = max(whole, 32 / longer, min(1, 72 / longer))
        zoom = int(zoom) if zoom >= 1 else zoom
        return max(int(width * zoom), 1) + 1, max(int(height * zoom), 1) + 1

    @property
    def page(self) -> Size:
        return _SHEET.width // self._step[0], _SHEET.height // self._step[1]

    def cell_rect(self, cell: Cell) -> Rect:
        (width, height), (left, top) = self._step, self.first
        x, y = _SHEET.x + (cell[0] - left) * width, _SHEET.y + (cell[1] - top) * height
        return Rect(x, y, width - 1, height - 1)

    def _on_show(self) -> list[Cell]:
        ends = (min(f + p, n) for f, p, n in zip(self.first, self.page, self.counts, strict=True))
        return [(x, y) for x, y in product(*map(range, self.first, ends))]

    def _cell_at(self, at: Point) -> Cell | None:
        width, height = self._step
        x, y = (at[0] - _SHEET.x) // width, (at[1] - _SHEET.y) // height
        cell = self.first[0] + x, self.first[1] + y
        return cell if cell in self._on_show() else None

    def scroll(self, dx: int, dy: int) -> None:
        (x, y), (columns, rows), (across, down) = self.first, self.counts, self.page
        self.first = x, y = clamp(x + dx, 0, columns - across), clamp(y + dy, 0, rows - down)
        self.cursor = (
            clamp(self.cursor[0], x, min(x + across, columns) - 1),
            clamp(self.cursor[1], y, min(y + down, rows) - 1),
        )

    def leaf(self, dx: int, dy: int) -> None:
        """Scroll by all but two cells of what is on show."""
        across, down = self.page
        self.scroll(dx * max(across - 2, 1), dy * max(down - 2, 1))

    def hover(self, at: Point) -> None:
        self.cursor = self._cell_at(at) or self.cursor

    def click(self, at: Point | None) -> None:
        if cell := self._cell_at(at) if at else self.cursor:
            self.cursor = cell
            super().click(at)

    def arrow(self, dx: int, dy: int) -> bool:
        cell = self.cursor[0] + dx, self.cursor[1] + dy
        if inside := Rect(0, 0, *self.counts).holds(cell):
            self.cursor = cell
            if cell not in self._on_show():
                self.scroll(dx, dy)
        return inside

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        look.well(frame, _SHEET)
        sheet = self._sprite()
        for cell in self._on_show():
            place = self.cell_rect(cell)
            pixels = sheet.pixels.crop(self.grid.cell(*cell).box).resize(place.size)
            frame.blit(Sprite(pixels, None, sheet.palette), place.corner)
        if state.hovered or state.focused:
            (x, y, _, _), (width, height) = self.cell_rect(self.cursor), self._step
            width = min(width * self.span[0] - 1, _SHEET.right - x)
            height = min(height * self.span[1] - 1, _SHEET.bottom - y)
            cursor_mark(frame, Rect(x, y, width, height).inset(-2))
