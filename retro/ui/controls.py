"""The mouse, keyboard and fingers: which widget an event is for, held buttons, and tips."""

from retro.machine.events import (
    Close,
    Drop,
    Event,
    Finger,
    Key,
    Motion,
    Press,
    Release,
    Typed,
    Wheel,
)
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.ui.hotkeys import HOTKEYS
from retro.ui.screen import DeskServices, Screen, leave_screens
from retro.ui.touch import Touch
from retro.ui.widgets import Widget

DOUBLE_CLICK = 0.33
_TIP_DELAY, _REPEAT_DELAY, _REPEAT = 0.7, 0.35, 0.06


class Controls:
    """Takes each event to the widget, screen or hotkey that it is for."""

    def __init__(self, desk: DeskServices) -> None:
        self._desk = desk
        self.pointer: Point | None = None
        self.held: Widget | None = None
        self.keyboard = False
        """The focus mark shows only while the keyboard is in use."""
        self.tip = ""
        self._last_press: tuple[float, Rect, Widget | None] | None = None
        self._typing_on: Screen | None = None
        """Where a letter's key has just gone. A window that it opens must not get the letter."""
        self.by_finger = False
        """Whether the screen was last pointed at by touch."""
        self._touch = Touch(desk, self._route)

    def handle(self, event: Event) -> None:
        if isinstance(event, Finger | Motion | Press):
            self.by_finger = isinstance(event, Finger)
        self._route(event)

    def _route(self, event: Event) -> None:
        desk = self._desk
        desk.changed |= not isinstance(event, Release) or bool(self.held and self.held.shows_press)
        typing_on, self._typing_on = self._typing_on, None
        match event:
            case Finger():
                self._touch.handle(event)
            case Motion(at):
                self._move(at)
            case Press(at, right):
                self.pointer, self.keyboard = at, False
                if not self._doubles(at, right) and self._hurry():
                    self._press(at, right)
            case Release(at):
                widget = self.held
                self.let_go()
                if widget and at and widget.rect.holds(at) and not widget.on_press:
                    self.click(widget, at)
            case Key(name) if name in HOTKEYS:
                HOTKEYS[name](desk)
            case Key(name):
                # A letter is a short cut for the mouse's user too, who wants no focus mark.
                self.keyboard |= not (len(name) == 1 and name.isalpha())
                self._typing_on = desk.top if len(name) == 1 or name == "space" else None
                self.let_go()
                if self._hurry():
                    desk.top.key(name)
            case Typed(text) if typing_on in (None, desk.top):
                desk.top.typed(text)
            case Wheel(down):
                self._hide_tip()
                desk.top.wheel(down)
            case Drop(paths, at):
                if not desk.top.dropped(paths, at):
                    desk.openers.drop(desk, paths)
            case Close():
                leave_screens(desk.stack, desk.quit)

    def click(self, widget: Widget, at: Point | None) -> None:
        if widget.sound:
            self._desk.sound.effect(widget.sound)
        widget.click(at)

    def let_go(self) -> None:
        self.held = None
        self._desk.scheduler.cancel("repeat")
        self._hide_tip()

    def paint(self, frame: Framebuffer) -> None:
        if self.pointer:
            screen = self._desk.top
            if self.tip:
                widget = screen.widget_at(self.pointer)
                screen.look.tip(frame, self.pointer, self.tip, widget.rect if widget else None)
            screen.paint_pointer(frame, self.pointer)

    def _doubles(self, at: Point, right: bool) -> bool:
        """Whether this is the second half of a double click.

        It would forfeit a turn, spend gold twice, or hit whatever the first half brought up.
        """
        if right:
            return False
        now, widget = self._desk.host.now(), self._desk.top.widget_at(at)
        if self._last_press:
            then, spot, first = self._last_press
            meant = widget is not None and widget is first and widget.rapid
            if now - then < DOUBLE_CLICK and spot.holds(at) and not meant:
                return True
        self._last_press = now, Rect(*at, 1, 1).inset(-16 if self.by_finger else -3), widget
        return False

    def _hurry(self) -> bool:
        """Finish any animation. False if that opened a screen, which must not get this input."""
        desk, screen = self._desk, self._desk.top
        self._hide_tip()
        desk.skip_fade()
        desk.note = ""
        screen.hurry()
        return desk.stack[-1:] == [screen]

    def _press(self, at: Point, right: bool) -> None:
        screen = self._desk.top
        widget = screen.widget_at(at)
        if widget is None or not widget.takes_focus:
            screen.click_beside_widgets()
        elif right:
            widget.right_click(at)
        else:
            self.held = widget
            screen.focus_on(widget)
            if widget.on_press:
                self._repeat(widget, at, _REPEAT_DELAY)

    def _repeat(self, widget: Widget, at: Point, delay: float) -> None:
        self.click(widget, at)
        if widget.repeats and self.held is widget:
            self._desk.scheduler.after("repeat", delay, lambda: self._repeat(widget, at, _REPEAT))

    def _move(self, at: Point | None) -> None:
        self._hide_tip()
        self.keyboard = self.keyboard and at == self.pointer
        self.pointer = at
        if at is None:
            return
        if self.held:
            self.held.drag(at)
        elif widget := self._desk.top.widget_at(at):
            widget.hover(at)
            self._desk.scheduler.after(
                "tip", _TIP_DELAY, lambda: setattr(self, "tip", widget.tip(at))
            )

    def _hide_tip(self) -> None:
        self._desk.changed |= bool(self.tip)
        self.tip = ""
        self._desk.scheduler.cancel("tip")
