"""No key leaves in a pack, and no game on disk gives way to one that arrives."""

import zipfile

import pytest

from retro.bluered.terms import BoardTerms
from retro.friends import bot
from retro.friends.protocol.friend_game import FriendGame
from retro.friends.protocol.inbox import invited, receive
from retro.launcher.games import GAMES
from retro.play.game import HUMAN
from retro.play.marks import Marks
from retro.play.savefile import pack_game, unpack_game
from retro.tanks.game import drawn_land
from retro.tanks.maps.binary import pack_map
from retro.tanks.maps.region import Map
from retro.tanks.terms import BattleTerms
from tests.effort import some
from tests.file_kit import put, retro, sample, snapshot
from tests.player import launcher

KEY, LINK_KEY, CHAT = bytes(range(100, 132)), bytes(range(200, 232)), "between ourselves"


def with_friend(word="bluered", rounds=3, finished=False):
    terms = BattleTerms(land=drawn_land(0)) if word == "tanks" else BoardTerms()
    host = FriendGame.host(terms, True, private_key=KEY)
    guest = invited(host.packet(), by_mail=True)
    for _ in range(rounds):
        for one, other in ((guest, host), (host, guest)):
            while bot.take_step(one, "easy"):
                pass
            receive(other, one.packet())
    host.say(CHAT)
    if finished:
        host.resign()
        while not host.result and bot.take_step(guest, "easy"):
            receive(host, guest.packet())
        assert host.result
    host.state.link_key = LINK_KEY
    return host


def saved(friend):
    return pack_game(friend.for_saving())


def check_shared(path, friend):
    with zipfile.ZipFile(path) as archive:
        (data,) = map(archive.read, archive.namelist())
    for secret in (KEY, LINK_KEY, CHAT.encode(), friend.seed.to_bytes(8, "little")):
        assert secret in saved(friend) and secret not in data
    game = unpack_game(data, GAMES)
    assert game.length and (game.moves, game.state()) == (friend.game.moves, friend.game.state())
    assert set(game.players.values()) == {HUMAN}


@pytest.fixture
def player(home):
    return launcher(home)


@pytest.mark.parametrize("word", ["tanks", "bluered"])
@pytest.mark.parametrize("finished", some([False, True]))
def test_a_game_with_a_friend_is_packed_without_its_secrets(tmp_path, word, finished):
    friend = with_friend(word, finished=finished)
    source = put(tmp_path / "OURS.SAV", data := saved(friend))
    run = retro("pack", tmp_path / "out.zip", source)
    assert "your key and chat stay here" in run.out and source.read_bytes() == data
    check_shared(tmp_path / "out.zip", friend)


@pytest.mark.parametrize(
    "name", ["a.rec", "a.txt", "a.map", "FIRE.VOC", "a.png", "a.SAV.BAK", "a", "in/deep/a.sav"]
)
@pytest.mark.parametrize("given", some(["file", "folder", "zip"]))
def test_under_any_name_and_in_any_wrapping(tmp_path, name, given):
    source = put(tmp_path / "stuff" / name, saved(friend := with_friend(rounds=2)))
    with zipfile.ZipFile(tmp_path / "stuff.zip", "w") as archive:
        archive.write(source, name)
    path = {"file": source, "folder": tmp_path / "stuff", "zip": tmp_path / "stuff.zip"}[given]
    assert retro("pack", tmp_path / "out.zip", path).status == 0
    check_shared(tmp_path / "out.zip", friend)


def test_a_game_too_long_to_check_on_import_is_still_cleaned(tmp_path):
    friend = with_friend()
    friend.game.marks = Marks(unknown=((b"PADS", bytes(200_000)),))
    retro("pack", tmp_path / "out.zip", put(tmp_path / "LONG.SAV", saved(friend)))
    check_shared(tmp_path / "out.zip", friend)
    run = retro("pack", tmp_path / "cut.zip", put(tmp_path / "CUT.SAV", saved(friend)[:-1]))
    assert "CUT.SAV: is damaged" in run.err and not (tmp_path / "cut.zip").exists()


@pytest.mark.parametrize("word", ["tanks", "bluered"])
def test_a_game_that_has_not_begun_is_not_packed(tmp_path, word):
    source = put(tmp_path / "OURS.SAV", saved(with_friend(word, rounds=0)))
    run = retro("pack", tmp_path / "out.zip", source)
    assert "OURS.SAV: has not begun. A game with a friend" in run.err
    assert run.status == 1 and not (tmp_path / "out.zip").exists()


@pytest.mark.parametrize("name", ["PLAIN.GIF", "a.scn"])
def test_a_game_named_as_another_kind_is_not_packed(tmp_path, name):
    run = retro("pack", tmp_path / "out.zip", put(tmp_path / name, saved(with_friend())))
    assert run.status == 1 and not (tmp_path / "out.zip").exists()


def test_share_cleans_one_game_and_marks_another(player, home):
    put(home.path("saves", "OURS.SAV"), saved(friend := with_friend()))
    put(home.path("saves", "SETUP.SAV"), saved(with_friend("tanks", rounds=0)))
    player.click("Workshop")
    player.click("Share")
    for name in ("OURS.SAV", "SETUP.SAV"):
        player.wait(1)
        player.choose(name)
    player.look()
    assert "has not begun" in player.note
    player.click("Write ZIP")
    assert "your key and chat stay here" in player.screen.text
    check_shared(home.path("share", "OURS.ZIP"), friend)


LONG = "W" * 44 + ".SAV"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        *((name, "TANKS.SAV") for name in ("WAR.SAV", "war.sav", "WAR.SAV.txt", "WAR", ".WAR.SAV")),
        *((name, "TANKS.SAV") for name in ("TANKAUTO.SAV", "history/TANKS-1.SAV")),
        ("../history/TANKS-1.SAV", "TANKS.SAV"),
        ("WAR.SAV", "FORD.SCN"),
        (f"{LONG}.SCN.txt", "FORD.SCN"),  # cut to length, it would end in .SAV
    ],
)
def test_nothing_in_a_pack_takes_a_games_place(home, tmp_path, name, data):
    for own in ("saves/WAR.SAV", "saves/TANKAUTO.SAV", "history/TANKS-1.SAV", f"saves/{LONG}"):
        put(home.root / own, sample("TANKS2.SAV"))
    before = snapshot(home.root)
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as archive:
        archive.writestr(name, sample(data))
    retro("import", tmp_path / "pack.zip")
    after = snapshot(home.root)
    assert after.items() >= before.items()
    assert (sample(data) in after.values()) != name.startswith(".W")  # a hidden file is left out


def test_what_another_copy_saves_while_the_list_is_open_stays(player, home, tmp_path):
    with zipfile.ZipFile(tmp_path / "pack.zip", "w") as archive:
        archive.writestr("WAR.SAV", sample("TANKS.SAV"))
        archive.writestr("FORD.MAP", sample("FORD.MAP"))
    player.drop(tmp_path / "pack.zip")
    put(home.path("saves", "WAR.SAV"), sample("TANKS2.SAV"))
    put(home.path("saves", "FORD.MAP"), sample("REKA.MAP"))
    player.click("Add")
    assert snapshot(home.path("saves")) == {
        "WAR.SAV": sample("TANKS2.SAV"),
        "WAR-2.SAV": sample("TANKS.SAV"),
        "FORD.MAP": sample("FORD.MAP"),
        "FORD.MAP.BAK": sample("REKA.MAP"),
    }
    assert "WAR-2.SAV" in player.note


def test_undoing_an_added_map_keeps_one_that_was_saved_over_it(player, home, tmp_path):
    player.click("Workshop")
    player.drop(put(tmp_path / "FORD.MAP", pack_map(Map("Ford"))))
    put(home.path("saves", "FORD.MAP"), edited := pack_map(Map("Edited")))
    player.click("Undo")
    assert snapshot(home.path("saves")) == {"FORD.MAP.BAK": edited}


def test_undoing_an_added_game_leaves_one_that_was_saved_over_it(player, home, tmp_path):
    player.click("Workshop")
    player.drop(put(tmp_path / "WAR.SAV", sample("TANKS.SAV")))
    put(home.path("saves", "WAR.SAV"), sample("TANKS2.SAV"))
    player.click("Undo")
    assert snapshot(home.path("saves")) == {"WAR.SAV": sample("TANKS2.SAV")}
