"""The shareware stamp, and the screen that switches editions for nothing."""

from collections.abc import Callable

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.ui.dialogs import Dialog
from retro.ui.looks.dos import DOS, focus_mark
from retro.ui.looks.look import Look, State
from retro.ui.pictures import icons
from retro.ui.screen import DeskServices
from retro.ui.widgets import Widget

_EDITIONS = (
    ("", "Shareware", "Registered"),
    ("Stamp and buzzer", "yes", "gone"),
    ("Armies and dice", "defaults", "your choice"),
    ("Saving your maps", "no", "yes"),
    ("Maps", "6", "18"),
    ("Ready-made battles", "1", "4"),
    ("Campaign missions", "3", "9"),
    ("Tile sets", "2", "4"),
)


class Registration(Dialog):
    """The dialog that switches between shareware and registered."""

    def __init__(
        self, desk: DeskServices, reason: str = "", then: Callable[[], object] | None = None
    ) -> None:
        self._then = then
        self._registered = desk.settings.registered
        self._reason = reason or (
            "Thank you for registering." if self._registered else "You have the shareware edition."
        )
        switch = "Back to shareware" if self._registered else "Register now, free"
        super().__init__(desk, "Registration", (456, 259), {switch: self._switch, "Close": None})

    def _switch(self) -> None:
        desk = self.desk
        desk.sound.effect("BUZZER" if self._registered else "PROMOTE")
        desk.say(
            "Shareware edition." if self._registered else "Registered. Everything is unlocked."
        )
        desk.change("edition", "shareware" if self._registered else "registered")
        if self._then:
            self._then()

    def paint_body(self, frame: Framebuffer, body: Rect) -> None:
        frame.text(FONT, (body.centre[0], body.y), self._reason, Ink.WHITE, "centre", Ink.BLACK)
        form = Rect(body.x + 2, body.y + 26, body.width - 4, 187)
        DOS.well(frame, form)
        frame.fill(form, Ink.CREAM)
        own = Rect(form.x + 190 + 130 * self._registered, form.y, 130, form.height)
        frame.fill(own, Ink.PARCHMENT)
        for row, (feature, *editions) in enumerate(_EDITIONS):
            y = form.y + 6 + 23 * row
            frame.text(FONT, (form.x + 12, y), feature, Ink.UMBER)
            for number, words in enumerate(editions):
                at = form.x + 255 + 130 * number, y
                frame.text(FONT, at, words, Ink.NAVY if row else Ink.MAROON, "centre")
            if row:
                frame.shade(Rect(form.x + 8, y - 5, form.width - 16, 1), Ink.TAN)
        text = (
            "In 1995 this took a cheque and six weeks of waiting.\n"
            "Now it is a click, and another takes it back."
        )
        frame.paragraph(
            FONT, Rect(body.x, form.bottom + 12, body.width, 32), text, Ink.AMBER, "centre"
        )


def locked(desk: DeskServices, reason: str, then: Callable[[], object] | None = None) -> None:
    """A locked control was used. The offer opens over the work, and `then` carries it on."""
    desk.sound.effect("BUZZER")
    desk.push(Registration(desk, reason, then))


class Stamp(Widget):
    """The register stamp. Once registered, a plain line in its place leads back."""

    def __init__(self, desk: DeskServices, centre: Point) -> None:
        rect = Rect(*centre, 0, 0).middle(icons("STAMP")[0].size)
        super().__init__(rect, "stamp", lambda: desk.push(Registration(desk)), self._words)
        self._settings = desk.settings

    def _words(self) -> str:
        return "Click to change edition" if self._settings.registered else "Click to register, free"

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        if self._settings.registered:
            at = self.rect.centre[0], self.rect.centre[1] - 5
            colour = Ink.WHITE if state.hovered else Ink.FACE
            frame.text(SMALL, at, "Registered edition", colour, "centre", Ink.BLACK)
        else:
            label = self.rect.inset(-1)
            frame.fill(label, Ink.CREAM if state.hovered else Ink.PARCHMENT)
            frame.bevel(label, Ink.CREAM, Ink.BROWN)
            frame.blit(icons("STAMP")[0], self.rect.corner)
        if state.focused:
            focus_mark(frame, self.rect.inset(-1))
