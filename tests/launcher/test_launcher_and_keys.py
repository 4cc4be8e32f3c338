import pytest
from PIL import Image

from retro.formats import gif
from retro.launcher.screen import Launcher
from retro.machine.events import Motion, Press, Release
from retro.storage.settings import Settings
from retro.tanks.screens.register import Registration
from retro.ui.hotkeys import KeyList
from tests.player import launcher

ROWS = [
    "edition",
    "gifset",
    "card",
    "master",
    "voice",
    "music",
    "filter",
    "scale",
    "aids",
    "speed",
    "level",
]
MAGENTA, ORANGE = (255, 0, 255), (255, 130, 0)


@pytest.fixture
def player(home):
    return launcher(home)


def step(player, setting, sign="\u25ba"):
    player.click(sign, ROWS.index(setting))


def paint_plain(home, colour, size=(24, 24)):
    home.write("gifsets/Mine", "plain.gif", gif.encode(Image.new("RGB", size, colour)))


def test_every_row_changes_its_setting_and_is_remembered(player, home):
    for setting in ROWS:
        step(player, setting, "\u25c4" if setting == "master" else "\u25ba")
    remembered = Settings(home)
    assert [getattr(remembered, name) for name in ROWS] == [
        "registered", "CONTRAST", "sb1", 27, 31, 27, "crt", 1, "full", "fast", "hard"
    ]  # fmt: skip
    assert player.desk.sound.setup == ("sb1", 27, 31, 27, False)


def test_the_test_button_sounds_even_when_muted(player):
    player.press("ctrl+m")
    assert player.desk.sound.setup[-1] is True
    player.click("Test sound")
    assert (player.desk.sound.setup[-1], player.heard[-2:]) == (False, ["FIRE", "PRINCESS"])


def test_a_registered_set_is_previewed_in_shareware_and_chosen_on_registering(player, home):
    step(player, "gifset", "\u25c4")
    assert Settings(home).gifset == "CLASSIC"
    player.click("preview")
    player.click("Register now, free")
    assert Settings(home).gifset == "WINTER"


def test_a_new_folder_is_listed_and_previewed_without_a_restart(player, home):
    paint_plain(home, MAGENTA)
    for _ in range(2):
        step(player, "gifset", "\u25c4")
    assert Settings(home).gifset == "Mine"
    assert MAGENTA in {colour for _, colour in player.look().getcolors(256)}


def test_f5_shows_an_artists_save_at_once(battle, home):
    paint_plain(home, MAGENTA)
    player = battle(gifset="MINE", aids="no")
    assert player.look().getpixel((400, 400)) == MAGENTA
    paint_plain(home, ORANGE)
    player.press("f5")
    assert player.look().getpixel((400, 400)) == ORANGE


@pytest.mark.thorough
def test_a_refused_tile_is_named_on_screen_and_in_the_terminal(battle, home, capsys):
    home.path("gifsets", "EMPTY").mkdir(parents=True)
    classic = battle(gifset="EMPTY").look()
    paint_plain(home, MAGENTA, (32, 32))
    player = battle(gifset="MINE")
    assert player.look() == classic
    shown, printed = player.screen.text.replace("\n", " "), capsys.readouterr().err
    assert all("plain.gif" in told and "32x32" in told for told in (shown, printed))
    assert "retro gif convert" in printed and "retro gif" not in shown


def test_a_registered_set_falls_back_in_shareware_at_once(battle):
    classic = battle(aids="no", speed="instant").look().crop((0, 0, 480, 480))
    player = battle(gifset="DESERT", edition="registered", aids="no", speed="instant")
    assert player.look().crop((0, 0, 480, 480)) != classic
    player.desk.push(Registration(player.desk))
    player.click("Back to shareware")
    assert player.look().crop((0, 0, 480, 480)) == classic


def test_f12_saves_the_framebuffer_and_never_overwrites(player, home):
    player.press("f12", "f12")
    shots = sorted(home.path("shots").iterdir())
    assert [shot.name for shot in shots] == ["SHOT-2.PNG", "SHOT.PNG"]
    assert Image.open(shots[0]).tobytes() == player.look().tobytes()


def test_display_keys_are_remembered(player, home):
    player.press("f11", "alt+enter", "f6")
    remembered = Settings(home)
    assert (remembered.filter, remembered.fullscreen, remembered.speed) == ("crt", True, "fast")


def test_f1_opens_and_closes_the_keys(player):
    player.press("f1")
    assert isinstance(player.screen, KeyList)
    player.press("f1")
    assert isinstance(player.screen, Launcher)


def test_the_arrows_alone_reach_every_control(player):
    screen, reached = player.screen, {0}
    edge = [0]
    while edge:
        start = edge.pop()
        for key in ("up", "down", "left", "right"):
            screen.focus = start
            player.press(key)
            if screen.focus not in reached:
                reached.add(screen.focus)
                edge.append(screen.focus)
    assert len(reached) == len(screen.focusable)


def test_a_still_screen_sets_no_timer(player):
    for keys in ([], ["1"], ["enter"], ["enter"]):
        player.press(*keys)
        player.wait(10)
        assert player.desk.next_due() is None


def test_a_look_at_a_locked_set_does_not_choose_the_one_stepped_past(player, home):
    step(player, "gifset")
    step(player, "gifset")
    player.click("Tank Regime")
    assert player.note == "DESERT is locked, so the tiles are CLASSIC."
    assert Settings(home).gifset == player.desk.settings.gifset == "CLASSIC"


@pytest.mark.thorough
def test_a_set_with_split_accents_and_a_stray_file_do_not_trouble_the_launcher(home):
    home.path("gifsets", "e\u0301te\u0301").mkdir(parents=True)
    home.write("gifsets", "classic", b"not a folder")
    player = launcher(home, edition="registered")
    chosen = []
    for _ in range(5):
        player.click("\u25ba", 1)
        player.look()
        chosen.append(player.desk.settings.gifset)
    assert chosen == ["CONTRAST", "DESERT", "WINTER", "e\u0301te\u0301", "CLASSIC"]


@pytest.mark.parametrize(("name", "redraws"), [("board", False), ("Undo", True)])
def test_letting_go_redraws_only_what_was_shown_pressed(battle, name, redraws):
    player = battle(speed="instant")
    at = player.widget(name).rect.centre
    player.send(Motion(at), Press(at))
    for _ in range(2):  # the first frame asks for the danger, which the second shows
        player.look(bare=False)
    player.desk.handle(Release(at))
    assert player.desk.changed is redraws


def test_the_launchers_preview_follows_its_first_frame_unasked(home):
    player = launcher(home)
    preview = player.widget("preview").rect.box
    first = player.look(bare=False).crop(preview)
    assert player.desk.changed
    assert first != player.look(bare=False).crop(preview) == player.look().crop(preview)
