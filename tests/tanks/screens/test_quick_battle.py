"""Quick battle, Rematch, and what Begin game shows and remembers."""

import pytest

from retro.play.game import HUMAN
from retro.storage.settings import CHOICES, Settings
from retro.tanks.game import Battle
from retro.tanks.quick_battle import LENGTHS, SKIRMISH, edition_regions, mirrored_opening
from retro.tanks.rules import End, Resign, Roll
from retro.tanks.rules.land import ENEMY, ROWS, TANKS, Kind, flipped, rows_of
from retro.tanks.rules.routes import crossers
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.battle.ending import Ending
from retro.work import finish
from tests.effort import some
from tests.player import launcher


def on_one_screen(position):
    """Whether nothing can ever stand or drive outside the neutral zone."""
    rows = rows_of(position.land)
    return set(rows[19] + rows[40]) == {"M"} and all(20 <= y < 40 for _, y in position.pieces)


def from_launcher(home, *last_clicks):
    player = launcher(home, speed="instant")
    player.click(next(w.name for w in player.screen.widgets if "tank regime" in w.name.lower()))
    player.click_at((5, 5))
    for name in last_clicks:
        player.click(name)
    return player


def test_four_clicks_reach_the_first_roll_even_past_an_unfinished_game(home):
    first = from_launcher(home, "Quick battle", "TO BATTLE!").screen
    assert isinstance(first.game.action(0), Roll)
    first.act(End())
    second = from_launcher(home, "Quick battle", "TO BATTLE!").screen
    assert second.game.length == 1
    assert second.game.players == {"blue": HUMAN, "pink": "easy"}


def test_the_default_is_a_skirmish_and_a_stored_length_stays(home):
    assert on_one_screen(from_launcher(home, "Quick battle", "TO BATTLE!").screen.game.opening)
    home.path("RETRO.CFG").write_text("[retro]\nquick_length = short\n")
    start = from_launcher(home, "Quick battle", "TO BATTLE!").screen.game.opening
    assert not on_one_screen(start)
    assert start.count("blue", Kind.WAREHOUSE) == 1


def skirmish(tanks, **settings):
    player = tanks(**settings)
    player.click("Quick battle")
    player.click("TO BATTLE!")
    return player


def test_the_view_of_a_skirmish_never_moves_by_itself(tanks):
    player = skirmish(tanks, quick_side="princess")
    screen, tops = player.screen, set()
    player.patient = False
    while screen.game.turns < 4:
        if not screen.script:
            player.press("tab", "f", "space")
        player.wait(0.05)
        tops.add(screen.view.top)
    assert tops == {20}


def test_the_keyboard_points_only_inside_a_skirmish(tanks):
    player = skirmish(tanks, speed="instant")
    player.press(*"w" * 13)
    assert (player.screen.view.cursor[1], player.screen.view.top) == (20, 20)


def test_the_manuals_arrows_still_scroll_a_skirmish_until_the_next_action(tanks):
    player = skirmish(tanks, speed="instant")
    player.click("Scroll down 10 rows")
    assert player.screen.view.top == 30
    player.press("tab")
    assert player.screen.view.top == 20


def test_the_choices_are_played_and_remembered(tanks, home):
    player = tanks(speed="instant")
    player.click("Game Menu")
    for name in ("Quick battle", "Princess", "Normal", "Medium", "TO BATTLE!"):
        player.click(name)
    game = player.screen.game
    assert game.players == {"blue": "normal", "pink": HUMAN}
    assert (game.turns, game.position.to_move) == (1, "pink")
    kept = Settings(home)
    assert (kept.quick_side, kept.quick_level, kept.quick_length) == (
        "princess",
        "normal",
        "medium",
    )


def test_the_board_leads_to_a_friend_and_to_the_hall(board):
    player = board()
    window = player.screen
    for label in ("Play a friend", "Hall of fame"):
        player.click("More")
        player.click(label)
        player.look()
        assert player.screen is not window
        player.press("escape")
        assert player.screen is window


def test_every_choice_on_offer_exists():
    assert (SKIRMISH, *LENGTHS) == CHOICES["quick_length"]
    assert set(CHOICES["quick_level"]) <= set(Battle.levels)


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("registered", some([False, True]))
def test_the_field_and_the_armies_are_mirrored(length, registered):
    start = finish(mirrored_opening(edition_regions(registered), length, len(length) + registered))
    assert start.land == flipped(start.land)
    assert crossers(start.land) == list(TANKS)
    assert start.reserve["blue"] == start.reserve["pink"]
    for (x, y), piece in start.pieces.items():
        twin = start.pieces[x, ROWS - 1 - y]
        assert twin == (ENEMY[piece.side], piece.kind, piece.turret and piece.turret.turned(4))
    tanks = sum(start.count("blue", kind) + start.reserve["blue"][kind] for kind in TANKS)
    assert tanks == LENGTHS[length].tanks


def test_shareware_fights_on_its_own_maps_only(tanks):
    own = edition_regions(registered=False)
    assert (len(own), len(edition_regions(registered=True))) == (6, 18)
    halves = {tuple(rows_of(land)[:10]) for region in own for land in (region, flipped(region))}
    player, fields = tanks(speed="instant", quick_length="short"), set()
    for _ in range(3):
        for name in ("Quick battle", "Another field", "TO BATTLE!"):
            player.click(name)
        fields.add(land := player.screen.game.opening.land)
        assert tuple(rows_of(land)[20:30]) in halves
        player.desk.back_to_root()
    assert len(fields) > 1


def resigned(battle):
    player = battle(level="easy", speed="instant")
    game = player.screen.game
    player.screen.act(Resign())
    player.settle()
    assert isinstance(player.screen, Ending)
    return player, game


def test_a_rematch_has_the_same_field_and_players_and_other_dice(battle):
    player, game = resigned(battle)
    player.click("Rematch")
    again = player.screen.game
    assert (again.opening, again.players, again.dice) == (game.opening, game.players, game.dice)
    assert again.seed != game.seed
    assert (again.length, again.taken_back) == (1, False)


def test_the_last_turn_can_be_taken_back_from_the_ending(battle):
    player, game = resigned(battle)
    player.click("Take back")
    assert isinstance(player.screen, BattleScreen)
    assert (player.screen.shown.points, game.position.result, game.taken_back) == (9, None, True)
    player.press("space")
    assert game.turns == 2
    player.press("b")
    assert (player.screen.shown.points, game.turns) == (9, 0)


def begin_game(player):
    player.click("Game Menu")
    player.click("Begin game")
    for name in ("LAKE.MAP", "PASS.MAP", "WOOD.MAP"):
        player.choose(name)


def test_begin_game_remembers_who_plays(tanks):
    player = tanks(speed="instant")
    begin_game(player)
    player.click("\u25ba")
    player.click("Done")
    again = tanks(speed="instant")
    again.click("Not now")
    begin_game(again)
    assert (again.screen.side, again.screen.player) == ("pink", "easy")


@pytest.mark.thorough
def test_pictures(compare, tanks):
    player = tanks()
    player.click("Quick battle")
    player.look()
    compare("quick-battle", player)
    player.click("Short")
    player.look()
    compare("quick-battle-short", player)
    player.click("Back")
    player.click("Game Menu")
    player.click("Begin game")
    player.choose("LAKE.MAP")
    compare("map-choice", player)
