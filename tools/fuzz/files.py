"""The fuzzer's inputs and checks for settings, the hall of fame, packs and dropped files."""

import io
import zipfile
from contextlib import suppress

from retro.errors import Refused
from retro.play.hall.database import FILE, Hall
from retro.play.hall.honours import Award, HallEntry
from retro.storage.backup import Restoring, read_backup
from retro.storage.home import Home, shipped
from retro.storage.settings import Settings
from retro.work import finish
from retro.workshop.importing.plan import Plan
from tools import SAMPLES
from tools.fuzz.checks import holding, unrefused

_PLAIN = shipped("gifsets") / "CLASSIC" / "PLAIN.GIF"
_DROPPED_AS = (".txt", ".csv", ".png", ".sav", ".rec", ".scn", ".map", ".voc")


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


def _zipped(data: bytes) -> bytes:
    """A ZIP of a path, a zero byte and a file. Its checksums fit, so damage gets behind them."""
    name, _, content = data.partition(b"\0")
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo(name.decode(errors="replace")), content)
    return file.getvalue()


def members() -> list[bytes]:
    files = {
        "gifsets/MINE/PLAIN.GIF": _PLAIN,
        "saves/FORD.TXT": SAMPLES / "FORD.TXT",
        "saves/CORNER.SCN": SAMPLES / "CORNER.SCN",
        "voc/FIRE.VOC": shipped("voc") / "CLICK.VOC",
    }
    return [name.encode() + b"\0" + path.read_bytes() for name, path in files.items()]


def packs() -> list[bytes]:
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.write(_PLAIN, "MINE/PLAIN.GIF")
        archive.writestr("MINE/SET.TXT", "title = Mine\n")
        archive.write(SAMPLES / "FORD.TXT", "saves/FORD.TXT", zipfile.ZIP_DEFLATED)
    return [file.getvalue()]


def check_pack(data: bytes) -> None:
    _check_added("PACK.ZIP", data)


def check_backup(data: bytes) -> None:
    with holding("MY.BACKUP", data) as path:
        restoring = Restoring(Home(path.with_name("home")))
        finish(finish(restoring.add(finish(read_backup(path)))).install())
        assert {each.name for each in path.parent.iterdir()} <= {path.name, "home"}


def check_packed(data: bytes) -> None:
    check_pack(_zipped(data))


def check_backed_up(data: bytes) -> None:
    check_backup(b"RETRO BACKUP 1\r\n" + _zipped(data))


def check_drop(data: bytes) -> None:
    """Under a suffix that may be wrong, and then with only its content to tell its kind."""
    with suppress(Refused):
        _check_added(f"fire{_DROPPED_AS[len(data) % len(_DROPPED_AS)]}", data)
    _check_added("fire", data)


def _check_added(name: str, data: bytes) -> None:
    with holding(name, data) as path:
        plan = finish(Plan(Home(path.with_name("home"))).add([path]))
        with unrefused():
            finish(plan.install())
        assert {each.name for each in path.parent.iterdir()} <= {name, "home"}
        if not plan.items:
            raise Refused("holds nothing that the games use")
