"""Begin game: choosing the three maps."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.game import HUMAN
from retro.tanks.maps.region import Map
from retro.tanks.rules.routes import crossing_words
from retro.tanks.screens.field.drawing import BRIGHT, Field
from retro.tanks.screens.lists import MapList
from retro.tanks.screens.setup.flow import SetupFlow
from retro.tanks.setup_phase import BattleSetup, SetupPosition
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices
from retro.ui.widgets import cursor_mark

_REGIONS = ("the prince's map (top)", "the neutral zone", "the princess's map (bottom)")
_OWNERS = (("Prince", BRIGHT["blue"]), ("Neutral", Ink.YELLOW), ("Princess", BRIGHT["pink"]))
_SMALL = 100


class MapChoice(MapList):
    """The list for one region, with the battlefield so far. Cancel takes back one choice."""

    list_width = 208

    def __init__(
        self,
        desk: DeskServices,
        title: str,
        use: Callable[[Path, Map], object],
        back: Callable[[], object],
        earlier: Sequence[Map] = (),
    ) -> None:
        self._back, self._earlier = back, tuple(earlier)
        super().__init__(desk, title, use)
        self._joined = Rect(self.pane.right - _SMALL, self.pane.y, _SMALL, 3 * _SMALL)
        self.pane = self.pane._replace(width=self.pane.width - _SMALL - 10)
        self._shrunk = [(Field(), IdentityCache[Sprite]()) for _ in _REGIONS]

    def back(self) -> None:
        self._back()

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        marked = self._value(self.entries[self.rows.current]) if self.entries else None
        regions = [*self._earlier, *([marked] if isinstance(marked, Map) else [])]
        DOS.well(frame, self._joined)
        for number, (name, colour) in enumerate(_OWNERS):
            rect = self._joined._replace(y=self._joined.y + _SMALL * number, height=_SMALL)
            if number < len(regions):
                frame.blit(self._small_picture(number, regions[number]), rect.corner)
            else:
                frame.dotted(rect.inset(4), Ink.SLATE)
                frame.text(FONT, rect.moved(0, -7).centre, name, colour, "centre")
            if number == len(self._earlier):
                cursor_mark(frame, rect)
        words = crossing_words("".join(region.land for region in regions)) if regions[1:] else ""
        below = Rect(self._joined.x, self._joined.bottom + 8, _SMALL, 32)
        frame.paragraph(NARROW, below, words, Ink.LIGHT, "centre")

    def _small_picture(self, number: int, region: Map) -> Sprite:
        (field, cache), tiles = self._shrunk[number], self.tiles
        draw = partial(field.picture, tiles, region.land, {})
        return cache.get(lambda: draw().shrunk((_SMALL, _SMALL)), region, tiles)


class NewBattleFlow:
    """Leads through the choice of three maps, and then begins the setup."""

    def __init__(self, desk: DeskServices, seed: int, pink_player: str) -> None:
        self._desk, self._seed, self._pink_player = desk, seed, pink_player
        self._maps: list[Map] = []

    def begin(self) -> None:
        self._desk.push(self._map_list())

    def _map_list(self) -> MapList:
        number = len(self._maps)
        title = f"Map {number + 1} of 3: choose {_REGIONS[number]}"
        return MapChoice(self._desk, title, self._map_chosen, self._step_back, self._maps)

    def _step_back(self) -> None:
        if self._maps:
            self._maps.pop()
            self._desk.replace(self._map_list())
        else:
            self._desk.pop()

    def _map_chosen(self, path: Path, region: Map) -> None:
        self._maps.append(region)
        if len(self._maps) < len(_REGIONS):
            self._desk.replace(self._map_list())
            self._desk.say(f"Map {len(self._maps)} is {region.title or path.stem}.")
            return
        game = BattleSetup(SetupPosition("".join(each.land for each in self._maps)), self._seed)
        settings = self._desk.settings
        game.players = {"blue": settings.prince, "pink": settings.princess}
        if self._pink_player != HUMAN:  # --level asks for a game against the computer
            game.players = {"blue": HUMAN, "pink": self._pink_player}
        SetupFlow(self._desk, game).begin()
