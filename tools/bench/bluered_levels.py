"""BLUE vs RED's levels against a greedy player: `python -m tools.bench.bluered_levels`.

It also says how often the board's forecast was right in those games.
"""

from argparse import ArgumentParser
from collections import Counter

from retro.bluered.advice.forecast import forecast
from retro.bluered.computer import STYLES, choose
from retro.bluered.computer.board import PASS, Move, board_of, pay, play, purchases
from retro.bluered.rules import GOLD_LIMITS, SIDES, SQUARES, Action, Position, Rank, Side, apply
from retro.play.rng import Rng
from retro.work import finish

_RELUCTANCE = {Rank.EARL.cost: 2.5, Rank.DUKE.cost: 7}
"""In points, so that it saves for kings unless an earl or a duke takes something."""
_STAGES = {"over 40": 41, "21 to 40": 21, "11 to 20": 11, "1 to 10": 1}
"""By the turns that were left, both sides' counted."""


def greedy(position: Position, chance: Rng) -> Action:
    """Grabs what it can and buys kings, with no thought for the reply."""
    board = board_of(position)

    def appeal(move: Move) -> float:
        return pay(play(board, move).theirs)[0] - _RELUCTANCE.get(move.cost, 0)

    return max(chance.shuffled(purchases(board)) or [PASS], key=appeal).action


def against_greedy(level: str, side: Side, seed: int) -> list[Position]:
    """Every position of a game in which the level plays `side`."""
    chance = Rng(seed)
    positions = [now := Position(chance.choice(GOLD_LIMITS))]
    while not now.result:
        own = now.to_move == side
        action = finish(choose(now, level, chance.next())) if own else greedy(now, chance)
        positions.append(now := apply(now, action)[0])
    return positions


def _judge_forecasts(positions: list[Position], counts: Counter[tuple[str, str]]) -> None:
    end = positions[-1]
    for left, position in enumerate(reversed(positions[:-1]), 1):
        if told := forecast(position):
            stage = next(name for name, least in _STAGES.items() if left >= least)
            counts[stage, "made"] += 1
            counts[stage, "winner"] += told.leader == end.result
            if told.by_gold:
                counts[stage, "named gold"] += 1
                counts[stage, "was gold"] += len(end.pieces) < len(SQUARES)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each level")
    parser.add_argument("--levels", nargs="+", choices=STYLES, default=[*STYLES])
    asked = parser.parse_args()
    games, counts = asked.games, Counter[tuple[str, str]]()
    for level in asked.levels:
        won = 0
        for seed in range(games):
            positions = against_greedy(level, side := SIDES[seed % 2], seed)
            won += positions[-1].result == side
            _judge_forecasts(positions, counts)
        print(f"{level:7} won {won} of {games}", flush=True)
    for stage in _STAGES:
        print(
            f"{stage:8} turns left: winner right in {counts[stage, 'winner']} of "
            f"{counts[stage, 'made']}, gold limit in {counts[stage, 'was gold']} of "
            f"{counts[stage, 'named gold']}"
        )


if __name__ == "__main__":
    main()
