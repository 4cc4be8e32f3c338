"""Copy link, and opening one."""

import base64
import random
import textwrap
import zlib

import pytest

from retro.cli.main import main
from retro.errors import Refused
from retro.formats.link import LONGEST, MAX_BYTES, Linked, read_link, write_link
from retro.games import all_phases
from retro.launcher.screen import Launcher
from retro.play.savefile import pack_game, unpack_game
from retro.play.screens.replay_screen import ReplayScreen
from retro.storage.home import Home
from retro.storage.settings import Settings
from retro.tanks.screens.menus import main_menu
from tests.file_kit import SAMPLES
from tests.friends.desk_kit import Exchange, both_games, end_turn, game_of, set_up
from tests.player import Player, launcher

SITE = "https://games.example/retro/"


def sample(name):
    return Linked(name, (SAMPLES / name).read_bytes())


def paste(player, text):
    player.host.copy(text)
    player.press("ctrl+v")


def stored(home):
    return sorted(path.name for path in home.root.rglob("*") if path.is_file())


def test_a_link_of_the_first_version_still_opens():
    assert read_link((SAMPLES / "MAP.LINK").read_text()) == sample("FORD.SCN")


def test_a_link_outlives_wrapping_quoting_capitals_and_talk():
    chance = random.Random(1)
    for size in range(1, 400, 13):
        file = Linked("Brücke.TXT", chance.randbytes(size))
        link = write_link(SITE, file)
        wrapped = "\r\n> ".join(textwrap.wrap(link, 50))
        for text in (link, link.upper(), f"Look: <{wrapped}>.", f"{link}\nsee you at 8"):
            assert read_link(text) == file
        with pytest.raises(Refused, match="cut short"):
            read_link(link[:-4])


def test_limits_hold_both_ways():
    bomb = base64.b32encode(zlib.compress(b"A.TXT\0" + bytes(MAX_BYTES))).decode()
    noise = random.Random(1).randbytes(LONGEST)
    for body in (bomb, base64.b32encode(zlib.compress(b"A.TXT\0" + noise)).decode()):
        with pytest.raises(Refused, match="past the limit"):
            read_link(f"#retro1-{body}")
    for data in (bytes(MAX_BYTES), noise):
        with pytest.raises(Refused, match="too long for a link"):
            write_link("", Linked("A.TXT", data))


@pytest.mark.parametrize("name", ["FORD.SCN", "FORD.MAP", "TANKS.SAV"])
def test_share_copies_a_link_that_is_shown_before_it_is_added(home, tmp_path, name):
    path = home.write("saves", *sample(name))
    sender = launcher(home, site=SITE)
    sender.desk.openers.share(sender.desk, path)
    sender.settle()
    sender.click("Copy link")
    assert sender.host.clipboard.startswith(f"{SITE}#retro1-")

    friend = launcher(Home(tmp_path / "friend"))
    paste(friend, sender.host.clipboard)
    assert name in friend.screen.text and friend.screen.text.endswith(": new")
    friend.click("Cancel")
    assert stored(friend.home) == []
    friend.press("ctrl+v")
    friend.click("Add")
    assert friend.home.path("saves", name).read_bytes() == path.read_bytes()


def test_share_asks_which_of_several_and_says_what_a_link_with_no_site_is_for(home):
    paths = [home.write("saves", *sample(name)) for name in ("FORD.MAP", "FORD.SCN")]
    player = launcher(home)
    player.desk.openers.share(player.desk, paths[0])
    player.settle()
    player.choose("FORD.SCN")
    player.click("Copy link")
    assert not player.host.clipboard
    player.choose("FORD.SCN")
    assert read_link(player.host.clipboard) == sample("FORD.SCN")
    assert "Ctrl+V" in player.host.clipboard and "site in RETRO.CFG" in player.note


@pytest.mark.parametrize(
    ("typed", "site"),
    [(SITE, SITE), (f"{SITE}#retro1-abc", SITE), ("javascript:x", "none"), ("None", "none")],
)
def test_the_site_is_a_web_address(home, typed, site):
    home.write("", "RETRO.CFG", f"site = {typed}\n".encode())
    assert Settings(home).site == site


def test_a_replay_is_watched_with_nothing_stored(home):
    player = launcher(home)
    paste(player, write_link("", sample("TANKS.SAV")))
    player.patient = False
    player.click("Watch")
    assert isinstance(player.screen, ReplayScreen) and stored(home) == []
    player.click("Link")
    game = unpack_game(read_link(player.host.clipboard).data, all_phases())
    assert game.moves == player.screen.game.moves


@pytest.mark.parametrize("name", ["FORD.SCN", "CORNER.SCN"])
def test_a_scenario_is_played_straight_from_its_link(home, name):
    player = launcher(home, speed="instant")
    paste(player, write_link("", file := sample(name)))
    player.click("Play")
    if name == "FORD.SCN":
        player.press("enter")  # the briefing
    assert player.screen.game.marks.scenario and file.name not in stored(home)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("hello", "no link or letter"),
        ("#retro2-abc", "newer release"),
        ("#retro1-abc", "damaged"),
        (write_link("", Linked("A\nB.TXT", b"x")), "damaged"),
        (write_link("", Linked("FIRE.VOC", b"Creative Voice File")), "holds no map"),
        (write_link("", Linked("SET.TXT", b"title = x")), "holds no map"),
        (write_link("", Linked("LETTER", b"x")), "letter"),
    ],
)
def test_a_bad_link_is_refused_in_words(home, text, words):
    player = launcher(home)
    paste(player, text)
    assert words in player.note and isinstance(player.screen, Launcher) and stored(home) == []


@pytest.mark.parametrize("name", ["../../UP.SCN", "..\\UP.SCN", "C:/UP.SCN", "<b>UP.SCN"])
def test_a_name_never_leads_out_of_the_saves(home, name):
    player = launcher(home)
    paste(player, write_link("", sample("FORD.SCN")._replace(name=name)))
    player.click("Add")
    (path,) = home.path("saves").iterdir()
    assert path.name.endswith("UP.SCN")


def test_the_offer_of_a_link_as_it_looks(home, compare):
    player = Player(home, main_menu.start)
    paste(player, write_link("", sample("TANKS.SAV")))
    compare("link", player)


def post_link(sender, receiver):
    sender.click("Copy link")
    paste(receiver, sender.host.clipboard)


def begun_by_link(tmp_path, word):
    host, guest = Exchange().player(tmp_path / "host", word), launcher(Home(tmp_path / "guest"))
    host.click("Begin by mail")
    host.click("Begin")
    if word == "tanks":
        set_up(host)
    post_link(host, guest)
    assert not host.screen.game.friend.letter_unsent
    assert "An invitation" in guest.screen.text and stored(guest.home) == []
    guest.click("Open it")
    guest.click("Accept")
    if word == "tanks":
        set_up(guest)
    post_link(guest, host)
    return host, guest


@both_games
def test_a_game_is_played_by_link_and_no_link_holds_a_key(tmp_path, word):
    host, guest = begun_by_link(tmp_path, word)
    end_turn(host)
    post_link(host, guest)
    friend = game_of(guest).friend
    assert friend.my_turn and friend.game.moves.startswith(game_of(host).friend.game.moves)

    guest.desk.push(ReplayScreen(guest.desk.openers.display(guest.desk, friend.game)))
    guest.press("ctrl+c")
    shared = unpack_game(read_link(guest.host.clipboard).data, all_phases())
    assert shared.marks.friend is None and shared.seed != friend.game.seed
    assert shared.moves == friend.game.moves

    stranger = launcher(Home(tmp_path / "stranger"))
    paste(stranger, write_link("", Linked("MINE.SAV", pack_game(friend.for_saving()))))
    assert "key" in stranger.note and isinstance(stranger.screen, Launcher)


def test_mail_answer_reads_a_letters_link(tmp_path):
    host = Exchange().player(tmp_path / "host", "bluered", site=SITE)
    for name in ("Begin by mail", "Begin", "Copy link"):
        host.click(name)
    letter, answer = tmp_path / "in.txt", tmp_path / "out.txt"
    letter.write_text(f'<html><a href="{host.host.clipboard}">Your move</a></html>')
    words = ["mail", "answer", letter, answer, "--bot", "easy", "--home", tmp_path / "bot"]
    assert main([*map(str, words)]) == 0
    paste(host, answer.read_text())
    assert game_of(host).friend.state.begun


def test_paste_a_letter_takes_any_link(tmp_path):
    player = Exchange().player(tmp_path, "tanks")
    player.host.copy(write_link(SITE, sample("FORD.MAP")))
    player.click("Paste a letter")
    assert "FORD.MAP: new" in player.screen.text
