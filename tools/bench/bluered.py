"""Time BLUE vs RED's computer: `python -m tools.bench.bluered`. Times are the processor's."""

from collections.abc import Callable, Sequence
from statistics import mean
from time import process_time
from typing import Any

from retro.bluered.computer import EVALUATOR, LEVELS, choose
from retro.bluered.computer.board import PASS, board_of, play, purchases
from retro.bluered.game import BlueRed
from retro.bluered.rules import Position, apply
from retro.work import finish
from tools.computer_turn import play_computer_turn

GAMES = 3


def met_in_play() -> list[Position]:
    """Every position of a few games on normal."""
    positions = []
    for seed in range(GAMES):
        game = BlueRed.between(("normal", "normal"), seed)
        while not game.position.result:
            positions.append(game.position)
            play_computer_turn(game)
    return positions


def seconds(work: Callable[..., object], cases: Sequence[tuple[Any, ...]]) -> float:
    start = process_time()
    for case in cases:
        work(*case)
    return process_time() - start


def main() -> None:
    positions = met_in_play()
    legal = [
        (position, board, move)
        for position in positions
        for board in [board_of(position)]
        for move in (PASS, *purchases(board))
    ]
    print(f"{len(positions)} positions, {len(legal):,} legal moves")
    rates: dict[str, tuple[Callable[..., object], list[tuple[Any, ...]]]] = {
        "moves, search rules": (play, [(board, move) for _, board, move in legal]),
        "moves, plain rules": (apply, [(at, move.action) for at, _, move in legal[::10]]),
        "boards judged": (EVALUATOR, [(play(board, move),) for _, board, move in legal[::3]]),
    }
    for name, (work, cases) in rates.items():
        print(f"{name:20} {len(cases) / seconds(work, cases):9,.0f} a second")
    for level in LEVELS:
        searches = (choose(at, level, seed) for seed, at in enumerate(positions[::3]))
        times = [seconds(finish, [(search,)]) for search in searches]
        print(f"{level:9} {mean(times):.3f} s a move, {max(times):.3f} s at most")


if __name__ == "__main__":
    main()
