"""One screen: its widgets, its keys, the focus mark, and its animation."""

from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from retro.errors import Refused
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.host import Host
from retro.machine.sound.game_sound import GameSound
from retro.storage.home import Home
from retro.storage.settings import Settings, Value
from retro.tiles.active import ActiveTileSet, Tiles
from retro.ui.looks.dos import DOS
from retro.ui.looks.look import Look, State
from retro.ui.scheduler import Scheduler
from retro.ui.widgets import Widget

Script = Iterator[float]
"""An animation. It changes what the screen shows, then yields the seconds to show it for."""
KeyHelp = tuple[tuple[str, str], ...]

ARROWS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


class InputState(Protocol):
    """What a screen may know of the mouse and keyboard. `Controls` provides it."""

    pointer: Point | None
    held: Widget | None
    keyboard: bool

    def click(self, widget: Widget, at: Point | None) -> None: ...


class DeskServices(Protocol):
    """What a screen may ask of the `Desk` that shows it, which documents each of these."""

    home: Home
    settings: Settings
    host: Host
    scheduler: Scheduler
    tiles: ActiveTileSet
    sound: GameSound
    stack: "list[Screen]"
    changed: bool
    drawing_bare: bool
    note: str
    seed: int | None
    openers: "Openers"

    @property
    def controls(self) -> InputState: ...
    @property
    def top(self) -> "Screen": ...
    @property
    def root(self) -> "Screen | None": ...
    @property
    def pace(self) -> float: ...
    def open_game(self, game: Any) -> None: ...
    def push(self, *screens: "Screen") -> None: ...
    def pop(self) -> None: ...
    def replace(self, screen: "Screen") -> None: ...
    def back_to_root(self, *then: "Screen") -> None: ...
    def quit_game(self, *then: "Screen") -> None: ...
    def change_game(self, *screens: "Screen") -> None: ...
    def quit(self) -> None: ...
    def say(self, note: str, lasting: bool = False) -> None: ...
    def warn(self, line: str) -> None: ...
    def report(self, title: str, problems: Sequence[str]) -> None: ...
    def change(self, name: str, value: Value) -> None: ...
    def skip_fade(self) -> None: ...
    def render(self, bare: bool = False) -> Framebuffer: ...


class Openers(NamedTuple):
    """The ways from any screen to what lies above it. Whoever builds the desk hands them down."""

    game: Callable[[DeskServices, Any], object]
    display: Callable[[DeskServices, Any], Any]
    """Gives a game's `GameDisplay`."""
    friends: Callable[[DeskServices, str], object]
    """Shows Play a friend, for the game of that word."""
    drop: Callable[[DeskServices, Sequence[Path]], object]
    scenario_editor: Callable[[DeskServices, Any], object]
    """Opens on a `Draft`."""
    share: Callable[[DeskServices, Path], object]
    """Offers to pack one of the player's files for a friend."""
    copy_link: Callable[[DeskServices, str, bytes], object]
    """Takes a file's name and bytes."""
    open_link: Callable[[DeskServices, str], object]
    """Shows what the link in a text holds, and asks what to do with it."""


class Screen:
    """One page or dialog. A subclass adds its widgets and keys, and overrides the hooks."""

    look: Look = DOS
    overlay = False
    """Drawn over the screen beneath, as a dialog is."""
    root = False
    """The first screen of a game, which `Desk.back_to_root` returns to."""
    is_editor = False
    """It and all above it stay, saved or not, when a friend's game beneath changes screens."""
    key_help: KeyHelp = ()
    dialog_area: Rect | None = None
    """Where a dialog that fits is centred, so that it leaves the panel in sight."""

    def __init__(self, desk: DeskServices) -> None:
        self.desk = desk
        self.widgets: list[Widget] = []
        self.keys: dict[str, Callable[[], object]] = {}
        self.painted_at_rest: Collection[Widget] = ()
        """Widgets that `paint` has drawn already, as they look when left alone."""
        self.focus = 0
        self.script: Script | None = None
        self.script_due = 0.0
        self.leaving: Callable[[Callable[[], object]], object] = lambda leave: leave()
        """Is handed the way out, and may first ask about unsaved work."""

    @property
    def caption(self) -> str:
        """The system window's title, if this screen decides it."""
        return ""

    @property
    def takes_text(self) -> bool:
        """Whether words are being typed, so that a tablet should raise its keyboard."""
        return False

    @property
    def note_area(self) -> Rect:
        return self.look.mode.rect

    @property
    def tiles(self) -> Tiles:
        return self.desk.tiles.for_mode(self.look.mode)

    def paint(self, frame: Framebuffer) -> None:
        """Draw all that lies under the widgets."""

    def paint_pointer(self, frame: Framebuffer, at: Point) -> None:
        self.look.pointer(frame, at)

    def resume(self) -> None:
        """It has become the top screen, for the first time or again."""

    def back(self) -> None:
        self.desk.pop()

    def save(self) -> None:
        raise Refused("There is nothing to save here.")

    def load(self) -> None:
        raise Refused("There is nothing to load here.")

    @property
    def has_unsaved_work(self) -> bool:
        """For a browser, which must know before its tab is closed, and asks in its own words."""
        return False

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Call `leave`, after a question if work would be lost."""
        self.leaving(leave)

    def click_beside_widgets(self) -> None:
        """A click that no widget took."""

    def wheel(self, down: int) -> None:
        """The mouse wheel turned."""

    def typed(self, text: str) -> None:
        """Letters were typed."""

    def dropped(self, paths: Sequence[Path], at: Point | None) -> bool:
        """Whether it takes these files itself. If not, they are added to the player's folder."""
        return False

    def draw(self, frame: Framebuffer) -> None:
        self.paint(frame)
        controls = self.desk.controls
        on_top = self is self.desk.top
        hovered = self.widget_at(controls.pointer) if on_top and not controls.keyboard else None
        focused = self.focused if on_top and controls.keyboard else None
        for widget in self.widgets:
            over = widget is hovered
            if not over and widget is not focused and widget in self.painted_at_rest:
                continue
            widget.draw(
                frame, self.look, State(over, over and widget is controls.held, widget is focused)
            )

    def widget_at(self, at: Point | None) -> Widget | None:
        if at:
            for widget in reversed(self.widgets):
                if widget.rect.holds(at):
                    return widget
        return None

    @property
    def focusable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.takes_focus]

    @property
    def focused(self) -> Widget | None:
        widgets = self.focusable
        return widgets[self.focus % len(widgets)] if widgets else None

    def focus_on(self, widget: Widget) -> None:
        if widget in self.focusable:
            self.focus = self.focusable.index(widget)

    def key(self, name: str) -> None:
        focused = self.focused
        if name in self.keys:
            self.keys[name]()
        elif name == "escape":
            self.back()
        elif name == "ctrl+v":
            self.desk.host.paste(lambda text: self.desk.openers.open_link(self.desk, text))
        elif focused is None:
            if name in ("enter", "space"):
                self.click_beside_widgets()
        elif name in ("enter", "space"):
            self.desk.controls.click(focused, None)
        elif name == "shift+enter":
            focused.right_click(None)
        elif name in ("tab", "shift+tab"):
            self.focus += 1 if name == "tab" else -1
        elif name in ARROWS and not focused.arrow(*ARROWS[name]):
            self._move_focus(focused, *ARROWS[name])

    def _move_focus(self, start: Widget, dx: int, dy: int) -> None:
        """To the nearest widget that lies that way, favouring those in line."""
        distances = {}
        for widget in self.focusable:
            here, there = start.rect, widget.rect
            gap_x = max(there.x - here.right, here.x - there.right, 0)
            gap_y = max(there.y - here.bottom, here.y - there.bottom, 0)
            x, y = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
            if x * dx + y * dy > (here.width if dx else here.height) // 2:
                ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
                distances[widget] = ahead + 3 * aside, abs(x) + abs(y)
        if distances:
            self.focus_on(min(distances, key=distances.__getitem__))

    def animate(self, script: Script) -> None:
        """Start an animation. The desk shows its first frame before anything is drawn."""
        self.finish_script()
        self.script, self.script_due = script, self.desk.host.now()

    def step_script(self) -> None:
        """Show the next frame, or all that are left when animation is switched off."""
        for seconds in self.script or ():
            if wait := seconds * self.pace:
                self.script_due = self.desk.host.now() + wait
                return
        self.script = None
        self.script_ended()

    def finish_script(self) -> None:
        script, self.script = self.script, None
        for _ in script or ():
            pass

    def cut_script(self) -> None:
        """End this animation now, but begin the next only after the event in hand."""
        if self.script:
            self.finish_script()
            self.animate(iter(()))

    def script_ended(self) -> None:
        """An animation has ended."""

    @property
    def pace(self) -> float:
        return self.desk.pace

    def hurry(self) -> None:
        """A click or key has come, and must find the screen ready for it."""
        if self.script:
            self.finish_script()
            self.script_ended()


def leave_screens(screens: Sequence[Screen], then: Callable[[], object]) -> None:
    """Call `then` once each screen with unsaved work, from the last, has asked about it."""
    if screens:
        screens[-1].before_leaving(lambda: leave_screens(screens[:-1], then))
    else:
        then()
