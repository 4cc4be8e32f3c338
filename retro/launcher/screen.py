"""The launcher, in the manner of a DOS setup program."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from retro.errors import Refused
from retro.launcher.options import Option, options
from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import NARROW, SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.storage.home import Entry, folded
from retro.storage.settings import Value
from retro.tanks.screens.register import locked
from retro.tiles.about import About, credit_of
from retro.tiles.names import FALLBACK
from retro.tiles.tileset import find_set, tile_sets
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.dos import setup_page
from retro.ui.looks.look import Look, State
from retro.ui.pictures import icons
from retro.ui.screen import DeskServices, KeyHelp, Screen
from retro.ui.widgets import Button, Stepper, Widget

if TYPE_CHECKING:
    from retro.launcher.preview import TileSetPreview

_OPTIONS = Rect(12, 134, 352, 268)
_PREVIEW = Rect(372, 134, 256, 268)
_VOLUMES = ("master", "voice", "music")


class GameButton(Button):
    """The large button that starts a game."""

    def __init__(
        self,
        x: int,
        lines: tuple[str, str, str],
        start: Callable[[], object],
        rivals: Callable[[], list[Sprite]],
    ) -> None:
        super().__init__(Rect(x, 34, 300, 82), lines[0], start, f"Play {lines[0]}")
        self._lines, self._rivals = lines, rivals

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        frame.fill(self.rect.moved(6, 6), Ink.NIGHT)
        look.button(frame, self.rect, "", state)
        x, y = self.rect.moved(state.pressed, state.pressed).corner
        rivals = self._rivals()
        for number, ground in enumerate((Ink.NAVY, Ink.PLUM)):
            place = Rect(x + 8 + 49 * number, y + 16, 50, 50)
            frame.fill(place, ground)
            frame.outline(place, Ink.BLACK)
            if rivals:
                frame.blit_centred(rivals[number], place.centre)
        title, *small_print = self._lines
        frame.text(FONT, (x + 204, y + 10), title, Ink.NAVY, "centre", Ink.WHITE, scale=2)
        for row, line in enumerate(small_print):
            frame.text(SMALL, (x + 204, y + 47 + 13 * row), line, Ink.COAL, "centre")


class Launcher(Screen):
    """The first screen: both games, the settings, and the tile set's preview."""

    key_help: KeyHelp = (
        ("1, 2", "Tank Regime, BLUE vs RED"),
        ("W", "the workshop"),
        ("Ctrl+V", "open a copied link"),
        ("Arrows, Tab", "move the focus mark"),
        ("Enter", "click what is marked"),
        ("Esc", "quit"),
    )
    prompt = "Choose a game.  F1=Keys  Esc=Quit"

    def __init__(self, desk: DeskServices) -> None:
        super().__init__(desk)
        self._sets = tile_sets(desk.home)
        self._locked_set: str | None = None
        """A set of the registered edition, on show in shareware but not chosen."""
        self._set_before: str | None = None
        """The set in use before the arrows were touched. Those stepped past were not chosen."""
        self._preview = IdentityCache[tuple[Entry, "TileSetPreview"]]()
        self._about = IdentityCache[About]()
        self._on_show = False
        tanks = ("Tank Regime", "Roger Rhudy, DOS, 1995", "One or two players")
        bluered = ("BLUE vs RED", "Guilhem Mouton, Win95, 1997", "One or two players")
        self.widgets += [
            GameButton(12, tanks, self._tanks, lambda: icons("FACES", 2)),
            GameButton(324, bluered, self._bluered, self._kings),
        ]
        for number in range(len(self._options())):
            row, tip = self._row(number), partial(self._option_tip, number)
            self.widgets.append(Widget(row, "setting", tip=tip))
            for x, sign, by in ((row.x + 116, "\u25c4", -1), (row.right - 22, "\u25ba", 1)):
                step = partial(self._step, number, by)
                self.widgets.append(Stepper(Rect(x, row.y, 22, 22), sign, step, tip))
        hear = "Hear the card and the volumes"
        make = "Your own tiles, sounds and maps, and one file to share them"
        self.widgets += [
            Widget(_PREVIEW, "preview", self._inspect, "The tile set. Click to work on it."),
            Button(Rect(12, 414, 130, 26), "Test sound", self._test_sound, hear),
            Button(Rect(372, 414, 146, 26), "Workshop", self._workshop, make),
            self.last_button(Rect(528, 414, 100, 26)),
        ]
        self.keys |= {"1": self._tanks, "2": self._bluered, "w": self._workshop}

    def last_button(self, rect: Rect) -> Button:
        return Button(rect, "Quit", self.back)

    @property
    def folder_words(self) -> str:
        return str(self.desk.home.root)

    @property
    def caption(self) -> str:
        return "Retro Setup"

    def resume(self) -> None:
        self._sets = tile_sets(self.desk.home)
        if self._locked_set and self.desk.settings.registered:
            self.desk.change("gifset", self._locked_set)
            self._locked_set = None

    # A game's screens are imported when it is chosen, so that the launcher opens sooner.
    def _tanks(self) -> None:
        from retro.tanks.screens.menus.main_menu import start

        self._start(start)

    def _bluered(self) -> None:
        from retro.bluered.screens.main_window import start

        self._start(start)

    def _workshop(self) -> None:
        from retro.workshop.screens.workshop import Workshop

        self._start(lambda desk: desk.push(Workshop(desk).at_first_fault()))

    def _start(self, start: Callable[[DeskServices], None]) -> None:
        desk = self.desk
        desk.sound.stop_music()
        desk.tiles.reload()
        start(desk)
        if self._locked_set and self._set_before:
            desk.say(f"{self._locked_set} is locked, so the tiles are {self._set_before}.")
            desk.change("gifset", self._set_before)
        self._locked_set = self._set_before = None

    def _test_sound(self) -> None:
        sound = self.desk.sound
        if self.desk.settings.muted:
            self.desk.change("muted", False)
        sound.stop_music()
        sound.effect("FIRE")
        sound.music("PRINCESS")

    def _options(self) -> list[Option]:
        return options(self.desk.settings, [entry.path.name for entry in self._sets.values()])

    def _option_tip(self, number: int) -> str:
        return self._options()[number].tip

    def _value(self, option: Option) -> Value:
        value: Value = getattr(self.desk.settings, option.name)
        return self._locked_set if self._locked_set and option.name == "gifset" else value

    def _step(self, number: int, by: int) -> None:
        self.resume()
        option = self._options()[number]
        values, now = option.values, self._value(option)
        if option.name in _VOLUMES:
            at = clamp(int(now) * len(values) // 32 + by, 0, len(values) - 1)
        else:
            names, name = [folded(str(value)) for value in values], folded(str(now))
            at = (names.index(name) + by) % len(names) if name in names else 0
        if option.name == "gifset":
            self._set_before = self._set_before or self.desk.settings.gifset
            name = str(values[at])
            self._locked_set = name if self._locked(self._sets[folded(name)]) else None
            if self._locked_set:
                return
        self.desk.change(option.name, values[at])
        self.resume()

    def _locked(self, entry: Entry) -> bool:
        return entry.is_locked(self.desk.settings.registered)

    def _shown_set(self) -> tuple[Entry, list[str]]:
        try:
            return find_set(self.desk.home, self._locked_set or self.desk.settings.gifset), []
        except Refused as error:
            return self._sets[FALLBACK], [str(error)]

    def _draw_preview(self) -> tuple[Entry, "TileSetPreview"]:
        from retro.launcher.preview import preview  # the battlefield would delay the first frame

        entry, problems = self._shown_set()
        drawn = preview(self.desk.home, entry.path)
        return entry, drawn._replace(problems=problems + drawn.problems)

    def _shown(self) -> tuple[Entry, "TileSetPreview"]:
        desk = self.desk
        return self._preview.get(
            self._draw_preview, self._locked_set, desk.settings.gifset, desk.tiles.reloads
        )

    @property
    def _first_frame(self) -> bool:
        """It does without the tile set, whose loading would hold up the window."""
        return not (self._on_show or self.desk.drawing_bare)

    def _kings(self) -> list[Sprite]:
        return [] if self._first_frame else list(self._shown()[1].kings)

    def _inspect(self) -> None:
        if self._locked(self._shown()[0]):
            locked(self.desk, "That tile set comes with the registered edition.")
        else:
            self._workshop()

    def _row(self, number: int) -> Rect:
        return Rect(_OPTIONS.x + 14, _OPTIONS.y + 14 + 22 * number, _OPTIONS.width - 26, 22)

    def paint(self, frame: Framebuffer) -> None:
        setup_page(frame, "RETRO SETUP", self.prompt)
        frame.text(
            SMALL, (12, 455), "Your folder, for tile sets, sounds, maps and saves:", Ink.SHADOW
        )
        frame.text(SMALL, (12, 467), SMALL.shortened(self.folder_words, 616), Ink.BLACK)
        disclaimer = "Two unofficial recreations,\nmade from the manuals"
        frame.paragraph(SMALL, Rect(146, 417, 222, 22), disclaimer, Ink.SKY, "centre")
        _box(frame, _OPTIONS, "Settings", Ink.YELLOW)
        for number, option in enumerate(self._options()):
            row = self._row(number)
            field = Rect(row.x + 139, row.y + 1, row.width - 162, row.height - 2)
            value = self._value(option)
            frame.text(FONT, (row.x, row.y + 4), option.label, Ink.WHITE)
            frame.fill(field, Ink.NIGHT)
            if option.name in _VOLUMES:
                frame.fill(
                    field.inset(2)._replace(width=(field.width - 4) * int(value) // 31), Ink.NAVY
                )
            words = option.words(value) + (" (locked)" if value is self._locked_set else "")
            words = FONT.shortened(words, field.width)
            frame.text(FONT, (field.centre[0], field.y + 3), words, Ink.AQUA, "centre")
        if self._first_frame:
            _box(frame, _PREVIEW, "Preview", Ink.YELLOW)
            self.desk.scheduler.after("preview", 0, lambda: setattr(self, "_on_show", True))
        else:
            self._paint_preview(frame)

    def _paint_preview(self, frame: Framebuffer) -> None:
        self._on_show = True
        entry, shown = self._shown()
        about = self._about.get(lambda: credit_of(entry.path), shown)
        if self._locked(entry):
            _box(frame, _PREVIEW, "Click to register, free", Ink.ORANGE)
        elif shown.problems:
            _box(frame, _PREVIEW, "Click to see its faults", Ink.ORANGE)
        else:
            _box(frame, _PREVIEW, about.title or "Preview", Ink.YELLOW)
        if about.author:
            _legend(frame, _PREVIEW, _PREVIEW.bottom - 4, f"by {about.author}", Ink.AQUA)
        place = _PREVIEW.middle(shown.picture.size).moved(0, 2)
        frame.blit(shown.picture, place.corner)
        frame.outline(place.inset(-1), Ink.BLACK)


def _box(frame: Framebuffer, rect: Rect, title: str, colour: Ink) -> None:
    frame.outline(rect, Ink.TEAL)
    frame.outline(rect.inset(3), Ink.TEAL)
    _legend(frame, rect, rect.y, title, colour)


def _legend(frame: Framebuffer, rect: Rect, y: int, words: str, colour: Ink) -> None:
    """Words in a gap of a box's double line. Many of them take the small font."""
    room = rect.width - 24
    font = FONT if FONT.width(words) <= room else NARROW
    words = font.shortened(words, room)
    frame.fill(Rect(rect.centre[0], y, 0, 4).middle((font.width(words) + 16, 4)), Ink.DOS_BLUE)
    frame.text(font, (rect.centre[0], y + 3 - font.height // 2), words, colour, "centre")
