"""The shipped maps, each typed in a .TXT file beside this one."""

from pathlib import Path

from retro.tanks.mapfile import load_map
from retro.tanks.maps.region import Map


def regions() -> dict[str, Map]:
    return {path.stem: load_map(path) for path in sorted(Path(__file__).parent.glob("*.TXT"))}
