"""What the screens with a region at the left and a panel at the right have in common."""

from collections.abc import Callable

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW, SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.tanks.screens.field.drawing import MAP, PANEL
from retro.ui.looks.dos import DOS, Dos, focus_mark
from retro.ui.looks.look import Look, State
from retro.ui.screen import Screen
from retro.ui.widgets import Widget, Words


class _MapLook(Dos):
    """The usual look, except that a tip about the panel stays inside the panel."""

    def tip(self, frame: Framebuffer, at: Point, text: str, about: Rect | None = None) -> None:
        if not PANEL.holds(at):
            super().tip(frame, at, text, about)
            return
        lines = NARROW.wrap(text, PANEL.width - 10)
        height = len(lines) * NARROW.height + 6
        rect = Rect(PANEL.x + 1, self._tip_top(at, height, about), PANEL.width - 2, height)
        frame.fill(rect, Ink.CREAM)
        frame.outline(rect, Ink.BLACK)
        frame.paragraph(NARROW, rect.inset(3).moved(1, 0), "\n".join(lines), Ink.BLACK)


MAP_LOOK = _MapLook()


class MapScreen(Screen):
    """A region at the left and a panel at the right."""

    look = MAP_LOOK
    dialog_area = MAP
    message_area = Rect(488, 266, 144, 52)

    @property
    def note_area(self) -> Rect:
        """Notes go in the panel, where they cover no square."""
        return self.message_area

    def paint_panel(self, frame: Framebuffer, heading: str, band: Ink = Ink.NAVY) -> None:
        DOS.panel(frame, PANEL)
        DOS.title_bar(frame, PANEL, heading, band)


class Swatch(Widget):
    """A row of the panel: a tile to place, its name, and perhaps how many are left."""

    on_press = True

    def __init__(
        self,
        row: int,
        name: str,
        choose: Callable[[], object],
        tip: Words,
        sprite: Callable[[], Sprite],
        chosen: Callable[[], bool],
        left: Callable[[], int] | None = None,
    ) -> None:
        super().__init__(Rect(PANEL.x + 6, 35 + 32 * row, 148, 31), name, choose, tip)
        self._sprite, self._chosen, self._left = sprite, chosen, left

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        rect = self.rect
        if self._chosen():
            frame.fill(rect, Ink.NIGHT)
            frame.bevel(rect, Ink.AMBER, Ink.BROWN)
        elif state.hovered:
            frame.fill(rect, Ink.SLATE)
        tile = Rect(rect.x + 4, rect.y + 4, 24, 24)
        frame.blit(self._sprite(), tile.corner)
        frame.outline(tile.inset(-1), Ink.BLACK)
        colour = Ink.YELLOW if self._chosen() else Ink.WHITE
        if self._left:
            colour = colour if self._left() else Ink.STEEL
            frame.text(SMALL, (rect.x + 34, rect.y + 11), self.name, colour, shadow=Ink.BLACK)
            frame.text(
                FONT, (rect.right - 5, rect.y + 8), str(self._left()), colour, "right", Ink.BLACK
            )
        else:
            frame.text(FONT, (rect.x + 36, rect.y + 8), self.name, colour, shadow=Ink.BLACK)
        if state.focused:
            focus_mark(frame, rect)
