"""The lists of maps and of old games."""

from collections.abc import Callable, Sequence
from pathlib import Path

from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.screens.game_list import GameList
from retro.storage.home import Entry, shipped
from retro.tanks.battle_briefings import BRIEFINGS
from retro.tanks.game import Battle
from retro.tanks.mapfile import is_offered_as_map, load_map
from retro.tanks.maps.region import Map
from retro.tanks.rules.routes import crossing_words
from retro.tanks.screens.field.drawing import Field
from retro.tanks.screens.register import locked
from retro.tanks.setup_phase import BattleSetup
from retro.ui.dialogs.chooser import Chooser
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices


class MapList(Chooser[Map]):
    """The shipped maps and the player's own."""

    def __init__(self, desk: DeskServices, title: str, use: Callable[[Path, Map], object]) -> None:
        super().__init__(desk, DOS, title)
        self._use = use
        self._field = Field()

    def find(self) -> list[Entry]:
        entries = self.desk.home.entries("saves")
        return [entry for name, entry in entries.items() if is_offered_as_map(name)]

    def read(self, path: Path) -> Map:
        return load_map(path)

    def remark_on(self, entry: Entry, value: Map) -> str:
        return value.title

    def preview(self, value: Map) -> tuple[Sprite, str]:
        picture = self._field.picture(self.tiles, value.land, {})
        title = DOS.font.shortened(value.title, self.pane.width)
        side = min(self.pane.width, 320)
        return picture.shrunk((side, side)), f"{title}\n{crossing_words(value.land)}"

    def chosen(self, entry: Entry, value: Map) -> None:
        self._use(entry.path, value)

    def warnings_on(self, entry: Entry, value: Map) -> Sequence[str]:
        return value.warnings

    def unlock(self) -> None:
        locked(self.desk, "That map comes with the registered edition.")


class SavedBattles(GameList[Battle]):
    """Tank Regime's Load old game."""

    other_phases = (BattleSetup,)

    def __init__(self, desk: DeskServices) -> None:
        super().__init__(desk, DOS, Battle)
        self._field = Field()

    def picture(self, game: Battle) -> Sprite:
        pieces = game.position.pieces if isinstance(game, Battle) else {}  # a setup is secret
        return self._field.picture(self.tiles, game.position.land, pieces).shrunk((100, 300))

    def preview(self, value: Battle) -> tuple[Sprite, str]:
        """A shipped battle has its briefing beside the field, and a scenario its title below."""
        field, lines = super().preview(value)
        path = self.entries[self.rows.current].path
        if path.parent == shipped("saves") and path.name in BRIEFINGS:
            return _with_briefing(field, *BRIEFINGS[path.name], self.pane.width - 4), lines
        return field, f"{value.scenario_title}\n{lines}".strip()

    def unlock(self) -> None:
        locked(self.desk, "That battle comes with the registered edition.")


def _with_briefing(field: Sprite, title: str, text: str, width: int) -> Sprite:
    frame = Framebuffer(Mode((width, field.size[1]), indexed=True))
    frame.fill(frame.rect, Ink.CREAM)
    frame.blit(field, (0, 0))
    page = Rect(field.size[0], 0, width - field.size[0], field.size[1]).inset(7)
    frame.text(DOS.font, page.corner, title, Ink.MAROON)
    frame.paragraph(DOS.font, page.moved(0, 24), text, Ink.UMBER)
    return frame.sprite()
