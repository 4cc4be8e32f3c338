"""The .SCN format, as people type it and get it wrong."""

from dataclasses import replace

import pytest

from retro.errors import BadLine, Refused
from retro.play.scenario import GOLD, SILVER
from retro.play.scenario.reading import MAX_BYTES
from retro.tanks.rules.army import Dice
from retro.tanks.scenarios.mirror import played_as
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.scenarios.scenario import Goal, Medal
from tests.file_kit import SAMPLES

FORD = (SAMPLES / "FORD.SCN").read_text("ascii")


def read(text):
    return replace(read_scenario(text.encode()), source=b"")


def test_the_sample():
    ford = read(FORD)
    assert (ford.kind, ford.title, ford.player) == ("mission", "The Ford", "blue")
    assert (ford.enemy_level, ford.rolls) == ("sentry", (4,))
    assert ford.dice == {"blue": Dice(), "pink": Dice(1, 2, 1, 0)}
    assert ford.goal == Goal(destroy=((4, 8),), keep=((2, 2),), turns=3)
    assert ford.medals == {SILVER: Medal(turns=2), GOLD: Medal(1, 0)}
    assert ford.text("briefing") == "Your sister has built a depot across the ford. Burn it."


def test_the_other_twin_has_the_field_upside_down_and_words_of_her_own():
    ford = read(FORD)
    hers = played_as(ford, "pink")
    assert hers.text("briefing").startswith("Your brother")
    assert (hers.opening.to_move, hers.goal.destroy) == ("pink", ((4, 51),))
    assert hers.opening.pieces[2, 56].turret.name == "N"
    assert hers.dice["blue"] == Dice(1, 2, 1, 0)
    assert played_as(hers, "blue") == ford


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + FORD.replace("\n", "\r\n") + "\x1a",
        FORD.replace("\n", "\r"),
        "# mine\n\n" + FORD.replace("\n", "  \n\t"),
        FORD.replace(" ", "\t").replace("title", "TITLE:").replace("goal", "Goal :"),
        FORD.replace("1 2 1 0", "1, 2, 1, 0  # small").replace("player blue", "Player Prince"),
        FORD.replace(" ", "\N{NO-BREAK SPACE}").replace("...", "\N{HORIZONTAL ELLIPSIS}"),
    ],
)
def test_as_people_type_it(typed):
    assert read(typed) == read(FORD)


def test_text_keeps_its_capitals_signs_and_paragraphs():
    text = FORD.replace("briefing Burn it.", "briefing\nbriefing It\u2019s No. #1: Café")
    assert read(text).text("briefing").endswith("ford.\n\nIt's No. #1: Café")


def test_the_player_starts_unless_the_file_says_otherwise():
    assert read(FORD.replace("player blue", "player pink")).opening.to_move == "pink"
    assert read(FORD + "start pink").opening.to_move == "pink"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("scenario mission", "game tanks", 1, "expected 'scenario mission'"),
        ("scenario mission", "scenario puzzle", 1, "no other goal"),
        ("piece blue capital a1", "", 1, "blue has no capital"),
        ("The Ford", "x" * 33, 2, "longer than 32"),
        ("enemy sentry", "enemy nasty", 4, "not one of easy"),
        ("pink 1 2", "pink 3 2", 5, "from 3 to 20"),
        ("destroy e9", "destroy e10", 7, "e10 has no capital"),
        ("destroy e9", "reach c4", 7, "already stands"),
        ("keep c3", "keep e9", 8, "also to be destroyed"),
        ("keep c3", "goal win", 8, "given twice"),
        ("destroy e9", "hold 2", 9, "own count"),
        ("silver turns 2", "silver", 10, "turns, losses"),
        ("briefing Burn", "Burn", 13, "'burn' is not understood"),
        ("briefing Burn it.", "when danger", 13, "under a 'prompt'"),
        ("briefing Burn it.", "prompt Go\npoint moon", 14, "only squares"),
        ("briefing Burn it.", "prompt Go\n" * 51, 63, "at most 50"),
        ("WWWW=", "WWWW", 16, "19 squares"),
        ("capital t60", "capital t60\nmoves\nroll 9", 23, "cannot roll 9"),
        ("capital t60", "capital t60\nmoves\nroll 4\nfire a1", 24, "not a tank"),
        ("capital t60", "capital t60\nmoves\nroll 4\nend", 24, "do not win"),
    ],
)
def test_a_mistake_is_reported_by_line(old, new, line, cause):
    with pytest.raises(BadLine, match=cause) as caught:
        read(FORD.replace(old, new))
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"MZ\0\0", "not plain text"), (b"#" * (MAX_BYTES + 1), "256 KiB")],
    ids=["empty", "binary", "large"],
)
def test_a_whole_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refused, match=cause):
        read_scenario(data)
