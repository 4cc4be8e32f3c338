"""A draft, the file that it becomes, and what is found wrong with it."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from retro.errors import Refused
from retro.play.scenario import GOLD, KINDS, PUZZLE
from retro.tanks.advice.danger import Danger
from retro.tanks.maps.random import random_map
from retro.tanks.maps.region import Map
from retro.tanks.rules.army import Dice
from retro.tanks.rules.land import SIDES, Kind
from retro.tanks.scenarios.campaign import STAGES
from retro.tanks.scenarios.checking import check_roll, checked
from retro.tanks.scenarios.draft import Draft, new_piece
from retro.tanks.scenarios.library import shipped_puzzles, shipped_scenario
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.scenarios.scenario import Medal
from retro.tanks.scenarios.writer import written
from retro.work import finish
from tests.effort import some, tries

SHIPPED = [*(stage.name for stage in STAGES), *(path.stem for path in shipped_puzzles())]
TYPED = """# By Ann
Scenario: Mission
TITLE   No. #1
Dice prince 1, 2, 1, 0   # slow
start blue
rolls 4 5
briefing Two
# a remark between
briefing lines.

prompt Go on.
when begun
Row 03 ..B.................  # the mill
piece blue capital a1
piece blue water C04   # our hero
piece pink capital c6
piece pink forest t59 n
"""
MOVES = "\nmoves\nroll 4\nfire c4  # bang\n"


def draft_of(text):
    return Draft.of_scenario(read_scenario(text.encode() if isinstance(text, str) else text))


def meaning(draft):
    """Less the file, and all that its kind has no use for."""
    unused = ("goal", "first_rolls", "enemy_level", "enemy_starts")
    unused = unused if draft.kind == PUZZLE else ("roll",)
    return {name: value for name, value in vars(draft).items() if name not in (*unused, "source")}


@pytest.mark.parametrize("name", some(SHIPPED, 12))
def test_a_shipped_file_goes_through_unchanged(name):
    scenario = shipped_scenario(name)
    draft = Draft.of_scenario(scenario)
    assert written(draft) == scenario.source
    assert meaning(draft_of(written(replace(draft, source=b"")))) == meaning(draft)
    retitled = scenario.source.replace(f"title {draft.texts['title']}".encode(), b"title New")
    assert written(draft.with_text("title", "New")) == retitled


def any_edit(draft, random):
    square, side = (random.randrange(20), random.randrange(60)), random.choice(SIDES)
    piece, count = random.choice([*draft.pieces]), random.randrange(4)
    words = random.choices(["a", ":)", "#5", "x" * 20, "well-met", "\n", "{he|she}", "Жук"], k=12)
    return random.choice(
        [
            lambda: draft.placed(square, new_piece(side, random.choice([*Kind]))),
            lambda: draft.moved(piece, square),
            lambda: draft.removed(piece),
            lambda: draft.turned(piece, 1),
            lambda: draft.marked(piece, random.choice(["destroy", "keep"])),
            lambda: draft.marked(square, "reach"),
            lambda: draft.with_hold(count),
            lambda: draft.with_time_limit(count),
            lambda: draft.with_reserve(side, Kind.WATER, count),
            lambda: draft.with_medal(GOLD, Medal(count or None, random.choice([0, None]))),
            lambda: draft.with_region(random.randrange(3), Map()),
            lambda: draft.with_text(random.choice(["briefing", "hint"]), " ".join(words)),
            lambda: draft.with_text("briefing", ""),
            lambda: replace(draft, player=side, enemy_starts=count < 2),
            lambda: replace(draft, kind=random.choice(KINDS), roll=count + 1),
            lambda: replace(draft, enemy_level=random.choice(["normal", "idle"]), view=None),
            lambda: replace(draft, dice={**draft.dice, side: Dice(third=count + 1)}),
        ]
    )()


@pytest.mark.parametrize("seed", range(tries(50)))
def test_any_edits_are_read_back_and_the_other_lines_stay(seed):
    random = Random(seed)
    source = shipped_scenario(random.choice(SHIPPED)).source if seed % 3 == 2 else TYPED.encode()
    first, draft = read_scenario(source), draft_of(source)
    for _ in range(8):
        with suppress(Refused):
            edited = any_edit(draft, random)
            read_scenario(written(edited, with_moves=False))
            draft = edited
    scenario = checked(draft).scenario
    assert meaning(Draft.of_scenario(scenario)) == meaning(draft)
    assert (scenario.prompts, scenario.grade) == (first.prompts, first.grade)
    for line in source.splitlines():
        if line.startswith((b"#", b"prompt", b"when", b"point", b"TITLE", b"title", b"victory")):
            assert line in scenario.source.splitlines()


def test_a_changed_line_keeps_its_place_and_its_comment():
    draft = draft_of(TYPED).turned((2, 3), 1).with_text("briefing", "One.\nTwo.").with_hold(3)
    draft = replace(draft, dice={**draft.dice, "blue": Dice()})
    assert written(draft).decode() == (
        TYPED.replace("Dice prince 1, 2, 1, 0", "dice blue 2 6 6 4")
        .replace("start blue\n", "start blue\ngoal hold 3\n")
        .replace("briefing Two\n", "briefing One.\nbriefing\nbriefing Two.\n")
        .replace("briefing lines.\n", "")
        .replace("water C04", "water c4 sw")
    )

    assert "\n# our hero\n" in written(draft.moved((2, 3), (5, 5))).decode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_keeps_its_line_ends_and_comments(encoding):
    text = TYPED.replace("Ann", "Zoë").replace("\n", "\r\n")
    data = written(draft_of(text.encode(encoding)).with_text("title", "New"))
    kept = "cp1252" if encoding == "cp1252" else "utf-8"
    assert data == text.replace("TITLE   No. #1", "title New").encode(kept)


def test_stored_moves_stay_while_they_win_and_then_become_comments():
    draft = draft_of(TYPED + MOVES)
    harmless = checked(draft.turned((19, 58), 1))
    assert harmless.scenario.solution and not harmless.stale_moves
    spoilt = checked(draft.turned((2, 3), 1))
    assert spoilt.stale_moves and not spoilt.scenario.solution
    assert spoilt.scenario.source.endswith(b"# moves\n# roll 4\n# fire c4  # bang\n")


def test_a_mistake_is_the_readers_and_names_its_squares():
    draft = draft_of(TYPED)
    flooded = checked(draft.with_region(0, Map("", "W" * 400)))
    assert flooded[:3] == (None, "A capital cannot stand on the water at a1.", ((0, 0), (2, 5)))
    assert checked(draft.removed((2, 5))).mistake == "Pink has no capital."
    razed = checked(draft.marked((2, 2), "destroy").marked((0, 0), "keep").with_region(0, Map()))
    assert razed[1:3] == ("c3 has no capital, warehouse, building or bridge.", ((2, 2),))


def test_a_mark_goes_with_its_building_but_not_with_a_tank_on_it():
    draft = draft_of(TYPED).marked((2, 5), "destroy")
    assert draft.moved((2, 5), (7, 7)).goal.destroy == ((7, 7),)
    assert draft.removed((2, 5)).goal.destroy == ()
    bridged = draft.with_region(1, Map("", "=" * 400)).marked((0, 20), "keep")
    assert bridged.moved((2, 3), (0, 20)).moved((0, 20), (1, 20)).goal.keep == ((0, 20),)


@pytest.mark.parametrize("land", [*(letter * 400 for letter in ".WM"), random_map(1).land])
def test_a_new_draft_can_be_played_on_any_map(land):
    scenario = checked(Draft.on_map(Map("Home", land))).scenario
    assert (scenario.title, scenario.opening.land[400:800]) == ("Home", land)


def test_a_new_draft_forgives_a_first_turn_of_doing_nothing():
    draft = Draft.on_map(Map())
    threats = finish(Danger(draft.opening, draft.dice["pink"]).threats())
    assert not any(threat.chance for threat in threats.values())


@pytest.mark.parametrize(
    ("roll", "sound", "words"),
    [(2, False, "cannot win"), (3, True, "no smaller one"), (6, False, "so would 3")],
)
def test_the_solver_judges_a_roll(roll, sound, words):
    found = finish(
        check_roll(draft_of(TYPED).moved((2, 3), (0, 4)).moved((2, 5), (2, 9)).opening, roll)
    )
    assert found.sound == sound and words in found.words


@pytest.mark.parametrize("seed", range(tries(40)))
def test_mending_makes_any_draft_playable_and_keeps_the_work(seed):
    random, draft = Random(seed), Draft.on_map(Map()).with_text("briefing", "Mine.")
    for square in random.sample(sorted(draft.pieces), random.randint(1, 8)):
        draft = draft.marked(square, random.choice(["destroy", "reach", "keep"]))
        draft = draft.removed(square) if random.random() < 0.6 else draft
    draft = draft.with_reserve(random.choice(["blue", "pink"]), Kind.FOREST, random.randrange(2))
    draft = draft.with_region(1, random_map(seed))
    mended = draft.mended()
    scenario = checked(mended).scenario
    assert (scenario.opening.land, scenario.text("briefing")) == (draft.land, "Mine.")
    assert not Counter(draft.pieces.values()) - Counter(scenario.opening.pieces.values())
    assert mended.mended() == mended
