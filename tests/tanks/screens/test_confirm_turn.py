"""The option that waits for a click on the die after the last point."""

from tests.tanks.screens.battle_kit import C3, CORRIDOR, moves, said


def test_confirm_turn_waits_so_that_a_slip_can_be_undone(battle):
    player = battle(CORRIDOR.replace("roll 9", "roll 2"))
    table = player.screen
    player.click("More")
    player.click("Confirm turn")
    player.click_cell(C3)
    player.click_cell((4, 2))
    assert (table.shown.to_move, table.shown.points, (4, 2) in table.shown.pieces) == (
        "blue",
        0,
        True,
    )
    assert "Click the die" in said(player)
    player.press("f")
    assert "No points" in player.note
    player.click("Undo")
    player.click_cell(C3)
    player.press("down", "down", "space")
    assert moves(table.game)[1:-1] == ["move c3 e", "undo", "move c3 s", "move c4 s"]
    assert table.shown == table.game.position and table.shown.to_move == "pink"
    assert table.view.log.turns[-1].start == 5


def test_confirm_turn_does_not_hold_up_a_win(battle):
    player = battle(CORRIDOR.replace("roll 9", "roll 2"), confirm_turn=True)
    game = player.screen.game
    player.press("shift+tab", "f", "f")
    assert game.position.result == "blue"
