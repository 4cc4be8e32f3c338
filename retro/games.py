"""What each game is, for all that lies above the games. Its code is loaded only when wanted."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from retro.catalogue import BLUE_VS_RED, TANK_REGIME

if TYPE_CHECKING:
    from retro.machine.sprites import Sprite
    from retro.play.game import AnyGame
    from retro.play.terms import Terms
    from retro.tiles.active import Tiles
    from retro.ui.looks.look import Look
    from retro.ui.screen import DeskServices


class Description(ABC):
    """The ways into one game's code."""

    @abstractmethod
    def phases(self) -> "tuple[type[AnyGame], ...]":
        """The game's class, and then its setup's if it has one."""

    @abstractmethod
    def terms(self) -> "type[Terms]":
        """What is settled before it is played with a friend."""

    @abstractmethod
    def look(self) -> "Look": ...

    @abstractmethod
    def ensure_first_screen(self, desk: "DeskServices") -> None:
        """Open the screen that the game's others return to, unless it is there."""

    @abstractmethod
    def open(self, desk: "DeskServices", game: Any) -> None:
        """Play on in one of its phases, in place of whatever is being played."""

    @abstractmethod
    def display(self, desk: "DeskServices", game: Any) -> Any:
        """Its `GameDisplay`."""

    @abstractmethod
    def picture(self, tiles: "Tiles", position: Any) -> "Sprite":
        """A square one, from the tiles of its look's video mode."""

    @abstractmethod
    def read_scenario(self, data: bytes) -> Any:
        """Its `Scenario`, from a .SCN file."""

    @abstractmethod
    def open_scenario(self, desk: "DeskServices", scenario: Any) -> None:
        """Begin it as its list would, in place of whatever is being played."""

    @abstractmethod
    def solved(self, scenario: Any, side: Any) -> "AnyGame":
        """A whole game in which that side wins one of its scenarios."""


class _TankRegime(Description):
    """Battles, which are set up first."""

    def phases(self) -> "tuple[type[AnyGame], ...]":
        from retro.tanks.game import Battle
        from retro.tanks.setup_phase import BattleSetup

        return Battle, BattleSetup

    def terms(self) -> "type[Terms]":
        from retro.tanks.terms import BattleTerms

        return BattleTerms

    def look(self) -> "Look":
        from retro.ui.looks.dos import DOS

        return DOS

    def ensure_first_screen(self, desk: "DeskServices") -> None:
        from retro.tanks.screens.menus.main_menu import ensure_main_menu

        ensure_main_menu(desk)

    def open(self, desk: "DeskServices", game: Any) -> None:
        self.ensure_first_screen(desk)
        if game.is_setup:
            from retro.tanks.screens.setup.flow import SetupFlow

            SetupFlow(desk, game).open()
        elif game.marks.scenario:
            from retro.tanks.screens.campaign.flow import scenario_screen

            scenario_screen(desk, game).open()
        else:
            from retro.tanks.screens.battle.battle_screen import BattleScreen

            BattleScreen(desk, game).open()

    def display(self, desk: "DeskServices", game: Any) -> Any:
        from retro.tanks.screens.battle.display import BattleDisplay

        return BattleDisplay(desk, game)

    def picture(self, tiles: "Tiles", position: Any) -> "Sprite":
        from retro.tanks.screens.field.sample import front_line

        return front_line(tiles, position.land, position.pieces)

    def read_scenario(self, data: bytes) -> Any:
        from retro.tanks.scenarios.reader import read_scenario

        return read_scenario(data)

    def open_scenario(self, desk: "DeskServices", scenario: Any) -> None:
        from retro.tanks.screens.campaign.flow import open_scenario
        from retro.ui.screen import leave_screens

        def show() -> None:
            self.ensure_first_screen(desk)
            desk.back_to_root()
            open_scenario(desk, scenario)

        leave_screens(desk.stack, show)

    def solved(self, scenario: Any, side: Any) -> "AnyGame":
        from retro.tanks.campaign.solving import solved
        from retro.tanks.scenarios.mirror import played_as

        return solved(played_as(scenario, side))


class _BlueVsRed(Description):
    """One board, whose window is also the game's first screen."""

    def phases(self) -> "tuple[type[AnyGame], ...]":
        from retro.bluered.game import BlueRed

        return (BlueRed,)

    def terms(self) -> "type[Terms]":
        from retro.bluered.terms import BoardTerms

        return BoardTerms

    def look(self) -> "Look":
        from retro.ui.looks.windows import WINDOWS

        return WINDOWS

    def ensure_first_screen(self, desk: "DeskServices") -> None:
        from retro.bluered.screens.main_window import BoardWindow
        from retro.bluered.screens.new_game import new_game
        from retro.play.rng import fresh_seed

        if type(desk.root) is not BoardWindow:  # a friend's will not do
            self.open(desk, new_game(desk, fresh_seed()))

    def open(self, desk: "DeskServices", game: Any) -> None:
        if game.marks.scenario:
            from retro.bluered.screens.scenario_window import scenario_window

            scenario_window(desk, game).open()
        else:
            from retro.bluered.screens.main_window import BoardWindow

            BoardWindow(desk, game).open()

    def display(self, desk: "DeskServices", game: Any) -> Any:
        from retro.bluered.screens.display import BoardDisplay

        return BoardDisplay(desk, game)

    def picture(self, tiles: "Tiles", position: Any) -> "Sprite":
        from retro.bluered.screens.board import draw_board

        return draw_board(tiles, position.pieces)

    def read_scenario(self, data: bytes) -> Any:
        from retro.bluered.scenarios.reader import read_scenario

        return read_scenario(data)

    def open_scenario(self, desk: "DeskServices", scenario: Any) -> None:
        from retro.bluered.screens.school.lists import begin

        begin(desk, scenario)

    def solved(self, scenario: Any, side: Any) -> "AnyGame":
        from retro.bluered.solving import solved

        return solved(scenario, side)


DESCRIPTIONS = {TANK_REGIME.word: _TankRegime(), BLUE_VS_RED.word: _BlueVsRed()}


def game_classes() -> "tuple[type[AnyGame], ...]":
    return tuple(game.phases()[0] for game in DESCRIPTIONS.values())


def all_phases() -> "list[type[AnyGame]]":
    """Every class that a save can hold."""
    return [phase for game in DESCRIPTIONS.values() for phase in game.phases()]
