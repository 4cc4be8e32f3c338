"""Quick battle: choose a side, a level, a length and a field."""

from functools import partial

from retro.errors import Refused
from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.play.rng import side_seed
from retro.plurals import counted
from retro.storage.settings import CHOICES
from retro.tanks.quick_battle import LENGTHS, SKIRMISH, quick_battle, quick_opening
from retro.tanks.rules import Position
from retro.tanks.rules.army import Item
from retro.tanks.rules.land import COLUMNS, ROWS, RULER, SIDES, Side
from retro.tanks.screens.buttons import RedButton
from retro.tanks.screens.field.drawing import BRIGHT, DARK, MAP, Field
from retro.tanks.screens.portraits import in_one_palette, portrait_of
from retro.tanks.skirmish import family
from retro.ui.dialogs.loading import LoadingBox
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import DOS, focus_mark, sunken
from retro.ui.looks.look import Look, State
from retro.ui.scheduler import Job, LatestJob
from retro.ui.screen import DeskServices, Screen
from retro.ui.widgets import Button, Stepper
from retro.work import or_refusal

_SKIRMISH_FIELD = Rect(18, 86, 300, 300)
_SQUARE = 6
_FIELD = _SKIRMISH_FIELD.middle((COLUMNS * _SQUARE, ROWS * _SQUARE))
_PORTRAITS = {side: Rect(337 + 148 * n, 44, 138, 192) for n, side in enumerate(SIDES)}
_LEVEL_ROW, _LENGTH_ROW = Rect(336, 268, 288, 26), Rect(336, 346, 288, 26)
_LEVEL_WORDS = {
    "easy": "Careless, and sees only the easy shots.",
    "normal": "Guards its capital, but takes risks.",
    "hard": "Counts your dice, and punishes a slip.",
    "expert": "Masses its tanks, and trades to win.",
}


def _length_words(name: str) -> str:
    if name == SKIRMISH:
        return "5 tanks a side, on one screen. About 5 minutes."
    length = LENGTHS[name]
    capitals = counted(length.counts[Item.CAPITAL], "capital")
    return f"{length.tanks} tanks and {capitals} a side. About {length.minutes} minutes."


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


class QuickChoice(Screen):
    """The field at the left, and the choices at the right."""

    key_help = (("Enter", "fight, or click what is marked"), ("Esc", "back to the menu"))

    def __init__(self, desk: DeskServices, seed: int) -> None:
        super().__init__(desk)
        self._seed = seed
        self._openings = LatestJob[Position | Refused](desk.scheduler)
        self._field, self._pictures = Field(), IdentityCache[list[Sprite]]()
        self.widgets.append(RedButton(Rect(336, 410, 288, 56), "TO BATTLE!", self._fight))
        self.widgets += [_Twin(desk, rect, side) for side, rect in _PORTRAITS.items()]
        for row, setting in ((_LEVEL_ROW, "quick_level"), (_LENGTH_ROW, "quick_length")):
            values, x = CHOICES[setting], row.x
            margin = (row.width + 4 - FONT.width("".join(values))) // len(values)
            for value in values:
                rect = Rect(x, row.y, FONT.width(value) + margin - 4, row.height)
                self.widgets.append(_Choice(desk, rect, setting, value))
                x = rect.right + 4
        tip = "Both sides have the same land and the same army"
        self.widgets.append(Stepper(Rect(16, 440, 180, 26), "Another field", self._reroll, tip))
        self.widgets.append(Button(Rect(204, 440, 116, 26), "Back", self.back))

    def _reroll(self) -> None:
        self._seed = side_seed(self._seed, -6)

    @property
    def _opening(self) -> Job[Position | Refused]:
        """The field for the present choices, which is laid out in the background."""
        settings = self.desk.settings
        wanted = settings.quick_length, settings.registered, self._seed
        return self._openings.job(wanted, or_refusal(quick_opening(*wanted)))

    def _fight(self) -> None:
        settings = self.desk.settings
        side = next(side for side in SIDES if RULER[side] == settings.quick_side)

        def begin(start: Position | Refused) -> None:
            if isinstance(start, Refused):
                raise start
            self.desk.open_game(quick_battle(start, side, settings.quick_level, self._seed))

        self.desk.push(LoadingBox(self.desk, "The armies take the field", self._opening, begin))

    def paint(self, frame: Framebuffer) -> None:
        settings = self.desk.settings
        DOS.window(frame, frame.rect, "Quick battle")
        for row, heading, about in (
            (_LEVEL_ROW, "The computer's level", _LEVEL_WORDS[settings.quick_level]),
            (_LENGTH_ROW, "The battle's length", _length_words(settings.quick_length)),
        ):
            frame.text(FONT, (row.x, row.y - 19), heading, Ink.AMBER, shadow=Ink.BLACK)
            frame.text(NARROW, (row.x + 1, row.bottom + 5), about, Ink.WHITE, shadow=Ink.BLACK)
        self._paint_pictures(frame)

    def _paint_pictures(self, frame: Framebuffer) -> None:
        job, tiles = self._opening, self.tiles
        start = job.result if job.ended else None
        skirmish = self.desk.settings.quick_length == SKIRMISH
        place = _SKIRMISH_FIELD if skirmish else _FIELD

        def pictures() -> list[Sprite]:
            found = [portrait_of(side) for side in SIDES]
            if isinstance(start, Position):
                whole = self._field.picture(tiles, start.land, start.pieces if skirmish else {})
                shown = whole.part(MAP.moved(0, MAP.height)) if skirmish else whole
                found.append(shown.shrunk(place.size))
            return in_one_palette(*found)

        sprites = self._pictures.get(pictures, start, tiles)
        for face, rect in zip(sprites, _PORTRAITS.values(), strict=False):
            frame.blit(face.part(Rect(11, 0, *rect.size)), rect.corner)
        DOS.well(frame, place)
        middle = place.centre[0]
        for side, y in zip(SIDES, (place.y - 15, place.bottom + 5), strict=True):
            words = f"The {RULER[side]}'s side"
            frame.text(NARROW, (middle, y), words, BRIGHT[side], "centre", Ink.BLACK)
        if skirmish:
            frame.text(FONT, (middle, 46), family(self._seed), Ink.AMBER, "centre", Ink.BLACK)
        if isinstance(start, Position):
            frame.blit(sprites[-1], place.corner)
            if not skirmish:
                _paint_dots(frame, start)


def _paint_dots(frame: Framebuffer, start: Position) -> None:
    """The pieces, which are too small to see in a picture of all three regions."""
    for (x, y), piece in start.pieces.items():
        dot = Rect(_FIELD.x + x * _SQUARE, _FIELD.y + y * _SQUARE, _SQUARE, _SQUARE)
        frame.fill(dot, BRIGHT[piece.side] if piece.turret else Ink.YELLOW)
        frame.outline(dot, DARK[piece.side])
