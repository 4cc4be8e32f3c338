"""What the workshop and its sprite sheet have in common: pages of slots, and their tools."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from PIL import Image

from retro.machine.fonts import DOS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.tiles.convert.recolour import livery, rival
from retro.tiles.names import PIECES, TANK, TILES
from retro.ui.looks.dos import setup_page
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import Button, Stepper, Toggle, Widget
from retro.workshop.screens.editor import SetEditor
from retro.workshop.screens.view import SetView
from retro.workshop.slots import BOARD, EXPERT, GROUND, PAGE_TIPS, PAGES, page_of, purpose, title


class SlotScreen(Screen, ABC):
    """A screen with a slot for each tile or sound, laid out afresh when the chosen one changes."""

    sheet: Image.Image | None = None

    def __init__(self, desk: DeskServices, editor: SetEditor) -> None:
        super().__init__(desk)
        self.editor = editor
        self._view: tuple[object, SetView] | None = None
        self._laid_out: object = None
        self.fixed_widgets: list[Widget] = []
        self.keys |= {
            "ctrl+z": editor.undo,
            "n": partial(self._step_slot, 1),
            "p": partial(self._step_slot, -1),
        }

    @property
    def page(self) -> str:
        return page_of(self.editor.slot)

    @property
    def view(self) -> SetView:
        desk, board = self.desk, self.page == BOARD
        state = desk.settings.gifset, desk.tiles.reloads, board
        if self._view is None or self._view[0] != state:
            self._view = state, SetView(desk, board, self.sheet)
        return self._view[1]

    @abstractmethod
    def make_widgets(self) -> list[Widget]: ...

    def resume(self) -> None:
        state = self.editor.slot, bool(self.view.faults)
        if state != self._laid_out:
            focused, varying = self.focused, self.make_widgets()
            number = self.widgets.index(focused) if focused else 0
            self._laid_out, self.widgets = state, varying + self.fixed_widgets
            self.focus = number if number < len(varying) else 0
            self.focus_on(focused or varying[0])

    def draw(self, frame: Framebuffer) -> None:
        self.resume()
        super().draw(frame)

    def select(self, slot: str) -> None:
        self.editor.slot = slot
        self.resume()

    def _step_slot(self, by: int) -> None:
        slots = PAGES[self.page]
        self.editor.slot = slots[(slots.index(self.editor.slot) + by) % len(slots)]
        self.resume()

    def page_button(self, rect: Rect, page: str) -> Widget:
        def turn_to() -> None:
            self.editor.slot = self.editor.slot if self.page == page else PAGES[page][0]
            self.resume()

        lit_on = (GROUND, EXPERT) if page == GROUND else (page,)
        return Toggle(rect, page, turn_to, PAGE_TIPS[page], lambda: self.page in lit_on)

    def slot_widget(self, rect: Rect, slot: str) -> Widget:
        def tip() -> str:
            return f"{title(slot)}: {purpose(slot)}\n{self.view.status(slot).words}"

        widget = Widget(rect, slot, partial(self.select, slot), tip)
        widget.sound = None
        return widget

    def piece_tools(self, places: list[Rect]) -> list[Widget]:
        """Three places: for its own colour, for the other side, and for turning a tank."""
        editor, slot = self.editor, self.editor.slot
        if slot not in PIECES:
            return []
        own, other = livery(slot).word, livery(rival(slot)).word
        tools: list[tuple[type[Button], str, Callable[[], object], str]] = [
            (Button, f"Paint it {own}", partial(editor.recolour, False), "Changes its main colour"),
            (Button, f"Copy to {other}", partial(editor.recolour, True), f"Replaces {rival(slot)}"),
        ]
        if TILES[slot].size == TANK:
            tools.append((Stepper, "Turn", editor.turn, "Click until the first frame points up"))
        return [tool[0](at, *tool[1:]) for at, tool in zip(places, tools, strict=False)]

    def paint_page(self, frame: Framebuffer, heading: str, advice: str) -> None:
        setup_page(frame, heading, "F1=Keys  Esc=Back")
        frame.text(FONT, (12, 459), FONT.shortened(advice, 616), Ink.BLACK)
