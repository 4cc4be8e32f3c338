"""A game's source of actions, and its keeper, when the other side is a friend."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from retro.errors import Refused
from retro.friends import words
from retro.friends.screens.link_button import open_talk
from retro.friends.screens.open_game import OpenGame
from retro.friends.screens.sheet import paint_notice
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.play.game import G
from retro.play.screens.game_screen import GameScreen
from retro.play.screens.source import Source


class RemotePlay(Source[G]):
    """The protocol plays both sides' actions, and the session saves them before it sends any."""

    def __init__(self, game: OpenGame) -> None:
        super().__init__(cast(G, game.friend.game))
        self._game, self._friend = game, game.friend
        self._letter_shown = -1
        self.loop.throws_dice = False

    def attach(self, screen: GameScreen[G]) -> None:
        """Give its screen the keys for talking, and have it show whatever comes."""
        game, self._screen = self._game, screen
        screen.keys["y"] = partial(open_talk, game)
        screen.keys |= {"ctrl+v": game.paste_letter, "ctrl+c": game.copy_letter}
        screen.key_help += (("Y, Ctrl+V", "chat or letter, paste a letter"),)
        game.catch_up = self._catch_up
        screen.show_latest()
        screen.count_if_over()  # the player may have left before its ending came

    def _catch_up(self) -> None:
        screen = self._screen
        if screen.counted is None:
            screen.count_if_over()
        if screen is screen.desk.top:
            # Not at once: the change may be the player's own action, whose animation comes first.
            screen.desk.scheduler.post(screen.script_ended)
        else:
            self._game.announce_turn()

    @property
    def unseen(self) -> list[Any]:
        return self._friend.unseen

    def play(self, action: Any) -> tuple[Any, list[Any]]:
        game, before = self.loop.game, self.loop.game.position
        self._friend.play(action)
        self.loop.person_played = True
        if not self._friend.my_turn:
            self._game.news = ""
        self._game.session.commit()
        return game.apply(before, action)

    @property
    def failure(self) -> str:
        return self._game.session.save_failure

    def before_leaving(self, leave: Callable[[], object]) -> None:
        self._game.before_leaving(leave)

    def for_saving(self) -> G:
        """Only once it is over, and without the player's secrets."""
        if not self._friend.result:
            self._game.refuse_saving()
        game = self.loop.game.copy()
        game.marks, game.file = replace(game.marks, friend=None), None
        return game

    def check_own_turn(self) -> None:
        if self._game.session.overtaken and not self._friend.result:
            raise Refused(self.failure)
        if self._game.move_unshown:
            raise Refused("Your friend's turn is being shown.")
        super().check_own_turn()

    def resume(self) -> None:
        self._game.dial()

    def interrupt(self) -> bool:
        game, friend = self._game, self._friend
        if friend.result and not self._screen.shown.result:
            self._screen.show_latest()  # the rules have no action for this resignation or draw
        game.announce_turn()
        if friend.draw_offered:
            answers = {
                "Accept": partial(game.do, friend.offer_draw),
                "Fight on": partial(game.do, friend.refuse_draw),
            }
            game.ask("A draw?", "Your friend offers a draw.", answers, "Fight on")
            return True
        progress = friend.game.length + bool(friend.result)
        if not friend.letter_unsent or self._letter_shown == progress:
            return False
        self._letter_shown = progress
        open_talk(game)
        return True

    def paint_absence(self, frame: Framebuffer, strip: Rect) -> None:
        """Say that the friend is away, unless the pointer is on what that would hide."""
        screen, desk = self._screen, self._screen.desk
        text, pointer = words.absence(self._game.session), desk.controls.pointer
        if text and screen is desk.top and not (pointer and strip.holds(pointer)):
            paint_notice(frame, screen.look, strip, text)
