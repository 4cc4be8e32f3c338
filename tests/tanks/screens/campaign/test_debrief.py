"""A mission's debrief and hints, which follow its goal."""

from retro.play.review import Cause
from retro.tanks.rules import End, Fire
from retro.tanks.scenarios.reader import read_scenario
from retro.tanks.screens.campaign import flow

# The prince is far behind in tanks, but a wall keeps the armies apart.
WALLED = """scenario mission
enemy sentry
dice blue 4 4 0 0
row 30 MMMMMMMMMMMMMMMMMMMM
piece blue capital a1
piece blue water c4 s
piece pink capital t60
piece pink water a50
piece pink water c50
piece pink water e50
piece pink water g50
"""


def begun(opened, text, **settings):
    scenario = read_scenario(text.encode())
    player = opened(lambda desk: flow.open_scenario(desk, scenario), **settings)
    player.click("To battle!")
    player.wait(1)
    return player


def debrief(player):
    player.click("Debrief")
    player.look()
    return player.screen.review


def test_holding_out_rises_to_a_win_and_nobody_resigns(opened):
    player = begun(opened, WALLED + "goal hold 3")
    player.press("space", "space", "space")
    review = debrief(player)
    assert len(review.turns) == 6
    start, second, third, end = review.chances[::2]
    assert 0.5 < start < second < third == end == 1
    assert [moment.played.comment for moment in review.moments] == [
        "Stays put, and loses the mission."
    ]


def test_stopping_short_of_the_goal_is_the_mistake(opened):
    player = begun(opened, WALLED + "goal reach c11\nturns 2")
    player.press("tab", *["down"] * 4, "tab", "down", "space")
    (moment,) = debrief(player).moments
    assert (moment.turn.number, moment.cause, moment.played.chance) == (3, Cause.MISTAKE, 0)
    assert moment.better.comment == "Drives to c11, and wins the mission."
    player.press("1", "2")
    assert (2, 10) in player.screen.display.shown.pieces


def test_shooting_what_must_be_kept_is_the_mistake(opened):
    player = begun(opened, WALLED + "row 6 ..=.................\ngoal hold 2\nkeep c6")
    player.press("tab", "f")
    (moment,) = debrief(player).moments
    assert moment.cause is Cause.MISTAKE and moment.better.chance > 0.5
    assert moment.played.comment == "Shoots a bridge at c6, and loses the mission."


def test_a_hint_drives_to_the_goal(opened):
    player = begun(opened, WALLED + "goal reach e4")
    player.press("h")
    hint = player.screen.view.hint
    assert (hint.reason, hint.step.route) == ("This wins the mission.", [(2, 3), (3, 3), (4, 3)])


def test_a_hint_spares_what_must_be_kept(opened):
    text = WALLED + "row 6 ..=.................\nkeep c6\npiece pink water c9"
    player = begun(opened, text)
    player.screen.show_hint([Fire((2, 3)), Fire((2, 3)), End()])
    player.settle()
    assert player.screen.view.hint.actions == [End()]


def test_the_count_of_turns_never_passes_the_last(opened):
    player = begun(opened, WALLED + "goal hold 1", speed="normal")
    screen, player.patient, seen = player.screen, False, set()
    player.press("space")
    while player.screen is screen:
        seen.add(screen.status().splitlines()[1])
        player.wait(0.05)
    assert seen == {"Turn 1 of 2, 0 lost", "Turn 2 of 2, 0 lost"}
