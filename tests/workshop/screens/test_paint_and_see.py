"""A paint program saves into the set that a battle is using."""

import os

import pytest
from PIL import Image

from retro.tiles.contest import load_gif
from retro.ui.tiles import watcher
from tests.effort import some
from tests.file_kit import put, saved_as, snapshot, tile

RED, CYAN = (255, 0, 0), (0, 255, 255)


@pytest.fixture
def folder(home):
    return put(home.path("gifsets", "MINE", "PLAIN.GIF"), tile((24, 24), [RED])).parent


@pytest.fixture
def play(battle):
    def open_battle(gifset="MINE"):
        player = battle(gifset=gifset)
        player.look()
        return player

    return open_battle


def ground(player):
    return max(player.look().getcolors())[1]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("PLAIN.GIF", tile((24, 24), [CYAN, CYAN, CYAN])),
        ("PLAIN.GIF", tile((24, 24), [CYAN] * 3, version=b"89a")),
        ("plain.png", saved_as(Image.new("RGB", (64, 64), CYAN), "PNG")),
        ("PLAIN.GIF.bmp", saved_as(Image.new("RGB", (24, 24), CYAN), "BMP")),
    ],
    ids=["GIF87a", "GIF89a", "PNG", "two suffixes"],
)
def test_a_save_shows_within_a_second_with_no_key_or_dialog(play, folder, name, data):
    player = play()
    put(folder / name, data)
    player.wait(0.7)
    assert ground(player) == CYAN and not player.screen.overlay
    assert load_gif(folder / "PLAIN.GIF")
    assert name == "PLAIN.GIF" or {data, tile((24, 24), [RED])} <= {*snapshot(folder).values()}


def test_a_png_saved_while_the_game_was_closed_shows_too(play, folder):
    os.utime(folder / "PLAIN.GIF", (1e9, 1e9))
    Image.new("RGB", (24, 24), CYAN).save(folder / "plain.png")
    player = play()
    assert ground(player) == CYAN and not player.screen.overlay


def test_a_half_written_file_leaves_the_old_tile_until_it_is_whole(play, folder):
    player, data = play(), saved_as(Image.new("RGB", (24, 24), CYAN), "PNG")
    for part, colour in ((data[:45], RED), (data, CYAN)):
        put(folder / "plain.png", part)
        player.wait(1)
        assert ground(player) == colour and not player.screen.overlay


def test_many_saves_leave_one_backup(play, folder):
    player = play()
    for side in (24, 48, 96):
        Image.new("RGB", (side, side), (side, 0, 0)).save(folder / "plain.png")
        player.wait(1)
    assert [name for name in snapshot(folder) if name.endswith("BAK")] == ["PLAIN.GIF.BAK"]


def test_watching_draws_nothing_and_a_shipped_set_is_not_watched(play, folder):
    own, classic = play(), play("CLASSIC")
    for player in (own, classic):
        player.desk.settings.speed = "instant"  # or the water would ask for frames
        player.wait(10)
        player.desk.render()
        player.wait(60)
        assert not player.desk.changed
    assert classic.desk.next_due() is None


@pytest.mark.thorough
def test_a_nearly_right_name_is_reported_without_a_dialog(play, folder):
    player = play()
    put(folder / "forrest.png", b"")
    player.wait(1)
    player.look()
    assert "forrest.png" in player.note and "FOREST" in player.note and not player.screen.overlay


@pytest.mark.thorough
def test_warnings_do_not_stack_and_go_once_the_file_is_mended(play, folder):
    put(folder / "WATER.GIF", b"junk")
    player = play()
    depth = len(player.desk.stack)
    for _ in range(3):
        player.press("f5")
        player.look()
    assert len(player.desk.stack) == depth and "WATER.GIF" in player.screen.text
    put(folder / "WATER.GIF", tile((24, 24), [CYAN]))
    player.wait(1)
    assert not player.screen.overlay


@pytest.mark.thorough
@pytest.mark.parametrize("share", [0, 0.3, 0.9])
def test_a_file_that_is_slow_to_be_written_is_never_reported(play, folder, capsys, share):
    player, data = play(), tile((24, 24), [CYAN, RED, CYAN, CYAN])
    player.patient = False
    put(folder / "PLAIN.GIF", data[: int(len(data) * share)])
    for _ in range(4):
        player.wait(0.5)
        assert (ground(player), player.note) == (RED, "")
    put(folder / "PLAIN.GIF", data)
    player.wait(0.7)
    assert (ground(player), player.note, capsys.readouterr().err) == (CYAN, "", "")


def test_a_file_that_stays_broken_is_reported_until_it_loads(play, folder):
    player = play()
    put(folder / "PLAIN.GIF", b"junk")
    player.wait(3)
    assert "not a picture" in player.note
    put(folder / "PLAIN.GIF", tile((24, 24), [CYAN]))
    player.wait(0.7)
    assert (ground(player), player.note) == (CYAN, "")


@pytest.mark.parametrize(("gifset", "loads"), some([("MINE", [1]), ("CLASSIC", [])]))
def test_the_converter_is_loaded_once_after_the_start(play, folder, monkeypatch, gifset, loads):
    calls = []
    monkeypatch.setattr(watcher, "_load_converter", lambda: calls.append(1))
    player = play(gifset)
    player.wait(10)
    assert calls == loads
