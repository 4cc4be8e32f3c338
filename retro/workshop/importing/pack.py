"""One ZIP of a tile set, maps, sounds and scenarios, which adding gives back whole."""

import io
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from retro.errors import Refused, naming
from retro.storage.files import MIB
from retro.storage.home import Home
from retro.storage.members import ZIP_BYTES, members
from retro.tiles import about
from retro.tiles.convert.survey import part_named
from retro.tiles.copies import shipped_twins
from retro.tiles.names import FALLBACK, TILES
from retro.tiles.tileset import load_art
from retro.work import Work
from retro.workshop.importing.importers import GAME
from retro.workshop.importing.plan import TILE_SET, Plan, PlanItem, set_words
from retro.workshop.importing.secrets import without_secrets


def pack(tile_set: Path | None, paths: Sequence[Path]) -> Work[tuple[bytes, Plan]]:
    """The ZIP, and what is in it. Everything is converted here, and a faulty file stops it all."""
    found = members(tile_set) if tile_set else []
    if tile_set and not any(part_named(member.name) for member in found):
        raise Refused("holds no tiles", tile_set)
    notes = [m for m in found if not part_named(m.name) or len(m.folders) > 1]
    found = [member for member in found if member not in notes]
    for path in paths:
        # A VOC goes as it is, rather than being matched to its slot's loudness again.
        found += [m._replace(alone=m.alone and m.suffix != ".VOC") for m in members(path)]
    with tempfile.TemporaryDirectory() as empty:  # as for a friend who has nothing yet
        plan = Plan(Home(Path(empty)))
        yield from plan.add_members(found, all_into=False)
    plan.skipped += [
        f"{member.label}: is not a tile" for member in notes if member.suffix != ".BAK"
    ]
    if plan.refused or not plan.items or any(m.label in map(str, paths) for m in plan.unnamed):
        raise Refused("\n".join(plan.left_out) or "There is nothing to pack.")
    files: dict[str, bytes] = {}
    for item in list(plan.items):
        own = {
            path.name: _for_others(item, data)
            for path, data in item.changes.items()
            if data is not None and item.path in (path, path.parent)
        }
        if item.word == TILE_SET:
            try:
                own = yield from _beyond_classic(item, own)
            except Refused as nothing_new:
                plan.items.remove(item)
                plan.skipped.append(str(nothing_new))
                if plan.items:
                    continue
                raise
        folder = item.path.name if item.word == TILE_SET else item.subfolder
        files |= {f"{folder}/{name}": data for name, data in own.items()}
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            yield None
            archive.writestr(name, data)
    if max(file.tell(), sum(map(len, files.values()))) > ZIP_BYTES:
        largest = max(files, key=lambda name: len(files[name]))
        raise Refused(f"That is past a ZIP's limit of {ZIP_BYTES // MIB} MiB. Leave out {largest}")
    return file.getvalue(), plan


def _beyond_classic(item: PlanItem, files: dict[str, bytes]) -> Work[dict[str, bytes]]:
    """A set less its copies of CLASSIC's files, which the receiver has.

    It always has a SET.TXT, which tells the receiver that the set is whole.
    """
    files = {about.FILE: about.BLANK} | files
    with tempfile.TemporaryDirectory() as scratch:
        home, folder = Home(Path(scratch, "home")), Path(scratch)
        for name, data in files.items():
            yield None
            (folder / name).write_bytes(data)
        yield None
        whole = load_art(home, folder, TILES)[0]
        copies = [name for name in files if FALLBACK in shipped_twins(folder / name)]
        for name in copies:
            (folder / name).unlink()
        yield None
        # Among another shipped set's files, a copy of CLASSIC's may be what keeps one switched off.
        if load_art(home, folder, TILES)[0] == whole:
            files = {name: data for name, data in files.items() if name not in copies}
    said = about.parse_about(files[about.FILE])
    if len(files) == 1 and said == about.About():
        raise Refused(f"is just like {FALLBACK}, so there is nothing of it to send", item.path.name)
    item.detail = set_words(len(files) - 1, item.converted, said)
    return files


def _for_others(item: PlanItem, data: bytes) -> bytes:
    if item.word != GAME.word:
        return data
    with naming(item.path.name):
        shared = without_secrets(data)
    if shared != data:
        item.detail = "moves only: your key and chat stay here"
    return shared
