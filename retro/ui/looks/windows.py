"""The look of Windows 95."""

from retro.machine import fonts
from retro.machine.framebuffer import HIGH_COLOUR, Framebuffer
from retro.machine.geometry import Rect
from retro.ui.looks.look import Look, State

BLACK = (0, 0, 0)
SHADOW = (128, 128, 128)
FACE = (192, 192, 192)
LIGHT = (223, 223, 223)
WHITE = (255, 255, 255)
NAVY = (0, 0, 128)
MAROON = (160, 0, 0)


def raised(frame: Framebuffer, rect: Rect) -> None:
    frame.fill(rect, FACE)
    frame.bevel(rect, WHITE, BLACK)
    frame.bevel(rect.inset(1), LIGHT, SHADOW)


def sunken(frame: Framebuffer, rect: Rect) -> None:
    """A rim just outside a rectangle."""
    frame.bevel(rect.inset(-2), SHADOW, WHITE)
    frame.bevel(rect.inset(-1), BLACK, LIGHT)


def group_box(frame: Framebuffer, rect: Rect, title: str) -> None:
    frame.bevel(rect, SHADOW, WHITE)
    frame.bevel(rect.inset(1), WHITE, SHADOW)
    frame.fill(Rect(rect.x + 7, rect.y, fonts.WINDOWS_BOLD.width(title) + 5, 2), FACE)
    frame.text(fonts.WINDOWS_BOLD, (rect.x + 10, rect.y - 6), title, BLACK)


class Windows(Look):
    """Grey bevels, navy title bars and white wells."""

    mode = HIGH_COLOUR
    font = tip_font = narrow_font = fonts.WINDOWS
    text = well_text = typed_text = BLACK
    faint_text = SHADOW
    bad_text = MAROON
    chosen = strong_text = NAVY
    title_height = 22
    button_height = 23

    def panel(self, frame: Framebuffer, rect: Rect) -> None:
        raised(frame, rect)

    def window(self, frame: Framebuffer, rect: Rect, title: str, indent: int = 0) -> None:
        frame.fill(rect, FACE)
        frame.bevel(rect, LIGHT, BLACK)
        frame.bevel(rect.inset(1), WHITE, SHADOW)
        frame.fill(Rect(rect.x + 3, rect.y + 3, rect.width - 6, 18), NAVY)
        frame.text(fonts.WINDOWS_BOLD, (rect.x + 7 + indent, rect.y + 5), title, WHITE)

    def button(self, frame: Framebuffer, rect: Rect, label: str, state: State) -> None:
        if state.pressed:
            frame.fill(rect, FACE)
            frame.outline(rect, BLACK)
            frame.outline(rect.inset(1), SHADOW)
        else:
            raised(frame, rect)
        x, y = rect.centre[0] + state.pressed, rect.centre[1] - 7 + state.pressed
        font = fonts.WINDOWS_BOLD if label.isupper() else self.font
        ink, shadow = (SHADOW, WHITE) if state.idle else (BLACK, None)
        frame.text(font, (x, y), label, ink, "centre", shadow)
        if state.focused:
            frame.outline(rect.inset(-1), BLACK)
            frame.dotted(rect.inset(3), BLACK)

    def well(self, frame: Framebuffer, rect: Rect) -> None:
        frame.fill(rect, WHITE)
        sunken(frame, rect)

    def note(self, frame: Framebuffer, area: Rect, text: str) -> None:
        """In the status bar, which grows upward for a long note."""
        height = min(len(self.font.wrap(text, area.width - 8)), 6) * self.font.height + 4
        rect = Rect(area.x, area.bottom - height, area.width, height)
        frame.fill(rect, FACE)
        frame.bevel(rect, SHADOW, WHITE)
        frame.paragraph(
            self.font, Rect(rect.x + 4, rect.y + 2, rect.width - 8, height), text, BLACK
        )


WINDOWS = Windows()
