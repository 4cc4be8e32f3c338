"""The map editor."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path

from retro.errors import Refused
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.record_line import square_name
from retro.play.rng import fresh_seed, next_seed
from retro.storage.home import DOS_NAME
from retro.tanks.advice.words import square_tip, terrain_tip
from retro.tanks.mapfile import load_map
from retro.tanks.maps.binary import pack_map
from retro.tanks.maps.random import random_map
from retro.tanks.maps.region import Map
from retro.tanks.rules.land import COLUMNS, TANKS, Land, Square, Terrain
from retro.tanks.rules.routes import crossers, crossing_words
from retro.tanks.screens.buttons import column
from retro.tanks.screens.editor.dialogs import MirrorMenu, TitleBox, ask_to_save
from retro.tanks.screens.field.drawing import MAP, SIDE, Field, square_sprite
from retro.tanks.screens.field.rulers import Lamp, paint_grid
from retro.tanks.screens.field.water import MovingWater
from retro.tanks.screens.lists import MapList
from retro.tanks.screens.map_screen import MapScreen, Swatch
from retro.tanks.screens.register import locked
from retro.tiles.convert.survey import tile_named
from retro.ui.dialogs import NameBox, ask
from retro.ui.dialogs.chooser import warn_of
from retro.ui.looks.dos import DOS
from retro.ui.painting.canvas import Canvas
from retro.ui.painting.cells import Cells
from retro.ui.painting.painter import SELECTING, Painter, Tool
from retro.ui.painting.tool_bar import Icon, ToolButton, tool_buttons, tool_keys, undo_buttons
from retro.ui.painting.undo import UndoHistory, undo_keys
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button

_crossers, _crossing_words = lru_cache(1)(crossers), lru_cache(1)(crossing_words)
_GRID = Rect(591, 331, 40, 16)
_GRID_TIP = "Show or hide the grid and its coordinates"
_MIRROR_TIP = "Mirror (M): copy one half over the other, flip, or mirror every stroke"
_RANDOM_TIP = "Random (R): make up a map that both tank types can cross"
_TOOLS = [tool for tool in Tool if tool is not Tool.PICKER]
_TRYING, _SCENARIO = Rect(486, 305, 147, 21), Rect(544, 305, 89, 21)
_SCENARIO_TIP = "Make a mission or a puzzle on this map, with armies, a goal and a story"


def _tool_place(column: int, row: int, columns: int = 1) -> Rect:
    return Rect(486 + 21 * column, 260 + 22 * row, 21 * columns, 22)


@lru_cache(1)
def _squares(land: Land) -> Cells[Terrain]:
    return Cells(COLUMNS, tuple(map(Terrain, land)))


class Editor(MapScreen):
    """The screen on which a region is painted.

    With `done`, it paints `start` for another screen, and leaving hands the map back.
    """

    message_area = Rect(488, 330, 144, 50)
    key_help = (
        ("1 to 7", "choose a terrain"),
        ("Arrows, Tab", "move the focus mark"),
        ("Enter", "paint, or begin and end a shape"),
        ("B, F, L", "pencil, fill, line"),
        ("X, O, V, C", "rectangle, solid one, move, copy"),
        ("Ctrl+A, C, V, Del", "select all, copy, paste, clear"),
        ("U, Ctrl+Z, Ctrl+Y", "undo, undo, redo"),
        ("M, R, G", "mirror, random map, grid"),
        ("Ctrl+T, P, S", "title, test play, scenario"),
        ("Esc", "drop the selection, or quit"),
    )

    def __init__(
        self,
        desk: DeskServices,
        start: Map | None = None,
        done: Callable[[Map], object] | None = None,
    ) -> None:
        super().__init__(desk)
        self.name = ""
        self._file: Path | None = None
        self._done = done
        self.saved = start or Map()
        self._history = history = UndoHistory(self.saved)
        self._painter = painter = Painter(
            lambda: _squares(self.land), self._lay, Terrain.FOREST, Terrain.PLAIN
        )
        self._made_up_titles = {""}
        """Those that Random may replace."""
        self._grid: bool | None = None
        """Until the player switches it, it follows the aids."""
        self._field, self._water = Field(), MovingWater(desk)
        self._board = Canvas(MAP, SIDE, painter, self._tip, self._sound_stroke)
        self.widgets.append(self._board)
        for row, terrain in enumerate(Terrain):
            choose = self.keys[str(row + 1)] = partial(self._choose, terrain)
            sprite, chosen = partial(self._sprite, terrain), partial(self._is_chosen, terrain)
            self.widgets.append(
                Swatch(row, terrain.word.title(), choose, terrain_tip(terrain), sprite, chosen)
            )
        way_out = {"Quit": (self.back, "To the main menu")}
        trying = _TRYING if done else _TRYING._replace(width=58)
        if done:
            way_out = {"Done": (self.back, "Use this map")}
        self.widgets += [
            *tool_buttons(painter, ((tool, _tool_place(n, 0)) for n, tool in enumerate(_TOOLS))),
            *undo_buttons(history, history.undo, history.redo, _tool_place(0, 1)),
            ToolButton(
                _tool_place(2, 1),
                "Mirror",
                Icon.MIRROR_ACROSS,
                self._mirror_menu,
                _MIRROR_TIP,
                lambda: bool(painter.mirrors),
            ),
            ToolButton(_tool_place(3, 1), "Random", Icon.DIE, self._randomise, _RANDOM_TIP),
            Button(_tool_place(4, 1, 3), "Title", self._ask_title, "A title for the lists"),
            Button(trying, "Test", self._test_play, "Fight the computer on this map, now"),
            Lamp(_GRID, "Grid", self._switch_grid, _GRID_TIP, lambda: self._grid_shown),
            Button(Rect(486, 384, 148, 26), self._save_words, self.save, self._save_tip),
            *column(
                Rect(486, 414, 148, 26), 4, {"Load": (self.load, "Edit another map")} | way_out
            ),
        ]
        if not done:
            self.widgets.append(Button(_SCENARIO, "Scenario", self._make_scenario, _SCENARIO_TIP))
            self.keys["s"] = self._make_scenario
        self.keys |= tool_keys(painter, _TOOLS)
        self.keys |= undo_keys(history.undo, history.redo)
        self.keys |= {
            "u": history.undo,
            "m": self._mirror_menu,
            "r": self._randomise,
            "ctrl+t": self._ask_title,
            "p": self._test_play,
            "g": self._switch_grid,
            "escape": partial(self._board.escape, self.back),
        }

    @property
    def region(self) -> Map:
        return self._history.now

    @property
    def title(self) -> str:
        return self.region.title

    @property
    def land(self) -> Land:
        return self.region.land

    @property
    def _grid_shown(self) -> bool:
        return self.desk.settings.aided if self._grid is None else self._grid

    def _sprite(self, terrain: Terrain) -> Sprite:
        return square_sprite(self.tiles, terrain)

    def _is_chosen(self, terrain: Terrain) -> bool:
        return terrain is self._painter.ink

    def _tip(self, square: Square) -> str:
        return square_tip(self.land, {}, square) if self.desk.settings.aided else ""

    def _choose(self, terrain: Terrain) -> None:
        """Whoever takes a terrain means to paint with it."""
        self._painter.ink = terrain
        if self._painter.tool in SELECTING:
            self._painter.choose(Tool.PENCIL)

    def _sound_stroke(self) -> None:
        self.desk.sound.effect("BULLDOZE" if self._painter.tool is Tool.FILL else "PLACE")

    def _lay(self, squares: Cells[Terrain], stroke: object) -> None:
        land = "".join(terrain.value for terrain in squares.values)
        self._history.change(Map(self.title, land), stroke)

    def _mirror_menu(self) -> None:
        self.desk.push(MirrorMenu(self.desk, self._painter))

    def _randomise(self) -> None:
        self.desk.sound.effect("BULLDOZE")
        region = random_map(fresh_seed())
        if self.title in self._made_up_titles:
            self._made_up_titles.add(region.title)
        else:
            region = Map(self.title, region.land)
        self._history.change(region)

    def _ask_title(self) -> None:
        def use(title: str) -> None:
            self._history.change(Map(title, self.land))

        self.desk.push(TitleBox(self.desk, self.title, use))

    def _switch_grid(self) -> None:
        self._grid = not self._grid_shown

    def _test_play(self) -> None:
        from retro.tanks.quick_battle import trial_battle
        from retro.tanks.screens.editor.trial import TrialScreen  # it loads the battle

        game = trial_battle(self.land, self.desk.settings.quick_level, next_seed(self.desk))
        self.root = True  # until `resume`, so that every way out of the battle leads here
        TrialScreen(self.desk, game).open()

    def _make_scenario(self) -> None:
        from retro.tanks.scenarios.draft import Draft

        self.desk.openers.scenario_editor(self.desk, Draft.on_map(self.region))

    def resume(self) -> None:
        self.root = False

    def dropped(self, paths: Sequence[Path], at: Point | None) -> bool:
        """One map of any form, dropped on the squares, is laid on them."""
        if len(paths) != 1 or not (at and MAP.holds(at)) or tile_named(paths[0].name):
            return False
        try:
            self._history.change(region := load_map(paths[0]))
        except Refused:
            return False
        self.desk.say("Here is that map. Undo brings yours back.")
        warn_of(self.desk, paths[0], region.warnings)
        return True

    def _save_words(self) -> str:
        return "Save" if self.desk.settings.registered else "Save (locked)"

    def _save_tip(self) -> str:
        return "Save under a name" if self.desk.settings.registered else "Register, free, to save"

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        desk = self.desk
        if not desk.settings.registered:
            locked(desk, "Only the registered edition saves maps.", partial(self.save, then))
            return
        offered = self.name or desk.home.unused_name("saves", "MYMAP", ".MAP").partition(".")[0]
        desk.push(
            NameBox(desk, "Save the map", offered, {"Cancel": None}, partial(self._named, then))
        )

    def _named(self, then: Callable[[], object], name: str) -> None:
        home, file = self.desk.home, f"{name}.MAP"

        def write() -> None:
            titled = self.title not in ("", self.name.title())
            region = Map(self.title if titled else name.title(), self.land)
            self._file = home.write("saves", file, pack_map(region))
            self.name, self.saved, self._history.now = name, region, region
            then()
            self.desk.say(f"Saved as {file}")

        if file in home.entries("saves") and home.path("saves", file) != self._file:
            text = f"There is already a map called {name}.\nYours will take its place in the lists."
            ask(self.desk, "Replace?", text, {"Replace it": write, "Cancel": None}, focus_last=True)
        else:
            write()

    def load(self) -> None:
        self.desk.push(MapList(self.desk, "Load a map", self._picked))

    def _picked(self, path: Path, region: Map) -> None:
        def edit() -> None:
            self.name = path.stem.upper() if DOS_NAME.fullmatch(path.stem) else ""
            self._file, self.saved = path, region
            self._history.restart(region)

        self.desk.pop()
        self.before_leaving(edit)

    @property
    def has_unsaved_work(self) -> bool:
        return self.region != self.saved

    def back(self) -> None:
        if self._done:
            self.desk.pop()
            self._done(self.region)
        else:
            self.before_leaving(self.desk.pop)

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if self.has_unsaved_work:
            ask_to_save(self.desk, "map", self.save, leave)
        else:
            leave()

    def paint(self, frame: Framebuffer) -> None:
        frame.blit(self._field.picture(self.tiles, self.land, {}), MAP.corner)
        if self._grid_shown:
            paint_grid(frame)
        self.paint_panel(frame, "Map Editor")
        facts = self.message_area
        DOS.well(frame, facts)
        name = (self.name or "New map") + ("*" if self.has_unsaved_work else "")
        frame.text(DOS.font, (facts.x + 4, facts.y + 2), name, Ink.WHITE)
        if self._grid_shown and (square := self._board.pointed(self)):
            at = _GRID.x - 2, _GRID.y + 3
            frame.text(NARROW, at, square_name(square), Ink.AMBER, "right")
        title = NARROW.shortened(self.title, facts.width - 6)
        frame.text(NARROW, (facts.x + 4, facts.y + 18), title, Ink.LIGHT)
        crossing = _crossing_words(self.land)
        colour = Ink.LIME if len(_crossers(self.land)) == len(TANKS) else Ink.ORANGE
        frame.paragraph(NARROW, Rect(facts.x + 4, facts.y + 29, 140, 20), crossing, colour)

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        self._water.paint(frame)
