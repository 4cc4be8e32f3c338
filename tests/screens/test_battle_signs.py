"""What the battle tells of things that are hard to see: shades, signs, reserves and hints."""

from itertools import product
from random import Random
from types import SimpleNamespace

import pytest
from PIL import ImageChops

from retro.machine.events import Motion
from retro.machine.framebuffer import SVGA, Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.play.record import read_record
from retro.tanks.game import Battle
from retro.tanks.land import Direction, Kind, Piece, Terrain
from retro.tanks.rules import Drive, Move, Shot
from retro.tanks.screens.battle import BattleScreen
from retro.tanks.screens.field import Field
from retro.tanks.screens.marks import Marker
from retro.tanks.screens.messages import TALL
from retro.tanks.screens.shading import shade
from retro.tanks.screens.signposts import News, Signpost, placed
from retro.tanks.screens.words import dangers_words
from retro.ui.dos import message_lines
from tests.screens.test_battle_aids import ARMIES, CORRIDOR, H10, RAID, marked_squares, point, said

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


def shaded(tiles, terrain, chance, striped=()):
    """The middle one of three squares in a row, which all have one chance, in greyscale."""
    frame = Framebuffer(Mode((72, 24), indexed=True))
    frame.blit(Field().picture(tiles, terrain.value * 20, {}), (0, 0))
    shade(frame, tiles, {(x, 0): chance for x in range(3)}, striped)
    return frame.rgb().crop((24, 0, 48, 24))


def unlike(one, other):
    """How many pixels differ plainly in greyscale."""
    return sum(ImageChops.difference(one.convert("L"), other.convert("L")).histogram()[16:])


def hint(player, record, plan):
    game = read_record(f"game tanks\n{record}{plan}".encode(), [Battle], 7)
    player.screen.show_hint([*game.actions(player.screen.game.length)])
    player.settle()


@pytest.mark.parametrize("gifset", ["CLASSIC", "WINTER", "DESERT", "CONTRAST"])
@pytest.mark.parametrize(("striped", "least"), [([], 1), ([(1, 0)], 8)])
def test_each_band_is_more_strongly_marked_in_greyscale(battle, gifset, striped, least):
    tiles = battle(gifset=gifset, edition="registered").desk.tiles.for_mode(SVGA)
    for terrain in (Terrain.PLAIN, Terrain.FOREST, Terrain.WATER, Terrain.BRIDGE, Terrain.RUBBLE):
        few, more, most = (
            unlike(shaded(tiles, terrain, 0), shaded(tiles, terrain, odds, striped))
            for odds in (0.1, 0.5, 0.9)
        )
        assert least <= few < more < most, terrain


def test_the_message_box_explains_the_shade_and_the_signs(battle):
    player = battle(CORRIDOR)
    assert "Red corners: under fire" in said(player)
    player.press("shift+tab", "pagedown")
    assert "More stripes, more risk" in said(player) and "Edge signs" in said(player)


def test_a_slight_risk_is_marked_too(battle):
    player = battle(f"{ARMIES}piece blue water c3\npiece pink forest k14 n\nmoves\nroll 9")
    player.screen.view.top = 30
    player.look()
    slight = {at for at, odds in player.screen.aids.outlook.chances.items() if 0 < odds <= 0.25}
    slight = {(x, y - 30) for x, y in slight if x and 30 < y < 49}
    corners = {player.look().getpixel((24 * x + 1, 24 * y)) for x, y in [*slight][:5]}
    assert corners == {Ink.MAROON.rgb}


def test_the_last_turns_marks_give_way_to_a_tanks_reach(battle):
    player = battle(RAID)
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
    assert "An enemy drove to j45. Click to look there." in point(player, (9, 19))
    assert marked_squares(player) == {(9, 19)}
    player.look()
    player.click_cell((9, 19))
    player.look()
    assert view.sees((9, 44)) and not view.signposts


def test_a_sign_keeps_its_column_and_takes_no_click_from_a_tank_that_can_drive_there(battle):
    player = battle(FAR_MOVE)
    view = player.screen.view
    view.top = 0
    player.click_cell((9, 17))
    player.look()
    assert not view.signposts
    player.click_cell((9, 19))
    assert (9, 19) in player.screen.game.position.pieces


def test_signs_point_to_a_piece_in_danger_and_to_its_attacker(battle):
    player = battle(CORRIDOR)
    player.look()
    player.press("pagedown")
    player.look()
    signs = {at: sign.news for at, sign in player.screen.view.signposts.items()}
    assert signs == {(7, 10): News.DANGER, (0, 10): News.THREAT}


def test_two_pieces_in_danger_in_one_column_each_have_a_sign():
    signs = [Signpost((4, 9), News.DANGER, 0.5), Signpost((4, 7), News.DANGER, 0.1)]
    plates = placed([*signs, Signpost((4, 2), News.MOVED)], 20, needed={(3, 20)}).plates
    assert plates == {(4, 20): signs[0], (5, 20): signs[1]}


def test_a_hint_stops_promising_a_kill_once_it_is_made(battle):
    record = CORRIDOR.replace("moves", "piece pink water k45\nmoves")
    player = battle(record)
    hint(player, record, "fire h10\nfire h10\nmove h10 e\nend")
    player.press("f")
    assert "destroys" in said(player)
    player.press("f")
    assert said(player) == "Hint: What is left to do: 1. h10: east. End the turn."


def test_a_hint_brings_its_route_into_view(battle):
    player = battle(FAR_MOVE)
    player.screen.view.top = 0
    hint(player, FAR_MOVE, "".join(f"move j{row} s\n" for row in range(18, 22)) + "end")
    assert player.screen.view.sees((9, 17)) and player.screen.view.sees((9, 21))


def test_the_reserve_is_told(battle):
    assert "3 tanks in the warehouse." in said(battle())


def test_pointing_at_a_tank_tells_of_the_tank(battle):
    words = point(battle(CORRIDOR), H10)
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


def test_a_chance_stays_on_the_line_of_its_square():
    for count in range(1, 7):
        threats = {(9 + n, 19): SimpleNamespace(points=n, chance=0.8) for n in range(count)}
        for line in message_lines(TALL.width, dangers_words(threats)):
            assert line.count("20") == line.count("80%"), line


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
    player.press(*["tab", "right"] * played, "escape")
    player.click("Don't save")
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
    marker.plan([((0, 0), [Drive(tank, (0, 0), (0, 1)), shot])] * ((0, 1) not in pieces))
    marker.threat([Move((0, 0), Direction.E), Move((1, 0), Direction.S)], (3, 3))
    marker.sight((3, 3), (6, 3), Ink.ORANGE)
    for square in pieces:
        marker.threatened(square, dice.choice((0.1, 1)))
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
