"""What pointing previews, against a search of every action through the rules."""

from collections import deque
from dataclasses import replace
from random import Random

import pytest

from retro.tanks import rules
from retro.tanks.advice.danger import Danger
from retro.tanks.advice.outlook import Outlook, preview_of
from retro.tanks.advice.plan import Plan
from retro.tanks.advice.shots import Gunner
from retro.tanks.rules import Deploy, Drive, Fire, IllegalAction, Move, Roll, Shot, Turn
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import STRAIGHT, TANKS, Kind, Piece, Terrain
from retro.work import finish
from tests.effort import tries
from tests.tanks.computer_kit import drawn


def rolled(rows, points):
    return rules.apply(drawn(rows), Roll(points))[0]


def crowded(seed):
    """Five by five squares of everything, with both capitals walled off below."""
    dice = Random(seed)
    cells = [dice.choice(".....FWMBBR=") for _ in range(25)]
    pieces = [dice.choice("wxxh"), "w", "!w", "!x", "!h"]
    places = dice.sample(range(25), len(pieces))
    for place, piece in zip(places, pieces, strict=True):
        cells[place] = piece
    rows = " ".join("".join(cells[at : at + 5]) for at in range(0, 25, 5))
    position = drawn(f"{rows} M M cM!cM!w")
    reserve = {**position.reserve, "blue": {Kind.WATER: 0, Kind.FOREST: 1}}
    position = rules.apply(replace(position, reserve=reserve), Roll(dice.randint(3, 6)))[0]
    return position, (places[0] % 5, places[0] // 5)


def cheapest_hits(position, start):
    """The fewest points to hit each square, with no shot at a blue piece."""
    most = position.points
    levels = [deque() for _ in range(most + 1)]
    levels[0].append((replace(position, points=most + 2), start))
    seen, found = set(), {}
    for level in levels[:-1]:
        while level:
            now, at = level.popleft()
            if (key := (at, now.land, frozenset(now.pieces.items()))) in seen:
                continue
            seen.add(key)
            actions = [Deploy(at, kind, way) for kind in TANKS for way in STRAIGHT]
            if now.pieces[at].turret:
                actions = [Fire(at), Turn(at, True), Turn(at, False)]
                actions += [Move(at, way) for way in STRAIGHT]
            for action in actions:
                try:
                    after, events = rules.apply(now, action)
                except IllegalAction:
                    continue
                spent, event = most + 2 - after.points, next(iter(events), None)
                if isinstance(event, Shot) and event.hit:
                    if getattr(event.hit, "side", None) == "blue":
                        continue
                    found.setdefault(event.path[-1], spent)
                if spent <= most:
                    levels[spent].append((after, event.end if isinstance(event, Drive) else at))
    return found


@pytest.mark.parametrize("seed", range(tries(100)))
def test_a_shot_is_the_cheapest_that_spares_its_own_side_and_its_risk_is_true(seed):
    position, start = crowded(seed)
    outlook, cheapest = Outlook(position, Dice(), start, Kind.WATER), cheapest_hits(position, start)
    for square in filter(outlook.is_target, [(x, y) for x in range(5) for y in range(5)]):
        preview = outlook.preview(square)
        assert (preview and preview.plan.points) == cheapest.get(square), square
        assert (square in outlook.targets) == (square in cheapest and square in position.pieces)
        if preview:
            plan = preview.plan
            assert plan.square == square and plan.ends_turn == (plan.points == position.points)
            assert not any(isinstance(s.hit, Piece) and s.hit.side == "blue" for s in plan.shots)
            threat = finish(Danger(plan.after, Dice()).threat(plan.route[-1]))
            assert preview.risk == (threat.chance if threat else 0)
            gunner = Gunner(position, start, plan.after.pieces[plan.route[-1]].kind)
            equals = (Plan(position, start, way) for way in gunner.shots_at(square))
            assert preview.risk == min(preview_of(each, Dice()).risk for each in equals)


@pytest.mark.parametrize(("top", "stop"), [("!xM!hMM", (3, 1)), ("MM!hM!x", (1, 1))])
def test_of_two_equal_shots_the_safer_is_taken(top, stop):
    """Round the mountain, either corner has a line on the warehouse. The guard covers one."""
    position = rolled(f"{top} M.M.M M.w.M M M cM!c", 5)
    preview = Outlook(position, Dice(), (2, 2), Kind.WATER).preview((2, 0))
    assert (preview.plan.route[-1], preview.plan.points, preview.risk) == (stop, 3, 0)


def test_a_shot_goes_round_its_own_tank_and_round_what_must_be_kept():
    position = rolled("wx.!w .... M M cM!cM!w", 9)
    plan = Outlook(position, Dice(), (0, 0), Kind.WATER).preview((3, 0)).plan
    assert (plan.points, plan.route[-1]) == (4, (2, 1))
    position = rolled("w=.!w .... M M cM!cM!w", 9)
    through = Outlook(position, Dice(), (0, 0), Kind.WATER).preview((3, 0)).plan
    around = Outlook(position, Dice(), (0, 0), Kind.WATER, [(1, 0)]).preview((3, 0)).plan
    assert through.points == 2 and around.after.land == position.land


def test_a_bridge_is_driven_onto_and_never_made_a_target():
    outlook = Outlook(rolled("w=..= M M cM!cM!w", 2), Dice(), (0, 0), Kind.WATER)
    assert not outlook.preview((1, 0)).plan.shots and outlook.preview((4, 0)) is None
    assert Terrain.BRIDGE.value in outlook.preview((1, 0)).plan.after.land


def test_a_drive_that_uncovers_the_capital_says_so():
    outlook = Outlook(rolled("cw...!w M.MMM M M !c", 2), Dice(), (1, 0), Kind.WATER)
    assert outlook.preview((1, 1)).capital_risk == 1
