"""The exact search, and its proof of every shipped puzzle."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from retro.tanks.rules import Deploy, Fire, IllegalAction, Move, Position, Roll, Shot, apply
from retro.tanks.rules.land import DIRECTIONS, STRAIGHT, TANKS, Kind, Piece, Terrain, can_stand
from retro.tanks.scenarios.library import load_scenario, shipped_puzzles
from retro.tanks.search.shortest_win import TooLong, shortest_win
from retro.work import finish
from tests.effort import some

PUZZLES = {path.stem: load_scenario(path) for path in shipped_puzzles()}


def yard(seed):
    """Two tanks, a warehouse and some enemies, in a walled yard of 5 by 5."""
    dice = Random(seed)
    ground = {(x, y): dice.choice(".......MMBBFWR=") for x in range(5) for y in range(5)}
    pieces = {}
    armies = {
        "blue": [Kind.CAPITAL, Kind.WAREHOUSE, *dice.choices(TANKS, k=2)],
        "pink": [Kind.CAPITAL, Kind.CAPITAL, Kind.WAREHOUSE, dice.choice(TANKS)],
    }
    for side, kinds in armies.items():
        for kind in kinds:
            square = dice.choice(sorted(ground.keys() - pieces.keys()))
            if not can_stand(kind, Terrain(ground[square])):
                ground[square] = "."
            pieces[square] = Piece(side, kind, dice.choice(DIRECTIONS) if kind in TANKS else None)
    land = "".join(ground.get((x, y), "M") for y in range(6) for x in range(20))
    return Position(land, pieces, {s: {k: dice.randrange(2) for k in TANKS} for s in armies})


def wins_by_brute_force(position):
    """Every order, with no bound. A turret is pointed by putting another tank in its place."""
    for square, piece in position.pieces.items():
        if piece.side != "blue":
            continue
        tries = [(position, Move(square, way)) for way in STRAIGHT if piece.turret]
        if piece.kind is Kind.WAREHOUSE:
            tries = [(position, Deploy(square, kind, way)) for kind in TANKS for way in STRAIGHT]
        for eighths in range(-3, 5) if piece.turret else ():
            left = position.points - abs(eighths) * (piece.kind is Kind.FOREST)
            aimed = {**position.pieces, square: piece._replace(turret=piece.turret.turned(eighths))}
            tries += [(replace(position, pieces=aimed, points=left), Fire(square))] * (left > 0)
        for before, action in tries:
            with suppress(IllegalAction):
                after, (event,) = apply(before, action)
                wasted = isinstance(event, Shot) and event.hit in (None, Terrain.MOUNTAIN)
                if after.result == "blue" or (
                    after.points and not wasted and wins_by_brute_force(after)
                ):
                    return True
    return False


@pytest.mark.thorough
@pytest.mark.parametrize(("seeds", "roll"), [(25, 3), pytest.param(150, 4, marks=pytest.mark.slow)])
def test_the_search_agrees_with_brute_force(seeds, roll):
    found = [finish(shortest_win(yard(seed), roll)) is not None for seed in range(seeds)]
    assert found == [wins_by_brute_force(apply(yard(s), Roll(roll))[0]) for s in range(seeds)]
    assert any(found) and not all(found)


def test_a_search_that_is_cut_short_claims_nothing():
    with pytest.raises(TooLong):
        finish(shortest_win(PUZZLES["PUZZLE35"].opening, 13, budget=10))


@pytest.mark.parametrize("name", some(PUZZLES))
def test_a_puzzle_needs_its_whole_roll(name):
    puzzle = PUZZLES[name]
    assert puzzle.solution[0] == Roll(puzzle.rolls[0])  # the reader has checked that it wins
    assert finish(shortest_win(puzzle.opening, puzzle.rolls[0] - 1)) is None


def ideas(puzzle):
    position = puzzle.opening
    for action in puzzle.solution:
        position, events = apply(position, action)
        yield type(action).__name__
        for shot in (event for event in events if isinstance(event, Shot)):
            yield "straight" if shot.direction in STRAIGHT else "diagonal"
            yield shot.hit.word if isinstance(shot.hit, Terrain) else shot.hit.side
    yield f"last {position.lacks('pink')}"


def test_the_puzzles_are_graded_and_varied():
    grades = [puzzle.grade for puzzle in PUZZLES.values()]
    assert grades == sorted([1, 2, 3, 4, 5] * 7)
    assert len({puzzle.title for puzzle in PUZZLES.values() if puzzle.text("hint")}) == 35
    tally = Counter(idea for puzzle in PUZZLES.values() for idea in set(ideas(puzzle)))
    wanted = "Deploy", "straight", "diagonal", "building", "bridge", "blue", "last capital"
    assert min(tally[idea] for idea in (*wanted, "last tank")) >= 5
