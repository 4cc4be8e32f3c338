"""`retro import` and `retro pack`."""

import zipfile

from retro.storage.home import shipped
from tests.file_kit import put, retro, saved_as, snapshot, tile
from tests.workshop.kit import MAP, downloads, sprites

PLAIN = tile((24, 24), [(9, 9, 9)])


def test_import_converts_into_a_set_and_lists_what_went_where(home, tmp_path):
    put(home.path("gifsets", "MINE", "PLAIN.GIF"), PLAIN)
    put(tmp_path / "mod" / "art" / "forest.png", saved_as(sprites()["FOREST"], "PNG"))
    put(tmp_path / "mod" / "notes.pdf", b"%PDF-1.4")
    downloads(tmp_path / "mod")[1].rename(tmp_path / "mod" / "Fire.wav")
    before = snapshot(tmp_path / "mod")
    run = retro("import", tmp_path / "mod", "--into", "mine")
    assert run.status == 0 and snapshot(tmp_path / "mod") == before
    assert [line.split(" in ")[0].split(":")[0] for line in run.out.splitlines()] == [
        "updated tile set MINE (1 tile, 1 converted)",
        "added sound FIRE.VOC (from Fire.wav)",
        "added map ford.txt",
        "skipped mod/tiny war.png",
        "skipped mod/notes.pdf",
    ]
    assert retro("import", tmp_path / "mod", "--into", "mine").out.count("already there") == 3


def test_a_refused_file_is_status_1_and_hides_no_other(home, tmp_path):
    run = retro("import", tmp_path / "gone.png", tmp_path / "gone", put(tmp_path / "a.txt", MAP))
    assert run.status == 1 and run.err.count("gone") == 2
    assert snapshot(home.root).keys() == {"saves/a.txt"}


def test_into_names_no_place_outside_and_no_shipped_set(home, tmp_path):
    plain = put(tmp_path / "plain.gif", PLAIN)
    for name in ("../../out", "classic"):
        assert retro("import", plain, "--into", name).status == 0
    assert {path.name for path in home.path("gifsets").iterdir()} == {"out", "MYCLASSIC"}


def test_a_pack_arrives_whole(home, tmp_path):
    put(home.path("gifsets", "Лес", "plain.gif"), PLAIN)
    voc = put(tmp_path / "fire.voc", (shipped("voc") / "CLICK.VOC").read_bytes())
    files = voc, put(tmp_path / "ford.txt", MAP)
    assert retro("pack", tmp_path / "a.zip", "--gifset", "лес", *files).status == 0
    assert retro("import", tmp_path / "a.zip", "--home", tmp_path / "friend").status == 0
    assert snapshot(tmp_path / "friend") == {
        "RETRO.CFG": "[retro]\ngifset = Лес\n".encode(),
        "gifsets/Лес/PLAIN.GIF": PLAIN,
        "saves/ford.txt": MAP.encode(),
        "voc/FIRE.VOC": voc.read_bytes(),
    }


def test_pack_refuses_what_a_friend_could_not_use_and_overwrites_no_source(tmp_path):
    _, shot, ford = downloads(tmp_path)
    target, before = tmp_path / "a.zip", snapshot(tmp_path)
    for words in (
        [target],
        [target, ford, shot],
        [target, ford, tmp_path / "gone.map"],
        [ford, ford],
    ):
        assert retro("pack", *words).status == 1
    assert snapshot(tmp_path) == before
    retro("pack", target, ford)
    assert retro("pack", target, target, put(tmp_path / "b.txt", MAP)).status == 0
    with zipfile.ZipFile(target) as archive:
        assert len(archive.namelist()) == 2 and (tmp_path / "a.zip.BAK").exists()
