"""The window that every screen here is built on."""

from collections.abc import Sequence

from retro.bluered.screens.board import BOARD
from retro.games import DESCRIPTIONS
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect, Size
from retro.machine.palette import Ink
from retro.tanks.screens.field.drawing import MAP
from retro.ui.dialogs.window import Window
from retro.ui.looks.dos import DOS
from retro.ui.looks.look import Look, State
from retro.ui.pictures import picture
from retro.ui.screen import DeskServices
from retro.ui.widgets.rows import Line, text_rows


def look_of(word: str) -> Look:
    return DESCRIPTIONS[word].look()


def paint_notice(frame: Framebuffer, look: Look, area: Rect, text: str) -> None:
    """Words that must not be missed, at the foot of an area."""
    if look is DOS:
        look.note(frame, area, text)
        return
    height = len(look.font.wrap(text, area.width - 8)) * look.font.height + 8
    rect = Rect(area.x, area.bottom - height, area.width, height)
    frame.fill(rect, Ink.YELLOW)
    frame.outline(rect, Ink.BLACK)
    frame.paragraph(look.font, rect.inset(4), text, Ink.BLACK, "centre")


class Sheet(Window):
    """It lies over the game, or in DOS with no game over the menu's picture."""

    size: Size = (464, 400)

    def __init__(self, desk: DeskServices, look: Look, title: str, over_game: bool = False) -> None:
        overlay = over_game or look is not DOS
        area = (MAP if look is DOS else BOARD) if overlay else look.mode.rect
        super().__init__(desk, look, title, rect := area.middle(self.size))
        self.overlay = overlay
        top = rect.y + look.title_height + 10
        bottom = rect.bottom - look.button_height - 24
        self.body = Rect(rect.x + 16, top, rect.width - 32, bottom - top)

    @property
    def note_area(self) -> Rect:
        return self.body.inset(-2)

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        # The desk puts a note on the screen beneath, far from where the player is looking.
        if self.overlay and self.desk.note and self is self.desk.top:
            paint_notice(frame, self.look, self.note_area, self.desk.note)

    def paint(self, frame: Framebuffer) -> None:
        if not self.overlay:
            frame.blit(picture("MENU"), (0, 0))
            frame.shade(frame.rect, Ink.BLACK)
        super().paint(frame)

    def paint_lines(self, frame: Framebuffer, rect: Rect, lines: Sequence[Line]) -> None:
        """A terminal, which shows as many of the last lines as fit."""
        font = self.look.font
        parts = [(part, ink) for text, ink in lines for part in font.wrap(text, rect.width - 10)]
        rows = text_rows(rect, font, parts, gap=0)
        rows.scroll(len(parts))
        rows.draw(frame, self.look, State())
