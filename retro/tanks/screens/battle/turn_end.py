"""Ending a turn: the die, Undo, and the wait that Confirm turn puts after the last point."""

from dataclasses import replace

from retro.errors import Refused, refusing
from retro.play.screens.game_screen import GameScreen
from retro.play.turn_loop import Seat
from retro.tanks.game import Battle
from retro.tanks.rules import Action, End, IllegalAction, Undo, actor
from retro.tanks.screens.battle.display import BattleDisplay

SPENT = "No points are left. Click the die to end the turn, or Undo."
_REPEATED_CLICKS = 0.8
"""The most seconds between clicks on the die that are taken as one run."""


class TurnEnd:
    """Decides when a person's turn passes to the other side."""

    def __init__(self, screen: GameScreen[Battle], display: BattleDisplay) -> None:
        self._screen, self._display = screen, display
        self._impatient_until = 0.0
        self.unconfirmed: Action | None = None
        """The action that spends the last point: shown, but not played until the player says so."""

    def holds_back(self, action: Action) -> bool:
        """Show an action without playing it, if it must be confirmed. False if it need not be."""
        screen, position = self._screen, self._screen.game.position
        asks = screen.desk.settings.confirm_turn and screen.loop.seat is Seat.PERSON
        if not (asks and actor(action)):
            return False
        with refusing(IllegalAction):
            after, events = screen.game.apply(position, action)
        if after.points or after.result:
            return False
        screen.finish_script()
        self.unconfirmed = action
        after = replace(after, to_move=position.to_move, turn_start=position.turn_start)
        screen.animate(screen.show(action, after, events))
        return True

    def click_die(self) -> None:
        screen = self._screen
        if action := self.unconfirmed:
            screen.finish_script()
            self.unconfirmed = None
            after, _ = screen.source.play(action)
            screen.animate(self._display.animator.hand_over(after, 0.1))
            return
        # Repeated clicks on the die, to hurry the computer, must not forfeit the next turn.
        now = screen.desk.host.now()
        waiting = screen.seat is not Seat.PERSON or screen.game.roll_due
        if waiting or now < self._impatient_until:
            self._impatient_until = now + _REPEATED_CLICKS
            screen.check_own_turn()
            raise Refused("Your turn has only just begun.")
        screen.act(End())

    def undo(self) -> None:
        screen, self.unconfirmed = self._screen, None
        screen.act(Undo())
        screen.cut_script()
        # The game lacks an unconfirmed action, and by mail all that was undone.
        self._display.view.log.go_to(screen.game, screen.shown_length)
