"""The look of a DOS SVGA game of 1995."""

from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random

from retro.machine import fonts
from retro.machine.framebuffer import SVGA, Framebuffer, Mode
from retro.machine.geometry import Point, Rect, Size
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.ui.looks.look import Look, State

_FOOTER = Rect(0, 452, 640, 28)
_PANEL_WIDTH = 160


def raised(frame: Framebuffer, rect: Rect) -> None:
    frame.outline(rect, Ink.BLACK)
    frame.bevel(rect.inset(1), Ink.LIGHT, Ink.COAL)
    frame.bevel(rect.inset(2), Ink.STEEL, Ink.SLATE)


def sunken(frame: Framebuffer, rect: Rect) -> None:
    """A rim just outside a rectangle."""
    frame.outline(rect.inset(-1), Ink.BLACK)
    frame.bevel(rect.inset(-2), Ink.COAL, Ink.STEEL)


@cache
def _steel() -> Sprite:
    frame = Framebuffer(Mode((160, 96), indexed=True))
    frame.fill(frame.rect, Ink.SHADOW)
    grain = Random(1995)
    for _ in range(150):
        x, y, length = (int(grain.random() * most) for most in (160, 96, 14))
        frame.shade(Rect(x - 6, y, length + 4, 1), Ink.SLATE if length % 3 else Ink.COAL)
    return frame.sprite()


@lru_cache(16)
def plate(size: Size) -> Sprite:
    """A bevelled sheet of brushed gunmetal."""
    frame = Framebuffer(Mode(size, indexed=True))
    for y in range(0, size[1], _steel().size[1]):
        for x in range(0, size[0], _steel().size[0]):
            frame.blit(_steel(), (x, y))
    raised(frame, frame.rect)
    return frame.sprite()


@lru_cache(128)
def _button(size: Size, label: str, state: State, danger: bool) -> Sprite:
    frame = Framebuffer(Mode(size, indexed=True))
    rect = frame.rect
    if danger:
        face, light, dark, ink = Ink.RED, Ink.ORANGE, Ink.MAROON, Ink.YELLOW
        face = Ink.ORANGE if state.hovered else face
    else:
        face, light, dark, ink = Ink.FACE, Ink.WHITE, Ink.SLATE, Ink.BLACK
        face = Ink.LIGHT if state.hovered else face
        ink = Ink.STEEL if state.idle else ink
    frame.fill(rect, face)
    frame.outline(rect, Ink.BLACK)
    frame.bevel(rect.inset(1), *((dark, face) if state.pressed else (light, dark)))
    if not state.pressed:
        frame.bevel(rect.inset(2), face if danger else Ink.LIGHT, dark if danger else Ink.STEEL)
    scale = 2 if danger else 1
    x, y = rect.centre[0] + state.pressed, rect.centre[1] - 7 * scale + state.pressed
    frame.text(fonts.DOS, (x, y), label, ink, "centre", dark if danger else None, scale)
    return frame.sprite()


def focus_mark(frame: Framebuffer, rect: Rect) -> None:
    frame.outline(rect.inset(-1), Ink.YELLOW)
    frame.outline(rect, Ink.AMBER)


def message_lines(width: int, text: str) -> list[str]:
    return fonts.NARROW.wrap(text, width - 5) if text else []


def message_box(frame: Framebuffer, rect: Rect, lines: Iterable[tuple[str, Ink]]) -> None:
    """A well in a side panel, with lines of small print."""
    DOS.well(frame, rect)
    for row, (line, colour) in enumerate(lines):
        frame.text(fonts.NARROW, (rect.x + 3, rect.y + 1 + row * fonts.NARROW.height), line, colour)


def setup_page(frame: Framebuffer, title: str, keys: str) -> None:
    """The blue page of a DOS setup program, with a grey bar above and another below."""
    frame.fill(frame.rect, Ink.DOS_BLUE)
    for bar in (Rect(0, 0, 640, 20), _FOOTER):
        frame.fill(bar, Ink.FACE)
    frame.text(fonts.DOS, (12, 3), title, Ink.BLACK)
    frame.text(fonts.DOS, (628, 3), keys, Ink.MAROON, "right")


class Dos(Look):
    """Gunmetal panels, grey buttons and dark blue wells."""

    mode = SVGA
    font = fonts.DOS
    tip_font = fonts.SMALL
    narrow_font = fonts.NARROW
    text, shadow, typed_text = Ink.WHITE, Ink.BLACK, Ink.YELLOW
    strong_text = Ink.AMBER
    well_text = Ink.LIGHT
    faint_text = Ink.STEEL
    bad_text = Ink.ORANGE
    chosen = Ink.BLUE
    title_height = 30
    button_height = 26

    def panel(self, frame: Framebuffer, rect: Rect) -> None:
        frame.blit(plate(rect.size), rect.corner)

    def window(self, frame: Framebuffer, rect: Rect, title: str, band: Ink = Ink.NAVY) -> None:
        frame.shade(rect.moved(6, 6), Ink.BLACK)
        self.panel(frame, rect)
        self.title_bar(frame, rect, title, band)

    def title_bar(self, frame: Framebuffer, rect: Rect, title: str, band: Ink) -> None:
        bar = Rect(rect.x + 7, rect.y + 7, rect.width - 14, 21)
        frame.fill(bar, band)
        sunken(frame, bar)
        for x in (bar.x + 5, bar.right - 10):
            rivet = Rect(x, bar.y + 8, 5, 5)
            frame.fill(rivet, Ink.AMBER)
            frame.bevel(rivet, Ink.CREAM, Ink.BROWN)
        title = self.font.shortened(title, bar.width - 28)
        frame.text(self.font, (bar.centre[0], bar.y + 3), title, Ink.YELLOW, "centre", Ink.BLACK)

    def button(
        self, frame: Framebuffer, rect: Rect, label: str, state: State, danger: bool = False
    ) -> None:
        frame.blit(_button(rect.size, label, state, danger), rect.corner)
        if state.focused:
            focus_mark(frame, rect)

    def well(self, frame: Framebuffer, rect: Rect) -> None:
        frame.fill(rect, Ink.NIGHT)
        sunken(frame, rect)

    def caret(self, at: Point, scale: int) -> Rect:
        return Rect(at[0], at[1] + self.font.height * scale - 4, 8 * scale, 2)

    def note(self, frame: Framebuffer, area: Rect, text: str) -> None:
        if area.width < _PANEL_WIDTH:
            # It takes the place of what the panel says there, and grows upward if it must.
            lines = message_lines(area.width, text)[: area.bottom // fonts.NARROW.height - 1]
            height = max(len(lines) * fonts.NARROW.height + 1, area.height)
            rect = area._replace(y=area.bottom - height, height=height)
            message_box(frame, rect, ((line, Ink.YELLOW) for line in lines))
            frame.outline(rect.inset(-1), Ink.AMBER)
            return
        # The small font keeps a long reason on one line.
        font = self.font if self.font.width(text) <= area.width - 12 else fonts.SMALL
        lines = font.wrap(text, area.width - 12)[:6]
        height = max(len(lines) * font.height + 10, _FOOTER.height)  # it hides all of that or none
        rect = Rect(area.x, max(area.bottom - height, 0), area.width, height)
        frame.fill(rect, Ink.NIGHT)
        frame.outline(rect, Ink.BLACK)
        frame.bevel(rect.inset(1), Ink.AMBER, Ink.BROWN)
        words = rect.middle((rect.width - 10, len(lines) * font.height)).moved(0, 1)
        frame.paragraph(font, words, "\n".join(lines), Ink.YELLOW, "centre")


DOS = Dos()
