"""One ZIP of a tile set, maps, sounds and scenarios, which adding gives back whole."""

import io
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from retro.errors import Refused
from retro.sharing.plan import TILE_SET, Plan, Progress
from retro.storage.files import MIB
from retro.storage.home import Home
from retro.storage.members import ZIP_BYTES, members
from retro.tiles.survey import tile_named


def pack(
    tile_set: Path | None, paths: Sequence[Path], progress: Progress = lambda share: None
) -> tuple[bytes, Plan]:
    """The ZIP, and what is in it. Everything is converted here, and a faulty file stops it all."""
    found = members(tile_set) if tile_set else []
    if tile_set and not any(tile_named(member.name) for member in found):
        raise Refused(f"{tile_set}: holds no tiles")
    notes = [m for m in found if not tile_named(m.name) or len(m.folders) > 1]
    found = [member for member in found if member not in notes]
    for path in paths:
        # A VOC goes as it is, rather than being matched to its slot's loudness again.
        found += [m._replace(alone=m.alone and m.suffix != ".VOC") for m in members(path)]
    with tempfile.TemporaryDirectory() as empty:  # as for a friend who has nothing yet
        plan = Plan(Home(Path(empty)))
        plan.add_members(found, progress, all_into=False)
    plan.skipped += [
        f"{member.label}: is not a tile" for member in notes if member.suffix != ".BAK"
    ]
    if plan.refused or not plan.items or any(m.label in map(str, paths) for m in plan.unnamed):
        raise Refused("\n".join(plan.left_out) or "There is nothing to pack.")
    files = {}
    for item in plan.items:
        for path, data in item.changes.items():
            if data is not None and item.path in (path, path.parent):
                folder = item.path.name if item.word == TILE_SET else item.subfolder
                files[f"{folder}/{path.name}"] = data
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    if max(file.tell(), sum(map(len, files.values()))) > ZIP_BYTES:
        largest = max(files, key=lambda name: len(files[name]))
        raise Refused(f"That is past a ZIP's limit of {ZIP_BYTES // MIB} MiB. Leave out {largest}")
    return file.getvalue(), plan
