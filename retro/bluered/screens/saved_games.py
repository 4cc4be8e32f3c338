"""The list that Load opens."""

from retro.bluered.game import BlueRed
from retro.bluered.screens.board import draw_board
from retro.machine.sprites import Sprite
from retro.play.screens.game_list import GameList
from retro.ui.looks.windows import WINDOWS
from retro.ui.screen import DeskServices


class SavedGames(GameList[BlueRed]):
    """BLUE vs RED's list of old games."""

    def __init__(self, desk: DeskServices) -> None:
        super().__init__(desk, WINDOWS, BlueRed)

    def picture(self, game: BlueRed) -> Sprite:
        tiles = self.tiles
        return draw_board(tiles, game.position.pieces).shrunk((288, 288))
