"""A list of files with a preview. Only the rows on show are read, and in the background."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Generic, TypeVar

from retro.errors import Refused, escaped
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect, clamp
from retro.machine.palette import Ink
from retro.machine.sprites import Sprite
from retro.storage.files import modified
from retro.storage.home import Entry
from retro.ui.dialogs.loading import LoadingBox, is_slow_to_read
from retro.ui.dialogs.window import Window
from retro.ui.identity_cache import IdentityCache
from retro.ui.looks.look import Look, State
from retro.ui.scheduler import Job
from retro.ui.screen import DeskServices, KeyHelp
from retro.ui.widgets import Button, Repeater
from retro.ui.widgets.rows import Rows
from retro.work import Work, in_one_step, or_refusal

T = TypeVar("T")
_TYPING_SECONDS = 1


def warn_of(desk: DeskServices, path: Path, warnings: Sequence[str]) -> None:
    if warnings:
        desk.warn(f"{escaped(path.name)}: warning: {'; '.join(warnings)}")


class FileRows(Rows[Entry]):
    """The list itself, in which one entry is current."""

    def __init__(self, rect: Rect, row_height: int, chooser: "Chooser[T]") -> None:
        super().__init__(rect, row_height, self._paint_row)
        self.takes_focus, self.current, self._chooser = True, 0, chooser

    def go_to(self, number: int) -> None:
        self.current = clamp(number, 0, len(self.items) - 1)
        self.first = clamp(self.first, self.current - self.page + 1, self.current)
        self._chooser.read_next()

    def scroll(self, by: int) -> None:
        super().scroll(by)
        self.go_to(clamp(self.current, self.first, self.first + self.page - 1))

    def _number_at(self, at: Point | None) -> int:
        return self.first + (at[1] - self.rect.y) // self.row_height if at else self.current

    def hover(self, at: Point) -> None:
        self.go_to(self._number_at(at))

    def spot(self, at: Point) -> object:
        return self._number_at(at)

    def click(self, at: Point | None) -> None:
        if (number := self._number_at(at)) < len(self.items):
            self.go_to(number)
            self._chooser.pick(self.items[number])

    def right_click(self, at: Point | None) -> None:
        if (number := self._number_at(at)) < len(self.items):
            self._chooser.right_click(self.items[number])

    def arrow(self, dx: int, dy: int) -> bool:
        before = self.current
        self.go_to(before + dy)
        return self.current != before

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        super().draw(frame, look, state)
        if state.focused and self.items:
            frame.dotted(self.row_rect(self.current), Ink.YELLOW)

    def _paint_row(self, frame: Framebuffer, rect: Rect, entry: Entry) -> None:
        chooser, look = self._chooser, self._chooser.look
        font, small, (remark, bad) = look.font, look.tip_font, chooser.remark(entry)
        locked = chooser.locked(entry)
        colour = look.bad_text if bad else look.faint_text if locked else look.well_text
        if entry is self.items[self.current]:
            frame.fill(rect, look.chosen)
            colour = Ink.WHITE
        label = chooser.prefix(entry) + chooser.label(entry)
        name = font.shortened(label, rect.width - (72 if remark else 10))
        frame.text(font, (rect.x + 5, rect.centre[1] - font.height // 2), name, colour)
        remark = small.shortened(remark, rect.width - font.width(name) - 20)
        at = rect.right - 4, rect.centre[1] - small.height // 2
        frame.text(small, at, remark, colour, "right")


class _PageButton(Repeater):
    """Turns a list's page, and is greyed while there is no more that way."""

    def __init__(self, rect: Rect, name: str, rows: FileRows, way: int) -> None:
        super().__init__(rect, name, self._turn)
        self._rows, self._way = rows, way

    @property
    def idle(self) -> bool:
        rows = self._rows
        return rows.first + rows.page >= len(rows.items) if self._way > 0 else not rows.first

    def _turn(self) -> None:
        if self.idle:
            raise Refused(f"The list {'ends' if self._way > 0 else 'begins'} here.")
        self._rows.scroll(self._way * self._rows.page)

    def draw(self, frame: Framebuffer, look: Look, state: State) -> None:
        super().draw(frame, look, State(focused=state.focused, idle=True) if self.idle else state)


class Chooser(Window, ABC, Generic[T]):
    """A screen for picking a file. A subclass finds the files, reads them and pictures them."""

    list_width = 280
    key_help: KeyHelp = (
        ("Up, Down", "move through the list"),
        ("Page keys, Home, End", "move further"),
        ("Letters", "jump to a name that begins so"),
        ("Enter, Esc", "choose, cancel"),
    )

    def __init__(self, desk: DeskServices, look: Look, title: str) -> None:
        super().__init__(desk, look, title, rect := look.mode.rect.middle((640, 480)))
        self.entries: list[Entry] = []
        self._typed = "", 0.0
        self._read: dict[Path, tuple[float, Job[T | Refused]]] = {}
        """Files read or being read, each with its date at the time."""
        self._preview = IdentityCache[tuple[Sprite, str]]()
        row_height = look.font.height + 4
        top, bottom = rect.y + look.title_height + 10, rect.bottom - 12 - look.button_height
        height = (bottom - top - 10) // row_height * row_height
        rows = FileRows(Rect(rect.x + 14, top, self.list_width, height), row_height, self)
        self.rows = rows
        self.pane = Rect(rows.rect.right + 12, top, 600 - self.list_width, height)
        button = Rect(rows.rect.x - 2, bottom, 138, look.button_height)
        self.widgets += [
            rows,
            _PageButton(button.moved(146, 0), "go down list", rows, 1),
            _PageButton(button, "go up list", rows, -1),
            Button(Rect(rect.right - 112, bottom, 100, button.height), "Cancel", self.back),
        ]
        self.keys |= {
            "pagedown": lambda: rows.go_to(rows.current + rows.page),
            "pageup": lambda: rows.go_to(rows.current - rows.page),
            "home": lambda: rows.go_to(0),
            "end": lambda: rows.go_to(len(self.entries)),
        }

    @property
    def note_area(self) -> Rect:
        return self.pane._replace(height=self.pane.height + 8)

    @abstractmethod
    def find(self) -> list[Entry]: ...

    @abstractmethod
    def read(self, path: Path) -> T: ...

    def reading(self, path: Path) -> Work[T]:
        """A list of files that can be slow to read does it in steps. It runs in the background."""
        return in_one_step(self.read, path)

    def is_slow(self, entry: Entry) -> bool:
        """Whether to leave a file unread until it is picked."""
        return is_slow_to_read(entry.path)

    def label(self, entry: Entry) -> str:
        return unicodedata.normalize("NFC", entry.path.name)

    def prefix(self, entry: Entry) -> str:
        """Stands before the label, and is ignored when a letter is typed."""
        return ""

    def right_click(self, entry: Entry) -> None:
        """An entry was clicked with the right button."""

    def remark_on(self, entry: Entry, value: T) -> str:
        """A few words for its row."""
        return ""

    def warnings_on(self, entry: Entry, value: T) -> Sequence[str]:
        """What was lost in reading it, to be said when it is chosen."""
        return ()

    @abstractmethod
    def preview(self, value: T) -> tuple[Sprite, str]:
        """A picture, and the lines under it."""

    @abstractmethod
    def chosen(self, entry: Entry, value: T) -> None: ...

    def unlock(self) -> None:
        """An entry of the registered edition was picked in shareware."""

    def resume(self) -> None:
        self._typed = "", 0.0
        self.entries = self.rows.items = sorted(self.find(), key=self.locked)
        self._read = {
            path: (date, job)
            for path, (date, job) in self._read.items()
            if date == modified(path) and not job.cancelled
        }
        self.rows.scroll(0)

    def locked(self, entry: Entry) -> bool:
        return entry.is_locked(self.desk.settings.registered)

    def _job(self, entry: Entry) -> Job[T | Refused]:
        """The reading of a file, which is begun only once."""
        path = entry.path
        if path not in self._read:
            if len(self._read) > 4 * self.rows.page:
                del self._read[next(iter(self._read))]
            date, work = modified(path), or_refusal(self.reading(path))
            self._read[path] = date, self.desk.scheduler.start(work, lambda _: self.read_next())
        return self._read[path][1]

    def read_next(self) -> None:
        """Read the rows on show one at a time, the current one first."""
        busy = any(not (job.ended or job.cancelled) for _, job in self._read.values())
        if busy or self not in self.desk.stack:
            return
        for entry in (*self.entries[self.rows.current :][:1], *self.rows.shown):
            if entry.path not in self._read and not self.is_slow(entry):
                self._job(entry)
                return

    def _value(self, entry: Entry) -> T | Refused | None:
        """None until it has been read."""
        _, job = self._read.get(entry.path, (0, None))
        value = job.result if job and job.ended and not job.cancelled else None
        if isinstance(value, Refused) and value.file == entry.path:
            return value.named(entry.path.name)
        return value

    def remark(self, entry: Entry) -> tuple[str, bool]:
        """What a row says beside the name, and whether that is why it cannot be used."""
        if (value := self._value(entry)) is None:
            return "too large to preview" if self.is_slow(entry) else "...", False
        if isinstance(value, Refused):
            return str(value.named(None)).partition("\n")[0], True
        return "registered only" if self.locked(entry) else self.remark_on(entry, value), False

    def pick(self, entry: Entry) -> None:
        if self.locked(entry):
            self.unlock()
        elif (value := self._value(entry)) is None:
            waiting = LoadingBox(
                self.desk, self.label(entry), self._job(entry), lambda _: self.pick(entry)
            )
            self.desk.push(waiting)
        elif isinstance(value, Refused):
            raise value
        else:
            self.chosen(entry, value)
            warn_of(self.desk, entry.path, self.warnings_on(entry, value))

    def typed(self, text: str) -> None:
        if text.isspace():
            return
        (earlier, typed_at), now, current = self._typed, self.desk.host.now(), self.rows.current
        # Letters in quick succession spell a name. The same letter again goes to the next with it.
        spelling = now - typed_at < _TYPING_SECONDS and earlier != text
        self._typed = (name := earlier + text if spelling else text), now
        for number in [*range(current + (not spelling), len(self.entries)), *range(current)]:
            if self.label(self.entries[number]).upper().startswith(name.upper()):
                self.rows.go_to(number)
                self.focus = 0
                return

    def paint(self, frame: Framebuffer) -> None:
        look, pane = self.look, self.pane
        super().paint(frame)
        if not self.entries:
            where = f"Nothing is here yet. Files go in\n{self.desk.home.path('saves')}"
            frame.paragraph(look.font, pane, where, look.text)
            return
        if (value := self._value(self.entries[self.rows.current])) is None:
            return
        if isinstance(value, Refused):
            frame.paragraph(look.font, pane, str(value), look.bad_text)
            return
        tiles = self.tiles
        sprite, lines = self._preview.get(lambda: self.preview(value), value, tiles)
        place = Rect(pane.centre[0] - sprite.size[0] // 2, pane.y, *sprite.size)
        look.framed(frame, sprite, place.corner)
        below = Rect(pane.x, place.bottom + 8, pane.width, pane.bottom - place.bottom)
        frame.paragraph(look.font, below, lines, look.text, "centre")
