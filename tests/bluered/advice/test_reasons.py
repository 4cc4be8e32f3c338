"""Each reason is read back from its words, as a player would, and tried against the rules."""

import re
from dataclasses import replace

import pytest

from retro.bluered.advice.analyst import BoardAnalyst
from retro.bluered.advice.effects import effects
from retro.bluered.advice.reasons import comment, hint_words
from retro.bluered.rules import ENEMY, Pass, Place, Promote, Rank, apply, legal_actions
from retro.machine.fonts import WINDOWS as FONT
from retro.play.rng import Rng
from retro.work import finish
from tests.bluered.advice.positions import position_after
from tests.effort import tries
from tests.file_kit import played

PIECES = r"the (\w+) on ([A-L]\d+)(?: and (an? |\d+ )(?:more|soldier|earl|duke|king)s?)?"


def square(name):
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def wait(position, passes=1):
    for _ in range(passes):
        position = apply(replace(position, result=None), Pass())[0]
    return position


def owned(position, side):
    return {at for at, piece in position.pieces.items() if piece.side == side}


def hauls(position):
    """What each action of the side to move takes."""
    side = position.to_move
    return [
        {at for each in apply(position, action)[1] if each.side == side for at in each.squares}
        for action in legal_actions(position)
    ]


def check(before, action, text):
    """Returns how many claims the text made."""
    me, after = before.to_move, apply(before, action)[0]
    mine, theirs, claims = owned(before, me), owned(before, ENEMY[me]), 0

    def said(pattern, *candidates):
        """The pieces that are named must all be in one of the sets that a function gives."""
        nonlocal claims
        if found := re.search(pattern.format(PIECES), text):
            rank, name, more = found.groups()[-3:]
            count = 1 + (0 if not more else int(more) if more[0].isdigit() else 1)
            assert after.pieces[square(name)].rank.word == rank
            sets = candidates[0](found)
            assert any(square(name) in each and len(each) >= count for each in sets), text
            claims += 1

    def reply(found):
        rank, name = found[1], found[2]
        move = Place(Rank[rank.upper()], square(name)) if rank else Pass()
        move = Promote(square(found[3])) if found[3] else move
        return [owned(after, me) - owned(apply(after, move)[0], me)]

    kept = owned(after, me) & owned(wait(after), me)
    said("takes {} now", lambda _: [theirs & kept])
    said("loses {} at once", lambda _: [owned(after, ENEMY[me]) - theirs])
    flipping = owned(after, me) ^ owned(wait(after), me)
    said(
        "makes {} contested",
        lambda _: [flipping & (owned(wait(after), me) ^ owned(wait(after, 2), me))],
    )
    said(
        "saves {} from",
        lambda _: [
            (mine - owned(wait(before), me)).union(*hauls(wait(before)))
            & owned(after, me).difference(*hauls(after))
        ],
    )
    said("threatens to take {} next turn", lambda _: hauls(wait(after)))
    for turns in range(2, 11):
        said(
            f"threatens to take {{}} in {turns} ", lambda _, n=turns: hauls(wait(after, 2 * n - 1))
        )
    said(r"can (?:place an? (\w+) on (\w+)|promote (\w+)|pass) and take {}", reply)
    if "take nothing" in text:
        assert set().union(*hauls(after)) <= flipping
    if found := re.search(r"adds (\d+) points? and ([\d,]+) gold a turn", text):
        new, old = after.pieces[action.square].rank, before.pieces.get(action.square)
        was = (old.rank.points, old.rank.gold) if old else (0, 0)
        assert action.square in kept
        assert found.groups() == (f"{new.points - was[0]}", f"{new.gold - was[1]:,}")
        claims += 1
    if found := re.search(r"a king (?:in (\d+)|next) turn", text):
        turns = int(found[1] or 1)
        assert wait(after, 2 * turns - 1).gold[me] >= Rank.KING.cost
        assert turns == 1 or wait(after, 2 * turns - 3).gold[me] < Rank.KING.cost
        claims += 1
    return claims


@pytest.mark.parametrize("seed", range(tries(25)))
def test_every_reason_is_true_and_fits_its_place(seed):
    position, claims = position_after(seed, 25 + 3 * seed), 0
    position.gold.update(dict.fromkeys(position.gold, (600, 14_000, 16_000)[seed % 3]))
    moves = Rng(seed).shuffled([*legal_actions(position)])
    for action in moves[: tries(10)]:
        hint, told = hint_words(position, action), comment(effects(position, action))
        assert FONT.width(hint) <= 784 and len(FONT.wrap(told, 570)) <= 2
        claims += check(position, action, hint) + check(position, action, told)
    assert claims


def given(lines):
    return played(f"game bluered\nlimit 30000\n{lines}\n").position


@pytest.mark.parametrize(
    ("lines", "action", "reason"),
    [
        (
            "piece red king a1\npiece blue duke b1",
            Place(Rank.KING, (0, 1)),
            "takes the king on A1 now, and adds 8 points and 1,000 gold a turn",
        ),
        (
            "piece blue king a1\npiece red soldier b1\ngold blue 5",  # a pass takes it too
            Place(Rank.SOLDIER, (9, 9)),
            "adds 1 point and 1 gold a turn",
        ),
        (
            "piece blue king a1\ngold blue 12000",
            Place(Rank.SOLDIER, (9, 9)),
            "adds 1 point and 1 gold a turn, "
            "and leaves the gold for a king in 4 turns, at this pay",
        ),
        (
            "piece blue duke a1\npiece blue earl b1\npiece blue earl a2\ngold blue 500",
            Place(Rank.EARL, (1, 1)),
            "saves the duke on A1 from RED's next move, and adds 2 points and 10 gold a turn",
        ),
        ("gold blue 45001\npoints blue 3", Pass(), "wins the game now, at 3 points to 0"),
        (
            "gold blue 45001\npoints red 30",
            Place(Rank.KING, (0, 0)),
            "keeps the game going, which a pass would lose, "
            "and adds 8 points and 1,000 gold a turn",
        ),
        ("gold blue 4", Pass(), "is all that you can do"),
    ],
)
def test_a_hint_says_what_is_won_saved_or_earned_and_when(lines, action, reason):
    assert hint_words(given(lines), action).endswith(f". It {reason}.")


def test_the_debrief_prefers_no_move_for_a_reason_that_it_cannot_give():
    position = given("gold blue 5\ngold red 4")
    assert finish(BoardAnalyst().plans(position, [Place(Rank.SOLDIER, (3, 4))])) == []
    assert finish(BoardAnalyst().plans(position, [Pass()]))


def test_the_debrief_names_a_reply_that_wins():
    position = given("piece red king a1\ngold red 44500\npoints red 50")
    told = finish(BoardAnalyst().comment(position, [Pass()]))
    assert re.fullmatch(r"Pass\. RED can .* and win the game\.", told)


def test_the_debrief_sees_a_king_fall_once_the_gold_is_there():
    position = given("piece red king l12\ngold red 16000\ngold blue 15000")
    move = effects(position, Place(Rank.KING, (0, 0)))
    answer = effects(move.after, Place(Rank.KING, (1, 1)))
    assert comment(move, answer).endswith(
        "RED can place a king on B2 and threaten the king on A1 in 2 turns."
    )
    assert check(move.after, answer.action, comment(answer)) >= 2
