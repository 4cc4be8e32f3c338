"""A battle's hints: the reason, the plan, and following it."""

from retro.play.record import read_record
from retro.tanks.game import Battle
from tests.screens.test_battle import moves
from tests.screens.test_battle_aids import CORRIDOR, said


def test_a_hint_gives_its_reason_and_stays_up_while_it_is_followed(battle):
    player = battle()
    player.press("h")
    player.wait(60)
    assert said(player) == "Hint: This wins the war. 1. c3: fire \u00d72."
    assert player.screen.game.length == 1
    player.press("f")
    assert said(player).endswith("c3: fire.")
    player.press("left")
    assert "Hint" not in said(player)


def test_a_hint_shows_every_tank_and_a_click_follows_its_route(battle):
    record = CORRIDOR.replace("moves", "piece pink water k45\nmoves")
    plan = "move c3 e\nmove d3 s\nfire h10\nfire h10\nend"
    player = battle(record)
    player.screen.show_hint(
        [*read_record(f"game tanks\n{record}{plan}".encode(), [Battle], 7).actions(1)]
    )
    player.settle()
    hint = player.screen.view.hint
    assert hint.reason.startswith("This destroys a forest tank at a10 and makes h10 safer.")
    assert hint.words == "1. c3: east, south.\n2. h10: fire \u00d72.\nEnd the turn."
    player.click_cell((3, 3))
    assert moves(player.screen.game)[1:] == ["move c3 e", "move d3 s"]
    assert player.screen.view.hint.words.startswith("1. h10")
    player.click_cell((12, 3))
    assert (player.screen.view.hint, player.screen.game.length) == (None, 3)
