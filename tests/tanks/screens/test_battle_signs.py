"""What the battle tells of things that are hard to see, and where it looks."""

from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from retro.machine.events import Motion
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.record import read_record
from retro.tanks.game import Battle
from retro.tanks.rules import Drive, Move, Shot
from retro.tanks.rules.land import Direction, Kind, Piece
from retro.tanks.screens.aids.marks import Marker
from retro.tanks.screens.aids.signposts import News, Signpost, placed
from retro.tanks.screens.battle.battle_screen import BattleScreen
from tests.tanks.screens.battle_kit import (
    ARMIES,
    CORRIDOR,
    H10,
    RAID,
    marked_squares,
    point,
)

FAR_MOVE = f"""{ARMIES}
row 30 MMMMMMMMMMMMMMMMMMMM
piece blue water c3
piece blue water j18
piece pink water k45
start pink
moves
roll 3
move k45 w
end
roll 5
"""


def hint(player, record, plan):
    game = read_record(f"game tanks\n{record}{plan}".encode(), [Battle], 7)
    player.screen.show_hint([*game.actions(player.screen.game.length)])
    player.settle()


def test_the_last_turns_marks_give_way_to_a_tanks_reach(battle):
    player = battle(RAID.replace("start pink", "piece blue water a35\nstart pink"))
    player.look()
    amber, shot = Ink.AMBER.rgb, player.widget("board").cell_rect((9, 42 - player.screen.view.top))
    assert player.look().getpixel(shot.centre) == amber
    player.click_cell((9, 44 - player.screen.view.top))
    assert player.look().getpixel(shot.centre) != amber
    player.click_cell((15, 44 - player.screen.view.top))
    assert player.look().getpixel(shot.centre) == amber


def test_a_sign_points_to_a_move_out_of_view_and_a_click_goes_there(battle):
    player = battle(FAR_MOVE)
    view = player.screen.view
    view.top = 0
    assert "An enemy has moved out of view. Click to look there." in point(player, (9, 19))
    assert marked_squares(player) == {(9, 19)}
    player.look()
    player.click_cell((9, 19))
    player.look()
    assert view.sees((9, 44)) and not view.signposts


def test_a_sign_steps_aside_from_where_the_tank_can_drive(battle):
    player = battle(FAR_MOVE)
    view = player.screen.view
    view.top = 0
    player.click_cell((9, 17))
    player.look()
    assert [*view.signposts] == [(5, 19)]
    player.click_cell((9, 19))
    assert (9, 19) in player.screen.game.position.pieces


def test_each_edge_has_one_sign_at_most_for_its_most_urgent_news():
    signs = [Signpost((4, 9), News.DANGER, 0.5), Signpost((8, 7), News.DANGER, 0.1)]
    signs += [Signpost((2, 30), News.LOST), Signpost((9, 50), News.MOVED)]
    assert placed(signs, 20, needed={(4, 20), (3, 20)}) == {(5, 20): signs[0], (9, 39): signs[3]}


def test_a_sign_leads_to_a_kill_that_is_out_of_view(battle):
    player = battle(FAR_MOVE.replace("row 30 " + "M" * 20, ""))
    player.screen.view.top = 0
    player.click_cell((9, 17))
    player.look()
    [(at, sign)] = player.screen.view.signposts.items()
    player.click_cell(at)
    assert sign.news is News.TARGET and player.screen.view.sees((9, 44))


@pytest.mark.parametrize("aids", ["no", "yes"])
def test_a_turn_opens_on_a_tank_of_its_own_even_after_a_distant_loss(battle, aids):
    assert battle(RAID, aids=aids).screen.view.sees((2, 2))


def test_a_fight_that_fits_one_view_is_never_scrolled(battle):
    pieces = ["blue capital a21", "blue water d21 s", "pink capital t40", "pink water p40 n"]
    lines = "".join(f"piece {piece}\n" for piece in pieces)
    player = battle(f"{lines}moves\nroll 9", speed="fast")
    view, player.patient, tops = player.screen.view, False, set()
    for key in ["tab", "f", "right", "space", "tab", "f", "left", "space"]:
        player.press(key)
        for _ in range(30):
            player.wait(0.05)
            tops.add(view.top)
    assert tops == {20} and player.screen.game.turns == 2


def test_a_hint_brings_its_route_into_view(battle):
    player = battle(FAR_MOVE)
    player.screen.view.top = 0
    hint(player, FAR_MOVE, "".join(f"move j{row} s\n" for row in range(18, 22)) + "end")
    assert player.screen.view.sees((9, 17)) and player.screen.view.sees((9, 21))


def test_pointing_at_a_tank_tells_of_the_tank(battle):
    words = point(battle(CORRIDOR), (2, 2))
    assert "Crosses water" in words and "Shots pass" not in words


def test_a_top_row_piece_is_not_hidden_by_its_chance():
    frame = Framebuffer(Mode((480, 72), indexed=True))
    Marker(frame).threatened((3, 0), 0.8)
    assert not frame.image.crop(Rect(72, 0, 24, 24).inset(2).box).getbbox()
    assert frame.image.crop(Rect(72, 26, 24, 8).box).getbbox()


@pytest.mark.parametrize(("gun", "top", "inward"), [("s", 29, 1), ("n", 10, -1)])
def test_a_piece_on_the_edge_of_the_view_has_its_chance_in_view(battle, gun, top, inward):
    pieces = f"piece pink forest d30 e\npiece blue water h30 {gun}"
    player = battle(f"{ARMIES}{pieces}\nmoves\nroll 9\n")
    view = player.screen.view
    for row in (20, top):  # in the middle of the view, the tag is on the other side
        view.scroll(row - view.top)
        player.send(Motion((600, 200)))
        picture = player.look().convert("RGB")
    square = Rect(7 * 24, (29 - top) * 24, 24, 24)
    beside = picture.crop(square.moved(0, 24 * inward).inset(2).box)
    red = picture.getpixel((square.x, square.y + 12))
    assert sum(count for count, colour in beside.getcolors() if colour == red) > 20


def test_a_tip_leaves_its_button_in_sight(battle):
    player = battle()
    button = player.widget("Main Menu").rect
    player.send(Motion(button.centre))
    before = player.look(bare=False).crop(button.box)
    player.wait(1)
    assert player.desk.controls.tip and player.look(bare=False).crop(button.box) == before


@pytest.mark.parametrize("played", [False, True])
def test_leaving_without_a_name_says_where_a_played_battle_is_kept(battle, played):
    player = battle(CORRIDOR)
    player.press(*["tab", "right", "escape"] * played, "escape")
    player.click("Just leave")
    assert not isinstance(player.screen, BattleScreen)
    assert player.note == "The battle is kept under Load old game." * played


@pytest.mark.parametrize("seed", range(20))
def test_no_tag_or_line_covers_a_piece(seed):
    dice, frame = Random(seed), Framebuffer(Mode((480, 168), indexed=True))
    frame.fill(frame.rect, Ink.GREEN)
    pieces = {(3, 3), (0, 0), *dice.sample([*product(range(7), repeat=2)], 16)}
    marker, tank = Marker(frame, pieces=pieces), Piece("pink", Kind.WATER, Direction.SE)
    drives = Drive(tank, (1, 0), (0, 0)), Drive(tank, (1, 1), (1, 0))
    shot = Shot((0, 0), Direction.SE, ((1, 1), (2, 2), (3, 3), (4, 4)), tank)
    marker.past_turn((*drives, shot))
    plan = SimpleNamespace(route=[(0, 0), (0, 1), (0, 2), (1, 2)], shots=[], points=3)
    marker.plan(plan, Ink.WHITE)
    marker.price(plan, 0.5)
    marker.threat([Move((0, 0), Direction.E), Move((1, 0), Direction.S)], (3, 3))
    marker.sight((3, 3), (6, 3), Ink.ORANGE)
    for square in pieces:
        marker.threatened(square, dice.choice((0.1, 1)), capital=dice.random() < 0.3)
    for square in pieces:
        assert len(frame.image.crop(marker.rect(square).inset(3).box).getcolors()) == 1, square


def test_the_armies_keep_their_count_while_a_tank_drives(battle):
    player = battle(CORRIDOR)
    player.click_cell(H10)
    armies = player.widget("armies").rect.box
    before, player.patient = player.look().crop(armies), False
    player.press("right")
    player.wait(0.05)
    assert player.screen.view.effects and player.look().crop(armies) == before
