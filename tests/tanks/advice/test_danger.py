import json
from collections import deque
from dataclasses import replace
from random import Random

import pytest

from retro.cli.main import main
from retro.play.record import read_record
from retro.tanks import rules
from retro.tanks.advice.danger import Danger, chance_of
from retro.tanks.game import Battle
from retro.tanks.rules import Deploy, Fire, IllegalAction, Move, Position, Roll, Turn
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import DIRECTIONS, STRAIGHT, TANKS, Kind, Piece, Terrain, can_stand
from retro.tanks.search import kills
from retro.work import finish
from tests.effort import some, tries


def enemy_turn(position, points):
    return rules.apply(replace(position, to_move="pink", points=0), Roll(points))[0]


def brute_force(position, most):
    """Every action of every single pink tank, through the rules, cheapest first."""
    start = enemy_turn(position, most + 1)
    levels = [deque() for _ in range(most + 1)]
    levels[0] += [(start, at) for at, piece in start.pieces.items() if piece.side == "pink"]
    seen, found = set(), {}
    for level in levels[:-1]:
        while level:
            now, at = level.popleft()
            key = at, now.land, frozenset(now.pieces.items())
            if key in seen:
                continue
            seen.add(key)
            if now.pieces[at].turret:
                actions = [Fire(at), Turn(at, True), Turn(at, False)]
                actions += [Move(at, way) for way in STRAIGHT]
            else:
                actions = [Deploy(at, kind, way) for kind in TANKS for way in STRAIGHT]
            for action in actions:
                try:
                    after, events = rules.apply(now, action)
                except IllegalAction:
                    continue
                spent = most + 2 - now.points if after.result else most + 1 - after.points
                if isinstance(action, Fire) and getattr(events[0].hit, "side", "") == "blue":
                    target = events[0].path[-1]
                    found[target] = min(spent, found.get(target, spent))
                if spent < most and not after.result:
                    levels[spent].append((after, getattr(events[0], "end", at) if events else at))
    return found


def crowded(seed, width=5, height=5):
    """A small walled field, thick with everything that can be in the way."""
    dice = Random(seed)
    letters = dice.choice(["....FWMBBR=", "..BBBM", "...WW==B", "....MMBF"])
    rows = ["".join(dice.choices(letters, k=width)) for _ in range(height)]
    land = "".join(row.ljust(20, "M") for row in rows).ljust(1200, "M")
    free = [(x, y) for x in range(width) for y in range(height)]
    dice.shuffle(free)
    pieces, reserve = {}, rules.empty_reserve()
    for side in ("blue", "pink"):
        kinds = [Kind.CAPITAL, dice.choice([Kind.FOREST, Kind.FOREST, Kind.WATER, Kind.WAREHOUSE])]
        for kind in kinds + dice.choices(list(Kind), k=dice.randrange(4 if side == "blue" else 2)):
            x, y = at = free.pop()
            if not can_stand(kind, Terrain(land[20 * y + x])):
                land = land[: 20 * y + x] + "." + land[20 * y + x + 1 :]
            pieces[at] = Piece(side, kind, dice.choice(DIRECTIONS) if kind in TANKS else None)
            if kind is Kind.WAREHOUSE:
                reserve[side][dice.choice(TANKS)] = 1
    return Position(land, pieces, reserve)


def check_line(position, square, threat):
    now = enemy_turn(position, threat.points)
    for action in threat.actions:
        assert square in now.pieces
        now = rules.apply(now, action)[0]
    assert (square in now.pieces, now.points) == (False, 0)


def check_against_brute_force(position, most):
    threats = finish(Danger(position, Dice(1, most, 0, 0)).threats())
    assert {at: threat.points for at, threat in threats.items()} == brute_force(position, most)
    for square, threat in threats.items():
        check_line(position, square, threat)


@pytest.mark.parametrize("seed", range(tries(40)))
def test_threats_match_a_brute_force_search(seed):
    check_against_brute_force(crowded(seed), 5)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 160))
def test_long_threats_match_a_brute_force_search(seed):
    check_against_brute_force(crowded(seed, 5, 4), 8)


@pytest.mark.parametrize("seed", some(range(25)))
def test_a_free_square_is_never_marked_safer_than_a_tank_would_be_there(seed):
    position, dice = crowded(seed), Dice(1, 8, 0, 0)
    for start, tank in position.pieces.items():
        if tank.side == "blue" and tank.turret:
            chances = Danger(position, dice, leaving=start).chances()
            others = {at: piece for at, piece in position.pieces.items() if at != start}
            for x, y in {(n, n) for n in range(5)} - {*position.pieces}:
                if can_stand(tank.kind, Terrain(position.land[20 * y + x])):
                    moved = Danger(replace(position, pieces={**others, (x, y): tank}), dice)
                    threat = finish(moved.threats()).get((x, y))
                    assert chances.get((x, y), 0) >= (threat.chance if threat else 0)


ALLEY = """game tanks
row 1 .M.MMMMMMMMMMMMMMMMM
row 2 MM.MMMMMMMMMMMMMMMMM
row 3 MMMMMMMMMMMMMMMMMMMM
piece blue capital a1
piece pink capital c1
"""


def position_of(lines):
    return read_record(f"{ALLEY}{lines}\nmoves\n".encode(), [Battle], 7).position


AROUND_A_CORNER = """
row 10 MMMMMMMMMMMMMMMMMMMM
row 11 M.MMMMMMMMMMMMMMMMMM
row 12 MM.B.MMMMMMMMMMMMMMM
row 13 MMMMM.MMMMMMMMMMMMMM
row 14 MMMMMMMMMMMMMMMMMMMM
piece pink forest c12 se
piece blue water f13
"""


def test_a_forest_tank_pays_to_turn_towards_its_road_and_back():
    position = position_of(AROUND_A_CORNER)
    threat = finish(Danger(position, Dice()).threats())[5, 12]
    assert threat.points == 7
    check_line(position, (5, 12), threat)


def test_a_tank_may_shoot_its_own_warehouse_to_fire_from_the_rubble():
    position = position_of("""
row 10 MMMMMMMMMMMMMMMMMMMM
row 11 MMM.MMMMMMMMMMMMMMMM
row 12 M..MMMMMMMMMMMMMMMMM
row 13 MMMMMMMMMMMMMMMMMMMM
piece pink warehouse c12
reserve pink water 1
piece blue water d11
""")
    assert finish(Danger(position, Dice()).threats())[3, 10].points == 5


def test_a_search_past_its_budget_still_gives_a_line_that_plays(monkeypatch):
    monkeypatch.setattr(kills, "BUDGET", 1)
    position = position_of(AROUND_A_CORNER)
    check_line(position, (5, 12), finish(Danger(position, Dice()).threats())[5, 12])


def test_the_chances_of_the_usual_dice():
    chances = [chance_of(Dice(), points) for points in (1, 2, 3, 15, 16, 17)]
    assert chances == [1, 1, 174 / 175, 4 / 175, 1 / 175, 0]


BEHIND_A_HOUSE = f"""{ALLEY}
row 7 .........B..........
piece blue water j5
piece pink water k9 n
moves
roll 4
"""


def test_the_command_prints_points_chance_and_line(tmp_path, capsys):
    (record := tmp_path / "WAR.REC").write_text(BEHIND_A_HOUSE)
    assert not main(["danger", str(record), "--json"])
    line = ["move k9 w", "fire j9", "fire j9"]
    assert json.loads(capsys.readouterr().out) == {
        "j5": {"points": 3, "chance": 0.994, "line": line}
    }
    main(["danger", str(record)])
    assert (
        capsys.readouterr().out == f"j5 blue water tank: needs 3 points, 99%: {', '.join(line)}\n"
    )


def test_nothing_is_in_danger_once_the_game_is_over(tmp_path, capsys):
    (record := tmp_path / "WAR.REC").write_text(BEHIND_A_HOUSE + "resign\n")
    main(["danger", str(record), "--json"])
    assert capsys.readouterr().out == "{}\n"


def test_the_command_refuses_the_other_game(tmp_path, capsys):
    (record := tmp_path / "COURT.REC").write_text("game bluered\nlimit 30000\nmoves\n")
    assert main(["danger", str(record)])
    assert "not a Tank Regime battle" in capsys.readouterr().err
