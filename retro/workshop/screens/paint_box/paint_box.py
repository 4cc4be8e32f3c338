"""The paint box: the screen, its buttons and its keys."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from retro.errors import Refused
from retro.machine.fonts import DOS as FONT
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.tiles.contest import size_words
from retro.tiles.names import TANK, TILES
from retro.ui.dialogs import Answers, ask
from retro.ui.looks.dos import setup_page
from retro.ui.painting.canvas import Canvas
from retro.ui.painting.cells import Mirror
from retro.ui.painting.painter import Painter, Tool
from retro.ui.painting.tool_bar import (
    TOOLS,
    Icon,
    ToolButton,
    tool_buttons,
    tool_keys,
    undo_buttons,
)
from retro.ui.painting.undo import undo_keys
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import Button, Widget
from retro.workshop.screens.credit import credit_button
from retro.workshop.screens.editor import SetEditor
from retro.workshop.screens.paint_box import display
from retro.workshop.screens.paint_box.artwork import MAIN_TILES, Artwork, main_tile
from retro.workshop.screens.paint_box.colours import PALETTE, Mixer, Slider, Swatches
from retro.workshop.screens.paint_box.pixels import CLEAR, Frame, Pixel, turned_every_way
from retro.workshop.slots import purpose

_HEADINGS = (
    *("north", "north-east", "east", "south-east"),
    *("south", "south-west", "west", "north-west"),
)
_ALL_WAYS = "Turn this frame into the others. A slanted one gives only the slanted ones"
_RESHAPES: tuple[tuple[str, str, Icon, Callable[[Frame], Frame]], ...] = (
    ("h", "Flip across", Icon.FLIP_ACROSS, lambda frame: frame.flipped(Mirror.ACROSS)),
    ("j", "Flip down", Icon.FLIP_DOWN, lambda frame: frame.flipped(Mirror.DOWN)),
    ("a", "Shift left", Icon.LEFT, lambda frame: frame.shifted(-1, 0)),
    ("d", "Shift right", Icon.RIGHT, lambda frame: frame.shifted(1, 0)),
    ("w", "Shift up", Icon.UP, lambda frame: frame.shifted(0, -1)),
    ("s", "Shift down", Icon.DOWN, lambda frame: frame.shifted(0, 1)),
    ("t", "Quarter turn", Icon.TURN, lambda frame: frame.turned()),
)


def _places(top: int, count: int) -> list[Rect]:
    """For buttons in two columns."""
    return [Rect(7 + 27 * (n % 2), top + 27 * (n // 2), 27, 27) for n in range(count)]


class PaintBox(Screen):
    """Any tile or frame of the chosen set, enlarged, with the tools to paint it."""

    key_help = (
        ("Arrows, Tab, Enter", "move the mark, draw or click"),
        ("B, F, L, I", "pencil, fill, line, picker"),
        ("X, O, V, C", "rectangle, solid one, move, copy"),
        ("H, J, T", "flip across, flip down, turn"),
        ("W, A, S, D", "shift up, left, down, right"),
        ("M, K, G", "mirror strokes across, down; grid"),
        ("N, P, PgDn, PgUp", "next and previous tile, frame"),
        ("Ctrl+A, C, V, Del", "select all, copy, paste, clear"),
        ("Ctrl+Z, Y, S", "undo, redo, save"),
    )

    def __init__(self, desk: DeskServices, editor: SetEditor) -> None:
        super().__init__(desk)
        self._editor = editor
        self.artwork = artwork = Artwork(desk, editor, PALETTE)
        self._painter = painter = Painter(lambda: artwork.frame, self._write, PALETTE[0], CLEAR)
        painter.clear = CLEAR
        self._mixer = Mixer(artwork, painter)
        self._display = display.Display(desk, artwork, self._mixer)
        self._fixed = [*self._tools(), *self._colours(), *map(self._tile_button, MAIN_TILES)]
        self._fixed += [
            Button(Rect(388, 419, 80, 26), "Save", self.save, "Write every tile that has a star"),
            credit_button(Rect(470, 419, 80, 26), desk, editor),
            Button(Rect(552, 419, 80, 26), "Close", self.back, "Back to the workshop"),
        ]
        self._show(artwork.tile, 0)
        self.keys |= tool_keys(painter, Tool)
        self.keys |= {
            "n": partial(self._step_tile, 1),
            "p": partial(self._step_tile, -1),
            "pagedown": partial(self._step_frame, 1),
            "pageup": partial(self._step_frame, -1),
            "ctrl+s": self.save,
            "escape": lambda: self._canvas.escape(self.back),
        }

    def _tools(self) -> list[Widget]:
        painter, places = self._painter, iter([*_places(172, 10), *_places(313, 2)])

        def button(
            key: str,
            name: str,
            icon: Icon,
            action: Callable[[], object],
            about: str,
            on: Callable[[], bool] = lambda: False,
        ) -> Widget:
            self.keys[key] = action
            tip = f"{name} ({key.title()}): {about}"
            return ToolButton(next(places), name, icon, action, tip, on)

        def mirror(key: str, name: str, icon: Icon, way: Mirror) -> Widget:
            switch, about = partial(painter.switch, way), "repeat each stroke in the other half"
            return button(key, name, icon, switch, about, lambda: way in painter.mirrors)

        undo, redo = partial(self._undo, back=True), partial(self._undo, back=False)
        self.keys |= undo_keys(undo, redo)
        whole = "the selection, or the whole frame"
        return [
            *tool_buttons(painter, zip(Tool, _places(58, len(Tool)), strict=True)),
            *(
                button(key, name, icon, partial(painter.reshape, how), whole)
                for key, name, icon, how in _RESHAPES
            ),
            button("g", "Grid", Icon.GRID, self._switch_grid, "show or hide it", self._has_grid),
            mirror("m", "Mirror across", Icon.MIRROR_ACROSS, Mirror.ACROSS),
            mirror("k", "Mirror down", Icon.MIRROR_DOWN, Mirror.DOWN),
            button("ctrl+c", "Copy to paste", Icon.PAGES, painter.copy, whole),
            button("ctrl+v", "Paste", Icon.CLIPBOARD, painter.paste, "into any tile or frame"),
            *undo_buttons(self.artwork.history, undo, redo, _places(347, 1)[0]),
        ]

    def _colours(self) -> list[Widget]:
        mixer, shown = self._mixer, self._display

        def take_own(number: int) -> None:
            mixer.take_own(shown.own_colours[number])

        return [
            Swatches(display.PALETTE, "palette", lambda: self.artwork.palette, mixer.take_entry),
            Swatches(display.OWN, "tile's colours", lambda: shown.own_colours, take_own),
            *(Slider((126, 411 + 12 * channel), channel, mixer) for channel in range(3)),
        ]

    def _tile_button(self, tile: str) -> Widget:
        show = partial(self._show, tile, 0)
        return Widget(display.tile_place(tile), tile, show, f"{tile}: {purpose(tile)}")

    def _frame_buttons(self) -> list[Widget]:
        family, tank = self.artwork.family, TILES[self.artwork.tile].size == TANK
        buttons = []
        for place, (tile, number) in enumerate(family if len(family) > 1 else ()):
            name = f"Facing {_HEADINGS[number]}" if tank else f"{tile} {number + 1}"
            show = partial(self._show, tile, number)
            buttons.append(Widget(display.frame_place(place), name, show, name))
        if tank:
            place_of_all = Rect(288, 379, 94, 26)
            buttons.append(Button(place_of_all, "All ways", self._turn_every_way, _ALL_WAYS))
        return buttons

    def _show(self, tile: str, number: int) -> None:
        artwork, painter, focused = self.artwork, self._painter, self.focused
        if tile != artwork.tile or not self.widgets:
            artwork.tile = tile
            side = artwork.frames[0].width
            place = display.canvas_place(side)
            self._canvas: Canvas[Pixel] = Canvas(
                place, place.width // side, painter, began=self._mixer.stop_recolouring
            )
            self.widgets = [self._canvas, *self._fixed, *self._frame_buttons()]
            names = [widget.name for widget in self.focusable]
            self.focus = names.index(focused.name) if focused and focused.name in names else 0
            self._mixer.stop_recolouring()
            if painter.ink == CLEAR and not artwork.can_be_clear:
                self._mixer.take_entry(0)
        artwork.number = number
        painter.deselect()
        self._choose_blank()

    def _choose_blank(self) -> None:
        """A moved part of a piece leaves nothing behind, and of terrain its commonest colour."""
        commonest = Counter(self.artwork.frame.values).most_common(1)[0][0]
        self._painter.blank = CLEAR if self.artwork.see_through else commonest

    def _write(self, frame: Frame, stroke: object) -> None:
        self.artwork.set_frame(frame, stroke)
        self._choose_blank()

    def _step_tile(self, by: int) -> None:
        now = MAIN_TILES.index(main_tile(self.artwork.tile))
        self._show(MAIN_TILES[(now + by) % len(MAIN_TILES)], 0)

    def _step_frame(self, by: int) -> None:
        family = self.artwork.family
        now = family.index((self.artwork.tile, self.artwork.number))
        self._show(*family[(now + by) % len(family)])

    def _undo(self, back: bool) -> None:
        entry = self._mixer.entry
        self._show(*self.artwork.step(back))
        self._mixer.stop_recolouring()
        if entry is not None:
            self._mixer.take_entry(entry)

    def _has_grid(self) -> bool:
        return self._display.grid

    def _switch_grid(self) -> None:
        self._display.grid = not self._display.grid

    def _turn_every_way(self) -> None:
        self.artwork.set_frames(turned_every_way(self.artwork.frames, self.artwork.number))

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if not self.artwork.unsaved:
            raise Refused("Everything is saved already.")
        self.artwork.save()
        note = self.desk.note
        if self.artwork.has_one_way_painted:
            note = "Saved, but the tank's other seven ways are as before. All ways paints them."
        then()
        self.desk.say(note)

    def dropped(self, paths: Sequence[Path], at: Point | None) -> bool:
        raise Refused("Close the paint box, then drop that on the workshop.")

    def back(self) -> None:
        self.before_leaving(self.desk.pop)

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self.artwork.unsaved)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if unsaved := self.artwork.unsaved:
            answers: Answers = {
                "Save it": partial(self.save, leave),
                "Lose it": leave,
                "Keep painting": None,
            }
            ask(self.desk, "Unsaved painting", f"Not saved yet: {', '.join(unsaved)}.", answers)
        else:
            leave()

    def paint(self, frame: Framebuffer) -> None:
        artwork, folder, tool = self.artwork, self._editor.folder, self._painter.tool
        what = f"{artwork.tile}, {purpose(artwork.tile)}"
        title = FONT.shortened(f"PAINT BOX  {folder.name}: {what}", 456)
        setup_page(frame, title, "F1=Keys  Esc=Back")
        self._display.paint(frame, folder)
        frame.text(FONT, (12, 459), f"{tool.value}: {TOOLS[tool].words}.", Ink.BLACK)
        where = "{},{}".format(*at) if (at := self._canvas.pointed(self)) else ""
        size = (self._painter.selection or artwork.frame).size
        frame.text(FONT, (564, 459), where, Ink.MAROON, "right")
        frame.text(FONT, (628, 459), size_words(size), Ink.BLACK, "right")
