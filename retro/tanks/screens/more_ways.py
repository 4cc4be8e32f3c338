"""More ways to play: Quick battle, and the way to everything that the manual's menus lack."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from retro.catalogue import TANK_REGIME
from retro.errors import Refused
from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.chance import side_seed
from retro.play.friend_hooks import open_friends
from retro.plurals import counted
from retro.storage.settings import CHOICES
from retro.tanks.army import Item
from retro.tanks.land import COLUMNS, ROWS, RULER, SIDES, Side
from retro.tanks.quick_battle import LENGTHS, edition_regions, mirrored_opening, quick_battle
from retro.tanks.rules import Position
from retro.tanks.screens.battle import fight
from retro.tanks.screens.field import BRIGHT, DARK, Field
from retro.tanks.screens.portraits import in_one_palette, portrait_of
from retro.ui.dos import DOS, focus_mark, sunken
from retro.ui.identity_cache import IdentityCache
from retro.ui.loading import Loading, LoadingBox
from retro.ui.look import Look, State
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import Button, Stepper, Widget

_QUICK, _OTHERS = Rect(0, 0, 464, 480), Rect(464, 0, 176, 480)
_SQUARE = 6
_FIELD = Rect(20, 56, COLUMNS * _SQUARE, ROWS * _SQUARE)
_PORTRAITS = {side: Rect(161 + 148 * n, 44, 138, 192) for n, side in enumerate(SIDES)}
_LEVEL_ROW, _LENGTH_ROW = Rect(160, 268, 288, 26), Rect(160, 346, 288, 26)
_FIRST_WAY, _WAY_HEIGHT = Rect(476, 42, 152, 28), 76
_LEVEL_WORDS = {
    "easy": "Careless, and misses the long shots.",
    "normal": "Guards its capital, but takes risks.",
    "hard": "Counts your dice, and punishes a slip.",
    "expert": "Masses its tanks, and trades to win.",
}


class Way(NamedTuple):
    """Another way to play: its button, and the small print under it."""

    label: str
    open: Callable[[], object]
    about: str


def other_ways(desk: DeskServices) -> list[Way]:
    from retro.tanks.screens.campaign import flow

    friends = partial(open_friends, word=TANK_REGIME.word)
    ways: list[tuple[str, Callable[[DeskServices], None], str]] = [
        ("Campaign", flow.open_campaign, "Three lessons, then nine missions to the throne"),
        ("Puzzles", flow.open_puzzles, "Win with this roll"),
        ("Your scenarios", flow.open_own_scenarios, "The .SCN files in your saves folder"),
        ("Play a friend", friends, "Far apart: live, or by mail at your leisure"),
        ("Hall of fame", flow.open_hall, "Your results and medals"),
    ]
    return [Way(label, partial(show, desk), about) for label, show, about in ways]


class _Choice(Button):
    """One value of a setting. The one in force stays down, and is lit."""

    def __init__(self, desk: DeskServices, rect: Rect, setting: str, value: str) -> None:
        super().__init__(rect, value.capitalize(), partial(desk.change, setting, value))
        self._settings, self._setting, self._value = desk.settings, setting, value

    @property
    def chosen(self) -> bool:
        return bool(getattr(self._settings, self._setting) == self._value)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        if not self.chosen:
            super().draw(frame, look, state)
            return
        frame.fill(self.rect, Ink.NAVY)
        frame.outline(self.rect, Ink.BLACK)
        frame.bevel(self.rect.inset(1), Ink.NIGHT, Ink.BLUE)
        x, y = self.rect.centre
        frame.text(FONT, (x + 1, y - 6), self.name, Ink.YELLOW, "centre", Ink.BLACK)
        if state.focused:
            focus_mark(frame, self.rect)


class _Twin(_Choice):
    """The frame and name plate of a portrait, which is clicked to play that side."""

    def __init__(self, desk: DeskServices, rect: Rect, side: Side) -> None:
        super().__init__(desk, rect, "quick_side", RULER[side])
        self._side = side

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        rect, side = self.rect, self._side
        band = Rect(rect.x, rect.bottom - 22, rect.width, 22)
        frame.fill(band, DARK[side] if self.chosen or state.hovered else Ink.COAL)
        words, colour = (f"You: {RULER[side]}", Ink.YELLOW)
        if not self.chosen:
            words, colour = (f"Be the {RULER[side]}" if state.hovered else "The computer"), Ink.FACE
        frame.text(FONT, (band.centre[0], band.y + 4), words, colour, "centre", Ink.BLACK)
        sunken(frame, rect)
        if self.chosen:
            frame.outline(rect.inset(-1), Ink.AMBER)
            frame.bevel(rect.inset(-2), Ink.CREAM, Ink.BROWN)
        if state.focused:
            frame.dotted(rect.inset(2), Ink.YELLOW)


class _Fight(Widget):
    """The big red button."""

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        DOS.button(frame, self.rect, self.name, state, danger=True)


class MoreWays(Screen):
    """Quick battle at the left, and the other ways at the right."""

    key_help = (("Enter", "fight, or click what is marked"), ("Esc", "back to the menu"))

    def __init__(self, desk: DeskServices, seed: int) -> None:
        super().__init__(desk)
        self._seed = seed
        self._asked: tuple[tuple[str, bool, int], Loading[Position]] | None = None
        self._field, self._pictures = Field(), IdentityCache[list[Sprite]]()
        self._ways = other_ways(desk)
        self.widgets.append(_Fight(Rect(160, 410, 288, 56), "TO BATTLE!", self._fight))
        self.widgets += [_Twin(desk, rect, side) for side, rect in _PORTRAITS.items()]
        for row, setting in ((_LEVEL_ROW, "quick_level"), (_LENGTH_ROW, "quick_length")):
            width = (row.width + 4) // len(CHOICES[setting])
            for number, value in enumerate(CHOICES[setting]):
                rect = Rect(row.x + width * number, row.y, width - 4, row.height)
                self.widgets.append(_Choice(desk, rect, setting, value))
        tip = "Both home regions and both armies are mirror images"
        self.widgets.append(Stepper(Rect(14, 440, 132, 26), "Another field", self._reroll, tip))
        for number, way in enumerate(self._ways):
            rect = _FIRST_WAY.moved(0, _WAY_HEIGHT * number)
            self.widgets.append(Button(rect, way.label, way.open))
        self.widgets.append(Button(Rect(476, 440, 152, 26), "Close", self.back))

    def _reroll(self) -> None:
        self._seed = side_seed(self._seed, -6)

    @property
    def _opening(self) -> Loading[Position]:
        """The field for the present choices, which is laid out in the background."""
        settings = self.desk.settings
        length, registered, seed = wanted = settings.quick_length, settings.registered, self._seed
        if not self._asked or self._asked[0] != wanted:

            def lay_out(_: object) -> Position:
                return mirrored_opening(edition_regions(registered), length, seed)

            self._asked = wanted, Loading(self.desk, lay_out, lambda: None)
        return self._asked[1]

    def _fight(self) -> None:
        settings = self.desk.settings
        side = next(side for side in SIDES if RULER[side] == settings.quick_side)

        def begin(start: Position | Refused) -> None:
            if isinstance(start, Refused):
                raise start
            fight(self.desk, quick_battle(start, side, settings.quick_level, self._seed))

        self.desk.push(LoadingBox(self.desk, "The armies take the field", self._opening, begin))

    def paint(self, frame: Framebuffer) -> None:
        settings = self.desk.settings
        for rect, title in ((_QUICK, "Quick battle"), (_OTHERS, "More ways")):
            DOS.panel(frame, rect)
            DOS.title_bar(frame, rect, title, Ink.NAVY)
        length = LENGTHS[settings.quick_length]
        capitals = counted(length.counts[Item.CAPITAL], "capital")
        army = f"{length.tanks} tanks and {capitals} a side. About {length.minutes} minutes."
        for row, heading, about in (
            (_LEVEL_ROW, "The computer's level", _LEVEL_WORDS[settings.quick_level]),
            (_LENGTH_ROW, "The battle's length", army),
        ):
            frame.text(FONT, (row.x, row.y - 19), heading, Ink.AMBER, shadow=Ink.BLACK)
            frame.text(NARROW, (row.x + 1, row.bottom + 5), about, Ink.WHITE, shadow=Ink.BLACK)
        for number, way in enumerate(self._ways):
            below = _FIRST_WAY.moved(0, _WAY_HEIGHT * number + _FIRST_WAY.height + 4)
            frame.paragraph(NARROW, below, way.about, Ink.LIGHT, "centre")
        self._paint_pictures(frame)

    def _paint_pictures(self, frame: Framebuffer) -> None:
        start, tiles = self._opening.outcome, self.tiles

        def pictures() -> list[Sprite]:
            found = [portrait_of(side) for side in SIDES]
            if isinstance(start, Position):
                found.append(self._field.picture(tiles, start.land, {}).shrunk(_FIELD.size))
            return in_one_palette(*found)

        sprites = self._pictures.get(pictures, start, tiles)
        for face, rect in zip(sprites, _PORTRAITS.values(), strict=False):
            frame.blit(face.part(Rect(11, 0, *rect.size)), rect.corner)
        DOS.well(frame, _FIELD)
        for side, y in zip(SIDES, (_FIELD.y - 15, _FIELD.bottom + 5), strict=True):
            at = _FIELD.centre[0], y
            frame.text(NARROW, at, f"The {RULER[side]}'s land", BRIGHT[side], "centre", Ink.BLACK)
        if isinstance(start, Position):
            frame.blit(sprites[-1], _FIELD.corner)
            for (x, y), piece in start.pieces.items():
                dot = Rect(_FIELD.x + x * _SQUARE, _FIELD.y + y * _SQUARE, _SQUARE, _SQUARE)
                frame.fill(dot, BRIGHT[piece.side] if piece.turret else Ink.YELLOW)
                frame.outline(dot, DARK[piece.side])
