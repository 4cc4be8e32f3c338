"""A sprite sheet cut into cells. A click on a cell makes it the chosen slot's tile."""

from functools import partial
from itertools import product

from PIL import Image

from retro.errors import Refused
from retro.formats.pictures import Frames
from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect, Size, clamp
from retro.machine.palette import Ink
from retro.tiles.convert.fitting import MAGENTA, backdrop, without
from retro.tiles.convert.grid import SheetGrid
from retro.tiles.convert.sources import Source
from retro.tiles.names import POND, TANK, TILES, VARIANTS
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, Repeater, Toggle, Widget
from retro.workshop.screens.base import SlotScreen
from retro.workshop.screens.cells import Cells
from retro.workshop.screens.editor import SetEditor
from retro.workshop.slots import BATTLE, BOARD, GROUND, PAGES, title

_SLOTS = Rect(388, 58, 240, 96)
_CLEAR = Rect(292, 423, 86, 22)
_NUMBERS = {
    "width": "Cell width",
    "height": "Cell height",
    "across": "Cells across",
    "down": "Cells down",
    "left": "Left margin",
    "top": "Top margin",
    "gap": "Spacing",
}
_FRAME_BLOCKS = ((4, 1), (8, 1), (1, 4), (1, 8), (4, 2))
"""Cells picked together in these shapes are a tank's frames. Otherwise they are one picture."""
_PAGES = (BATTLE, BOARD, GROUND)
_SCROLLS = {"\u25c4": (-1, 0), "\u25b2": (0, -1), "\u25bc": (0, 1), "\u25ba": (1, 0)}


class SheetScreen(SlotScreen):
    """The sheet on the left; the slots and a live scene on the right."""

    key_help = (
        ("Arrows, Enter", "go to a cell, use it"),
        ("N, P", "next and previous tile"),
        ("Tab", "move the focus mark"),
        ("Ctrl+Z", "undo"),
    )

    def __init__(
        self,
        desk: DeskServices,
        editor: SetEditor,
        picture: Source,
        shown: Image.Image,
        guess: SheetGrid,
        is_sheet: bool,
    ) -> None:
        """`shown` is the picture from `shown_colours`."""
        super().__init__(desk, editor)
        self._picture, self.sheet, self._guess = picture, shown, guess
        self._whole = SheetGrid(*shown.size)
        self._backdrop = backdrop(picture.frames[0])
        self._clears = self._backdrop == MAGENTA
        grid = guess if is_sheet else self._whole
        self.cells = Cells(shown.size, grid, lambda: self.view.sprites["sheet"], self._pick)
        self.keys["pagedown"] = lambda: self.cells.scroll(0, self.cells.page[1])
        self.keys["pageup"] = lambda: self.cells.scroll(0, -self.cells.page[1])
        self.fixed_widgets = self._sheet_tools()
        self._spanned = 1, 1
        self.select(editor.slot if self.page in _PAGES else PAGES[BATTLE][0])

    def make_widgets(self) -> list[Widget]:
        if self._own_span != self._spanned:  # a pond's span comes and goes with its slot
            self.cells.span = self._spanned = self._own_span
        widgets: list[Widget] = [self.cells]
        widgets += [
            self.page_button(Rect(386 + 82 * n, 28, 80, 24), page) for n, page in enumerate(_PAGES)
        ]
        widgets += [self.slot_widget(self._slot_rect(slot), slot) for slot in PAGES[self.page]]
        tools = [Rect(386, 364, 120, 24), Rect(510, 364, 120, 24), Rect(386, 392, 120, 24)]
        if self.page == GROUND:
            return [*widgets, Button(tools[0], "Remove", self.editor.remove, "Empties this slot")]
        return widgets + self.piece_tools(tools)

    def _sheet_tools(self) -> list[Widget]:
        widgets: list[Widget] = [
            Button(Rect(386, 421, 120, 26), "Undo", self.editor.undo),
            Button(Rect(510, 421, 120, 26), "Close", self.back),
        ]
        for n, (sign, (dx, dy)) in enumerate(_SCROLLS.items()):
            scroll = partial(self.cells.leaf, dx, dy)
            widgets.append(Repeater(Rect(10 + 30 * n, 336, 28, 24), sign, scroll, "Scroll"))
        widgets += [
            Button(Rect(142, 336, 108, 24), "Guess grid", partial(self._use, self._guess)),
            Button(Rect(254, 336, 124, 24), "Whole picture", partial(self._use, self._whole)),
        ]
        if self._backdrop:
            tip = "Makes the sheet's commonest colour see-through in the cells that you pick"
            widgets.append(
                Toggle(_CLEAR, "Clear", self._switch_backdrop, tip, lambda: self._clears)
            )
        for name, label in _NUMBERS.items():
            place = self._number_rect(name)
            for x, sign, by in ((place.x, "-", -1), (place.right - 22, "+", 1)):
                step = partial(self._step, name, by)
                widgets.append(Repeater(Rect(x, place.y, 22, 22), sign, step, label))
        return widgets

    @property
    def _own_span(self) -> Size:
        return (3, 3) if self.editor.slot == POND else (1, 1)

    @property
    def _side(self) -> int:
        return TILES[PAGES[self.page][0]].size[1]

    def _slot_rect(self, slot: str) -> Rect:
        side = self._side + (4 if self.page == BOARD else 6)
        row, column = divmod(PAGES[self.page].index(slot), _SLOTS.width // side)
        return Rect(_SLOTS.x + column * side, _SLOTS.y + row * side, side, side)

    def _number_rect(self, name: str) -> Rect:
        row, column = divmod([*_NUMBERS].index(name), 4)
        return Rect(10 + 94 * column, 381 + 42 * row, 86, 22)

    def _numbers(self) -> dict[str, int]:
        across, down = self.cells.span
        return self.cells.grid._asdict() | {"across": across, "down": down}

    def _step(self, name: str, by: int) -> None:
        numbers, cells = self._numbers(), self.cells
        width, height = self._whole[:2]
        limits = {"width": (1, width), "height": (1, height), "gap": (0, 64)}
        limits |= {"left": (0, width - 1), "top": (0, height - 1), "across": (1, 8), "down": (1, 8)}
        numbers[name] = clamp(numbers[name] + by, *limits[name])
        cells.span = numbers.pop("across"), numbers.pop("down")
        cells.grid = SheetGrid(**numbers)
        cells.scroll(0, 0)

    def _use(self, grid: SheetGrid) -> None:
        self.cells.grid, self.cells.span = grid, self._own_span
        self.cells.scroll(0, 0)

    def _switch_backdrop(self) -> None:
        self._clears = not self._clears

    def wheel(self, down: int) -> None:
        self.cells.scroll(0, down)

    def _pick(self) -> None:
        frames, origin, _ = self._picture
        if self.cells.grid != self._whole:
            x, y = self.cells.cursor
            frames, origin = self._picked_frames(), f"{origin} {x + 1},{y + 1}"
        if self._backdrop and self._clears:
            frames = [without(frame, self._backdrop) for frame in frames]
        if self.editor.slot in VARIANTS.values():
            frames = [frame for frame in frames if frame.getbbox()]
        if not any(frame.getbbox() for frame in frames):
            raise Refused("That cell is empty.")
        self.editor.put_picture(Source(frames, origin))

    def _picked_frames(self) -> Frames:
        grid, (left, top), (across, down) = self.cells.grid, self.cells.cursor, self.cells.span
        parts = {
            (x, y): self._picture.frames[0].crop(grid.cell(left + x, top + y).box)
            for y, x in product(range(down), range(across))
        }
        are_frames = TILES[self.editor.slot].size == TANK and self.cells.span in _FRAME_BLOCKS
        if are_frames or self.editor.slot in VARIANTS.values():
            return [*parts.values()]
        joined = Image.new("RGBA", (across * grid.width, down * grid.height))
        for (x, y), part in parts.items():
            joined.paste(part, (x * grid.width, y * grid.height))
        return [joined]

    def paint(self, frame: Framebuffer) -> None:
        view, chosen = self.view, self.editor.slot
        columns, rows = self.cells.counts
        name = FONT.shortened(self._picture.origin, 240)
        if chosen in VARIANTS.values():
            advice = f"Click cells, one by one, to add them to {TILES[chosen].more_of}."
        elif chosen == POND:
            advice = "Click the top left cell of the pond."
        else:
            advice = f"Click a cell to make it {title(chosen)}."
        advice += " Other tiles are on the right."
        self.paint_page(frame, f"{name}: {columns}\u00d7{rows} cells", advice)
        DOS.well(frame, _SLOTS)
        for slot in PAGES[self.page]:
            place, side = self._slot_rect(slot), self._side
            if slot == chosen:
                frame.fill(place, Ink.WHITE)
            frame.blit_centred(view.picture(slot, (side, side)), place.centre)
        if TILES[chosen].size == TANK or (chosen in VARIANTS.values() and chosen in view.sprites):
            frame.blit_centred(view.picture(chosen, TANK), (_SLOTS.centre[0], _SLOTS.bottom - 17))
        elif self.page != BOARD:
            frame.text(
                FONT, (_SLOTS.centre[0], _SLOTS.bottom - 24), title(chosen), Ink.YELLOW, "centre"
            )
        DOS.framed(frame, view.scene, (_SLOTS.x, 164))
        if self._backdrop:
            frame.text(SMALL, (_CLEAR.centre[0], _CLEAR.y - 12), "Backdrop", Ink.WHITE, "centre")
        for name, number in self._numbers().items():
            place = self._number_rect(name)
            frame.text(SMALL, (place.centre[0], place.y - 12), _NUMBERS[name], Ink.WHITE, "centre")
            frame.fill(place.inset(1), Ink.NIGHT)
            frame.text(FONT, (place.centre[0], place.y + 4), str(number), Ink.AQUA, "centre")
