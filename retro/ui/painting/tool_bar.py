"""The drawing tools' buttons, icons and keys, which are the same in every editor."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum, auto
from functools import partial
from typing import Any, NamedTuple

from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.ui.looks.look import Look, State
from retro.ui.painting.cells import T
from retro.ui.painting.painter import Painter, Tool
from retro.ui.painting.undo import UndoHistory
from retro.ui.pictures import icons
from retro.ui.widgets import Stepper, Widget


class Icon(IntEnum):
    """The frames of TOOLS.GIF."""

    PENCIL = 0
    FILL = auto()
    LINE = auto()
    RECTANGLE = auto()
    BLOCK = auto()
    PICKER = auto()
    MOVE = auto()
    COPY = auto()
    UNDO = auto()
    REDO = auto()
    FLIP_ACROSS = auto()
    FLIP_DOWN = auto()
    MIRROR_ACROSS = auto()
    MIRROR_DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    TURN = auto()
    GRID = auto()
    PAGES = auto()
    CLIPBOARD = auto()
    DIE = auto()


class _Use(NamedTuple):
    key: str
    words: str


TOOLS: Mapping[Tool, _Use] = {
    Tool.PENCIL: _Use("b", "click or drag to draw"),
    Tool.FILL: _Use("f", "click an area to fill it"),
    Tool.LINE: _Use("l", "drag from end to end"),
    Tool.RECTANGLE: _Use("x", "drag from corner to corner"),
    Tool.BLOCK: _Use("o", "drag from corner to corner"),
    Tool.PICKER: _Use("i", "click a colour to draw with it"),
    Tool.MOVE: _Use("v", "drag round a part, then drag it away"),
    Tool.COPY: _Use("c", "drag round a part, then drag copies off it"),
}


class ToolButton(Stepper):
    """A button with an icon. It stays down while it is `on`, and is greyed unless `able`."""

    def __init__(
        self,
        rect: Rect,
        name: str,
        icon: Icon,
        action: Callable[[], object],
        tip: str,
        on: Callable[[], bool] = lambda: False,
        able: Callable[[], bool] = lambda: True,
    ) -> None:
        super().__init__(rect, name, action, tip)
        self._icon, self._on, self._able = icon, on, able

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        state = state._replace(pressed=True) if self._on() else state
        look.button(frame, self.rect, "", state)
        if self._on():
            frame.fill(self.rect.inset(2), Ink.CREAM)
        icon = icons("TOOLS", len(Icon))[self._icon]
        x, y = self.rect.middle(icon.size).moved(state.pressed, state.pressed).corner
        if self._able() or icon.mask is None:
            frame.blit(icon, (x, y))
        else:
            frame.stencil(icon.mask, (x + 1, y + 1), Ink.WHITE)
            frame.stencil(icon.mask, (x, y), Ink.STEEL)


def tool_buttons(painter: Painter[T], places: Iterable[tuple[Tool, Rect]]) -> list[Widget]:
    def button(tool: Tool, rect: Rect) -> Widget:
        tip = f"{tool.value} ({TOOLS[tool].key.upper()}): {TOOLS[tool].words}"
        choose = partial(painter.choose, tool)
        return ToolButton(
            rect, tool.value, Icon[tool.name], choose, tip, lambda: painter.tool is tool
        )

    return [button(*place) for place in places]


def undo_buttons(
    history: UndoHistory[Any], undo: Callable[[], object], redo: Callable[[], object], first: Rect
) -> list[Widget]:
    """Side by side."""
    back, again = "Undo (Ctrl+Z): take back the last change", "Redo (Ctrl+Y): make it again"
    second = first.moved(first.width, 0)
    return [
        ToolButton(first, "Undo", Icon.UNDO, undo, back, able=lambda: history.can_undo),
        ToolButton(second, "Redo", Icon.REDO, redo, again, able=lambda: history.can_redo),
    ]


def tool_keys(painter: Painter[T], tools: Iterable[Tool]) -> dict[str, Callable[[], object]]:
    """A tool's key, pressed again, goes back to the pencil."""

    def switch(tool: Tool) -> None:
        painter.choose(Tool.PENCIL if painter.tool is tool else tool)

    return {
        **{TOOLS[tool].key: partial(switch, tool) for tool in tools},
        "ctrl+a": painter.select_all,
        "ctrl+c": painter.copy,
        "ctrl+v": painter.paste,
        "delete": painter.erase,
    }
