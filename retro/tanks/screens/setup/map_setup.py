"""Map Setup: one player places an army in their own region."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from retro.errors import Refused, refusing
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.record_line import square_name
from retro.plurals import counted
from retro.tanks.advice.words import square_tip
from retro.tanks.rules import IllegalAction
from retro.tanks.rules.army import Item
from retro.tanks.rules.land import (
    ENEMY,
    FACING_ENEMY,
    HOME_ROWS,
    REGION_ROWS,
    RULER,
    TANKS,
    Land,
    Piece,
    Square,
    Terrain,
    rows_of,
)
from retro.tanks.rules.setup import EARTHWORKS, KIND_OF, Setup
from retro.tanks.screens.field.drawing import (
    DARK,
    MAP,
    SIDE,
    Field,
    brackets,
    square_rect,
    square_sprite,
)
from retro.tanks.screens.field.water import MovingWater
from retro.tanks.screens.map_screen import MapScreen, Swatch
from retro.tanks.screens.setup.fire_lines import fire_words, paint_fire_lines
from retro.ui.dialogs import ask
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS
from retro.ui.pictures import icons
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, Grid, Toggle
from retro.work import Work, finish

_ADVICE = {
    Item.CAPITAL: "Goes on plain. Guard it, but leave it open to fire.",
    Item.WAREHOUSE: "Goes on plain. Tanks that you do not place wait inside.",
    Item.BUILDING: "Goes on plain. Stops tanks, and one shell.",
    Item.BRIDGE: "Goes on water. Any tank crosses for 1 point.",
    Item.BULLDOZER: "Raises a mountain on plain, or clears a square. No undo.",
    Item.WATER_TANK: "Crosses water, not forest. Turning its turret is free.",
    Item.FOREST_TANK: "Crosses forest, not water. Turning its turret costs 1.",
    None: "Click a tank, capital or warehouse to take it back.",
}


def _known_land(setup: Setup) -> Land:
    """The land without the enemy's region, which the neutral zone's banks would hint at."""
    rows = rows_of(setup.land)
    for row in HOME_ROWS[ENEMY[setup.side]]:
        rows[row] = rows[clamp(row, REGION_ROWS, 2 * REGION_ROWS - 1)]
    return "".join(rows)


class MapSetup(MapScreen):
    """The screen on which a player places an army."""

    key_help = (
        ("1 to 7", "choose a thing to place"),
        ("Arrows, Tab", "move the focus mark"),
        ("Enter", "place it on the marked square"),
        ("U, R, A", "undo, view recon, auto place"),
        ("L", "lines of fire on the square pointed at"),
        ("D, Esc", "done, leave the setup"),
    )

    def __init__(
        self,
        desk: DeskServices,
        setup: Setup,
        auto_place: Callable[[Setup], Work[Setup]],
        done: Callable[[Setup], object],
        cancel: Callable[[], object],
    ) -> None:
        super().__init__(desk)
        self.setup = setup
        self.item: Item | None = Item.CAPITAL
        """None while Undo is chosen."""
        self.marked: list[Square] = []
        self._auto_place, self._done, self._cancel = auto_place, done, cancel
        self._top = HOME_ROWS[setup.side].start
        self.changed: Callable[[Setup], object] = lambda setup: None
        """Told of every step, to save it."""
        self.check: Callable[[Setup], object] = lambda setup: None
        """May refuse a finished setup."""
        self._field = Field()
        self._water = MovingWater(desk)
        self._shows_lines = False
        self._grid = Grid(MAP, SIDE, self._click, self._tip, self._drag, self._take_back)
        self.widgets.append(self._grid)
        for row, item in enumerate(Item):
            choose = self.keys[str(row + 1)] = partial(self._choose, item)
            looks = (
                partial(self._sprite, item),
                partial(self._is_chosen, item),
                partial(self._left, item),
            )
            self.widgets.append(Swatch(row, item.value.capitalize(), choose, _ADVICE[item], *looks))
        undo, tip = partial(self._choose, None), "Leave this setup, or give it up"
        self.cancel_button = Button(Rect(486, 416, 148, 26), "Cancel", self.back, tip)
        recon_tip, auto_tip = "Look at the neutral zone", "Let an adviser set out the whole army"
        lines_tip = "Show the lines of fire on the square that you point at"
        lines = self._switch_lines, lines_tip, lambda: self._shows_lines
        done_tip = "Tanks not placed go into the warehouses"
        self.widgets += [
            Toggle(Rect(486, 326, 148, 26), "Undo", undo, _ADVICE[None], lambda: self.item is None),
            Button(Rect(486, 356, 148, 26), "View Recon", self._recon, recon_tip),
            Button(Rect(486, 386, 92, 26), "Auto place", self._auto, auto_tip),
            Toggle(Rect(580, 386, 54, 26), "Lines", *lines),
            self.cancel_button,
            # Where Game Setup has its Done, so that one click too many does not cancel.
            Button(Rect(486, 446, 148, 26), "Done", self._finish, done_tip),
        ]
        self.keys |= {"u": undo, "r": self._recon, "a": self._auto, "d": self._finish}
        self.keys["l"] = self._switch_lines

    def _sprite(self, item: Item) -> Sprite:
        side, kind = self.setup.side, KIND_OF.get(item)
        if kind:
            piece = Piece(side, kind, FACING_ENEMY[side] if kind in TANKS else None)
            return square_sprite(self.tiles, Terrain.PLAIN, piece)
        if item is Item.BULLDOZER:
            return icons("DOZER")[0]
        (built,) = EARTHWORKS[item].values()
        return square_sprite(self.tiles, built)

    def _is_chosen(self, item: Item) -> bool:
        return item is self.item

    def _left(self, item: Item) -> int:
        return self.setup.left[item]

    def _choose(self, item: Item | None) -> None:
        self.item, self.focus = item, 0

    def _square(self, cell: Square) -> Square:
        return cell[0], cell[1] + self._top

    def _switch_lines(self) -> None:
        self._shows_lines, self.focus = not self._shows_lines, 0

    @property
    def lines_target(self) -> Square | None:
        """The square whose lines of fire are on show: pointed at, or else last clicked."""
        if not self._shows_lines:
            return None
        at = None if self.desk.controls.keyboard else self.desk.controls.pointer
        return self._square(self._grid.cell_at(at) if at and MAP.holds(at) else self._grid.cursor)

    def _tip(self, cell: Square) -> str:
        if not self.desk.settings.aided or self._shows_lines:
            return ""
        return square_tip(self.setup.land, self.setup.pieces, self._square(cell))

    def _change(self, change: Callable[[], Setup], sound: str) -> None:
        with refusing(IllegalAction):
            self.setup = change()
        self.changed(self.setup)
        self.marked = []
        self.desk.sound.effect(sound)

    def _click(self, cell: Square) -> None:
        there = self.setup.pieces.get(self._square(cell))
        if self.item is None or (there and there.kind is KIND_OF.get(self.item)):
            self._take_back(cell)
        else:
            self._place(self.item, cell)

    def _place(self, item: Item, cell: Square) -> None:
        sound = "BULLDOZE" if item is Item.BULLDOZER else "PLACE"
        self._change(partial(self.setup.place, item, self._square(cell)), sound)

    def _drag(self, cell: Square) -> None:
        # A slip of the hand must not spend what cannot be taken back.
        with suppress(Refused):
            if self.item is None:
                self._take_back(cell)
            elif KIND_OF.get(self.item) in TANKS:
                self._place(self.item, cell)

    def _take_back(self, cell: Square) -> None:
        self._change(partial(self.setup.take_back, self._square(cell)), "CLICK")

    def _auto(self) -> None:
        cleared = self.setup
        for square in self.setup.pieces:
            cleared = cleared.take_back(square)
        self._change(partial(finish, self._auto_place(cleared)), "BULLDOZE")

    def _recon(self) -> None:
        self.desk.push(Recon(self))

    def back(self) -> None:
        self._cancel()

    def _finish(self) -> None:
        setup = self.setup
        with refusing(IllegalAction):
            setup.check_done()
        self.marked = setup.closed_buildings()
        self.check(setup)
        doubts = []
        if self.marked:
            squares = ", ".join(map(square_name, self.marked[:8]))
            doubts.append(
                "Both tank types have to be able to shoot every capital and warehouse. "
                f"Not open to fire, and marked in red: {squares}."
            )
        if setup.forfeited:
            doubts.append(
                f"With no warehouse, you forfeit {counted(setup.forfeited, 'unplaced tank')}."
            )
        if doubts:
            answers = {"Go on anyway": lambda: self._done(setup), "Change it": None}
            ask(self.desk, "Are you sure?", "\n\n".join(doubts), answers, focus_last=True)
        else:
            self._done(setup)

    def picture(self) -> Sprite:
        land, aided = _known_land(self.setup), self.desk.settings.aided
        return self._field.picture(self.tiles, land, self.setup.pieces, grid=aided)

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        self._water.paint(frame)

    def paint(self, frame: Framebuffer) -> None:
        frame.blit(self.picture(), (0, -self._top * SIDE))
        for square in self.marked:
            brackets(frame, square_rect(square, self._top), Ink.RED)
        if target := self.lines_target:
            paint_fire_lines(frame, self.tiles, self.setup, target, self._top)
        side = self.setup.side
        self.paint_panel(frame, f"The {RULER[side]}", DARK[side])
        advice = self.message_area
        DOS.well(frame, advice)
        words = fire_words(self.setup, target) if target else _ADVICE[self.item]
        frame.paragraph(SMALL, advice.inset(3), words, Ink.LIGHT)
        enemy = "\u25bc The enemy is below" if side == "blue" else "\u25b2 The enemy is above"
        frame.text(SMALL, (advice.x + 3, advice.bottom - 13), enemy, Ink.AMBER)


class Recon(MapScreen):
    """The neutral zone, until a click."""

    key_help = (("Enter, Esc", "back to your own map"),)

    def __init__(self, setup: MapSetup) -> None:
        super().__init__(setup.desk)
        self._setup, self._target = setup, setup.lines_target
        self._both = IdentityCache[Sprite]()
        self.keys["r"] = self.back

    def click_beside_widgets(self) -> None:
        self.back()

    def paint(self, frame: Framebuffer) -> None:
        whole, side = self._setup.picture(), self._setup.setup.side
        frame.blit(whole, (0, -MAP.height))
        if self._target:
            paint_fire_lines(frame, self.tiles, self._setup.setup, self._target, REGION_ROWS)
        self.paint_panel(frame, "Recon", DARK[side])
        # Own region and neutral zone together, to trace a line of fire across the border.
        top = min(HOME_ROWS[side].start, REGION_ROWS)
        rows = Rect(0, top * SIDE, MAP.width, 2 * MAP.height)
        both = self._both.get(lambda: whole.part(rows).shrunk((140, 280)), self.tiles)
        place = Rect(490, 44, *both.size)
        DOS.framed(frame, both, place.corner)
        frame.outline(Rect(place.x, place.y + (REGION_ROWS - top) * 7, 140, 140), Ink.YELLOW)
        where = "below" if side == "blue" else "above"
        text = f"The neutral zone lies {where} your own land.\n\nClick to return."
        frame.paragraph(DOS.font, Rect(488, 344, 144, 112), text, Ink.WHITE, "centre")
