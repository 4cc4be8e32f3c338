"""How fair and how long a quick battle is: `python -m tools.bench.quick [LENGTH...]`.

The computer plays both sides. A battle's minutes are its real animations at normal speed, plus,
for one side's turns, a person's time to think and to click. With `--ladder`, each level plays the
one below it instead, moving first in every other game.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from retro.launcher.desk import new_desk
from retro.machine.host import MemoryHost
from retro.play.rng import side_seed
from retro.play.turn_loop import TurnLoop
from retro.storage.home import Home
from retro.storage.settings import CHOICES, LEVELS, Settings
from retro.tanks.game import Battle
from retro.tanks.quick_battle import SKIRMISH, quick_opening
from retro.tanks.rules import Roll
from retro.tanks.rules.land import SIDES, Side
from retro.tanks.screens.battle.animator import BattleAnimator
from retro.tanks.screens.battle.view import BattleView
from retro.ui.desk import Desk
from retro.work import finish

THINKING, CLICKING = 20.0, 1.0
"""The seconds that a person is assumed to take over each turn, and over each action."""


def played(length: str, levels: Sequence[str], seed: int, first: Side = "blue") -> Battle:
    """`levels` are the prince's and the princess's."""
    start = finish(quick_opening(length, True, seed))
    game = Battle(replace(start, to_move=first), seed)
    game.players = dict(zip(SIDES, levels, strict=True))
    TurnLoop(game).run(game.most_turns)
    return game


def first_kill(game: Battle) -> int:
    """The turn in which a piece was first shot, counting from 1. With none, one past the last."""
    position, turn = game.opening, 0
    for action in game.actions():
        turn += isinstance(action, Roll)
        before, position = position, game.apply(position, action)[0]
        if len(position.pieces) < len(before.pieces):
            return turn
    return turn + 1


def minutes(desk: Desk, game: Battle) -> float:
    """With a person as the prince."""
    animator, position, seconds = BattleAnimator(desk, BattleView(game.opening)), game.opening, 0.0
    for action in game.actions():
        own = position.to_move == "blue"
        position, events = game.apply(position, action)
        seconds += sum(animator.action(action, position, events, not own))
        seconds += own * (THINKING if isinstance(action, Roll) else CLICKING)
    return seconds / 60


def pace(desk: Desk, games: Sequence[Battle]) -> str:
    wins, kills = Counter(game.position.result for game in games), [*map(first_kill, games)]
    low, middle, high = quantiles([minutes(desk, game) for game in games])
    return (
        f"prince {wins['blue']}, princess {wins['pink']} of {len(games)}; "
        f"first kill in turn {min(kills)} at the earliest, {median(kills):g} in the median; "
        f"median {median(game.turns for game in games):g} turns, "
        f"{median(game.length for game in games):.0f} actions, "
        f"{middle:.0f} minutes (quartiles {low:.0f} and {high:.0f})"
    )


def rung(length: str, weaker: str, stronger: str, seeds: Sequence[int]) -> str:
    orders = (stronger, weaker), (weaker, stronger)
    games = [played(length, orders[number % 2], seed) for number, seed in enumerate(seeds)]
    wins = Counter(game.players.get(game.position.result or "") for game in games)
    return f"{stronger} {wins[stronger]}, {weaker} {wins[weaker]} of {len(games)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    lengths = ", ".join(CHOICES["quick_length"])
    parser.add_argument("lengths", nargs="*", default=[SKIRMISH], help=lengths)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", default="normal")
    parser.add_argument("--first", choices=SIDES, default="blue", help="pink is a control")
    parser.add_argument("--ladder", action="store_true")
    options = parser.parse_args()
    seeds = [side_seed(options.seed, number) for number in range(options.games)]
    with tempfile.TemporaryDirectory() as folder:
        home = Home(Path(folder))
        desk = new_desk(home, Settings(home), MemoryHost())
        for length in options.lengths:
            if options.ladder:
                for weaker, stronger in pairwise(LEVELS):
                    print(f"{length}: {rung(length, weaker, stronger, seeds)}", flush=True)
            else:
                games = [played(length, [options.level] * 2, it, options.first) for it in seeds]
                print(f"{length}: {pace(desk, games)}", flush=True)


if __name__ == "__main__":
    main()
