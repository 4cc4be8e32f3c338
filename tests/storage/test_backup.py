import io
import tracemalloc
import zipfile
from random import Random

import pytest

from retro.errors import Refused
from retro.storage import backup
from retro.storage.backup import Restoring, packed_backup, unpacked_backup
from retro.storage.files import MIB
from retro.storage.home import Home
from retro.work import finish
from tests.file_kit import SAMPLES, put, sample, snapshot
from tests.player import launcher

FILES = {
    "RETRO.CFG": b"settings",
    "saves/_é #1.SAV": b"game",
    "history/TANKS-FRIEND-01-HOST.SAV": b"seat",
    "gifsets/MINE/A.GIF": b"tile",
    "gifsets/MINE/.sources/A.PNG": b"source",
}


def filled(root, ending=b""):
    for name, data in FILES.items():
        put(root / name, data + ending)
    return Home(root)


def restore(home, data):
    restoring = finish(Restoring(home).add(finish(unpacked_backup(data))))
    finish(restoring.install())
    return restoring


def made_of(*names):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, b"data")
    return b"RETRO BACKUP 1\r\n" + data.getvalue()


def test_a_folder_comes_back_whole(home, tmp_path):
    restore(home, finish(packed_backup(filled(tmp_path / "old"))))
    assert snapshot(home.root) == FILES


def test_nothing_is_replaced_or_added_twice_and_a_friends_game_is_never_doubled(home, tmp_path):
    before, data = (
        snapshot(filled(home.root, b"!").root),
        finish(packed_backup(filled(tmp_path / "old"))),
    )
    left = restore(home, data).left
    assert sorted(path.name for path in left) == ["RETRO.CFG", "TANKS-FRIEND-01-HOST.SAV"]
    assert snapshot(home.root) == before | {
        "saves/_é #1-2.SAV": b"game",
        "gifsets/MINE-2/A.GIF": b"tile",
        "gifsets/MINE-2/.sources/A.PNG": b"source",
    }
    assert restore(home, data).added == []


@pytest.mark.thorough
def test_a_long_sound_that_is_there_already_is_not_added_again(home):
    put(home.path("voc", "TITLE.VOC"), bytes(17 * 1024 * 1024))
    assert restore(home, finish(packed_backup(home))).added == []


def test_a_game_saved_while_the_player_decides_stays(home):
    restoring = finish(Restoring(home).add(finish(unpacked_backup(made_of("saves/A.SAV")))))
    home.write("saves", "A.SAV", b"mine")
    with pytest.raises(Refused, match="Try again"):
        finish(restoring.install())
    assert snapshot(home.root) == {"saves/A.SAV": b"mine"}


@pytest.mark.parametrize("name", ["../A", "/A", "saves/../../A", "a/" * 9 + "A"])
def test_a_name_that_leads_elsewhere_is_refused(home, name):
    with pytest.raises(Refused, match="no place in a player's folder"):
        restore(home, made_of(name))


def test_names_that_windows_would_misread_are_changed(home):
    restore(home, made_of("C:/NUL.SAV", "saves/A.SAV."))
    assert snapshot(home.root).keys() == {"C_/_NUL.SAV", "saves/A.SAV_"}


def test_past_a_limit_or_cut_short_or_newer_it_is_refused(home, monkeypatch):
    monkeypatch.setattr(backup, "MOST_FILES", 1)
    for data, reason in [
        (made_of("A", "B"), "limit"),
        (made_of("A")[:-30], "not a readable"),
        (b"RETRO BACKUP 2\r\n", "newer"),
    ]:
        with pytest.raises(Refused, match=reason):
            restore(home, data)


def test_the_sample_is_shown_and_then_restored_by_a_drop_on_the_desktop(home):
    player = launcher(home)
    player.drop(SAMPLES / "FOLDER.BACKUP")
    assert "saves/FORD.MAP: new" in player.screen.text and not snapshot(home.root)
    player.press("enter")
    game = home.path("history", "BLUERED-1.SAV")
    assert (game.read_bytes(), game.stat().st_mtime) == (sample("BLUERED.SAV"), 1790000000)
    assert player.desk.settings.speed == "fast"


def test_a_large_file_is_unpacked_without_spare_copies(tmp_path):
    noise = Random(1).randbytes(MIB) * 12
    put(tmp_path / "voc/LONG.VOC", noise)
    data = finish(packed_backup(Home(tmp_path)))
    tracemalloc.start()
    try:
        [file] = finish(unpacked_backup(data))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert file.data == noise
    assert peak < 1.6 * len(noise)


def test_no_backup_is_written_that_would_be_too_large_to_read(tmp_path, monkeypatch):
    monkeypatch.setattr(backup, "MAX_BYTES", MIB)
    put(tmp_path / "voc/LONG.VOC", Random(1).randbytes(MIB))
    with pytest.raises(Refused, match="larger than the limit of 1 MiB"):
        finish(packed_backup(Home(tmp_path)))
