"""Files named in place of a command, as when they are dropped on the program's icon."""

import zipfile

import pytest

from retro.storage.home import shipped
from tests.file_kit import SAMPLES, put, retro
from tools.bench.speed.desktop import until


@pytest.mark.parametrize("name", ["TANKS.SAV", "TANKS.REC", "BLUERED.SAV", "BLUERED.REC"])
def test_a_game_goes_on_as_with_load(opened, name):
    assert retro(SAMPLES / name, "--audio", "none") == (0, "", "")
    retro(name[:-4].lower(), "--load", SAMPLES / name, "--audio", "none")
    alone, loaded = ([type(screen) for screen in desk.stack] for desk in opened)
    assert alone == loaded
    assert opened[0].top.game.state() == opened[1].top.game.state()


def test_a_zip_is_as_if_dropped_on_the_launcher(opened, tmp_path):
    with zipfile.ZipFile(tmp_path / "Мои.zip", "w") as archive:
        archive.write(shipped("gifsets") / "CLASSIC" / "PLAIN.GIF", "PLAIN.GIF")
    assert retro("--audio", "none", tmp_path / "Мои.zip").status == 0
    (desk,) = opened
    until(lambda: desk.tick() or desk.top.title == "Мои.zip")
    assert desk.stack[0].caption == "Retro Setup" and "Tile set Мои" in desk.top.text


def test_a_damaged_game_is_refused_by_name(opened, tmp_path):
    run = retro(path := put(tmp_path / "OLD.SAV", b"junk"))
    assert (run.status, opened) == (1, [])
    assert run.err.startswith(f"{path}: ")


def test_a_command_is_never_taken_for_a_file(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "paths").mkdir()
    assert retro("--home", "a.sav", "paths").out.startswith("player's folder")
    run = retro("tank")
    assert run.status == 2 and "invalid choice" in run.err
