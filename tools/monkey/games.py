"""Whole games, saved and loaded at random points, against the same games played straight."""

from contextlib import suppress
from random import Random

from retro.bluered.rules import legal_actions
from retro.errors import Refused
from retro.launcher.games import GAMES
from retro.play.game import HUMAN, AnyGame
from retro.play.savefile import pack_game, unpack_game
from retro.play.turn_loop import TurnLoop
from retro.tanks.game import Battle
from retro.tanks.rules import Action, Deploy, End, Fire, Move, Resign, Turn, Undo
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import STRAIGHT, TANKS

_LAST_TURN = 120


def _new_game(seed: int) -> AnyGame:
    game = GAMES[seed % 2].between(("easy", "easy"), seed)
    game.players[game.sides[seed // 2 % 2]] = HUMAN
    if isinstance(game, Battle):
        game.dice["pink"] = Dice(1 + seed % 5, 5 + seed % 7, seed % 11, seed % 3)
    return game


def _whim(game: Battle, random: Random) -> Action:
    position = game.position
    if game.turns > _LAST_TURN:
        return Resign()
    own = sorted(at for at, piece in position.pieces.items() if piece.side == position.to_move)
    at, way = random.choice(own), random.choice(STRAIGHT)
    whims: list[Action] = [Move(at, way), Turn(at, True), Fire(at), Undo(), End()]
    whims.append(Deploy(at, random.choice(TANKS), way))
    return random.choices(whims, [30, 8, 3, 1, 2, 8])[0]


def _play(seed: int, saving: float) -> tuple[AnyGame, int]:
    """The person plays by whim. A load starts a new loop, as a restart would."""
    loop, whims, breaks = TurnLoop(_new_game(seed)), Random(seed), Random(-seed)
    loads = 0
    while loop.seat:
        game = loop.game
        if loop.step():
            pass
        elif isinstance(game, Battle):
            with suppress(Refused):
                loop.act(_whim(game, whims))
        else:
            loop.act(whims.choice([*legal_actions(game.position)]))
        if breaks.random() < saving * (1 if isinstance(game, Battle) else 5):
            loop, loads = TurnLoop(unpack_game(pack_game(game), GAMES)), loads + 1
    return loop.game, loads


def check_game(seed: int) -> int:
    """Returns how many times the game was saved and loaded."""
    (straight, _), (broken, loads) = _play(seed, saving=0), _play(seed, saving=0.02)
    if (pack_game(broken), broken.state()) != (pack_game(straight), straight.state()):
        raise AssertionError(f"game {seed} ends differently when it is saved and loaded")
    return loads
