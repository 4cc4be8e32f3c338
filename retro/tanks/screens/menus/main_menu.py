"""The title, the main menu and the game menu.

The rules and the other screens are imported when first wanted, so that the title shows sooner.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.game import HUMAN
from retro.play.rng import next_seed
from retro.tanks.screens.buttons import column
from retro.tanks.screens.menus.more_ways import (
    is_newcomer,
    more_ways,
    offer_first_lesson,
    open_quick_battle,
)
from retro.tanks.screens.register import Stamp
from retro.ui.looks.dos import DOS
from retro.ui.pictures import picture
from retro.ui.screen import DeskServices, Screen, Script

if TYPE_CHECKING:
    from retro.tanks.game import Battle
    from retro.tanks.setup_phase import BattleSetup

_MENU, _MORE_WAYS = Rect(131, 150, 184, 260), Rect(325, 150, 184, 260)


def _help(desk: DeskServices) -> None:
    from retro.tanks.screens.help import Help

    desk.push(Help(desk))


def _load(desk: DeskServices) -> None:
    next(screen for screen in desk.stack if screen.root).load()


class Title(Screen):
    """The title picture, with the stamp and buzzer in shareware."""

    key_help = (("Enter, Esc", "to the main menu"),)
    dialog_area = Rect(0, 320, 640, 136)  # below the twins' faces

    def __init__(self, desk: DeskServices) -> None:
        super().__init__(desk)
        self.keys |= dict.fromkeys(["enter", "space"], self.back)
        self.animate(self._opening())

    def _opening(self) -> Script:
        if not self.desk.settings.registered:
            yield 0.5
            self.widgets.append(Stamp(self.desk, (560, 200)))
            self.desk.sound.effect("BUZZER")
            yield 0.7
        self.desk.sound.music("TITLE")

    def click_beside_widgets(self) -> None:
        self.back()

    def load(self) -> None:
        _load(self.desk)

    def back(self) -> None:
        if is_newcomer(self.desk):
            offer_first_lesson(self.desk, self._to_menu)
        else:
            self._to_menu()

    def _to_menu(self) -> None:
        from retro.play.screens.game_list import offer_to_continue
        from retro.tanks.game import Battle
        from retro.tanks.setup_phase import BattleSetup

        self.desk.pop()
        others = {"Quick battle": partial(open_quick_battle, self.desk)}
        offer_to_continue(self.desk, Battle, [BattleSetup], others)

    def paint(self, frame: Framebuffer) -> None:
        frame.blit(picture("TITLE"), (0, 0))
        if self is self.desk.top:
            frame.text(FONT, (320, 434), "Click to begin", Ink.YELLOW, "centre", Ink.BLACK)
        credit = "A game by Roger Rhudy, 1995. This is an unofficial recreation."
        frame.text(SMALL, (320, 460), credit, Ink.LIGHT, "centre", Ink.BLACK)


class Menu(Screen):
    """A column of buttons in a window, with More Ways beside it."""

    def __init__(
        self,
        desk: DeskServices,
        title: str,
        buttons: Mapping[str, tuple[Callable[[], object], str]],
    ) -> None:
        super().__init__(desk)
        self._title = title
        for window, its_buttons in ((_MENU, buttons), (_MORE_WAYS, more_ways(desk))):
            self.widgets += column(Rect(window.x + 14, window.y + 42, 156, 30), 5, its_buttons)
        self.widgets.insert(len(buttons), Stamp(desk, (_MENU.centre[0], _MENU.bottom - 42)))

    def load(self) -> None:
        _load(self.desk)

    def paint(self, frame: Framebuffer) -> None:
        frame.blit(picture("MENU"), (0, 0))
        DOS.window(frame, _MENU, self._title)
        DOS.window(frame, _MORE_WAYS, "More Ways")


class MainMenu(Menu):
    """Tank Regime's first menu, to which every other screen returns."""

    root = True

    def __init__(self, desk: DeskServices, seed: int | None, pink_player: str) -> None:
        buttons = {
            "Help": (lambda: _help(desk), "The story, the rules and some advice"),
            "Game Menu": (self._game_menu, "Begin a game, or load an old one"),
            "Map Editor": (self._edit, "Paint a region of your own"),
            "Quit": (desk.quit_game, "Leave Tank Regime"),
        }
        super().__init__(desk, "Main Menu", buttons)
        desk.seed, self._pink_player = seed, pink_player
        self.focus = 1

    @property
    def caption(self) -> str:
        return "Tank Regime"

    def back(self) -> None:
        self.desk.quit_game()

    def load(self) -> None:
        from retro.tanks.screens.lists import SavedBattles

        games = SavedBattles(self.desk)
        games.level = None if self._pink_player == HUMAN else self._pink_player
        self.desk.push(games)

    def _edit(self) -> None:
        from retro.tanks.screens.editor.map_editor import Editor

        self.desk.push(Editor(self.desk))

    def _game_menu(self) -> None:
        buttons: dict[str, tuple[Callable[[], object], str]] = {
            "Begin game": (self._begin, "For two people, or one against the computer"),
            "Load old game": (self.load, "Your saves, and battles ready to play"),
            "Main menu": (self.desk.pop, "Go back"),
        }
        self.desk.push(Menu(self.desk, "Game Menu", buttons))

    def _begin(self) -> None:
        from retro.tanks.screens.setup.map_choice import NewBattleFlow

        NewBattleFlow(self.desk, next_seed(self.desk), self._pink_player).begin()


def ensure_main_menu(desk: DeskServices) -> None:
    """Every other screen returns to it, even after a replay or a letter that began elsewhere."""
    if not (desk.root and desk.root.look.mode == DOS.mode):  # in Test play it is the editor
        desk.change_game(MainMenu(desk, desk.seed, HUMAN))


def start(
    desk: DeskServices,
    seed: int | None = None,
    level: str | None = None,
    loaded: "Battle | BattleSetup | None" = None,
) -> None:
    """Open Tank Regime at its title, or straight in a loaded battle."""
    desk.push(MainMenu(desk, seed, level or HUMAN))
    if loaded:
        desk.open_game(loaded)
    else:
        desk.push(Title(desk))
