"""The search against brute force, and every shipped puzzle against the search."""

import re
from random import Random

import pytest

from retro.bluered.computer.board import board_of
from retro.bluered.rules import SIDES, SQUARES, Piece, Position, Rank, apply, legal_actions
from retro.bluered.scenarios.best_play import defence
from retro.bluered.scenarios.goals import AIMS, SAVE, TAKE, WIN, Goal, judged
from retro.bluered.scenarios.library import load_scenario, shipped_of
from retro.bluered.scenarios.proof import Proof
from retro.play.scenario import PUZZLE
from retro.work import finish, in_one_step
from tests.effort import some, tries

PUZZLES = [load_scenario(path) for path in shipped_of(PUZZLE)]
THOROUGH = pytest.mark.thorough


def wins(goal, position, turns):
    """By the rules themselves, trying everything."""
    position = judged(goal, "blue", position, turns)
    if position.result:
        return position.result == "blue"
    quantifier = all if turns % 2 else any
    return quantifier(wins(goal, apply(position, a)[0], turns + 1) for a in legal_actions(position))


def keys(goal, position):
    return {key.action for key in finish(Proof(goal).keys(board_of(position), 2 * goal.turns, 999))}


def skirmish(random, monkeypatch, turns):
    """A strip of the board, which is long enough for the search to leave some of it out."""
    strip = [(x, y) for x in range(8) for y in range(2)]
    taken = random.sample(strip, 11 if turns == 2 else 7)
    ranks = (Rank.SOLDIER, Rank.EARL, Rank.EARL, Rank.EARL, Rank.DUKE)
    pieces = {at: Piece(SIDES[n % 2], random.choice(ranks)) for n, at in enumerate(taken)}
    aim = random.choice(AIMS)
    gold = {side: random.choice((0, 7, 499, 510, 1010)) for side in SIDES}
    limit = abs(gold["blue"] - gold["red"]) + 30 if aim == WIN else 30_000
    squares = {WIN: (), SAVE: (taken[0],), TAKE: (taken[1],)}[aim]
    # Both players keep to the strip, or brute force would take hours.
    monkeypatch.setattr("retro.bluered.rules.SQUARES", _Strip(strip))
    flags = sum(0x80 << 8 * (13 * y + x) for x, y in strip)
    every = Proof.moves
    monkeypatch.setattr(Proof, "moves", lambda self, b, where=flags: every(self, b, where & flags))
    return Goal(aim, squares, turns), Position(limit, pieces, gold)


class _Strip(list):
    """The squares to play on, on a board that is as large as ever."""

    def __len__(self):
        return len(SQUARES)


@pytest.mark.parametrize("turns", [1, pytest.param(2, marks=THOROUGH)])
def test_the_search_agrees_with_brute_force(turns):
    mixed = 0
    for seed in range(tries(100 if turns == 1 else 60)):
        with pytest.MonkeyPatch.context() as patch:
            goal, position = skirmish(Random(seed), patch, turns)
            actions = set(legal_actions(position))
            expected = {each for each in actions if wins(goal, apply(position, each)[0], 1)}
            assert keys(goal, position) == expected, seed
            mixed += set() < expected < actions
    assert mixed


def test_there_are_enough_and_they_vary():
    assert len(PUZZLES) >= 20
    assert [each.grade for each in PUZZLES] == sorted(each.grade for each in PUZZLES)
    assert {each.grade for each in PUZZLES} == {1, 2, 3, 4, 5}
    ideas = {(each.goal.aim, each.goal.turns) for each in PUZZLES}
    assert ideas >= {(TAKE, 1), (TAKE, 2), (SAVE, 1), (SAVE, 2), (WIN, 1)}
    assert len({each.title for each in PUZZLES}) == len(PUZZLES)
    assert all(each.text("hint") and each.text("victory") and each.solution for each in PUZZLES)


@pytest.mark.parametrize(
    "puzzle",
    some(
        [pytest.param(p, id=p.name, marks=[THOROUGH] if p.goal.turns > 1 else []) for p in PUZZLES]
    ),
)
def test_a_shipped_puzzle_is_proved(puzzle):
    goal, opening = puzzle.goal, puzzle.opening
    found = keys(goal, opening)
    assert puzzle.solution[0] in found
    assert len(found) == int(re.search(rb"moves that work: (\d+)", puzzle.source)[1])
    if goal.turns > 1 and goal.aim == TAKE:
        assert not keys(goal._replace(turns=goal.turns - 1), opening)


@THOROUGH
@pytest.mark.parametrize("puzzle", [p for p in PUZZLES if p.goal.turns == 1], ids=lambda p: p.name)
def test_the_rules_themselves_find_no_defence_and_a_wrong_move_is_punished(puzzle):
    goal, opening = puzzle.goal, puzzle.opening
    assert wins(goal, apply(opening, puzzle.solution[0])[0], 1)
    right = keys(goal, opening)
    wrong = [action for action in legal_actions(opening) if action not in right]
    for action in Random(0).sample(wrong, 2):
        after = apply(opening, action)[0]
        if not after.result:
            reply = finish(defence(goal, after, 1, in_one_step(pytest.fail, "too long")))
            after = judged(goal, "blue", apply(after, reply)[0], 2)
        assert after.result in ("red", "draw")
