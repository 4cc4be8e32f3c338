"""Tank Regime's levels against each other: `python -m tools.bench.tank_levels [A:B ...]`.

The games are those of `retro match`. Each row adds A's longest run of idle turns, and the processor
time of A's turns.
"""

from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from itertools import chain
from statistics import mean, median
from time import process_time

from retro.play.rng import side_seed
from retro.tanks.computer.idleness import Progress
from retro.tanks.game import Battle
from retro.tanks.rules import Roll
from retro.tanks.rules.land import ENEMY, SIDES, Side
from retro.tanks.search.board import board_of
from retro.tanks.search.costs import capital_routes
from tools.computer_turn import play_computer_turn

PAIRS = (
    *("expert:camper", "expert:hard", "hard:camper", "normal:camper"),
    *("hard:normal", "normal:easy", "hard:baseline"),
)
SEED = 100
"""No level was tuned on this seed's games."""


def was_idle(game: Battle, side: Side) -> bool:
    """Whether the turn just played was idle, though a tank had a route to the enemy's capital."""
    board = board_of(replace(game.position, to_move=side))
    if game.position.result:
        return False
    if not capital_routes(board, board.us, board.them)[1].nearest(board.us.movers()):
        return False
    # Look from the side's next turn, as if the enemy had passed.
    history = chain([Roll(1)] * 2, map(game.action, reversed(range(game.length))))
    return Progress(board, history).idle_turns > 0


def measured(game: Battle, side: Side) -> tuple[int, list[float]]:
    """Play a game out. Returns one side's longest run of idle turns, and each turn's seconds."""
    idle, longest, seconds = 0, 0, []
    while not game.position.result and game.turns < game.most_turns:
        mover, start = game.position.to_move, process_time()
        play_computer_turn(game)
        if mover == side:
            seconds.append(process_time() - start)
            idle = idle + 1 if was_idle(game, side) else 0
            longest = max(longest, idle)
    return longest, seconds


def row(levels: list[str], games: int, seed: int) -> str:
    results: Counter[str | None] = Counter()
    turns, idles, seconds = [], [], []
    for number in range(games):
        first = number % 2
        game = Battle.between((levels[first], levels[1 - first]), side_seed(seed, number))
        idle, times = measured(game, side := SIDES[first])
        names: dict[str | None, str] = {side: "won", ENEMY[side]: "lost"}
        results[names.get(game.position.result, game.position.result)] += 1
        turns.append(game.turns)
        idles.append(idle)
        seconds += times
    return (
        f"{' v '.join(levels)}: won {results['won']}, lost {results['lost']}, "
        f"drawn {results['draw']}, unfinished {results[None]}; median {median(turns):.0f} turns; "
        f"idle for at most {max(idles)}; "
        f"a turn takes {1000 * mean(seconds):.0f} ms, at most {1000 * max(seconds):.0f}"
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="*", default=PAIRS, metavar="A:B")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    for pair in args.pairs:
        print(row(pair.split(":"), args.games, args.seed), flush=True)
