"""Choosing what goes into the one file for a friend."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from retro.catalogue import CATALOGUE
from retro.errors import Refused, naming
from retro.games import DESCRIPTIONS, all_phases
from retro.machine.fonts import NARROW
from retro.machine.framebuffer import Framebuffer, Mode
from retro.machine.geometry import Rect
from retro.machine.sound.slots import SLOTS
from retro.machine.sprites import Sprite
from retro.play.savefile import reading_game
from retro.plurals import counted
from retro.storage.files import is_folder
from retro.storage.home import Entry, portable_name
from retro.storage.members import one_file
from retro.tanks.mapfile import read_map
from retro.tanks.screens.field.sample import front_line, sample_field
from retro.tiles.about import credit_of
from retro.tiles.active import Tiles
from retro.tiles.convert.survey import is_shipped
from retro.tiles.tileset import load_set
from retro.ui.dialogs.chooser import Chooser
from retro.ui.dialogs.loading import work_then
from retro.ui.looks.dos import DOS
from retro.ui.screen import DeskServices
from retro.ui.widgets import Button
from retro.work import Work, finish
from retro.workshop.importing.importers import (
    GAME,
    SCENARIO,
    SOUND,
    Importer,
    importer_of,
    read_scenario,
)
from retro.workshop.importing.linked import LINKABLE
from retro.workshop.importing.pack import pack
from retro.workshop.importing.plan import TILE_SET, Plan
from retro.workshop.importing.secrets import without_secrets
from retro.workshop.screens.cells import thumbnail
from retro.workshop.screens.contents import Contents
from retro.workshop.screens.credit import credit_button
from retro.workshop.screens.editor import SetEditor
from retro.workshop.screens.view import SCENE

SHARE_FOLDER = "share"
_NOT_LINKABLE = "A link holds a map, a scenario or a game. Tiles and sounds need a ZIP."
_LINK_TIP = "One map, scenario or game, with no file to send"


class _Shown(NamedTuple):
    """What the preview has of a file."""

    words: str
    draw: Callable[[Tiles], Sprite] | None = None
    mode: Mode = DOS.mode


def _shown(kind: Importer, path: Path, data: bytes) -> Work[_Shown]:
    if kind is SOUND:
        return _Shown(SLOTS[path.stem.upper()])
    if kind is SCENARIO:
        of, scenario = read_scenario(data)
        return _Shown(
            scenario.title, lambda tiles: of.picture(tiles, scenario.opening), of.look().mode
        )
    if kind is GAME:
        game = yield from reading_game(without_secrets(data), path.suffix, all_phases())
        of, words = DESCRIPTIONS[game.word], f"{game.title}: {game.standing}"
        if game.is_setup:
            return _Shown(words)
        return _Shown(words, lambda tiles: of.picture(tiles, game.position), of.look().mode)
    region = read_map(data, path.suffix)
    return _Shown(region.title, lambda tiles: front_line(tiles, region.land, {}))


class ShareScreen(Chooser[_Shown]):
    """The chosen set and the player's own files, each with a tick. Games start without one."""

    key_help = (*Chooser.key_help[:3], ("Enter", "tick or untick"), ("F2", "write the ZIP"))

    def __init__(self, desk: DeskServices, editor: SetEditor) -> None:
        super().__init__(desk, DOS, "One file for a friend")
        self._set = tile_set = editor.folder
        self._about = credit_of(tile_set)
        self._tiles = cache(lambda mode: load_set(desk.home, tile_set, mode).sprites)
        self._picture = lru_cache(8)(self.preview)
        self._words = {} if is_shipped(tile_set) else {tile_set: TILE_SET}
        autosaves = {game.autosave for game in CATALOGUE.values()}
        for subfolder in ("voc", "saves"):
            for name, path in sorted(desk.home.listing(subfolder).items()):
                stored = not (name.endswith(".BAK") or name in autosaves or is_folder(path))
                if stored and (kind := importer_of(one_file(path))) and kind.subfolder == subfolder:
                    self._words[path] = kind.word
        if not self._words:
            raise Refused("Nothing here is your own yet. Change a tile or a sound, or add a map.")
        self.ticked = {path for path, word in self._words.items() if word != GAME.word}
        place = Rect(self.rect.right - 226, self.rect.bottom - 38, 110, 26)
        self.widgets.insert(1, Button(place, "Write ZIP", self.save))
        self._linking = False
        link = Rect(self.pane.centre[0] - 55, self.pane.bottom - 26, 110, 26)
        self.widgets.insert(2, Button(link, "Copy link", self._copy_link, _LINK_TIP))
        if tile_set in self._words:
            self.widgets.insert(
                3, credit_button(place._replace(x=place.x - 102, width=98), desk, editor)
            )

    def resume(self) -> None:
        self._about = credit_of(self._set)
        super().resume()

    def find(self) -> list[Entry]:
        return [Entry(path) for path in self._words]

    def read(self, path: Path) -> _Shown:
        return finish(self.reading(path))

    def reading(self, path: Path) -> Work[_Shown]:
        """A file that would stop the ZIP is marked, and loses its tick."""
        if path == self._set or not (kind := importer_of(member := one_file(path))):
            return _Shown("", lambda tiles: sample_field(tiles).part(Rect(0, 0, *SCENE)))
        try:
            data = member.read(kind.limit)
            with naming(path):
                name, data = kind.stored(member._replace(alone=False), data)
                return (yield from _shown(kind, Path(name), data))
        except Refused:
            self.ticked.discard(path)
            raise

    def prefix(self, entry: Entry) -> str:
        return "[X] " if entry.path in self.ticked else "[ ] "

    def remark(self, entry: Entry) -> tuple[str, bool]:
        words, bad = super().remark(entry)
        return words if bad else self._words[entry.path], bad

    def preview(self, value: _Shown) -> tuple[Sprite, str]:
        assert value.draw
        sprite = value.draw(self._tiles(value.mode))
        if sprite.size != SCENE:  # a board's colours have to fit this screen too
            small = sprite.rgb().resize((SCENE[1], SCENE[1]), Image.Resampling.BOX)
            sprite = thumbnail(small.convert("RGBA"))
        return sprite, value.words

    def chosen(self, entry: Entry, value: object) -> None:
        self.ticked ^= {entry.path}

    def pick(self, entry: Entry) -> None:
        linking, self._linking = self._linking, False
        if linking:
            self._link_to(entry.path)
        elif self.remark(entry)[1]:
            super().pick(entry)  # it says why the file cannot go
        else:
            self.chosen(entry, None)

    def save(self) -> None:
        home, paths = self.desk.home, [path for path in self._words if path in self.ticked]
        if not paths:
            raise Refused("Tick something first.")
        tile_set = self._set if self._set in paths else None
        stem = portable_name(tile_set.name if tile_set else paths[0].stem, "PACK")
        name = home.unused_name(SHARE_FOLDER, stem, ".ZIP")

        def write() -> Work[tuple[Path, Plan]]:
            data, plan = yield from pack(tile_set, [path for path in paths if path != tile_set])
            return home.write(SHARE_FOLDER, name, data), plan

        work_then(self.desk, name, write(), lambda made: self._written(*made))

    def _copy_link(self) -> None:
        """Unless just one that a link can hold is ticked, the player says which."""
        words = {kind.word for kind in LINKABLE}
        ticked = [path for path in self.ticked if self._words[path] in words]
        if len(ticked) == 1:
            self._link_to(ticked[0])
        elif words.isdisjoint(self._words.values()):
            raise Refused(_NOT_LINKABLE)
        else:
            self._linking = True
            self.focus_on(self.rows)
            self.desk.say("Now click the map, scenario or game to link to.", lasting=True)

    def _link_to(self, path: Path) -> None:
        kind = None if path == self._set else importer_of(member := one_file(path))
        if kind is None or kind not in LINKABLE:
            raise Refused(_NOT_LINKABLE)
        data = member.read(kind.limit)
        with naming(path.name):
            name, data = kind.stored(member, data)
        self.desk.openers.copy_link(self.desk, name, data)

    def _written(self, path: Path, plan: Plan) -> None:
        desk = self.desk
        desk.pop()
        lines = [("Send this file. Your friend drops it on the game's window.", DOS.strong_text)]
        on_disk = desk.host.shares_folder
        lines += [(str(path) if on_disk else "It is among your downloads.", DOS.text)]
        lines += [("", DOS.text)]
        lines += [(item.title, DOS.well_text) for item in plan.items]
        lines += [(f"Left out: {line}", DOS.bad_text) for line in plan.left_out]
        label = "Open its folder" if on_disk else "Download again"
        answers = {label: lambda: desk.host.hand_out(path), "Close": None}
        desk.push(Contents(desk, f"{path.name} is ready", lines, answers))

    def paint(self, frame: Framebuffer) -> None:
        DOS.window(frame, self.rect, self.title)
        pane = self.pane
        place = Rect(pane.centre[0] - SCENE[0] // 2, pane.y, *SCENE)
        DOS.well(frame, place)
        entry = self.entries[self.rows.current]
        if isinstance(value := self._value(entry), _Shown) and value.draw:
            frame.blit_centred(self._picture(value)[0], place.centre)
            credit = self._about.credit or "No title or author yet. Click Credit."
            under = Rect(pane.x, place.bottom + 6, pane.width, 20)
            caption = credit if entry.path == self._set else value.words
            frame.paragraph(NARROW, under, caption, DOS.strong_text, "centre")
        elif value:
            said = value.words if isinstance(value, _Shown) else str(value)
            frame.paragraph(DOS.font, place.inset(12).moved(0, 48), said, DOS.well_text, "centre")
        words = [word for path, word in self._words.items() if path in self.ticked]
        sums = "\n".join(counted(words.count(word), word) for word in dict.fromkeys(words))
        below = Rect(pane.x, place.bottom + 32, pane.width, 160)
        text = f"Click a line to tick or untick it.\n\nThe ZIP will hold\n{sums or 'nothing'}"
        frame.paragraph(DOS.font, below, text, DOS.text, "centre")
