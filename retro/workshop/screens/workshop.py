"""The workshop: every tile and sound with its source or its fault, and a live scene."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from retro.errors import Refused
from retro.machine.fonts import DOS as FONT
from retro.machine.fonts import SMALL
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Point, Rect
from retro.machine.palette import Ink
from retro.machine.sound.slots import SLOTS
from retro.plurals import counted
from retro.storage.changes import Changes
from retro.storage.files import is_folder
from retro.storage.home import folded
from retro.storage.kinds import Family
from retro.storage.members import one_file
from retro.tiles.contest import size_words
from retro.tiles.convert.editing import mended_tiles
from retro.tiles.convert.paint_sheet import put_sheet
from retro.tiles.convert.survey import is_shipped
from retro.tiles.names import FALLBACK, TILES
from retro.tiles.tileset import tile_sets
from retro.ui.dialogs import NameBox
from retro.ui.dialogs.loading import work_then
from retro.ui.dialogs.menu import MenuEntry, MoreMenu
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button, Stepper, Toggle, Widget
from retro.workshop.screens.base import SlotScreen
from retro.workshop.screens.contents import choose_set
from retro.workshop.screens.editor import SetEditor
from retro.workshop.screens.intake import Intake
from retro.workshop.screens.paint_box.paint_box import PaintBox
from retro.workshop.screens.share_screen import SHARE_FOLDER, ShareScreen
from retro.workshop.screens.view import SWITCHED_OFF
from retro.workshop.slots import EXPERT, GROUND, PAGES, SOUNDS, TABS, purpose, title

_SLOTS = Rect(12, 60, 364, 240)
_SET_NAME = Rect(410, 29, 196, 22)
_CLOSE_UP, _UNDO = Rect(12, 312, 192, 96), Rect(10, 420, 120, 26)
_WHY_OFF = (
    "It was drawn for the old terrain and would cover yours, so it is off. "
    "That is no fault. Give it a picture to switch it on."
)


class Workshop(SlotScreen):
    """The main screen for changing the chosen tile set and the player's sounds."""

    is_editor = True
    key_help = (
        ("Arrows, Tab", "move the focus mark"),
        ("Enter", "click what is marked"),
        ("N, P", "next and previous slot"),
        ("F3", "find a file for the slot"),
        ("Ctrl+Z", "undo"),
    )

    def __init__(self, desk: DeskServices) -> None:
        super().__init__(desk, SetEditor(desk))
        self.intake = Intake(desk, self.editor)
        row = [
            ("Undo", self.editor.undo, "Takes back the last change"),
            ("Add files", self.intake.browse_for_any, "Anything that you could drop here"),
            ("More", self._more, "A sprite sheet, a copy of the set, your own paint program"),
            ("Share", self._share, "One ZIP of your tiles, sounds and maps"),
            ("Close", self.back, "Everything is saved already"),
        ]
        self.fixed_widgets += (Button(_UNDO.moved(125 * n, 0), *b) for n, b in enumerate(row))
        self.resume()

    def at_first_fault(self) -> "Workshop":
        """With a refused tile chosen, if there is one, since it may lie on another page."""
        self.select(next(iter(self.view.faults), self.editor.slot))
        return self

    @property
    def caption(self) -> str:
        return "Retro Workshop"

    def make_widgets(self) -> list[Widget]:
        widgets = [self.slot_widget(self._slot_rect(slot), slot) for slot in PAGES[self.page]]
        widgets[:0] = [
            self.page_button(Rect(10 + 93 * n, 28, 89, 24), page) for n, page in enumerate(TABS)
        ]
        widgets += [
            Stepper(Rect(386, 28, 24, 24), "\u25c4", partial(self._step_set, -1), "Another set"),
            Stepper(Rect(606, 28, 24, 24), "\u25ba", partial(self._step_set, 1), "Another set"),
            *self._slot_tools(),
        ]
        if self.view.faults:
            widgets.append(Button(Rect(386, 278, 244, 24), "Convert them all", self._convert))
        return widgets

    def _slot_tools(self) -> list[Widget]:
        first, second, third = (Rect(216 + 139 * n, 358, 136, 24) for n in range(3))
        if self.page == SOUNDS:
            play, stop, remove = (Rect(355 + 93 * n, 358, 89, 24) for n in range(3))
            return [
                Button(first, "Find a sound", self.load, "WAV, MP3, Ogg, FLAC or VOC"),
                Button(play, "Play it", partial(self.editor.play, self.editor.slot)),
                Button(stop, "Stop", self._stop_sound),
                Button(remove, "Remove", self.editor.remove, "Brings back the shipped sound"),
            ]
        stands_in = f"{FALLBACK} stands in for a missing tile"
        find, remove = (first, second) if self.page == EXPERT else (second, third)
        tools: list[Widget] = [
            Button(find, "Find a picture", self.load, "Of any size. It is fitted to the tile"),
            Button(remove, "Remove", self.editor.remove, stands_in),
        ]
        if self.page != EXPERT:
            tools.insert(0, Button(first, "Paint box", self._paint_box, "Paint it pixel by pixel"))
        below = [place.moved(0, 28) for place in (first, second, third)]
        if self.page not in (GROUND, EXPERT):
            return tools + self.piece_tools(below)
        tip = "Off gives plain squares, as in 1995"
        return [
            *tools,
            Toggle(below[0], "Joining", self.editor.switch_joining, tip, lambda: self.view.joining),
            self.page_button(below[1], EXPERT),
        ]

    def _slot_rect(self, slot: str) -> Rect:
        slots = PAGES[self.page]
        rows = -(-len(slots) // 2)
        column, row = divmod(slots.index(slot), rows)
        width, height = _SLOTS.width // 2, _SLOTS.height // rows
        return Rect(_SLOTS.x + column * width, _SLOTS.y + row * height, width, height)

    def select(self, slot: str) -> None:
        self._stop_sound()
        super().select(slot)
        if slot in SLOTS and self.intake.waiting:
            self.intake.to_slot(self.intake.waiting)
        elif slot in SLOTS:
            self.editor.play(slot)

    def _stop_sound(self) -> None:
        if self.editor.slot in SLOTS:
            self.desk.sound.forget(self.editor.slot)
        self.desk.sound.stop_music()

    def back(self) -> None:
        if self.intake.waiting and self.page == SOUNDS:
            self.intake.waiting = None
        else:
            self._stop_sound()
            super().back()

    def load(self) -> None:
        self.intake.browse_for_slot()

    def save(self) -> None:
        self.desk.say("Each change is saved as you make it.")

    def dropped(self, paths: Sequence[Path], at: Point | None) -> bool:
        slot = next((s for s in PAGES[self.page] if at and self._slot_rect(s).holds(at)), None)
        slot = self.editor.slot if at and _CLOSE_UP.holds(at) else slot
        if slot and len(paths) == 1 and not is_folder(paths[0]):
            member = one_file(paths[0])
            if member.may_be(Family.SOUND if slot in SLOTS else Family.PICTURE):
                super().select(slot)
                self.intake.to_slot(member)
                return True
        return False

    def _step_set(self, by: int) -> None:
        folders, now = [entry.path for entry in self.editor.usable_sets()], self.editor.folder
        number = (folders.index(now) + by) % len(folders) if now in folders else 0
        choose_set(self.desk, folders[number])

    def _ask_name(self) -> None:
        def check(name: str) -> None:
            if folded(name) in tile_sets(self.desk.home):
                raise Refused(f"There is a set {name} already. Choose another name.")

        offered, title = self.desk.home.unused_name("gifsets", "MYSET"), "A copy of this set"
        others = {"Cancel": None}
        self.desk.push(NameBox(self.desk, title, offered, others, self.editor.copy_as, check))

    def _convert(self) -> None:
        folder = self.editor.folder

        def write(changes: Changes, warnings: list[str]) -> None:
            self.editor.record("converting", changes.apply())
            if not changes:
                raise Refused("Those files are not pictures that can be read.")
            if warnings:
                self.desk.warn(warnings[0])

        work_then(self.desk, folder.name, mended_tiles(folder), lambda made: write(*made))

    def _more_entries(self) -> list[MenuEntry]:
        label, how = "Open the tiles", "Paint in any program. Each save shows at once"
        if not self.desk.host.shares_folder:
            label, how = "Download tiles", "Paint them in any program, and drop them back"
        rows: list[tuple[str, Callable[[], object], str]] = [
            ("Copy set", self._ask_name, "Start a set with a name of your own"),
            (label, lambda: self._hand_out(self.editor.folder_to_paint()), how),
            ("One picture", self._one_picture, "Every tile on one sheet, to paint and drop back"),
        ]
        if self.page not in (SOUNDS, EXPERT):
            as_sheet = partial(self.intake.browse_for_slot, as_sheet=True)
            rows.insert(0, ("Sprite sheet", as_sheet, "Pick cells from one large picture"))
        return [MenuEntry("", *row) for row in rows]

    def _more(self) -> None:
        self.desk.push(MoreMenu(self.desk, self._more_entries))

    def _hand_out(self, folder: Path) -> None:
        if self.desk.host.shares_folder:
            self.desk.say(f"In {folder}", lasting=True)
        self.desk.host.hand_out(folder)

    def _one_picture(self) -> None:
        home, folder = self.desk.home, self.editor.folder
        path = home.path(SHARE_FOLDER, f"{folder.name}-paint.png")
        put_sheet(home, folder, path).apply()
        self._hand_out(path.parent)

    def _paint_box(self) -> None:
        self.desk.push(PaintBox(self.desk, self.editor))

    def _share(self) -> None:
        self.desk.push(ShareScreen(self.desk, self.editor))

    def paint(self, frame: Framebuffer) -> None:
        view, chosen, waiting = self.view, self.editor.slot, self.intake.waiting
        if self.page == GROUND:
            advice = "The game joins your tiles by itself. With these it does better still."
        elif self.page == EXPERT:
            advice = "Large files for hand-drawn banks, woods and waves. A set needs none of them."
        elif self.page != SOUNDS:
            advice = "Drop a picture on a tile, or a sprite sheet, map or ZIP anywhere."
        elif waiting:
            advice = f"Click the sound that {FONT.shortened(waiting.name, 280)} is to replace."
        else:
            advice = "Click a sound to hear it. Drop a WAV, MP3, Ogg or FLAC on it."
        self.paint_page(frame, "WORKSHOP", advice)
        frame.fill(_SET_NAME, Ink.NIGHT)
        name = FONT.shortened(view.folder.name, _SET_NAME.width - 8)
        frame.text(FONT, (_SET_NAME.centre[0], _SET_NAME.y + 4), name, Ink.AQUA, "centre")
        DOS.well(frame, _SLOTS)
        for slot in PAGES[self.page]:
            self._paint_slot(frame, slot)
        DOS.framed(frame, view.scene, (388, _SLOTS.y))
        if view.faults:
            words, ink = f"The game refuses {counted(len(view.faults), 'file')}.", Ink.ORANGE
        elif warnings := view.warnings:
            words, ink = warnings[0], Ink.ORANGE
        elif is_shipped(view.folder):
            words, ink = "A shipped set stays as it is:\nyour first change makes a copy.", Ink.SKY
        else:
            words, ink = "Your own set. Both games use it.", Ink.SKY
        frame.paragraph(SMALL, Rect(388, 260, 240, 50), words, ink, "centre")
        self._paint_close_up(frame, chosen)

    def _paint_slot(self, frame: Framebuffer, slot: str) -> None:
        place, status = self._slot_rect(slot), self.view.status(slot)
        chosen = slot == self.editor.slot
        if chosen:
            frame.fill(place, Ink.NAVY)
            frame.outline(place, Ink.SKY)
        ink, (x, y) = Ink.YELLOW if chosen else Ink.WHITE, (place.x + 5, place.centre[1])
        words = "" if status.as_shipped else status.brief or status.words
        if slot in SLOTS:
            frame.text(FONT, (x, y - 7), slot, ink)
            words = SMALL.shortened(words, place.width - 80)
            frame.text(SMALL, (place.right - 5, y - 4), words, status.ink, "right")
            return
        side = 24 if place.height < 40 or self.page == GROUND else place.height - 4
        frame.blit_centred(self.view.picture(slot, (side, side)), (x - 2 + side // 2, y))
        x += side + 3
        frame.text(FONT, (x, y - (13 if words else 7)), title(slot), ink)
        frame.text(SMALL, (x, y + 3), SMALL.shortened(words, place.right - x - 3), status.ink)

    def _paint_close_up(self, frame: Framebuffer, slot: str) -> None:
        DOS.well(frame, _CLOSE_UP)
        heading, status = f"{title(slot)}: {purpose(slot)}", self.view.status(slot)
        if slot in SLOTS:
            middle = _CLOSE_UP.centre[1]
            for x, height in enumerate(self.view.waveform(slot, _CLOSE_UP.inset(4).size)):
                bar = Rect(_CLOSE_UP.x + 4 + x, middle - height // 2, 1, max(height, 1))
                frame.fill(bar, Ink.LIME)
        else:
            frame.blit_centred(self.view.picture(slot, _CLOSE_UP.size), _CLOSE_UP.centre)
            frame.text(SMALL, (628, 316), size_words(TILES[slot].size), Ink.SKY, "right")
        frame.text(FONT, (218, 312), heading, Ink.YELLOW)
        ink = Ink.FACE if status.ink is Ink.STEEL else status.ink
        words = _WHY_OFF if status is SWITCHED_OFF else status.words
        frame.paragraph(SMALL, Rect(218, 332, 410, 22), words, ink)
