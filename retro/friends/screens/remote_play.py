"""What the battle and the board share when the other side is a friend."""

from functools import partial
from typing import cast

from retro.errors import Refused
from retro.friends.screens import words
from retro.friends.screens.link_button import open_talk
from retro.friends.screens.open_game import OpenGame
from retro.friends.screens.sheet import paint_notice
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.play.game import G
from retro.play.game_screen import GameScreen


class FriendScreen(GameScreen[G]):
    """Plays on a copy of the game, and keeps that in step with the real one, in both directions.

    It goes before a game's ordinary screen among a class's bases.
    """

    def __init__(self, game: OpenGame) -> None:
        friend = game.friend
        # As it stood before what the player has not seen, and without the secrets.
        copy = friend.game.branch(friend.game.length - len(friend.unseen))
        copy.extras = {}
        super().__init__(game.desk, cast(G, copy))
        self.open_game, self._friend = game, friend
        self._known = copy.length
        """How long the copy will be once it has played all that the real game has."""
        self._sending = False
        self._letter_shown = -1
        self.loop.dice = lambda: None
        self.leaving = game.before_leaving
        self.keys["y"] = partial(open_talk, game)
        self.keys |= {"ctrl+v": game.paste_letter, "ctrl+c": game.copy_letter}
        self.key_help += (("Y, Ctrl+V", "chat or letter, paste a letter"),)
        game.catch_up = self._catch_up
        game.is_behind = lambda: self._known > self.game.length
        self._take_unseen()
        self.show_latest()
        self.count_if_over()  # the player may have left before its ending was shown

    def _take_unseen(self) -> None:
        loop, unseen = self.loop, self._friend.unseen
        if unseen and self._known == loop.game.length:
            loop.plan.clear()  # a drive of the player's own, overtaken by a draw
        loop.plan.extend(unseen)
        self._known += len(unseen)
        unseen.clear()

    def _catch_up(self) -> None:
        self._take_unseen()
        if self is not self.desk.top:
            self.open_game.announce_turn()
        elif not self._sending:
            self.script_ended()

    def keep(self) -> None:
        """The player's actions go to the real game, which saves and sends them."""
        own = list(self.game.actions(self._known))
        if not own:
            return
        self._known += len(own)
        self._sending = True
        try:
            for action in own:
                self._friend.play(action)
            if not self._friend.my_turn:
                self.open_game.news = ""
            self.open_game.session.commit()
        finally:
            self._sending = False

    @property
    def save_failure(self) -> str:
        return self.open_game.session.save_failure

    def save(self) -> None:
        if not self.game.position.result:
            self.open_game.refuse_saving()
        super().save()

    def resume(self) -> None:
        self.open_game.dial()
        super().resume()

    def paint_absence(self, frame: Framebuffer, strip: Rect) -> None:
        """Say that the friend is away, unless the pointer is on what that would hide."""
        text, pointer = words.absence(self.open_game.session), self.desk.controls.pointer
        if text and self is self.desk.top and not (pointer and strip.holds(pointer)):
            paint_notice(frame, self.look, strip, text)

    def check_own_turn(self) -> None:
        if self._friend.result:
            raise Refused("The game is over.")
        if self.open_game.session.failed and self.save_failure:
            raise Refused(self.save_failure)
        if self.open_game.move_unshown:
            raise Refused("Your friend's turn is being shown.")
        super().check_own_turn()

    def prepare_turn(self) -> bool:
        game, friend = self.open_game, self._friend
        if friend.result:  # by a resignation or a draw that the rules have no action for
            self.game.declare(friend.result)
            self.count_if_over()
            self.show_latest()
            self.script_ended()
            return True
        game.announce_turn()
        if friend.draw_offered:
            answers = {
                "Accept": partial(game.do, friend.offer_draw),
                "Fight on": partial(game.do, friend.refuse_draw),
            }
            game.ask("A draw?", "Your friend offers a draw.", answers, "Fight on")
            return True
        return self.show_letter() or super().prepare_turn()

    def show_letter(self) -> bool:
        """Put a new letter before the player, once."""
        friend = self._friend
        progress = friend.game.length + bool(friend.result)
        if not friend.letter_unsent or self._letter_shown == progress:
            return False
        self._letter_shown = progress
        open_talk(self.open_game)
        return True
