"""Finding a file on the player's computer without leaving the window."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import ascii_uppercase

import platformdirs
from PIL import Image

from retro.errors import Refused, naming
from retro.formats.gif import MAX_BYTES
from retro.formats.pictures import read_frames
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.storage.files import is_folder
from retro.storage.home import Entry, listing
from retro.storage.kinds import Family, is_named_as
from retro.storage.members import Member, is_zip, members, one_file
from retro.tiles.active import Tiles
from retro.tiles.contest import size_words
from retro.ui.dialogs.chooser import Chooser
from retro.ui.dialogs.loading import work_then
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button
from retro.work import in_one_step
from retro.workshop.screens.cells import thumbnail

_UP = ".."
_THUMBNAIL = (312, 240)
_ADVICE = (
    "Click a folder to open it, or a file to choose it.\n\n"
    "Point at a picture to see it here.\n\nThe buttons below lead to your usual folders."
)
_NO_TILES: Tiles = {}
_PLACES: dict[str, Callable[[], str]] = {
    "Desktop": platformdirs.user_desktop_dir,
    "Downloads": platformdirs.user_downloads_dir,
    "Documents": platformdirs.user_documents_dir,
    "Home": lambda: os.path.expanduser("~"),  # noqa: PTH111
    "Pictures": platformdirs.user_pictures_dir,
    "Music": platformdirs.user_music_dir,
}
Thumbnail = tuple[Sprite, str]


def disks() -> list[Path]:
    if sys.platform == "win32":
        from ctypes import windll

        # Asking for the letters touches no disk, so an empty or absent drive causes no wait.
        present = windll.kernel32.GetLogicalDrives()
        return [Path(f"{c}:\\") for n, c in enumerate(ascii_uppercase) if present >> n & 1]
    else:  # noqa: RET505 (mypy needs the branch)
        return [path for path in map(Path, ("/", "/media", "/mnt", "/Volumes")) if is_folder(path)]


def _downloads_or_home() -> Path:
    path = Path(_PLACES["Downloads"]())
    return path if is_folder(path) else Path(_PLACES["Home"]())


class FileBrowser(Chooser[Thumbnail]):
    """Lists folders, ZIPs and the wanted files. A ZIP opens like a folder."""

    key_help = (*Chooser.key_help, ("Backspace", "go up a folder"))

    def __init__(
        self,
        desk: DeskServices,
        title: str,
        start: Path | None,
        wanted: Callable[[str], bool],
        take: Callable[[Member], object],
    ) -> None:
        super().__init__(desk, DOS, title)
        self.folder: Path | None = start or _downloads_or_home()
        """None while the drives are listed."""
        self._wanted, self._take = wanted, take
        self._inside: dict[Path, Member] = {}
        """The files of the ZIP that is open, each under a made-up path."""
        self._folders: set[Path] = set()
        goes = {name: partial(self._go_to_place, name) for name in _PLACES}
        for number, (name, go) in enumerate({**goes, "Drives": partial(self.go, None)}.items()):
            row, column, step = (0, number, 108) if number < 3 else (1, number - 3, 81)
            x, y = self.pane.x + step * column, self.pane.bottom - 52 + 28 * row
            self.widgets.append(Button(Rect(x - 2, y, step - 4, 26), name, go))
        self.keys["backspace"] = self._go_up

    @property
    def tiles(self) -> Tiles:
        return _NO_TILES  # or a fault in the chosen set would interrupt

    @property
    def note_area(self) -> Rect:
        return self.pane._replace(height=self.pane.height - 56)

    def go(self, folder: Path | None) -> None:
        if folder and is_zip(folder):
            work_then(
                self.desk, folder.name, in_one_step(members, folder), partial(self.show, folder)
            )
            return
        if folder:
            with naming(folder):
                os.scandir(folder).close()
        self.show(folder, [])

    def show(self, folder: Path | None, inside: list[Member]) -> None:
        """List a folder, or in its place these files from it."""
        came_from, self.folder = self.folder, folder
        self._inside = {
            Path(folder or "", "in", str(number)): member for number, member in enumerate(inside)
        }
        self.resume()
        paths = [entry.path for entry in self.entries]
        self.rows.first = self.focus = 0
        self.rows.go_to(paths.index(came_from) if came_from in paths else 0)

    def _go_to_place(self, name: str) -> None:
        if not is_folder(place := Path(_PLACES[name]())):
            raise Refused(f"This computer has no {name} folder.")
        self.go(place)

    def _go_up(self) -> None:
        if self.folder:
            self.go(None if self.folder.parent == self.folder else self.folder.parent)

    def find(self) -> list[Entry]:
        if self.folder is None:
            self._folders = {*disks()}
            return [Entry(path) for path in disks()]
        files = [path for path, member in self._inside.items() if self._wanted(member.name)]
        folders = []
        for name, path in [] if self._inside else sorted(listing(self.folder).items()):
            if is_folder(path):
                folders.append(path)
            elif self._wanted(name) or name.endswith(".ZIP"):
                files.append(path)
        self._folders = {self.folder / _UP, *folders}
        return [Entry(path) for path in (self.folder / _UP, *folders, *files)]

    def label(self, entry: Entry) -> str:
        if entry.path in self._inside:
            return self._inside[entry.path].name
        return str(entry.path) if self.folder is None else super().label(entry)

    def is_slow(self, entry: Entry) -> bool:
        """Only the current row is read, and only if it is a picture."""
        current = entry is self.entries[self.rows.current]
        picture = is_named_as(Family.PICTURE, self.label(entry))
        return entry.path in self._folders or not (current and picture)

    def remark(self, entry: Entry) -> tuple[str, bool]:
        folder = "<UP>" if entry.path.name == _UP else "<DIR>"
        return folder if entry.path in self._folders else "", False

    def _member(self, path: Path) -> Member:
        return self._inside.get(path) or one_file(path)

    def read(self, path: Path) -> Thumbnail:
        data = self._member(path).read(MAX_BYTES)
        with naming(path):
            frames = read_frames(data)[0]
        (width, height), (room_x, room_y) = frames[0].size, _THUMBNAIL
        scale = min(room_x / width, room_y / height, 6)
        scale = int(scale) or scale
        size = max(int(width * scale), 1), max(int(height * scale), 1)
        how = Image.Resampling.NEAREST if scale >= 1 else Image.Resampling.BOX
        words = size_words((width, height)) + (f", {len(frames)} frames" if frames[1:] else "")
        return thumbnail(frames[0].resize(size, how)), words

    def preview(self, value: Thumbnail) -> Thumbnail:
        return value

    def chosen(self, entry: Entry, value: object) -> None:
        self.desk.pop()
        self._take(self._member(entry.path))

    def pick(self, entry: Entry) -> None:
        if entry.path.name == _UP:
            self._go_up()
        elif entry.path in self._folders or is_zip(entry.path):
            self.go(entry.path)
        else:
            self.chosen(entry, None)

    def paint(self, frame: Framebuffer) -> None:
        super().paint(frame)
        if self.entries and self.is_slow(self.entries[self.rows.current]):
            well = Rect(*self.pane.corner, self.pane.width - 4, _THUMBNAIL[1])
            DOS.well(frame, well)
            frame.paragraph(DOS.font, well.inset(12).moved(0, 48), _ADVICE, Ink.SKY, "centre")
        font, where = DOS.tip_font, str(self.folder or "Drives")
        tail = where[::-1][: font.fitting(where[::-1], 2 * self.pane.width - 100)][::-1]
        place = Rect(self.pane.x, self.pane.bottom - 84, self.pane.width, 30)
        frame.paragraph(font, place, where if tail == where else f"...{tail}", Ink.AMBER)


class AddBrowser(FileBrowser):
    """For whatever could be dropped: any file, a ZIP as a whole, or the folder on show."""

    def __init__(
        self, desk: DeskServices, start: Path | None, add: Callable[[Path], object]
    ) -> None:
        title = "Add a ZIP, map, game, picture or sound"
        super().__init__(desk, title, start, lambda name: True, lambda member: None)
        self._add = add
        place = Rect(self.rect.right - 226, self.rect.bottom - 38, 110, 26)
        self.widgets.append(Button(place, "This folder", lambda: self._choose(self.folder)))

    def _choose(self, path: Path | None) -> None:
        if path:
            self.desk.pop()
            self._add(path)

    def pick(self, entry: Entry) -> None:
        if entry.path in self._folders:
            super().pick(entry)
        else:
            self._choose(entry.path)
