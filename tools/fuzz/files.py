"""The fuzzer's inputs and checks for pictures, settings, the hall of fame and dropped files."""

import io
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image

from retro.errors import Refused
from retro.formats.pictures import FORMATS, read_frames
from retro.play.hall.database import FILE, Hall
from retro.play.hall.honours import Award, HallEntry
from retro.storage.backup import Restoring, read_backup
from retro.storage.home import Home, shipped
from retro.storage.settings import Settings
from retro.tiles.convert.fitting import tile_gif
from retro.tiles.convert.sources import Source, read_source, source_file, source_path
from retro.tiles.convert.survey import fault_in
from retro.tiles.names import TILES
from retro.work import finish
from retro.workshop.importing.plan import Plan

_SAMPLES = Path(__file__).resolve().parents[2] / "tests" / "samples"
_PLAIN = shipped("gifsets") / "CLASSIC" / "PLAIN.GIF"
_DROPPED_AS = (".txt", ".csv", ".png", ".sav", ".rec", ".scn", ".map", ".voc")


@contextmanager
def holding(name: str, data: bytes) -> Iterator[Path]:
    """The only file in a new folder."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(data)
        yield path


def _small_picture() -> Image.Image:
    return Image.frombytes("RGB", (8, 8), bytes(range(192)))


def pictures() -> list[bytes]:
    picture, files = _small_picture(), []
    for kind in FORMATS:
        picture.save(file := io.BytesIO(), kind)
        files.append(file.getvalue())
    turned = [picture.rotate(90 * quarter) for quarter in range(1, 4)]
    for kind in ("GIF", "PNG", "TIFF", "WEBP"):
        picture.save(file := io.BytesIO(), kind, save_all=True, append_images=turned)
        files.append(file.getvalue())
    return files


def check_picture(data: bytes) -> None:
    frames, _ = read_frames(data)
    name = ("PLAIN", "BKING", "BWTANK")[len(data) % 3]
    assert not fault_in(tile_gif(frames, TILES[name], None), name)


def sources() -> list[bytes]:
    frames = [_small_picture().convert("RGBA")] * 4
    return [source_file(Source(frames, "art.png", 2), _PLAIN.read_bytes())]


def check_source(data: bytes) -> None:
    with holding(_PLAIN.name, _PLAIN.read_bytes()) as tile:
        (path := source_path(tile.parent, "PLAIN")).parent.mkdir()
        path.write_bytes(data)
        if not (source := read_source(tile.parent, "PLAIN")):
            raise Refused("is ignored")
    assert not fault_in(tile_gif(source.frames, TILES["BWTANK"], None, source.facing), "BWTANK")


def check_settings(data: bytes) -> None:
    """Whatever the file holds, a change is remembered and changes nothing else."""
    with holding("RETRO.CFG", data) as path:
        settings = Settings(home := Home(path.parent))
        settings.change("music", 5)
        again = Settings(home)
    for name in Settings.__annotations__:
        assert getattr(again, name) == getattr(settings, name), name


def check_hall(data: bytes) -> None:
    """A damaged file is set aside, and the next medal is entered all the same."""
    award, warnings = Award("FUZZ", 1, 3, 0, "blue"), list[str]()
    with holding(FILE, data) as path:
        hall = Hall(Home(path.parent), warnings.append)
        hall.read()
        hall.known()
        hall.add(HallEntry(award=award))
        assert hall.read().best("FUZZ") == award
    if warnings:
        raise Refused(warnings[0])


def packs() -> list[bytes]:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.write(_PLAIN, "MINE/PLAIN.GIF")
        archive.writestr("MINE/SET.TXT", "title = Mine\nauthor = Me\njoining = no\n")
        archive.write(_SAMPLES / "FORD.TXT", "saves/FORD.TXT", zipfile.ZIP_DEFLATED)
    return [file.getvalue()]


def check_pack(data: bytes) -> None:
    _check_added("PACK.ZIP", data)


def check_backup(data: bytes) -> None:
    with holding("MY.BACKUP", data) as path:
        restoring = Restoring(Home(path.with_name("home")))
        finish(finish(restoring.add(finish(read_backup(path)))).install())
        assert {each.name for each in path.parent.iterdir()} <= {path.name, "home"}


def check_drop(data: bytes) -> None:
    """Under a suffix that may be wrong, and then with only its content to tell its kind."""
    with suppress(Refused):
        _check_added(f"fire{_DROPPED_AS[len(data) % len(_DROPPED_AS)]}", data)
    _check_added("fire", data)


def _check_added(name: str, data: bytes) -> None:
    with holding(name, data) as path:
        plan = finish(Plan(Home(path.with_name("home"))).add([path]))
        finish(plan.install())
        assert {each.name for each in path.parent.iterdir()} <= {name, "home"}
        if not plan.items:
            raise Refused("holds nothing that the games use")
