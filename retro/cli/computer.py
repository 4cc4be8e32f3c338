"""The commands that ask the computer: `retro danger`, `retro hint` and `retro match`."""

import json
from argparse import Namespace
from collections import Counter

from retro.errors import Refused, naming
from retro.games import DESCRIPTIONS
from retro.launcher.games import GAMES
from retro.play.game import REMOTE
from retro.play.match import play_match
from retro.play.record_line import square_name
from retro.play.savefile import load_game
from retro.plurals import counted
from retro.tanks.advice.danger import Danger
from retro.tanks.advice.words import piece_words, threat_words
from retro.tanks.game import Battle
from retro.tanks.record import action_line
from retro.tanks.rules.land import ENEMY
from retro.work import finish


def danger(args: Namespace) -> None:
    game = load_game(args.file, GAMES)
    if not isinstance(game, Battle):
        with naming(args.file):
            raise Refused("is not a Tank Regime battle, so nothing in it can be shot")
    position = game.position
    threats = finish(Danger(position, game.dice[ENEMY[position.to_move]]).threats())
    if args.json:
        facts = {
            square_name(square): {
                "points": points,
                "chance": round(chance, 3),
                "line": [action_line(action) for action in actions],
            }
            for square, (points, chance, actions) in threats.items()
        }
        print(json.dumps(facts))
        return
    for square, threat in sorted(threats.items(), key=lambda item: item[1].points):
        what = f"{square_name(square)} {piece_words(position.pieces[square])}"
        line = ", ".join(map(action_line, threat.actions))
        print(f"{what}: {threat_words(threat.points, threat.chance)}: {line}")
    if not threats:
        print(
            "The game is over." if position.result else f"No {position.to_move} piece is in danger."
        )


def hint(args: Namespace) -> None:
    game = load_game(args.file, GAMES)
    if args.seed is not None:
        game.seed = args.seed
    level = args.level or "normal"
    with naming(args.file):
        if game.position.result:
            raise Refused("the game is over, so there is nothing to play")
        if REMOTE in game.players.values():
            raise Refused("there are no hints in a game with a friend")
        if level not in game.levels:
            raise Refused(f"{game.title} has no level {level}. Use {', '.join(game.levels)}")
        for action in game.advice(level)():
            print(game.notation.action_line(action))


def match(args: Namespace) -> None:
    kind = DESCRIPTIONS[args.game].phases()[0]
    levels = (args.a, args.b)
    wins = [0, 0]
    results: Counter[str | None] = Counter()
    for number, outcome in enumerate(play_match(kind, levels, args.games, args.seed), 1):
        game, result = outcome.game, outcome.game.position.result
        results[result] += 1
        if outcome.winner is None:
            words = result or "unfinished"
        else:
            wins[outcome.winner] += 1
            words = f"{levels[outcome.winner]} wins as {result}"
        turns = counted(game.turns, "turn")
        score = f"{wins[0]}-{wins[1]}"
        print(f"game {number}/{args.games}: {words} after {turns} ({score})", flush=True)
    first, second = kind.sides
    print(f"{first}, moving first, won {results[first]}; {second} won {results[second]}")
    print(
        f"{levels[0]} {wins[0]}, {levels[1]} {wins[1]}, "
        f"draws {results['draw']}, unfinished {results[None]}"
    )
