"""Ending a battle by agreement: draws and resigning."""

from functools import partial

from retro.errors import Refused
from retro.play.game_screen import GameScreen
from retro.play.turn_loop import Seat
from retro.tanks.game import Battle
from retro.tanks.land import ENEMY, RULER
from retro.tanks.rules import Draw, Resign
from retro.ui.dialogs import ask


def propose(table: GameScreen[Battle]) -> None:
    table.check_own_turn()
    answers = {
        "Offer a draw": partial(_offer_from_person, table),
        "Resign": partial(table.act, Resign()),
        "Fight on": None,
    }
    ruler = RULER[table.game.position.to_move]
    ask(table.desk, "Truce", f"Does the {ruler} wish to end the war?", answers)


def _offer_from_person(table: GameScreen[Battle]) -> None:
    game, position = table.game, table.game.position
    side, enemy = position.to_move, ENEMY[position.to_move]
    if table.loop.seat_of(enemy) is Seat.PERSON:
        _ask(table, f"The {RULER[side]} offers a draw.\nDoes the {RULER[enemy]} accept?")
    elif game.deadlocked or position.tanks_left(enemy) < position.tanks_left(side):
        table.play(Draw())
    else:
        raise Refused(f"The {RULER[enemy]} laughs at the offer.")


def offer_from_computer(table: GameScreen[Battle]) -> None:
    ruler = RULER[table.game.position.to_move]
    _ask(table, f"Neither side can win any more.\nThe {ruler} offers a draw.")


def _ask(table: GameScreen[Battle], text: str) -> None:
    ask(table.desk, "A draw?", text, {"Accept": partial(table.play, Draw()), "Fight on": None})
