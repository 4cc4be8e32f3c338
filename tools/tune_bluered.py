"""Refine BLUE vs RED's evaluator by self-play: `python -m tools.tune_bluered OUT`.

It starts from the shipped weights and writes new ones to OUT after every round. A round plays games
and gives each position a target, which blends what the search expected there with what came later
(TD-lambda). Adam then fits the network to the recent targets. Try the result in `retro match`
before shipping it: a few hundred games move the weights by luck as much as by learning.
"""

from argparse import ArgumentParser
from collections import deque
from collections.abc import Sequence
from math import sqrt, tanh
from operator import mul
from pathlib import Path
from statistics import fmean, pvariance
from typing import NamedTuple

from retro.bluered.computer import EVALUATOR
from retro.bluered.computer.baseline import baseline
from retro.bluered.computer.board import PASS, Board, board_of, play, purchases
from retro.bluered.computer.evaluation import ROWS, SCALE, Evaluator
from retro.bluered.computer.features import NAMES, features
from retro.bluered.computer.search import DECIDED, Search, Style
from retro.bluered.rules import GOLD_LIMITS, Position
from retro.play.rng import Rng
from retro.work import finish

LAMBDA = 0.92
"""The share of a target that comes from later in the game."""
MEMORY = 250_000
BATCH = 64
STEP = 0.0003
PASSES = 10
"""How many examples are fitted for each new one."""
BIAS = NAMES.index("always")


class Example(NamedTuple):
    """A position's features, and the chance of winning that they should give."""

    features: Sequence[float]
    target: float


def odds(log_odds: float) -> float:
    return 0.5 + tanh(log_odds / 2) / 2


def outcome(winner: float, lead: int) -> float:
    """From 0 to 1. The margin counts a little, so that a decided game is still played well."""
    return 0.5 + 0.4 * ((winner > 0) - (winner < 0)) + 0.1 * lead / (abs(lead) + 1000)


def self_play(evaluator: Evaluator, style: Style, chance: Rng) -> list[Example]:
    """One game, with detours into positions that good players would never show each other."""
    # A limit beyond the rules' range makes for a full board, which is otherwise too rare to learn.
    board = board_of(Position(chance.choice(GOLD_LIMITS) * (4 if chance.fraction() < 0.15 else 1)))
    straying = [0.2 * chance.fraction() if chance.fraction() < 0.2 else 0.01 for _ in range(2)]
    sparring_side = chance.choice(range(10))
    turns: list[tuple[Board, float, bool]] = []
    while not board.over:
        side = len(turns) % 2
        line = finish(Search(evaluator, style, chance).best(board))
        move = line.move
        if side == sparring_side and (len(turns) < 16 or chance.fraction() < 0.2):
            move = baseline(board, chance)
        elif chance.fraction() < straying[side] + 0.15 * (len(turns) < 2):
            if chance.fraction() < 0.7:
                move = finish(
                    Search(evaluator, Style(sight=style.sight, whim=1), chance).best(board)
                ).move
            else:
                move = chance.choice(purchases(board) or [PASS])
        decided = abs(line.value) > DECIDED
        expected = outcome(line.value, board.lead) if decided else odds(line.value)
        turns.append((board, expected, move is not line.move))
        board = play(board, move)

    examples = []
    target = outcome(board.lead, board.lead)
    for board, expected, strayed in reversed(turns):
        # What followed a detour says nothing about the position before it.
        target = expected if strayed else LAMBDA * (1 - target) + (1 - LAMBDA) * expected
        examples.append(Example(features(board), target))
    return examples


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return float(sum(map(mul, left, right)))


class Trainer:
    """An evaluator's weights as fractions, with Adam's running averages of their slopes."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.rows = [[weight / SCALE for weight in row] for row in evaluator.rows]
        self.momentum = [[0.0] * len(row) for row in self.rows]
        self.variance = [[0.0] * len(row) for row in self.rows]
        self.steps = 0

    def evaluator(self) -> Evaluator:
        return Evaluator([[round(weight * SCALE) for weight in row] for row in self.rows])

    def fit(self, examples: Sequence[Example], batches: int, chance: Rng) -> float:
        """Fit random batches, and return their mean squared error."""
        # Features are centred and their steps scaled, or the large ones would put out most units.
        columns = list(zip(*(chance.choice(examples).features for _ in range(5000)), strict=True))
        means = [fmean(column) for column in columns]
        means[BIAS] = 0
        scales = [*(1 / sqrt(pvariance(column) + 0.1) for column in columns), 0.3]
        self._shift_bias(means, 1)
        errors = []
        for _ in range(batches):
            batch = [chance.choice(examples) for _ in range(BATCH)]
            centred = [
                Example([x - mean for x, mean in zip(found, means, strict=True)], target)
                for found, target in batch
            ]
            error, slopes = self._slopes(centred)
            self._descend(slopes, scales)
            errors.append(error)
        self._shift_bias(means, -1)
        return fmean(errors)

    def _shift_bias(self, means: list[float], sign: int) -> None:
        for unit, weights in enumerate(zip(*self.rows[:-1], strict=True)):
            self.rows[BIAS][unit] += sign * _dot(means, weights)

    def _slopes(self, batch: list[Example]) -> tuple[float, list[list[float]]]:
        """A batch's mean squared error, and the slope of its cross-entropy along each weight."""
        *inputs, last_layer = self.rows
        units = list(zip(*inputs, strict=True))
        active = [[max(0.0, _dot(found, unit)) for unit in units] for found, _ in batch]
        errors = [
            odds(_dot(row, last_layer)) - it.target for row, it in zip(active, batch, strict=True)
        ]
        by_unit = list(zip(*active, strict=True))
        unit_errors = [
            [
                error * weight if output else 0.0
                for error, output in zip(errors, outputs, strict=True)
            ]
            for weight, outputs in zip(last_layer, by_unit, strict=True)
        ]
        columns = zip(*(example.features for example in batch), strict=True)
        slopes = [[_dot(column, unit) for unit in unit_errors] for column in columns]
        slopes.append([_dot(errors, outputs) for outputs in by_unit])
        return _dot(errors, errors) / len(errors), slopes

    def _descend(self, slopes: list[list[float]], scales: list[float]) -> None:
        self.steps += 1
        step = STEP * sqrt(1 - 0.999**self.steps)
        for row, momentum, variance, row_slopes, scale in zip(
            self.rows, self.momentum, self.variance, slopes, scales, strict=True
        ):
            for unit, slope in enumerate(row_slopes):
                momentum[unit] += 0.1 * (slope - momentum[unit])
                variance[unit] += 0.001 * (slope * slope - variance[unit])
                row[unit] -= step * scale * momentum[unit] / (sqrt(variance[unit]) + 1e-6)


def weights_text(evaluator: Evaluator) -> str:
    named = zip(ROWS, evaluator.rows, strict=True)
    return "".join(f"{name} {' '.join(map(str, row))}\n" for name, row in named)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="where to write the new weights")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=200, help="in a round")
    parser.add_argument("--positions", type=int, default=0, help="searched beyond the first look")
    parser.add_argument("--sight", type=int, default=36, help="squares noticed for each rank")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    if min(args.rounds, args.games, args.sight) < 1:
        parser.error("--rounds, --games and --sight must be at least 1")
    if args.out.is_dir() or not args.out.parent.is_dir():
        parser.error(f"{args.out} must be a file in a folder that exists")

    style, chance, trainer = (
        Style(args.positions, args.sight),
        Rng(args.seed),
        Trainer(EVALUATOR),
    )
    memory: deque[Example] = deque(maxlen=MEMORY)
    for number in range(1, args.rounds + 1):
        evaluator = trainer.evaluator()
        new = [
            example for _ in range(args.games) for example in self_play(evaluator, style, chance)
        ]
        memory += new
        error = trainer.fit(list(memory), 1 + PASSES * len(new) // BATCH, chance)
        args.out.write_text(weights_text(trainer.evaluator()), "ascii")
        print(f"round {number}: {len(new):,} positions, mean squared error {error:.5f}", flush=True)


if __name__ == "__main__":
    main()
