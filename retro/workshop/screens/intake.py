"""Where a file goes once it has been dropped on the workshop or found with its browser."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PIL import Image

from retro.errors import Refused, naming
from retro.formats.gif import MAX_BYTES
from retro.formats.pictures import read_frames
from retro.formats.voc import SOURCE_LIMIT
from retro.machine.sound.slots import SLOTS
from retro.storage.changes import Changes
from retro.storage.files import is_folder
from retro.storage.kinds import Family, is_named_as
from retro.storage.members import Member, is_zip, one_file
from retro.tiles.convert.fitting import needed_frames
from retro.tiles.convert.grid import SheetGrid, guess_grid
from retro.tiles.convert.paint_sheet import painted_tiles, sheet_set
from retro.tiles.convert.sources import Source
from retro.tiles.convert.survey import fault_in
from retro.tiles.names import GROUND_TILES, TILES
from retro.ui.dialogs.loading import work_then
from retro.ui.screen import DeskServices
from retro.work import Work
from retro.workshop.importing.plan import Plan
from retro.workshop.screens.browser import AddBrowser, FileBrowser
from retro.workshop.screens.cells import shown_colours
from retro.workshop.screens.contents import offer
from retro.workshop.screens.editor import SetEditor
from retro.workshop.screens.sheet_screen import SheetScreen


def drop_title(paths: Sequence[Path]) -> str:
    return paths[0].name if len(paths) == 1 else f"{len(paths)} files"


class Intake:
    """Reads files in the background, and hands them to the editor or opens them as a sheet."""

    def __init__(self, desk: DeskServices, editor: SetEditor) -> None:
        self._desk, self._editor = desk, editor
        self._browser: FileBrowser | None = None
        self.waiting: Member | None = None
        """A sound that was dropped beside the slots, until one is clicked."""

    def _browse(self, browser: FileBrowser) -> None:
        self._browser = browser
        self._desk.push(browser)

    @property
    def _last_folder(self) -> Path | None:
        last = self._browser.folder if self._browser else None
        return last.parent if last and not (is_folder(last) or is_zip(last)) else last

    def browse_for_slot(self, as_sheet: bool = False) -> None:
        slot, last = self._editor.slot, self._last_folder
        wanted = partial(is_named_as, Family.SOUND if slot in SLOTS else Family.PICTURE)
        what = "sound" if slot in SLOTS else "picture"
        title = "A sprite sheet" if as_sheet else f"A {what} for {slot}"
        take = partial(self.as_sheet, surely=True) if as_sheet else self.to_slot

        def browse() -> None:
            browser = FileBrowser(self._desk, title, last, wanted, take)
            self._browse(browser)
            if last and is_zip(last):
                browser.go(last)

        self._desk.host.pick_files(lambda paths: take(one_file(paths[0])), browse)

    def browse_among(self, path: Path, found: list[Member]) -> None:
        """The pictures and sounds of a pack, whose names are not those of slots."""
        browser = FileBrowser(self._desk, "Pick a picture or a sound", path, bool, self.unnamed)
        self._browse(browser)
        browser.show(path, found)

    def browse_for_any(self) -> None:
        last = self._last_folder
        start = last.parent if last and is_zip(last) else last

        def browse() -> None:
            self._browse(AddBrowser(self._desk, start, lambda path: self.add([path])))

        self._desk.host.pick_files(self.add, browse)

    def add(self, paths: Sequence[Path]) -> None:
        """As for any drop, but loose tiles go into the chosen set, and it can be undone."""
        desk, editor, title = self._desk, self._editor, drop_title(paths)

        def planned(plan: Plan) -> None:
            offer_plan(desk, paths, plan, lambda: self, partial(editor.record, f"adding {title}"))

        work_then(desk, title, Plan(desk.home, editor.folder).add(paths), planned)

    def unnamed(self, member: Member) -> None:
        """A picture or sound for which the player has yet to choose a slot."""
        if not member.may_be(Family.SOUND):
            self.as_sheet(member)
            return
        self.waiting = member
        self._editor.slot = self._editor.slot if self._editor.slot in SLOTS else "FIRE"
        self._desk.top.resume()

    def to_slot(self, member: Member) -> None:
        slot = self._editor.slot
        if slot in SLOTS:
            self._sound(member, slot)
        elif member.may_be(Family.SOUND):
            raise Refused(f"{member.name} is a sound. Drop it on the Sounds page.")
        else:
            work_then(self._desk, member.name, self._read(member, slot), lambda go: go())

    def as_sheet(self, member: Member, surely: bool = False) -> None:
        work_then(self._desk, member.name, self._read(member, None, surely), lambda go: go())

    def _sound(self, member: Member, slot: str) -> None:
        def convert() -> Work[bytes]:
            from retro.machine.sound.importer import slot_voc  # it loads miniaudio

            data = member.read(SOURCE_LIMIT)
            with naming(member.name):
                return (yield from slot_voc(data, slot))

        self.waiting = None
        work_then(self._desk, member.name, convert(), partial(self._editor.put_sound, slot))

    def _read(
        self, member: Member, slot: str | None, sheet: bool = False
    ) -> Work[Callable[[], object]]:
        """The slow part, off the screen's thread. Returns what is then to be done."""
        desk, editor = self._desk, self._editor
        data = member.read(MAX_BYTES)
        with naming(member.name):
            frames, warnings = read_frames(data)
        yield None
        if warnings:
            desk.scheduler.post(partial(desk.warn, f"{member.name}: warning: {warnings[0]}"))
        picture, source = frames[0], Source(frames, member.name)
        if sheet_set(picture):
            if not (tiles := painted_tiles(picture, desk.home, editor.folder, member.name)):
                raise Refused(f"No tile on {member.name} differs from this set's.")
            return partial(editor.put, tiles, member.name)
        if slot and not fault_in(data, slot):
            return partial(editor.put, {slot: data}, f"{member.name} as {slot}")
        if slot and _is_made_for(slot, source):
            return partial(editor.put_picture, source)
        grid, surely = guess_grid(picture)
        if slot and not surely:
            return partial(
                editor.put_picture, source._replace(frames=needed_frames(frames, TILES[slot]))
            )
        return partial(self._open_sheet, source, shown_colours(picture), grid, sheet or surely)

    def _open_sheet(self, source: Source, shown: Image.Image, grid: SheetGrid, cut: bool) -> None:
        self._desk.push(SheetScreen(self._desk, self._editor, source, shown, grid, cut))


def offer_plan(
    desk: DeskServices,
    paths: Sequence[Path],
    plan: Plan,
    intake: Callable[[], Intake],
    added: Callable[[Changes], object],
) -> None:
    """Offer what can be added as it is. `intake` gives the workshop's, for what needs a slot."""
    if member := plan.only_unnamed:
        intake().unnamed(member)
        return
    also = {"Pick from them": lambda: intake().browse_among(paths[0], plan.unnamed)}
    offer(desk, drop_title(paths), plan, added, also if plan.unnamed else {})


def _is_made_for(slot: str, source: Source) -> bool:
    """An expert's file, a tile of the right size, an animation or a tank's strip is no sheet."""
    tile, first = TILES[slot], source.frames[0]
    several = len(source.frames) > 1 or len(needed_frames([first], tile)) > 1
    return slot in GROUND_TILES or first.size == tile.size or several
