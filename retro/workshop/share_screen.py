"""Choosing what goes into the one file for a friend."""

from pathlib import Path

from retro.catalogue import CATALOGUE
from retro.errors import Refused, naming
from retro.machine.framebuffer import Framebuffer
from retro.machine.geometry import Rect
from retro.machine.sprites import Sprite
from retro.plurals import counted
from retro.sharing.kinds import GAME, kind_of
from retro.sharing.pack import pack
from retro.sharing.plan import TILE_SET, Plan, Progress
from retro.storage.files import is_folder
from retro.storage.home import Entry, portable_name
from retro.storage.members import one_file
from retro.tiles.survey import is_shipped
from retro.ui.chooser import Chooser
from retro.ui.dos import DOS
from retro.ui.loading import work_then
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button
from retro.workshop.contents import Contents
from retro.workshop.view import SCENE

SHARE_FOLDER = "share"


class ShareScreen(Chooser[str]):
    """The chosen set and the player's own files, each with a tick. Games start without one."""

    key_help = (*Chooser.key_help[:3], ("Enter", "tick or untick"), ("F2", "write the ZIP"))

    def __init__(self, desk: DeskServices, tile_set: Path, scene: Sprite) -> None:
        super().__init__(desk, DOS, "One file for a friend")
        self._set, self._scene = tile_set, scene
        self._words = {} if is_shipped(tile_set) else {tile_set: TILE_SET}
        autosaves = {game.autosave for game in CATALOGUE.values()}
        for subfolder in ("voc", "saves"):
            for name, path in sorted(desk.home.listing(subfolder).items()):
                stored = not (name.endswith(".BAK") or name in autosaves or is_folder(path))
                if stored and (kind := kind_of(one_file(path))) and kind.subfolder == subfolder:
                    self._words[path] = kind.word
        if not self._words:
            raise Refused("Nothing here is your own yet. Change a tile or a sound, or add a map.")
        self.ticked = {path for path, word in self._words.items() if word != GAME.word}
        place = Rect(self.rect.right - 226, self.rect.bottom - 38, 110, 26)
        self.widgets.insert(1, Button(place, "Write ZIP", self.save))

    def find(self) -> list[Entry]:
        return [Entry(path) for path in self._words]

    def read(self, path: Path) -> str:
        """A file that would stop the ZIP is marked, and loses its tick."""
        if path != self._set and (kind := kind_of(member := one_file(path))):
            try:
                data = member.read(kind.limit)
                with naming(path):
                    kind.stored(member._replace(alone=False), data)
            except Refused:
                self.ticked.discard(path)
                raise
        return self._words[path]

    def prefix(self, entry: Entry) -> str:
        return "[X] " if entry.path in self.ticked else "[ ] "

    def remark(self, entry: Entry) -> tuple[str, bool]:
        words, bad = super().remark(entry)
        return words if bad else self._words[entry.path], bad

    def remark_on(self, entry: Entry, value: str) -> str:
        return value

    def preview(self, value: str) -> tuple[Sprite, str]:
        return self._scene, value

    def chosen(self, entry: Entry, value: object) -> None:
        self.ticked ^= {entry.path}

    def pick(self, entry: Entry) -> None:
        self.chosen(entry, None)

    def save(self) -> None:
        home, paths = self.desk.home, [path for path in self._words if path in self.ticked]
        if not paths:
            raise Refused("Tick something first.")
        tile_set = self._set if self._set in paths else None
        stem = portable_name(tile_set.name if tile_set else paths[0].stem, "PACK")
        name = home.unused_name(SHARE_FOLDER, stem, ".ZIP")

        def write(progress: Progress) -> tuple[Path, Plan]:
            data, plan = pack(tile_set, [path for path in paths if path != tile_set], progress)
            return home.write(SHARE_FOLDER, name, data), plan

        work_then(self.desk, name, write, lambda made: self._written(*made))

    def _written(self, path: Path, plan: Plan) -> None:
        desk = self.desk
        desk.pop()
        lines = [("Send this file. Your friend drops it on the game's window.", DOS.strong_text)]
        lines += [(str(path), DOS.text), ("", DOS.text)]
        lines += [(item.title, DOS.well_text) for item in plan.items]
        lines += [(f"Left out: {line}", DOS.bad_text) for line in plan.left_out]
        answers = {"Open its folder": lambda: desk.show_folder(path.parent), "Close": None}
        desk.push(Contents(desk, f"{path.name} is ready", lines, answers))

    def paint(self, frame: Framebuffer) -> None:
        DOS.window(frame, self.rect, self.title)
        pane = self.pane
        place = Rect(pane.centre[0] - SCENE[0] // 2, pane.y, *SCENE)
        DOS.well(frame, place)
        if self._set in self.ticked:
            frame.blit(self._scene, place.corner)
        words = [word for path, word in self._words.items() if path in self.ticked]
        sums = "\n".join(counted(words.count(word), word) for word in dict.fromkeys(words))
        below = Rect(pane.x, place.bottom + 14, pane.width, 160)
        text = f"Click a line to tick or untick it.\n\nThe ZIP will hold\n{sums or 'nothing'}"
        frame.paragraph(DOS.font, below, text, DOS.text, "centre")
