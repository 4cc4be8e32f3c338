"""A set's title and author, and the pack that carries them."""

import zipfile

import pytest
from PIL import Image

from retro.errors import Refused
from retro.formats import gif
from retro.machine.framebuffer import HIGH_COLOUR, SVGA
from retro.storage.home import Home, shipped
from retro.tiles.about import About, read_about
from retro.tiles.convert.editing import copy_set
from retro.tiles.tileset import load_set
from retro.work import finish
from retro.workshop.importing.pack import pack
from retro.workshop.importing.plan import Plan
from tests.file_kit import put
from tests.player import launcher
from tests.workshop.kit import MAP


def flat(colour):
    return gif.encode(Image.new("RGB", (24, 24), colour))


def look(home, folder):
    sets = (load_set(home, folder, mode).sprites for mode in (SVGA, HIGH_COLOUR))
    return [{name: (each.rgb(), each.mask) for name, each in tiles.items()} for tiles in sets]


def sent(folder, tmp_path):
    return put(tmp_path / "PACK.ZIP", finish(pack(folder, []))[0])


def add(home, path):
    finish(finish(Plan(home).add([path])).install())


@pytest.mark.thorough
def test_credit_goes_from_the_workshop_to_a_friends_launcher(home, tmp_path):
    home.write("gifsets/MUD", "PLAIN.GIF", flat("brown"))
    player = launcher(home, gifset="MUD")
    unsigned = player.look()
    for name in ("Workshop", "Share", "Credit"):
        player.click(name)
    player.type("Mud = glory")
    player.press("enter")
    player.type("Zoë")
    player.press("enter")
    player.click("Write ZIP")
    player.click("Close")
    player.click("Close")
    friend = launcher(Home(tmp_path / "friend"))
    friend.drop(home.path("share", "MUD.ZIP"))
    friend.click("Add")
    assert read_about(friend.home.path("gifsets", "MUD")) == About("Mud = glory", "Zoë")
    for line in ((372, 126, 628, 146), (372, 390, 628, 410)):
        assert friend.look().crop(line) == player.look().crop(line) != unsigned.crop(line)


def test_credit_keeps_the_rest_of_the_file_and_can_be_undone(home):
    typed = b"Drawn in 1995.\njoining = no\ntitle = Old\n"
    path = home.write("gifsets/MUD", "set.txt", typed)
    player = launcher(home, gifset="MUD")
    for name in ("Workshop", "Share", "Credit"):
        player.click(name)
    player.type("New")
    player.click("OK")
    assert path.read_bytes() == b"title = New\r\njoining = no\r\nDrawn in 1995.\r\n"
    player.press("escape", "ctrl+z")
    assert path.read_bytes() == typed


def test_a_pack_holds_only_what_differs_from_classic(home, tmp_path):
    copy_set(shipped("gifsets") / "CLASSIC", folder := home.path("gifsets", "MUD")).apply()
    put(folder / "PLAIN.GIF", flat("brown"))
    with zipfile.ZipFile(sent(folder, tmp_path)) as archive:
        assert sorted(archive.namelist()) == ["MUD/PLAIN.GIF", "MUD/SET.TXT"]


@pytest.mark.thorough
@pytest.mark.parametrize("base", ["CLASSIC", "WINTER"])
@pytest.mark.parametrize("tile", ["PLAIN", "WATER", "FOREST"])
def test_the_receiver_gets_the_same_look(home, tmp_path, base, tile):
    copy_set(shipped("gifsets") / base, folder := home.path("gifsets", "MUD")).apply()
    put(folder / "RUBBLE.GIF", flat("grey"))
    put(folder / f"{tile}.GIF", (shipped("gifsets") / "CLASSIC" / f"{tile}.GIF").read_bytes())
    add(friend := Home(tmp_path / "friend"), sent(folder, tmp_path))
    assert look(friend, friend.path("gifsets", "MUD")) == look(home, folder)


def test_an_update_leaves_no_older_tile_in_the_packs_gaps(home, tmp_path):
    friend = Home(tmp_path / "friend")
    old = friend.write("gifsets/MUD", "WATER.GIF", flat("teal"))
    friend.write("gifsets/MUD", "SET.TXT", b"author = Another")
    add(friend, sent(home.write("gifsets/MUD", "PLAIN.GIF", flat("brown")).parent, tmp_path))
    assert read_about(old.parent) == About()
    assert not old.exists() and old.with_name("WATER.GIF.BAK").read_bytes() == flat("teal")


def test_a_folder_with_no_set_txt_only_adds_its_tiles(home, tmp_path):
    old = home.write("gifsets/MUD", "WATER.GIF", flat("teal"))
    add(home, put(tmp_path / "MUD" / "PLAIN.GIF", flat("brown")).parent)
    assert old.exists() and old.with_name("PLAIN.GIF").exists()


def test_plain_squares_alone_are_a_set_but_a_mere_copy_is_not(home, tmp_path):
    home.write("gifsets/OLD", "PLAIN.GIF", (shipped("gifsets") / "CLASSIC/PLAIN.GIF").read_bytes())
    with pytest.raises(Refused, match="just like CLASSIC"):
        sent(home.path("gifsets", "OLD"), tmp_path)
    folder = home.write("gifsets/OLD", "SET.TXT", b"joining = no").parent
    add(friend := Home(tmp_path / "friend"), sent(folder, tmp_path))
    assert not read_about(friend.path("gifsets", "OLD")).joining


def test_a_faulty_set_txt_stops_the_pack_with_its_cause(home, tmp_path):
    home.write("gifsets/MUD", "PLAIN.GIF", flat("brown"))
    with pytest.raises(Refused, match=r"SET\.TXT.*takes yes or no"):
        sent(home.write("gifsets/MUD", "SET.TXT", b"joining = maybe").parent, tmp_path)


def test_a_map_called_set_is_still_a_map(home, tmp_path):
    add(home, put(tmp_path / "set.txt", MAP))
    assert [*home.listing("saves")] == ["SET.TXT"] and not home.listing("gifsets")
