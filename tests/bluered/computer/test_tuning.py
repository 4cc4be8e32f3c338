import pytest

from retro.bluered.computer import EVALUATOR
from retro.bluered.computer.board import board_of
from retro.bluered.computer.evaluation import WEIGHTS, read_evaluator
from retro.bluered.computer.features import features
from retro.bluered.computer.search import Style
from retro.bluered.rules import Position
from retro.play.rng import Rng
from tools.tune_bluered import Example, Trainer, main, odds, self_play, weights_text


def test_the_tuner_writes_weights_as_they_are_shipped():
    assert weights_text(Trainer(EVALUATOR).evaluator()) == WEIGHTS.read_text()


@pytest.mark.thorough
def test_fitting_brings_the_evaluator_nearer_to_its_targets():
    board = board_of(Position(40_000))
    for target in (0.1, 0.9):
        trainer = Trainer(EVALUATOR)
        trainer.fit([Example(features(board), target)], 10, Rng(1))
        assert abs(odds(trainer.evaluator()(board)) - target) < abs(odds(EVALUATOR(board)) - target)


@pytest.mark.thorough
def test_self_play_teaches_who_won():
    *_, before_last, last = reversed(self_play(EVALUATOR, Style(sight=5), Rng(1)))
    assert abs(last.target - 0.5) > 0.3
    assert (last.target > 0.5) != (before_last.target > 0.5)


@pytest.mark.thorough
def test_a_round_of_tuning_leaves_new_weights(tmp_path, capsys):
    out = tmp_path / "weights.txt"
    main([str(out), "--rounds", "1", "--games", "1", "--positions", "0", "--sight", "5"])
    assert capsys.readouterr().out.startswith("round 1: ")
    assert read_evaluator(out).rows != EVALUATOR.rows
