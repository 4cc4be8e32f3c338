import pytest

from retro.machine.events import Motion, Press, Release
from retro.storage.settings import Settings
from retro.tanks.rules.army import Army, Dice, Item
from retro.tanks.rules.land import Kind
from retro.tanks.screens.battle.battle_screen import BattleScreen
from retro.tanks.screens.register import Registration
from retro.tanks.screens.setup.flow import HandOver
from retro.tanks.screens.setup.game_setup import GameSetup
from retro.tanks.screens.setup.map_setup import MapSetup, Recon

FIELD = "." * 20 + "\n" + "WWFF" + "." * 16 + "\n" + ("." * 20 + "\n") * 18
CAPITALS, WATER_TANKS, FOREST_TANKS, LOW, HIGH, SECOND, THIRD = 0, 5, 6, 7, 8, 9, 10


@pytest.fixture
def game_setup(tanks, home):
    def begin(**settings):
        home.write("saves", "field.txt", FIELD.encode())
        player = tanks(**settings)
        player.click("Game Menu")
        player.click("Begin game")
        for _ in range(3):
            player.choose("field.txt")
        return player

    return begin


@pytest.fixture
def player(game_setup):
    """At the princess's map setup."""
    player = game_setup()
    player.click("Done")
    return player


def hold(player, sign, row):
    at = player.widget(sign, row).rect.centre
    player.send(Press(at))
    player.wait(8)
    player.send(Release(at))


def place(player, thing, *cells):
    player.click(thing)
    for cell in cells:
        player.click_cell(cell)


def test_shareware_locks_the_setup_until_a_free_registration(game_setup, home):
    player = game_setup()
    player.click("+", CAPITALS)
    assert isinstance(player.screen, Registration)
    assert player.heard[-1] == "BUZZER"
    player.click("Register now, free")
    assert Settings(home).registered
    player.click("+", CAPITALS)
    assert player.screen.army.counts[Item.CAPITAL] == 2
    player.click("stamp")
    player.click("Back to shareware")
    assert (player.screen.army, Settings(home).registered) == (Army(), False)


def test_the_settings_stop_at_their_ranges(game_setup):
    player = game_setup(edition="registered")
    for row in range(11):
        hold(player, "-", row)
    assert [*player.screen.army.counts.values()] == [1, 0, 0, 0, 0, 0, 1]
    assert player.screen.army.dice == Dice(1, 1, 0, 0)


@pytest.mark.thorough
def test_the_full_ranges_play_with_unequal_sides(game_setup):
    player = game_setup(edition="registered", speed="instant")
    for row in (CAPITALS, WATER_TANKS, FOREST_TANKS, HIGH, LOW, SECOND, THIRD):
        hold(player, "+", row)
    hers = player.screen.army
    player.click("\u25ba")
    player.click("Done")
    assert player.screen.army == hers
    player.click("-", CAPITALS)
    player.click("-", THIRD)
    for name in ("Done", "Auto place", "Done"):
        player.click(name)

    game, position = player.screen.game, player.screen.game.position
    assert [position.count(side, Kind.CAPITAL) for side in game.sides] == [98, 99]
    for side in game.sides:
        afield = position.count(side, Kind.WATER) + position.count(side, Kind.FOREST)
        assert afield + sum(position.reserve[side].values()) == 198
    assert [game.dice[side].rolls[-1] for side in game.sides] == [57, 58]
    player.click("die")
    assert (game.turns, game.players) == (2, {"blue": "human", "pink": "easy"})


def test_placing_bulldozing_and_undo(player):
    place(player, "Capital", (5, 5))
    place(player, "Grey building", (6, 5))
    place(player, "Bridge", (0, 1))
    place(player, "Bulldozer", (2, 1), (7, 5))
    assert player.heard[-1] == "BULLDOZE"
    place(player, "Undo", (5, 5), (6, 5))
    setup = player.screen.setup
    assert player.note == "Only a tank, capital or warehouse can be taken back."
    assert (setup.land[820:824], setup.land[905:908], setup.pieces) == ("=W.F", ".BM", {})
    assert [*setup.left.values()] == [1, 2, 9, 3, 6, 5, 5]


def test_a_drag_places_tanks_but_never_bulldozes(player):
    board = player.widget("board")
    for thing, row in (("Water tank", 8), ("Bulldozer", 9)):
        player.click(thing)
        start, end = (board.cell_rect((x, row)).centre for x in (3, 6))
        player.send(Press(start), Motion(end), Release(end))
    assert sorted(player.screen.setup.pieces) == [(3, 48), (4, 48), (5, 48), (6, 48)]
    assert player.screen.setup.left[Item.BULLDOZER] == 7


def test_recon_shows_the_neutral_zone_until_a_click(player):
    bare = player.look().crop((0, 0, 480, 480))
    place(player, "Capital", (5, 5))
    player.click("View Recon")
    assert isinstance(player.screen, Recon)
    assert player.look().crop((0, 0, 480, 480)) == bare
    player.click_at((200, 200))
    assert isinstance(player.screen, MapSetup)


def test_done_needs_a_capital_and_asks_about_forfeits_and_closed_buildings(player):
    player.click("Done")
    assert player.note == "Place a capital first."
    place(player, "Capital", (19, 19))
    player.click("Done")
    assert player.note == "Place a tank or a warehouse first."
    place(player, "Forest tank", (5, 5))
    place(player, "Bulldozer", (18, 19), (18, 18), (19, 18))
    player.click("Done")
    text = player.screen.text.replace("\n", " ")
    assert "t60" in text and "forfeit 9 unplaced tanks" in text
    player.click("Change it")
    assert player.screen.marked == [(19, 59)]
    player.click("Done")
    player.click("Go on anyway")
    assert isinstance(player.screen, HandOver)


def test_the_prince_does_not_see_the_princess_setup(player):
    for name in ("Auto place", "Done", "Ready"):
        player.click(name)
    assert isinstance(player.screen, GameSetup)
    player.click("Done")
    assert player.screen.setup.land == FIELD.replace("\n", "") * 3
    assert not player.screen.setup.pieces


@pytest.mark.thorough
def test_two_computers_play_each_other_to_an_ending(game_setup):
    player = game_setup(speed="instant")
    player.patient = False
    for _ in range(2):
        player.click("\u25ba")
        player.click("\u25ba")
        player.click("Done")
    assert isinstance(player.screen, BattleScreen)
    game = player.screen.game
    player.settle()
    assert game.position.result and game.players == {"blue": "normal", "pink": "normal"}


def test_cancel_asks_before_the_setup_is_lost(player):
    place(player, "Capital", (5, 5))
    player.press("escape", "escape")
    assert player.screen.setup.pieces
    player.click("Cancel")
    player.click("Abandon")
    assert player.widget("Begin game")


def test_a_click_too_many_on_game_setups_done_cancels_nothing(tanks):
    player = tanks()
    for name in ("Game Menu", "Begin game"):
        player.click(name)
    for _ in range(3):
        player.choose("FARMS.MAP")
    done = player.widget("Done").rect
    player.click("Done")
    placing = player.screen
    for at in (done.corner, done.centre, (done.right - 1, done.bottom - 1)):
        player.click_at(at)
        assert player.screen is placing
