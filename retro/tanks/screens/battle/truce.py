"""Ending a battle by agreement: draws and resigning."""

from functools import partial

from retro.errors import Refused
from retro.play.screens.game_screen import GameScreen
from retro.play.turn_loop import Seat
from retro.tanks.game import Battle
from retro.tanks.rules import Draw, Resign
from retro.tanks.rules.land import ENEMY, RULER
from retro.ui.dialogs import ask


def propose(screen: GameScreen[Battle]) -> None:
    screen.check_own_turn()
    answers = {
        "Offer a draw": partial(_offer_from_person, screen),
        "Resign": partial(screen.act, Resign()),
        "Fight on": None,
    }
    ruler = RULER[screen.game.position.to_move]
    ask(screen.desk, "Truce", f"Does the {ruler} wish to end the war?", answers)


def _offer_from_person(screen: GameScreen[Battle]) -> None:
    game, position = screen.game, screen.game.position
    side, enemy = position.to_move, ENEMY[position.to_move]
    if screen.loop.seat_of(enemy) is Seat.PERSON:
        _ask(screen, f"The {RULER[side]} offers a draw.\nDoes the {RULER[enemy]} accept?")
    elif game.deadlocked or position.tanks_left(enemy) < position.tanks_left(side):
        screen.play(Draw())
    else:
        raise Refused(f"The {RULER[enemy]} laughs at the offer.")


def offer_from_computer(screen: GameScreen[Battle]) -> None:
    ruler = RULER[screen.game.position.to_move]
    _ask(screen, f"Neither side can win any more.\nThe {ruler} offers a draw.")


def _ask(screen: GameScreen[Battle], text: str) -> None:
    ask(screen.desk, "A draw?", text, {"Accept": partial(screen.play, Draw()), "Fight on": None})
