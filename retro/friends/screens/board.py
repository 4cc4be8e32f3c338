"""BLUE vs RED against a friend."""

from retro.bluered.game import BlueRed
from retro.bluered.rules import Action, Conquest, Position
from retro.bluered.screens.board import BOARD
from retro.bluered.screens.level_button import LevelButton
from retro.bluered.screens.main_window import BoardWindow
from retro.bluered.screens.more import MoreEntry
from retro.friends.screens import words
from retro.friends.screens.link_button import LinkButton
from retro.friends.screens.open_game import OpenGame
from retro.friends.screens.remote_play import FriendScreen
from retro.machine.framebuffer import Framebuffer
from retro.ui.screen import Script


class FriendBoard(FriendScreen[BlueRed], BoardWindow):
    """The board, with the chat in the place of the computer's level."""

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        self.widgets = [
            LinkButton(widget.rect, game) if isinstance(widget, LevelButton) else widget
            for widget in self.widgets
        ]

    def playing_words(self) -> str:
        return f"{super().playing_words()} - {words.link_words(self.open_game.session)}"

    def status(self) -> str:
        game = self.open_game
        if game.news:
            return f"{self.view.news}   {game.news}".strip()
        return super().status() or game.standing

    def draw(self, frame: Framebuffer) -> None:
        super().draw(frame)
        self.paint_absence(frame, BOARD._replace(y=BOARD.y - 22, height=22))

    def more_entries(self) -> list[MoreEntry]:
        game = self.open_game
        if game.friend.result:
            first = MoreEntry("Rematch", game.rematch, "Play again, with the sides swapped.")
        else:
            first = MoreEntry("Draw or resign", game.propose_truce, "End this game early.")
        return [first, *(e for e in super().more_entries() if e.action != self.take_back)]

    def show(self, action: Action, after: Position, events: list[Conquest]) -> Script:
        """Without the pause that comes before a move of the computer's."""
        return self.view.show(action, after, events)

    def show_ending(self) -> None:
        if not self.show_letter():
            super().show_ending()

    def rematch(self) -> None:
        self.open_game.rematch()
